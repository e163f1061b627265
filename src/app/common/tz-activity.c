#include "app/common/tz-activity.h"

enum
{
  WHOLE = 1000,
  REFRESH_MILLISECONDS = 200,
};

struct _TzActivity
{
  GCancellable parent_instance;

  /* Out of WHOLE. Atomic. */
  int done;
};

struct _TzActivityBar
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkProgressBar *progress;

  TzActivity *activity;
  guint timer;
};

G_DEFINE_FINAL_TYPE (TzActivity, tz_activity, G_TYPE_CANCELLABLE)
G_DEFINE_FINAL_TYPE (TzActivityBar, tz_activity_bar, GTK_TYPE_BOX)

/* From 0 to 1, from any thread. */
static void
set_progress (TzActivity *self, double share)
{
  g_atomic_int_set (&self->done, (int) (CLAMP (share, 0, 1) * WHOLE));
}

static void
show_share (GCancellable *activity, double share)
{
  set_progress (TZ_ACTIVITY (activity), share);
}

TzMeter
tz_activity_get_meter (TzActivity *self)
{
  return (TzMeter){ G_CANCELLABLE (self), show_share };
}

static void
tz_activity_class_init (TzActivityClass *klass)
{
}

static void
tz_activity_init (TzActivity *self)
{
}

static gboolean
refresh (gpointer data)
{
  TzActivityBar *self = data;

  gtk_progress_bar_set_fraction (self->progress, (double) g_atomic_int_get (&self->activity->done) / WHOLE);
  gtk_widget_show (GTK_WIDGET (self));

  return G_SOURCE_CONTINUE;
}

static void
cancel (TzActivityBar *self)
{
  g_cancellable_cancel (G_CANCELLABLE (self->activity));
}

TzActivity *
tz_activity_bar_begin (TzActivityBar *self, const char *text)
{
  tz_activity_bar_abandon (self);
  gtk_label_set_text (self->label, text);
  self->activity = g_object_new (TZ_TYPE_ACTIVITY, NULL);
  self->timer = g_timeout_add (REFRESH_MILLISECONDS, refresh, self);

  return self->activity;
}

gboolean
tz_activity_bar_end (TzActivityBar *self, TzActivity *activity)
{
  if (activity != self->activity)
    return FALSE;

  g_clear_object (&self->activity);
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_hide (GTK_WIDGET (self));

  return TRUE;
}

void
tz_activity_bar_abandon (TzActivityBar *self)
{
  cancel (self);
  tz_activity_bar_end (self, self->activity);
}

static void
tz_activity_bar_dispose (GObject *object)
{
  tz_activity_bar_abandon (TZ_ACTIVITY_BAR (object));

  G_OBJECT_CLASS (tz_activity_bar_parent_class)->dispose (object);
}

static void
tz_activity_bar_class_init (TzActivityBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_activity_bar_dispose;

  gtk_widget_class_set_css_name (widget_class, "notice");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/common/tz-activity-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TzActivityBar, label);
  gtk_widget_class_bind_template_child (widget_class, TzActivityBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, cancel);
}

static void
tz_activity_bar_init (TzActivityBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "app/inspector/tz-watch-row.h"

#include "app/common/tz-long-text.h"
#include "app/inspector/tz-text-row.h"

struct _TzWatchRow
{
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkLabel *value;

  /* The entry may hold an edit that is not finished. */
  char *expression;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE (TzWatchRow, tz_watch_row, GTK_TYPE_BOX)

static void
set_expression (TzWatchRow *self, const char *text)
{
  g_free (self->expression);
  self->expression = g_strstrip (g_strdup (text));
  g_signal_emit (self, edited_signal, 0);
}

static void
on_entered (TzWatchRow *self)
{
  set_expression (self, gtk_editable_get_text (self->entry));
}

/* A row must not vanish while the focus moves out of it, so an emptied one gets its expression back. */
static void
on_left (TzWatchRow *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));

  if (*text == '\0')
    gtk_editable_set_text (self->entry, self->expression);
  else if (*self->expression != '\0' && !g_str_equal (text, self->expression))
    set_expression (self, text);
}

static void
activate_remove (GtkWidget *widget, const char *name, GVariant *parameter)
{
  set_expression (TZ_WATCH_ROW (widget), "");
}

static const TzWatchValue *
find_reading (TzWatchRow *self, const TzSituation *situation)
{
  const GArray *readings = situation != NULL ? situation->watch_values : NULL;

  for (guint i = 0; readings != NULL && i < readings->len; i++)
    if (g_str_equal (g_array_index (readings, TzWatchValue, i).expression, self->expression))
      return &g_array_index (readings, TzWatchValue, i);

  return NULL;
}

static char *
describe_reading (const TzWatchValue *reading)
{
  if (reading == NULL)
    return g_strdup ("");

  return reading->mistake != NULL ? tz_diagnostic_describe (reading->mistake)
                                  : tz_describe_value (&reading->value);
}

void
tz_watch_row_show (TzWatchRow *self, const TzGlimpse *glimpse)
{
  const TzWatchValue *now = find_reading (self, glimpse->situation);
  const TzWatchValue *before = find_reading (self, glimpse->earlier);
  g_autofree char *text = describe_reading (now);
  g_autofree char *old_text = describe_reading (before);
  gboolean is_mistake = now != NULL && now->mistake != NULL;

  tz_label_update (self->value, text);
  tz_widget_set_css_class (self->value, "error", is_mistake);
  tz_widget_set_css_class (self->value, "changed",
                           now != NULL && before != NULL && !is_mistake && !g_str_equal (text, old_text));
}

const char *
tz_watch_row_get_expression (TzWatchRow *self)
{
  return self->expression;
}

GtkWidget *
tz_watch_row_new (const char *expression)
{
  TzWatchRow *self = g_object_new (TZ_TYPE_WATCH_ROW, NULL);

  set_expression (self, expression);
  gtk_editable_set_text (self->entry, self->expression);

  return GTK_WIDGET (self);
}

static void
tz_watch_row_finalize (GObject *object)
{
  g_free (TZ_WATCH_ROW (object)->expression);

  G_OBJECT_CLASS (tz_watch_row_parent_class)->finalize (object);
}

static void
tz_watch_row_class_init (TzWatchRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_watch_row_finalize;

  edited_signal = g_signal_new ("edited", TZ_TYPE_WATCH_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "watch.remove", NULL, activate_remove);
  gtk_widget_class_set_css_name (widget_class, "watchrow");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/inspector/tz-watch-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TzWatchRow, entry);
  gtk_widget_class_bind_template_child (widget_class, TzWatchRow, value);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_left);
}

static void
tz_watch_row_init (TzWatchRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

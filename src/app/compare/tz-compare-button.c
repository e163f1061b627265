#include "app/compare/tz-compare-button.h"

#include "app/compare/tz-compare-window.h"
#include "export/tz-kept-runs.h"

#include <glib/gi18n.h>

struct _TzCompareButton
{
  GtkButton parent_instance;

  TzViewContext *context;
  /* The context's. */
  GPtrArray *runs;
  /* The last of them is the runner's present run. */
  gboolean has_present_run;
  /* Weak, and NULL while it is closed. */
  TzCompareWindow *window;
};

G_DEFINE_FINAL_TYPE (TzCompareButton, tz_compare_button, GTK_TYPE_BUTTON)

static void
show_readiness (TzCompareButton *self)
{
  gboolean is_ready = self->runs->len >= 2;

  gtk_widget_set_sensitive (GTK_WIDGET (self), is_ready);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self),
                               is_ready ? _ ("Compare Runs")
                                        : _ ("Change the model and run it again to compare runs"));
}

static void
on_started (TzCompareButton *self)
{
  self->has_present_run = FALSE;
}

static void
on_changed (TzCompareButton *self, TzRunner *runner)
{
  TzRun *run = tz_runner_get_run (runner);
  const TzRunStatus *status = run != NULL ? tz_run_get_status (run) : NULL;
  TzReport *report = status != NULL && status->phase == TZ_PHASE_FINISHED ? tz_run_get_figures (run) : NULL;
  g_autofree char *settings = NULL;

  if (report == NULL
      || (self->has_present_run && ((TzKeptRun *) self->runs->pdata[self->runs->len - 1])->report == report))
    return;

  settings = tz_describe_run_settings (status->source->model, status->source->options.commands);
  tz_kept_runs_add (self->runs, status->source->text, settings, report,
                    MAX (1, status->reports.n_dropped + status->reports.items->len), self->has_present_run);
  self->has_present_run = TRUE;

  show_readiness (self);
  if (self->window != NULL)
    tz_compare_window_offer (self->window, self->runs);
}

static void
on_window_closed (TzCompareButton *self)
{
  g_clear_weak_pointer (&self->window);
}

static void
tz_compare_button_clicked (GtkButton *button)
{
  TzCompareButton *self = TZ_COMPARE_BUTTON (button);

  if (self->window == NULL)
    {
      g_set_weak_pointer (&self->window,
                          tz_compare_window_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                                 tz_view_context_get_document (self->context)));
      g_signal_connect_object (self->window, "unrealize", G_CALLBACK (on_window_closed), self,
                               G_CONNECT_SWAPPED);
      tz_compare_window_offer (self->window, self->runs);
    }
  gtk_window_present (GTK_WINDOW (self->window));
}

/* The comparison goes with its tab. */
static void
tz_compare_button_unroot (GtkWidget *widget)
{
  TzCompareButton *self = TZ_COMPARE_BUTTON (widget);

  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));

  GTK_WIDGET_CLASS (tz_compare_button_parent_class)->unroot (widget);
}

static void
tz_compare_button_finalize (GObject *object)
{
  TzCompareButton *self = TZ_COMPARE_BUTTON (object);

  g_clear_weak_pointer (&self->window);
  g_object_unref (self->context);

  G_OBJECT_CLASS (tz_compare_button_parent_class)->finalize (object);
}

static void
tz_compare_button_class_init (TzCompareButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_compare_button_finalize;
  GTK_WIDGET_CLASS (klass)->unroot = tz_compare_button_unroot;
  GTK_BUTTON_CLASS (klass)->clicked = tz_compare_button_clicked;
}

static void
tz_compare_button_init (TzCompareButton *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Compare Runs"),
                                  -1);
}

GtkWidget *
tz_compare_button_new (TzViewContext *context)
{
  TzCompareButton *self = g_object_new (TZ_TYPE_COMPARE_BUTTON, "icon-name", "tz-compare-symbolic",
                                        "has-frame", FALSE, NULL);
  TzRunner *runner = tz_view_context_get_runner (context);

  self->context = g_object_ref (context);
  self->runs = tz_view_context_get_kept_runs (context);
  show_readiness (self);
  g_signal_connect_object (runner, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

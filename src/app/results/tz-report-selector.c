#include "app/results/tz-report-selector.h"

#include <glib/gi18n.h>

struct _TzReportSelector
{
  AdwBin parent_instance;

  GtkDropDown *choices;
  TzRun *run;
};

static guint selected_signal;

G_DEFINE_FINAL_TYPE (TzReportSelector, tz_report_selector, ADW_TYPE_BIN)

static void
on_selected (TzReportSelector *self)
{
  g_signal_emit (self, selected_signal, 0);
}

static void
list_choices (TzReportSelector *self, const TzRunStatus *status)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint i = 0; i < status->reports.items->len; i++)
    gtk_string_list_take (titles,
                          g_strdup_printf (_ ("Report %u"), (guint) status->reports.n_dropped + i + 1));
  if (status->snapshot != NULL)
    /* Translators: the figures of a run up to this moment. Keep it short. */
    gtk_string_list_append (titles, C_ ("report", "So far"));

  g_signal_handlers_block_by_func (self->choices, on_selected, self);
  gtk_drop_down_set_model (self->choices, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->choices, g_list_model_get_n_items (G_LIST_MODEL (titles)) - 1);
  g_signal_handlers_unblock_by_func (self->choices, on_selected, self);
}

void
tz_report_selector_show (TzReportSelector *self, TzRun *run)
{
  const TzRunStatus *status = tz_run_get_status (run);
  /* While the model runs, the list would shift under the pointer. */
  gboolean has_choice = status->phase != TZ_PHASE_RUNNING
                        && status->reports.items->len + (status->snapshot != NULL) > 1;

  g_set_object (&self->run, run);
  if (has_choice)
    list_choices (self, status);
  gtk_widget_set_visible (GTK_WIDGET (self), has_choice);
}

TzShownReport
tz_report_selector_get_selected (TzReportSelector *self)
{
  const TzRunStatus *status = tz_run_get_status (self->run);
  const GPtrArray *reports = status->reports.items;
  guint index = reports->len > 0 && status->snapshot == NULL ? reports->len - 1 : reports->len;
  TzShownReport selected = { .source = status->source,
                             .steps = status->progress.steps,
                             .record = status->record };

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    index = gtk_drop_down_get_selected (self->choices);

  selected.report = index < reports->len ? reports->pdata[index] : status->snapshot;
  selected.is_snapshot = index >= reports->len;
  selected.number = status->reports.n_dropped + index + 1;
  selected.live = status->phase == TZ_PHASE_RUNNING;
  if (selected.is_snapshot && !tz_run_is_over (self->run))
    selected.end_time = status->progress.end_time;

  return selected;
}

static void
tz_report_selector_dispose (GObject *object)
{
  TzReportSelector *self = TZ_REPORT_SELECTOR (object);

  if (self->choices != NULL)
    g_signal_handlers_disconnect_by_func (g_steal_pointer (&self->choices), on_selected, self);
  g_clear_object (&self->run);

  G_OBJECT_CLASS (tz_report_selector_parent_class)->dispose (object);
}

static void
tz_report_selector_class_init (TzReportSelectorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tz_report_selector_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "reportselector");

  selected_signal = g_signal_new ("selected", TZ_TYPE_REPORT_SELECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void
tz_report_selector_init (TzReportSelector *self)
{
  self->choices = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->choices), _ ("Report to Show"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->choices), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Report to Show"), -1);
  g_signal_connect_swapped (self->choices, "notify::selected", G_CALLBACK (on_selected), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->choices));
}

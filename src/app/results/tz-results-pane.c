#include "app/results/tz-results-pane.h"

#include "app/charts/tz-chart-commands.h"
#include "app/charts/tz-charts-view.h"
#include "app/charts/tz-figure-stage.h"
#include "app/common/tz-actions.h"
#include "app/common/tz-dialogs.h"
#include "app/common/tz-notice.h"
#include "app/compare/tz-compare-button.h"
#include "app/diagram/tz-diagram-view.h"
#include "app/export/tz-across-view.h"
#include "app/export/tz-export-dialog.h"
#include "app/inspector/tz-inspector-view.h"
#include "app/results/tz-key-figures.h"
#include "app/results/tz-observation-list.h"
#include "app/results/tz-report-selector.h"
#include "app/results/tz-report-view.h"
#include "app/results/tz-tables-view.h"
#include "app/run/tz-run-bar.h"
#include "app/study/tz-study-view.h"
#include "app/study/tz-theory-note.h"

#include <glib/gi18n.h>

struct _TzResultsPane
{
  AdwBin parent_instance;

  GtkStack *presence;
  GtkStack *views;
  AdwBin *comparing;
  GtkStack *tools;
  TzReportSelector *selector;
  GtkWidget *run_notices;
  TzNotice *stale_notice;
  TzNotice *stop_notice;
  TzNotice *streams_notice;
  TzNotice *dropped_notice;
  TzNotice *keys_notice;
  GtkBox *exports;
  TzAcrossView *across;
  TzKeyFigures *key_figures;
  TzObservationList *observations;
  TzTheoryNote *theory;
  TzFigureStage *stage;
  TzChartView *charts;
  TzTablesView *tables;
  TzReportView *report_view;
  GtkWidget *run_strip;
  TzRunBar *run_bar;
  GMenu *save_menu;

  TzViewContext *context;
  TzRunner *runner;
  GSimpleActionGroup *actions;
  /* A run has begun, and it is not known yet whether it will give results or pause. */
  gboolean awaits_answer;
};

typedef struct
{
  const char *name;
  const char *title;
  gboolean needs_report;
  /* NULL if the template has it. */
  GtkWidget *(*make) (TzViewContext *context);
} View;

/* clang-format off */
static const View all_views[] = {
  { "answer", NULL, TRUE },
  { "tables", NULL, TRUE },
  { "report", NULL, TRUE },
  { "charts", N_("Charts"), TRUE, tz_charts_view_new },
  { "diagram", N_("Diagram"), FALSE, tz_diagram_view_new },
  { "study", N_("Study"), FALSE, tz_study_view_new },
  { "debug", N_("Debug"), FALSE, tz_inspector_view_new },
};
/* clang-format on */

G_DEFINE_FINAL_TYPE (TzResultsPane, tz_results_pane, ADW_TYPE_BIN)

/* A study has its own notices and progress, which those of a single run would be taken for. */
static void
show_run_strips (TzResultsPane *self)
{
  gboolean is_of_run = g_strcmp0 (gtk_stack_get_visible_child_name (self->views), "study") != 0;

  gtk_widget_set_visible (self->run_notices, is_of_run);
  gtk_widget_set_visible (self->run_strip, is_of_run && tz_runner_get_run (self->runner) != NULL);
}

static void
on_view_changed (TzResultsPane *self)
{
  const char *name = gtk_stack_get_visible_child_name (self->views);
  GtkWidget *holder = gtk_stack_get_visible_child (self->views);
  const View *view = all_views;
  gboolean is_ready;

  /* The stack also changes as it is built and taken apart. */
  if (self->runner == NULL || name == NULL)
    return;

  self->awaits_answer = FALSE;
  while (!g_str_equal (view->name, name))
    view++;
  is_ready = !view->needs_report || tz_view_context_get_report (self->context)->report != NULL;

  if (is_ready && view->make != NULL && adw_bin_get_child (ADW_BIN (holder)) == NULL)
    adw_bin_set_child (ADW_BIN (holder), view->make (self->context));
  gtk_stack_set_visible_child_name (self->presence, is_ready ? "results" : "empty");
  gtk_stack_set_visible_child_name (
      self->tools, is_ready && gtk_stack_get_child_by_name (self->tools, name) != NULL ? name : "none");
  show_run_strips (self);
}

static void
show_main_figure (TzResultsPane *self)
{
  const TzShownReport *shown = tz_view_context_get_report (self->context);
  g_autoptr (GPtrArray) figures = NULL;

  if (shown->report == NULL)
    return;

  figures = tz_figure_list_new (shown->report, tz_model_keys_get (tz_view_context_get_keys (self->context)));
  tz_figure_stage_show (self->stage, shown, figures->pdata[0]);
}

static void
enable_export (TzResultsPane *self)
{
  const TzShownReport *run = tz_view_context_get_report (self->context);
  const TzShownStudy *study = tz_view_context_get_study (self->context);

  tz_actions_enable (self->actions, "export",
                     (run->report != NULL || study->findings != NULL) && !run->live && !study->live);
}

static void
show_selected (TzResultsPane *self)
{
  TzShownReport selected = tz_report_selector_get_selected (self->selector);
  const TzShownReport *shown = tz_view_context_get_report (self->context);

  /* Until a new run has figures, the old ones stay, so that a short run does not make the pane blink. */
  if (selected.report == NULL || (selected.report == shown->report && selected.live == shown->live))
    return;

  tz_view_context_set_report (self->context, &selected);
  show_main_figure (self);
  tz_report_view_show (self->report_view, &selected,
                       tz_document_get_name (tz_view_context_get_document (self->context)));
  tz_notice_set_text (
      self->streams_notice,
      selected.report->moved_streams->len == 0
          ? NULL
          : _ (
              "GPSS World would make this model’s random streams depend on each other. Here they are independent, so its figures will differ."));

  on_view_changed (self);
  tz_actions_enable (self->actions, "save-charts", TRUE);
  tz_actions_enable (self->actions, "save-report", !selected.live);
  tz_actions_enable (self->actions, "copy-report", !selected.live);
  enable_export (self);
}

static void
on_run_changed (TzResultsPane *self)
{
  const TzRunStatus *status = tz_run_get_status (tz_runner_get_run (self->runner));
  g_autofree char *stop = status->stop != NULL ? tz_diagnostic_describe (status->stop) : NULL;
  g_autofree char *dropped = g_strdup_printf (_ ("Only the last %d reports are kept."), TZ_MOST_REPORTS);

  if (self->awaits_answer && status->phase != TZ_PHASE_PAUSED
      && tz_run_get_figures (tz_runner_get_run (self->runner)) != NULL)
    gtk_stack_set_visible_child_name (self->views, "answer");

  show_run_strips (self);
  tz_run_bar_show (self->run_bar, status);
  tz_notice_set_text (self->stop_notice, stop);
  tz_notice_set_text (self->dropped_notice, status->reports.n_dropped > 0 ? dropped : NULL);
  tz_report_selector_show (self->selector, tz_runner_get_run (self->runner));
  show_selected (self);
}

static void
on_started (TzResultsPane *self)
{
  const char *name = gtk_stack_get_visible_child_name (self->views);

  /* Someone who is working on a figure, or watching the model move, wants to go on. */
  self->awaits_answer =
      g_str_equal (name, "tables") || g_str_equal (name, "report") || g_str_equal (name, "study")
      || (tz_view_context_get_report (self->context)->report == NULL && g_str_equal (name, "charts"));
}

static void
on_trouble_changed (TzResultsPane *self, TzModelKeys *keys)
{
  tz_notice_set_text (self->keys_notice, tz_model_keys_get_trouble (keys));
}

static void
on_stale_changed (TzResultsPane *self)
{
  tz_notice_set_text (self->stale_notice,
                      tz_runner_is_stale (self->runner) ? _ ("The model has changed since this run.") : NULL);
}

static void
activate_view (GSimpleAction *action, GVariant *name, gpointer data)
{
  TzResultsPane *self = data;

  gtk_stack_set_visible_child_name (self->views, g_variant_get_string (name, NULL));
  if (gtk_widget_get_mapped (GTK_WIDGET (self->views)))
    gtk_widget_child_focus (GTK_WIDGET (self->views), GTK_DIR_TAB_FORWARD);
}

/* For a view that the template does not have. */
static gpointer
turn_to (TzResultsPane *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->views, name);
  return adw_bin_get_child (ADW_BIN (gtk_stack_get_visible_child (self->views)));
}

static void
activate_vary (GSimpleAction *action, GVariant *name, gpointer data)
{
  tz_study_view_vary (turn_to (data, "study"), g_variant_get_string (name, NULL));
}

static void
activate_replicate (GSimpleAction *action, GVariant *measure, gpointer data)
{
  TzResultsPane *self = data;
  const TzShownReport *shown = tz_view_context_get_report (self->context);
  TzRun *run = tz_runner_get_run (self->runner);
  gboolean is_last = run == NULL || shown->is_snapshot || shown->report == tz_run_get_figures (run);

  tz_study_view_replicate (turn_to (self, "study"), g_variant_get_string (measure, NULL),
                           is_last ? 0 : shown->number);
}

static void
activate_chart (GSimpleAction *action, GVariant *subject, gpointer data)
{
  const TzReport *report = tz_view_context_get_report (TZ_RESULTS_PANE (data)->context)->report;
  const char *name;
  guint section;
  TzRow row;

  g_variant_get (subject, "(u&s)", &section, &name);
  if (report != NULL && section < TZ_N_SECTIONS && tz_row_find (report, section, name, &row))
    tz_charts_view_show_row (turn_to (data, "charts"), row);
}

static void
activate_save_charts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzResultsPane *self = data;
  GtkWidget *view = gtk_stack_get_visible_child (self->views);

  /* A view with a chart of its own answers first, and the pane's two charts otherwise. */
  gtk_widget_activate_action (gtk_widget_get_first_child (view), "chart.save", "s", "png");
}

static void
activate_save_report (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzResultsPane *self = data;

  tz_report_view_save (self->report_view, tz_view_context_get_document (self->context));
}

static void
activate_export (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  tz_export_dialog_show (TZ_RESULTS_PANE (data)->exports, TZ_RESULTS_PANE (data)->context);
}

static void
activate_copy_report (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *text = tz_report_view_get_text (TZ_RESULTS_PANE (data)->report_view);

  if (text == NULL)
    return;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (data), text);
  tz_toast (data, _ ("The report is copied"));
}

void
tz_results_pane_follow (TzResultsPane *self, TzViewContext *context)
{
  TzRunner *runner = tz_view_context_get_runner (context);
  TzModelKeys *keys = tz_view_context_get_keys (context);

  self->runner = g_object_ref (runner);
  self->context = g_object_ref (context);
  on_view_changed (self);

  tz_chart_commands_add (GTK_WIDGET (self), self->charts, tz_view_context_get_document (context));
  adw_bin_set_child (self->comparing, tz_compare_button_new (context));
  tz_across_view_follow (self->across, context);
  tz_key_figures_follow (self->key_figures, context);
  tz_observation_list_follow (self->observations, context);
  tz_tables_view_follow (self->tables, context);
  tz_theory_note_follow (self->theory, context);
  g_signal_connect_object (context, "study-changed", G_CALLBACK (enable_export), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "loaded", G_CALLBACK (show_main_figure), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "edited", G_CALLBACK (show_main_figure), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "trouble-changed", G_CALLBACK (on_trouble_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "changed", G_CALLBACK (on_run_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "stale-changed", G_CALLBACK (on_stale_changed), self, G_CONNECT_SWAPPED);
}

void
tz_results_pane_govern_strip (TzResultsPane *self, GtkWidget *strip)
{
  g_object_bind_property (self->run_notices, "visible", strip, "visible", G_BINDING_SYNC_CREATE);
}

GActionGroup *
tz_results_pane_get_actions (TzResultsPane *self)
{
  return G_ACTION_GROUP (self->actions);
}

static void
tz_results_pane_dispose (GObject *object)
{
  TzResultsPane *self = TZ_RESULTS_PANE (object);

  g_clear_object (&self->runner);
  g_clear_object (&self->context);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (tz_results_pane_parent_class)->dispose (object);
}

static void
tz_results_pane_class_init (TzResultsPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_results_pane_dispose;

  g_type_ensure (TZ_TYPE_ACROSS_VIEW);
  g_type_ensure (TZ_TYPE_CHART_VIEW);
  g_type_ensure (TZ_TYPE_FIGURE_STAGE);
  g_type_ensure (TZ_TYPE_KEY_FIGURES);
  g_type_ensure (TZ_TYPE_NOTICE);
  g_type_ensure (TZ_TYPE_OBSERVATION_LIST);
  g_type_ensure (TZ_TYPE_REPORT_SELECTOR);
  g_type_ensure (TZ_TYPE_REPORT_VIEW);
  g_type_ensure (TZ_TYPE_RUN_BAR);
  g_type_ensure (TZ_TYPE_TABLES_VIEW);
  g_type_ensure (TZ_TYPE_THEORY_NOTE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/results/tz-results-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, presence);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, views);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, comparing);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, tools);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, selector);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, run_notices);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, stale_notice);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, stop_notice);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, streams_notice);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, dropped_notice);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, keys_notice);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, exports);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, across);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, key_figures);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, observations);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, theory);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, stage);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, charts);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, tables);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, report_view);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, run_strip);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, run_bar);
  gtk_widget_class_bind_template_child (widget_class, TzResultsPane, save_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_view_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);
}

static void
tz_results_pane_init (TzResultsPane *self)
{
  static const GActionEntry entries[] = {
    { "save-charts", activate_save_charts },  { "save-report", activate_save_report },
    { "copy-report", activate_copy_report },  { "export", activate_export },
    { "vary", activate_vary, "s" },           { "view", activate_view, "s" },
    { "replicate", activate_replicate, "s" }, { "chart", activate_chart, "(us)" },
  };
  GMenuModel *formats = tz_chart_formats_get_menu ("chart.save");

  gtk_widget_init_template (GTK_WIDGET (self));
  tz_figure_stage_set_view (self->stage, self->charts);
  for (const View *view = all_views; view < all_views + G_N_ELEMENTS (all_views); view++)
    if (view->make != NULL)
      gtk_stack_add_titled (self->views, adw_bin_new (), view->name, _ (view->title));
  g_menu_append (self->save_menu, _ ("Copy the Picture"), "chart.copy");
  g_menu_append_section (self->save_menu, NULL, formats);

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);
  tz_actions_enable (self->actions, "save-charts", FALSE);
  tz_actions_enable (self->actions, "save-report", FALSE);
  tz_actions_enable (self->actions, "export", FALSE);
}

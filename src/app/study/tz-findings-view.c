#include "app/study/tz-findings-view.h"

#include "app/charts/tz-chart-commands.h"
#include "app/common/tz-choice.h"
#include "app/common/tz-notice.h"
#include "app/common/tz-refresh.h"
#include "app/export/tz-exporting.h"
#include "app/results/tz-section-table.h"
#include "export/tz-study-sheets.h"
#include "figure/tz-study-figure.h"

#include <glib/gi18n.h>

enum
{
  WIDEST_TITLE_CHARS = 40,
  WIDEST_AXIS_CHARS = 26,
};

/* From the top down. Those from the summary on are folded at first. */
typedef enum
{
  TABLE_POINTS,
  TABLE_STOPS,
  TABLE_BEST,
  TABLE_SUMMARY,
  TABLE_DIFFERENCES,
  TABLE_ANOVA,
  TABLE_REGRESSION,
  TABLE_PRECISION,
  TABLE_RUNS,
  N_TABLES
} Table;

/* One measure of some findings, along one axis. */
typedef struct
{
  TzFindings *findings;
  guint measure;
  TzStudyAxis axis;
} Subject;

/* What another thread makes of a subject. */
typedef struct
{
  Subject *subject;
  gboolean live;
  /* As the user last chose it, or NULL. */
  char *axis_name;

  gboolean offers_load;
  TzSheet *sheets[N_TABLES];
  char *theory;
  char *best;
  char *method;
} Digest;

struct _TzFindingsView
{
  AdwBin parent_instance;

  GtkDropDown *choice;
  /* The factors, and then the load. */
  GtkDropDown *axis_choice;
  GMenu *save_menu;
  TzNotice *trouble_notice;
  TzNotice *best_notice;
  TzChartView *chart;
  GtkLabel *theory;
  GtkBox *table_box;
  GtkLabel *method;
  TzSectionTable *tables[N_TABLES];

  TzViewContext *context;
};

G_DEFINE_FINAL_TYPE (TzFindingsView, tz_findings_view, ADW_TYPE_BIN)

static void on_axis_chosen (TzFindingsView *self);

static TzFindings *
get_findings (TzFindingsView *self)
{
  return self->context != NULL ? tz_view_context_get_study (self->context)->findings : NULL;
}

static Subject *
copy_subject (const Subject *subject)
{
  tz_findings_ref (subject->findings);
  return g_memdup2 (subject, sizeof *subject);
}

static void
free_subject (gpointer data)
{
  g_autofree Subject *subject = data;

  tz_findings_unref (subject->findings);
}

static TzFigure *
make_figure (const TzFigureSpec *spec, gpointer data)
{
  const Subject *subject = data;

  return tz_study_figure_new (subject->findings, subject->measure, subject->axis);
}

static gpointer
fill_digest (gpointer data)
{
  Digest *digest = data;
  const TzFindings *findings = digest->subject->findings;
  guint measure = digest->subject->measure;

  digest->subject->axis = tz_study_axis_choose (findings, digest->axis_name);
  digest->offers_load = tz_study_axis_choose (findings, TZ_STUDY_AXIS_LOAD_NAME).kind != TZ_STUDY_AXIS_FACTOR;
  digest->sheets[TABLE_POINTS] = tz_study_sheet_new (findings, measure);
  digest->sheets[TABLE_STOPS] = tz_study_sheet_new_stops (findings);
  digest->sheets[TABLE_SUMMARY] = findings->plan->measures->len > 1 ? tz_study_sheet_new_summary (findings)
                                                                    : NULL;
  digest->theory = tz_study_describe_theory (findings);
  digest->method = tz_study_describe_method (findings);

  /* Verdicts on a part of the points would only mislead, and are the slowest to work out. */
  if (!digest->live)
    {
      digest->sheets[TABLE_BEST] = tz_study_sheet_new_best (findings);
      digest->sheets[TABLE_DIFFERENCES] = tz_study_sheet_new_differences (findings, measure);
      digest->sheets[TABLE_ANOVA] = tz_study_sheet_new_anova (findings, measure);
      digest->sheets[TABLE_REGRESSION] = tz_study_sheet_new_regression (findings, measure);
      digest->sheets[TABLE_PRECISION] = tz_study_sheet_new_precision (findings, measure);
      digest->sheets[TABLE_RUNS] = tz_study_sheet_new_runs (findings);
      digest->best = tz_study_describe_best (findings);
    }

  return digest;
}

static void
free_digest (gpointer data)
{
  g_autofree Digest *digest = data;

  for (Table i = 0; i < N_TABLES; i++)
    g_clear_pointer (&digest->sheets[i], tz_sheet_free);
  free_subject (digest->subject);
  g_free (digest->axis_name);
  g_free (digest->theory);
  g_free (digest->best);
  g_free (digest->method);
}

static void
show_first_stop (TzFindingsView *self, const TzFindings *findings)
{
  g_autofree char *text = NULL;

  for (guint i = 0; i < findings->n_points && text == NULL; i++)
    if (findings->points[i].stop != NULL)
      {
        g_autofree char *point = tz_findings_describe_point (findings, i);
        g_autofree char *cause = tz_diagnostic_describe (findings->points[i].stop);

        text = *point != '\0' ? g_strdup_printf (_ ("A run stopped at %s. %s"), point, cause)
                              : g_strdup (cause);
      }

  tz_notice_set_text (self->trouble_notice, text);
}

static void
show_sentences (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
show_axes (TzFindingsView *self, const Digest *digest)
{
  const TzPlan *plan = digest->subject->findings->plan;
  TzStudyAxis axis = digest->subject->axis;
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < plan->factors->len; i++)
    g_ptr_array_add (names, g_strdup_printf (_ ("Against %s"), tz_plan_get_factor (plan, i)->name));
  if (digest->offers_load)
    g_ptr_array_add (names, g_strdup (_ ("Against the Load")));

  g_signal_handlers_block_by_func (self->axis_choice, on_axis_chosen, self);
  tz_drop_down_offer (self->axis_choice, (const char *const *) names->pdata);
  gtk_drop_down_set_selected (self->axis_choice,
                              axis.kind == TZ_STUDY_AXIS_FACTOR ? axis.factor : plan->factors->len);
  g_signal_handlers_unblock_by_func (self->axis_choice, on_axis_chosen, self);
  gtk_widget_set_visible (GTK_WIDGET (self->axis_choice), names->len > 1);
}

static void
show_digest (gpointer widget, gpointer data)
{
  TzFindingsView *self = widget;
  Digest *digest = data;
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_EXPRESSIONS);
  const Subject *subject = digest->subject;
  g_autofree char *id = g_strdup_printf ("study-%u", subject->measure + 1);
  g_autoptr (TzChartSource) source = tz_chart_source_new (id, spec, make_figure, copy_subject (subject),
                                                          free_subject);

  tz_chart_view_show (self->chart, source);
  show_axes (self, digest);
  show_first_stop (self, subject->findings);
  tz_notice_set_text (self->best_notice, digest->best);
  show_sentences (self->theory, digest->theory);
  show_sentences (self->method, digest->method);
  for (Table i = 0; i < N_TABLES; i++)
    tz_section_table_show_sheet (self->tables[i], g_steal_pointer (&digest->sheets[i]));
  free_digest (digest);
}

static gpointer
new_digest (gpointer widget)
{
  TzFindingsView *self = widget;
  TzFindings *findings = get_findings (self);
  Digest *digest;

  if (findings == NULL)
    return NULL;

  digest = g_new0 (Digest, 1);
  digest->live = tz_view_context_get_study (self->context)->live;
  digest->subject = copy_subject (&(Subject){
      findings, MIN (gtk_drop_down_get_selected (self->choice), findings->plan->measures->len - 1) });
  digest->axis_name = tz_study_axis_load_name (tz_model_keys_get (tz_view_context_get_keys (self->context)));
  return digest;
}

static void
update (TzFindingsView *self)
{
  static const TzRefresh digesting = { new_digest, fill_digest, show_digest, free_digest };

  tz_refresh (self, &digesting);
}

static void
on_axis_chosen (TzFindingsView *self)
{
  const TzPlan *plan = get_findings (self)->plan;
  TzModelKeys *keys = tz_view_context_get_keys (self->context);
  guint index = gtk_drop_down_get_selected (self->axis_choice);

  tz_study_axis_save_name (tz_model_keys_get (keys), index < plan->factors->len
                                                         ? tz_plan_get_factor (plan, index)->name
                                                         : TZ_STUDY_AXIS_LOAD_NAME);
  tz_model_keys_commit (keys);
  update (self);
}

static void
on_study_changed (TzFindingsView *self)
{
  const GPtrArray *measures = get_findings (self)->plan->measures;
  g_autofree const char **titles = g_new0 (const char *, measures->len + 1);

  for (guint i = 0; i < measures->len; i++)
    titles[i] = ((TzMeasure *) measures->pdata[i])->title;
  tz_drop_down_offer (self->choice, titles);
  update (self);
}

static void
activate_save (GtkWidget *widget, const char *name, GVariant *extension)
{
  tz_export_study_data (widget, TZ_FINDINGS_VIEW (widget)->context, g_variant_get_string (extension, NULL));
}

void
tz_findings_view_follow (TzFindingsView *self, TzViewContext *context, GtkWidget *owner)
{
  self->context = g_object_ref (context);
  tz_chart_commands_add (owner, self->chart, tz_view_context_get_document (context));
  g_signal_connect_object (context, "study-changed", G_CALLBACK (on_study_changed), self, G_CONNECT_SWAPPED);
}

static void
tz_findings_view_dispose (GObject *object)
{
  g_clear_object (&TZ_FINDINGS_VIEW (object)->context);

  G_OBJECT_CLASS (tz_findings_view_parent_class)->dispose (object);
}

static void
tz_findings_view_class_init (TzFindingsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_findings_view_dispose;

  gtk_widget_class_install_action (widget_class, "findings.save", "s", activate_save);

  g_type_ensure (TZ_TYPE_CHART_VIEW);
  g_type_ensure (TZ_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/study/tz-findings-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TzFindingsView, choice);
  gtk_widget_class_bind_template_child (widget_class, TzFindingsView, axis_choice);
  gtk_widget_class_bind_template_child (widget_class, TzFindingsView, save_menu);
  gtk_widget_class_bind_template_child (widget_class, TzFindingsView, trouble_notice);
  gtk_widget_class_bind_template_child (widget_class, TzFindingsView, best_notice);
  gtk_widget_class_bind_template_child (widget_class, TzFindingsView, chart);
  gtk_widget_class_bind_template_child (widget_class, TzFindingsView, theory);
  gtk_widget_class_bind_template_child (widget_class, TzFindingsView, table_box);
  gtk_widget_class_bind_template_child (widget_class, TzFindingsView, method);
  gtk_widget_class_bind_template_callback (widget_class, on_axis_chosen);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
tz_findings_view_init (TzFindingsView *self)
{
  GMenuModel *formats = tz_chart_formats_get_menu ("chart.save");

  gtk_widget_init_template (GTK_WIDGET (self));
  tz_drop_down_shorten (self->choice, WIDEST_TITLE_CHARS);
  tz_drop_down_shorten (self->axis_choice, WIDEST_AXIS_CHARS);
  g_menu_append_section (self->save_menu, NULL, formats);
  g_menu_append (self->save_menu, _ ("All Tables as XLSX…"), "findings.save::xlsx");
  g_menu_append (self->save_menu, _ ("All Measures as CSV…"), "findings.save::csv");

  for (Table i = 0; i < N_TABLES; i++)
    {
      self->tables[i] = TZ_SECTION_TABLE (tz_section_table_new_for_sheets (i < TABLE_SUMMARY));
      gtk_box_append (self->table_box, GTK_WIDGET (self->tables[i]));
    }
}

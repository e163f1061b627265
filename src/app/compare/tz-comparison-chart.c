#include "app/compare/tz-comparison-chart.h"

#include "app/charts/tz-chart-commands.h"
#include "app/common/tz-choice.h"
#include "figure/tz-pair-figure.h"
#include "figure/tz-report-figure.h"

enum
{
  WIDEST_CHOICE_CHARS = 26
};

typedef struct
{
  TzKeptRun *first;
  TzKeptRun *second;
} Runs;

struct _TzComparisonChart
{
  GtkBox parent_instance;

  GtkDropDown *topic_choice;
  GtkDropDown *series_choice;
  GtkMenuButton *save_button;
  GtkStack *forms;
  TzChartView *chart;

  Runs *runs;
  /* What the two drop-downs offer, and what the user has last picked from them. */
  TzTopic topics[TZ_N_TOPICS];
  GStrv ids;
  TzTopic wanted_topic;
  char *wanted_id;
  gboolean is_refilling;
};

G_DEFINE_FINAL_TYPE (TzComparisonChart, tz_comparison_chart, GTK_TYPE_BOX)

static Runs *
new_runs (TzKeptRun *first, TzKeptRun *second)
{
  Runs runs = { tz_kept_run_ref (first), tz_kept_run_ref (second) };

  return g_memdup2 (&runs, sizeof runs);
}

static void
free_runs (gpointer data)
{
  g_autofree Runs *runs = data;

  tz_kept_run_unref (runs->first);
  tz_kept_run_unref (runs->second);
}

static TzFigure *
make_figure (const TzFigureSpec *spec, gpointer data)
{
  const Runs *runs = data;
  g_autofree char *first = tz_kept_run_get_name (runs->first);
  g_autofree char *second = tz_kept_run_get_name (runs->second);
  TzReportPair pair = { { runs->first->report, runs->second->report }, { first, second } };

  return tz_figure_new_for_pair (spec, &pair);
}

static GStrv
list_series (const Runs *runs, TzTopic topic)
{
  return tz_report_pair_list_series (&(TzReportPair){ { runs->first->report, runs->second->report } }, topic);
}

static TzTopic
get_topic (TzComparisonChart *self)
{
  guint index = gtk_drop_down_get_selected (self->topic_choice);

  return index < TZ_N_TOPICS ? self->topics[index] : TZ_TOPIC_QUEUES;
}

static void
show_chart (TzComparisonChart *self)
{
  guint index = gtk_drop_down_get_selected (self->series_choice);
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, get_topic (self));
  g_autoptr (TzChartSource) source = NULL;

  if (index != GTK_INVALID_LIST_POSITION)
    {
      tz_chart_spec_add_series (spec->charts->pdata[0], self->ids[index]);
      source = tz_chart_source_new ("comparison", spec, make_figure,
                                    new_runs (self->runs->first, self->runs->second), free_runs);
    }

  tz_chart_view_show (self->chart, source);
  tz_chart_view_show_all (self->chart);
  gtk_stack_set_visible_child_name (self->forms, source != NULL ? "chart" : "nothing");
}

static void
refill (TzComparisonChart *self, GtkDropDown *choice, GStrvBuilder *builder, guint selected)
{
  g_auto (GStrv) texts = g_strv_builder_end (builder);

  self->is_refilling = TRUE;
  tz_drop_down_offer (choice, (const char *const *) texts);
  gtk_drop_down_set_selected (choice, selected);
  gtk_widget_set_visible (GTK_WIDGET (choice), *texts != NULL);
  self->is_refilling = FALSE;
}

static void
offer_series (TzComparisonChart *self)
{
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();
  guint selected = 0;

  g_strfreev (self->ids);
  self->ids = list_series (self->runs, get_topic (self));
  for (guint i = 0; self->ids[i] != NULL; i++)
    {
      g_autofree char *text = tz_series_id_describe (self->ids[i]);

      g_strv_builder_add (texts, text);
      if (g_strcmp0 (self->ids[i], self->wanted_id) == 0)
        selected = i;
    }

  refill (self, self->series_choice, texts, selected);
  show_chart (self);
}

static void
offer_topics (TzComparisonChart *self)
{
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();
  guint n_topics = 0, selected = 0;

  for (TzTopic topic = 0; topic < TZ_N_TOPICS; topic++)
    {
      g_auto (GStrv) ids = list_series (self->runs, topic);

      if (*ids == NULL)
        continue;
      if (topic == self->wanted_topic)
        selected = n_topics;
      self->topics[n_topics++] = topic;
      g_strv_builder_add (texts, tz_chart_topic_get_title (topic));
    }

  refill (self, self->topic_choice, texts, selected);
  offer_series (self);
}

static void
on_topic_chosen (TzComparisonChart *self)
{
  if (self->is_refilling || self->runs == NULL)
    return;

  self->wanted_topic = get_topic (self);
  offer_series (self);
}

static void
on_series_chosen (TzComparisonChart *self)
{
  if (self->is_refilling || self->runs == NULL)
    return;

  g_free (self->wanted_id);
  self->wanted_id = g_strdup (self->ids[gtk_drop_down_get_selected (self->series_choice)]);
  show_chart (self);
}

void
tz_comparison_chart_show (TzComparisonChart *self, TzKeptRun *first, TzKeptRun *second)
{
  if (self->runs != NULL && self->runs->first == first && self->runs->second == second)
    return;

  g_clear_pointer (&self->runs, free_runs);
  self->runs = new_runs (first, second);
  offer_topics (self);
}

void
tz_comparison_chart_set_model (TzComparisonChart *self, TzDocument *model)
{
  /* Buttons that are already in a window would not notice a first group of actions on this box. */
  tz_chart_commands_add (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), self->chart, model);
}

static void
tz_comparison_chart_dispose (GObject *object)
{
  TzComparisonChart *self = TZ_COMPARISON_CHART (object);

  g_clear_pointer (&self->runs, free_runs);
  g_clear_pointer (&self->ids, g_strfreev);
  g_clear_pointer (&self->wanted_id, g_free);

  G_OBJECT_CLASS (tz_comparison_chart_parent_class)->dispose (object);
}

static void
tz_comparison_chart_class_init (TzComparisonChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_comparison_chart_dispose;

  g_type_ensure (TZ_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/compare/tz-comparison-chart.ui");
  gtk_widget_class_bind_template_child (widget_class, TzComparisonChart, topic_choice);
  gtk_widget_class_bind_template_child (widget_class, TzComparisonChart, series_choice);
  gtk_widget_class_bind_template_child (widget_class, TzComparisonChart, save_button);
  gtk_widget_class_bind_template_child (widget_class, TzComparisonChart, forms);
  gtk_widget_class_bind_template_child (widget_class, TzComparisonChart, chart);
  gtk_widget_class_bind_template_callback (widget_class, on_topic_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_series_chosen);
}

static void
tz_comparison_chart_init (TzComparisonChart *self)
{
  GMenuModel *formats = tz_chart_formats_get_menu ("chart.save");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->save_button, formats);
  tz_drop_down_shorten (self->topic_choice, WIDEST_CHOICE_CHARS);
  tz_drop_down_shorten (self->series_choice, WIDEST_CHOICE_CHARS);
}

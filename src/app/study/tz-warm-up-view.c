#include "app/study/tz-warm-up-view.h"

#include "app/charts/tz-chart-view.h"
#include "base/tz-number.h"
#include "figure/tz-warm-up-figure.h"
#include "study/theory/tz-warm-up.h"
#include "study/tz-replication.h"

#include <glib/gi18n.h>

struct _TzWarmUpView
{
  GtkBox parent_instance;

  GtkLabel *verdict;
  GtkWidget *use_button;
  TzChartView *chart;

  TzStudyDraft *draft;
  GCancellable *cancellable;
  TzAnalysis *source;
  guint32 seed;
  double suggestion;
};

G_DEFINE_FINAL_TYPE (TzWarmUpView, tz_warm_up_view, GTK_TYPE_BOX)

static TzFigure *
make_figure (const TzFigureSpec *spec, gpointer pilots)
{
  return tz_warm_up_figure_new (pilots);
}

static void
show_suggestion (TzWarmUpView *self, GPtrArray *pilots)
{
  TzWarmUp warm_up = tz_warm_up_suggest ((const TzSeries *const *) pilots->pdata, pilots->len);
  int decimals = warm_up.time > 0 && warm_up.time < 100 ? 2 : 0;
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_QUEUES);
  g_autoptr (TzChartSource) source = tz_chart_source_new (
      "warm-up", spec, make_figure, g_ptr_array_ref (pilots), (GDestroyNotify) g_ptr_array_unref);
  g_autofree char *time = tz_number_localize (warm_up.time, decimals);
  g_autofree char *advice = g_strdup_printf (_ ("The MSER-5 rule suggests a warm-up of %s."), time);

  self->suggestion = round (warm_up.time * pow (10, decimals)) / pow (10, decimals);
  tz_chart_view_show (self->chart, source);
  gtk_widget_set_visible (self->use_button,
                          warm_up.settles
                              && self->suggestion != tz_study_draft_get_plan (self->draft)->warm_up);

  if (!warm_up.settles)
    gtk_label_set_text (self->verdict,
                        _ ("The model does not settle: the run is too short, or it is overloaded."));
  else
    gtk_label_set_text (self->verdict,
                        warm_up.time > 0 ? advice : _ ("By the MSER-5 rule, no warm-up is needed."));
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const TzWarmUpView *self = data;

  g_task_return_pointer (task, tz_run_pilots (self->source->model, self->seed, cancellable),
                         (GDestroyNotify) g_ptr_array_unref);
}

static void
on_run (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzWarmUpView) self = data;
  g_autoptr (GPtrArray) pilots = g_task_propagate_pointer (G_TASK (result), NULL);

  if (pilots != NULL && pilots->len > 0)
    show_suggestion (self, pilots);
  else
    gtk_label_set_text (
        self->verdict,
        _ ("There is nothing to go by: the model has no queue or server, or its run stops on an error."));
}

static void
on_analyzed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzWarmUpView) self = data;
  g_autoptr (GTask) task = NULL;

  self->source = tz_analysis_new_finish (result);
  if (self->source->model->has_errors || !self->source->model->has_start)
    {
      gtk_label_set_text (self->verdict, _ ("Trial runs need a model with a START and without errors."));
      return;
    }

  task = g_task_new (NULL, self->cancellable, on_run, g_object_ref (self));
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

static void
on_use (TzWarmUpView *self)
{
  tz_study_draft_get_plan (self->draft)->warm_up = self->suggestion;
  tz_study_draft_commit_structure (self->draft);
  gtk_widget_activate_action (GTK_WIDGET (self), "study.close-warm-up", NULL);
}

GtkWidget *
tz_warm_up_view_new (TzViewContext *context, TzStudyDraft *draft)
{
  TzWarmUpView *self = g_object_new (TZ_TYPE_WARM_UP_VIEW, NULL);

  self->draft = g_object_ref (draft);
  self->seed = tz_study_draft_get_plan (draft)->seed;
  tz_view_context_analyze_async (context, on_analyzed, g_object_ref (self));

  return GTK_WIDGET (self);
}

static void
tz_warm_up_view_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (TZ_WARM_UP_VIEW (widget)->cancellable);

  GTK_WIDGET_CLASS (tz_warm_up_view_parent_class)->unroot (widget);
}

static void
tz_warm_up_view_finalize (GObject *object)
{
  TzWarmUpView *self = TZ_WARM_UP_VIEW (object);

  g_object_unref (self->draft);
  g_object_unref (self->cancellable);
  g_clear_pointer (&self->source, tz_analysis_unref);

  G_OBJECT_CLASS (tz_warm_up_view_parent_class)->finalize (object);
}

static void
tz_warm_up_view_class_init (TzWarmUpViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_warm_up_view_finalize;
  widget_class->unroot = tz_warm_up_view_unroot;

  g_type_ensure (TZ_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/study/tz-warm-up-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TzWarmUpView, verdict);
  gtk_widget_class_bind_template_child (widget_class, TzWarmUpView, use_button);
  gtk_widget_class_bind_template_child (widget_class, TzWarmUpView, chart);
  gtk_widget_class_bind_template_callback (widget_class, on_use);
}

static void
tz_warm_up_view_init (TzWarmUpView *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

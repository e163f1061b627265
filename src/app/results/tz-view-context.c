#include "app/results/tz-view-context.h"

#include "export/tz-kept-runs.h"

struct _TzViewContext
{
  GObject parent_instance;

  TzChecker *checker;
  TzRunner *runner;
  TzModelKeys *keys;
  TzShownReport shown;
  TzShownStudy study;
  GPtrArray *kept_runs;
};

static guint report_changed_signal;
static guint study_changed_signal;
static guint go_to_signal;

G_DEFINE_FINAL_TYPE (TzViewContext, tz_view_context, G_TYPE_OBJECT)

TzViewContext *
tz_view_context_new (TzChecker *checker, TzRunner *runner)
{
  TzViewContext *self = g_object_new (TZ_TYPE_VIEW_CONTEXT, NULL);

  self->checker = g_object_ref (checker);
  self->runner = g_object_ref (runner);
  self->keys = tz_model_keys_new (tz_checker_get_document (checker));

  return self;
}

TzDocument *
tz_view_context_get_document (TzViewContext *self)
{
  return tz_checker_get_document (self->checker);
}

TzChecker *
tz_view_context_get_checker (TzViewContext *self)
{
  return self->checker;
}

TzRunner *
tz_view_context_get_runner (TzViewContext *self)
{
  return self->runner;
}

TzModelKeys *
tz_view_context_get_keys (TzViewContext *self)
{
  return self->keys;
}

const TzShownReport *
tz_view_context_get_report (TzViewContext *self)
{
  return &self->shown;
}

void
tz_view_context_set_report (TzViewContext *self, const TzShownReport *shown)
{
  tz_shown_report_set (&self->shown, shown);
  g_signal_emit (self, report_changed_signal, 0);
}

GPtrArray *
tz_view_context_get_kept_runs (TzViewContext *self)
{
  return self->kept_runs;
}

const TzShownStudy *
tz_view_context_get_study (TzViewContext *self)
{
  return &self->study;
}

void
tz_view_context_set_study (TzViewContext *self, const TzShownStudy *shown)
{
  tz_shown_study_set (&self->study, shown);
  g_signal_emit (self, study_changed_signal, 0);
}

gboolean
tz_view_context_is_study_stale (TzViewContext *self)
{
  return self->study.source != NULL && tz_checker_has_changed_since (self->checker, self->study.source);
}

void
tz_view_context_analyze_async (TzViewContext *self, GAsyncReadyCallback callback, gpointer data)
{
  const TzAnalysis *checked = tz_checker_get_analysis (self->checker);
  TzAnswers answers = { 0 };

  if (checked != NULL && !checked->model->has_start)
    answers.start_count = tz_runner_get_start_count (self->runner);
  tz_analysis_new_async (tz_view_context_get_document (self), answers, callback, data);
}

void
tz_view_context_go_to (TzViewContext *self, TzSpan span)
{
  g_signal_emit (self, go_to_signal, 0, &span);
}

static void
tz_view_context_finalize (GObject *object)
{
  TzViewContext *self = TZ_VIEW_CONTEXT (object);

  tz_shown_report_set (&self->shown, NULL);
  tz_shown_study_set (&self->study, NULL);
  g_ptr_array_unref (self->kept_runs);
  g_object_unref (self->keys);
  g_object_unref (self->runner);
  g_object_unref (self->checker);

  G_OBJECT_CLASS (tz_view_context_parent_class)->finalize (object);
}

static void
tz_view_context_class_init (TzViewContextClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_view_context_finalize;

  report_changed_signal = g_signal_new ("report-changed", TZ_TYPE_VIEW_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
  study_changed_signal = g_signal_new ("study-changed", TZ_TYPE_VIEW_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
  go_to_signal = g_signal_new ("go-to", TZ_TYPE_VIEW_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
tz_view_context_init (TzViewContext *self)
{
  self->kept_runs = tz_kept_runs_new ();
}

#include "app/run/tz-run.h"

struct _TzRun
{
  GObject parent_instance;

  TzWorker *worker;
  TzRunStatus status;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TzRun, tz_run, G_TYPE_OBJECT)

static void
extend_log (TzLog *log, TzTail *tail, guint limit)
{
  guint excess;

  while (!g_queue_is_empty (&tail->items))
    g_ptr_array_add (log->items, g_queue_pop_head (&tail->items));

  excess = log->items->len - MIN (log->items->len, limit);
  g_ptr_array_remove_range (log->items, 0, excess);
  log->n_dropped += tail->n_dropped + excess;
}

static void
receive (TzUpdate *update, gpointer data)
{
  TzRun *self = data;
  TzRunStatus *status = &self->status;

  status->phase = update->phase;
  status->progress = update->progress;
  g_clear_pointer (&status->snapshot, tz_report_unref);
  status->snapshot = g_steal_pointer (&update->snapshot);
  status->stop = g_steal_pointer (&update->stop);
  g_clear_pointer (&status->files_read, g_hash_table_unref);
  status->files_read = g_steal_pointer (&update->files_read);

  if (status->stop != NULL)
    g_queue_push_tail (&update->notes.items, tz_diagnostic_ref (status->stop));
  extend_log (&status->reports, &update->reports, TZ_MOST_REPORTS);
  extend_log (&status->journal, &update->notes, TZ_MOST_NOTES);

  g_signal_emit (self, changed_signal, 0);
  if (tz_run_is_over (self))
    g_object_unref (self);
}

TzRun *
tz_run_new (TzAnalysis *source)
{
  TzRun *self = g_object_new (TZ_TYPE_RUN, NULL);

  self->status.source = tz_analysis_ref (source);
  self->worker = tz_worker_start (source->model, receive, g_object_ref (self));

  return self;
}

const TzRunStatus *
tz_run_get_status (TzRun *self)
{
  return &self->status;
}

gboolean
tz_run_is_over (TzRun *self)
{
  return self->status.phase >= TZ_PHASE_FINISHED;
}

void
tz_run_send (TzRun *self, TzCommand command)
{
  tz_worker_send (self->worker, command);
}

static void
tz_run_finalize (GObject *object)
{
  TzRun *self = TZ_RUN (object);

  tz_worker_unref (self->worker);
  tz_analysis_unref (self->status.source);
  g_clear_pointer (&self->status.snapshot, tz_report_unref);
  g_clear_pointer (&self->status.stop, tz_diagnostic_unref);
  g_clear_pointer (&self->status.files_read, g_hash_table_unref);
  g_ptr_array_unref (self->status.reports.items);
  g_ptr_array_unref (self->status.journal.items);

  G_OBJECT_CLASS (tz_run_parent_class)->finalize (object);
}

static void
tz_run_class_init (TzRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_run_finalize;

  changed_signal = g_signal_new ("changed", TZ_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 0);
}

static void
tz_run_init (TzRun *self)
{
  self->status.reports.items = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_report_unref);
  self->status.journal.items = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_diagnostic_unref);
}

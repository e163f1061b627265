#include "app/run/tz-run.h"

struct _TzRun
{
  GObject parent_instance;

  TzWorker *worker;
  TzRunStatus status;
  gboolean is_closed;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TzRun, tz_run, G_TYPE_OBJECT)

void
tz_log_trim (TzLog *log, guint limit)
{
  guint excess = log->items->len - MIN (log->items->len, limit);

  g_ptr_array_remove_range (log->items, 0, excess);
  log->n_dropped += excess;
}

guint
tz_log_catch_up (const TzLog *log, guint64 *n_seen)
{
  guint first = *n_seen > log->n_dropped ? (guint) (*n_seen - log->n_dropped) : 0;

  *n_seen = log->n_dropped + log->items->len;
  return first;
}

static void
extend_log (TzLog *log, TzTail *tail, guint limit)
{
  while (!g_queue_is_empty (&tail->items))
    g_ptr_array_add (log->items, g_queue_pop_head (&tail->items));

  log->n_dropped += tail->n_dropped;
  tz_log_trim (log, limit);
}

static void
retract_reports (TzLog *log, const TzUpdate *update)
{
  guint64 n_old = update->n_reports - update->reports.n_dropped - update->reports.items.length;

  log->n_dropped = MIN (log->n_dropped, n_old);
  g_ptr_array_set_size (log->items, (int) (n_old - log->n_dropped));
}

static void
clear_moment (TzRunStatus *status)
{
  g_clear_pointer (&status->snapshot, tz_report_unref);
  g_clear_pointer (&status->situation, tz_situation_unref);
  g_clear_pointer (&status->stop, tz_diagnostic_unref);
  g_clear_pointer (&status->record, tz_record_unref);
}

static void
receive (TzUpdate *update, gpointer data)
{
  TzRun *self = data;
  TzRunStatus *status = &self->status;

  if (update->has_quit)
    {
      g_object_unref (self);
      return;
    }
  if (self->is_closed)
    return;

  if (update->stop != NULL && update->stop != status->stop)
    g_queue_push_tail (&update->notes.items, tz_diagnostic_ref (update->stop));
  retract_reports (&status->reports, update);
  extend_log (&status->reports, &update->reports, TZ_MOST_REPORTS);
  extend_log (&status->journal, &update->notes, TZ_MOST_NOTES);

  clear_moment (status);
  status->phase = update->phase;
  status->progress = update->progress;
  status->snapshot = g_steal_pointer (&update->snapshot);
  status->situation = g_steal_pointer (&update->situation);
  status->stop = g_steal_pointer (&update->stop);
  status->record = g_steal_pointer (&update->record);

  g_signal_emit (self, changed_signal, 0);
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

TzReport *
tz_run_get_figures (TzRun *self)
{
  const GPtrArray *reports = self->status.reports.items;

  return self->status.snapshot != NULL || reports->len == 0 ? self->status.snapshot
                                                            : reports->pdata[reports->len - 1];
}

void
tz_run_send (TzRun *self, const TzOrder *order)
{
  tz_worker_send (self->worker, order);
}

void
tz_run_close (TzRun *self)
{
  self->is_closed = TRUE;
  tz_run_send (self, &(TzOrder){ TZ_ORDER_QUIT });
}

static void
tz_run_finalize (GObject *object)
{
  TzRun *self = TZ_RUN (object);

  tz_worker_unref (self->worker);
  tz_analysis_unref (self->status.source);
  clear_moment (&self->status);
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

#include "app/run/tz-worker.h"

/* A lab-sized model is over before the first update, and so shows nothing but its results. */
#define UPDATE_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)

enum
{
  /* A large model gets fewer updates, so that snapshots take at most one part in this many of the time. */
  WORK_PER_SNAPSHOT = 10
};

struct _TzWorker
{
  GAsyncQueue *commands;
  TzUpdateFunc receive;
  gpointer data;
  /* Updates that the main thread has not seen yet. Atomic. */
  int n_unseen;

  /* The thread's own. */
  TzModel *model;
  TzSimulation *simulation;
  TzUpdate next;
  gboolean has_reported;
  gint64 next_update_time;
};

typedef struct
{
  TzWorker *worker;
  TzUpdate update;
} Delivery;

static void
append_to_tail (TzTail *tail, gpointer item, guint limit, GDestroyNotify drop)
{
  g_queue_push_tail (&tail->items, item);
  if (tail->items.length > limit)
    {
      drop (g_queue_pop_head (&tail->items));
      tail->n_dropped++;
    }
}

static void
collect_output (TzWorker *self)
{
  TzReport *report;
  TzDiagnostic *note;

  while ((report = tz_simulation_take_report (self->simulation)) != NULL)
    {
      append_to_tail (&self->next.reports, report, TZ_MOST_REPORTS, (GDestroyNotify) tz_report_unref);
      self->has_reported = TRUE;
    }
  while ((note = tz_simulation_take_note (self->simulation)) != NULL)
    append_to_tail (&self->next.notes, note, TZ_MOST_NOTES, (GDestroyNotify) tz_diagnostic_unref);
}

static gboolean
deliver (gpointer data)
{
  g_autofree Delivery *delivery = data;
  TzUpdate *update = &delivery->update;

  delivery->worker->receive (update, delivery->worker->data);
  g_atomic_int_add (&delivery->worker->n_unseen, -1);

  g_clear_pointer (&update->snapshot, tz_report_unref);
  g_clear_pointer (&update->stop, tz_diagnostic_unref);
  g_clear_pointer (&update->files_read, g_hash_table_unref);
  g_queue_clear_full (&update->reports.items, (GDestroyNotify) tz_report_unref);
  g_queue_clear_full (&update->notes.items, (GDestroyNotify) tz_diagnostic_unref);
  tz_worker_unref (delivery->worker);

  return G_SOURCE_REMOVE;
}

static void
post_update (TzWorker *self, TzPhase phase)
{
  Delivery *delivery = g_new (Delivery, 1);
  gint64 start = g_get_monotonic_time ();

  self->next.phase = phase;
  self->next.progress = tz_simulation_get_progress (self->simulation);
  if (phase != TZ_PHASE_FINISHED || !self->has_reported)
    self->next.snapshot = tz_simulation_snapshot (self->simulation, phase == TZ_PHASE_FINISHED);
  if (phase != TZ_PHASE_RUNNING)
    self->next.files_read = tz_simulation_get_files_read (self->simulation);
  if (phase == TZ_PHASE_STOPPED_BY_MISTAKE)
    self->next.stop = tz_diagnostic_ref ((TzDiagnostic *) tz_simulation_get_stop (self->simulation));

  *delivery = (Delivery){ g_atomic_rc_box_acquire (self), self->next };
  self->next = (TzUpdate){ 0 };
  self->next_update_time = start
                           + MAX (UPDATE_INTERVAL, WORK_PER_SNAPSHOT * (g_get_monotonic_time () - start));
  g_atomic_int_inc (&self->n_unseen);
  g_idle_add_full (G_PRIORITY_DEFAULT, deliver, delivery, NULL);
}

/* Waits here while the run is paused. Gives FALSE if it is to stop. */
static gboolean
obey_commands (TzWorker *self)
{
  TzCommand command = GPOINTER_TO_INT (g_async_queue_try_pop (self->commands));

  while (command == TZ_COMMAND_PAUSE)
    {
      post_update (self, TZ_PHASE_PAUSED);
      command = GPOINTER_TO_INT (g_async_queue_pop (self->commands));
    }
  if (command == TZ_COMMAND_CONTINUE)
    post_update (self, TZ_PHASE_RUNNING);

  return command != TZ_COMMAND_STOP;
}

static TzPhase
run_to_end (TzWorker *self)
{
  while (obey_commands (self))
    {
      TzRunState state = tz_simulation_run (self->simulation, TZ_RUN_SLICE);

      collect_output (self);
      if (state != TZ_RUN_UNFINISHED)
        return state == TZ_RUN_FINISHED ? TZ_PHASE_FINISHED : TZ_PHASE_STOPPED_BY_MISTAKE;

      if (g_get_monotonic_time () >= self->next_update_time && g_atomic_int_get (&self->n_unseen) == 0)
        post_update (self, TZ_PHASE_RUNNING);
    }

  return TZ_PHASE_STOPPED_BY_USER;
}

static gpointer
work (gpointer data)
{
  TzWorker *self = data;

  self->next_update_time = g_get_monotonic_time () + UPDATE_INTERVAL;
  self->simulation = tz_simulation_new (self->model, &(TzRunOptions){ .record_series = TRUE });
  post_update (self, run_to_end (self));

  g_clear_pointer (&self->simulation, tz_simulation_free);
  tz_worker_unref (self);
  return NULL;
}

TzWorker *
tz_worker_start (TzModel *model, TzUpdateFunc receive, gpointer data)
{
  TzWorker *self = g_atomic_rc_box_new0 (TzWorker);

  self->commands = g_async_queue_new ();
  self->receive = receive;
  self->data = data;
  self->model = tz_model_ref (model);
  g_thread_unref (g_thread_new ("simulation", work, g_atomic_rc_box_acquire (self)));

  return self;
}

void
tz_worker_send (TzWorker *self, TzCommand command)
{
  g_async_queue_push (self->commands, GINT_TO_POINTER (command));
}

static void
clear_worker (gpointer data)
{
  TzWorker *self = data;

  g_async_queue_unref (self->commands);
  tz_model_unref (self->model);
}

void
tz_worker_unref (TzWorker *self)
{
  g_atomic_rc_box_release_full (self, clear_worker);
}

#include "app/run/tz-worker.h"

/* A lab-sized model is over before the first update, and so shows nothing but its results. */
#define UPDATE_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)

enum
{
  /* A large model gets fewer updates, so that snapshots take at most one part in this many of the time. */
  WORK_PER_SNAPSHOT = 10,
  MOST_DEFERRED = 4,
};

struct _TzWorker
{
  GAsyncQueue *orders;
  TzUpdateFunc receive;
  gpointer data;
  /* Updates that the main thread has not seen yet. Atomic. */
  int n_unseen;

  /* The thread's own. */
  TzModel *model;
  TzDebugger *debugger;
  TzFocus focus;
  GQueue deferred;
  TzPhase phase;
  gboolean is_stopping;
  TzUpdate next;
  /* The run has printed a report, and has had no command since. */
  gboolean has_reported;
  /* 0 until the run has been set off. */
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

  while ((report = tz_debugger_take_report (self->debugger)) != NULL)
    {
      append_to_tail (&self->next.reports, report, TZ_MOST_REPORTS, (GDestroyNotify) tz_report_unref);
      self->has_reported = TRUE;
    }
  while ((note = tz_debugger_take_note (self->debugger)) != NULL)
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
  g_clear_pointer (&update->situation, tz_situation_unref);
  g_clear_pointer (&update->stop, tz_diagnostic_unref);
  g_clear_pointer (&update->record, tz_record_unref);
  g_queue_clear_full (&update->reports.items, (GDestroyNotify) tz_report_unref);
  g_queue_clear_full (&update->notes.items, (GDestroyNotify) tz_diagnostic_unref);
  tz_worker_unref (delivery->worker);

  return G_SOURCE_REMOVE;
}

static void
post (TzWorker *self)
{
  Delivery *delivery = g_new (Delivery, 1);

  *delivery = (Delivery){ g_atomic_rc_box_acquire (self), self->next };
  self->next = (TzUpdate){ 0 };
  g_atomic_int_inc (&self->n_unseen);
  g_idle_add_full (G_PRIORITY_DEFAULT, deliver, delivery, NULL);
}

static void
post_update (TzWorker *self)
{
  TzSimulation *simulation = tz_debugger_get_simulation (self->debugger);
  TzPhase phase = self->phase;
  gint64 start = g_get_monotonic_time ();

  collect_output (self);
  self->next.phase = phase;
  self->next.progress = tz_simulation_get_progress (simulation);
  self->next.situation = tz_debugger_look (self->debugger, &self->focus);
  self->next.n_reports = tz_debugger_count_reports (self->debugger);
  if (phase != TZ_PHASE_FINISHED || !self->has_reported)
    self->next.snapshot = tz_simulation_snapshot (simulation, phase == TZ_PHASE_FINISHED);
  if (phase != TZ_PHASE_RUNNING)
    self->next.record = tz_simulation_record (simulation);
  if (phase == TZ_PHASE_STOPPED_BY_MISTAKE)
    self->next.stop = tz_diagnostic_ref ((TzDiagnostic *) tz_simulation_get_stop (simulation));

  self->next_update_time = start
                           + MAX (UPDATE_INTERVAL, WORK_PER_SNAPSHOT * (g_get_monotonic_time () - start));
  post (self);
}

static void
free_order (gpointer data)
{
  TzOrder *order = data;

  g_free ((char *) order->command);
  g_clear_pointer (&order->breakpoints, g_array_unref);
  tz_focus_set (&order->focus, NULL);
  g_free (order);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzOrder, free_order)

/* A short step shows nothing but where it ends, while a long one soon offers Pause. */
static void
set_off (TzWorker *self)
{
  gboolean was_standing = self->phase != TZ_PHASE_RUNNING;

  self->phase = TZ_PHASE_RUNNING;
  self->is_stopping = FALSE;
  if (was_standing)
    self->next_update_time = g_get_monotonic_time ()
                             + (self->next_update_time == 0 ? UPDATE_INTERVAL : UPDATE_INTERVAL / 4);
}

static void
halt (TzWorker *self, gboolean for_good)
{
  g_queue_clear_full (&self->deferred, free_order);
  tz_debugger_pause (self->debugger);
  self->is_stopping |= for_good;

  if (self->is_stopping && self->phase == TZ_PHASE_PAUSED)
    {
      self->phase = TZ_PHASE_STOPPED_BY_USER;
      post_update (self);
    }
}

static void
obey (TzWorker *self, const TzOrder *order)
{
  switch (order->kind)
    {
    case TZ_ORDER_GO:
      tz_debugger_go (self->debugger, &order->goal);
      set_off (self);
      break;
    case TZ_ORDER_COMMAND:
      if (tz_debugger_command (self->debugger, order->command))
        {
          self->has_reported = FALSE;
          set_off (self);
        }
      else
        post_update (self);
      break;
    case TZ_ORDER_SET_BREAKPOINTS:
      tz_debugger_set_breakpoints (self->debugger, order->breakpoints);
      break;
    case TZ_ORDER_SET_FOCUS:
      tz_focus_set (&self->focus, &order->focus);
      if (self->next_update_time != 0)
        post_update (self);
      break;
    default:
      halt (self, order->kind == TZ_ORDER_STOP);
    }
}

/* Waits for one if there is nothing else to do. */
static TzOrder *
take_order (TzWorker *self)
{
  gboolean is_stepping = tz_debugger_is_stepping (self->debugger);
  gboolean is_idle = self->phase != TZ_PHASE_RUNNING && !tz_debugger_has_research (self->debugger);
  TzOrder *order;

  if (!is_stepping && !g_queue_is_empty (&self->deferred))
    return g_queue_pop_head (&self->deferred);

  order = is_idle ? g_async_queue_pop (self->orders) : g_async_queue_try_pop (self->orders);
  if (order == NULL || !is_stepping || order->kind > TZ_ORDER_COMMAND)
    return order;

  /* Of a key held down or a slider dragged, few orders wait. */
  if (order->kind == TZ_ORDER_GO
      && self->deferred.length >= (order->goal.kind == TZ_GOAL_MOMENT ? 1 : MOST_DEFERRED)
      && ((TzOrder *) g_queue_peek_tail (&self->deferred))->kind == TZ_ORDER_GO)
    free_order (g_queue_pop_tail (&self->deferred));
  g_queue_push_tail (&self->deferred, order);
  return NULL;
}

static void
run_slice (TzWorker *self)
{
  static const TzPhase phases[] = {
    [TZ_RUN_UNFINISHED] = TZ_PHASE_RUNNING,
    [TZ_RUN_PAUSED] = TZ_PHASE_PAUSED,
    [TZ_RUN_FINISHED] = TZ_PHASE_FINISHED,
    [TZ_RUN_STOPPED] = TZ_PHASE_STOPPED_BY_MISTAKE,
  };

  self->phase = phases[tz_debugger_run (self->debugger, TZ_RUN_SLICE)];
  if (self->phase == TZ_PHASE_PAUSED && self->is_stopping)
    self->phase = TZ_PHASE_STOPPED_BY_USER;
  collect_output (self);

  if (self->phase != TZ_PHASE_RUNNING
      || (g_get_monotonic_time () >= self->next_update_time && g_atomic_int_get (&self->n_unseen) == 0))
    post_update (self);
}

static void
research (TzWorker *self)
{
  tz_debugger_research (self->debugger, TZ_RUN_SLICE);
  if (!tz_debugger_has_research (self->debugger))
    post_update (self);
}

static gpointer
work (gpointer data)
{
  TzWorker *self = data;

  self->debugger = tz_debugger_new (self->model, TRUE);
  self->phase = TZ_PHASE_PAUSED;

  while (TRUE)
    {
      g_autoptr (TzOrder) order = take_order (self);

      if (order != NULL && order->kind == TZ_ORDER_QUIT)
        break;

      if (order != NULL)
        obey (self, order);
      else if (self->phase == TZ_PHASE_RUNNING)
        run_slice (self);
      else
        research (self);
    }

  g_queue_clear_full (&self->deferred, free_order);
  tz_focus_set (&self->focus, NULL);
  g_clear_pointer (&self->debugger, tz_debugger_free);
  self->next.has_quit = TRUE;
  post (self);
  tz_worker_unref (self);
  return NULL;
}

TzWorker *
tz_worker_start (TzModel *model, TzUpdateFunc receive, gpointer data)
{
  TzWorker *self = g_atomic_rc_box_new0 (TzWorker);

  self->orders = g_async_queue_new_full (free_order);
  self->receive = receive;
  self->data = data;
  self->model = tz_model_ref (model);
  g_thread_unref (g_thread_new ("simulation", work, g_atomic_rc_box_acquire (self)));

  return self;
}

void
tz_worker_send (TzWorker *self, const TzOrder *order)
{
  TzOrder *copy = g_new (TzOrder, 1);

  *copy = (TzOrder){ order->kind, order->goal, g_strdup (order->command),
                     order->breakpoints != NULL ? g_array_ref (order->breakpoints) : NULL };
  tz_focus_set (&copy->focus, &order->focus);
  g_async_queue_push (self->orders, copy);
}

static void
clear_worker (gpointer data)
{
  TzWorker *self = data;

  g_async_queue_unref (self->orders);
  tz_model_unref (self->model);
}

void
tz_worker_unref (TzWorker *self)
{
  g_atomic_rc_box_release_full (self, clear_worker);
}

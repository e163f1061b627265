/* The chains, and the choice of the next transaction. */

#include "engine/inspection/tz-stall.h"
#include "engine/state/tz-bookmarks.h"
#include "engine/state/tz-signposts.h"
#include "engine/tz-engine.h"

#include <math.h>

void
tz_scheduler_init (TzSimulation *sim)
{
  sim->scheduler = (TzScheduler){
    .n_cautions = sim->scheduler.n_cautions,
    .n_lists = sim->scheduler.n_lists,
    .reads.entities = g_ptr_array_new (),
    .refusers.entities = g_ptr_array_new (),
    .scans = sim->rules->scans_current_events,
    .scan_priority = HUGE_VAL,
    .ties = g_ptr_array_new (),
    .tie_counts = g_array_new (FALSE, FALSE, sizeof (guint)),
  };
  tz_event_queue_init (&sim->future_events);
  sim->active = NULL;
}

static void
leave_retry_chains (TzTransaction *transaction, gpointer sim)
{
  if (transaction->care & TZ_CARE_RETRYING)
    tz_retry_dissolve (sim, transaction);
}

void
tz_scheduler_clear (TzSimulation *sim)
{
  TzScheduler *self = &sim->scheduler;

  tz_transactions_foreach (&sim->pool, leave_retry_chains, sim);
  tz_event_queue_clear (&sim->future_events);
  g_queue_clear (&self->idle_sources);
  g_ptr_array_unref (self->reads.entities);
  g_ptr_array_unref (self->refusers.entities);
  g_ptr_array_unref (self->ties);
  g_array_unref (self->tie_counts);
}

/* Waiting and going on */

void
tz_make_ready (TzSimulation *sim, TzTransaction *transaction)
{
  TzScheduler *self = &sim->scheduler;

  transaction->place = TZ_PLACE_CURRENT_EVENTS;
  tz_chain_add_behind_peers (sim, &self->current_events, transaction, transaction->priority);

  if (TZ_UNLIKELY (self->scans))
    {
      transaction->turn = ++self->last_turn;
      self->must_rescan = TRUE;
    }
  else if (sim->active != NULL && TZ_UNLIKELY (transaction->priority > sim->active->priority))
    tz_interrupt (sim);
}

G_GNUC_NO_INLINE void
tz_make_ready_unless_preempted (TzSimulation *sim, TzTransaction *transaction)
{
  if (!transaction->is_preempted)
    {
      tz_make_ready (sim, transaction);
      return;
    }

  transaction->place = TZ_PLACE_INTERRUPTED;
  transaction->remaining_time = -1;
}

G_GNUC_NO_INLINE void
tz_wake (TzSimulation *sim, TzTransaction *transaction)
{
  TzScheduler *self = &sim->scheduler;
  gboolean is_passed_over;

  if (!self->scans)
    {
      tz_make_ready (sim, transaction);
      return;
    }

  is_passed_over = transaction->priority != self->scan_priority ? transaction->priority > self->scan_priority
                                                                : transaction->turn <= self->scan_turn;
  transaction->place = is_passed_over ? TZ_PLACE_PASSED_OVER : TZ_PLACE_CURRENT_EVENTS;
  tz_chain_add_in_turn (sim, is_passed_over ? &self->passed_over : &self->current_events, transaction);
}

void
tz_schedule (TzSimulation *sim, TzTransaction *transaction, double time)
{
  transaction->place = TZ_PLACE_FUTURE_EVENTS;
  transaction->due_time = time;
  tz_event_queue_add (&sim->future_events, time, transaction);
}

static TzChain *
get_waiting_chain (TzServer *server, TzPlace place)
{
  return place == TZ_PLACE_PENDING ? &((TzFacility *) server)->pending : &server->delay;
}

void
tz_wait_on_chain (TzSimulation *sim, TzTransaction *transaction, TzServer *server, TzPlace place)
{
  TzChain *chain = get_waiting_chain (server, place);

  transaction->place = place;
  transaction->entity = &server->entity;
  tz_server_count_waiters (server, 1, sim->clock);

  if (TZ_UNLIKELY (place == TZ_PLACE_PENDING))
    tz_chain_append (chain, transaction);
  else if (TZ_UNLIKELY (sim->scheduler.scans))
    tz_chain_add_in_turn (sim, chain, transaction);
  else
    tz_signposts_add_behind_peers (sim, chain, transaction, transaction->priority);
}

double
tz_unchain (TzSimulation *sim, TzTransaction *transaction)
{
  TzPlace place = transaction->place;

  transaction->place = TZ_PLACE_NONE;
  switch (place)
    {
    case TZ_PLACE_FUTURE_EVENTS:
      tz_toil_over_links (sim,
                          tz_event_queue_remove (&sim->future_events, transaction->due_time, transaction));
      return transaction->due_time - sim->clock;
    case TZ_PLACE_INTERRUPTED:
      return transaction->remaining_time;
    case TZ_PLACE_CURRENT_EVENTS:
      tz_chain_remove (&sim->scheduler.current_events, transaction);
      break;
    case TZ_PLACE_PASSED_OVER:
      tz_chain_remove (&sim->scheduler.passed_over, transaction);
      break;
    case TZ_PLACE_DELAY:
    case TZ_PLACE_PENDING:
      if (transaction->entity->entity_class == TZ_CLASS_STORAGE)
        tz_bookmarks_forget ((TzStorage *) transaction->entity);
      tz_chain_remove (get_waiting_chain ((TzServer *) transaction->entity, place), transaction);
      tz_server_count_waiters ((TzServer *) transaction->entity, -1, sim->clock);
      break;
    case TZ_PLACE_USER_CHAIN:
      tz_user_chain_remove (sim, (TzUserChain *) transaction->entity, transaction);
      break;
    case TZ_PLACE_MATCH:
      tz_party_remove (sim, (TzInstruction *) transaction->entity, transaction);
      break;
    default:
      break;
    }

  return -1;
}

void
tz_end_waiting (TzSimulation *sim, TzTransaction *transaction)
{
  TzCare care = transaction->care;

  transaction->care &= ~(TZ_CARE_INSIDE | TZ_CARE_OFFERED);
  if (care & TZ_CARE_RETRYING)
    tz_retry_leave (sim, transaction);
  if (care & TZ_CARE_INSIDE)
    tz_server_end_queueing (sim, (TzServer *) transaction->entity, transaction);
  if (care & TZ_CARE_OFFERED)
    tz_server_offer (sim, (TzServer *) transaction->entity);
}

void
tz_redirect (TzSimulation *sim, TzTransaction *transaction, TzInstruction *block)
{
  TzSource *source = &transaction->next_block->source;

  if (transaction->extras != NULL)
    transaction->extras->chooser = NULL;

  /* The GENERATE that it was to arrive at must go on without it. */
  if (source->arrival == transaction)
    {
      source->arrival = NULL;
      tz_source_owe_arrival (sim, transaction->next_block);
    }

  transaction->next_block = block;
}

gboolean
tz_displace (TzSimulation *sim, TzTransaction *transaction, TzInstruction *block, const TzEntity *parameter)
{
  double remaining_time;

  if (transaction->place == TZ_PLACE_DESTROYED)
    return TRUE;

  remaining_time = tz_unchain (sim, transaction);
  tz_end_waiting (sim, transaction);
  tz_redirect (sim, transaction, block);
  tz_make_ready (sim, transaction);

  return parameter == NULL || remaining_time < 0
         || tz_transaction_write (sim, transaction, parameter, TZ_REAL (remaining_time));
}

void
tz_set_priority (TzSimulation *sim, TzTransaction *transaction, gint64 priority)
{
  TzScheduler *self = &sim->scheduler;
  TzPlace place = transaction->place;
  gboolean is_ready = place == TZ_PLACE_CURRENT_EVENTS || place == TZ_PLACE_PASSED_OVER;

  if (is_ready || place == TZ_PLACE_DELAY)
    tz_unchain (sim, transaction);
  if (transaction != sim->active && (transaction->care & TZ_CARE_RETRYING))
    {
      /* Its cohort has the old priority, so it has to find a new one by trying again. */
      tz_retry_leave (sim, transaction);
      is_ready = TRUE;
    }

  transaction->priority = (gint32) CLAMP (priority, G_MININT32, G_MAXINT32);
  transaction->turn = ++self->last_turn;
  self->must_rescan = TRUE;

  if (is_ready)
    tz_make_ready (sim, transaction);
  else if (place == TZ_PLACE_DELAY)
    tz_wait_on_chain (sim, transaction, (TzServer *) transaction->entity, place);
  else if (self->current_events.first != NULL && self->current_events.first->priority > transaction->priority)
    tz_interrupt (sim);
}

/* The choice */

/* GPSS World takes one at random from those that are left, keeping their order. A Fenwick tree of what is
 * left finds it without shifting the rest. */
static void
shuffle_ties (TzSimulation *sim, const GPtrArray *ties)
{
  guint *counts = (guint *) (gpointer) g_array_set_size (sim->scheduler.tie_counts, ties->len + 1)->data;
  guint widest = 1U << (g_bit_storage (ties->len) - 1);

  for (guint i = 1; i <= ties->len; i++)
    counts[i] = i & -i;

  for (guint n_left = ties->len; n_left > 0; n_left--)
    {
      guint to_skip = tz_stream_below (sim->first_stream, n_left);
      guint index = 0;

      for (guint width = widest; width > 0; width /= 2)
        if (index + width <= ties->len && counts[index + width] <= to_skip)
          to_skip -= counts[index += width];
        else if (index + width <= ties->len)
          counts[index + width]--;

      tz_make_ready (sim, ties->pdata[index]);
    }
}

/* Classic GPSS keeps the order of scheduling, while GPSS World gathers the ties to shuffle them. */
static inline void
take_due (TzSimulation *sim, TzTransaction *due)
{
  if (sim->scheduler.scans)
    tz_make_ready (sim, due);
  else
    g_ptr_array_add (sim->scheduler.ties, due);
}

/* `tied` may be NULL. */
G_GNUC_NO_INLINE static void
ready_all_due (TzSimulation *sim, TzTransaction *first, TzTransaction *tied)
{
  GPtrArray *ties = sim->scheduler.ties;

  take_due (sim, first);
  for (; tied != NULL; tied = tz_event_queue_take_tied (&sim->future_events, sim->clock))
    take_due (sim, tied);

  if (!sim->scheduler.scans)
    {
      shuffle_ties (sim, ties);
      g_ptr_array_set_size (ties, 0);
      tz_entity_changed (sim, &sim->scheduler.passing_time);
    }
}

G_GNUC_NO_INLINE static void
wake_passed_over (TzSimulation *sim)
{
  TzChain *passed_over = &sim->scheduler.passed_over;

  while (passed_over->first != NULL)
    {
      TzTransaction *transaction = passed_over->first;

      tz_chain_remove (passed_over, transaction);
      tz_wake (sim, transaction);
    }
}

static inline void
restart_scan (TzSimulation *sim)
{
  TzScheduler *self = &sim->scheduler;

  self->must_rescan = FALSE;
  self->scan_priority = HUGE_VAL;
  if (TZ_UNLIKELY (self->passed_over.first != NULL))
    wake_passed_over (sim);
  tz_entity_changed (sim, &self->passing_time);
}

void
tz_scheduler_review_clock_work (TzSimulation *sim)
{
  sim->scheduler.has_clock_work = sim->integrator.n_on > 0 || sim->is_warming_up
                                  || sim->observer.recorded->len > 0
                                  || (sim->observer.heeded & TZ_EVENT_CLOCK);
  sim->scheduler.picks_plainly = !sim->scheduler.scans && !sim->scheduler.has_clock_work;
}

/* FALSE if the next event is not to be taken yet. */
G_GNUC_NO_INLINE static gboolean
do_clock_work (TzSimulation *sim)
{
  double next_clock = HUGE_VAL;
  gboolean has_event = tz_event_queue_peek (&sim->future_events, &next_clock);

  if (has_event && next_clock > sim->clock && !tz_observer_allows_clock (sim, next_clock))
    return FALSE;

  tz_watches_sample (sim);
  if (sim->is_warming_up && has_event
      && (sim->integrator.n_on > 0 ? sim->clock : next_clock) > sim->options.warm_up)
    {
      sim->clock = MAX (sim->clock, sim->options.warm_up);
      sim->is_warming_up = FALSE;
      tz_reset_statistics (sim);
      tz_scheduler_review_clock_work (sim);
    }

  return sim->integrator.n_on == 0 || tz_integrator_reach_next_event (sim);
}

G_ALWAYS_INLINE static inline TzTransaction *
pick (TzSimulation *sim, gboolean scans, gboolean has_clock_work)
{
  TzScheduler *self = &sim->scheduler;
  TzTransaction *next;

  if (scans && self->must_rescan)
    restart_scan (sim);

  next = self->current_events.first;
  if (next == NULL)
    {
      TzTransaction *tied;

      if (has_clock_work && !do_clock_work (sim))
        return NULL;
      if (TZ_UNLIKELY ((next = tz_event_queue_take (&sim->future_events, &sim->clock)) == NULL))
        {
          tz_stall_stop (sim);
          return NULL;
        }

      tied = tz_event_queue_take_tied (&sim->future_events, sim->clock);
      if (TZ_UNLIKELY (tied != NULL) || TZ_UNLIKELY (self->passing_time.retry.head != NULL) || scans)
        {
          ready_all_due (sim, next, tied);
          return NULL;
        }
    }
  else
    tz_chain_remove_first (&self->current_events);

  if (scans)
    {
      self->scan_priority = next->rank;
      self->scan_turn = next->turn;
    }

  next->place = TZ_PLACE_NONE;
  return next;
}

TzTransaction *
tz_scheduler_pick (TzSimulation *sim)
{
  const TzScheduler *self = &sim->scheduler;

  return TZ_LIKELY (self->picks_plainly) ? pick (sim, FALSE, FALSE)
                                         : pick (sim, self->scans, self->has_clock_work);
}

/* Telling a probe what happens. */

#include "engine/tz-engine.h"

/* These are noticed only in careful moves. */
#define KINDS_OF_MOVES (TZ_EVENT_TRIES | TZ_EVENT_ENTERS | TZ_EVENT_WAITS | TZ_EVENT_DESTROYED)

void
tz_observer_init (TzObserver *self)
{
  *self = (TzObserver){
    .watches = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) tz_watch_free),
    .recorded = g_ptr_array_new (),
  };
}

void
tz_observer_clear (TzObserver *self)
{
  g_ptr_array_unref (self->recorded);
  g_hash_table_unref (self->watches);
}

void
tz_observer_review (TzSimulation *sim)
{
  TzObserver *self = &sim->observer;
  gboolean awaits_moment = (gint64) tz_simulation_get_moment (sim).steps
                           >= tz_console_get_next_step (&sim->console);
  TzEventKind heeded = self->kinds | (awaits_moment ? TZ_EVENT_TRIES | TZ_EVENT_CLOCK : 0);

  sim->scheduler.n_cautions += ((heeded & KINDS_OF_MOVES) != 0) - ((self->heeded & KINDS_OF_MOVES) != 0);
  self->heeded = heeded;
  tz_scheduler_review_clock_work (sim);
}

void
tz_simulation_set_probe (TzSimulation *self, TzEventKind kinds, TzProbe probe, gpointer data)
{
  TzObserver *observer = &self->observer;

  observer->kinds = kinds;
  observer->probe = probe;
  observer->data = data;
  tz_observer_review (self);
}

static gboolean
tell (TzSimulation *sim, TzEvent *event)
{
  TzObserver *self = &sim->observer;

  event->moment = tz_simulation_get_moment (sim);
  if (!self->probe (event, self->data))
    return FALSE;

  self->wants_pause = TRUE;
  tz_interrupt (sim);
  return TRUE;
}

static TzEvent
describe (const TzSimulation *sim, TzEventKind kind, const TzTransaction *transaction,
          const TzInstruction *block, const TzEntity *entity)
{
  TzEvent event = { kind, .transaction = transaction != NULL ? transaction->number : 0 };

  if (block != NULL)
    {
      event.block = block - sim->blocks;
      event.verb = block->verb;
      event.span = block->span;
    }
  if (entity != NULL && entity->title != NULL)
    {
      event.entity_class = entity->entity_class;
      event.entity = entity->title;
    }

  return event;
}

G_GNUC_NO_INLINE void
tz_observer_tell (TzSimulation *sim, TzEventKind kind, const TzTransaction *transaction,
                  const TzInstruction *block, const TzEntity *entity)
{
  TzEvent event;

  if (!(sim->observer.kinds & kind))
    return;

  event = describe (sim, kind, transaction, block, entity);
  if (event.verb == TZ_VERB_ENTER || event.verb == TZ_VERB_LEAVE)
    event.units = transaction == sim->active ? tz_operand_get_integer (&block->operands[TZ_B], 1)
                                             : tz_storage_count_awaited_units (transaction);
  tell (sim, &event);
}

static gboolean
allows (TzSimulation *sim, TzEvent event)
{
  TzObserver *self = &sim->observer;
  gboolean was_told = self->told == event.kind
                      && !tz_moment_is_before (self->told_at, tz_simulation_get_moment (sim));

  if (was_told || !(self->kinds & event.kind) || !tell (sim, &event))
    return !tz_console_begin_due (sim);

  self->told = event.kind;
  self->told_at = event.moment;
  return FALSE;
}

gboolean
tz_observer_allows_try (TzSimulation *sim, const TzTransaction *transaction)
{
  return !(sim->observer.heeded & TZ_EVENT_TRIES)
         || allows (sim, describe (sim, TZ_EVENT_TRIES, transaction, transaction->next_block, NULL));
}

gboolean
tz_observer_allows_clock (TzSimulation *sim, double next_clock)
{
  return allows (sim, (TzEvent){ TZ_EVENT_CLOCK, .next_clock = next_clock });
}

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
tz_simulation_set_probe (TzSimulation *self, TzEventKind kinds, TzProbe probe, gpointer data)
{
  TzObserver *observer = &self->observer;

  self->scheduler.n_cautions += ((kinds & KINDS_OF_MOVES) != 0) - ((observer->kinds & KINDS_OF_MOVES) != 0);
  observer->kinds = kinds;
  observer->probe = probe;
  observer->data = data;
  tz_scheduler_review_clock_work (self);
}

static gboolean
tell (TzSimulation *sim, TzEvent *event)
{
  TzObserver *self = &sim->observer;

  event->steps = tz_count_steps (sim);
  event->clock = sim->clock;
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
  tell (sim, &event);
}

static gboolean
allows (TzSimulation *sim, TzEvent event)
{
  TzObserver *self = &sim->observer;
  gboolean was_told = self->told == event.kind && self->told_at == tz_count_steps (sim);

  if (was_told || !(self->kinds & event.kind) || !tell (sim, &event))
    return TRUE;

  self->told = event.kind;
  self->told_at = tz_count_steps (sim);
  return FALSE;
}

gboolean
tz_observer_allows_try (TzSimulation *sim, const TzTransaction *transaction)
{
  return !(sim->observer.kinds & TZ_EVENT_TRIES)
         || allows (sim, describe (sim, TZ_EVENT_TRIES, transaction, transaction->next_block, NULL));
}

gboolean
tz_observer_allows_clock (TzSimulation *sim, double next_clock)
{
  return allows (sim, (TzEvent){ TZ_EVENT_CLOCK, .next_clock = next_clock });
}

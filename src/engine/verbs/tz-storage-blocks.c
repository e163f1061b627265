/* ENTER, LEAVE, SUNAVAIL and SAVAIL. */

#include "engine/state/tz-bookmarks.h"
#include "engine/tz-engine.h"

static inline gint64
count_free_units (const TzStorage *self)
{
  return TZ_UNLIKELY (self->server.is_unavailable) ? -1 : self->server.capacity - self->server.entity.content;
}

static inline void
take_units (TzSimulation *sim, TzStorage *self, gint64 units)
{
  self->server.entity.entries += units;
  tz_entity_occupy (&self->server.entity, units, sim->clock);
}

gint64
tz_storage_count_awaited_units (const TzTransaction *waiter)
{
  return waiter->extras != NULL ? waiter->extras->units : 1;
}

/* Every waiter whose request fits is let in, past those whose requests do not. */
void
tz_storage_offer (TzSimulation *sim, TzStorage *self)
{
  while (self->server.delay.first != NULL && count_free_units (self) >= self->least_request)
    {
      TzTransaction *waiter = self->server.delay.first;

      if (TZ_UNLIKELY (tz_storage_count_awaited_units (waiter) > count_free_units (self))
          && (waiter = tz_bookmarks_find_waiter (sim, self, count_free_units (self))) == NULL)
        {
          self->least_request = count_free_units (self) + 1;
          return;
        }

      if (TZ_UNLIKELY (self->bookmarks != NULL))
        tz_bookmarks_release (self, waiter);
      if (!tz_server_call_waiter (sim, &self->server, waiter))
        return;

      take_units (sim, self, tz_storage_count_awaited_units (waiter));
      tz_admit (sim, waiter);
    }
}

static inline gboolean
would_wait_last (const TzSimulation *sim, const TzStorage *self, const TzTransaction *mover)
{
  const TzTransaction *last = self->server.delay.last;

  return last == NULL || last->rank > mover->priority
         || (last->rank == mover->priority && (!sim->scheduler.scans || last->turn < mover->turn));
}

static inline TzStep
take_if_free (TzSimulation *sim, TzStorage *self, TzTransaction *mover, gint64 units)
{
  if (units <= count_free_units (self))
    {
      take_units (sim, self, units);
      tz_entity_changed_state (sim, &self->server.entity);
      return TZ_STEP_ON;
    }

  if (TZ_UNLIKELY (units > self->server.capacity))
    return tz_stop (sim, ABOVE_CAPACITY, tz_spell (sim, (double) units), self->server.entity.title,
                    tz_spell (sim, (double) self->server.capacity));

  if (units != 1 || mover->extras != NULL)
    tz_transaction_ensure_extras (mover)->units = units;
  self->least_request = self->server.delay.first != NULL ? MIN (self->least_request, units) : units;
  if (TZ_UNLIKELY (self->bookmarks != NULL) && !would_wait_last (sim, self, mover))
    tz_bookmarks_forget (self);

  return tz_refuse (sim, TZ_PLACE_DELAY, &self->server.entity);
}

TzStep
tz_do_enter (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzStorage *storage = (TzStorage *) self->operands[TZ_A].entity;
  gint64 units = tz_operand_get_integer (&self->operands[TZ_B], 1);
  TzStep outcome = TZ_LIKELY (units >= 0) ? take_if_free (sim, storage, mover, units)
                                          : tz_reject_count (sim, self, TZ_B, 0);

  return TZ_LIKELY (self->operands[TZ_B].keyword == TZ_KEYWORD_NONE)
             ? outcome
             : tz_server_queue_up (sim, &storage->server, mover, outcome);
}

TzStep
tz_do_enter_one (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return take_if_free (sim, (TzStorage *) self->operands[TZ_A].entity, mover, 1);
}

static inline TzStep
leave (TzSimulation *sim, TzInstruction *self, TzTransaction *mover, gint64 units)
{
  TzEntity *entity = self->operands[TZ_A].entity;
  TzStorage *storage = (TzStorage *) entity;

  if (TZ_UNLIKELY (units < 0))
    return tz_reject_count (sim, self, TZ_B, 0);
  if (TZ_UNLIKELY (units > entity->content))
    return tz_stop (sim, LEAVE_TOO_MANY, tz_spell (sim, (double) units), entity->title,
                    tz_spell (sim, (double) entity->content));

  tz_entity_vacate (entity, units, sim->clock);
  storage->minimum = MIN (storage->minimum, entity->content);
  tz_storage_offer (sim, storage);
  tz_entity_changed_state (sim, entity);
  return TZ_STEP_ON;
}

TzStep
tz_do_leave (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return leave (sim, self, mover, tz_operand_get_integer (&self->operands[TZ_B], 1));
}

TzStep
tz_do_leave_one (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return leave (sim, self, mover, 1);
}

static gboolean
switch_storage (TzSimulation *sim, const TzInstruction *block, TzServer *server)
{
  server->is_unavailable = block->verb == TZ_VERB_SUNAVAIL;
  return TRUE;
}

TzStep
tz_do_switch_storage (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return tz_servers_change (sim, self, switch_storage) ? TZ_STEP_ON : TZ_STEP_BREAK;
}

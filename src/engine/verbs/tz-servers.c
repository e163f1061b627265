/* What facilities and storages share: calling a waiter, and the queue of SEIZE x,Q and ENTER x,Q. */

#include "engine/tz-engine.h"

void
tz_server_offer (TzSimulation *sim, TzServer *self)
{
  if (self->entity.entity_class == TZ_CLASS_FACILITY)
    tz_facility_offer (sim, (TzFacility *) self);
  else
    tz_storage_offer (sim, (TzStorage *) self);
}

gboolean
tz_server_call_waiter (TzSimulation *sim, TzServer *self, TzTransaction *waiter)
{
  gboolean must_compete = TZ_UNLIKELY (sim->scheduler.scans) && waiter->place == TZ_PLACE_DELAY
                          && !self->is_unavailable;

  if (TZ_LIKELY (waiter == self->delay.first))
    tz_chain_remove_first (&self->delay);
  else
    tz_chain_remove (waiter->place == TZ_PLACE_DELAY ? &self->delay : &((TzFacility *) self)->pending,
                     waiter);
  tz_server_count_waiters (self, -1, sim->clock);

  if (must_compete)
    {
      waiter->care |= TZ_CARE_OFFERED;
      sim->scheduler.must_rescan = TRUE;
      tz_wake (sim, waiter);
      return FALSE;
    }

  if (TZ_UNLIKELY (waiter->care & TZ_CARE_INSIDE))
    tz_server_end_queueing (sim, self, waiter);

  return TRUE;
}

static TzQueue *
ensure_queue (TzSimulation *sim, TzServer *self)
{
  TzReference numbered = { .number = self->entity.key, .entity_class = TZ_CLASS_QUEUE };

  if (self->queue == NULL)
    self->queue = (TzQueue *) tz_reference_get (
        sim, self->entity.name != NULL ? tz_name_refer (self->entity.name, TZ_CLASS_QUEUE, TZ_STORE_UNTYPED)
                                       : &numbered);

  return self->queue;
}

G_GNUC_NO_INLINE void
tz_server_end_queueing (TzSimulation *sim, TzServer *self, TzTransaction *transaction)
{
  /* A DEPART of the model's own may have emptied it. */
  if (self->queue != NULL && self->queue->entity.content > 0)
    tz_queue_leave (sim, self->queue, transaction, 1);
}

G_GNUC_NO_INLINE TzStep
tz_server_queue_up (TzSimulation *sim, TzServer *self, TzTransaction *mover, TzStep outcome)
{
  gboolean is_newcomer = !(mover->care & TZ_CARE_INSIDE);

  if (outcome == TZ_STEP_BREAK || ensure_queue (sim, self) == NULL)
    return TZ_STEP_BREAK;

  if (is_newcomer)
    tz_queue_join (sim, self->queue, mover, 1);
  if (outcome == TZ_STEP_ON)
    tz_server_end_queueing (sim, self, mover);

  return outcome == TZ_STEP_REFUSED && is_newcomer ? TZ_STEP_HELD : outcome;
}

gboolean
tz_servers_change (TzSimulation *sim, const TzInstruction *block, TzServerChange change)
{
  TzEntity *entity = block->operands[TZ_A].entity;
  TzReference any = { .entity_class = entity->entity_class };

  while (entity != NULL && change (sim, block, (TzServer *) entity))
    {
      tz_server_offer (sim, (TzServer *) entity);
      tz_entity_changed_state (sim, entity);
      if (entity->key >= block->statement->range_end)
        return TRUE;

      entity = tz_entity_pick (sim, &any, (double) (entity->key + 1));
      sim->fuel--;
    }

  return FALSE;
}

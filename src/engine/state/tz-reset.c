#include "engine/state/tz-bookmarks.h"
#include "engine/tz-engine.h"

#include <string.h>

static void
restart_statistics (TzEntity *self, double clock)
{
  self->entries = self->maximum = self->content;
  self->time_balance = -(double) self->content * clock;
  self->start_time = clock;

  if (self->entity_class == TZ_CLASS_QUEUE)
    ((TzQueue *) self)->zero_entries = 0;
  else if (self->entity_class == TZ_CLASS_STORAGE)
    ((TzStorage *) self)->minimum = self->content;
  else if (self->entity_class == TZ_CLASS_TABLE)
    tz_table_forget ((TzTable *) self);
}

void
tz_reset_statistics (TzSimulation *sim)
{
  tz_toil_over_model (sim);
  tz_toil_over_bytes (sim, sim->n_cells * sizeof (gint64));
  sim->start_time = sim->clock;
  tz_recording_reset (sim);
  tz_watches_reset (sim);

  for (TzClass entity_class = 1; entity_class < TZ_N_CLASSES; entity_class++)
    for (guint i = 0; i < sim->entities[entity_class].all->len; i++)
      {
        TzEntity *entity = sim->entities[entity_class].all->pdata[i];

        if (entity_class == TZ_CLASS_TABLE)
          tz_table_catch_up (sim, (TzTable *) entity);
        if (!entity->is_spared)
          restart_statistics (entity, sim->clock);
        entity->is_spared = FALSE;
      }

  for (guint i = 1; i <= sim->n_blocks; i++)
    sim->blocks[i].entity.entries = sim->blocks[i].n_carried = tz_block_count_transactions (sim,
                                                                                            &sim->blocks[i]);
}

static void
empty_server (TzServer *self)
{
  g_clear_pointer (&self->waiting_series, tz_recorder_free);
  *self = (TzServer){ self->entity, self->capacity, .queue = self->queue };
}

void
tz_entity_empty (TzEntity *self)
{
  TzFacility *facility = (TzFacility *) self;

  g_clear_pointer (&self->series, tz_recorder_free);

  switch (self->entity_class)
    {
    case TZ_CLASS_FACILITY:
      empty_server (&facility->server);
      g_queue_clear_full (&facility->interrupted, g_free);
      g_clear_pointer (&facility->continuing, g_hash_table_unref);
      *facility = (TzFacility){ facility->server };
      break;
    case TZ_CLASS_STORAGE:
      empty_server ((TzServer *) self);
      tz_bookmarks_forget ((TzStorage *) self);
      break;
    case TZ_CLASS_USER_CHAIN:
      *(TzUserChain *) self = (TzUserChain){ *self };
      break;
    case TZ_CLASS_TRANSACTION_GROUP:
    case TZ_CLASS_NUMERIC_GROUP:
      g_queue_init (&((TzGroup *) self)->members);
      g_clear_pointer (&((TzGroup *) self)->numbers, g_hash_table_unref);
      break;
    case TZ_CLASS_TABLE:
      ((TzTable *) self)->has_previous = FALSE;
      ((TzTable *) self)->previous = 0;
      break;
    case TZ_CLASS_BLOCK:
      g_clear_pointer (&((TzInstruction *) self)->parties, tz_parties_free);
      ((TzInstruction *) self)->source = (TzSource){ 0 };
      break;
    default:
      break;
    }

  /* A logic switch's content is data, not a count. */
  if (self->entity_class != TZ_CLASS_LOGIC_SWITCH)
    self->content = 0;
}

static void
erase_data (TzEntity *self)
{
  if (self->entity_class == TZ_CLASS_SAVEVALUE)
    ((TzSavevalue *) self)->value = TZ_INTEGER (0);
  else if (self->entity_class == TZ_CLASS_MATRIX && ((TzMatrix *) self)->cells != NULL)
    memset (((TzMatrix *) self)->cells, 0, ((TzMatrix *) self)->n_cells * sizeof (TzValue));
  else
    self->content = 0;
}

void
tz_clear_model (TzSimulation *sim, gboolean keeps_data)
{
  /* The clock has moved, though it may come back to the time at which it was last seen. */
  if (sim->clock > 0)
    tz_note_progress (sim);
  tz_toil_over_model (sim);
  tz_toil_over_bytes (sim, sim->n_cells * sizeof (TzValue));

  tz_scheduler_clear (sim);
  tz_scheduler_init (sim);
  tz_pool_clear (&sim->pool);
  tz_pool_init (&sim->pool);
  sim->clock = sim->start_time = 0;
  sim->termination_count = 0;
  sim->n_group_members = 0;
  sim->n_series = 0;
  sim->was_cleared = TRUE;
  sim->n_clears++;
  sim->setup.has_started = FALSE;
  sim->is_warming_up = sim->options.warm_up > 0;

  for (guint i = 0; i <= sim->model->n_blocks; i++)
    {
      tz_entity_empty (&sim->blocks[i].entity);
      sim->blocks[i].entity.entries = sim->blocks[i].n_carried = 0;
    }

  for (TzClass entity_class = 1; entity_class < TZ_N_CLASSES; entity_class++)
    for (guint i = 0; i < sim->entities[entity_class].all->len; i++)
      {
        TzEntity *entity = sim->entities[entity_class].all->pdata[i];

        tz_entity_empty (entity);
        if (!entity->is_spared && !keeps_data)
          erase_data (entity);
        if (!entity->is_spared || entity_class != TZ_CLASS_TABLE)
          restart_statistics (entity, 0);
        entity->is_spared = FALSE;
      }

  tz_recording_begin_all (sim);
  tz_watches_restart (sim);
  tz_scheduler_review_clock_work (sim);
  tz_observer_tell (sim, TZ_EVENT_CLEARED, NULL, NULL, NULL);
}

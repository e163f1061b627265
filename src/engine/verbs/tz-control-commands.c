/* The commands that come between runs. */

#include "engine/tz-engine.h"

enum
{
  /* RMULT seeds this many in GPSS World, whether or not their operands are given. */
  N_WORLD_SEEDS = 7
};

static gboolean
mark_spared (TzSimulation *sim, const TzStatement *statement)
{
  for (const TzNode *item = statement->list; item != NULL; item = item->next)
    {
      TzReference numbered;
      TzEntity *entity = tz_reference_get (
          sim, tz_refer (sim, item->child, tz_snas[item->sna].entity_class, item->store, &numbered));

      if (entity == NULL)
        return FALSE;
      entity->is_spared = TRUE;
    }

  return TRUE;
}

TzStep
tz_do_reset (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  if (!mark_spared (sim, self->statement))
    return TZ_STEP_BREAK;

  tz_reset_statistics (sim);
  return TZ_STEP_ON;
}

TzStep
tz_do_clear (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  if (!mark_spared (sim, self->statement))
    return TZ_STEP_BREAK;

  tz_clear_model (sim, self->operands[TZ_A].keyword == TZ_KEYWORD_OFF);
  return TZ_STEP_ON;
}

TzStep
tz_do_rmult (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  /* The runs of SIMULATE would otherwise all be the same. */
  if (sim->script->is_repeating)
    return TZ_STEP_ON;

  for (guint i = 0; i < self->n_operands; i++)
    if (self->operands[i].is_given && self->operands[i].integer < 1)
      return tz_reject_count (sim, self, i, 1);

  for (guint i = 0; i < self->n_operands; i++)
    if (self->operands[i].is_given)
      tz_random_seed (sim->random, i + 1, self->operands[i].integer);
    else if (i < N_WORLD_SEEDS && !sim->rules->names_numbered_by_class)
      /* GPSS World takes an omitted operand for a new name, and seeds the stream with that name's number. */
      tz_random_seed (sim->random, i + 1, tz_names_take_number (&sim->names));

  return TZ_STEP_ON;
}

TzStep
tz_do_simulate (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  gint64 n_runs = tz_operand_get_integer (&self->operands[TZ_A], 1);

  if (n_runs < 1)
    return tz_reject_count (sim, self, TZ_A, 1);

  if (n_runs > 1 && !sim->script->is_repeating)
    {
      sim->script->n_runs_left = n_runs - 1;
      tz_note (sim, self, RUNS, tz_spell (sim, (double) n_runs));
    }

  return TZ_STEP_ON;
}

TzStep
tz_do_report (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return tz_print_report (sim) ? TZ_STEP_ON : TZ_STEP_BREAK;
}

TzStep
tz_do_show (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  g_autofree char *text = tz_heap_dup_text (&sim->heap, self->operands[TZ_A].value);

  tz_toil_over_bytes (sim, strlen (text));
  tz_note (sim, self, SHOW, text);
  return TZ_STEP_ON;
}

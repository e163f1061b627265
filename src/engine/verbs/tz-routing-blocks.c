/* The blocks that decide where a transaction goes. */

#include "engine/tz-engine.h"

#include <math.h>

enum
{
  THOUSAND = 1000
};

static const TzReference any_block = { .entity_class = TZ_CLASS_BLOCK };

/* TRANSFER */

G_GNUC_NO_INLINE static TzChance
read_chance (TzSimulation *sim, TzInstruction *self)
{
  TzValue given = self->operands[TZ_A].value;
  double thousandths = given.kind == TZ_VALUE_INTEGER || given.number > 1 ? given.number
                                                                          : THOUSAND * given.number;
  double whole = floor (thousandths + 1e-9);

  if (given.number > 1 && given.kind != TZ_VALUE_INTEGER)
    tz_warn (sim, self, READ_AS_THOUSANDTHS, tz_spell (sim, given.number));

  /* GPSS World drops what is finer than a thousandth, so that a chance of 0.0005 never comes. */
  if (thousandths - whole < 1e-9 || sim->model->world_random)
    return (TzChance){ (guint32) CLAMP (whole, 0, THOUSAND), THOUSAND };

  return (TzChance){ (guint32) round (CLAMP (thousandths, 0, THOUSAND) * THOUSAND), THOUSAND * THOUSAND };
}

static inline gboolean
draw_chance (TzSimulation *sim, TzInstruction *self)
{
  TzChance chance = self->chance;

  if (TZ_UNLIKELY (chance.out_of == 0))
    {
      chance = read_chance (sim, self);
      if (self->operands[TZ_A].is_bound)
        self->chance = chance;
    }

  return (TZ_LIKELY (chance.out_of == THOUSAND) ? tz_stream_below (sim->first_stream, THOUSAND)
                                                : tz_stream_below (sim->first_stream, chance.out_of))
         < chance.favourable;
}

static TzInstruction *
get_block_or (const TzOperand *operand, TzInstruction *fallback)
{
  return operand->is_given ? operand->block : fallback;
}

static TzStep
reject_range (TzSimulation *sim, const TzInstruction *first, const TzInstruction *last, gint64 step)
{
  return tz_stop (sim, BAD_BLOCK_RANGE, tz_spell (sim, (double) (first - sim->blocks)),
                  tz_spell (sim, (double) (last - sim->blocks)), tz_spell (sim, (double) step));
}

/* The scheduler tries the choices one by one, as each refuses. */
static TzStep
try_in_turn (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  const TzOperand *operands = self->operands;
  TzExtras *extras = tz_transaction_ensure_extras (mover);
  gboolean is_both = operands[TZ_A].keyword == TZ_KEYWORD_BOTH;
  TzInstruction *first = get_block_or (&operands[TZ_B], self + 1);
  TzInstruction *last = get_block_or (&operands[TZ_C], is_both ? self + 1 : first);
  gint64 step = is_both ? last - first : tz_operand_get_integer (&operands[TZ_D], 1);

  if (!is_both && (step < 1 || last < first))
    return reject_range (sim, first, last, step);

  extras->chooser = self;
  extras->first = first;
  extras->last = is_both ? last : last - (last - first) % step;
  extras->step = step;

  return tz_jump_to (sim, first);
}

static TzStep
pick_at_random (TzSimulation *sim, TzInstruction *self)
{
  TzInstruction *first = get_block_or (&self->operands[TZ_B], self + 1);
  TzInstruction *last = get_block_or (&self->operands[TZ_C], first);

  if (last < first)
    return reject_range (sim, first, last, 1);

  return tz_jump_to (sim, first + tz_stream_below (sim->first_stream, last - first + 1));
}

G_GNUC_NO_INLINE static TzStep
transfer_by_mode (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzOperand *operands = self->operands;
  TzEntity *block;
  gboolean was_refused;

  switch (operands[TZ_A].keyword)
    {
    case TZ_KEYWORD_BOTH:
    case TZ_KEYWORD_ALL:
      return try_in_turn (sim, self, mover);

    case TZ_KEYWORD_PICK:
      return pick_at_random (sim, self);

    case TZ_KEYWORD_SBR:
      return tz_transaction_write (sim, mover, operands[TZ_C].entity, TZ_INTEGER (self - sim->blocks))
                 ? tz_jump (sim, &operands[TZ_B])
                 : TZ_STEP_BREAK;

    case TZ_KEYWORD_SIM:
      was_refused = mover->was_refused;
      mover->was_refused = FALSE;
      return tz_jump (sim, &operands[was_refused ? TZ_C : TZ_B]);

    default:
      block = tz_entity_pick (sim, &any_block, operands[TZ_B].value.number + (double) operands[TZ_C].integer);
      return block != NULL ? tz_jump_to (sim, (TzInstruction *) block) : TZ_STEP_BREAK;
    }
}

TzStep
tz_do_transfer (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzOperand *operands = self->operands;

  if (TZ_UNLIKELY (operands[TZ_A].keyword != TZ_KEYWORD_NONE))
    return transfer_by_mode (sim, self, mover);

  return tz_jump (sim, &operands[operands[TZ_A].is_given && draw_chance (sim, self) ? TZ_C : TZ_B]);
}

/* Conditions */

static gboolean
is_in_state (TzSimulation *sim, TzEntity *entity, TzKeyword state, const TzTransaction *mover)
{
  static const struct
  {
    TzSna sna;
    gboolean is_negated;
  } meanings[TZ_N_KEYWORDS] = {
    [TZ_KEYWORD_U] = { TZ_SNA_F },   [TZ_KEYWORD_NU] = { TZ_SNA_F, TRUE },
    [TZ_KEYWORD_FU] = { TZ_SNA_F },  [TZ_KEYWORD_FNU] = { TZ_SNA_F, TRUE },
    [TZ_KEYWORD_I] = { TZ_SNA_FI },  [TZ_KEYWORD_NI] = { TZ_SNA_FI, TRUE },
    [TZ_KEYWORD_FI] = { TZ_SNA_FI }, [TZ_KEYWORD_FNI] = { TZ_SNA_FI, TRUE },
    [TZ_KEYWORD_FV] = { TZ_SNA_FV }, [TZ_KEYWORD_FNV] = { TZ_SNA_FV, TRUE },
    [TZ_KEYWORD_SE] = { TZ_SNA_SE }, [TZ_KEYWORD_SNE] = { TZ_SNA_SE, TRUE },
    [TZ_KEYWORD_SF] = { TZ_SNA_SF }, [TZ_KEYWORD_SNF] = { TZ_SNA_SF, TRUE },
    [TZ_KEYWORD_SV] = { TZ_SNA_SV }, [TZ_KEYWORD_SNV] = { TZ_SNA_SV, TRUE },
    [TZ_KEYWORD_LS] = { TZ_SNA_LS }, [TZ_KEYWORD_LR] = { TZ_SNA_LS, TRUE },
    [TZ_KEYWORD_M] = { TZ_SNA_MB },  [TZ_KEYWORD_NM] = { TZ_SNA_MB, TRUE },
  };
  gboolean holds = meanings[state].sna == TZ_SNA_MB
                       ? tz_block_holds_relative ((TzInstruction *) entity, mover)
                       : tz_sna_count (sim, meanings[state].sna, entity) != 0;

  return holds != meanings[state].is_negated;
}

TzStep
tz_do_test (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzOperand *operands = self->operands;
  gboolean blocks = !operands[TZ_C].is_given;
  gboolean is_prepared;

  if (blocks && sim->suspended == NULL)
    tz_begin_reading (sim);
  sim->scheduler.lists_reads = blocks;
  is_prepared = tz_instruction_request_operands (sim, self);
  sim->scheduler.lists_reads = FALSE;

  if (!is_prepared)
    return TZ_STEP_BREAK;
  if (tz_compare (self->condition, operands[TZ_A].value.number, operands[TZ_B].value.number))
    return TZ_STEP_ON;

  return blocks ? tz_refuse (sim, TZ_PLACE_RETRY, NULL) : tz_jump (sim, &operands[TZ_C]);
}

TzStep
tz_do_gate (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzEntity *entity = self->operands[TZ_A].entity;

  if (is_in_state (sim, entity, self->condition, mover))
    return TZ_STEP_ON;
  if (self->operands[TZ_B].is_given)
    return tz_jump (sim, &self->operands[TZ_B]);

  tz_begin_reading (sim);
  tz_entity_list_add (&sim->scheduler.reads, entity);
  return tz_refuse (sim, TZ_PLACE_RETRY, NULL);
}

TzStep
tz_do_loop (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  const TzEntity *parameter = self->operands[TZ_A].entity;
  const TzValue *count = tz_transaction_read (sim, mover, parameter);
  TzValue lowered;

  if (count == NULL)
    return TZ_STEP_BREAK;

  lowered = tz_value_combine (*count, *count, count->number - 1);
  if (!tz_transaction_write (sim, mover, parameter, lowered))
    return TZ_STEP_BREAK;

  return lowered.number > 0 ? tz_jump (sim, &self->operands[TZ_B]) : TZ_STEP_ON;
}

/* COUNT and SELECT */

typedef struct
{
  gint64 patience;
  gint64 n_passed;
  gint64 chosen;
  double extreme;
} Survey;

/* Operand E is nearly always a bare attribute, which needs no machine. */
static inline gboolean
read_attribute (TzSimulation *sim, TzOperand *attribute, gint64 number, gint64 *patience)
{
  const TzOp *ops = attribute->code->ops;
  TzEntity *entity;

  if (attribute->code->n_ops != 3 || ops[0].kind != TZ_OP_SURVEYED || ops[1].kind != TZ_OP_SNA
      || ops[1].sna == TZ_SNA_X)
    return tz_machine_run_now (sim, attribute->code, sim->active, patience, &attribute->value);

  entity = tz_entity_pick (sim, ops[1].reference, (double) number);
  return entity != NULL && tz_sna_read (sim, ops[1].sna, entity, sim->active, &attribute->value);
}

static inline gboolean
survey_entity (TzSimulation *sim, TzInstruction *self, gint64 number, Survey *survey)
{
  TzReference any = { .entity_class = tz_keyword_get_class (self->condition) };
  TzOperand *attribute = &self->operands[TZ_E];
  TzEntity *entity;
  gboolean passes;

  sim->machine.surveyed = number;
  sim->fuel--;

  if (any.entity_class != TZ_CLASS_NONE)
    {
      if ((entity = tz_entity_pick (sim, &any, (double) number)) == NULL)
        return FALSE;
      passes = is_in_state (sim, entity, self->condition, sim->active);
    }
  else if (!read_attribute (sim, attribute, number, &survey->patience))
    return FALSE;
  else if (self->condition == TZ_KEYWORD_MIN || self->condition == TZ_KEYWORD_MAX)
    passes = survey->n_passed == 0 || tz_compare (self->condition, attribute->value.number, survey->extreme);
  else
    passes = tz_compare (self->condition, attribute->value.number, self->operands[TZ_D].value.number);

  survey->n_passed += passes;
  survey->chosen = passes ? number : survey->chosen;
  survey->extreme = passes ? attribute->value.number : survey->extreme;

  return TRUE;
}

__attribute__ ((flatten)) TzStep
tz_do_survey (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzOperand *operands = self->operands;
  gboolean counts = self->verb == TZ_VERB_COUNT;
  gboolean takes_first = !counts && self->condition != TZ_KEYWORD_MIN && self->condition != TZ_KEYWORD_MAX;
  Survey survey = { TZ_LIMIT_OPERAND_STEPS };

  for (gint64 number = operands[TZ_B].integer;
       number <= operands[TZ_C].integer && !(takes_first && survey.n_passed > 0); number++)
    if (!survey_entity (sim, self, number, &survey))
      return TZ_STEP_BREAK;

  if (!tz_transaction_write (sim, mover, operands[TZ_A].entity,
                             TZ_INTEGER (counts ? survey.n_passed : survey.chosen)))
    return TZ_STEP_BREAK;

  return counts || survey.n_passed > 0 ? TZ_STEP_ON : tz_jump (sim, &operands[TZ_F]);
}

/* Acting for others */

TzStep
tz_do_execute (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzInstruction *block = self->operands[TZ_A].block;
  TzStep outcome;

  if (block->verb == TZ_VERB_EXECUTE || block->verb == TZ_VERB_GENERATE)
    return tz_stop (sim, WRONG_BLOCK, tz_verbs[self->verb].name,
                    tz_spell (sim, (double) (block - sim->blocks)), tz_verbs[block->verb].name);

  outcome = tz_instruction_perform (sim, block, mover);

  if (outcome >= TZ_STEP_HELD && mover->extras != NULL)
    mover->extras->chooser = mover->extras->chooser == block && outcome == TZ_STEP_JUMP ? self : NULL;

  return outcome;
}

TzStep
tz_do_displace (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzOperand *operands = self->operands;
  TzTransaction *displaced = tz_transaction_find (sim, operands[TZ_A].integer);

  if (displaced == NULL || displaced == mover)
    return tz_jump (sim, &operands[displaced == NULL ? TZ_D : TZ_B]);

  return tz_displace (sim, displaced, operands[TZ_B].block, operands[TZ_C].entity) ? TZ_STEP_ON
                                                                                   : TZ_STEP_BREAK;
}

#include "engine/tz-engine.h"

#include <math.h>

static const TzAction actions[TZ_N_VERBS] = {
  NULL,
#define VERB(verb, action, ...) tz_do_##action,
#include "lang/tz-verbs.def"
#undef VERB
};

/* What an expression's value depends on, from the least changeable to the most. */
typedef enum
{
  DEPENDS_ON_COMMANDS,
  DEPENDS_ON_ENTITIES,
  DEPENDS_ON_ANYTHING,
} Dependence;

static Dependence find_dependence (TzSimulation *sim, const TzNode *node);

static Dependence
find_dependence_of_all (TzSimulation *sim, const TzNode *first)
{
  Dependence most = DEPENDS_ON_COMMANDS;

  for (const TzNode *node = first; node != NULL; node = node->next)
    {
      Dependence dependence = find_dependence (sim, node);

      most = MAX (most, dependence);
    }

  return most;
}

static gboolean
changes_only_with_its_entity (TzSna sna)
{
  TzClass entity_class = tz_snas[sna].entity_class;

  return sna == TZ_SNA_N || sna == TZ_SNA_W
         || (entity_class != TZ_CLASS_NONE && entity_class < TZ_CLASS_FUNCTION
             && entity_class != TZ_CLASS_TABLE && !tz_sna_is_average (sna));
}

static Dependence
find_dependence (TzSimulation *sim, const TzNode *node)
{
  Dependence of_children = find_dependence_of_all (sim, node->child);

  switch (node->kind)
    {
    case TZ_NODE_NAME:
      return tz_name_get (sim, node->text)->varies ? DEPENDS_ON_ANYTHING : DEPENDS_ON_COMMANDS;
    case TZ_NODE_SNA:
      return changes_only_with_its_entity (node->sna) ? MAX (of_children, DEPENDS_ON_ENTITIES)
                                                      : DEPENDS_ON_ANYTHING;
    case TZ_NODE_ELEMENT:
      return MAX (of_children, DEPENDS_ON_ENTITIES);
    case TZ_NODE_CALL:
      return node->procedure != TZ_PROCEDURE_NONE && tz_procedures[node->procedure].family == TZ_FAMILY_MATH
                 ? of_children
                 : DEPENDS_ON_ANYTHING;
    default:
      return of_children;
    }
}

/* Evaluating */

static inline gboolean
convert (TzSimulation *sim, TzOperand *self)
{
  if (self->role == TZ_ROLE_ENTITY)
    {
      self->entity = self->code != NULL ? tz_entity_pick (sim, self->reference, self->value.number)
                                        : tz_reference_get (sim, self->reference);
      return self->entity != NULL;
    }

  self->integer = tz_truncate (self->value.number);
  return TRUE;
}

static gboolean
fetch_by_code (TzSimulation *sim, TzOperand *self)
{
  gboolean finished = self->code == NULL
                      || (G_LIKELY (g_steal_pointer (&sim->suspended) == NULL)
                              ? tz_machine_run (sim, self->code, &self->value)
                              : tz_machine_resume (sim, &self->value));

  if (G_UNLIKELY (!finished))
    {
      sim->suspended = sim->stop == NULL ? self : NULL;
      return FALSE;
    }

  return convert (sim, self);
}

static gboolean
fetch_by_drawing (TzSimulation *sim, TzOperand *self)
{
  self->value.number = self->sampler (self->draw.stream, self->draw.arguments);

  return G_LIKELY (isfinite (self->value.number)) || tz_stop (sim, OVERFLOW);
}

static gboolean
is_plain_draw (TzSimulation *sim, const TzOperand *self)
{
  const TzNode *node = self->node;

  return self->role == TZ_ROLE_NUMBER && node->kind == TZ_NODE_CALL
         && tz_distribution_get_sampler (node->procedure) != NULL
         && find_dependence_of_all (sim, node->child) == DEPENDS_ON_COMMANDS;
}

/* The first evaluation has given every name its number, so now the way can be chosen for good. */
static void
settle (TzSimulation *sim, TzOperand *self)
{
  self->fetch = fetch_by_code;
  self->is_bound = !self->is_applied && find_dependence (sim, self->node) == DEPENDS_ON_COMMANDS;

  if (!self->is_applied && is_plain_draw (sim, self))
    {
      self->sampler = tz_distribution_get_sampler (self->node->procedure);
      self->draw = sim->machine.last_draw;
      self->fetch = fetch_by_drawing;
    }
}

static gboolean
fetch_first_time (TzSimulation *sim, TzOperand *self)
{
  if (!fetch_by_code (sim, self))
    return FALSE;

  settle (sim, self);
  return TRUE;
}

gboolean
tz_operand_evaluate (TzSimulation *sim, TzOperand *self, TzTransaction *subject, gint64 *patience)
{
  if (self->is_bound || !self->is_given)
    return TRUE;
  if ((self->code != NULL && !tz_machine_run_now (sim, self->code, subject, patience, &self->value))
      || !convert (sim, self))
    return FALSE;

  if (self->fetch == fetch_first_time)
    settle (sim, self);
  return TRUE;
}

gboolean
tz_instruction_prepare (TzSimulation *sim, TzInstruction *self)
{
  TzOperand **link = &self->first_eager;

  /* Those before it are done. So are all, if it belongs to the block that this one executes. */
  if (G_UNLIKELY (sim->suspended != NULL))
    while (*link != NULL && *link != sim->suspended)
      link = &(*link)->next_eager;

  for (TzOperand *operand = *link; operand != NULL; operand = operand->next_eager)
    {
      if (G_UNLIKELY (!operand->fetch (sim, operand)))
        return FALSE;

      if (G_UNLIKELY (operand->is_bound))
        *link = operand->next_eager;
      else
        link = &operand->next_eager;
    }

  return TRUE;
}

static TzStep
prepare_and_act (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  if (!tz_instruction_prepare (sim, self))
    return TZ_STEP_BREAK;

  if (G_UNLIKELY (self->first_eager == NULL))
    self->action = actions[self->verb];

  return actions[self->verb](sim, self, mover);
}

void
tz_instruction_unbind (TzSimulation *sim, TzInstruction *self)
{
  TzOperand **link = &self->first_eager;

  self->is_impartial = (self->verb == TZ_VERB_TEST || self->verb == TZ_VERB_GATE)
                       && tz_keyword_get_class (self->condition) != TZ_CLASS_BLOCK;

  for (TzOperand *operand = self->operands; operand < self->operands + self->n_operands; operand++)
    if (operand->is_given)
      {
        operand->is_bound = FALSE;
        operand->fetch = fetch_first_time;
        if (self->is_impartial && find_dependence (sim, operand->node) == DEPENDS_ON_ANYTHING)
          self->is_impartial = FALSE;

        if (!operand->is_lazy)
          {
            *link = operand;
            link = &operand->next_eager;
          }
      }
  *link = NULL;

  self->action = self->verb == TZ_VERB_GENERATE || self->verb == TZ_VERB_TEST ? actions[self->verb]
                                                                              : prepare_and_act;
}

/* Compiling */

/* INITIAL MX$Grid(1,2),5 becomes the operands Grid, 5, 1 and 2. */
static const TzNode *
find_initial_operand (const TzStatement *statement, guint index, TzOperandInfo *info, TzStore *store)
{
  const TzNode *target = statement->operands[TZ_A];
  const TzNode *node = target->kind == TZ_NODE_SNA ? target->child : NULL;

  if (index == TZ_B || (index == TZ_A && node == NULL))
    return statement->operands[index];

  if (index == TZ_A)
    {
      info->entity_class = tz_snas[target->sna].entity_class;
      *store = target->store;
      return node;
    }

  info->role = TZ_ROLE_INTEGER;
  for (guint i = TZ_B; i < index && node != NULL; i++)
    node = node->next;

  return node;
}

static void
compile_operand (TzSimulation *sim, TzInstruction *self, guint index)
{
  const TzStatement *statement = self->statement;
  TzOperandInfo info = tz_statement_describe_operand (statement, index);
  TzStore store = index == TZ_A ? statement->store : TZ_STORE_UNTYPED;
  const TzNode *node = self->verb == TZ_VERB_INITIAL ? find_initial_operand (statement, index, &info, &store)
                                                     : statement->operands[index];
  TzOperand *operand = &self->operands[index];

  operand->node = node;
  operand->keyword = tz_node_get_keyword (node);
  operand->is_given = node != NULL && node->kind != TZ_NODE_KEYWORD && info.role != TZ_ROLE_FORM
                      && info.entity_class != TZ_CLASS_USER_VARIABLE && self->verb != TZ_VERB_FUNCTION;
  if (!operand->is_given)
    return;

  operand->is_applied = info.applied;
  operand->role = info.applied ? TZ_ROLE_NUMBER : info.role;
  /* A GENERATE prepares these for each arrival, and the others only for its first. */
  operand->is_lazy = self->verb == TZ_VERB_GENERATE ? index == TZ_C || index == TZ_D : info.lazy;

  if (operand->role == TZ_ROLE_ENTITY)
    operand->reference = tz_refer (sim, node, info.entity_class, store, &operand->own_reference);
  if (operand->reference == NULL || tz_reference_is_computed (operand->reference))
    operand->code = tz_compile_operand (sim, statement, index, node);
}

void
tz_instruction_compile (TzSimulation *sim, TzInstruction *self, const TzStatement *statement)
{
  tz_instruction_clear (self);

  self->statement = statement;
  self->span = tz_script_place (sim->script, statement);
  self->verb = statement->verb;
  self->condition = statement->condition;
  self->has_warned = FALSE;
  self->n_operands = self->verb == TZ_VERB_INITIAL ? TZ_E : tz_verb_count_operands (self->verb);
  self->operands = g_new0 (TzOperand, self->n_operands);

  for (guint i = 0; i < self->n_operands; i++)
    compile_operand (sim, self, i);
  tz_instruction_unbind (sim, self);
}

void
tz_instruction_clear (TzInstruction *self)
{
  for (guint i = 0; i < self->n_operands; i++)
    g_clear_pointer (&self->operands[i].code, tz_code_unref);

  g_clear_pointer (&self->operands, g_free);
  self->n_operands = 0;
  self->verb = TZ_VERB_NONE;
}

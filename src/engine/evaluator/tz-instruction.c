#include "engine/state/tz-dense.h"
#include "engine/tz-engine.h"

#include <math.h>

static TzStep
run_off_the_end (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return tz_stop (sim, PAST_LAST_BLOCK);
}

static const TzAction actions[TZ_N_VERBS] = {
  run_off_the_end,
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

  tz_toil (sim, 1);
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

G_GNUC_NO_INLINE __attribute__ ((flatten)) static gboolean
fetch_by_code (TzSimulation *sim, TzOperand *self)
{
  gboolean finished = self->code == NULL
                      || (TZ_LIKELY (g_steal_pointer (&sim->suspended) == NULL)
                              ? tz_machine_run (sim, self->code, &self->value)
                              : tz_machine_resume (sim, &self->value));

  if (TZ_UNLIKELY (!finished))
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

  return TZ_LIKELY (isfinite (self->value.number)) || tz_stop (sim, OVERFLOW);
}

static gboolean
fetch_by_slow_drawing (TzSimulation *sim, TzOperand *self)
{
  tz_toil (sim, tz_distribution_get_estimator (self->node->procedure) (self->draw.arguments));
  return fetch_by_drawing (sim, self);
}

static inline gboolean
fetch_parameter (TzSimulation *sim, TzOperand *self)
{
  const TzValue *value = sim->active != NULL
                             ? tz_transaction_find_parameter (sim, sim->active, self->parameter)
                             : NULL;

  if (TZ_UNLIKELY (value == NULL))
    return fetch_by_code (sim, self);

  tz_value_copy (&self->value, value);
  return convert (sim, self);
}

static gboolean
is_plain_parameter (TzSimulation *sim, const TzOperand *self)
{
  return self->node->kind == TZ_NODE_SNA && self->node->sna == TZ_SNA_P && self->code != NULL
         && self->code->n_ops == 2 && find_dependence_of_all (sim, self->node->child) == DEPENDS_ON_COMMANDS;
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
  if (self->is_applied)
    return;

  self->is_bound = find_dependence (sim, self->node) == DEPENDS_ON_COMMANDS;

  if (is_plain_parameter (sim, self))
    {
      self->parameter = self->code->ops[0].reference->entity;
      self->fetch = fetch_parameter;
    }
  else if (is_plain_draw (sim, self))
    {
      self->sampler = tz_distribution_get_sampler (self->node->procedure);
      self->draw = sim->machine.last_draw;
      /* Only an enormous shift or scale could make it overflow. */
      self->is_exponential = self->node->procedure == TZ_PROCEDURE_EXPONENTIAL
                             && fabs (self->draw.arguments[0]) + self->draw.arguments[1] < TZ_LARGEST_INTEGER;
      self->fetch = tz_distribution_get_estimator (self->node->procedure) != NULL ? fetch_by_slow_drawing
                                                                                  : fetch_by_drawing;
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

G_GNUC_NO_INLINE gboolean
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

G_GNUC_NO_INLINE static gboolean
fetch_all (TzSimulation *sim, TzOperand **link)
{
  /* Those before it are done. So are all, if it belongs to the block that this one executes. */
  if (TZ_UNLIKELY (sim->suspended != NULL))
    while (*link != NULL && *link != sim->suspended)
      link = &(*link)->next_eager;

  for (TzOperand *operand = *link; operand != NULL; operand = operand->next_eager)
    {
      if (TZ_UNLIKELY (!operand->fetch (sim, operand)))
        return FALSE;

      if (TZ_UNLIKELY (operand->is_bound))
        *link = operand->next_eager;
      else
        link = &operand->next_eager;
    }

  return TRUE;
}

static inline gboolean
prepare (TzSimulation *sim, TzOperand **link)
{
  for (TzOperand *operand = *link; operand != NULL; link = &operand->next_eager, operand = *link)
    {
      if (TZ_UNLIKELY (sim->suspended != NULL || operand->fetch == fetch_first_time))
        return fetch_all (sim, link);
      if (TZ_UNLIKELY (!(operand->fetch == fetch_parameter ? fetch_parameter (sim, operand)
                                                           : operand->fetch (sim, operand))))
        return FALSE;
    }

  return TRUE;
}

gboolean
tz_instruction_request_operands (TzSimulation *sim, TzInstruction *self)
{
  return prepare (sim, &self->first_requested);
}

static TzStep
perform_any (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return prepare (sim, &self->first_eager) ? actions[self->verb](sim, self, mover) : TZ_STEP_BREAK;
}

/* The same for one verb, with its action and all that it calls inlined. */
#define FREQUENT(verb, action)                                                                               \
  __attribute__ ((flatten)) static TzStep perform_##verb (TzSimulation *sim, TzInstruction *self,            \
                                                          TzTransaction *mover)                              \
  {                                                                                                          \
    return prepare (sim, &self->first_eager) ? tz_do_##action (sim, self, mover) : TZ_STEP_BREAK;            \
  }
#include "engine/evaluator/tz-frequent.def"
#undef FREQUENT

static TzAction
choose_performer (TzVerb verb)
{
  static const TzAction performers[TZ_N_VERBS] = {
#define FREQUENT(verb, action) [TZ_VERB_##verb] = perform_##verb,
#include "engine/evaluator/tz-frequent.def"
#undef FREQUENT
  };

  return performers[verb] != NULL ? performers[verb] : perform_any;
}

TzStep
tz_instruction_perform (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return (TZ_LIKELY (self->perform != NULL) ? self->perform : perform_any) (sim, self, mover);
}

/* As in SEIZE P1. */
static gboolean
only_picks (const TzInstruction *self)
{
  const TzOperand *first = self->first_eager;

  return first != NULL && first == self->operands && first->next_eager == NULL
         && first->fetch == fetch_parameter && first->role == TZ_ROLE_ENTITY
         && first->reference->store == TZ_STORE_UNTYPED;
}

/* FALSE, with no stop, if anything is unusual. */
gboolean
tz_block_pick_entity (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  const TzValue *number = tz_transaction_guess_parameter (sim, mover, self->picking.parameter_key);
  TzEntity *entity = TZ_LIKELY (number != NULL) ? tz_dense_find (self->picking.entities, number->number)
                                                : NULL;

  self->operands[TZ_A].entity = entity;
  return entity != NULL;
}

static TzShortcut
choose_shortcut (TzSimulation *sim, TzInstruction *self)
{
  static const TzShortcut shortcuts[TZ_N_VERBS] = {
#define SHORTCUT(verb, action, next) [TZ_VERB_##verb] = TZ_SHORTCUT_##verb,
#include "engine/evaluator/tz-shortcuts.def"
#undef SHORTCUT
  };
  TzShortcut shortcut = shortcuts[self->verb];
  gboolean fits = shortcut != TZ_SHORTCUT_UNDECIDED && (self->first_eager == NULL || only_picks (self));

  if (shortcut == TZ_SHORTCUT_GENERATE || shortcut == TZ_SHORTCUT_ADVANCE)
    fits = tz_interval_settle (sim, self);
  else if (fits && shortcut != TZ_SHORTCUT_TRANSFER && self->n_operands > TZ_B)
    fits = self->operands[TZ_B].node == NULL;

  if (!fits || !only_picks (self))
    return fits ? shortcut : TZ_SHORTCUT_NONE;

  self->picking = (TzPicking){ self->operands[TZ_A].parameter->key,
                               sim->entities[self->operands[TZ_A].reference->entity_class].dense, shortcut };
  return TZ_SHORTCUT_PICKING;
}

G_GNUC_NO_INLINE TzStep
tz_block_perform_first (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzStep step = tz_instruction_perform (sim, self, mover);

  if (step != TZ_STEP_BREAK)
    self->shortcut = choose_shortcut (sim, self);

  return step;
}

void
tz_instruction_unbind (TzSimulation *sim, TzInstruction *self)
{
  TzOperand **link = self->verb == TZ_VERB_GENERATE || self->verb == TZ_VERB_TEST ? &self->first_requested
                                                                                  : &self->first_eager;

  self->shortcut = TZ_SHORTCUT_UNDECIDED;
  self->chance = (TzChance){ 0 };
  self->is_impartial = (self->verb == TZ_VERB_TEST || self->verb == TZ_VERB_GATE)
                       && tz_keyword_get_class (self->condition) != TZ_CLASS_BLOCK;

  for (guint i = 0; i < self->n_operands; i++)
    if (self->operands[i].is_given)
      {
        TzOperand *operand = &self->operands[i];

        operand->is_bound = operand->is_exponential = FALSE;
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
  operand->is_function = tz_node_is_sna (node, TZ_SNA_FN);
  operand->role = info.applied ? TZ_ROLE_NUMBER : info.role;
  /* A GENERATE prepares these for each arrival, and the others only for its first. */
  operand->is_lazy = self->verb == TZ_VERB_GENERATE ? index == TZ_C || index == TZ_D : info.lazy;

  if (operand->role == TZ_ROLE_ENTITY)
    operand->reference = tz_refer (sim, node, info.entity_class, store, &operand->own_reference);
  else if (node->kind == TZ_NODE_NUMBER && tz_statement_is_block (statement) && !info.applied && !info.lazy)
    {
      /* The commonest operand of all needs no code. */
      operand->value = node->is_integer ? TZ_INTEGER (node->number) : TZ_REAL (node->number);
      return;
    }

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
  self->perform = choose_performer (self->verb);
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
  self->first_eager = self->first_requested = NULL;
  self->n_operands = 0;
  self->shortcut = TZ_SHORTCUT_UNDECIDED;
  self->verb = TZ_VERB_NONE;
  self->perform = NULL;
}

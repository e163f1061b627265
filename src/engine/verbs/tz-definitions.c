/* The commands that define names and entities. Running one again replaces the definition. */

#include "engine/tz-engine.h"

/* An entity is defined only when all is well, so that none is ever left half made. */
static TzEntity *
define_entity (TzSimulation *sim, const TzInstruction *self)
{
  const TzStatement *statement = self->statement;
  TzReference numbered;

  return tz_reference_define (
      sim, tz_refer (sim, statement->label, tz_verbs[self->verb].label_class, statement->store, &numbered));
}

static TzStep
reject_operand (TzSimulation *sim, const TzInstruction *self, guint index)
{
  return tz_stop (sim, NOT_POSITIVE, tz_operand_letter (index), tz_verbs[self->verb].name,
                  tz_spell (sim, self->operands[index].value.number));
}

TzStep
tz_do_equ (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  const TzNode *label = self->statement->label;
  TzName *name;

  if (label->kind != TZ_NODE_NAME)
    return tz_stop (sim, MISSING_LABEL, tz_verbs[self->verb].name);

  name = tz_name_get (sim, label->text);
  if (name->labels_block)
    return tz_stop (sim, LABEL_REDEFINED, name->text);

  tz_name_assign (name, self->operands[TZ_A].value);
  sim->has_stale_operands = TRUE;
  sim->machine.edition++;
  return TZ_STEP_ON;
}

TzStep
tz_do_define_storage (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  gint64 capacity = self->operands[TZ_A].integer;
  TzEntity *storage;

  if (capacity < 1)
    return reject_operand (sim, self, TZ_A);
  if ((storage = define_entity (sim, self)) == NULL)
    return TZ_STEP_BREAK;
  if (capacity < storage->content)
    return tz_stop (sim, CAPACITY_IN_USE, storage->title, tz_spell (sim, (double) storage->content));

  ((TzServer *) storage)->capacity = MIN (capacity, G_MAXINT32);
  tz_storage_offer (sim, (TzStorage *) storage);
  tz_entity_changed_state (sim, storage);
  return TZ_STEP_ON;
}

static TzStep
define_formula (TzSimulation *sim, const TzInstruction *self, TzCode *code)
{
  TzFormula *formula = (TzFormula *) define_entity (sim, self);

  if (formula == NULL)
    return TZ_STEP_BREAK;

  g_clear_pointer (&formula->code, tz_code_unref);
  formula->code = tz_code_ref (code);
  sim->machine.edition++;
  return TZ_STEP_ON;
}

TzStep
tz_do_define_variable (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return define_formula (sim, self, self->operands[TZ_A].code);
}

static gboolean
evaluate_coordinate (TzSimulation *sim, const TzInstruction *self, const TzNode *node, gint64 *patience,
                     double *number)
{
  TzValue value = TZ_REAL (node->number);

  if (node->kind != TZ_NODE_NUMBER)
    {
      g_autoptr (TzCode) code = tz_compile_operand (sim, self->statement, TZ_A, node);

      if (!tz_machine_run_now (sim, code, NULL, patience, &value))
        return FALSE;
    }

  *number = value.number;
  return TRUE;
}

static gboolean
read_points (TzSimulation *sim, const TzInstruction *self, TzFunction *function)
{
  gint64 patience = TZ_LIMIT_OPERAND_STEPS;
  double *x = function->x = g_new (double, function->n_points);
  double *y = function->y = function->type == 'C' ? g_new (double, function->n_points) : NULL;
  guint i = 0;

  for (const TzNode *point = self->statement->list; point != NULL; point = point->next, i++)
    {
      const TzNode *value = point->child->next;

      if (!evaluate_coordinate (sim, self, point->child, &patience, &x[i])
          || (y != NULL && !evaluate_coordinate (sim, self, value, &patience, &y[i])))
        return FALSE;

      /* A name gets its number now, though its value is read when the point is chosen. */
      if (value->kind == TZ_NODE_NAME)
        tz_name_ensure_value (sim, tz_name_get (sim, value->text));

      if (i > 0 && x[i] < x[i - 1] && function->type != 'L' && function->type != 'M')
        return tz_stop (sim, POINTS_GO_BACK, tz_spell (sim, x[i]), tz_spell (sim, x[i - 1]));
      if (tz_function_is_random (self->statement) && (x[i] < 0 || x[i] > 1))
        return tz_stop (sim, BAD_PROBABILITY, tz_spell (sim, x[i]));
    }

  return TRUE;
}

TzStep
tz_do_define_function (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  g_autoptr (TzCode) code = tz_compile_function (sim, self->statement);
  TzFunction *function = &code->function;

  if (!read_points (sim, self, function))
    return TZ_STEP_BREAK;
  if (tz_function_is_random (self->statement))
    function->alias = tz_alias_new (function->x, function->y, function->n_points);

  return define_formula (sim, self, code);
}

TzStep
tz_do_define_table (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  const TzOperand *operands = self->operands;
  TzKeyword mode = operands[TZ_A].keyword;
  gint64 n_classes = operands[TZ_D].integer;
  TzTable *table;

  if (operands[TZ_C].value.number <= 0 || n_classes < 1)
    return reject_operand (sim, self, n_classes < 1 ? TZ_D : TZ_C);
  if (mode == TZ_KEYWORD_RT && operands[TZ_E].value.number <= 0)
    return reject_operand (sim, self, TZ_E);
  if (sim->n_cells + n_classes > TZ_LIMIT_CELLS)
    return tz_stop (sim, TOO_MANY_CELLS, G_STRINGIFY (TZ_LIMIT_CELLS));
  if ((table = (TzTable *) define_entity (sim, self)) == NULL)
    return TZ_STEP_BREAK;

  if (table->queue != NULL)
    table->queue->tables = g_slist_remove (table->queue->tables, table);
  g_clear_pointer (&table->argument, tz_code_unref);
  g_free (table->frequencies);
  tz_toil_over_bytes (sim, n_classes * sizeof *table->frequencies);
  sim->n_cells += n_classes - table->n_classes;
  table->entity.entries = table->entity.content = 0;

  *table = (TzTable){
    table->entity,
    mode,
    .takes_differences = mode == TZ_KEYWORD_IA || self->statement->sign < 0,
    .is_weighted = self->statement->weighted,
    .first_bound = operands[TZ_B].value.number,
    .width = operands[TZ_C].value.number,
    .n_classes = n_classes,
    .frequencies = g_new0 (gint64, n_classes),
    .previous = sim->clock,
    .period = mode == TZ_KEYWORD_RT ? operands[TZ_E].value.number : 0,
  };

  if (self->verb == TZ_VERB_QTABLE)
    {
      table->queue = (TzQueue *) operands[TZ_A].entity;
      table->queue->tables = g_slist_append (table->queue->tables, table);
    }
  else if (mode == TZ_KEYWORD_NONE)
    table->argument = tz_code_ref (operands[TZ_A].code);

  return TZ_STEP_ON;
}

TzStep
tz_do_define_matrix (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzMatrix *matrix = (TzMatrix *) define_entity (sim, self);
  TzValue sizes[TZ_MOST_DIMENSIONS];
  guint n_dimensions = 0;
  gsize n_other_cells;

  if (matrix == NULL)
    return TZ_STEP_BREAK;

  for (guint i = 0; i < TZ_MOST_DIMENSIONS; i++)
    {
      sizes[i] = TZ_INTEGER (tz_operand_get_integer (&self->operands[TZ_B + i], 1));
      if (self->operands[TZ_B + i].is_given)
        n_dimensions = i + 1;
    }

  n_other_cells = sim->n_cells - matrix->n_cells;
  if (!tz_matrix_define (sim, matrix, sizes, n_dimensions, TZ_LIMIT_CELLS - n_other_cells))
    return TZ_STEP_BREAK;

  sim->n_cells = n_other_cells + matrix->n_cells;
  tz_entity_changed (sim, &matrix->entity);
  return TZ_STEP_ON;
}

static gboolean
initialize_matrix (TzSimulation *sim, const TzInstruction *self, TzMatrix *matrix, TzValue value)
{
  const TzValue subscripts[] = { self->operands[TZ_C].value, self->operands[TZ_D].value };
  gboolean is_one_cell = self->operands[TZ_C].is_given;
  TzValue *cells = is_one_cell ? tz_matrix_get_cell (sim, matrix, subscripts, G_N_ELEMENTS (subscripts))
                               : matrix->cells;
  gsize n_cells = is_one_cell ? 1 : matrix->n_cells;

  tz_toil_over_bytes (sim, n_cells * sizeof *cells);
  for (gsize i = 0; cells != NULL && i < n_cells; i++)
    cells[i] = value;

  return cells != NULL;
}

TzStep
tz_do_initial (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzEntity *entity = self->operands[TZ_A].entity;
  const TzOperand *given = &self->operands[TZ_B];
  TzValue value = given->is_given ? tz_entity_fit (entity, given->value) : TZ_INTEGER (1);

  if (given->keyword == TZ_KEYWORD_UNSPECIFIED)
    value = TZ_UNSPECIFIED;

  if (entity->entity_class == TZ_CLASS_SAVEVALUE)
    {
      tz_savevalue_set (sim, (TzSavevalue *) entity, value);
      return TZ_STEP_ON;
    }

  if (entity->entity_class == TZ_CLASS_LOGIC_SWITCH)
    entity->content = value.number != 0;
  else if (!initialize_matrix (sim, self, (TzMatrix *) entity, value))
    return TZ_STEP_BREAK;

  tz_entity_changed_state (sim, entity);
  return TZ_STEP_ON;
}

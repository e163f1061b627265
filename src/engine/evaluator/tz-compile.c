#include "engine/tz-engine.h"

typedef struct
{
  TzSimulation *sim;
  const TzStatement *statement;
  TzCode *code;
  GArray *ops;
  gboolean truncates_each_step;
  /* Of the operations since the last that burns fuel. */
  guint weight;
  /* A procedure's labels, from name to place, and the places of its GOTOs. */
  GHashTable *labels;
  GArray *gotos;
} Compiler;

static void compile_expression (Compiler *self, const TzNode *node);

TzCode *
tz_code_ref (TzCode *self)
{
  return g_rc_box_acquire (self);
}

static void
clear_code (gpointer data)
{
  TzCode *self = data;

  g_free (self->ops);
  g_free (self->flat.ops);
  g_ptr_array_unref (self->belongings);
  g_free (self->function.x);
  g_free (self->function.y);
  g_free (self->function.entries);
  g_clear_pointer (&self->function.alias, tz_alias_free);
}

void
tz_code_unref (TzCode *self)
{
  g_rc_box_release_full (self, clear_code);
}

static Compiler
begin (TzSimulation *sim, const TzStatement *statement)
{
  Compiler self = { sim, statement, g_rc_box_new0 (TzCode), g_array_new (FALSE, FALSE, sizeof (TzOp)) };

  self.code->flat.edition = self.code->last_edition = G_MAXUINT64;
  self.code->belongings = g_ptr_array_new_with_free_func (g_free);
  return self;
}

static TzOp *
get_op (const Compiler *self, guint place)
{
  return &g_array_index (self->ops, TzOp, place);
}

/* In simple operations. */
static guint
weigh (guint kind)
{
  switch (kind)
    {
    case TZ_OP_DRAW:
    case TZ_OP_LIBRARY:
    case TZ_OP_OPERATOR + TZ_OPERATOR_POWER:
      return TZ_OPERATIONS_PER_STEP / 2;
    case TZ_OP_SNA:
    case TZ_OP_CELL:
    case TZ_OP_SET_CELL:
    case TZ_OP_SET_NAME:
      return TZ_OPERATIONS_PER_STEP / 8;
    default:
      return 1;
    }
}

/* Gives the operation's place. */
static guint
emit (Compiler *self, const TzNode *node, TzOp op)
{
  if (node != NULL && self->sim->script->caller == NULL && !self->sim->is_observed)
    op.span = &node->span;
  g_array_append_val (self->ops, op);
  self->weight += weigh (op.kind);

  return self->ops->len - 1;
}

/* A jump to the next operation burns fuel, so that a long stretch of code costs what it takes. */
static void
charge_if_due (Compiler *self, const TzNode *node)
{
  for (; self->weight > TZ_OPERATIONS_PER_STEP; self->weight -= TZ_OPERATIONS_PER_STEP + 1)
    emit (self, node, (TzOp){ TZ_OP_JUMP, .distance = 1 });
}

static TzCode *
finish (Compiler *self)
{
  emit (self, NULL, (TzOp){ TZ_OP_RETURN });
  self->code->n_ops = self->ops->len;
  self->code->ops = (TzOp *) (gpointer) g_array_free (self->ops, FALSE);

  return self->code;
}

static gpointer
keep (Compiler *self, gpointer belonging)
{
  g_ptr_array_add (self->code->belongings, belonging);
  return belonging;
}

TzReference *
tz_refer (TzSimulation *sim, const TzNode *node, TzClass entity_class, TzStore store, TzReference *spare)
{
  if (node != NULL && node->kind != TZ_NODE_SNA && node->store != TZ_STORE_UNTYPED)
    store = node->store;
  if (node != NULL && node->kind == TZ_NODE_NAME)
    return tz_name_refer (tz_name_get (sim, node->text), entity_class, store);

  *spare = (TzReference){ .entity_class = entity_class, .store = store };
  if (node != NULL && node->kind == TZ_NODE_NUMBER && node->number >= 1 && node->number <= TZ_LARGEST_INTEGER)
    spare->number = (gint64) node->number;

  return spare;
}

/* A NULL node stands for the entity that COUNT or SELECT has come to. */
static TzReference *
compile_reference (Compiler *self, const TzNode *node, TzClass entity_class, TzStore store)
{
  TzReference *reference = tz_refer (self->sim, node, entity_class, store,
                                     keep (self, g_new (TzReference, 1)));

  if (node == NULL)
    emit (self, NULL, (TzOp){ TZ_OP_SURVEYED });
  else if (tz_reference_is_computed (reference))
    compile_expression (self, node);

  return reference;
}

static guint
compile_list (Compiler *self, const TzNode *first)
{
  for (const TzNode *node = first; node != NULL; node = node->next)
    compile_expression (self, node);

  return tz_node_count (first);
}

static void
compile_cell (Compiler *self, const TzNode *node, TzOpKind kind)
{
  guint n_subscripts = compile_list (self, node->child->next);

  emit (self, node,
        (TzOp){ kind, .count = n_subscripts,
                .reference = compile_reference (self, node->child, TZ_CLASS_MATRIX, node->store) });
}

static void
compile_sna (Compiler *self, const TzNode *node)
{
  TzClass entity_class = tz_snas[node->sna].entity_class;
  TzOp op = { TZ_OP_SNA, .sna = node->sna };

  if (node->sna == TZ_SNA_MX)
    {
      compile_cell (self, node, TZ_OP_CELL);
      return;
    }

  if (node->sna == TZ_SNA_P)
    op.kind = TZ_OP_PARAMETER;
  else if (node->sna == TZ_SNA_FN || node->sna == TZ_SNA_V || node->sna == TZ_SNA_BV)
    op.kind = TZ_OP_FORMULA;

  if (entity_class != TZ_CLASS_NONE)
    op.reference = compile_reference (self, node->child, entity_class, node->store);
  emit (self, node, op);
}

static void
compile_name (Compiler *self, const TzNode *node)
{
  TzName *name = tz_name_get (self->sim, node->text);

  if (node->entity_class != TZ_CLASS_NONE)
    emit (self, node,
          (TzOp){ TZ_OP_NUMBER_OF, .reference = tz_name_refer (name, node->entity_class, TZ_STORE_UNTYPED) });
  else
    emit (self, node, (TzOp){ TZ_OP_NAME, .name = name });
}

/* Datatype can ask about a value that is missing. */
static void
compile_datatype_argument (Compiler *self, const TzNode *node)
{
  TzOp *last;

  compile_expression (self, node);
  last = get_op (self, self->ops->len - 1);
  if (last->kind == TZ_OP_NAME)
    last->kind = TZ_OP_RAW_NAME;
  else if (last->kind < TZ_OP_OPERATOR)
    last->is_lenient = TRUE;
}

static void
compile_call (Compiler *self, const TzNode *node)
{
  TzOp op = { TZ_OP_LIBRARY, .procedure = node->procedure };
  TzProcedureFamily family = tz_procedures[node->procedure].family;

  if (node->procedure == TZ_PROCEDURE_NONE)
    op = (TzOp){ TZ_OP_CALL, .count = compile_list (self, node->child),
                 .name = tz_name_get (self->sim, node->text) };
  else if (node->procedure == TZ_PROCEDURE_DATATYPE)
    {
      compile_datatype_argument (self, node->child);
      op.count = 1;
    }
  else if (family == TZ_FAMILY_DISTRIBUTION)
    {
      op.kind = TZ_OP_DRAW;
      op.reference = compile_reference (self, node->child, TZ_CLASS_STREAM, TZ_STORE_UNTYPED);
      op.count = compile_list (self, node->child->next);
    }
  else
    op.count = compile_list (self, node->child);

  emit (self, node, op);
}

static void
compile_operation (Compiler *self, const TzNode *node)
{
  gboolean in_variable = tz_verbs[self->statement->verb].label_class == TZ_CLASS_VARIABLE;

  compile_list (self, node->child);
  emit (self, node,
        (TzOp){ TZ_OP_OPERATOR + node->operation, in_variable && self->sim->rules->variable_truncates });
}

static void
compile_constant (Compiler *self, const TzNode *node, double number, gboolean is_integer)
{
  emit (self, node, (TzOp){ TZ_OP_CONSTANT, .value = is_integer ? TZ_INTEGER (number) : TZ_REAL (number) });
}

static void
compile_expression (Compiler *self, const TzNode *node)
{
  charge_if_due (self, node);
  switch (node->kind)
    {
    case TZ_NODE_NUMBER:
      compile_constant (self, node, node->number, node->is_integer);
      break;
    case TZ_NODE_HERE:
      compile_constant (self, node, self->statement->block_number, TRUE);
      break;
    case TZ_NODE_STRING:
      emit (self, node, (TzOp){ TZ_OP_STRING, .text = keep (self, g_strdup (node->text)) });
      break;
    case TZ_NODE_NAME:
      compile_name (self, node);
      break;
    case TZ_NODE_LOCAL:
      emit (self, node,
            (TzOp){ TZ_OP_LOCAL, .index = node->slot, .text = keep (self, g_strdup (node->text)) });
      break;
    case TZ_NODE_SNA:
      compile_sna (self, node);
      break;
    case TZ_NODE_ELEMENT:
      compile_cell (self, node, TZ_OP_CELL);
      break;
    case TZ_NODE_CALL:
      compile_call (self, node);
      break;
    case TZ_NODE_UNARY:
    case TZ_NODE_BINARY:
      compile_operation (self, node);
      break;
    default:
      g_assert_not_reached ();
    }

  if (self->truncates_each_step && !(node->kind == TZ_NODE_NUMBER && node->is_integer))
    emit (self, NULL, (TzOp){ TZ_OP_TRUNCATE });
}

/* Operands */

static gboolean
is_function_modifier (const TzStatement *statement, guint index)
{
  return index == TZ_B && (statement->verb == TZ_VERB_GENERATE || statement->verb == TZ_VERB_ADVANCE);
}

/* With whole times, GPSS drops the fraction of a function or an average that is an operand by itself. */
static gboolean
is_truncated (const TzSimulation *sim, const TzStatement *statement, guint index, const TzNode *node)
{
  if (!sim->has_whole_clock || sim->is_observed || statement->verb == TZ_VERB_BVARIABLE)
    return FALSE;
  if (statement->verb == TZ_VERB_FVARIABLE)
    return TRUE;

  return node->kind == TZ_NODE_SNA && !node->in_parentheses && statement->store != TZ_STORE_REAL
         && (node->sna == TZ_SNA_FN || tz_sna_is_average (node->sna))
         && !is_function_modifier (statement, index) && statement->verb != TZ_VERB_TRANSFER;
}

TzCode *
tz_compile_operand (TzSimulation *sim, const TzStatement *statement, guint index, const TzNode *node)
{
  TzOperandInfo info = tz_statement_describe_operand (statement, index);
  Compiler self = begin (sim, statement);

  self.truncates_each_step = statement->verb == TZ_VERB_VARIABLE
                             && (sim->rules->variable_truncates || sim->has_whole_clock);

  if (info.applied)
    {
      emit (&self, node,
            (TzOp){ info.entity_class == TZ_CLASS_FUNCTION ? TZ_OP_FORMULA : TZ_OP_PARAMETER,
                    .reference = compile_reference (&self, node, info.entity_class, TZ_STORE_UNTYPED) });
      return finish (&self);
    }

  compile_expression (&self, node);
  if (is_truncated (sim, statement, index, node))
    emit (&self, NULL, (TzOp){ TZ_OP_TRUNCATE });
  if (statement->verb == TZ_VERB_BVARIABLE)
    {
      compile_constant (&self, NULL, 0, TRUE);
      emit (&self, NULL, (TzOp){ TZ_OP_OPERATOR + TZ_OPERATOR_NOT_EQUAL });
    }

  return finish (&self);
}

/* Functions */

gboolean
tz_function_is_random (const TzStatement *statement)
{
  const TzNode *argument = statement->operands[TZ_A];

  return argument->kind == TZ_NODE_SNA && argument->sna == TZ_SNA_RN && statement->function_type != 'L'
         && statement->function_type != 'M';
}

static gboolean
has_plain_points (const TzStatement *statement)
{
  for (const TzNode *point = statement->list; point != NULL; point = point->next)
    {
      const TzNode *y = point->child->next;

      if (y->kind != TZ_NODE_NUMBER && (y->kind != TZ_NODE_NAME || y->entity_class != TZ_CLASS_NONE))
        return FALSE;
    }

  return TRUE;
}

TzCode *
tz_compile_function (TzSimulation *sim, const TzStatement *statement)
{
  const TzNode *argument = statement->operands[TZ_A];
  Compiler self = begin (sim, statement);
  TzFunction *function = &self.code->function;
  g_autofree guint *places = NULL;
  guint i = 0;

  function->type = statement->function_type;
  function->has_plain_points = function->type == 'C' || has_plain_points (statement);
  function->n_points = tz_node_count (statement->list);

  if (tz_function_is_random (statement))
    emit (
        &self, argument,
        (TzOp){ TZ_OP_SAMPLE, .function = function,
                .reference = compile_reference (&self, argument->child, TZ_CLASS_STREAM, TZ_STORE_UNTYPED) });
  else
    {
      compile_expression (&self, argument);
      emit (&self, argument, (TzOp){ TZ_OP_LOOK_UP, .function = function });
    }

  if (function->type == 'C')
    return finish (&self);

  emit (&self, NULL, (TzOp){ TZ_OP_RETURN });
  places = g_new (guint, function->n_points);
  for (const TzNode *point = statement->list; point != NULL; point = point->next)
    {
      places[i++] = self.ops->len;
      self.weight = 0;
      compile_expression (&self, point->child->next);
      emit (&self, NULL, (TzOp){ TZ_OP_RETURN });
    }

  finish (&self);
  function->entries = g_new (const TzOp *, function->n_points);
  while (i-- > 0)
    function->entries[i] = self.code->ops + places[i];

  return self.code;
}

/* Procedures */

static void compile_statement (Compiler *self, const TzNode *node);

static void
aim (Compiler *self, guint jump, guint target)
{
  get_op (self, jump)->distance = (gint32) target - (gint32) jump;
}

static void
compile_assignment (Compiler *self, const TzNode *target)
{
  compile_expression (self, target->next);

  if (target->kind == TZ_NODE_ELEMENT)
    compile_cell (self, target, TZ_OP_SET_CELL);
  else if (target->kind == TZ_NODE_LOCAL)
    emit (self, target, (TzOp){ TZ_OP_SET_LOCAL, .index = target->slot });
  else
    emit (self, target, (TzOp){ TZ_OP_SET_NAME, .name = tz_name_get (self->sim, target->text) });
}

static void
compile_temporary_matrix (Compiler *self, const TzNode *node)
{
  guint n_sizes = compile_list (self, node->child->next);

  emit (self, node,
        (TzOp){ TZ_OP_NEW_MATRIX, .count = n_sizes, .text = keep (self, g_strdup (node->child->text)) });
  emit (self, node, (TzOp){ TZ_OP_SET_LOCAL, .index = node->child->slot });
}

static void
compile_conditional (Compiler *self, const TzNode *node)
{
  const TzNode *body = node->child->next;
  guint start = self->ops->len;
  guint skip;
  guint jump = 0;
  guint weight;

  compile_expression (self, node->child);
  skip = emit (self, node, (TzOp){ TZ_OP_JUMP_UNLESS });
  weight = self->weight;
  compile_statement (self, body);
  if (node->kind == TZ_NODE_WHILE || body->next != NULL)
    jump = emit (self, node, (TzOp){ TZ_OP_JUMP });
  aim (self, skip, self->ops->len);
  /* The body may be skipped, and its charges with it. */
  self->weight = weight;

  if (body->next != NULL)
    compile_statement (self, body->next);
  if (jump != 0)
    aim (self, jump, node->kind == TZ_NODE_WHILE ? start : self->ops->len);
}

static void
compile_statement (Compiler *self, const TzNode *node)
{
  guint place;

  charge_if_due (self, node);
  place = self->ops->len;
  switch (node->kind)
    {
    case TZ_NODE_LABEL:
      g_hash_table_insert (self->labels, (char *) node->text, GUINT_TO_POINTER (place));
      G_GNUC_FALLTHROUGH;
    case TZ_NODE_COMPOUND:
      for (const TzNode *child = node->child; child != NULL; child = child->next)
        compile_statement (self, child);
      break;
    case TZ_NODE_TEMPORARY:
      for (const TzNode *child = node->child; child != NULL; child = child->next)
        if (child->kind == TZ_NODE_ELEMENT)
          compile_temporary_matrix (self, child);
      break;
    case TZ_NODE_ASSIGNMENT:
      compile_assignment (self, node->child);
      break;
    case TZ_NODE_IF:
    case TZ_NODE_WHILE:
      compile_conditional (self, node);
      break;
    case TZ_NODE_GOTO:
      emit (self, node, (TzOp){ TZ_OP_JUMP, .text = node->text });
      g_array_append_val (self->gotos, place);
      break;
    case TZ_NODE_RETURN:
      if (node->child != NULL)
        compile_expression (self, node->child);
      else
        compile_constant (self, NULL, 0, TRUE);
      emit (self, node, (TzOp){ TZ_OP_RETURN });
      break;
    default:
      compile_expression (self, node);
      emit (self, node, (TzOp){ TZ_OP_POP });
    }
}

TzCode *
tz_compile_procedure (TzSimulation *sim, const TzStatement *statement)
{
  g_autoptr (GHashTable) labels = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) gotos = g_array_new (FALSE, FALSE, sizeof (guint));
  Compiler self = begin (sim, statement);

  self.labels = labels;
  self.gotos = gotos;
  self.code->n_arguments = tz_node_count (statement->list);
  self.code->n_locals = self.weight = statement->n_locals;

  compile_statement (&self, statement->body);
  compile_constant (&self, NULL, 0, TRUE);

  for (guint i = 0; i < gotos->len; i++)
    {
      guint jump = g_array_index (gotos, guint, i);

      aim (&self, jump, GPOINTER_TO_UINT (g_hash_table_lookup (labels, get_op (&self, jump)->text)));
    }

  return finish (&self);
}

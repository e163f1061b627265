#include "study/theory/tz-law-reader.h"

#include "engine/parts/tz-distributions.h"

/* A table is exponential if its distribution function strays no further than this. That admits the usual 24
 * points, even with the misprint of .335 for .355 that manuals pass on. */
#define TABLE_TOLERANCE 0.02
/* The usual table's mean is meant to be 1, and misses by less than this. */
#define MEAN_TOLERANCE 0.005
/* Nearer to zero than so many deviations, a normal time is soon negative, which stops the run. */
#define NORMAL_MARGIN 4

enum
{
  MOST_ARGUMENTS = 4,
  /* Variables and functions may refer to one another without end. */
  MOST_DEFINITIONS = 100,
  LARGEST_RN = 999,
};

typedef struct
{
  const TzPassage *passage;
  GArray *streams;
  /* The step whose operand is being read. */
  guint step;
  /* The operand is a table's argument, and not a time. No time passes between the steps then. */
  gboolean reads_table;
  guint n_definitions;
  /* A second use of a parameter or savevalue might repeat the first one's draw. */
  gboolean has_read_stored;
} Reader;

static TzLaw read_node (Reader *self, const TzNode *node);

static double
square (double value)
{
  return value * value;
}

static double
evaluate (const Reader *self, const TzNode *node)
{
  return tz_constants_evaluate (self->passage->flow->constants, node, 0);
}

static gboolean
note_stream (Reader *self, double number)
{
  g_array_append_val (self->streams, number);
  return number >= 1;
}

static TzLaw
read_call (Reader *self, const TzNode *call)
{
  double arguments[MOST_ARGUMENTS] = { 0 };
  guint n_arguments = 0;

  if (call->symbol != NULL || tz_distribution_get_sampler (call->procedure) == NULL || call->child == NULL
      || !note_stream (self, evaluate (self, call->child)))
    return TZ_UNKNOWN_LAW;

  for (const TzNode *node = call->child->next; node != NULL && n_arguments < MOST_ARGUMENTS;
       node = node->next)
    {
      TzLaw argument = read_node (self, node);

      arguments[n_arguments++] = argument.variance == 0 ? argument.mean : TZ_UNKNOWN;
    }

  if (call->procedure == TZ_PROCEDURE_NORMAL && !self->reads_table
      && arguments[0] < NORMAL_MARGIN * arguments[1])
    return TZ_UNKNOWN_LAW;

  return tz_law_of_procedure (call->procedure, arguments);
}

/* The greatest gap between a continuous table's distribution function and the exponential one. */
static double
measure_gap (const Reader *self, const TzStatement *function, double mean)
{
  double gap = 0;
  double last_x = 0;
  double last_y = 0;

  for (const TzNode *point = function->list; point != NULL; point = point->next)
    {
      double x = evaluate (self, point->child);
      double y = evaluate (self, point->child->next);

      gap = MAX (gap, fabs (x + expm1 (-y / mean)));
      gap = MAX (gap, fabs ((last_x + x) / 2 + expm1 (-(last_y + y) / 2 / mean)));
      last_x = x;
      last_y = y;
    }

  return MAX (gap, 1 - last_x);
}

static TzLaw
read_table (Reader *self, const TzStatement *function)
{
  gboolean is_continuous = function->function_type == 'C';
  double below = 0;
  double last_y = TZ_UNKNOWN;
  double mean = 0;
  double mean_square = 0;

  for (const TzNode *point = function->list; point != NULL; point = point->next)
    {
      double x = evaluate (self, point->child);
      double y = evaluate (self, point->child->next);
      TzLaw piece = tz_law_uniform (is_continuous && point != function->list ? last_y : y, y);

      if (!(x >= below && x <= 1))
        return TZ_UNKNOWN_LAW;
      if (x - below == 1)
        return piece;

      mean += (x - below) * piece.mean;
      mean_square += (x - below) * (piece.variance + square (piece.mean));
      below = x;
      last_y = y;
    }

  mean += (1 - below) * last_y;
  mean_square += (1 - below) * square (last_y);

  if (!is_continuous || !(mean > 0) || measure_gap (self, function, mean) > TABLE_TOLERANCE
      || fabs (mean_square / square (mean) / 2 - 1) > TABLE_TOLERANCE)
    return (TzLaw){ mean, MAX (0, mean_square - square (mean)) };

  return tz_law_of_procedure (TZ_PROCEDURE_EXPONENTIAL,
                              (double[]){ 0, fabs (mean - 1) < MEAN_TOLERANCE ? 1 : mean });
}

static TzLaw
read_function (Reader *self, const TzNode *name)
{
  const TzStatement *function = tz_passage_find_definition (self->passage, TZ_VERB_FUNCTION, name);
  const TzNode *argument = function != NULL ? function->operands[TZ_A] : NULL;

  if (argument == NULL || !tz_node_is_sna (argument, TZ_SNA_RN) || argument->indirect
      || (function->function_type != 'C' && function->function_type != 'D')
      || !note_stream (self, evaluate (self, argument->child)))
    return TZ_UNKNOWN_LAW;

  return read_table (self, function);
}

static TzLaw
read_variable (Reader *self, const TzNode *name)
{
  const TzStatement *variable = tz_constants_get_definition (self->passage->flow->constants, name);

  if (variable == NULL || (variable->verb != TZ_VERB_VARIABLE && variable->verb != TZ_VERB_FVARIABLE))
    return TZ_UNKNOWN_LAW;

  return read_node (self, variable->operands[TZ_A]);
}

/* A value that was drawn at an earlier step, where `writer` put it into a parameter or a savevalue. */
static TzLaw
read_stored (Reader *self, TzVerb writer, const TzNode *name)
{
  if (self->has_read_stored)
    return TZ_UNKNOWN_LAW;

  self->has_read_stored = TRUE;
  for (guint i = self->step; i-- > 0;)
    {
      const TzStatement *block = tz_passage_get_step (self->passage, i);
      const TzNode *target = block->operands[TZ_A];

      if ((block->verb == TZ_VERB_MARK ? TZ_VERB_ASSIGN : block->verb) != writer || target == NULL)
        continue;
      if (!tz_passage_is_same_entity (self->passage, target, target))
        break;
      if (tz_passage_is_same_entity (self->passage, target, name))
        return block->verb == writer && block->sign == 0 && block->operands[TZ_C] == NULL
                   ? read_node (self, block->operands[TZ_B])
                   : TZ_UNKNOWN_LAW;
    }

  return TZ_UNKNOWN_LAW;
}

static TzLaw
read_attribute (Reader *self, const TzNode *node)
{
  const TzModel *model = self->passage->model;
  /* An integer clock truncates what a table is given. As to times, the caller deals with it. */
  gboolean is_truncated = self->reads_table && model->clock == TZ_CLOCK_INTEGER;
  /* Classic GPSS truncates what variables and parameters hold. */
  gboolean keeps_fractions = !is_truncated && !tz_dialect_get_rules (model->dialect)->variable_truncates;

  if (node->indirect || ++self->n_definitions > MOST_DEFINITIONS)
    return TZ_UNKNOWN_LAW;
  if (node->sna == TZ_SNA_RN && note_stream (self, evaluate (self, node->child)))
    return tz_law_of_procedure (TZ_PROCEDURE_DUNIFORM, (double[]){ 0, LARGEST_RN });
  if (node->sna == TZ_SNA_FN && !is_truncated)
    return read_function (self, node->child);
  if (node->sna == TZ_SNA_V && keeps_fractions)
    return read_variable (self, node->child);
  if (node->sna == TZ_SNA_P && keeps_fractions)
    return read_stored (self, TZ_VERB_ASSIGN, node->child);
  if (node->sna == TZ_SNA_X && keeps_fractions && self->reads_table)
    return read_stored (self, TZ_VERB_SAVEVALUE, node->child);

  return TZ_UNKNOWN_LAW;
}

static TzLaw
read_operation (Reader *self, const TzNode *node)
{
  TzLaw left = read_node (self, node->child);
  TzLaw right = read_node (self, node->child->next);

  switch (node->operation)
    {
    case TZ_OPERATOR_ADD:
      return tz_law_add (left, right);
    case TZ_OPERATOR_SUBTRACT:
      return tz_law_add (left, tz_law_multiply ((TzLaw){ -1 }, right));
    case TZ_OPERATOR_MULTIPLY:
      return tz_law_multiply (left, right);
    case TZ_OPERATOR_DIVIDE:
      return right.variance == 0 ? tz_law_multiply (left, (TzLaw){ 1 / right.mean }) : TZ_UNKNOWN_LAW;
    default:
      return TZ_UNKNOWN_LAW;
    }
}

static TzLaw
read_node (Reader *self, const TzNode *node)
{
  switch (node->kind)
    {
    case TZ_NODE_CALL:
      return read_call (self, node);
    case TZ_NODE_SNA:
      return read_attribute (self, node);
    case TZ_NODE_BINARY:
      return read_operation (self, node);
    default:
      return (TzLaw){ evaluate (self, node) };
    }
}

/* Operands A and B of a GENERATE or an ADVANCE. */
static TzLaw
read_time (Reader *self)
{
  TzNode *const *operands = tz_passage_get_step (self->passage, self->step)->operands;
  TzLaw mean = operands[TZ_A] != NULL ? read_node (self, operands[TZ_A]) : (TzLaw){ 0 };
  TzLaw modifier = operands[TZ_B] != NULL ? read_node (self, operands[TZ_B]) : (TzLaw){ 0 };

  if (operands[TZ_B] != NULL && tz_node_is_sna (operands[TZ_B], TZ_SNA_FN))
    return tz_law_multiply (mean, modifier);
  if (modifier.mean == 0 && modifier.variance == 0)
    return mean;
  if (mean.variance != 0 || modifier.variance != 0 || !(fabs (modifier.mean) <= mean.mean))
    return TZ_UNKNOWN_LAW;

  note_stream (self, 1);
  return tz_law_uniform (mean.mean - modifier.mean, mean.mean + modifier.mean);
}

TzLaw
tz_law_of_arrivals (const TzPassage *passage, GArray *streams)
{
  Reader reader = { passage, streams };

  return read_time (&reader);
}

TzLaw
tz_law_of_service (const TzPassage *passage, GArray *streams)
{
  Reader reader = { passage, streams };
  TzLaw sum = { 0 };

  for (reader.step = 0; reader.step < passage->steps->len; reader.step++)
    if (tz_passage_get_step (passage, reader.step)->verb == TZ_VERB_ADVANCE)
      sum = tz_law_add (sum, read_time (&reader));

  return sum;
}

TzLaw
tz_law_of_argument (const TzPassage *passage, const TzNode *argument)
{
  g_autoptr (GArray) streams = g_array_new (FALSE, FALSE, sizeof (double));
  Reader reader = { passage, streams, .step = passage->steps->len, .reads_table = TRUE };

  return read_node (&reader, argument);
}

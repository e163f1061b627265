#include "study/theory/tz-hypothesis.h"

#include "study/theory/tz-law-reader.h"

enum
{
  MOST_CLASSES = 10000,
  /* Those of RN. */
  FINE_GRID = 1000,
};

const TzStatement *
tz_table_find_definition (const TzModel *model, const char *table)
{
  const TzStatement *found = NULL;

  if (table == NULL || model->runs_commands)
    return NULL;

  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      if ((statement->verb != TZ_VERB_TABLE && statement->verb != TZ_VERB_QTABLE)
          || !tz_node_spells (statement->label, table))
        continue;
      if (found != NULL)
        return NULL;
      found = statement;
    }

  return found;
}

static double
evaluate (const TzPassage *passage, const TzNode *node)
{
  return tz_constants_evaluate (passage->flow->constants, node, 0);
}

static gboolean
may_fill (const TzPassage *passage, const TzStatement *block, const TzStatement *table)
{
  const TzNode *target = block->operands[TZ_A];
  const TzStatement *named;

  if (block->verb != TZ_VERB_TABULATE)
    return FALSE;
  if (target->kind == TZ_NODE_NUMBER && table->label->kind == TZ_NODE_NUMBER)
    return target->number == table->label->number;

  named = tz_constants_get_definition (passage->flow->constants, target);
  return named == NULL || named == table || named->verb != TZ_VERB_TABLE;
}

/* The transaction goes on from it at once, and it stores only what its operands A and B say. */
static gboolean
is_instant (TzVerb verb)
{
  return verb == TZ_VERB_ASSIGN || verb == TZ_VERB_SAVEVALUE || verb == TZ_VERB_TABULATE
         || verb == TZ_VERB_QUEUE || verb == TZ_VERB_DEPART;
}

/* Of the blocks up to `last`, the number of the latest that has a way in other than from the block above. */
static guint
find_last_entrance (const TzFlow *flow, guint last)
{
  guint entrance = 1;

  if (flow->has_unknown_target || flow->has_replaced_blocks)
    return last;

  for (guint i = 0; i < flow->sources->len; i++)
    if (g_array_index (flow->sources, guint, i) <= last)
      entrance = MAX (entrance, g_array_index (flow->sources, guint, i));

  for (guint number = 1; number <= flow->n_blocks; number++)
    {
      const TzFlowBlock *block = &flow->blocks[number];

      if (block->statement->verb == TZ_VERB_EXECUTE)
        return last;
      for (const TzEdge *edge = block->edges; edge < block->edges + block->n_edges; edge++)
        if (edge->target <= last && (edge->target != number + 1 || !tz_edge_moves_entrant (edge)))
          entrance = MAX (entrance, edge->target);
    }

  return entrance;
}

/* A stored value counts only if nothing on its way to TABULATE can repeat it, or drop or delay some values.
 */
static void
trace_approach (TzPassage *passage, guint tabulate)
{
  const TzFlow *flow = passage->flow;
  guint entrance = find_last_entrance (flow, tabulate);
  guint first = tabulate;

  while (first > entrance && is_instant (flow->blocks[first - 1].statement->verb))
    first--;
  for (guint number = first; number < tabulate; number++)
    g_ptr_array_add (passage->steps, (gpointer) flow->blocks[number].statement);
}

static TzLaw
read_law (TzPassage *passage, const TzStatement *table)
{
  const GPtrArray *statements = passage->model->statements;
  guint n_fillers = 0;
  guint filler = 0;

  if (table->verb != TZ_VERB_TABLE || table->sign != 0)
    return TZ_UNKNOWN_LAW;

  for (guint i = 0; i < statements->len; i++)
    {
      const TzStatement *block = statements->pdata[i];

      if (!may_fill (passage, block, table))
        continue;
      if (block->operands[TZ_B] != NULL && evaluate (passage, block->operands[TZ_B]) != 1)
        return TZ_UNKNOWN_LAW;
      n_fillers++;
      filler = block->block_number;
    }

  if (n_fillers == 1)
    trace_approach (passage, filler);
  return tz_law_of_argument (passage, table->operands[TZ_A]);
}

/* Rounding decides the class of a fraction that lies on a bound. That is foreseen for RN divided by a number;
 * in other forms of RN it moves a thousandth of the values, and on a coarser grid it could move any share. */
static gboolean
can_be_classed (TzLaw law)
{
  return !tz_law_is_discrete (law) || (law.shift == trunc (law.shift) && law.scale == trunc (law.scale))
         || (law.family == TZ_LAW_DISCRETE_UNIFORM && law.shape >= FINE_GRID);
}

/* The probability of the classes up to that one. */
static double
accumulate (const TzHypothesis *self, guint index)
{
  TzLaw law = self->law;
  double bound = (self->first_bound + index * self->width - law.shift) / law.scale;

  if (index + 1 == self->n_classes)
    return 1;

  /* The value nearest to the bound is classed by the same arithmetic as in a run. */
  if (tz_law_is_discrete (law))
    {
      double nearest = round (bound);
      double value = law.shift + (law.scale < 1 ? nearest / (1 / law.scale) : nearest * law.scale);

      bound = ceil ((value - self->first_bound) / self->width) <= index ? nearest : nearest - 1;
    }

  return tz_law_get_standard_share (law, bound);
}

static void
share_out (TzHypothesis *self)
{
  double below = 0;

  self->shares = g_new (double, self->n_classes);
  for (guint i = 0; i < self->n_classes; i++)
    {
      double share = accumulate (self, i);

      self->shares[i] = share - below;
      below = share;
    }
}

TzHypothesis *
tz_hypothesis_new (const TzReport *report, const char *table)
{
  const TzStatement *definition = report->model != NULL ? tz_table_find_definition (report->model, table)
                                                        : NULL;
  g_autoptr (TzPassage) passage = NULL;
  TzHypothesis self;
  double n_classes;

  if (definition == NULL)
    return NULL;

  passage = tz_passage_assume (report->model);
  n_classes = evaluate (passage, definition->operands[TZ_D]);
  self = (TzHypothesis){ .law = read_law (passage, definition),
                         .first_bound = evaluate (passage, definition->operands[TZ_B]),
                         .width = evaluate (passage, definition->operands[TZ_C]) };
  if (self.law.family == TZ_LAW_OTHER || !isfinite (self.law.mean + self.law.variance + self.first_bound)
      || !can_be_classed (self.law)
      || !(self.law.variance > 0 && self.width > 0 && n_classes >= 1 && n_classes <= MOST_CLASSES))
    return NULL;

  self.table = g_strdup (table);
  self.n_classes = (guint) n_classes;
  share_out (&self);

  return g_memdup2 (&self, sizeof self);
}

void
tz_hypothesis_free (TzHypothesis *self)
{
  g_free (self->table);
  g_free (self->shares);
  g_free (self);
}

guint
tz_hypothesis_find_class (const TzHypothesis *self, double high)
{
  double last = self->n_classes - 1;

  return isnan (high) ? (guint) last
                      : (guint) CLAMP (round ((high - self->first_bound) / self->width), 0, last);
}

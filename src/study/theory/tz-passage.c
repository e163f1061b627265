#include "study/theory/tz-passage.h"

#include <glib/gi18n.h>

enum
{
  /* Far more than any single station needs. It bounds the time spent on pairing blocks, and ends a loop. */
  MOST_STEPS = 200
};

gboolean
tz_misfit (char **reason, const TzStatement *block, const char *sentence)
{
  if (reason != NULL)
    *reason = block == NULL ? g_strdup (sentence)
                            /* Translators: a block such as SEIZE, its line, and a sentence. */
                            : g_strdup_printf (_ ("%s on line %u: %s"), tz_verbs[block->verb].name,
                                               block->span.start.line + 1, sentence);

  return FALSE;
}

static TzPassage *
passage_new (const TzModel *model)
{
  TzPassage *self = g_new0 (TzPassage, 1);

  self->model = model;
  self->flow = tz_flow_new (model);
  tz_flow_settle_tests (self->flow);
  self->steps = g_ptr_array_new ();
  self->refusal = g_ptr_array_new ();
  self->brackets = g_array_new (FALSE, FALSE, sizeof (TzBracket));

  return self;
}

void
tz_passage_free (TzPassage *self)
{
  g_array_unref (self->brackets);
  g_ptr_array_unref (self->refusal);
  g_ptr_array_unref (self->steps);
  tz_flow_free (self->flow);
  g_free (self);
}

static double
evaluate (const TzPassage *self, const TzNode *node)
{
  return tz_constants_evaluate (self->flow->constants, node, 0);
}

gboolean
tz_passage_is_same_entity (const TzPassage *self, const TzNode *first, const TzNode *second)
{
  return tz_node_is_fixed_entity (first) && tz_node_is_fixed_entity (second)
         && ((first->symbol != NULL && first->symbol == second->symbol)
             || evaluate (self, first) == evaluate (self, second));
}

const TzStatement *
tz_passage_find_definition (const TzPassage *self, TzVerb verb, const TzNode *name)
{
  const TzStatement *found = NULL;

  for (guint i = 0; i < self->model->statements->len; i++)
    {
      const TzStatement *statement = self->model->statements->pdata[i];

      if (statement->verb != verb || !tz_passage_is_same_entity (self, statement->label, name))
        continue;
      if (found != NULL)
        return NULL;
      found = statement;
    }

  return found;
}

double
tz_passage_get_capacity (const TzPassage *self, TzClass entity_class, const TzNode *name)
{
  const TzStatement *storage;

  if (entity_class == TZ_CLASS_FACILITY)
    return 1;

  storage = tz_passage_find_definition (self, TZ_VERB_STORAGE, name);
  return storage != NULL ? trunc (evaluate (self, storage->operands[TZ_A])) : TZ_UNKNOWN;
}

/* The blocks */

static gboolean
takes_server (const TzStatement *block)
{
  return block->verb == TZ_VERB_SEIZE || block->verb == TZ_VERB_ENTER;
}

static TzClass
get_class (const TzStatement *block)
{
  switch (block->verb)
    {
    case TZ_VERB_SEIZE:
    case TZ_VERB_RELEASE:
      return TZ_CLASS_FACILITY;
    case TZ_VERB_ENTER:
    case TZ_VERB_LEAVE:
      return TZ_CLASS_STORAGE;
    case TZ_VERB_QUEUE:
    case TZ_VERB_DEPART:
      return TZ_CLASS_QUEUE;
    default:
      return TZ_CLASS_NONE;
    }
}

/* It holds no one and changes nothing that could. */
static gboolean
is_passive (const TzStatement *block)
{
  switch (block->verb)
    {
    case TZ_VERB_ASSIGN:
    case TZ_VERB_MARK:
    case TZ_VERB_MSAVEVALUE:
    case TZ_VERB_SAVEVALUE:
    case TZ_VERB_TABULATE:
    case TZ_VERB_TERMINATE:
    case TZ_VERB_TRACE:
    case TZ_VERB_UNTRACE:
      return TRUE;
    case TZ_VERB_TRANSFER:
      return block->operands[TZ_A] == NULL;
    default:
      return block->verb == TZ_VERB_ADVANCE && !tz_statement_is_delay (block);
    }
}

static gboolean
is_door (const TzFlowBlock *block)
{
  TzVerb verb = block->statement->verb;

  return block->n_edges == 2
         && (verb == TZ_VERB_TEST || verb == TZ_VERB_GATE
             || (verb == TZ_VERB_TRANSFER
                 && tz_node_get_keyword (block->statement->operands[TZ_A]) == TZ_KEYWORD_BOTH));
}

static gboolean
is_settled_test (const TzFlowBlock *block)
{
  return block->statement->verb == TZ_VERB_TEST && block->statement->operands[TZ_C] != NULL
         && block->n_edges == 1;
}

static gboolean
reject_block (char **reason, const TzStatement *block)
{
  return tz_misfit (reason, block, _ ("the formulas do not allow for this block."));
}

static const TzStatement *
find_first_server (const TzPassage *self)
{
  for (guint i = 1; i <= self->flow->n_blocks; i++)
    if (self->flow->blocks[i].reached && takes_server (self->flow->blocks[i].statement))
      return self->flow->blocks[i].statement;

  return NULL;
}

/* The way */

static const TzStatement *
get_last (const GPtrArray *steps)
{
  return steps->pdata[steps->len - 1];
}

/* Appends the blocks up to a TERMINATE or a door. */
static gboolean
walk (const TzPassage *self, guint number, GPtrArray *steps, char **reason)
{
  while (tz_flow_has_block (self->flow, number) && steps->len < MOST_STEPS)
    {
      const TzFlowBlock *block = &self->flow->blocks[number];
      const TzStatement *statement = block->statement;
      gboolean names_entity = get_class (statement) != TZ_CLASS_NONE
                              && tz_node_is_fixed_entity (statement->operands[TZ_A]);

      g_ptr_array_add (steps, (TzStatement *) statement);
      if (statement->verb == TZ_VERB_TERMINATE || is_door (block))
        return TRUE;
      if (!is_passive (statement) && !tz_statement_is_delay (statement) && !names_entity
          && !is_settled_test (block))
        return reject_block (reason, statement);

      number = block->edges[0].target;
    }

  return tz_misfit (reason, NULL, _ ("Customers do not go straight from GENERATE to TERMINATE."));
}

static gboolean
has_server (const GPtrArray *steps)
{
  for (guint i = 0; i < steps->len; i++)
    if (takes_server (steps->pdata[i]))
      return TRUE;

  return FALSE;
}

static gboolean
pass_door (TzPassage *self, char **reason)
{
  const TzStatement *door = get_last (self->steps);
  const TzEdge *edges = self->flow->blocks[door->block_number].edges;
  guint if_true = edges[0].kind == TZ_EDGE_OTHERWISE ? 1 : 0;
  g_autoptr (GPtrArray) admission = g_ptr_array_new ();

  if (has_server (self->steps))
    return reject_block (reason, door);
  if (!walk (self, edges[if_true].target, admission, reason)
      || !walk (self, edges[1 - if_true].target, self->refusal, reason))
    return FALSE;

  self->door = self->steps->len - 1;
  self->admits_if_true = has_server (admission);
  if (!self->admits_if_true)
    {
      GPtrArray *other = self->refusal;

      self->refusal = admission;
      admission = other;
    }
  g_ptr_array_extend (self->steps, admission, NULL, NULL);

  for (guint i = 0; i < self->refusal->len; i++)
    if (!is_passive (self->refusal->pdata[i]) && get_class (self->refusal->pdata[i]) != TZ_CLASS_QUEUE)
      return reject_block (reason, self->refusal->pdata[i]);

  return get_last (self->steps)->verb == TZ_VERB_TERMINATE || reject_block (reason, get_last (self->steps));
}

static gboolean
follow_customers (TzPassage *self, char **reason)
{
  const TzFlow *flow = self->flow;
  const TzStatement *server = find_first_server (self);
  guint source;

  if (server == NULL)
    return tz_misfit (reason, NULL, _ ("No transaction takes a facility or a storage."));

  source = g_array_index (flow->segments, TzFlowSegment, flow->blocks[server->block_number].segment).first;
  if (flow->blocks[source].statement->verb != TZ_VERB_GENERATE)
    return reject_block (reason, server);

  g_ptr_array_add (self->steps, (TzStatement *) flow->blocks[source].statement);
  return walk (self, source + 1, self->steps, reason)
         && (get_last (self->steps)->verb == TZ_VERB_TERMINATE || pass_door (self, reason));
}

static gboolean
is_on_the_way (const TzPassage *self, guint number)
{
  const TzStatement *block = tz_flow_has_block (self->flow, number) ? self->flow->blocks[number].statement
                                                                    : NULL;

  return g_ptr_array_find (self->steps, block, NULL) || g_ptr_array_find (self->refusal, block, NULL);
}

/* Timers and samplers may look on, but must neither join the customers nor touch what they use. */
static gboolean
check_bystanders (const TzPassage *self, char **reason)
{
  for (guint i = 0; i < self->flow->sources->len; i++)
    {
      const TzStatement *source = self->flow->blocks[g_array_index (self->flow->sources, guint, i)].statement;

      if (source->verb != TZ_VERB_GENERATE)
        return reject_block (reason, source);
    }

  for (guint number = 1; number <= self->flow->n_blocks; number++)
    {
      const TzFlowBlock *block = &self->flow->blocks[number];
      TzVerb verb = block->statement->verb;
      gboolean meddles = !is_passive (block->statement) && verb != TZ_VERB_GENERATE && verb != TZ_VERB_ADVANCE
                         && verb != TZ_VERB_TEST && verb != TZ_VERB_TRANSFER && verb != TZ_VERB_LOOP;

      if (!block->reached || is_on_the_way (self, number))
        continue;

      for (guint i = 0; i < block->n_edges; i++)
        meddles |= is_on_the_way (self, block->edges[i].target);
      if (meddles)
        return tz_misfit (reason, block->statement, _ ("a second stream of transactions takes part."));
    }

  return TRUE;
}

/* The brackets */

TzStretch
tz_passage_get_stretch (const TzPassage *self, guint from, guint to)
{
  gboolean inside = FALSE;
  gboolean outside = FALSE;

  for (guint i = 0; i < self->steps->len; i++)
    if (tz_statement_is_delay (self->steps->pdata[i]))
      *(i > from && i < to ? &inside : &outside) = TRUE;

  return (TzStretch){ from < self->seizure && self->seizure < to, inside, inside && outside };
}

/* Counts the blocks that name the entity, and gives the index of the last. */
static guint
count_mentions (const TzPassage *self, const GPtrArray *steps, const TzBracket *bracket, guint *last)
{
  guint count = 0;

  for (guint i = 0; i < steps->len; i++)
    {
      const TzStatement *block = steps->pdata[i];

      if ((get_class (block) == bracket->entity_class
           || (bracket->entity_class == TZ_CLASS_QUEUE && tz_statement_has_own_queue (block)))
          && tz_passage_is_same_entity (self, block->operands[TZ_A], bracket->name))
        {
          count++;
          *last = i;
        }
    }

  return count;
}

static gboolean
has_one_unit (const TzPassage *self, const TzStatement *block)
{
  return block->operands[TZ_B] == NULL || tz_statement_has_own_queue (block)
         || evaluate (self, block->operands[TZ_B]) == 1;
}

static gboolean
gives_one_back (const TzPassage *self, const TzStatement *block)
{
  return (block->verb == TZ_VERB_DEPART || block->verb == TZ_VERB_RELEASE || block->verb == TZ_VERB_LEAVE)
         && has_one_unit (self, block);
}

static gboolean
add_bracket (TzPassage *self, guint from)
{
  const TzStatement *opening = self->steps->pdata[from];
  TzBracket bracket = { get_class (opening), opening->operands[TZ_A], .counts_refused = from < self->door };
  guint to = 0;
  guint way_out = 0;

  if (!has_one_unit (self, opening) || count_mentions (self, self->steps, &bracket, &to) != 2
      || !gives_one_back (self, self->steps->pdata[to])
      || count_mentions (self, self->refusal, &bracket, &way_out) != (bracket.counts_refused ? 1 : 0)
      || (bracket.counts_refused && !gives_one_back (self, self->refusal->pdata[way_out])))
    return FALSE;

  bracket.stretch = tz_passage_get_stretch (self, from, to);
  g_array_append_val (self->brackets, bracket);
  return TRUE;
}

static void
add_own_queue (TzPassage *self)
{
  const TzStatement *seizure = self->steps->pdata[self->seizure];
  TzBracket bracket = { TZ_CLASS_QUEUE, seizure->operands[TZ_A], { .wait = TRUE } };
  guint last;

  if (tz_statement_has_own_queue (seizure) && count_mentions (self, self->steps, &bracket, &last) == 1
      && count_mentions (self, self->refusal, &bracket, &last) == 0)
    g_array_append_val (self->brackets, bracket);
}

/* The server is the last to be taken. One that is taken before it can only be a waiting room. */
static gboolean
find_brackets (TzPassage *self, char **reason)
{
  const TzStretch *held;

  for (guint i = 0; i < self->steps->len; i++)
    if (takes_server (self->steps->pdata[i]))
      self->seizure = i;

  if (self->seizure == 0 || !add_bracket (self, self->seizure))
    return reject_block (reason, find_first_server (self));

  held = &tz_passage_get_bracket (self, 0)->stretch;
  if (!held->service || held->is_partial)
    return tz_misfit (reason, self->steps->pdata[self->seizure],
                      _ ("the formulas are for one station, with every ADVANCE inside its service."));

  for (guint i = 0; i < self->steps->len; i++)
    {
      const TzStatement *block = self->steps->pdata[i];

      /* A queue only measures, so one that is left in some other way merely gets no figures. */
      if (block->verb == TZ_VERB_QUEUE)
        add_bracket (self, i);
      else if (takes_server (block) && i != self->seizure && (self->door == 0 || !add_bracket (self, i)))
        return reject_block (reason, block);
    }

  add_own_queue (self);
  return TRUE;
}

TzPassage *
tz_passage_trace (const TzModel *model, char **reason)
{
  g_autoptr (TzPassage) self = passage_new (model);
  gboolean fits;

  if (model->has_errors || model->runs_commands || self->flow->has_replaced_blocks
      || self->flow->has_unknown_target)
    fits = tz_misfit (reason, NULL, _ ("The way of the customers cannot be told from the model’s text."));
  else
    fits = follow_customers (self, reason) && check_bystanders (self, reason) && find_brackets (self, reason);

  return fits ? g_steal_pointer (&self) : NULL;
}

TzPassage *
tz_passage_assume (const TzModel *model)
{
  TzPassage *self = passage_new (model);
  const TzStatement *server = find_first_server (self);
  const TzStatement *queue = server;
  TzBracket bracket;

  if (server == NULL || !tz_node_is_fixed_entity (server->operands[TZ_A]))
    return self;

  bracket = (TzBracket){ get_class (server), server->operands[TZ_A], { .service = TRUE } };
  g_array_append_val (self->brackets, bracket);

  while (queue->verb != TZ_VERB_QUEUE && !tz_statement_has_own_queue (queue))
    {
      if (queue->verb == TZ_VERB_GENERATE || queue->block_number == 1)
        return self;
      queue = self->flow->blocks[queue->block_number - 1].statement;
    }

  bracket = (TzBracket){ TZ_CLASS_QUEUE, queue->operands[TZ_A], { .wait = TRUE } };
  if (tz_node_is_fixed_entity (bracket.name))
    g_array_append_val (self->brackets, bracket);

  return self;
}

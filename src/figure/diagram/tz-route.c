#include "figure/diagram/tz-route.h"

#include "base/tz-number.h"

enum
{
  /* How many blocks ahead a service or a DEPART is looked for, which keeps the work linear. */
  HORIZON = 40
};

typedef struct
{
  const TzFlow *flow;
  TzWaypoint *points;
  /* By block number. */
  guint *n_entrances;
  gboolean *absorbed;
} Finder;

char *
tz_identify_entity (const TzNode *operand)
{
  if (!tz_node_is_fixed_entity (operand))
    return NULL;

  return operand->kind == TZ_NODE_NUMBER ? tz_number_to_text (operand->number)
                                         : g_strdup (operand->symbol->name);
}

/* Two entities that the run picks count as the same. */
static gboolean
is_same_entity (const TzNode *a, const TzNode *b)
{
  g_autofree char *first = tz_identify_entity (a);
  g_autofree char *second = tz_identify_entity (b);

  return g_strcmp0 (first, second) == 0;
}

static const TzStatement *
get_block (const Finder *self, guint number)
{
  return self->flow->blocks[number].statement;
}

/* The one block that an entrant goes on to, or 0 if there is a choice or none. */
static guint
get_only_way (const Finder *self, guint number)
{
  const TzFlowBlock *block = &self->flow->blocks[number];
  guint way = 0;

  for (guint i = 0; i < block->n_edges; i++)
    if (tz_edge_moves_entrant (&block->edges[i]))
      {
        if (way != 0 || !tz_flow_has_block (self->flow, block->edges[i].target))
          return 0;
        way = block->edges[i].target;
      }

  return way;
}

static gboolean
is_station (const TzStatement *block)
{
  return tz_verb_takes_server (block->verb) || block->verb == TZ_VERB_QUEUE || block->verb == TZ_VERB_LINK;
}

static gboolean
gives_back (const TzStatement *block, const TzStatement *taking)
{
  return (taking->verb == TZ_VERB_ENTER ? block->verb == TZ_VERB_LEAVE
                                        : block->verb == TZ_VERB_RELEASE || block->verb == TZ_VERB_RETURN)
         && is_same_entity (block->operands[TZ_A], taking->operands[TZ_A]);
}

/* An ADVANCE that others reach too is a stop of its own. */
static void
find_service (Finder *self, guint taking)
{
  guint *link = &self->points[taking].service;
  gboolean is_shared = FALSE;
  guint at = get_only_way (self, taking);

  self->points[taking].held = TRUE;
  for (guint i = 0; i < HORIZON && at != 0 && !is_station (get_block (self, at)); i++)
    {
      is_shared |= self->n_entrances[at] > 1;
      if (gives_back (get_block (self, at), get_block (self, taking)))
        {
          self->points[taking].held = FALSE;
          return;
        }
      if (tz_statement_is_delay (get_block (self, at)))
        {
          if (is_shared)
            return;
          self->absorbed[at] = TRUE;
          *link = at;
          link = &self->points[at].more_service;
        }
      at = get_only_way (self, at);
    }
}

/* Whether the queue is kept through a service, and whether another is joined before that. */
static gboolean
spans_service (const Finder *self, guint queue, gboolean *holds_another)
{
  guint at = queue + 1;

  *holds_another = FALSE;
  for (; at <= MIN (queue + HORIZON, self->flow->n_blocks); at++)
    {
      const TzStatement *block = get_block (self, at);

      if (block->verb == TZ_VERB_DEPART
          && is_same_entity (block->operands[TZ_A], get_block (self, queue)->operands[TZ_A]))
        return FALSE;
      if (tz_statement_is_delay (block) || block->verb == TZ_VERB_TERMINATE)
        return TRUE;
      *holds_another |= block->verb == TZ_VERB_QUEUE;
    }

  return FALSE;
}

/* A queue around the real one only measures the time in the system. */
static gboolean
only_measures (const Finder *self, guint queue)
{
  gboolean holds_another;

  return spans_service (self, queue, &holds_another)
         && (holds_another
             || (queue > 1 && get_block (self, queue - 1)->verb == TZ_VERB_QUEUE
                 && !spans_service (self, queue - 1, &holds_another)));
}

static gboolean
is_stop (const Finder *self, guint number)
{
  const TzStatement *block = get_block (self, number);

  switch (block->verb)
    {
    case TZ_VERB_GENERATE:
    case TZ_VERB_SPLIT:
    case TZ_VERB_ASSEMBLE:
    case TZ_VERB_GATHER:
    case TZ_VERB_MATCH:
      return TRUE;
    case TZ_VERB_QUEUE:
      return !only_measures (self, number);
    default:
      return is_station (block) || (tz_statement_is_delay (block) && !self->absorbed[number])
             || get_only_way (self, number) == 0;
    }
}

/* Follows the `stop` links, shortening them on the way. */
static guint
find_stop (Finder *self, guint number)
{
  while (self->points[number].stop != number)
    number = self->points[number].stop = self->points[self->points[number].stop].stop;

  return number;
}

/* A choice whose ways all meet before the next stop changes nothing in the scheme. */
static void
drop_idle_choice (Finder *self, guint number)
{
  const TzFlowBlock *block = &self->flow->blocks[number];
  guint common = number;

  for (guint i = 0; i < block->n_edges; i++)
    {
      guint stop = find_stop (self, block->edges[i].target);

      if (!tz_edge_moves_entrant (&block->edges[i]) || stop == number)
        continue;
      if (stop == 0 || (common != number && stop != common))
        return;
      common = stop;
    }

  self->points[number].stop = common;
}

/* Recognises "TEST L Q$Line,5,Away" before "QUEUE Line", and the same the other way round. */
static void
fold_guard (Finder *self, guint number)
{
  const TzFlowBlock *test = &self->flow->blocks[number];
  const TzNode *length = test->statement->operands[TZ_A];
  TzKeyword relation = test->statement->condition;
  guint refusal = relation == TZ_KEYWORD_L || relation == TZ_KEYWORD_LE || relation == TZ_KEYWORD_NE;
  guint queue;

  if (test->statement->verb != TZ_VERB_TEST || test->statement->broken || test->n_edges != 2
      || !tz_node_is_sna (length, TZ_SNA_Q) || length->indirect
      || isnan (tz_constants_evaluate (self->flow->constants, test->statement->operands[TZ_B], number)))
    return;

  queue = find_stop (self, test->edges[!refusal].target);
  if (queue == 0 || get_block (self, queue)->verb != TZ_VERB_QUEUE || self->points[queue].guard != 0
      || !is_same_entity (get_block (self, queue)->operands[TZ_A], length->child))
    return;

  /* If others come round the TEST, the queue has no limit. */
  for (guint at = test->edges[!refusal].target, i = 0;; at = get_only_way (self, at), i++)
    {
      if (at == 0 || i == HORIZON || self->n_entrances[at] > 1)
        return;
      if (at == queue)
        break;
    }

  self->points[queue].guard = number;
  self->points[queue].refusal = refusal;
  self->points[number].stop = queue;
}

static void
find_stops (Finder *self)
{
  guint n_blocks = self->flow->n_blocks;

  for (guint number = 1; number <= n_blocks; number++)
    {
      self->points[number].stop = number;
      if (tz_verb_takes_server (get_block (self, number)->verb))
        find_service (self, number);
    }

  /* In a loop that has no stop, one block is left to be it. */
  for (guint number = n_blocks; number >= 1; number--)
    if (!is_stop (self, number))
      self->points[number].stop = find_stop (self, get_only_way (self, number));

  for (guint number = n_blocks; number >= 1; number--)
    if (self->points[number].stop == number && self->flow->blocks[number].n_edges > 1
        && !is_station (get_block (self, number)) && get_block (self, number)->verb != TZ_VERB_SPLIT)
      {
        drop_idle_choice (self, number);
        if (self->points[number].stop == number)
          fold_guard (self, number);
      }

  for (guint number = 1; number <= n_blocks; number++)
    self->points[number].stop = find_stop (self, number);
}

/* A block's source changes twice at most, so this is linear. */
static void
find_sources (Finder *self)
{
  g_autoptr (GArray) pending = g_array_copy (self->flow->sources);

  for (guint i = 0; i < pending->len; i++)
    self->points[g_array_index (pending, guint, i)].source = g_array_index (pending, guint, i);

  for (guint i = 0; i < pending->len; i++)
    {
      guint number = g_array_index (pending, guint, i), source = self->points[number].source;
      const TzFlowBlock *block = &self->flow->blocks[number];

      for (const TzEdge *edge = block->edges; edge < block->edges + block->n_edges; edge++)
        {
          guint *known = &self->points[edge->target].source;

          if (!tz_flow_has_block (self->flow, edge->target) || *known == source || *known == TZ_MANY_SOURCES)
            continue;
          *known = *known == 0 && edge->kind <= TZ_EDGE_COPIES ? source : TZ_MANY_SOURCES;
          g_array_append_val (pending, edge->target);
        }
    }
}

/* A segment is shown if it has a station, or if its transactions go on to another segment's. A model with no
 * station at all is shown by its delays. Returns whether a segment that does more than count is left out. */
static gboolean
choose_shown (Finder *self)
{
  const TzFlow *flow = self->flow;
  g_autofree gboolean *matters = g_new0 (gboolean, flow->segments->len);
  gboolean has_stations = FALSE, leaves_out_control = FALSE;

  for (guint number = 1; number <= flow->n_blocks; number++)
    has_stations |= is_station (get_block (self, number));

  for (guint number = 1; number <= flow->n_blocks; number++)
    {
      const TzFlowBlock *block = &flow->blocks[number];

      matters[block->segment] |= block->has_unknown_target
                                 || (has_stations ? is_station (block->statement)
                                                  : tz_statement_is_delay (block->statement));
      for (const TzEdge *edge = block->edges; edge < block->edges + block->n_edges; edge++)
        if (tz_flow_has_block (flow, edge->target) && edge->kind <= TZ_EDGE_COPIES
            && flow->blocks[edge->target].segment != block->segment
            && get_block (self, edge->target)->verb != TZ_VERB_TERMINATE)
          matters[block->segment] = matters[flow->blocks[edge->target].segment] = TRUE;
    }

  for (guint number = 1; number <= flow->n_blocks; number++)
    {
      const TzFlowBlock *block = &flow->blocks[number];

      self->points[number].shown = matters[block->segment] && (block->reached || flow->has_unknown_target);
      leaves_out_control |= !matters[block->segment] && tz_statement_is_delay (block->statement);
    }

  return leaves_out_control;
}

TzRoute *
tz_route_new (const TzFlow *flow)
{
  TzRoute *self = g_new0 (TzRoute, 1);
  g_autofree guint *n_entrances = g_new0 (guint, flow->n_blocks + 2);
  g_autofree gboolean *absorbed = g_new0 (gboolean, flow->n_blocks + 2);
  Finder finder = { flow, g_new0 (TzWaypoint, flow->n_blocks + 2), n_entrances, absorbed };

  for (guint number = 1; number <= flow->n_blocks; number++)
    for (guint i = 0; i < flow->blocks[number].n_edges; i++)
      n_entrances[flow->blocks[number].edges[i].target]++;

  find_stops (&finder);
  find_sources (&finder);
  self->leaves_out_control = choose_shown (&finder);
  self->points = finder.points;

  return self;
}

void
tz_route_free (TzRoute *self)
{
  g_free (self->points);
  g_free (self);
}

#include "insight/tz-traffic.h"

#include <math.h>

/* A sum of edges that is known: of those into a block, or of those out of it. */
typedef struct
{
  /* What the edges without a count have left to share. NAN if the sum is not known after all. */
  double rest;
  guint n_open;
  /* The exclusive or of their indices, which is the index itself once there is only one. */
  guint open;
} Balance;

typedef struct
{
  TzTraffic *traffic;
  /* Two for each block, and two for the places outside the model. */
  Balance *balances;
  /* By edge: the balances that it is in. */
  Balance *(*sides)[2];
  GPtrArray *solvable;
} Solver;

static double *
find_count (const TzTraffic *self, const TzEdge *edge)
{
  return &self->counts[edge - self->flow->blocks[1].edges];
}

static double
read_block (const TzTraffic *self, guint block, const char *key)
{
  return tz_row_get_number ((TzRow){ self->report, TZ_SECTION_BLOCKS, block - 1 }, key);
}

double
tz_traffic_count_arrivals (const TzTraffic *self, guint block)
{
  const GArray *carried = self->report->carried;

  return block >= 1 && block <= carried->len
             ? read_block (self, block, "entries") - (double) g_array_index (carried, gint64, block - 1)
             : 0;
}

static gboolean
may_refuse (const TzFlow *flow, guint number)
{
  TzVerb verb = tz_flow_has_block (flow, number) ? flow->blocks[number].statement->verb : TZ_VERB_TERMINATE;

  return tz_verb_takes_server (verb)
         || ((verb == TZ_VERB_GATE || verb == TZ_VERB_TEST) && flow->blocks[number].n_edges == 1);
}

/* Whether whoever leaves the block takes one of its edges. A displaced transaction leaves from wherever it
 * stays, so in a model that displaces this holds only of a branch in which nobody has to stay. */
static gboolean
is_left_by_edges (const TzFlow *flow, const TzFlowBlock *block, gboolean displaces)
{
  TzVerb verb = block->statement->verb;

  if (!displaces)
    return verb != TZ_VERB_TERMINATE && verb != TZ_VERB_ASSEMBLE && verb != TZ_VERB_LINK;

  for (guint i = 0; i < block->n_edges; i++)
    if (may_refuse (flow, block->edges[i].target))
      return FALSE;

  return verb == TZ_VERB_TRANSFER || verb == TZ_VERB_TEST || verb == TZ_VERB_GATE || verb == TZ_VERB_LOOP;
}

static Balance *
get_inflow (const Solver *solver, guint block)
{
  return &solver->balances[2 * (gsize) block];
}

static Balance *
get_outflow (const Solver *solver, guint block)
{
  return get_inflow (solver, block) + 1;
}

static void
open_balances (Solver *solver, guint n_edges)
{
  const TzTraffic *traffic = solver->traffic;
  const TzFlow *flow = traffic->flow;
  gboolean displaces = FALSE;

  for (guint i = 0; i < n_edges; i++)
    displaces |= flow->blocks[1].edges[i].kind == TZ_EDGE_DISPLACED;

  get_inflow (solver, 0)->rest = get_outflow (solver, 0)->rest = NAN;
  for (guint number = 1; number <= flow->n_blocks; number++)
    {
      get_inflow (solver, number)->rest = tz_traffic_count_arrivals (traffic, number);
      get_outflow (solver, number)->rest = is_left_by_edges (flow, &flow->blocks[number], displaces)
                                               ? read_block (traffic, number, "entries")
                                                     - read_block (traffic, number, "current")
                                               : (double) NAN;
    }

  for (guint i = 0; i < flow->sources->len; i++)
    get_inflow (solver, g_array_index (flow->sources, guint, i))->rest = NAN;
}

/* `last_from` has, by target, the last block whose entrants were found to go there. */
static void
enter_edge (Solver *solver, guint number, const TzEdge *edge, guint *last_from)
{
  TzTraffic *traffic = solver->traffic;
  gboolean moves_entrant = tz_edge_moves_entrant (edge);
  guint index = (guint) (find_count (traffic, edge) - traffic->counts);
  Balance *out = get_outflow (solver, moves_entrant ? number : 0);
  Balance *in = get_inflow (solver, tz_flow_has_block (traffic->flow, edge->target) ? edge->target : 0);

  if (out->rest == 0 || in->rest == 0 || (moves_entrant && last_from[edge->target] == number))
    {
      traffic->counts[index] = 0;
      return;
    }

  if (moves_entrant)
    last_from[edge->target] = number;
  solver->sides[index][0] = out;
  solver->sides[index][1] = in;
  for (guint side = 0; side < 2; side++)
    {
      solver->sides[index][side]->n_open++;
      solver->sides[index][side]->open ^= index;
    }
}

static void
settle_last_edge (Solver *solver, const Balance *balance)
{
  guint index = balance->open;
  double count = balance->rest;

  if (balance->n_open != 1 || isnan (count))
    return;

  solver->traffic->counts[index] = count;
  for (guint side = 0; side < 2; side++)
    {
      Balance *other = solver->sides[index][side];

      other->rest -= count;
      other->n_open--;
      other->open ^= index;
      g_ptr_array_add (solver->solvable, other);
    }
}

/* FALSE if the counts contradict the graph, as they may after a command from the console. */
static gboolean
solve (TzTraffic *self, guint n_edges)
{
  const TzFlow *flow = self->flow;
  gsize n_balances = 2 * ((gsize) flow->n_blocks + 1);
  g_autofree Balance *balances = g_new0 (Balance, n_balances);
  g_autofree gpointer sides = g_new (Balance *, 2 * (gsize) n_edges);
  g_autofree guint *last_from = g_new0 (guint, flow->n_blocks + 2);
  g_autoptr (GPtrArray) solvable = g_ptr_array_new ();
  Solver solver = { self, balances, sides, solvable };

  open_balances (&solver, n_edges);
  for (guint number = 1; number <= flow->n_blocks; number++)
    for (guint i = 0; i < flow->blocks[number].n_edges; i++)
      enter_edge (&solver, number, &flow->blocks[number].edges[i], last_from);

  for (gsize i = 0; i < n_balances; i++)
    g_ptr_array_add (solvable, &balances[i]);
  for (guint i = 0; i < solvable->len; i++)
    settle_last_edge (&solver, solvable->pdata[i]);

  for (gsize i = 0; i < n_balances; i++)
    if (balances[i].rest < 0 || (balances[i].rest > 0 && balances[i].n_open == 0))
      return FALSE;

  return TRUE;
}

static void
forget_counts (TzTraffic *self, guint n_edges)
{
  for (guint i = 0; i < n_edges; i++)
    self->counts[i] = NAN;
}

TzTraffic *
tz_traffic_new (const TzModel *model, const TzReport *report)
{
  TzTraffic *self = g_new (TzTraffic, 1);
  TzFlow *flow = tz_flow_new (model);
  guint n_edges = 0;

  for (guint number = 1; number <= flow->n_blocks; number++)
    n_edges += flow->blocks[number].n_edges;
  *self = (TzTraffic){ report, flow, g_new (double, n_edges) };

  forget_counts (self, n_edges);
  if (!flow->has_unknown_target && !flow->has_replaced_blocks && report->carried->len == flow->n_blocks
      && !solve (self, n_edges))
    forget_counts (self, n_edges);

  return self;
}

void
tz_traffic_free (TzTraffic *self)
{
  tz_flow_free (self->flow);
  g_free (self->counts);
  g_free (self);
}

double
tz_traffic_count (const TzTraffic *self, const TzEdge *edge)
{
  return *find_count (self, edge);
}

double
tz_traffic_count_departures (const TzTraffic *self, guint block)
{
  const TzFlowBlock *from = &self->flow->blocks[block];
  double sum = 0;

  for (guint i = 0; i < from->n_edges; i++)
    if (tz_edge_moves_entrant (&from->edges[i]))
      sum += tz_traffic_count (self, &from->edges[i]);

  return sum;
}

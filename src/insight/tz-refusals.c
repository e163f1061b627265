#include "insight/tz-refusals.h"

#include "lang/tz-room.h"

#include <math.h>

enum
{
  /* It keeps a ring of jumps from being followed for ever. */
  HORIZON = 16
};

typedef struct
{
  guint from;
  gboolean moves_entrant;
  /* The index of another way into the same block, or 0. */
  guint next;
} WayIn;

static gboolean
only_counts_or_jumps (const TzFlowBlock *block)
{
  TzVerb verb = block->statement->verb;

  return block->n_edges == 1
         && (verb == TZ_VERB_SAVEVALUE || verb == TZ_VERB_MSAVEVALUE || verb == TZ_VERB_ASSIGN
             || verb == TZ_VERB_TABULATE || verb == TZ_VERB_MARK || verb == TZ_VERB_DEPART
             || verb == TZ_VERB_TRANSFER);
}

/* The TERMINATE that comes straight after that block, or 0. */
static guint
find_exit (const TzFlow *flow, guint number)
{
  for (guint i = 0; i < HORIZON && tz_flow_has_block (flow, number); i++)
    {
      if (!only_counts_or_jumps (&flow->blocks[number]))
        return flow->blocks[number].statement->verb == TZ_VERB_TERMINATE ? number : 0;
      number = flow->blocks[number].edges[0].target;
    }

  return 0;
}

/* A segment that only keeps watch on a server asks the same question, but never joins it. */
static gboolean
leads_to_admission (const TzFlow *flow, guint number)
{
  for (guint i = 0; i < HORIZON && tz_flow_has_block (flow, number); i++)
    {
      const TzFlowBlock *block = &flow->blocks[number];
      TzVerb verb = block->statement->verb;

      if (tz_verb_takes_server (verb) || verb == TZ_VERB_QUEUE || verb == TZ_VERB_LINK)
        return TRUE;
      number = block->n_edges > 0 ? block->edges[0].target : 0;
    }

  return FALSE;
}

GArray *
tz_refusals_find (const TzTraffic *traffic)
{
  const TzFlow *flow = traffic->flow;
  GArray *refusals = g_array_new (FALSE, FALSE, sizeof (TzRefusal));

  for (guint number = 1; number <= flow->n_blocks; number++)
    for (guint i = 0; i < flow->blocks[number].n_edges; i++)
      {
        const TzFlowBlock *block = &flow->blocks[number];
        const TzEdge *away = &block->edges[i];
        guint exit = tz_edge_finds_no_room (block, away) ? find_exit (flow, away->target) : 0;

        if (exit != 0 && leads_to_admission (flow, block->edges[i == 0].target))
          {
            TzRefusal refusal = { number, exit, tz_traffic_count_departures (traffic, number),
                                  tz_traffic_count (traffic, away) };

            g_array_append_val (refusals, refusal);
            /* TRANSFER ALL never gets past an alternative that admits everyone. */
            break;
          }
      }

  return refusals;
}

/* Of WayIn. `last` gets, by block, the index of its last way in. */
static GArray *
list_ways_in (const TzFlow *flow, guint *last)
{
  GArray *ways = g_array_new (FALSE, TRUE, sizeof (WayIn));

  g_array_set_size (ways, 1);
  for (guint number = 1; number <= flow->n_blocks; number++)
    for (guint i = 0; i < flow->blocks[number].n_edges; i++)
      {
        const TzEdge *edge = &flow->blocks[number].edges[i];
        WayIn way = { number, tz_edge_moves_entrant (edge), last[edge->target] };

        last[edge->target] = ways->len;
        g_array_append_val (ways, way);
      }

  return ways;
}

double
tz_refusals_count_arrivals (const GArray *refusals, const TzTraffic *traffic)
{
  const TzFlow *flow = traffic->flow;
  g_autofree guint *last = g_new0 (guint, flow->n_blocks + 2);
  g_autofree gboolean *seen = g_new0 (gboolean, flow->n_blocks + 1);
  g_autoptr (GArray) ways = list_ways_in (flow, last);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint));
  double count = 0;

  for (guint i = 0; i < refusals->len; i++)
    g_array_append_val (pending, g_array_index (refusals, TzRefusal, i).block);

  for (guint i = 0; i < pending->len; i++)
    {
      guint number = g_array_index (pending, guint, i);

      if (seen[number])
        continue;

      seen[number] = TRUE;
      if (flow->blocks[number].statement->verb == TZ_VERB_GENERATE)
        count += tz_traffic_count_arrivals (traffic, number);
      for (guint at = last[number]; at != 0; at = g_array_index (ways, WayIn, at).next)
        {
          if (!g_array_index (ways, WayIn, at).moves_entrant)
            return NAN;
          g_array_append_val (pending, g_array_index (ways, WayIn, at).from);
        }
    }

  return count;
}

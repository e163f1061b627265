#include "insight/tz-refusals.h"

#include "lang/tz-room.h"

#include <math.h>

typedef struct
{
  guint from;
  gboolean moves_entrant;
  /* The index of another way into the same block, or 0. */
  guint next;
} WayIn;

GArray *
tz_refusals_find (const TzTraffic *traffic)
{
  const TzFlow *flow = traffic->flow;
  GArray *refusals = g_array_new (FALSE, FALSE, sizeof (TzRefusal));

  for (guint number = 1; number <= flow->n_blocks; number++)
    {
      guint exit;
      const TzEdge *away = tz_flow_find_refusal (flow, number, &exit);

      if (away != NULL)
        g_array_append_vals (refusals,
                             &(TzRefusal){ number, exit, tz_traffic_count_departures (traffic, number),
                                           tz_traffic_count (traffic, away) },
                             1);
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

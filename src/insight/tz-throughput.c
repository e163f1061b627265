#include "insight/tz-throughput.h"

#include "insight/tz-refusals.h"

#include <math.h>

/* By block number: whether a transaction can get there after it has taken a server. */
static gboolean *
mark_served (const TzFlow *flow)
{
  gboolean *served = g_new0 (gboolean, flow->n_blocks + 1);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint number = 1; number <= flow->n_blocks; number++)
    if (tz_verb_takes_server (flow->blocks[number].statement->verb))
      g_array_append_val (pending, number);

  for (guint i = 0; i < pending->len; i++)
    {
      guint number = g_array_index (pending, guint, i);

      if (!tz_flow_has_block (flow, number) || served[number])
        continue;

      served[number] = TRUE;
      for (guint j = 0; j < flow->blocks[number].n_edges; j++)
        g_array_append_val (pending, flow->blocks[number].edges[j].target);
    }

  return served;
}

/* The first block of the segment that is jumped back to, or 0 unless its transactions go round for ever. */
static guint
find_loop_head (const TzFlow *flow, TzFlowSegment segment)
{
  guint head = 0;

  for (guint number = segment.first; number <= segment.last; number++)
    {
      const TzFlowBlock *block = &flow->blocks[number];

      if (block->statement->verb == TZ_VERB_TERMINATE)
        return 0;

      for (const TzEdge *edge = block->edges; edge < block->edges + block->n_edges; edge++)
        if (edge->target < segment.first || edge->target > segment.last)
          return 0;
        else if (edge->target <= number && (head == 0 || edge->target < head))
          head = edge->target;
    }

  return head;
}

static double
count_laps (const TzTraffic *traffic, TzFlowSegment segment, guint head)
{
  double count = 0;

  for (guint number = head; number <= segment.last; number++)
    {
      const TzFlowBlock *block = &traffic->flow->blocks[number];

      for (const TzEdge *edge = block->edges; edge < block->edges + block->n_edges; edge++)
        if (edge->target == head)
          count += tz_traffic_count (traffic, edge);
    }

  return count;
}

/* By block number. */
static double *
count_refused_at_exits (const TzTraffic *traffic)
{
  g_autoptr (GArray) refusals = tz_refusals_find (traffic);
  double *counts = g_new0 (double, traffic->flow->n_blocks + 1);

  for (guint i = 0; i < refusals->len; i++)
    counts[g_array_index (refusals, TzRefusal, i).exit] += g_array_index (refusals, TzRefusal, i).n_lost;

  return counts;
}

static void
add_outlet (GArray *outlets, TzOutlet outlet)
{
  if (outlet.count > 0)
    g_array_append_val (outlets, outlet);
}

GArray *
tz_outlets_find (const TzTraffic *traffic)
{
  const TzFlow *flow = traffic->flow;
  g_autofree gboolean *served = mark_served (flow);
  g_autofree double *refused = count_refused_at_exits (traffic);
  GArray *outlets = g_array_new (FALSE, FALSE, sizeof (TzOutlet));

  for (guint i = 0; i < flow->segments->len && !flow->has_replaced_blocks; i++)
    {
      TzFlowSegment segment = g_array_index (flow->segments, TzFlowSegment, i);
      guint head = find_loop_head (flow, segment);

      if (head != 0 && served[head])
        add_outlet (outlets, (TzOutlet){ head, TRUE, count_laps (traffic, segment, head) });

      for (guint number = segment.first; number <= segment.last; number++)
        if (flow->blocks[number].statement->verb == TZ_VERB_TERMINATE && served[number])
          add_outlet (outlets, (TzOutlet){ number, FALSE,
                                           tz_traffic_count_arrivals (traffic, number) - refused[number] });
    }

  return outlets;
}

/* RESET starts the entries from those in service, so whoever is not there any more has left since then. */
double
tz_row_count_departures (TzRow server)
{
  double n_present = server.section == TZ_SECTION_FACILITIES
                         ? (tz_row_get_number (server, "owner") != 0)
                               + tz_row_get_number (server, "interrupted")
                         : tz_row_get_number (server, "capacity") - tz_row_get_number (server, "remaining");

  return fmax (tz_row_get_number (server, "entries") - n_present, 0);
}

#include "export/tz-traffic-sheets.h"

#include "insight/tz-traffic.h"

#include <glib/gi18n.h>

/* "7 TRANSFER", or "3 QUEUE (BACK)": its number and label are those of the standard report. */
static char *
name_block (const TzFlow *flow, guint number)
{
  const TzStatement *block = flow->blocks[number].statement;
  const char *verb = tz_verbs[block->verb].name;

  return block->label != NULL ? g_strdup_printf ("%u %s (%s)", number, verb, block->label->text)
                              : g_strdup_printf ("%u %s", number, verb);
}

/* `listed_for` has, by target, the last block that got a row for it. */
static void
add_ways_out (TzSheet *sheet, const TzTraffic *traffic, guint number, guint *listed_for)
{
  const TzFlowBlock *block = &traffic->flow->blocks[number];
  double total = tz_traffic_count_departures (traffic, number);

  for (const TzEdge *edge = block->edges; edge < block->edges + block->n_edges && total > 0; edge++)
    if (tz_edge_moves_entrant (edge) && tz_flow_has_block (traffic->flow, edge->target)
        && listed_for[edge->target] != number)
      {
        g_autofree char *from = name_block (traffic->flow, number);
        g_autofree char *to = name_block (traffic->flow, edge->target);
        double count = tz_traffic_count (traffic, edge);

        listed_for[edge->target] = number;
        tz_sheet_add_row (sheet, (TzCell[]){ TZ_CELL_OF_TEXT (from), TZ_CELL_OF_TEXT (to),
                                             TZ_CELL_OF_NUMBER (count), TZ_CELL_OF_NUMBER (count / total) });
      }
}

static gboolean
is_branch (const TzFlowBlock *block)
{
  for (guint i = 1; i < block->n_edges; i++)
    if (tz_edge_moves_entrant (&block->edges[0]) && tz_edge_moves_entrant (&block->edges[i])
        && block->edges[i].target != block->edges[0].target)
      return TRUE;

  return FALSE;
}

static TzSheet *
tabulate_branches (const TzTraffic *traffic)
{
  TzSheet *sheet = tz_sheet_new (_ ("Branches"));
  g_autofree guint *listed_for = g_new0 (guint, traffic->flow->n_blocks + 1);

  tz_sheet_add_column (sheet, _ ("From block"), NULL, 0);
  tz_sheet_add_column (sheet, _ ("To block"), NULL, 0);
  tz_sheet_add_column (sheet, C_ ("axis", "Transactions"), NULL, 0);
  tz_sheet_add_column (sheet, C_ ("axis", "Share"), NULL, 3);
  for (guint number = 1; number <= traffic->flow->n_blocks; number++)
    if (is_branch (&traffic->flow->blocks[number]))
      add_ways_out (sheet, traffic, number, listed_for);

  return sheet;
}

void
tz_add_traffic_sheets (GPtrArray *sheets, const TzSheetSource *source)
{
  g_autoptr (TzTraffic) traffic = tz_traffic_new (source->model, source->report);

  g_ptr_array_add (sheets, tabulate_branches (traffic));
}

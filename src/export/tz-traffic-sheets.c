#include "export/tz-traffic-sheets.h"

#include "insight/tz-refusals.h"
#include "insight/tz-throughput.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  THROUGHPUT_COLUMN = 2
};

/* "7 TRANSFER", or "3 QUEUE (BACK)": its number and label are those of the standard report. */
static char *
name_block (const TzFlow *flow, guint number)
{
  const TzStatement *block = flow->blocks[number].statement;
  const char *verb = tz_verbs[block->verb].name;

  return block->label != NULL ? g_strdup_printf ("%u %s (%s)", number, verb, block->label->text)
                              : g_strdup_printf ("%u %s", number, verb);
}

static void
add_refusal (TzSheet *sheet, const char *place, double n_tried, double n_lost)
{
  if (n_tried > 0 && n_lost <= n_tried)
    tz_sheet_add_row (sheet, (TzCell[]){ TZ_CELL_OF_TEXT (place), TZ_CELL_OF_NUMBER (n_tried),
                                         TZ_CELL_OF_NUMBER (n_lost), TZ_CELL_OF_NUMBER (n_lost / n_tried),
                                         TZ_CELL_OF_NUMBER (1 - n_lost / n_tried) });
}

static TzSheet *
tabulate_refusals (const TzTraffic *traffic)
{
  TzSheet *sheet = tz_sheet_new (_ ("Refusals"));
  g_autoptr (GArray) refusals = tz_refusals_find (traffic);
  double n_arrivals = tz_refusals_count_arrivals (refusals, traffic);
  double n_lost = 0;

  tz_sheet_add_column (sheet, _ ("Block"), NULL, 0);
  tz_sheet_add_column (sheet, C_ ("count", "Came"), NULL, 0);
  tz_sheet_add_column (sheet, C_ ("count", "Refused"), NULL, 0);
  tz_sheet_add_column (sheet, _ ("Loss probability"), NULL, 3);
  tz_sheet_add_column (sheet, _ ("Share admitted"), NULL, 3);
  for (guint i = 0; i < refusals->len; i++)
    {
      const TzRefusal *refusal = &g_array_index (refusals, TzRefusal, i);
      g_autofree char *place = name_block (traffic->flow, refusal->block);

      add_refusal (sheet, place, refusal->n_tried, refusal->n_lost);
      n_lost += refusal->n_lost;
    }

  /* A block that only some arrivals come to, such as the last of several GATEs, overstates the loss. */
  if (refusals->len > 1
      || (refusals->len == 1 && g_array_index (refusals, TzRefusal, 0).n_tried != n_arrivals))
    add_refusal (sheet, _ ("The whole system"), n_arrivals, n_lost);

  return sheet;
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

static void
add_throughput (TzSheet *sheet, const TzReport *report, const char *place, double count, TzCell utilization)
{
  tz_sheet_add_row (sheet, (TzCell[]){ TZ_CELL_OF_TEXT (place), TZ_CELL_OF_NUMBER (count),
                                       TZ_CELL_OF_NUMBER (count / (report->end_time - report->start_time)),
                                       utilization });
}

static void
add_servers (TzSheet *sheet, const TzReport *report, TzSectionKind section)
{
  TZ_FOR_EACH_ROW (row, report, section)
    add_throughput (sheet, report, tz_row_get_name (row), tz_row_count_departures (row),
                    *tz_row_get_cell (row, "utilization"));
}

static void
add_outlets (TzSheet *sheet, const TzTraffic *traffic)
{
  g_autoptr (GArray) outlets = tz_outlets_find (traffic);
  guint n_exits = 0;
  double total = 0;

  for (guint i = 0; i < outlets->len; i++)
    {
      const TzOutlet *outlet = &g_array_index (outlets, TzOutlet, i);
      g_autofree char *block = name_block (traffic->flow, outlet->block);
      g_autofree char *place = g_strdup_printf (
          outlet->is_loop ? _ ("Closed loop, back to block %s") : _ ("System, out by block %s"), block);

      add_throughput (sheet, traffic->report, place, outlet->count, TZ_CELL_NONE);
      /* A loop beside the exits is seldom one of customers: it stands for breakdowns or shifts. */
      if (!outlet->is_loop)
        {
          n_exits++;
          total += outlet->count;
        }
    }

  if (n_exits > 1)
    add_throughput (sheet, traffic->report, _ ("System, by all exits"), total, TZ_CELL_NONE);
}

/* A server that RESET spared has counted for longer than the report tells. */
static gboolean
resets_selectively (const TzModel *model)
{
  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      if (statement->verb == TZ_VERB_RESET && (statement->operands[TZ_A] != NULL || statement->list != NULL))
        return TRUE;
    }

  return FALSE;
}

static TzSheet *
tabulate_throughput (const TzTraffic *traffic, const TzModel *model)
{
  const TzReport *report = traffic->report;
  TzSheet *sheet = tz_sheet_new (_ ("Throughput"));

  tz_sheet_add_column (sheet, C_ ("of a network", "Node"), NULL, 0);
  tz_sheet_add_column (sheet, C_ ("count", "Departures"), NULL, 0);
  tz_sheet_add_column (sheet, _ ("Departures in a unit of time"), NULL, 3);
  tz_sheet_add_column (sheet, _ ("Utilization"), NULL, 3);
  if (report->end_time <= report->start_time)
    return sheet;

  if (report->start_time == 0 || !resets_selectively (model))
    {
      add_servers (sheet, report, TZ_SECTION_FACILITIES);
      add_servers (sheet, report, TZ_SECTION_STORAGES);
    }
  add_outlets (sheet, traffic);
  tz_sheet_fit_decimals (sheet, THROUGHPUT_COLUMN);

  return sheet;
}

void
tz_add_traffic_sheets (GPtrArray *sheets, const TzSheetSource *source)
{
  g_autoptr (TzTraffic) traffic = tz_traffic_new (source->model, source->report);

  g_ptr_array_add (sheets, tabulate_refusals (traffic));
  g_ptr_array_add (sheets, tabulate_throughput (traffic, source->model));
  g_ptr_array_add (sheets, tabulate_branches (traffic));
}

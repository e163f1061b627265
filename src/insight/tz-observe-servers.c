/* The bottleneck: of several servers, the one that is clearly the busiest and is also waited for the most. */

#include "base/tz-number.h"
#include "insight/tz-observation-private.h"

#include <glib/gi18n.h>

#define LEAST_UTILIZATION 0.7
#define LEAST_LEAD 0.05
#define LEAST_WAITING 0.1

typedef struct
{
  TzRow row;
  double utilization;
} Server;

static gboolean
frees_server (const TzStatement *block)
{
  return block->verb == TZ_VERB_RELEASE || block->verb == TZ_VERB_RETURN || block->verb == TZ_VERB_LEAVE;
}

/* A server that is held during the wait for another looks busy through no fault of its own. */
static gboolean
is_held_for_another (const TzFlow *flow, const char *name)
{
  gboolean is_held = FALSE;

  for (guint number = 1; number <= flow->n_blocks; number++)
    {
      const TzStatement *block = flow->blocks[number].statement;
      gboolean is_named = tz_node_spells (block->operands[TZ_A], name);

      if (tz_verb_takes_server (block->verb) && is_held && !is_named)
        return TRUE;
      if (is_named && (tz_verb_takes_server (block->verb) || frees_server (block)))
        is_held = tz_verb_takes_server (block->verb);
    }

  return FALSE;
}

static gboolean
is_waited_for_most (const TzReport *report, TzRow row)
{
  const TzSeries *own = tz_row_find_series (
      row, row.section == TZ_SECTION_FACILITIES ? TZ_SERIES_FACILITY_WAITING : TZ_SERIES_STORAGE_WAITING);
  double waiting = own != NULL ? tz_series_get_mean (own, report->start_time) : 0;

  for (guint i = 0; i < report->series->len; i++)
    {
      const TzSeries *other = report->series->pdata[i];

      if ((other->kind == TZ_SERIES_FACILITY_WAITING || other->kind == TZ_SERIES_STORAGE_WAITING)
          && tz_series_get_mean (other, report->start_time) > waiting)
        return FALSE;
    }

  return waiting >= LEAST_WAITING;
}

static void
rank (Server leaders[2], const TzReport *report, TzSectionKind section)
{
  TZ_FOR_EACH_ROW (row, report, section)
    {
      Server server = { row, tz_row_get_number (row, "utilization") };

      if (server.utilization > leaders[0].utilization)
        {
          leaders[1] = leaders[0];
          leaders[0] = server;
        }
      else if (server.utilization > leaders[1].utilization)
        leaders[1] = server;
    }
}

TzObservation *
tz_observe_bottleneck (const TzEvidence *evidence)
{
  Server leaders[2] = { 0 };
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  rank (leaders, evidence->report, TZ_SECTION_FACILITIES);
  rank (leaders, evidence->report, TZ_SECTION_STORAGES);
  if (leaders[1].row.report == NULL || leaders[0].utilization < LEAST_UTILIZATION
      || leaders[0].utilization - leaders[1].utilization < LEAST_LEAD
      || !is_waited_for_most (evidence->report, leaders[0].row)
      || is_held_for_another (evidence->flow, tz_row_get_name (leaders[0].row)))
    return NULL;

  first = tz_number_localize (leaders[0].utilization, 3);
  second = tz_number_localize (leaders[1].utilization, 3);
  return tz_observation_new (TZ_OBSERVATION_BOTTLENECK, tz_row_find_origin (leaders[0].row, evidence->model),
                             _ ("%s is the bottleneck, with a utilization of %s. Next is %s, with %s."),
                             tz_row_get_name (leaders[0].row), first, tz_row_get_name (leaders[1].row),
                             second);
}

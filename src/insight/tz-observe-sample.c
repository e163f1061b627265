/* A mean that rests on too few customers. */

#include "insight/tz-observation-private.h"
#include "study/tz-estimate.h"

#include <glib/gi18n.h>

enum
{
  FEW_VALUES = 30,
  FEW_CUSTOMERS = 100,
  /* Up to here, customers are too few if the parts of the run disagree. Beyond, that is more likely to come
   * from a load that changes with time. */
  MANY_CUSTOMERS = 2000,
  N_BATCHES = 10,
};

/* Of the mean, for the half-width of its interval. */
#define MOST_ERROR 0.3

static gboolean
draws_number (const TzNode *node)
{
  for (; node != NULL; node = node->next)
    if (tz_node_is_sna (node, TZ_SNA_RN)
        || (node->kind == TZ_NODE_CALL && node->symbol == NULL
            && tz_procedures[node->procedure].family == TZ_FAMILY_DISTRIBUTION)
        || draws_number (node->child))
      return TRUE;

  return FALSE;
}

static gboolean
is_random (const TzEvidence *evidence, const TzStatement *statement)
{
  const TzNode *spread = statement->operands[TZ_B];

  for (guint i = 0; i < TZ_MOST_OPERANDS; i++)
    if (draws_number (statement->operands[i]))
      return TRUE;

  if (statement->verb == TZ_VERB_TRANSFER)
    return evidence->flow->blocks[statement->block_number].n_edges > 0
           && evidence->flow->blocks[statement->block_number].edges[0].kind == TZ_EDGE_CHANCE;

  return (statement->verb == TZ_VERB_GENERATE || statement->verb == TZ_VERB_ADVANCE)
         && tz_constants_evaluate (evidence->flow->constants, spread, statement->block_number) > 0;
}

/* Every run of a model without chance gives the same mean. */
static gboolean
has_chance (const TzEvidence *evidence)
{
  for (guint i = 0; i < evidence->model->statements->len; i++)
    if (is_random (evidence, evidence->model->statements->pdata[i]))
      return TRUE;

  return FALSE;
}

static gboolean
is_unsettled (TzRow queue)
{
  const TzSeries *series = tz_row_find_series (queue, TZ_SERIES_QUEUE);
  double means[N_BATCHES];
  TzMoments moments = { 0 };
  TzEstimate length;

  if (series == NULL)
    return FALSE;

  tz_series_cut (series, queue.report->start_time, series->end, means, N_BATCHES);
  for (guint i = 0; i < N_BATCHES; i++)
    tz_moments_add (&moments, means[i]);
  length = tz_moments_estimate (&moments, 0.95);

  return length.high - length.mean > MOST_ERROR * length.mean;
}

static TzObservation *
describe (const TzEvidence *evidence, TzRow row, guint count)
{
  const char *name = tz_row_get_name (row);
  gboolean is_queue = row.section == TZ_SECTION_QUEUES;
  TzObservation *self = tz_observation_new (
      TZ_OBSERVATION_SMALL_SAMPLE, tz_row_find_origin (row, evidence->model),
      is_queue
          ? ngettext ("The mean wait in %s rests on only %u entry. Another run may differ widely.",
                      "The mean wait in %s rests on only %u entries. Another run may differ widely.", count)
          : ngettext ("The mean of table %s rests on only %u value. Another run may differ widely.",
                      "The mean of table %s rests on only %u values. Another run may differ widely.", count),
      name, count);

  self->remedy = g_strdup (_ ("Replicate"));
  self->measure = g_strconcat (is_queue ? "QT" : "TB", g_ascii_isdigit (name[0]) ? "" : "$", name, NULL);
  return self;
}

/* Of the longest queue, whose wait is among the key figures. */
static TzObservation *
observe_queues (const TzEvidence *evidence)
{
  TzRow longest = { 0 };
  double length = 0;
  double count;

  TZ_FOR_EACH_ROW (row, evidence->report, TZ_SECTION_QUEUES)
    if (tz_row_get_number (row, "mean_content") > length)
      {
        length = tz_row_get_number (row, "mean_content");
        longest = row;
      }

  if (longest.report == NULL)
    return NULL;

  count = tz_row_get_number (longest, "entries");
  return count < FEW_CUSTOMERS || (count < MANY_CUSTOMERS && is_unsettled (longest))
             ? describe (evidence, longest, (guint) count)
             : NULL;
}

static TzObservation *
observe_tables (const TzEvidence *evidence)
{
  TZ_FOR_EACH_ROW (row, evidence->report, TZ_SECTION_TABLES)
    {
      TzRow first;

      if (tz_row_get_number (row, "deviation") > MOST_ERROR * fabs (tz_row_get_number (row, "mean"))
          && tz_row_find (row.report, TZ_SECTION_TABLE_CLASSES, tz_row_get_name (row), &first)
          && tz_row_sum_frequencies (first, G_MAXUINT) < FEW_VALUES)
        return describe (evidence, row, (guint) tz_row_sum_frequencies (first, G_MAXUINT));
    }

  return NULL;
}

TzObservation *
tz_observe_small_sample (const TzEvidence *evidence)
{
  TzObservation *self;

  if (!has_chance (evidence))
    return NULL;

  self = observe_queues (evidence);
  return self != NULL ? self : observe_tables (evidence);
}

/* A run that customers ended before its timer. The checks warn that it can happen; this says it did. */

#include "base/tz-number.h"
#include "insight/tz-observation-private.h"

#include <glib/gi18n.h>

/* Its number, or 0. */
static guint
find_block_at (const TzFlow *flow, TzSpan span)
{
  for (guint number = 1; number <= flow->n_blocks; number++)
    {
      TzSpan place = flow->blocks[number].statement->verb_span;

      if (place.file == span.file && place.start.line == span.start.line)
        return number;
    }

  return 0;
}

/* When the timer whose segment has that block first goes off. */
static double
find_due_time (const TzFlow *flow, guint block)
{
  guint first = g_array_index (flow->segments, TzFlowSegment, flow->blocks[block].segment).first;
  TzNode *const *operands = flow->blocks[first].statement->operands;

  return tz_constants_evaluate (flow->constants, operands[operands[TZ_C] != NULL ? TZ_C : TZ_A], first);
}

/* With several STARTs or interim reports, a report need not be the end of the run. */
static gboolean
reports_once (const TzModel *model)
{
  guint n_reports = 0;

  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      if (statement->verb == TZ_VERB_START)
        n_reports += statement->operands[TZ_C] != NULL ? 2 : 1;
    }

  return n_reports == 1;
}

/* The timer has the count to itself only if every rival gives it up. */
static void
offer_fixes (TzObservation *self, const GPtrArray *warnings)
{
  for (guint i = 0; i < warnings->len; i++)
    {
      const TzDiagnostic *warning = warnings->pdata[i];
      const TzEdit *fix = warning->fixes != NULL ? &g_array_index (warning->fixes, TzEdit, 0) : NULL;

      if (fix == NULL || fix->span.file != NULL)
        {
          g_array_set_size (self->edits, 0);
          return;
        }
      tz_edits_add (self->edits, fix->span, g_strdup (fix->replacement));
    }

  self->remedy = g_strdup (_ ("Leave It to the Timer"));
}

static TzObservation *
describe (const TzStatement *culprit, double n_customers, double end_time, double due_time)
{
  g_autofree char *end = tz_number_localize_briefly (end_time);
  g_autofree char *due = tz_number_localize_exactly (due_time);

  return tz_observation_new (TZ_OBSERVATION_EARLY_END, culprit,
                             n_customers == 1
                                 ? _ ("The first customer ended the run at %s, before the timer at %s.")
                                 : _ ("Customers ended the run at %s, before the timer at %s."),
                             end, due);
}

TzObservation *
tz_observe_early_end (const TzEvidence *evidence)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new ();
  const TzStatement *culprit = NULL;
  double n_customers = 0;
  double due_time = 0;
  TzObservation *self;

  for (guint i = 0; i < evidence->model->diagnostics->len; i++)
    {
      TzDiagnostic *warning = evidence->model->diagnostics->pdata[i];
      guint rival, timer;

      if (warning->message != TZ_MESSAGE_RIVALS_TIMER)
        continue;

      g_ptr_array_add (warnings, warning);
      rival = find_block_at (evidence->flow, warning->span);
      timer = find_block_at (evidence->flow, warning->related);
      if (timer != 0 && tz_traffic_count_arrivals (evidence->traffic, rival) > 0)
        {
          n_customers += tz_traffic_count_arrivals (evidence->traffic, rival);
          culprit = evidence->flow->blocks[rival].statement;
          due_time = find_due_time (evidence->flow, timer);
        }
    }

  if (!(evidence->report->end_time < due_time) || !reports_once (evidence->model))
    return NULL;

  self = describe (culprit, n_customers, evidence->report->end_time, due_time);
  offer_fixes (self, warnings);
  return self;
}

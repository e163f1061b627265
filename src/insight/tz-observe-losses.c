/* The refusal that loses the most. */

#include "base/tz-number.h"
#include "insight/tz-observation-private.h"
#include "insight/tz-refusals.h"

#include <glib/gi18n.h>

static TzObservation *
describe (const TzStatement *block, TzRefusal refusal)
{
  g_autofree char *share = tz_number_localize (refusal.n_lost / refusal.n_tried, 3);
  g_autofree char *lost = tz_number_localize (refusal.n_lost, 0);
  g_autofree char *tried = tz_number_localize (refusal.n_tried, 0);

  return tz_observation_new (TZ_OBSERVATION_LOSSES, block,
                             _ ("%s turned away %s of %s, so the loss probability there is %s."),
                             tz_verbs[block->verb].name, lost, tried, share);
}

TzObservation *
tz_observe_losses (const TzEvidence *evidence)
{
  g_autoptr (GArray) refusals = tz_refusals_find (evidence->traffic);
  TzRefusal greatest = { 0 };

  for (guint i = 0; i < refusals->len; i++)
    {
      TzRefusal refusal = g_array_index (refusals, TzRefusal, i);

      if (refusal.n_lost > greatest.n_lost && refusal.n_tried > 0)
        greatest = refusal;
    }

  return greatest.block != 0 ? describe (evidence->flow->blocks[greatest.block].statement, greatest) : NULL;
}

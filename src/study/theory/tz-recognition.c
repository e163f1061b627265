#include "study/theory/tz-recognition.h"

#include "engine/parts/tz-random.h"
#include "study/theory/tz-door.h"
#include "study/theory/tz-law-reader.h"

#include <glib/gi18n.h>

static double
evaluate (const TzPassage *passage, const TzNode *node)
{
  return tz_constants_evaluate (passage->flow->constants, node, 0);
}

static gboolean
check_source (const TzPassage *passage, char **reason)
{
  const TzStatement *source = tz_passage_get_step (passage, 0);
  const TzStatement *next = tz_passage_get_step (passage, 1);
  const TzNode *most = source->operands[TZ_D];

  if (passage->model->clock == TZ_CLOCK_INTEGER)
    return tz_misfit (reason, NULL, _ ("The clock is an integer, so all times are truncated."));
  if (most != NULL && (most->kind != TZ_NODE_NUMBER || most->number != 0))
    return tz_misfit (reason, source, _ ("the number of arrivals is limited."));
  if (source->operands[TZ_E] != NULL && isnan (evaluate (passage, source->operands[TZ_E])))
    return tz_misfit (reason, source, _ ("customers differ in priority."));
  if (tz_dialect_get_rules (passage->model->dialect)->scans_current_events && passage->seizure == 1
      && !tz_statement_has_own_queue (next))
    return tz_misfit (reason, source,
                      _ ("in classic GPSS arrivals stop while the next block refuses entry."));

  return TRUE;
}

/* Equal seeds give equal numbers. Other related seeds are parted, unless the model asks for GPSS World's. */
static gboolean
are_related (const TzModel *model, double first, double second)
{
  if (!(first >= 1 && first <= G_MAXINT32 && second >= 1 && second <= G_MAXINT32))
    return TRUE;

  return first == second
         || (model->world_random && tz_random_seeds_are_correlated ((guint32) first, (guint32) second));
}

static double
get_seed (const double *seeds, double stream)
{
  return stream <= TZ_MOST_OPERANDS ? seeds[(guint) stream - 1] : stream;
}

static gboolean
has_related_pair (const TzModel *model, const GArray *streams, const double *seeds)
{
  for (guint i = 0; i < streams->len; i++)
    for (guint j = 0; j < i; j++)
      {
        double first = trunc (g_array_index (streams, double, i));
        double second = trunc (g_array_index (streams, double, j));

        if (first != second && are_related (model, get_seed (seeds, first), get_seed (seeds, second)))
          return TRUE;
      }

  return FALSE;
}

/* Successive numbers of one stream are independent, so only different streams can be related. */
static gboolean
has_related_streams (const TzPassage *passage, const GArray *streams)
{
  const TzModel *model = passage->model;
  double seeds[TZ_MOST_OPERANDS];

  if (!model->world_random && tz_dialect_get_rules (model->dialect)->independent_streams)
    return FALSE;

  for (guint i = 0; i < TZ_MOST_OPERANDS; i++)
    seeds[i] = i + 1;

  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      if (statement->verb == TZ_VERB_START && has_related_pair (model, streams, seeds))
        return TRUE;

      for (guint j = 0; statement->verb == TZ_VERB_RMULT && j < TZ_MOST_OPERANDS; j++)
        if (statement->operands[j] != NULL)
          seeds[j] = trunc (evaluate (passage, statement->operands[j]));
    }

  return !model->has_start && has_related_pair (model, streams, seeds);
}

static gboolean
count_places (const TzPassage *passage, TzQueueing *system, char **reason)
{
  const TzBracket *server = tz_passage_get_bracket (passage, 0);
  double servers = tz_passage_get_capacity (passage, server->entity_class, server->name);

  if (!tz_queueing_parameter_accepts (TZ_QUEUEING_SERVERS, servers))
    return tz_misfit (reason, tz_passage_get_step (passage, passage->seizure),
                      _ ("the number of servers is not fixed, or is too large."));

  system->parameters[TZ_QUEUEING_SERVERS] = servers;
  if (passage->door == 0)
    return TRUE;

  system->parameters[TZ_QUEUEING_PLACES] = tz_door_find_limit (passage, servers) - servers;
  return tz_queueing_parameter_accepts (TZ_QUEUEING_PLACES, system->parameters[TZ_QUEUEING_PLACES])
         || tz_misfit (reason, tz_passage_get_step (passage, passage->door),
                       _ ("this is not a plain limit on the length of the queue."));
}

gboolean
tz_recognize_system (const TzPassage *passage, TzQueueing *system, gboolean replicated, char **reason)
{
  g_autoptr (GArray) streams = g_array_new (FALSE, FALSE, sizeof (double));
  TzLaw arrivals = tz_law_of_arrivals (passage, streams);
  TzLaw service = tz_law_of_service (passage, streams);
  gboolean has_one_server;

  *system = (TzQueueing){ .parameters = { arrivals.mean, service.mean, sqrt (service.variance) } };

  if (!tz_law_is_exponential (arrivals)
      || !tz_queueing_parameter_accepts (TZ_QUEUEING_INTERVAL, arrivals.mean))
    return tz_misfit (reason, tz_passage_get_step (passage, 0),
                      _ ("the intervals are not exponential with a fixed mean."));
  if (!tz_queueing_parameter_accepts (TZ_QUEUEING_SERVICE, service.mean) || !isfinite (service.variance))
    return tz_misfit (reason, NULL, _ ("The service time has no fixed distribution with known moments."));
  if (!check_source (passage, reason) || !count_places (passage, system, reason))
    return FALSE;
  if (!replicated && has_related_streams (passage, streams))
    return tz_misfit (reason, NULL, _ ("The model’s random streams are equal or correlated."));

  has_one_server = system->parameters[TZ_QUEUEING_SERVERS] == 1;
  if (tz_law_is_exponential (service) && passage->door != 0)
    system->kind = TZ_QUEUEING_MMCK;
  else if (tz_law_is_exponential (service))
    system->kind = has_one_server ? TZ_QUEUEING_MM1 : TZ_QUEUEING_MMC;
  else if (has_one_server && passage->door == 0)
    system->kind = service.variance == 0 ? TZ_QUEUEING_MD1 : TZ_QUEUEING_MG1;
  else
    return tz_misfit (reason, NULL,
                      _ ("With several servers or a limited queue, the formulas need exponential service."));

  return TRUE;
}

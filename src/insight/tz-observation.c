#include "insight/tz-observation-private.h"

TzObservation *
tz_observation_new (TzObservationKind kind, const TzStatement *place, const char *format, ...)
{
  TzObservation *self = g_new0 (TzObservation, 1);
  va_list arguments;

  va_start (arguments, format);
  self->text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  self->kind = kind;
  self->edits = tz_edits_new ();
  self->has_place = place != NULL;
  if (place != NULL)
    self->place = place->verb_span;

  return self;
}

static void
free_observation (gpointer data)
{
  TzObservation *self = data;

  g_free (self->text);
  g_free (self->remedy);
  g_array_unref (self->edits);
  g_free (self->measure);
  g_free (self);
}

static gboolean
add (GPtrArray *observations, TzObservation *observation)
{
  if (observation != NULL)
    g_ptr_array_add (observations, observation);

  return observation != NULL;
}

GPtrArray *
tz_observe (const TzModel *model, const TzReport *report, gboolean is_final)
{
  GPtrArray *observations = g_ptr_array_new_with_free_func (free_observation);
  g_autoptr (TzTraffic) traffic = tz_traffic_new (model, report);
  const TzEvidence evidence = { model, traffic->flow, traffic, report };
  gboolean is_unsteady;

  /* The figures of a run that ended by mistake deserve no comment. */
  if (is_final && add (observations, tz_observe_early_end (&evidence)))
    return observations;

  is_unsteady = add (observations, tz_observe_growth (&evidence));
  add (observations, tz_observe_overflow (&evidence));
  add (observations, tz_observe_bottleneck (&evidence));
  add (observations, tz_observe_losses (&evidence));
  is_unsteady |= add (observations, tz_observe_rush (&evidence));
  /* More customers would not settle the mean of a queue that grows or drains. */
  if (is_final && !is_unsteady)
    add (observations, tz_observe_small_sample (&evidence));

  return observations;
}

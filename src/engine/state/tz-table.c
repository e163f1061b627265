#include "engine/tz-engine.h"

#include <math.h>
#include <string.h>

static void
add (TzTable *self, double value, gint64 frequency, gint64 n_observations)
{
  double index = ceil ((value - self->first_bound) / self->width);
  gint64 *count = &self->frequencies[(gsize) CLAMP (index, 0, (double) self->n_classes - 1)];

  *count = tz_truncate ((double) (*count + frequency));
  self->entity.entries = tz_truncate ((double) (self->entity.entries + n_observations));
  self->sum += value * (double) n_observations;
  self->sum_of_squares += value * value * (double) n_observations;
}

G_GNUC_NO_INLINE void
tz_table_record (TzSimulation *sim, TzTable *self, double value, gint64 weight)
{
  add (self, value, weight, self->is_weighted ? weight : 1);
  tz_entity_changed (sim, &self->entity);
}

void
tz_table_catch_up (TzSimulation *sim, TzTable *self)
{
  gint64 n_ended = self->mode == TZ_KEYWORD_RT ? tz_truncate ((sim->clock - self->previous) / self->period)
                                               : 0;

  if (n_ended <= 0)
    return;

  add (self, (double) self->entity.content, 1, 1);
  add (self, 0, n_ended - 1, n_ended - 1);
  self->entity.content = 0;
  self->previous += (double) n_ended * self->period;
}

void
tz_table_forget (TzTable *self)
{
  memset (self->frequencies, 0, self->n_classes * sizeof *self->frequencies);
  self->entity.entries = 0;
  self->sum = self->sum_of_squares = 0;
}

double
tz_table_get_mean (const TzTable *self)
{
  return tz_ratio (self->sum, (double) self->entity.entries);
}

double
tz_table_get_deviation (const TzTable *self)
{
  double n = (double) self->entity.entries;

  return n >= 2 ? sqrt (fmax (0, (self->sum_of_squares - self->sum * self->sum / n) / (n - 1))) : 0;
}

#include "figure/tz-meter.h"

TzMeter
tz_meter_get_part (TzMeter self, guint part, guint n_parts)
{
  double size = (1 - self.before - self.after) / n_parts;

  self.before += size * part;
  self.after += size * (n_parts - part - 1);
  return self;
}

gboolean
tz_meter_advance (TzMeter self, double share, GError **error)
{
  if (self.show != NULL)
    self.show (self.cancellable, self.before + (1 - self.before - self.after) * MIN (share, 1));

  return !g_cancellable_set_error_if_cancelled (self.cancellable, error);
}

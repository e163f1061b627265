/* How long work tells of its progress, and learns that it is no longer wanted. */

#pragma once

#include <gio/gio.h>

/* All zero is for work that nobody watches. */
typedef struct
{
  GCancellable *cancellable;
  /* Called on the working thread, with a share from 0 to 1. */
  void (*show) (GCancellable *cancellable, double share);
  /* The shares of the whole that come before and after this piece of the work. */
  double before;
  double after;
} TzMeter;

/* For one of `n_parts` equal parts of the work, counted from 0. */
TzMeter tz_meter_get_part (TzMeter self, guint part, guint n_parts);

/* Says that this share of the work is done. Fails if the work is cancelled. */
gboolean tz_meter_advance (TzMeter self, double share, GError **error);

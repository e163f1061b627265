/* A range of values with round ticks, and its place along one side of a plot. */

#pragma once

#include "figure/tz-range.h"

#include <glib.h>

typedef enum
{
  TZ_AXIS_WHOLE_TICKS = 1 << 0,
  /* An end moves out to a tick that is near. */
  TZ_AXIS_ROUND_ENDS = 1 << 1,
} TzAxisFlags;

typedef struct
{
  double low;
  double high;
  /* Where `low` and `high` are drawn. The caller sets these. */
  double from;
  double to;

  /* Ticks are successive multiples of the step, which is 1, 2 or 5 times 10 to the `power`. */
  double step;
  int power;
  double first_multiple;
  /* Added to each tick. */
  double origin;
  guint n_ticks;
} TzAxis;

/* The axis takes in the given range, which may be a single value. It has at least two ticks, whose step goes
 * into the range no more than `most_intervals` times, or 3 if that is more. */
TzAxis tz_axis_fit (double low, double high, double most_intervals, TzAxisFlags flags);

/* Moves the ticks onto bounds that are `width` apart, one of them at `bound`, if at least two are in range.
 */
void tz_axis_align (TzAxis *self, double bound, double width, double most_intervals);

double tz_axis_get_tick (const TzAxis *self, guint index);

/* In the user's language: 0,25 or 1,5×10⁶. */
char *tz_axis_format_tick (const TzAxis *self, guint index);

/* Likewise any value, with no more digits than tell it apart, and at most so many. */
char *tz_value_format (double value, int most_digits);
/* A class of a histogram, whose open end is NAN: (0,5; 1] or (1; ∞). */
char *tz_class_format (double low, double high);

static inline double
tz_axis_place (const TzAxis *self, double value)
{
  return self->from + (value - self->low) / (self->high - self->low) * (self->to - self->from);
}

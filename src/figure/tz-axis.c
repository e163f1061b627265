#include "figure/tz-axis.h"

#include "base/tz-number.h"

#include <math.h>

/* In steps: what rounding may have added to a value that lies on a tick. */
#define TOLERANCE 1e-9
/* A range narrower than this, for its magnitude, has no room for ticks that a double tells apart. */
#define LEAST_RELATIVE_SPAN 1e-13
#define LEAST_SPAN 1e-290

enum
{
  /* Steps of these powers of ten are written out in full. */
  LEAST_PLAIN_POWER = -4,
  MOST_PLAIN_POWER = 5,
  BOUND_DIGITS = 9,
};

static void
widen_single_value (TzAxis *self, gboolean whole)
{
  double magnitude = MAX (fabs (self->low), fabs (self->high));

  if (self->high - self->low > MAX (magnitude * LEAST_RELATIVE_SPAN, LEAST_SPAN))
    return;

  if (magnitude <= LEAST_SPAN)
    self->high = 1;
  else
    {
      double margin = MAX (magnitude / 10, whole ? 1 : 0);

      self->low -= margin;
      self->high += margin;
    }
}

static void
choose_step (TzAxis *self, double least_step)
{
  static const double factors[] = { 1, 2, 5 };

  for (self->power = (int) floor (log10 (least_step));; self->power++)
    for (gsize i = 0; i < G_N_ELEMENTS (factors); i++)
      {
        self->step = factors[i] * pow (10, self->power);
        if (self->step >= least_step * (1 - TOLERANCE))
          return;
      }
}

TzAxis
tz_axis_fit (double low, double high, double most_intervals, TzAxisFlags flags)
{
  gboolean whole = (flags & TZ_AXIS_WHOLE_TICKS) != 0;
  double reach = flags & TZ_AXIS_ROUND_ENDS ? 0.5 : TOLERANCE;
  TzAxis self = { .low = low, .high = high };
  double last_multiple;

  widen_single_value (&self, whole);
  choose_step (&self, MAX ((self.high - self.low) / MAX (most_intervals, 3), whole ? 1 : 0));

  self.first_multiple = ceil (self.low / self.step - reach);
  last_multiple = floor (self.high / self.step + reach);
  if (last_multiple <= self.first_multiple)
    {
      self.first_multiple = floor (self.low / self.step);
      last_multiple = ceil (self.high / self.step);
    }

  self.n_ticks = (guint) (last_multiple - self.first_multiple) + 1;
  self.low = MIN (self.low, self.first_multiple * self.step);
  self.high = MAX (self.high, last_multiple * self.step);

  return self;
}

static gboolean
is_multiple (double value, int power)
{
  double count = value / pow (10, power);

  return fabs (count - round (count)) <= TOLERANCE * fabs (count);
}

void
tz_axis_align (TzAxis *self, double bound, double width, double most_intervals)
{
  TzAxis classes = { 0 };
  TzAxis aligned = *self;
  double last_multiple;
  int least_power;
  double reach = MAX (MAX (fabs (self->low), fabs (self->high)), fabs (bound));

  /* Classes this narrow cannot be counted. */
  if (width <= MAX (reach * LEAST_RELATIVE_SPAN, LEAST_SPAN))
    return;

  choose_step (&classes, MAX ((self->high - self->low) / width / most_intervals, 1));
  aligned.step = classes.step * width;
  /* Ticks go through 0 if that is a bound. */
  aligned.origin = is_multiple (bound / width, 0) ? 0 : bound;
  aligned.first_multiple = ceil ((self->low - aligned.origin) / aligned.step - TOLERANCE);
  last_multiple = floor ((self->high - aligned.origin) / aligned.step + TOLERANCE);
  if (!(last_multiple > aligned.first_multiple))
    return;

  aligned.n_ticks = (guint) (last_multiple - aligned.first_multiple) + 1;
  aligned.power = (int) floor (log10 (aligned.step) + TOLERANCE);
  least_power = aligned.power - 3;
  while (aligned.power > least_power
         && !(is_multiple (aligned.step, aligned.power) && is_multiple (aligned.origin, aligned.power)))
    aligned.power--;
  *self = aligned;
}

double
tz_axis_get_tick (const TzAxis *self, guint index)
{
  return self->origin + (self->first_multiple + index) * self->step;
}

/* The power of ten that all labels share, or 0 if they are written out. */
static int
choose_exponent (const TzAxis *self)
{
  double largest = MAX (fabs (tz_axis_get_tick (self, 0)), fabs (tz_axis_get_tick (self, self->n_ticks - 1)));

  if (self->power >= LEAST_PLAIN_POWER && self->power <= MOST_PLAIN_POWER)
    return 0;

  return (int) floor (log10 (largest) + TOLERANCE);
}

static void
append_exponent (GString *text, int exponent)
{
  static const char *const superscripts[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *digits = g_strdup_printf ("%d", exponent);

  g_string_append (text, "×10");
  for (const char *digit = digits; *digit; digit++)
    g_string_append (text, *digit == '-' ? "⁻" : superscripts[*digit - '0']);
}

static char *
format (double value, int exponent, int decimals)
{
  g_autofree char *digits = tz_number_localize (fabs (value) / pow (10, exponent), decimals);
  GString *text = g_string_new (value < 0 ? "−" : "");

  g_string_append (text, digits);
  if (exponent != 0)
    append_exponent (text, exponent);

  return g_string_free (text, FALSE);
}

char *
tz_axis_format_tick (const TzAxis *self, guint index)
{
  double value = tz_axis_get_tick (self, index);
  int exponent = choose_exponent (self);

  if (fabs (value) <= self->step * TOLERANCE)
    return g_strdup ("0");

  return format (value, exponent, MAX (exponent - self->power, 0));
}

char *
tz_value_format (double value, int most_digits)
{
  int magnitude;
  int exponent;
  int power;

  if (isnan (value))
    return g_strdup ("—");
  if (isinf (value))
    return g_strdup (value < 0 ? "−∞" : "∞");
  if (fabs (value) < LEAST_SPAN)
    return g_strdup ("0");

  magnitude = (int) floor (log10 (fabs (value)));
  exponent = magnitude < 2 * LEAST_PLAIN_POWER || magnitude > 2 * MOST_PLAIN_POWER ? magnitude : 0;
  power = MIN (magnitude + 1 - most_digits, exponent);
  while (power < exponent && fmod (round (value / pow (10, power)), 10) == 0)
    power++;

  return format (value, exponent, exponent - power);
}

char *
tz_class_format (double low, double high)
{
  g_autofree char *first = tz_value_format (isnan (low) ? -HUGE_VAL : low, BOUND_DIGITS);
  g_autofree char *last = tz_value_format (isnan (high) ? HUGE_VAL : high, BOUND_DIGITS);

  return g_strdup_printf ("(%s; %s%c", first, last, isnan (high) ? ')' : ']');
}

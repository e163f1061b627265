#include "engine/parts/tz-recorder.h"

#include <math.h>

static void
assert_segment (const TzSeries *series, gsize index, TzSegment expected)
{
  g_assert_cmpuint (index, <, series->n_segments);
  g_assert_cmpfloat (series->segments[index].start, ==, expected.start);
  g_assert_cmpfloat (series->segments[index].mean, ==, expected.mean);
  g_assert_cmpfloat (series->segments[index].low, ==, expected.low);
  g_assert_cmpfloat (series->segments[index].high, ==, expected.high);
}

static void
test_exact_steps (void)
{
  g_autoptr (TzRecorder) recorder = tz_recorder_new (2, 1, 4);
  g_autoptr (TzSeries) series = NULL;

  tz_recorder_note (recorder, 3, 1);
  tz_recorder_note (recorder, 5, 4);
  tz_recorder_note (recorder, 5, 2);
  tz_recorder_note (recorder, 7, 0);
  series = tz_recorder_to_series (recorder, 10);

  g_assert_true (series->exact);
  g_assert_cmpuint (series->n_segments, ==, 4);
  g_assert_cmpfloat (series->end, ==, 10);
  assert_segment (series, 0, (TzSegment){ 0, 0, 0, 0 });
  assert_segment (series, 1, (TzSegment){ 2, 1, 1, 1 });
  assert_segment (series, 2, (TzSegment){ 5, 2, 2, 4 });
  assert_segment (series, 3, (TzSegment){ 7, 0, 0, 0 });
}

static void
test_buckets (void)
{
  g_autoptr (TzRecorder) recorder = tz_recorder_new (0, 0, 4);
  g_autoptr (TzSeries) series = NULL;

  for (int i = 1; i < 8; i++)
    tz_recorder_note (recorder, i, i);
  series = tz_recorder_to_series (recorder, 10);

  g_assert_false (series->exact);
  g_assert_cmpuint (series->n_segments, ==, 3);
  assert_segment (series, 0, (TzSegment){ 0, 1.5, 0, 3 });
  assert_segment (series, 1, (TzSegment){ 4, 5.5, 4, 7 });
  assert_segment (series, 2, (TzSegment){ 8, 7, 7, 7 });
}

typedef struct
{
  double start;
  double area;
  double maximum;
} Totals;

static void
assert_totals (const TzSeries *series, const Totals *totals)
{
  double length = series->end - totals->start;

  g_assert_cmpfloat_with_epsilon (tz_series_get_mean (series, totals->start),
                                  length > 0 ? totals->area / length : 0, 1e-7);
  g_assert_cmpfloat (tz_series_summarize (series, totals->start, HUGE_VAL).high, ==, totals->maximum);
}

static void
assert_well_formed (const TzSeries *series, guint capacity)
{
  g_assert_cmpuint (series->n_segments, <=, capacity);
  g_assert_cmpfloat (series->segments[0].start, ==, 0);
  for (gsize i = 0; i < series->n_segments; i++)
    {
      const TzSegment *segment = &series->segments[i];

      g_assert_true (i == 0 || segment[-1].start < segment->start);
      g_assert_true (segment->start <= series->end);
      g_assert_true (segment->low <= segment->mean && segment->mean <= segment->high);
    }
}

/* Whole times often fall on the bounds of buckets and on one another. */
static double
choose_delay (GRand *rand, gboolean whole)
{
  double delay = g_rand_int_range (rand, 0, 3) * (g_rand_int_range (rand, 0, 100) == 0 ? 64 : 1);

  return whole ? delay : delay * g_rand_double (rand);
}

static void
test_agrees_with_exact_sums (void)
{
  for (guint seed = 0; seed < 300; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      guint capacity = g_rand_int_range (rand, 4, 60);
      g_autoptr (TzRecorder) recorder = tz_recorder_new (0, 0, capacity);
      Totals whole = { 0 };
      Totals recent = { 0 };
      double now = 0;
      double value = 0;

      for (int i = 0; i < 300; i++)
        {
          g_autoptr (TzSeries) series = NULL;
          double delay = choose_delay (rand, seed % 2);
          int choice = g_rand_int_range (rand, 0, 100);

          now += delay;
          whole.area += value * delay;
          recent.area += value * delay;

          if (choice < 1)
            {
              capacity = g_rand_int_range (rand, 4, 60);
              tz_recorder_set_capacity (recorder, capacity);
            }
          else if (choice < (seed % 3 == 0 ? 40 : 3))
            {
              tz_recorder_reset (recorder, now);
              recent = (Totals){ now, 0, value };
              whole = now > 0 ? whole : recent;
            }
          else
            {
              value = g_rand_int_range (rand, -5, 1 + choice);
              tz_recorder_note (recorder, now, value);
              whole.maximum = fmax (whole.maximum, value);
              recent.maximum = fmax (recent.maximum, value);
            }

          series = tz_recorder_to_series (recorder, now);
          assert_well_formed (series, capacity);
          assert_totals (series, &whole);
          assert_totals (series, &recent);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recorder/exact-steps", test_exact_steps);
  g_test_add_func ("/recorder/buckets", test_buckets);
  g_test_add_func ("/recorder/agrees-with-exact-sums", test_agrees_with_exact_sums);
  return g_test_run ();
}

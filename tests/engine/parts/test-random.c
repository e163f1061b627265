#include "engine/parts/tz-alias.h"
#include "engine/parts/tz-distributions.h"
#include "engine/parts/tz-logarithm.h"

#define MODULUS G_GINT64_CONSTANT (2147483647)

static double
below (TzStream *stream, const double *arguments)
{
  return tz_stream_below (stream, arguments[0]);
}

static double
spread (TzStream *stream, const double *arguments)
{
  return (arguments[0] - arguments[1]) + 2 * arguments[1] * tz_stream_uniform (stream);
}

/* The order in which four tied events run, as the digits of a number. */
static double
break_tie (TzStream *stream, const double *arguments)
{
  g_autoptr (GString) left = g_string_new ("1234");
  double order = 0;

  while (left->len > 0)
    {
      guint32 index = tz_stream_below (stream, left->len);

      order = 10 * order + g_ascii_digit_value (left->str[index]);
      g_string_erase (left, index, 1);
    }

  return order;
}

static double
discrete_function (TzStream *stream, const double *arguments)
{
  g_autoptr (TzAlias) alias = tz_alias_new ((double[]){ .2, .7, 1 }, NULL, 3);

  return 10 * (tz_alias_pick (alias, stream) + 1);
}

static double
continuous_function (TzStream *stream, const double *arguments)
{
  g_autoptr (TzAlias) alias = tz_alias_new ((double[]){ 0, .5, .9, 1 }, (double[]){ 0, 1, 3, 10 }, 4);

  return tz_alias_interpolate (alias, stream);
}

static void
assert_draws (TzSampler sampler, const double *arguments, const char *from_first, const char *from_second)
{
  for (int number = 1; number <= 2; number++)
    {
      g_autoptr (TzRandom) random = tz_random_new (TZ_RANDOM_WORLD, 0);
      g_auto (GStrv) expected = g_strsplit (number == 1 ? from_first : from_second, " ", -1);

      for (GStrv figure = expected; *figure != NULL; figure++)
        {
          double drawn = sampler (tz_random_get_stream (random, number), arguments);

          g_assert_cmpfloat_with_epsilon (drawn, g_ascii_strtod (*figure, NULL), 5.01e-7);
        }
    }
}

#define ARGUMENTS(...) ((const double[]){ __VA_ARGS__ })
#define LIBRARY(id) tz_distribution_get_sampler (TZ_PROCEDURE_##id)

static void
test_world_draws (void)
{
  assert_draws (below, ARGUMENTS (1e6), "842366 777717 880991 260493 463553",
                "636156 506859 713406 520986 927107");
  assert_draws (below, ARGUMENTS (1000), "638 428 989 351 301", "252 857 955 702 602");
  assert_draws (below, ARGUMENTS (5), "2 4 3 1 1 3 1 2", "4 4 1 3 3 2 2 2");
  assert_draws (below, ARGUMENTS (2), "0 0 0 1 1 1 1 1", "0 0 1 1 1 1 0 0");
  assert_draws (break_tie, NULL, "3412", "1243");
  assert_draws (spread, ARGUMENTS (10, 4), "12.738928 12.221736 13.047928 8.083944",
                "11.089248 10.054872 11.707248 10.167888");
  assert_draws (LIBRARY (UNIFORM), ARGUMENTS (2, 7), "6.211830 5.888585 6.404955 3.302465",
                "5.180780 4.534295 5.567030 4.604930");
  assert_draws (LIBRARY (DUNIFORM), ARGUMENTS (1, 6), "6 5 6 2 3 1 1 6", "4 4 5 4 6 2 1 6");
  assert_draws (LIBRARY (EXPONENTIAL), ARGUMENTS (0, 10), "1.715407 2.513926 1.267079 13.451793",
                "4.523115 6.795224 3.377046 6.520321");
  assert_draws (LIBRARY (NORMAL), ARGUMENTS (0, 1), "0.551176 0.447097 0.549493 -0.345434 -0.074011",
                "2.277060 0.114709 1.831383 0.180095 1.366022");
  assert_draws (LIBRARY (GAMMA), ARGUMENTS (0, 2, 3), "14.687742 5.620638 4.497672 10.794737",
                "7.703125 9.021505 18.709994 1.526640");
  assert_draws (LIBRARY (POISSON), ARGUMENTS (4), "5 2 8 5 1 7 2 2", "6 6 4 5 2 2 4 2");
  assert_draws (LIBRARY (BINOMIAL), ARGUMENTS (6, 0.5), "3 2 3 3 3 1 4 4", "1 1 2 3 6 4 4 4");
  assert_draws (LIBRARY (GEOMETRIC), ARGUMENTS (1. / 6), "0 1 0 7 4 13 20 0", "2 3 1 3 0 9 17 0");
  assert_draws (discrete_function, NULL, "20 20 20 20 10 30 20 20", "30 20 20 30 20 30 20 20");
  assert_draws (continuous_function, NULL, "2.988538 1.361062 1.044766 1.704332",
                "0.939963 0.361319 2.697218 1.753080");
}

/* GPSS World's generator, a byte at a time. */
typedef struct
{
  gint64 state;
  int n_bytes_left;
} Plain;

static guint32
plain_below (Plain *plain, guint32 limit)
{
  guint n_bits = limit > 1 ? g_bit_storage (limit - 1) : 0;
  guint64 number;

  do
    {
      number = 0;
      for (guint shift = 0; shift < n_bits; shift += 8)
        {
          if (plain->n_bytes_left == 0)
            *plain = (Plain){ plain->state * 397204094 % MODULUS, 3 };
          number |= (plain->state >> 8 * (3 - plain->n_bytes_left--) & 0xff) << shift;
        }
      number %= G_GUINT64_CONSTANT (1) << n_bits;
    }
  while (number >= limit);

  return number;
}

static void
test_states (void)
{
  static const guint32 states[2][3] = { { 397204094, 2083249653, 858616159 },
                                        { 794408188, 2019015659, 1717232318 } };
  g_autoptr (TzRandom) random = tz_random_new (TZ_RANDOM_WORLD, 0);

  for (int i = 0; i < 2; i++)
    for (int step = 0; step < 3; step++)
      g_assert_cmpuint (tz_stream_below (tz_random_get_stream (random, i + 1), 1 << 24), ==,
                        states[i][step] % (1 << 24));
}

/* There are more streams than get a large buffer. */
static void
test_batches_leave_no_trace (void)
{
  g_autoptr (TzRandom) random = tz_random_new (TZ_RANDOM_WORLD, 0);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int number = 1; number <= 1100; number++)
    {
      TzStream *stream = tz_random_get_stream (random, number);
      Plain plain = { number };

      for (int i = 0; i < (number % 100 == 0 ? 20000 : 40); i++)
        {
          guint32 limit = (g_rand_int (rand) >> 1 >> i % 32) + 1;

          if (i % 5 < 2 || i % 3000 > 1000)
            g_assert_cmpfloat (tz_stream_exponential (stream), ==,
                               tz_exponential_of ((gint32) plain_below (&plain, 1000000)));
          else
            g_assert_cmpuint (tz_stream_below (stream, limit), ==, plain_below (&plain, limit));
        }
    }
}

static guint32
draw (TzRandom *random, gint64 number)
{
  return tz_stream_below (tz_random_get_stream (random, number), G_MAXUINT32);
}

static guint32
draw_first (TzRandomMode mode, guint64 master_seed, gint64 number, gint64 seed)
{
  g_autoptr (TzRandom) random = tz_random_new (mode, master_seed);

  tz_random_seed (random, number, seed);
  return draw (random, number);
}

static void
assert_moved (const TzRandom *random, const char *expected)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GString) text = g_string_new (NULL);

  tz_random_list_moved (random, numbers);
  for (guint i = 0; i < numbers->len; i++)
    g_string_append_printf (text, "%" G_GINT64_FORMAT " ", g_array_index (numbers, gint64, i));
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_related_seeds_part (void)
{
  static const struct
  {
    gint64 first, second;
    gboolean moves;
  } pairs[] = {
    { 1, 2, TRUE },       { 2, 1, TRUE },    { 1, 200, TRUE },         { 200, 1, TRUE },   { 1, 201, FALSE },
    { 201, 1, FALSE },    { 88, 275, TRUE }, { 14, 15, FALSE },        { 20, 553, FALSE }, { 7, 7, FALSE },
    { 5000, 7000, TRUE }, { 13, 14, TRUE },  { 1, MODULUS + 2, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (TzRandom) random = tz_random_new (TZ_RANDOM_PARTED, 0);

      tz_random_seed (random, 2, pairs[i].second);
      tz_random_seed (random, 1, pairs[i].first);
      g_assert_cmpuint (draw (random, 1), ==, draw_first (TZ_RANDOM_WORLD, 0, 1, pairs[i].first));
      assert_moved (random, "");
      g_assert_cmpint (draw (random, 2) != draw_first (TZ_RANDOM_WORLD, 0, 2, pairs[i].second), ==,
                       pairs[i].moves);
      assert_moved (random, pairs[i].moves ? "2" : "");
    }
}

static void
test_twins_and_reseeding (void)
{
  g_autoptr (TzRandom) random = tz_random_new (TZ_RANDOM_PARTED, 0);
  guint32 moved;

  draw (random, 1);
  draw (random, 3);
  moved = draw (random, 2);
  assert_moved (random, "2 3");

  /* Nothing is left that seed 2 is correlated with, but its twin has moved. */
  tz_random_seed (random, 1, 100003);
  tz_random_seed (random, 9, 2);
  g_assert_cmpuint (draw (random, 9), ==, moved);

  tz_random_seed (random, 3, 5);
  g_assert_cmpuint (draw (random, 3), ==, draw_first (TZ_RANDOM_WORLD, 0, 3, 5));
  assert_moved (random, "2 9");
}

static double
mean_wait (TzRandomMode mode)
{
  g_autoptr (TzRandom) random = tz_random_new (mode, 0);
  TzStream *arrivals = tz_random_get_stream (random, 1);
  TzStream *service = tz_random_get_stream (random, 2);
  double wait = 0;
  double sum = 0;

  for (int i = 0; i < 2000000; i++)
    {
      wait -= tz_stream_exponential (arrivals) / 0.9;
      wait = fmax (wait + tz_stream_exponential (service), 0);
      sum += wait;
    }

  return sum / 2000000;
}

/* An M/M/1 queue at a load of 0.9 has a mean wait of 9. */
static void
test_parting_removes_bias (void)
{
  g_assert_cmpfloat (mean_wait (TZ_RANDOM_WORLD), <, 8);
  g_assert_cmpfloat_with_epsilon (mean_wait (TZ_RANDOM_PARTED), 9, 0.5);
  g_assert_cmpfloat_with_epsilon (mean_wait (TZ_RANDOM_INDEPENDENT), 9, 0.5);
}

static void
test_independent_streams (void)
{
  guint32 first = draw_first (TZ_RANDOM_INDEPENDENT, 1, 2, 3);

  g_assert_cmpuint (draw_first (TZ_RANDOM_INDEPENDENT, 1, 2, 3), ==, first);
  g_assert_cmpuint (draw_first (TZ_RANDOM_INDEPENDENT, 4, 2, 3), !=, first);
  g_assert_cmpuint (draw_first (TZ_RANDOM_INDEPENDENT, 1, 4, 3), !=, first);
  g_assert_cmpuint (draw_first (TZ_RANDOM_INDEPENDENT, 1, 2, 4), !=, first);
  g_assert_cmpuint (draw_first (TZ_RANDOM_INDEPENDENT, 2, 1, 3), !=, first);
}

static void
test_any_seed_works (void)
{
  static const gint64 seeds[] = { MODULUS - 1, MODULUS, 2 * MODULUS, G_MAXINT64 };
  g_autoptr (TzRandom) random = tz_random_new (TZ_RANDOM_PARTED, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (seeds); i++)
    {
      double sum = 0;

      tz_random_seed (random, 1, seeds[i]);
      for (int j = 0; j < 10000; j++)
        sum += tz_stream_uniform (tz_random_get_stream (random, 1));
      g_assert_cmpfloat_with_epsilon (sum, 5000, 120);
    }
}

static void
test_streams_share_the_normal_spare (void)
{
  g_autoptr (TzRandom) random = tz_random_new (TZ_RANDOM_WORLD, 0);
  double first = LIBRARY (NORMAL) (tz_random_get_stream (random, 1), ARGUMENTS (0, 1));
  double second = LIBRARY (NORMAL) (tz_random_get_stream (random, 2), ARGUMENTS (0, 1));

  g_assert_cmpfloat_with_epsilon (first, 0.551176, 1e-6);
  g_assert_cmpfloat_with_epsilon (second, 0.447097, 1e-6);
}

static void
test_every_logarithm (void)
{
  guint n_not_nearest = 0;

  for (gint32 first = 1; first < TZ_RANDOM_GRID; first += TZ_MOST_LOGARITHMS)
    {
      gint32 n = MIN (TZ_MOST_LOGARITHMS, TZ_RANDOM_GRID - first);
      gint32 millionths[TZ_MOST_LOGARITHMS];
      double results[TZ_MOST_LOGARITHMS];

      for (gint32 i = 0; i < n; i++)
        millionths[i] = first + i;
      tz_exponentials_of (millionths, results, n);

      for (gint32 i = 0; i < n; i++)
        {
          double nearest = (double) -logl ((long double) (millionths[i] * 1e-6));

          g_assert_cmpfloat (results[i], ==, tz_exponential_of (millionths[i]));
          g_assert_cmpfloat (results[i], ==, nextafter (nearest, results[i]));
          n_not_nearest += results[i] != nearest;
        }
    }

  /* Rounding twice, the reference itself misses about 200. */
  g_assert_cmpuint (n_not_nearest, <, 300);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/every-logarithm", test_every_logarithm);
  g_test_add_func ("/random/states", test_states);
  g_test_add_func ("/random/world-draws", test_world_draws);
  g_test_add_func ("/random/batches-leave-no-trace", test_batches_leave_no_trace);
  g_test_add_func ("/random/related-seeds-part", test_related_seeds_part);
  g_test_add_func ("/random/twins-and-reseeding", test_twins_and_reseeding);
  g_test_add_func ("/random/parting-removes-bias", test_parting_removes_bias);
  g_test_add_func ("/random/independent-streams", test_independent_streams);
  g_test_add_func ("/random/any-seed-works", test_any_seed_works);
  g_test_add_func ("/random/streams-share-the-normal-spare", test_streams_share_the_normal_spare);
  return g_test_run ();
}

/* Times the parts that a run spends most of its time in. Each figure is the best of several rounds. */

#include "engine/parts/tz-event-queue.h"
#include "engine/parts/tz-random.h"
#include "engine/parts/tz-recorder.h"

#include <time.h>

enum
{
  N_ROUNDS = 7,
  N_OPERATIONS = 2000000,
};

/* Keeps the compiler from dropping the work. */
static volatile double sink;

typedef struct
{
  const char *name;
  guint n_fast;
  guint n_slow;
} Load;

static void
keep_best (double *best, clock_t start)
{
  *best = fmin (*best, (double) (clock () - start) / CLOCKS_PER_SEC * 1e9 / N_OPERATIONS);
}

static void
time_draws (const char *generator, TzRandomMode mode)
{
  g_autoptr (TzRandom) random = tz_random_new (mode, 1);
  TzStream *stream = tz_random_get_stream (random, 1);
  double uniform = HUGE_VAL;
  double exponential = HUGE_VAL;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      clock_t start = clock ();

      for (int i = 0; i < N_OPERATIONS; i++)
        sink = tz_stream_uniform (stream);
      keep_best (&uniform, start);

      start = clock ();
      for (int i = 0; i < N_OPERATIONS; i++)
        sink = tz_stream_exponential (stream);
      keep_best (&exponential, start);
    }

  g_print ("%5.1f ns  uniform, %s\n%5.1f ns  exponential, %s\n", uniform, generator, exponential, generator);
}

/* A hold takes the earliest event and schedules it again, an exponential time later. */
static void
time_holds (const Load *load)
{
  g_autoptr (TzRandom) random = tz_random_new (TZ_RANDOM_WORLD, 0);
  TzStream *stream = tz_random_get_stream (random, 1);
  g_autofree double *means = g_new (double, load->n_fast + load->n_slow);
  double best = HUGE_VAL;
  TzEventQueue queue;

  tz_event_queue_init (&queue);
  for (guint i = 0; i < load->n_fast + load->n_slow; i++)
    {
      means[i] = i < load->n_fast ? 1 : 1e6;
      tz_event_queue_add (&queue, means[i] * tz_stream_exponential (stream), &means[i]);
    }

  for (int round = 0; round < N_ROUNDS; round++)
    {
      clock_t start = clock ();

      for (int i = 0; i < N_OPERATIONS; i++)
        {
          double now = 0;
          double *mean = tz_event_queue_take (&queue, &now);

          tz_event_queue_add (&queue, now + *mean * tz_stream_exponential (stream), mean);
        }
      keep_best (&best, start);
    }

  tz_event_queue_clear (&queue);
  g_print ("%5.1f ns  hold with its draw, %s\n", best, load->name);
}

static void
time_notes (void)
{
  g_autoptr (TzRecorder) recorder = tz_recorder_new (0, 0, 4096);
  double best = HUGE_VAL;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      clock_t start = clock ();

      for (int i = round * N_OPERATIONS; i < (round + 1) * N_OPERATIONS; i++)
        tz_recorder_note (recorder, i, i % 8);
      keep_best (&best, start);
    }

  g_print ("%5.1f ns  note\n", best);
}

int
main (void)
{
  static const Load loads[] = {
    { "2 events", 2 },
    { "5 events", 5 },
    { "10 events", 10 },
    { "40 events", 40 },
    { "100 events", 100 },
    { "1,000 events", 1000 },
    { "100,000 events", 100000 },
    { "1,000 fast and 99,000 slow events", 1000, 99000 },
    { "10 fast and 99,990 slow events", 10, 99990 },
    { "1,000,000 events", 1000000 },
  };

  time_draws ("GPSS World's generator", TZ_RANDOM_WORLD);
  time_draws ("modern generator", TZ_RANDOM_INDEPENDENT);
  for (gsize i = 0; i < G_N_ELEMENTS (loads); i++)
    time_holds (&loads[i]);
  time_notes ();
  return 0;
}

#include "stopwatch.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

static Milliseconds
read_clocks (clockid_t processor)
{
  struct timespec used;

  clock_gettime (processor, &used);
  return (Milliseconds){ g_get_monotonic_time () / 1e3, used.tv_sec * 1e3 + used.tv_nsec / 1e6 };
}

Milliseconds
stopwatch_now (void)
{
  return read_clocks (CLOCK_THREAD_CPUTIME_ID);
}

Milliseconds
stopwatch_now_in_all (void)
{
  return read_clocks (CLOCK_PROCESS_CPUTIME_ID);
}

static Milliseconds
now_in_children (void)
{
  struct rusage used;

  getrusage (RUSAGE_CHILDREN, &used);
  return (Milliseconds){ g_get_monotonic_time () / 1e3,
                         (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3
                             + (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3 };
}

Milliseconds
stopwatch_between (Milliseconds start, Milliseconds end)
{
  return (Milliseconds){ end.wall - start.wall, end.processor - start.processor };
}

Milliseconds
stopwatch_time_program (const char *const *argv)
{
  GSpawnFlags flags = G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL
                      | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
  Milliseconds start = now_in_children ();
  int status;

  g_assert_true (g_spawn_sync (NULL, (GStrv) argv, NULL, flags, NULL, NULL, NULL, NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));
  return stopwatch_between (start, now_in_children ());
}

static int
compare_walls (const void *a, const void *b)
{
  double difference = ((const Milliseconds *) a)->wall - ((const Milliseconds *) b)->wall;

  return (difference > 0) - (difference < 0);
}

static int
compare_processors (const void *a, const void *b)
{
  double difference = ((const Milliseconds *) a)->processor - ((const Milliseconds *) b)->processor;

  return (difference > 0) - (difference < 0);
}

Milliseconds
stopwatch_median (const Milliseconds *times, guint n_times)
{
  g_autofree Milliseconds *sorted = g_memdup2 (times, n_times * sizeof *times);
  double wall;

  qsort (sorted, n_times, sizeof *sorted, compare_walls);
  wall = sorted[n_times / 2].wall;
  qsort (sorted, n_times, sizeof *sorted, compare_processors);
  return (Milliseconds){ wall, sorted[n_times / 2].processor };
}

char *
stopwatch_write_desks (guint n_desks, guint minutes)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_desks; i++)
    g_string_append_printf (
        text,
        "; Desk %u\n GENERATE 18,6\n TEST L Q$Line%u,4,Lost%u\n QUEUE Line%u\n SEIZE Desk%u\n"
        " DEPART Line%u\n ADVANCE 16,4 ; serves\n RELEASE Desk%u\nLost%u TERMINATE\n\n",
        i, i, i, i, i, i, i, i);
  g_string_append_printf (text, " GENERATE %u\n TERMINATE 1\n START 1\n* tranzakt: dialect=world\n", minutes);

  return g_string_free (text, FALSE);
}

/* What the benchmarks of the two programs share. Processor time stands beside the time by the clock, since
 * other programs do not lengthen it. */

#pragma once

#include <glib.h>

typedef struct
{
  double wall;
  double processor;
} Milliseconds;

enum
{
  /* A model with this many is of a lab's size. */
  LAB_DESKS = 3,
  LINES_OF_A_DESK = 10,
};

/* With the processor time of the calling thread, or of all threads. */
Milliseconds stopwatch_now (void);
Milliseconds stopwatch_now_in_all (void);
Milliseconds stopwatch_between (Milliseconds start, Milliseconds end);

/* The whole process, which must succeed. */
Milliseconds stopwatch_time_program (const char *const *argv);

/* Of each kind of time on its own. */
Milliseconds stopwatch_median (const Milliseconds *times, guint n_times);

/* A model of that many desks, each with a queue, that are open for that many minutes. */
char *stopwatch_write_desks (guint n_desks, guint minutes);

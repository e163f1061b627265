/* What the engine's benchmarks share. Times are the processor's, in seconds. */

#pragma once

#include "engine/tz-simulation.h"

/* The exit status by which Meson knows that a benchmark was skipped. */
#define BENCH_SKIPPED 77

/* Longer than any benchmark may take. */
#define BENCH_TO_THE_END 1e4

double bench_now (void);

/* The model in a file. Unless `size` is 0, it replaces the 1000 that the model gives its name Size. */
TzModel *bench_load (const char *path, guint size);

/* Runs it to its end, or for about `most_seconds`, and gives the time taken. */
double bench_run (TzSimulation *simulation, double most_seconds);

double bench_count_entries (const TzReport *report);
double bench_read (const TzReport *report, TzSectionKind section, guint row, const char *column);

/* Runs a Python program that prints a time and a result. FALSE, having said why, if it cannot be run here. */
gboolean bench_ask_python (const char *script, const char *argument, double *seconds, double *result);

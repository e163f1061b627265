/* One M/M/1 queue in SimPy, in C and in Tranzakt. The arguments are mm1.gpss and mm1.py. */

#include "timing.h"

#include <math.h>

#define MEAN_INTERVAL (1 / 0.9)
#define MEAN_SERVICE 1.0

enum
{
  N_CUSTOMERS = 5000000,
  N_SIMPY_CUSTOMERS = 300000,
  N_TRIALS = 3,
  /* At this load the chance of a longer line is below 10⁻¹⁸⁰. */
  LONGEST_LINE = 4096,
};

/* Marsaglia's xorshift, whose top 53 bits make a number above 0 and at most 1. */
static inline double
draw_exponential (guint64 *state, double mean)
{
  *state ^= *state << 13;
  *state ^= *state >> 7;
  *state ^= *state << 17;

  return -mean * log ((double) ((*state >> 11) + 1) * 0x1p-53);
}

/* An event loop written for this model alone. Gives the mean wait. */
static double
simulate_in_c (void)
{
  double arrivals[LONGEST_LINE] = { 0 };
  guint64 state = G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  double next_arrival = draw_exponential (&state, MEAN_INTERVAL);
  double next_departure = G_MAXDOUBLE;
  double total_wait = 0;
  guint n_arrived = 0;
  guint n_started = 0;

  for (guint n_departed = 0; n_departed < N_CUSTOMERS;)
    {
      double now = MIN (next_arrival, next_departure);

      if (next_arrival < next_departure)
        {
          arrivals[n_arrived++ % LONGEST_LINE] = now;
          next_arrival = now + draw_exponential (&state, MEAN_INTERVAL);
        }
      else
        {
          n_departed++;
          next_departure = G_MAXDOUBLE;
        }

      if (n_started == n_departed && n_started < n_arrived)
        {
          total_wait += now - arrivals[n_started++ % LONGEST_LINE];
          next_departure = now + draw_exponential (&state, MEAN_SERVICE);
        }
    }

  return total_wait / n_started;
}

static void
print_row (const char *name, double n_customers, double seconds, double mean_wait)
{
  g_print ("%-10s %10.0f %14.1f %10.3f\n", name, n_customers, 1e9 * seconds / n_customers, mean_wait);
}

static void
time_c (void)
{
  double best = G_MAXDOUBLE;
  double total = 0;

  for (guint trial = 0; trial < N_TRIALS; trial++)
    {
      double start = bench_now ();

      total += simulate_in_c ();
      best = fmin (best, bench_now () - start);
    }

  print_row ("C loop", N_CUSTOMERS, best, total / N_TRIALS);
}

static void
time_tranzakt (const char *path)
{
  g_autoptr (TzModel) model = bench_load (path, 0);
  g_autoptr (TzReport) report = NULL;
  double best = G_MAXDOUBLE;

  for (guint trial = 0; trial < N_TRIALS; trial++)
    {
      g_autoptr (TzSimulation) simulation = tz_simulation_new (model, &(TzRunOptions){ 0 });

      best = fmin (best, bench_run (simulation, BENCH_TO_THE_END));
      if (report == NULL)
        report = tz_simulation_take_report (simulation);
    }

  print_row ("Tranzakt", bench_read (report, TZ_SECTION_FACILITIES, 0, "entries"), best,
             bench_read (report, TZ_SECTION_QUEUES, 0, "mean_time"));
}

int
main (int argc, char **argv)
{
  g_autofree char *n_customers = g_strdup_printf ("%d", N_SIMPY_CUSTOMERS);
  double seconds;
  double mean_wait;

  if (!bench_ask_python (argv[2], n_customers, &seconds, &mean_wait))
    return BENCH_SKIPPED;

  g_print ("%-10s %10s %14s %10s\n", "", "customers", "ns a customer", "mean wait");
  print_row ("SimPy", N_SIMPY_CUSTOMERS, seconds, mean_wait);
  time_c ();
  time_tranzakt (argv[1]);
  g_print ("In theory the mean wait is 9.\n");

  return 0;
}

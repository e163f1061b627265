/* The heap that a run holds: by the length of the run, and by the transactions alive in it. */

#include "timing.h"

#include <malloc.h>

#define BARBER                                                                                               \
  "GENERATE 18,6\nQUEUE Line\nSEIZE Barber\nDEPART Line\nADVANCE 16,4\nRELEASE Barber\nSAVEVALUE Last,M1\nTERMINATE 1\nSTART Size,NP"
#define CROWD(rest) "GENERATE ,,,Size\n" rest "\nTERMINATE\nGENERATE 1\nTERMINATE 1\nSTART 1,NP"

static const struct
{
  const char *name;
  const char *text;
  gboolean record_series;
  gboolean is_per_transaction;
} cases[] = {
  { "kB after so many customers", BARBER },
  { "  with series", BARBER, TRUE },
  { "Bytes each, on a delay chain", CROWD ("QUEUE Line\nSEIZE Desk\nDEPART Line\nADVANCE 9\nRELEASE Desk"),
    FALSE, TRUE },
  { "  on a user chain", CROWD ("LINK Shelf,FIFO"), FALSE, TRUE },
  { "  on a retry chain", CROWD ("GATE LS Door"), FALSE, TRUE },
  { "  among the future events", CROWD ("ADVANCE 1000,900"), FALSE, TRUE },
};

static double
count_bytes (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (double) (heap.uordblks + heap.hblkhd);
}

static double
measure (const char *body, guint size, gboolean record_series)
{
  g_autofree char *text = g_strdup_printf ("Size EQU %u\n%s", size, body);
  g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ 0 });
  double before = count_bytes ();
  g_autoptr (TzSimulation) simulation = tz_simulation_new (model, &(TzRunOptions){ record_series });

  bench_run (simulation, BENCH_TO_THE_END);
  return count_bytes () - before;
}

int
main (void)
{
  static const guint sizes[] = { 10000, 100000, 1000000 };

  g_print ("%-30s %9u %9u %9u\n", "", sizes[0], sizes[1], sizes[2]);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      double overhead = cases[i].is_per_transaction ? measure (cases[i].text, 1, FALSE) : 0;

      g_print ("%-30s", cases[i].name);
      for (guint j = 0; j < G_N_ELEMENTS (sizes); j++)
        g_print (" %9.0f", (measure (cases[i].text, sizes[j], cases[i].record_series) - overhead)
                               / (cases[i].is_per_transaction ? sizes[j] : 1000));
      g_print ("\n");
    }

  return 0;
}

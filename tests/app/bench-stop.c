/* How long Stop takes, from the command to the window's thread learning that the run is over. */

#include "app/run/tz-worker.h"

enum
{
  N_TRIALS = 5
};

static void
receive (TzUpdate *update, gpointer data)
{
  if (!update->has_quit)
    *(TzPhase *) data = update->phase;
}

static gint64
time_stop (TzModel *model)
{
  TzPhase phase = TZ_PHASE_PAUSED;
  TzWorker *worker = tz_worker_start (model, receive, &phase);
  gint64 start;

  tz_worker_send (worker, &(TzOrder){ TZ_ORDER_GO });
  g_main_context_iteration (NULL, TRUE);
  g_usleep (50 * G_TIME_SPAN_MILLISECOND);
  start = g_get_monotonic_time ();
  tz_worker_send (worker, &(TzOrder){ TZ_ORDER_STOP });
  do
    g_main_context_iteration (NULL, TRUE);
  while (phase < TZ_PHASE_FINISHED);

  g_assert_cmpint (phase, ==, TZ_PHASE_STOPPED_BY_USER);
  tz_worker_send (worker, &(TzOrder){ TZ_ORDER_QUIT });
  tz_worker_unref (worker);
  return g_get_monotonic_time () - start;
}

int
main (void)
{
  static const char *const cases[][2] = {
    { "growing queue",
      "GENERATE 1\nQUEUE 1\nSEIZE 1\nDEPART 1\nADVANCE 1.1\nRELEASE 1\nTERMINATE\nGENERATE 1e15\nTERMINATE 1\nSTART 1\n" },
    { "loop in no time", "GENERATE 1\nAgain TRANSFER ,Again\nTERMINATE 1\nSTART 1\n" },
    { "PLUS loop",
      "PROCEDURE Spin() BEGIN\nWHILE (1) DO Turns = 1;\nRETURN 1;\nEND;\nGENERATE (Spin())\nTERMINATE 1\nSTART 1\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TzModel) model = tz_model_parse (cases[i][1], &(TzModelOptions){ 0 });
      gint64 worst = 0;

      g_assert_false (model->has_errors);
      for (guint trial = 0; trial < N_TRIALS; trial++)
        {
          gint64 time = time_stop (model);

          worst = MAX (worst, time);
        }
      g_print ("%-16s worst of %d: %.1f ms\n", cases[i][0], N_TRIALS, worst / 1000.0);
    }

  return 0;
}

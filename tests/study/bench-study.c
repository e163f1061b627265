/* Many short runs and a few long ones, each on one thread and on two. */

#include "study/tz-study.h"

#include <math.h>

enum
{
  N_TRIES = 9
};

/* A customer comes about every 10 minutes. */
static const char shop[] = "Day EQU 480\n"
                           "    GENERATE (Exponential(1,0,9.6))\n"
                           "    QUEUE Line\n"
                           "    SEIZE Joe\n"
                           "    DEPART Line\n"
                           "    ADVANCE 8,3\n"
                           "    RELEASE Joe\n"
                           "    TERMINATE\n"
                           "    GENERATE Day\n"
                           "    TERMINATE 1\n"
                           "    START 1\n";

static double
time_study (const TzPlan *plan, guint threads)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (TzStudy) study = tz_study_start (shop, &(TzModelOptions){ 0 }, plan,
                                              &(TzStudyOptions){ threads }, NULL);

  tz_study_wait (study, HUGE_VAL);
  g_assert_cmpuint (tz_study_get_progress (study).runs_done, ==, plan->replications);
  return g_timer_elapsed (timer, NULL);
}

/* The best of several tries is the one that other programs disturbed least. */
static void
compare (const char *day, guint replications)
{
  g_autoptr (TzPlan) plan = tz_plan_new ();
  double alone = HUGE_VAL;
  double shared = HUGE_VAL;

  g_ptr_array_add (plan->factors, tz_factor_new ("Day", day));
  g_ptr_array_add (plan->measures, tz_measure_new ("QT$Line"));
  g_ptr_array_add (plan->measures, tz_measure_new ("FR$Joe/1000"));
  plan->replications = replications;

  for (guint i = 0; i < N_TRIES; i++)
    {
      alone = fmin (alone, time_study (plan, 1));
      shared = fmin (shared, time_study (plan, 2));
    }

  g_print ("%u runs of %s minutes: %.3f s on one thread, %.3f s on two, %.2f times faster\n", replications,
           day, alone, shared, alone / shared);
}

int
main (void)
{
  compare ("480", 1000);
  compare ("480000", 100);

  return 0;
}

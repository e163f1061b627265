#include "wandering.h"

static const char *const expressions[] = { "AC1",         "RN1",        "P1",
                                           "Q77+X78+F79", "(XN1+PR)@2", "Exponential(1,0,5)",
                                           NULL };

static void
set_breakpoints (TzDebugger *debugger, GRand *random)
{
  g_autoptr (GArray) breakpoints = tz_breakpoints_new ();

  for (int i = g_rand_int_range (random, 0, 4); i > 0; i--)
    {
      TzBreakpoint breakpoint = { g_rand_int_range (random, 0, 30) };

      breakpoint.transaction = g_rand_int_range (random, 0, 3);
      breakpoint.condition = g_strdup (expressions[g_rand_int_range (random, 0, G_N_ELEMENTS (expressions))]);
      g_array_append_val (breakpoints, breakpoint);
    }
  tz_debugger_set_breakpoints (debugger, breakpoints);
}

static void
give_order (TzDebugger *debugger, GRand *random)
{
  TzMoment now = tz_simulation_get_moment (tz_debugger_get_simulation (debugger));
  TzGoal goal = { g_rand_int_range (random, 0, TZ_GOAL_MOMENT + 1) };

  goal.backward = g_rand_int_range (random, 0, 4) == 0;
  goal.transaction = g_rand_int_range (random, 0, 2);
  goal.time = g_rand_double_range (random, 0, 2 * now.clock + 50);
  goal.moment.steps = (guint64) g_rand_double_range (random, 0, 2 * (double) now.steps + 500);

  switch (g_rand_int_range (random, 0, 10))
    {
    case 0:
      set_breakpoints (debugger, random);
      break;
    case 1:
      tz_debugger_pause (debugger);
      break;
    default:
      tz_debugger_go (debugger, &goal);
    }
}

void
wander (TzDebugger *debugger, GRand *random)
{
  TzFocus focus = { TRUE, TRUE, g_rand_int_range (random, 0, 4), (GStrv) expressions };
  int budget = g_rand_int_range (random, 1, 1000);

  give_order (debugger, random);
  for (int n_calls = g_rand_int_range (random, 1, 20); n_calls > 0; n_calls--)
    tz_debugger_run (debugger, budget);

  tz_situation_unref (tz_debugger_look (debugger, &focus));
  tz_report_unref (tz_simulation_snapshot (tz_debugger_get_simulation (debugger), TRUE));
}

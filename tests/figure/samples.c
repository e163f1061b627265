#include "samples.h"

#include "base/tz-language.h"
#include "engine/tz-replay.h"

void
samples_init_test (int *argc, char ***argv)
{
  tz_language_init ("en");
  g_test_init (argc, argv, NULL);
}

TzReport *
samples_new_report (double reset_time, double end_time)
{
  TzReport *report = tz_report_new ();

  report->clock = TZ_CLOCK_REAL;
  report->start_time = reset_time;
  report->end_time = end_time;

  return report;
}

static TzSeries *
add_series (TzReport *report, TzSeriesKind kind, const char *name, gsize n_segments)
{
  TzSeries *series = g_new (TzSeries, 1);

  *series = (TzSeries){ kind,       g_strdup (name),  1,   g_new (TzSegment, n_segments),
                        n_segments, report->end_time, TRUE };
  g_ptr_array_add (report->series, series);

  return series;
}

TzSeries *
samples_add_steps (TzReport *report, TzSeriesKind kind, const char *name, const double (*steps)[2],
                   gsize n_steps)
{
  TzSeries *series = add_series (report, kind, name, n_steps);

  for (gsize i = 0; i < n_steps; i++)
    series->segments[i] = (TzSegment){ steps[i][0], steps[i][1], steps[i][1], steps[i][1] };

  return series;
}

TzSeries *
samples_add_constant (TzReport *report, TzSeriesKind kind, const char *name, double value)
{
  const double steps[][2] = { { 0, value }, { report->start_time, value } };

  return samples_add_steps (report, kind, name, steps, report->start_time > 0 ? 2 : 1);
}

TzSeries *
samples_add_walk (TzReport *report, TzSeriesKind kind, const char *name, gsize n_steps, int top)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (report->series->len);
  TzSeries *series = add_series (report, kind, name, n_steps);
  double rise = g_rand_double_range (random, 0.25, 0.5);
  double duration = report->end_time / n_steps;
  double previous = 0;
  double value = 0;

  for (gsize i = 0; i < n_steps; i++)
    {
      /* A server's steps come early or late in turn, which sets its load. */
      double shift = top == 1 && value == 0 ? 4 * (rise - 0.3) : 0;
      double start = i == 0 ? 0 : duration * (i + MAX (shift, 0) + g_rand_double (random) / 5);

      if (previous < report->start_time && start > report->start_time)
        start = report->start_time;
      series->segments[i] = (TzSegment){ start, value, value, value };
      previous = start;
      value += value == 0 || (value < top && g_rand_double (random) < rise) ? 1 : -1;
    }

  return series;
}

TzReport *
samples_new_shop (const char *prefix, guint n_servers, gsize n_steps, double reset_time, double end_time)
{
  TzReport *report = samples_new_report (reset_time, end_time);

  for (guint i = 0; i < 2 * n_servers; i++)
    {
      g_autofree char *name = g_strdup_printf ("%s%u", prefix, (i < n_servers ? i : i - n_servers) + 1);

      if (i < n_servers)
        samples_add_walk (report, TZ_SERIES_QUEUE, name, n_steps, 40);
      else
        samples_add_walk (report, TZ_SERIES_FACILITY, name, n_steps, 1);
    }

  return report;
}

TzFigure *
samples_new_named (TzReport *report, const char *const *names, GError **error)
{
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new_for_names (report, names, error);

  return spec ? tz_figure_new_for_spec (spec, report) : NULL;
}

TzModel *
samples_parse (const char *text)
{
  TzModel *model = tz_model_parse (text, &(TzModelOptions){ .dialect = TZ_DIALECT_WORLD });

  g_assert_false (model->has_errors);

  return model;
}

TzReport *
samples_run (TzModel *model)
{
  g_autoptr (TzSimulation) simulation = tz_simulation_new (model, &(TzRunOptions){ .record_series = TRUE });

  g_assert_cmpint (tz_simulation_run (simulation, G_MAXINT64), ==, TZ_RUN_FINISHED);

  return tz_simulation_snapshot (simulation, FALSE);
}

TzReport *
samples_replay (TzModel *model, const TzFigureSpec *spec, guint report_number)
{
  g_auto (GStrv) expressions = tz_figure_spec_list_expressions (spec);
  TzReplayOptions options = { .report_number = report_number,
                              .expressions = (const char *const *) expressions,
                              .n_transactions = tz_figure_spec_count_timed (spec) };
  g_autoptr (TzDiagnostic) mistake = NULL;
  g_autoptr (TzReplay) replay = tz_replay_new (model, &options, &mistake);
  TzReport *report = NULL;

  g_assert_nonnull (replay);
  while (!report)
    report = tz_replay_run (replay, 7);

  return report;
}

TzFigure *
samples_new_first (TzReport *report)
{
  g_autoptr (GPtrArray) specs = tz_report_list_figures (report);

  return tz_figure_new_for_spec (specs->pdata[0], report);
}

TzFigure *
samples_new_topic (TzReport *report, TzTopic topic)
{
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, topic);

  return tz_figure_new_for_spec (spec, report);
}

/* Reports to chart, made up or from a run. */

#pragma once

#include "figure/tz-report-figure.h"
#include "lang/tz-model.h"

/* Starts the test framework with no regard to the user's language. */
void samples_init_test (int *argc, char ***argv);

TzModel *samples_parse (const char *text);
/* Gives the last report, with its series. */
TzReport *samples_run (TzModel *model);
/* Gives the report, counted from 1, with what the spec needs. */
TzReport *samples_replay (TzModel *model, const TzFigureSpec *spec, guint report_number);

/* The first that the report lists. */
TzFigure *samples_new_first (TzReport *report);
TzFigure *samples_new_topic (TzReport *report, TzTopic topic);
/* See tz_figure_spec_new_for_names(). */
TzFigure *samples_new_named (TzReport *report, const char *const *names, GError **error);

TzReport *samples_new_report (double reset_time, double end_time);

/* An exact series from `n_steps` pairs of a time and the value from then on. */
TzSeries *samples_add_steps (TzReport *report, TzSeriesKind kind, const char *name, const double (*steps)[2],
                             gsize n_steps);
TzSeries *samples_add_constant (TzReport *report, TzSeriesKind kind, const char *name, double value);

/* An exact random walk between 0 and `top`, with a step at the report's RESET. It is the same on every run.
 */
TzSeries *samples_add_walk (TzReport *report, TzSeriesKind kind, const char *name, gsize n_steps, int top);

/* So many queues and as many facilities, named by the prefix and a number. */
TzReport *samples_new_shop (const char *prefix, guint n_servers, gsize n_steps, double reset_time,
                            double end_time);

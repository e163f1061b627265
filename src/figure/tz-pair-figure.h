/* One series of two runs on one chart. */

#pragma once

#include "figure/tz-figure-spec.h"
#include "figure/tz-figure.h"

typedef struct
{
  const TzReport *reports[2];
  /* For the legend. */
  const char *names[2];
} TzReportPair;

/* The ids of the series that suit the topic in either report, with the topic's usual kinds first. */
GStrv tz_report_pair_list_series (const TzReportPair *self, TzTopic topic);

/* The spec has one chart over time, which names one series. The figure needs neither report afterwards. */
TzFigure *tz_figure_new_for_pair (const TzFigureSpec *spec, const TzReportPair *pair);

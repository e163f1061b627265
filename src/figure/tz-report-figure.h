/* The figures that a report gives. They are titled in the language that is current when they are made. */

#pragma once

#include "figure/tz-figure.h"

typedef enum
{
  /* Queues and user chains or, if there are none, those who wait for each facility and storage. */
  TZ_DEFAULT_CHART_QUEUES = 1 << 0,
  TZ_DEFAULT_CHART_UTILIZATION = 1 << 1,
  TZ_DEFAULT_CHARTS_ALL = TZ_DEFAULT_CHART_QUEUES | TZ_DEFAULT_CHART_UTILIZATION,
} TzDefaultCharts;

enum
{
  /* Of more entities than this, a default chart shows the busiest. */
  TZ_MOST_DEFAULT_CURVES = 30
};

/* A chart with nothing to show is left out, unless all are so: then the first stays, to say why. */
TzFigure *tz_figure_new_default (TzReport *report, TzDefaultCharts charts);

/* `specs` ends with NULL. A spec is KIND:NAME in any letter case, where KIND is queue, waiting, chain,
 * storage, utilization or savevalue. Series of like units share a chart. The error lists the specs that
 * exist. */
TzFigure *tz_figure_new_for_specs (TzReport *report, const char *const *specs, GError **error);

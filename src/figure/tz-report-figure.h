/* The figures that a report gives. They are titled in the language that is current when they are made. */

#pragma once

#include "figure/tz-figure-spec.h"
#include "figure/tz-figure.h"

#define TZ_FIGURE_ERROR (tz_figure_error_quark ())

typedef enum
{
  TZ_FIGURE_ERROR_NO_SUCH_SERIES,
} TzFigureError;

enum
{
  /* Of more entities than these, a chart that names none shows the busiest. */
  TZ_MOST_DEFAULT_CURVES = 30,
  TZ_MOST_BARS = 60,
};

GQuark tz_figure_error_quark (void);

/* Of TzFigureSpec, never empty: the figures that this report has something for, with queue length over
 * utilization first. The timing diagram, which needs a replay, comes last. */
GPtrArray *tz_report_list_figures (const TzReport *report);

/* Of strings: the ids of the series that a chart of this topic may name. */
GPtrArray *tz_report_list_series (const TzReport *report, TzTopic topic);

/* Series that the report lacks are left out, and a chart with none says why. The spec is not kept. */
TzFigure *tz_figure_new_for_spec (const TzFigureSpec *spec, TzReport *report);

/* "Queue LINE", in the user's language. */
char *tz_series_id_describe (const char *id);

/* Takes the figure over, and gives it the spec's style and size. */
TzDrawing *tz_figure_create_drawing (TzFigure *figure, const TzFigureSpec *spec);

/* The spec's figure on paper, in the spec's style and size. */
TzDrawing *tz_figure_spec_create_drawing (const TzFigureSpec *spec, TzReport *report);

/* `names` ends with NULL. A name is KIND:NAME in any letter case, where KIND is queue, waiting, chain,
 * storage, utilization, moving, mean or savevalue. Series of like units share a chart. The error lists the
 * names that exist. */
TzFigureSpec *tz_figure_spec_new_for_names (const TzReport *report, const char *const *names, GError **error);

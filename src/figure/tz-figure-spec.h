/* What a user chose of a figure. It names no report, so it serves for the next run too.
 * Texts are plain and owned. A text that is NULL and a number that is 0 stand for the default. */

#pragma once

#include "figure/tz-range.h"
#include "figure/tz-style.h"

/* In millimetres and points. Sizes beyond these are drawn as these. */
#define TZ_LEAST_FIGURE_SIZE 40.0
#define TZ_MOST_FIGURE_SIZE 600.0
#define TZ_LEAST_FONT_SIZE 5.0
#define TZ_MOST_FONT_SIZE 36.0

enum
{
  TZ_MOST_STACKED_CHARTS = 8,
  TZ_DEFAULT_TIMED_TRANSACTIONS = 12,
  TZ_MOST_TIMED_TRANSACTIONS = 60,
};

typedef enum
{
  /* Charts stacked over one axis of model time. The other kinds have exactly one chart. */
  TZ_FIGURE_OVER_TIME,
  TZ_FIGURE_HISTOGRAM,
  TZ_FIGURE_UTILIZATION_BARS,
  /* Needs the report of a replay, as does a chart of expressions. */
  TZ_FIGURE_TIMING,
} TzFigureKind;

/* What a chart over time makes of its series. */
typedef enum
{
  /* Queues and user chains or, if there are none, those who wait for each facility and storage. */
  TZ_TOPIC_QUEUES,
  TZ_TOPIC_STORAGES,
  TZ_TOPIC_UTILIZATION,
  TZ_TOPIC_MOVING_UTILIZATION,
  TZ_TOPIC_SAVEVALUES,
  /* Of the queues, unless other series are named. */
  TZ_TOPIC_RUNNING_MEAN,
  TZ_TOPIC_EXPRESSIONS,
  TZ_N_TOPICS
} TzTopic;

typedef enum
{
  /* Safe for colour-blind readers. */
  TZ_LOOK_COLOR,
  TZ_LOOK_PRINT,
} TzLook;

typedef struct
{
  TzTopic topic;
  /* Of series ids, such as "queue:LINE" or "expression:Q$A+Q$B". None stands for all that suit the topic. */
  GPtrArray *series;
  /* Of the ids of curves that are switched off (TzCurve.id). */
  GPtrArray *hidden;

  /* An empty title is left out. */
  char *title;
  char *value_title;
  TzRange range;
} TzChartSpec;

typedef struct
{
  TzFigureKind kind;
  /* Of TzChartSpec, from the top down. */
  GPtrArray *charts;
  /* A histogram's TABLE or QTABLE. */
  char *table;
  guint n_transactions;
  /* The moving window's width in model time; by default a round twentieth of the run. */
  double window;

  /* The horizontal axis. Its range is in the unit shown, which is `time_scale` units of model time. */
  char *x_title;
  char *time_unit;
  double time_scale;
  TzRange x_range;

  TzLook look;
  char *font_family;
  /* In points. */
  double font_size;
  /* In millimetres. By default the page's width, and the height that the content needs. */
  double width;
  double height;
} TzFigureSpec;

/* With one chart. Only a figure over time heeds the topic. */
TzFigureSpec *tz_figure_spec_new (TzFigureKind kind, TzTopic topic);
TzFigureSpec *tz_figure_spec_new_histogram (const char *table);
TzFigureSpec *tz_figure_spec_copy (const TzFigureSpec *self);
void tz_figure_spec_free (TzFigureSpec *self);

/* Copies the style, font, width and time unit, which the figures of one paper share. */
void tz_figure_spec_copy_look (TzFigureSpec *self, const TzFigureSpec *other);

/* The figure owns the chart. */
TzChartSpec *tz_figure_spec_add_chart (TzFigureSpec *self, TzTopic topic);

/* Adds a series, unless the chart names it already. */
void tz_chart_spec_add_series (TzChartSpec *self, const char *id);
void tz_chart_spec_add_expression (TzChartSpec *self, const char *expression);
void tz_chart_spec_set_hidden (TzChartSpec *self, const char *id, gboolean hidden);

/* Tells the default figures of a report apart, in every language: "queues", "histogram-WAIT", "timing". It
 * comes from the kind, the table and the first chart's topic, and suits a file or a group as a name. */
char *tz_figure_spec_get_id (const TzFigureSpec *self);
/* For a list or a caption: the titles of its charts. */
char *tz_figure_spec_get_name (const TzFigureSpec *self);
char *tz_figure_spec_get_default_title (const TzFigureSpec *self, const TzChartSpec *chart);
const char *tz_chart_topic_get_title (TzTopic topic);

/* What a replay must record (TzReplayOptions): the expressions, perhaps none, and a count, perhaps 0. */
GStrv tz_figure_spec_list_expressions (const TzFigureSpec *self);
guint tz_figure_spec_count_timed (const TzFigureSpec *self);
gboolean tz_figure_spec_needs_replay (const TzFigureSpec *self);

/* `dark` is for the screen, and the print look ignores it. The style borrows the font's name. */
TzStyle tz_figure_spec_get_style (const TzFigureSpec *self, gboolean dark);

/* Defaults are not written. Keys that this release does not know stay in the group. */
void tz_figure_spec_save (const TzFigureSpec *self, GKeyFile *file, const char *group);
/* NULL if the group is missing or of an unknown kind. A value that makes no sense gives the default. */
TzFigureSpec *tz_figure_spec_load (GKeyFile *file, const char *group);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzFigureSpec, tz_figure_spec_free)

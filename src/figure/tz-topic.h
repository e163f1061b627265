/* What each topic of a chart over time draws, and the ids that name series. */

#pragma once

#include "figure/tz-chart.h"
#include "figure/tz-figure-spec.h"
#include "results/tz-report.h"

/* A set of TzSeriesKind. */
#define TZ_KIND(name) (1U << TZ_SERIES_##name)
#define TZ_WAITING_KINDS (TZ_KIND (FACILITY_WAITING) | TZ_KIND (STORAGE_WAITING))
#define TZ_SERVER_KINDS (TZ_KIND (FACILITY) | TZ_KIND (STORAGE))

typedef struct
{
  /* Stored in files. */
  const char *word;
  /* In the contexts "chart" and "axis". */
  const char *title;
  const char *value_title;
  TzUnit unit;
  TzCurveKind curve_kind;
  /* The series that it shows unless others are named, and those that may be named. */
  guint default_kinds;
  guint kinds;
} TzTopicInfo;

const TzTopicInfo *tz_topic_get_info (TzTopic topic);

char *tz_series_id_new (TzSeriesKind kind, const char *name);
/* The name within the id, or NULL if it is no id. */
const char *tz_series_id_parse (const char *id, TzSeriesKind *kind);

/* Of const TzSeries. */
GPtrArray *tz_series_select (const GPtrArray *all, guint kinds);
/* Of strings: the ids of the same. */
GPtrArray *tz_series_select_ids (const GPtrArray *all, guint kinds);

/* What differs between the dialects of GPSS. */

#pragma once

#include <glib.h>

typedef enum
{
  TZ_DIALECT_UNSET,
  TZ_DIALECT_WORLD,
  TZ_DIALECT_CLASSIC,
} TzDialect;

typedef enum
{
  TZ_CLOCK_UNSET,
  TZ_CLOCK_REAL,
  TZ_CLOCK_INTEGER,
} TzClock;

typedef struct
{
  /* As written after "dialect=" and "--dialect". */
  const char *name;

  /* The text */
  gboolean blank_starts_comment;
  gboolean short_verbs;
  /* K40, PH1, ranges, table modes and the like, which GPSS World reads as something else. */
  gboolean classic_forms;
  gboolean logical_sum_and_product;
  gboolean runs_top_to_bottom;

  /* Values */
  gboolean whole_clock_by_default;
  gboolean variable_truncates;
  gboolean names_numbered_by_class;
  gboolean unset_parameter_is_zero;
  gboolean undefined_storage_is_unlimited;

  /* Movement */
  gboolean scans_current_events;
  gboolean preempt_needs_return;
  gboolean independent_streams;
  gboolean prints_snap_reports;
} TzDialectRules;

const TzDialectRules *tz_dialect_get_rules (TzDialect dialect);

/* These give the UNSET value for a name that they do not know. */
TzDialect tz_dialect_from_name (const char *name);
TzClock tz_clock_from_name (const char *name);

const char *tz_clock_get_name (TzClock clock);

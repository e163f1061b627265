#include "lang/tz-dialect.h"

static const TzDialectRules dialects[] = {
  [TZ_DIALECT_WORLD] = { .name = "world" },
  [TZ_DIALECT_CLASSIC] = {
    .name = "classic",
    .blank_starts_comment = TRUE,
    .short_verbs = TRUE,
    .classic_forms = TRUE,
    .logical_sum_and_product = TRUE,
    .runs_top_to_bottom = TRUE,
    .whole_clock_by_default = TRUE,
    .variable_truncates = TRUE,
    .names_numbered_by_class = TRUE,
    .unset_parameter_is_zero = TRUE,
    .undefined_storage_is_unlimited = TRUE,
    .scans_current_events = TRUE,
    .preempt_needs_return = TRUE,
    .independent_streams = TRUE,
    .prints_snap_reports = TRUE,
  },
};

static const char *const clock_names[] = { [TZ_CLOCK_REAL] = "real", [TZ_CLOCK_INTEGER] = "integer" };

const TzDialectRules *
tz_dialect_get_rules (TzDialect dialect)
{
  g_return_val_if_fail (dialect != TZ_DIALECT_UNSET, &dialects[TZ_DIALECT_WORLD]);

  return &dialects[dialect];
}

TzDialect
tz_dialect_from_name (const char *name)
{
  for (TzDialect dialect = 1; dialect < G_N_ELEMENTS (dialects); dialect++)
    if (g_ascii_strcasecmp (name, dialects[dialect].name) == 0)
      return dialect;

  return TZ_DIALECT_UNSET;
}

TzClock
tz_clock_from_name (const char *name)
{
  for (TzClock clock = 1; clock < G_N_ELEMENTS (clock_names); clock++)
    if (g_ascii_strcasecmp (name, clock_names[clock]) == 0)
      return clock;

  return TZ_CLOCK_UNSET;
}

const char *
tz_clock_get_name (TzClock clock)
{
  return clock_names[clock];
}

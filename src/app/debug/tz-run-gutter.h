/* Shows a run beside the model's text: each block's entries and present count, and the line that the active
 * transaction is about to try. */

#pragma once

#include "app/run/tz-runner.h"

#define TZ_TYPE_RUN_GUTTER (tz_run_gutter_get_type ())
G_DECLARE_FINAL_TYPE (TzRunGutter, tz_run_gutter, TZ, RUN_GUTTER, GtkSourceGutterRenderer)

typedef struct
{
  guint64 entries;
  guint64 current;
} TzBlockCounts;

/* The view keeps the column. */
void tz_run_gutter_attach (GtkSourceView *view, TzRunner *runner);

/* FALSE if nothing is shown for that line. */
gboolean tz_run_gutter_get_counts (TzRunGutter *self, guint line, TzBlockCounts *counts);

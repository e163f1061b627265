/* All that a view of the results pane, or a command on results, knows of its tab.
 *
 * A view is a function that makes a widget from this, and a line in the table of tz-results-pane.c. It is
 * made when it is first shown, brings its own toolbar (a box of class "pane-bar") and does no work while it
 * is unmapped. Whoever keeps the context takes a reference and connects with g_signal_connect_object().
 *
 * Signals: "report-changed", "study-changed", and "go-to" with a pointer to a TzSpan. */

#pragma once

#include "app/document/tz-model-keys.h"
#include "app/results/tz-shown-report.h"
#include "app/results/tz-shown-study.h"
#include "app/run/tz-runner.h"

#define TZ_TYPE_VIEW_CONTEXT (tz_view_context_get_type ())
G_DECLARE_FINAL_TYPE (TzViewContext, tz_view_context, TZ, VIEW_CONTEXT, GObject)

TzViewContext *tz_view_context_new (TzChecker *checker, TzRunner *runner);

/* Everything is borrowed. */
TzDocument *tz_view_context_get_document (TzViewContext *self);
/* For the analysis of the text as it is now. */
TzChecker *tz_view_context_get_checker (TzViewContext *self);
TzRunner *tz_view_context_get_runner (TzViewContext *self);
TzModelKeys *tz_view_context_get_keys (TzViewContext *self);

/* The one that the user has selected. Its `report` is NULL before the first run. */
const TzShownReport *tz_view_context_get_report (TzViewContext *self);
void tz_view_context_set_report (TzViewContext *self, const TzShownReport *shown);

/* Of TzKeptRun. The button that compares them adds to it. */
GPtrArray *tz_view_context_get_kept_runs (TzViewContext *self);

/* The latest. Its `findings` are NULL before the first. */
const TzShownStudy *tz_view_context_get_study (TzViewContext *self);
void tz_view_context_set_study (TzViewContext *self, const TzShownStudy *shown);
gboolean tz_view_context_is_study_stale (TzViewContext *self);

/* As tz_analysis_new_async(). A model without START gets the count that its last run was given. */
void tz_view_context_analyze_async (TzViewContext *self, GAsyncReadyCallback callback, gpointer data);

/* Puts the editor's cursor there, opening an included file if need be. */
void tz_view_context_go_to (TzViewContext *self, TzSpan span);

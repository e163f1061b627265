/* Parses a document whenever typing pauses, and keeps the list of its problems. Emits "checked" when either
 * is new. */

#pragma once

#include "app/document/tz-analysis.h"

#define TZ_TYPE_CHECKER (tz_checker_get_type ())
G_DECLARE_FINAL_TYPE (TzChecker, tz_checker, TZ, CHECKER, GObject)

TzChecker *tz_checker_new (TzDocument *document);

TzDocument *tz_checker_get_document (TzChecker *self);

/* NULL while the text has changes that are not parsed yet. */
TzAnalysis *tz_checker_get_analysis (TzChecker *self);

/* Whether the text is no longer the one that `then` is of. */
gboolean tz_checker_has_changed_since (TzChecker *self, const TzAnalysis *then);

/* Of TzDiagnostic: the run-time stop, if there is one, and then the model's own in text order.
 * An array never changes; it is replaced. */
GPtrArray *tz_checker_get_problems (TzChecker *self);

/* Counts `stop` among the problems until the next edit. NULL takes it away. */
void tz_checker_set_stop (TzChecker *self, TzDiagnostic *stop);

/* For when something beside the text, such as an included file, may have changed. */
void tz_checker_recheck (TzChecker *self);

/* Records the choice in the text. An unset dialect stays as it is, and an unset clock is left to the dialect.
 */
void tz_checker_choose_dialect (TzChecker *self, TzDialect dialect, TzClock clock);

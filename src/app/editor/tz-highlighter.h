/* Colours a view's text and marks its problems, from what the parser found.
 * Only lines near those in view are tagged, so the cost does not grow with the model. */

#pragma once

#include "app/document/tz-checker.h"

#define TZ_TYPE_HIGHLIGHTER (tz_highlighter_get_type ())
G_DECLARE_FINAL_TYPE (TzHighlighter, tz_highlighter, TZ, HIGHLIGHTER, GObject)

/* The view must show the checker's document, and outlive the highlighter. */
TzHighlighter *tz_highlighter_new (GtkSourceView *view, TzChecker *checker);

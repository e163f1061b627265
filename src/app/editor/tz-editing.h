/* What the editor's helpers share: the view, the model behind its text, and changes to that text. */

#pragma once

#include "app/document/tz-checker.h"
#include "lang/assist/tz-context.h"

#define TZ_TYPE_EDITING (tz_editing_get_type ())
G_DECLARE_FINAL_TYPE (TzEditing, tz_editing, TZ, EDITING, GObject)

/* The view must outlive it. */
TzEditing *tz_editing_new (GtkTextView *view, TzChecker *checker);

GtkTextView *tz_editing_get_view (TzEditing *self);
TzChecker *tz_editing_get_checker (TzEditing *self);
TzDocument *tz_editing_get_document (TzEditing *self);

/* A source lasts until the next of these calls. The first never waits, but may be some edits behind; the
 * second gives NULL in that case; the third parses the text if it must. */
const TzSource *tz_editing_get_recent_source (TzEditing *self);
const TzSource *tz_editing_peek_source (TzEditing *self);
const TzSource *tz_editing_get_source (TzEditing *self);

TzPosition tz_editing_get_cursor (TzEditing *self);
/* The cursor's line up to the cursor. */
char *tz_editing_dup_typed (TzEditing *self);

/* Puts the cursor there, and in view. The second also takes the focus. */
void tz_editing_reveal (TzEditing *self, TzPosition position);
void tz_editing_go_to (TzEditing *self, TzPosition position);

/* Puts a pattern with fields in place of the text from `start` to the cursor. */
void tz_editing_insert_pattern (TzEditing *self, GtkTextIter start, const char *pattern);

void tz_editing_pop_up_at_cursor (TzEditing *self, GtkPopover *popover);

TzPosition tz_text_iter_get_position (const GtkTextIter *iter);

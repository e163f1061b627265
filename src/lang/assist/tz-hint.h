/* The form of the statement or call that is being typed, and which part of it the cursor is in. */

#pragma once

#include "lang/assist/tz-context.h"

/* The form is `before`, `current` and `after` in a row: "TEST L A," "B" ",[C]". */
typedef struct
{
  GString *before;
  GString *current;
  GString *after;
  /* In the user's language. */
  char *help;
} TzHint;

/* NULL where there is nothing to say. */
TzHint *tz_hint_new (const TzContext *context);
void tz_hint_free (TzHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzHint, tz_hint_free)

/* The words that fit at the cursor and begin as the one being typed. */

#pragma once

#include "lang/assist/tz-context.h"

typedef struct
{
  char *text;
  /* In the user's language. */
  char *help;
  /* If not NULL, this is put in instead of `text`. It has fields, as described in tz-snippets.h. */
  char *pattern;
  /* More must follow, such as the name after Q$. */
  gboolean continues;
} TzProposal;

/* Of TzProposal, the likeliest first. A name that only line number `line` has is not offered. */
GPtrArray *tz_complete (const TzSource *source, guint line, const TzContext *context);

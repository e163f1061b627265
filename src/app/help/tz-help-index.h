/* Finding entries of the reference: by the words in them, and by a place in a model. */

#pragma once

#include "app/document/tz-analysis.h"
#include "lang/tz-reference.h"

typedef enum
{
  TZ_MATCH_TITLE,
  TZ_MATCH_TITLE_START,
  TZ_MATCH_SUMMARY,
  TZ_MATCH_DETAILS,
  TZ_MATCH_NONE,
} TzMatch;

/* The better the match, the lower. Every word of `query` must be found, in any case. */
TzMatch tz_help_match (const TzReferenceEntry *entry, const char *query);

/* What to look up for the cursor's place: a verb, attribute or procedure there; else the verb of its
 * statement; else the word itself, which may be empty. `chapter` is TZ_N_CHAPTERS for a mere word. */
char *tz_help_dup_subject (TzDocument *document, TzChapter *chapter);

/* A few statements of the examples that use the entry; empty if none does. */
char *tz_help_dup_samples (const TzReferenceEntry *entry, TzChapter chapter);

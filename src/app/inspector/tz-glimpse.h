/* The moment of a run that the Debug view shows, and the words for it. */

#pragma once

#include "app/run/tz-run.h"
#include "lang/tz-tree.h"

/* All zero is empty. */
typedef struct
{
  TzAnalysis *source;
  TzPhase phase;
  TzSituation *situation;
  /* What was shown at the moment before, if that was of the same run; else NULL. */
  TzSituation *earlier;
} TzGlimpse;

/* The status must have a situation. */
void tz_glimpse_update (TzGlimpse *self, const TzRunStatus *status);
void tz_glimpse_clear (TzGlimpse *self);

/* As it is first written. NULL if the text has no block of that number. */
const TzStatement *tz_glimpse_find_block (const TzGlimpse *self, guint block);
/* Such as "SEIZE (12)", with the line; a dash for block 0. */
char *tz_glimpse_name_block (const TzGlimpse *self, guint block);

/* The time, and where it is about to jump. */
char *tz_glimpse_describe_clock (const TzGlimpse *self);

char *tz_describe_value (const TzCell *value);
/* In a word or two. */
const char *tz_describe_where (TzWhere where);

/* A model's table of contents: its segments, then its entities class by class. */

#pragma once

#include "lang/assist/tz-source.h"

typedef struct
{
  /* For a segment, the comment above it, or else its GENERATE. */
  char *title;
  /* In the user's language. */
  const char *kind;
  TzPosition position;
} TzOutlineItem;

/* Of TzOutlineItem. */
GArray *tz_outline (const TzSource *source);

/* In the user's language. */
const char *tz_class_get_title (TzClass entity_class);

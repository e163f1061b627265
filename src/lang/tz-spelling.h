/* Which known word a misspelt one was meant to be. */

#pragma once

#include <glib.h>

/* Start with `word` alone set, and offer every candidate. */
typedef struct
{
  const char *word;
  /* NULL while no candidate is near enough to be the one meant. */
  const char *nearest;
  guint distance;
} TzSpelling;

void tz_spelling_offer (TzSpelling *self, const char *candidate);

/* Desk2 is a neighbour of Desk1, not a slip for it. */
gboolean tz_spelling_differs_in_digits (const char *a, const char *b);

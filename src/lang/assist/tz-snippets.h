/* The groups of statements that most models are made of. */

#pragma once

#include <glib.h>

typedef struct
{
  /* What completion knows it by. */
  const char *word;
  /* To be passed through gettext. */
  const char *title;
  /* In GtkSourceView's notation: ${1:Desk} is a field, $1 repeats it, $0 is where the cursor ends up and
   * $DOLLAR is a dollar sign. */
  const char *pattern;
} TzSnippet;

/* The last has no word. */
extern const TzSnippet tz_snippets[];

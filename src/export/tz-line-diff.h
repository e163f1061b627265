/* The lines in which two texts differ. */

#pragma once

#include <glib.h>

typedef struct
{
  /* It is in the second text only; otherwise, in the first only. */
  gboolean is_added;
  /* From 0, in the text that has it. */
  guint line;
  char *text;
} TzChangedLine;

/* Of TzChangedLine, in text order, with each removed stretch before what replaces it. It is the shortest such
 * list unless that has over 1000 lines; then it is all from the first change to the last. */
GArray *tz_diff_lines (const char *before, const char *after);

/* "+  12  ADVANCE 8" */
char *tz_changed_line_describe (const TzChangedLine *self);

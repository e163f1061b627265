/* Places in a model's text. */

#pragma once

#include <glib.h>

/* Both count from 0. Columns count characters, not bytes. */
typedef struct
{
  guint line;
  guint column;
} TzPosition;

typedef struct
{
  /* NULL in the model's own text; else the interned name of an included file, or "--command". */
  const char *file;
  TzPosition start;
  TzPosition end;
} TzSpan;

static inline int
tz_position_compare (TzPosition a, TzPosition b)
{
  return a.line != b.line ? (int) (a.line - b.line) : (int) (a.column - b.column);
}

static inline TzSpan
tz_span_join (TzSpan first, TzSpan last)
{
  return (TzSpan){ first.file, first.start, last.end };
}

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

/* Both ends count as inside, as a cursor sees it. */
gboolean tz_span_touches (TzSpan span, TzPosition position);

/* Where each line starts in `text`, which must outlive the result. */
GPtrArray *tz_lines_new (const char *text);
/* A place that the text does not have gives the end of its line, or of the text. */
const char *tz_lines_locate (const GPtrArray *lines, TzPosition position);
/* Stops at the end of the line. */
const char *tz_skip_columns (const char *cursor, guint n_columns);

#include "lang/tz-span.h"

#include <string.h>

gboolean
tz_span_touches (TzSpan span, TzPosition position)
{
  return span.file == NULL && tz_position_compare (span.start, position) <= 0
         && tz_position_compare (position, span.end) <= 0;
}

GPtrArray *
tz_lines_new (const char *text)
{
  GPtrArray *lines = g_ptr_array_new ();

  g_ptr_array_add (lines, (char *) text);
  for (const char *end = strchr (text, '\n'); end != NULL; end = strchr (end + 1, '\n'))
    g_ptr_array_add (lines, (char *) end + 1);

  return lines;
}

const char *
tz_lines_locate (const GPtrArray *lines, TzPosition position)
{
  if (position.line >= lines->len)
    position = (TzPosition){ lines->len - 1, G_MAXUINT };

  return tz_skip_columns (lines->pdata[position.line], position.column);
}

const char *
tz_skip_columns (const char *cursor, guint n_columns)
{
  for (; n_columns > 0 && *cursor != '\0' && *cursor != '\n'; n_columns--)
    cursor = g_utf8_next_char (cursor);

  return cursor;
}

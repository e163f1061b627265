#include "marked.h"

TzSource *
read_marked (const char *marked, TzPosition *cursor)
{
  g_auto (GStrv) halves = g_strsplit (marked, "‸", 2);
  g_autofree char *text = g_strjoinv ("", halves);
  g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ 0 });
  TzPosition position = { 0 };

  for (const char *c = halves[0]; c != NULL && *c != '\0'; c = g_utf8_next_char (c))
    position = *c == '\n' ? (TzPosition){ position.line + 1, 0 }
                          : (TzPosition){ position.line, position.column + 1 };
  if (cursor != NULL)
    *cursor = position;

  return tz_source_new (text, model);
}

#include "export/tz-json.h"

#include <math.h>

/* Doubles hold every whole number up to this. */
#define LARGEST_WHOLE 0x1p53

void
tz_json_set_cell (JsonObject *object, const char *key, const TzCell *cell)
{
  if (cell->kind == TZ_CELL_TEXT)
    json_object_set_string_member (object, key, cell->text);
  else if (cell->kind == TZ_CELL_EMPTY || !isfinite (cell->number))
    json_object_set_null_member (object, key);
  else if (cell->number == trunc (cell->number) && fabs (cell->number) <= LARGEST_WHOLE)
    json_object_set_int_member (object, key, (gint64) cell->number);
  else
    json_object_set_double_member (object, key, cell->number);
}

char *
tz_json_to_text (JsonObject *document)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), document);
  g_autofree char *json = json_to_string (root, TRUE);

  return g_strconcat (json, "\n", NULL);
}

#include "lang/assist/tz-outline.h"

#include <glib/gi18n.h>
#include <string.h>

#define DECORATION " \t*;!-=_#"

static const char *const class_titles[TZ_N_CLASSES] = {
  [TZ_CLASS_NONE] = NC_ ("class", "Name"),
  [TZ_CLASS_FACILITY] = NC_ ("class", "Facility"),
  [TZ_CLASS_STORAGE] = NC_ ("class", "Storage"),
  [TZ_CLASS_QUEUE] = NC_ ("class", "Queue"),
  [TZ_CLASS_TABLE] = NC_ ("class", "Table"),
  [TZ_CLASS_USER_CHAIN] = NC_ ("class", "User chain"),
  [TZ_CLASS_TRANSACTION_GROUP] = NC_ ("class", "Transaction group"),
  [TZ_CLASS_NUMERIC_GROUP] = NC_ ("class", "Numeric group"),
  [TZ_CLASS_LOGIC_SWITCH] = NC_ ("class", "Logic switch"),
  [TZ_CLASS_SAVEVALUE] = NC_ ("class", "Savevalue"),
  [TZ_CLASS_MATRIX] = NC_ ("class", "Matrix"),
  [TZ_CLASS_FUNCTION] = NC_ ("class", "Function"),
  [TZ_CLASS_VARIABLE] = NC_ ("class", "Variable"),
  [TZ_CLASS_BOOLEAN_VARIABLE] = NC_ ("class", "Boolean variable"),
  [TZ_CLASS_STREAM] = NC_ ("class", "Random number stream"),
  [TZ_CLASS_PARAMETER] = NC_ ("class", "Parameter"),
  [TZ_CLASS_BLOCK] = NC_ ("class", "Block"),
  [TZ_CLASS_USER_VARIABLE] = NC_ ("class", "Named value"),
  [TZ_CLASS_PROCEDURE] = NC_ ("class", "Procedure"),
};

const char *
tz_class_get_title (TzClass entity_class)
{
  return g_dpgettext2 (NULL, "class", class_titles[entity_class]);
}

static void
clear_item (gpointer item)
{
  g_free (((TzOutlineItem *) item)->title);
}

/* The first words of the comment lines straight above `line`, without any frame of stars. */
static char *
find_heading (const TzSource *source, guint line)
{
  char *heading = NULL;

  while (line-- > 0)
    {
      g_autofree char *text = g_strstrip (tz_source_dup_line (source, line));
      const char *start = text + strspn (text, DECORATION);
      gsize length = strlen (start);

      if (*text != '*' && *text != ';' && *text != '!')
        break;
      while (length > 0 && strchr (DECORATION, start[length - 1]) != NULL)
        length--;
      if (length > 0 && !(source->model->has_directive && source->model->directive_span.start.line == line))
        {
          g_free (heading);
          heading = g_strndup (start, length);
        }
    }

  return heading;
}

static void
add_segments (GArray *items, const TzSource *source)
{
  for (guint i = 0; i < source->model->statements->len; i++)
    {
      const TzStatement *statement = source->model->statements->pdata[i];
      TzOutlineItem item = { NULL, _ ("Segment"), statement->span.start };

      if (statement->verb != TZ_VERB_GENERATE || statement->span.file != NULL)
        continue;

      item.title = find_heading (source, item.position.line);
      if (item.title == NULL)
        item.title = g_strdelimit (tz_source_quote (source, statement->span), "\t\n", ' ');
      g_array_append_val (items, item);
    }
}

static void
add_entities (GArray *items, const TzSource *source, TzClass entity_class)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  /* Definitions go first, so that a use stands only for an entity that has none. */
  for (int definitions = TRUE; definitions >= FALSE; definitions--)
    for (guint i = 0; i < source->uses->len; i++)
      {
        const TzUse *use = &g_array_index (source->uses, TzUse, i);

        if (use->is_definition == definitions && use->span.file == NULL && use->node->kind == TZ_NODE_NAME
            && use->node->entity_class == entity_class && g_hash_table_add (listed, use->node->symbol))
          g_array_append_vals (items,
                               &(TzOutlineItem){ tz_source_quote (source, use->span),
                                                 tz_class_get_title (entity_class), use->span.start },
                               1);
      }
}

GArray *
tz_outline (const TzSource *source)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (TzOutlineItem));

  g_array_set_clear_func (items, clear_item);
  add_segments (items, source);
  for (TzClass entity_class = 1; entity_class < TZ_N_CLASSES; entity_class++)
    add_entities (items, source, entity_class);

  return items;
}

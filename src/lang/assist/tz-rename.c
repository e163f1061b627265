#include "lang/assist/tz-rename.h"

#include "lang/assist/tz-meaning.h"
#include "lang/tz-scanner.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  GRegex *name;
  gboolean is_quoted;
  gboolean runs_commands;
} Search;

static void
search_nodes (Search *search, const TzNode *first)
{
  for (const TzNode *node = first; node != NULL; node = node->next)
    {
      search->is_quoted |= node->kind == TZ_NODE_STRING && g_regex_match (search->name, node->text, 0, NULL);
      search->runs_commands |= node->kind == TZ_NODE_CALL && node->procedure == TZ_PROCEDURE_DOCOMMAND;
      search_nodes (search, node->child);
    }
}

/* DoCommand may put a command together from any strings. */
static gboolean
may_be_in_command (const TzModel *model, const char *name)
{
  g_autofree char *pattern = g_strdup_printf ("\\b%s\\b", name);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  Search search = { regex };

  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      search_nodes (&search, statement->body);
      for (guint operand = 0; operand < TZ_MOST_OPERANDS; operand++)
        search_nodes (&search, statement->operands[operand]);
    }

  return search.is_quoted && search.runs_commands;
}

char *
tz_check_new_name (const TzSource *source, const char *name, const char *old)
{
  g_autoptr (GStringChunk) texts = g_string_chunk_new (64);
  TzToken word = tz_scanner_next (&(TzScanner){ name, .texts = texts });

  if (word.kind != TZ_TOKEN_WORD || word.length != strlen (name))
    return g_strdup (_ ("A name is one word: a letter, then letters, digits and “_”."));
  if (word.mended != NULL)
    return g_strdup (_ ("This name has a Cyrillic letter that only looks Latin."));
  if (source->model->has_errors)
    return g_strdup (_ ("Correct the errors first: a line that cannot be read may use this name too."));
  if (g_strcmp0 (old, word.text) != 0 && tz_source_has_name (source, word.text))
    return g_strdup_printf (_ ("The model already has the name %s."), name);
  if ((old != NULL && may_be_in_command (source->model, old)) || may_be_in_command (source->model, word.text))
    return g_strdup (_ ("The name also stands in a string, which DoCommand may run."));

  return NULL;
}

GArray *
tz_rename (const TzSource *source, const TzUse *use, const char *name, char **refusal)
{
  g_autoptr (GPtrArray) uses = tz_source_list_uses (source, use);
  g_autoptr (GArray) edits = tz_edits_new ();
  g_autoptr (GArray) changes = NULL;

  if ((*refusal = tz_check_new_name (source, name, use->node->text)) != NULL)
    return NULL;

  for (guint i = 0; i < uses->len; i++)
    {
      const TzUse *other = uses->pdata[i];

      if (other->span.file != NULL)
        {
          *refusal = g_strdup_printf (_ ("The name is also used in the file %s."), other->span.file);
          return NULL;
        }
      tz_edits_add (edits, other->span,
                    other->implied_sna != NULL
                        ? g_strconcat (tz_snas[other->implied_sna->sna].name, "$", name, NULL)
                        : g_strdup (name));
    }

  changes = tz_meaning_list_changes (source, edits);
  if (changes->len == 0)
    return g_steal_pointer (&edits);

  *refusal = g_strdup_printf (_ ("With the name %s, line %u would mean something else."), name,
                              g_array_index (changes, guint, 0) + 1);
  return NULL;
}

#include "lang/assist/tz-extract.h"

#include "lang/assist/tz-rename.h"

#include <glib/gi18n.h>

static gboolean
defines_factor (const TzStatement *statement)
{
  return statement != NULL && (statement->verb == TZ_VERB_EQU || statement->verb == TZ_VERB_STORAGE)
         && statement->label != NULL && statement->label->kind == TZ_NODE_NAME
         && statement->span.file == NULL;
}

static const TzNode *
search_nodes (const TzNode *first, TzPosition position)
{
  const TzNode *found = NULL;

  for (const TzNode *node = first; node != NULL && found == NULL; node = node->next)
    found = node->kind == TZ_NODE_NUMBER && tz_span_touches (node->span, position)
                ? node
                : search_nodes (node->child, position);

  return found;
}

static const TzNode *
find_number (const TzStatement *statement, TzPosition position)
{
  const TzNode *found = NULL;

  for (guint i = 0; statement != NULL && i < TZ_MOST_OPERANDS && found == NULL; i++)
    found = search_nodes (statement->operands[i], position);

  return found;
}

char *
tz_extract_find_name (const TzSource *source, TzPosition position)
{
  const TzStatement *statement = tz_source_find_statement (source, position.line);
  const TzNode *number = find_number (statement, position);
  const TzUse *use = tz_source_find_use (source, position);

  if (use != NULL)
    statement = use->node->symbol != NULL ? use->node->symbol->definition : NULL;
  else if (number != NULL && number != statement->operands[0])
    return NULL;

  return defines_factor (statement) ? tz_source_quote (source, statement->label->span) : NULL;
}

char *
tz_extract_suggest_name (const TzSource *source, TzPosition position)
{
  const TzStatement *statement = tz_source_find_statement (source, position.line);
  const char *stem = "Factor";
  char *name;

  if (find_number (statement, position) == NULL)
    return NULL;

  if (statement->verb == TZ_VERB_GENERATE)
    stem = "Interval";
  else if (statement->verb == TZ_VERB_ADVANCE)
    stem = "Service";

  name = g_strdup (stem);
  for (guint n = 2; tz_source_has_name (source, name); n++)
    {
      g_free (name);
      name = g_strdup_printf ("%s%u", stem, n);
    }

  return name;
}

static gboolean
is_blank (const TzSource *source, guint line)
{
  g_autofree char *text = tz_source_dup_line (source, line);

  return *g_strstrip (text) == '\0';
}

/* Above the first statement, and above the comment that heads it unless that is the model's title. */
static guint
find_line_for_definition (const TzSource *source)
{
  guint first = 0;

  while (tz_source_find_statement (source, first) == NULL)
    first++;
  for (guint line = first; line > 0; line--)
    if (is_blank (source, line - 1))
      return line;

  return first;
}

/* The name must stand in just its two new places: one such as Q1 would take over an attribute elsewhere. */
static gboolean
reads_as_before (const TzSource *source, const GArray *edits, TzPosition name_place)
{
  const TzModel *before = source->model;
  g_autofree char *text = tz_source_apply (source, edits);
  g_autoptr (TzModel) after = tz_model_parse (
      text, &(TzModelOptions){ .preferred_dialect = before->dialect, .folder = before->folder });
  g_autoptr (TzSource) edited = tz_source_new (text, after);
  const TzUse *use = tz_source_find_use (edited, name_place);

  return !after->has_errors && after->dialect == before->dialect && after->clock == before->clock
         && after->statements->len == before->statements->len + 1
         && edited->uses->len == source->uses->len + 2 && use != NULL && use->implied_sna == NULL;
}

GArray *
tz_extract (const TzSource *source, TzPosition position, const char *name, char **refusal)
{
  const TzStatement *statement = tz_source_find_statement (source, position.line);
  const TzNode *number = find_number (statement, position);
  g_autoptr (GArray) edits = tz_edits_new ();
  g_autofree char *digits = NULL;
  TzPosition top;

  if ((*refusal = tz_check_new_name (source, name, NULL)) != NULL)
    return NULL;

  if (number != NULL)
    {
      digits = tz_source_quote (source, number->span);
      top = (TzPosition){ find_line_for_definition (source) };
      tz_edits_add (edits, (TzSpan){ NULL, top, top },
                    g_strdup_printf ("%-*s EQU %s\n", MAX ((int) statement->verb_span.start.column - 1, 0),
                                     name, digits));
      tz_edits_add (edits, number->span, g_strdup (name));
      if (reads_as_before (source, edits,
                           (TzPosition){ number->span.start.line + 1, number->span.start.column }))
        return g_steal_pointer (&edits);
    }

  *refusal = g_strdup_printf (_ ("With the name %s, line %u would mean something else."), name,
                              position.line + 1);
  return NULL;
}

/* Reading the model's text, and making edits that keep to its layout. */

#include "lang/checks/tz-checker.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *
locate (TzChecker *self, TzPosition position)
{
  tz_checker_spend (self, position.column);

  return tz_lines_locate (self->lines, position);
}

static TzSpan
span_line (TzChecker *self, guint line)
{
  const char *start = self->lines->pdata[line];

  return (TzSpan){ NULL, { line, 0 }, { line, g_utf8_strlen (start, (gssize) strcspn (start, "\n")) } };
}

const char *
tz_checker_quote (TzChecker *self, TzSpan span)
{
  const char *start;
  gssize length;

  if (span.file != NULL)
    return "";

  start = locate (self, span.start);
  length = locate (self, span.end) - start;
  return g_string_chunk_insert_len (self->model->texts, start, MAX (length, 0));
}

const char *
tz_checker_quote_node (TzChecker *self, const TzNode *node)
{
  if (node->kind == TZ_NODE_NUMBER)
    return tz_checker_spell (self, node->number);

  return node->kind == TZ_NODE_NAME ? node->spelling : tz_checker_quote (self, node->span);
}

void
tz_checker_offer (TzDiagnostic *mistake, TzSpan span, const char *replacement, const char *title)
{
  if (span.file == NULL)
    tz_diagnostic_add_titled_fix (mistake, span, replacement, title);
}

/* Blanks that reach the verb's column, with the tabs that the line has. */
static const char *
indent_like (TzChecker *self, const TzStatement *statement)
{
  TzSpan verb = statement->verb_span;
  const char *head = tz_checker_quote (self, (TzSpan){ verb.file, { verb.start.line, 0 }, verb.start });
  g_autoptr (GString) indent = g_string_new (NULL);

  for (; *head != '\0'; head = g_utf8_next_char (head))
    g_string_append_c (indent, *head == '\t' ? '\t' : ' ');

  return g_string_chunk_insert (self->model->texts, indent->str);
}

static const char *
title_addition (TzChecker *self, const char *statement)
{
  /* Translators: a fix; %s is a statement such as TERMINATE. */
  return tz_checker_print (self, _ ("Add %s"), statement);
}

void
tz_checker_offer_before (TzChecker *self, TzDiagnostic *mistake, const TzStatement *block,
                         const char *statement)
{
  TzSpan verb = block->verb_span;

  tz_checker_offer (mistake, (TzSpan){ verb.file, verb.start, verb.start },
                    tz_checker_print (self, "%s\n%s", statement, indent_like (self, block)),
                    title_addition (self, statement));
}

void
tz_checker_offer_below (TzChecker *self, TzDiagnostic *mistake, guint line, const TzStatement *like,
                        const char *statement)
{
  TzPosition end;

  if (like->span.file != NULL)
    return;

  end = span_line (self, line).end;
  tz_checker_offer (mistake, (TzSpan){ NULL, end, end },
                    tz_checker_print (self, "\n%s%s", indent_like (self, like), statement),
                    title_addition (self, statement));
}

void
tz_checker_offer_swap (TzChecker *self, TzDiagnostic *mistake, const TzStatement *upper,
                       const TzStatement *lower, const char *title)
{
  TzSpan first;
  TzSpan second;

  if (upper->label != NULL || lower->label != NULL || upper->span.file != NULL || lower->span.file != NULL)
    return;

  first = span_line (self, upper->span.start.line);
  second = span_line (self, lower->span.start.line);
  tz_checker_offer (mistake, tz_span_join (first, second),
                    tz_checker_print (self, "%s%s%s", tz_checker_quote (self, second),
                                      tz_checker_quote (self, (TzSpan){ NULL, first.end, second.start }),
                                      tz_checker_quote (self, first)),
                    title);
}

static int
compare_edits (gconstpointer a, gconstpointer b)
{
  return tz_position_compare (((const TzEdit *) a)->span.start, ((const TzEdit *) b)->span.start);
}

void
tz_checker_offer_all (TzChecker *self, TzDiagnostic *mistake, GArray *edits, const char *title)
{
  g_autoptr (GString) text = g_string_new (NULL);
  TzSpan whole;

  g_array_sort (edits, compare_edits);
  whole = g_array_index (edits, TzEdit, 0).span;
  whole.end = whole.start;

  for (guint i = 0; i < edits->len; i++)
    {
      const TzEdit *edit = &g_array_index (edits, TzEdit, i);

      if (edit->span.file != NULL || !tz_checker_spend (self, 1))
        return;
      if (tz_position_compare (edit->span.start, whole.end) < 0)
        continue;

      g_string_append (text, tz_checker_quote (self, (TzSpan){ NULL, whole.end, edit->span.start }));
      g_string_append (text, edit->replacement);
      whole.end = edit->span.end;
    }

  tz_checker_spend (self, text->len);
  tz_checker_offer (mistake, whole, text->str, title);
}

#include "reading.h"

#include "lang/tz-tree.h"

#include <string.h>

static const char *const operators[] = { "",  "-", "NOT", "^", "#",  "/", "\\", "@",   "+",
                                         "-", "<", "<=",  ">", ">=", "=", "!=", "AND", "OR" };

static void write_node (GString *out, const TzNode *node);

TzModel *
read_model (const char *text, TzDialect dialect)
{
  return tz_model_parse (text, &(TzModelOptions){ .dialect = dialect, .skip_checks = TRUE });
}

static void
write_list (GString *out, const char *opener, const TzNode *first, const char *separator, const char *closer)
{
  g_string_append (out, opener);
  for (const TzNode *node = first; node != NULL; node = node->next)
    {
      write_node (out, node);
      g_string_append (out, node->next != NULL ? separator : "");
    }
  g_string_append (out, closer);
}

static void
write_node (GString *out, const TzNode *node)
{
  static const char *const openers[] = {
    [TZ_NODE_ELEMENT] = "cell(",        [TZ_NODE_POINT] = "(",         [TZ_NODE_COMPOUND] = "begin(",
    [TZ_NODE_TEMPORARY] = "temporary(", [TZ_NODE_ASSIGNMENT] = "set(", [TZ_NODE_IF] = "if(",
    [TZ_NODE_WHILE] = "while(",         [TZ_NODE_RETURN] = "return(",
  };
  g_autofree char *infix = NULL;

  switch (node->kind)
    {
    case TZ_NODE_NUMBER:
      g_string_append_printf (out, "%g", node->number);
      break;
    case TZ_NODE_STRING:
      g_string_append_printf (out, "\"%s\"", node->text);
      break;
    case TZ_NODE_NAME:
      g_string_append (out, node->text);
      break;
    case TZ_NODE_LOCAL:
      g_string_append_printf (out, "@%u", node->slot);
      break;
    case TZ_NODE_KEYWORD:
      g_string_append_printf (out, "<%s>", tz_keyword_get_name (node->keyword));
      break;
    case TZ_NODE_HERE:
      g_string_append_c (out, '*');
      break;
    case TZ_NODE_SNA:
      g_string_append (out, node->store == TZ_STORE_UNTYPED
                                ? tz_snas[node->sna].name
                                : tz_store_get_prefix (node->store, tz_snas[node->sna].entity_class));
      write_list (out, "{", node->child, ",", "}");
      return;
    case TZ_NODE_UNARY:
      g_string_append_printf (out, "(%s", operators[node->operation]);
      write_list (out, " ", node->child, "", ")");
      break;
    case TZ_NODE_BINARY:
      infix = g_strconcat (" ", operators[node->operation], " ", NULL);
      write_list (out, "(", node->child, infix, ")");
      break;
    case TZ_NODE_CALL:
      g_string_append (out, node->procedure != TZ_PROCEDURE_NONE ? tz_procedures[node->procedure].name
                                                                 : node->text);
      write_list (out, "(", node->child, ",", ")");
      break;
    case TZ_NODE_LABEL:
      g_string_append (out, node->text);
      write_list (out, ":", node->child, "", "");
      break;
    case TZ_NODE_GOTO:
      g_string_append_printf (out, "goto(%s)", node->text);
      break;
    default:
      write_list (out, openers[node->kind], node->child, ",", ")");
    }

  if (node->store != TZ_STORE_UNTYPED)
    g_string_append (out, tz_store_get_prefix (node->store, TZ_CLASS_PARAMETER));
}

static void
write_statement (GString *out, const TzStatement *statement)
{
  guint n_operands = TZ_MOST_OPERANDS;

  if (statement->label != NULL)
    write_list (out, "", statement->label, "", ": ");
  g_string_append (out, tz_verbs[statement->verb].name);
  if (statement->condition != TZ_KEYWORD_NONE)
    g_string_append_printf (out, " %s", tz_keyword_get_name (statement->condition));

  while (n_operands > 0 && statement->operands[n_operands - 1] == NULL)
    n_operands--;
  for (guint i = 0; i < n_operands; i++)
    {
      write_list (out, i == TZ_A ? " " : ",", statement->operands[i], "", "");
      if (i == TZ_A && statement->sign != 0)
        g_string_append_c (out, statement->sign > 0 ? '+' : '-');
      if (i == TZ_A && statement->range_end != 0)
        g_string_append_printf (out, "..%" G_GINT64_FORMAT, statement->range_end);
    }

  if (statement->store != TZ_STORE_UNTYPED)
    g_string_append_printf (out, " as %s", tz_store_get_prefix (statement->store, TZ_CLASS_SAVEVALUE) + 1);
  if (statement->weighted)
    g_string_append (out, " weighted");
  if (statement->list != NULL)
    write_list (out, " [", statement->list, " ", "]");
  if (statement->body != NULL)
    write_list (out, " ", statement->body, "", "");
}

char *
write_statements (const TzModel *model)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      g_string_append (out, i > 0 ? "; " : "");
      if (statement->broken)
        g_string_append (out, "broken");
      else
        write_statement (out, statement);
    }

  return g_string_free (out, FALSE);
}

char *
write_codes (const TzModel *model)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < model->diagnostics->len; i++)
    g_string_append_printf (out, "%s%s", i > 0 ? " " : "",
                            tz_diagnostic_get_code (model->diagnostics->pdata[i]));

  return g_string_free (out, FALSE);
}

gsize
find_offset (const char *text, TzPosition position)
{
  const char *cursor = text;

  for (guint line = 0; line < position.line; line++)
    {
      cursor += strcspn (cursor, "\n");
      g_assert_cmpint (*cursor, ==, '\n');
      cursor++;
    }
  for (guint column = 0; column < position.column; column++)
    {
      g_assert_true (*cursor != '\0' && *cursor != '\n');
      cursor = g_utf8_next_char (cursor);
    }

  return cursor - text;
}

char *
apply_edit (const char *text, const TzEdit *edit)
{
  return g_strdup_printf ("%.*s%s%s", (int) find_offset (text, edit->span.start), text, edit->replacement,
                          text + find_offset (text, edit->span.end));
}

char *
mark_span (const char *text, TzSpan span)
{
  GString *marked = g_string_new (text);

  g_string_insert_c (marked, (gssize) find_offset (text, span.end), '}');
  g_string_insert_c (marked, (gssize) find_offset (text, span.start), '{');

  return g_string_free (marked, FALSE);
}

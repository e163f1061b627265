#include "soundness.h"

#include "lang/tz-tree.h"
#include "reading.h"

static void
check_span (const char *text, TzSpan span)
{
  g_assert_cmpuint (find_offset (text, span.start), <=, find_offset (text, span.end));
}

static void
check_resolved (const TzNode *first)
{
  for (const TzNode *node = first; node != NULL; node = node->next)
    {
      if (node->kind == TZ_NODE_NAME || (node->kind == TZ_NODE_CALL && node->procedure == TZ_PROCEDURE_NONE))
        g_assert_nonnull (node->symbol);
      if (node->kind == TZ_NODE_SNA && node->sna == TZ_SNA_MX && node->child->next != NULL)
        g_assert_cmpuint (tz_node_count (node->child), ==, 3);
      check_resolved (node->child);
    }
}

static void
check_statement (const TzStatement *statement)
{
  g_assert_false (statement->broken);
  g_assert_true (statement->label != NULL || !tz_verb_is_definition (statement->verb));
  check_resolved (statement->label);
  check_resolved (statement->list);
  check_resolved (statement->body);

  for (guint i = 0; i < TZ_MOST_OPERANDS; i++)
    {
      TzOperandInfo info = tz_statement_describe_operand (statement, i);

      g_assert_true (statement->operands[i] != NULL ? info.role != TZ_ROLE_NONE : !info.required);
      if (info.role != TZ_ROLE_FORM)
        check_resolved (statement->operands[i]);
    }
}

void
assert_sound (const TzModel *model, const char *text)
{
  for (guint i = 0; i < model->diagnostics->len; i++)
    {
      const TzDiagnostic *diagnostic = model->diagnostics->pdata[i];
      g_autofree char *message = tz_diagnostic_describe (diagnostic);

      g_assert_true (g_utf8_validate (message, -1, NULL));
      check_span (text, diagnostic->span);
      for (guint j = 0; diagnostic->fixes != NULL && j < diagnostic->fixes->len; j++)
        check_span (text, g_array_index (diagnostic->fixes, TzEdit, j).span);
    }

  for (guint i = 0; i < model->highlights->len; i++)
    {
      TzHighlight stretch = g_array_index (model->highlights, TzHighlight, i);

      check_span (
          text,
          (TzSpan){ NULL, stretch.start, { stretch.start.line, stretch.start.column + stretch.length } });
    }

  for (guint i = 0; i < model->statements->len && !model->has_errors; i++)
    check_statement (model->statements->pdata[i]);
}

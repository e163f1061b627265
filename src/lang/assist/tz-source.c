#include "lang/assist/tz-source.h"

static void
gather_uses (GArray *uses, const TzStatement *statement, const TzNode *parent, const TzNode *first)
{
  for (const TzNode *node = first; node != NULL; node = node->next)
    {
      TzUse use = { node->span, statement, node, .is_definition = node == statement->label };

      if (node->kind == TZ_NODE_CALL)
        use.span.end = (TzPosition){ use.span.start.line,
                                     use.span.start.column + g_utf8_strlen (node->text, -1) };
      if (parent != NULL && parent->kind == TZ_NODE_SNA
          && tz_position_compare (parent->span.start, node->span.start) == 0)
        use.implied_sna = parent;

      if (node->symbol != NULL || node->kind == TZ_NODE_LOCAL)
        g_array_append_val (uses, use);
      gather_uses (uses, statement, node, node->child);
    }
}

TzSource *
tz_source_new (const char *text, TzModel *model)
{
  TzSource *self = g_new (TzSource, 1);

  *self = (TzSource){ g_strdup (text), tz_model_ref (model), NULL,
                      g_array_new (FALSE, FALSE, sizeof (TzUse)) };

  self->lines = tz_lines_new (self->text);

  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      gather_uses (self->uses, statement, NULL, statement->label);
      if (statement->broken)
        continue;

      for (guint operand = 0; operand < TZ_MOST_OPERANDS; operand++)
        gather_uses (self->uses, statement, NULL, statement->operands[operand]);
      gather_uses (self->uses, statement, NULL, statement->list);
      gather_uses (self->uses, statement, NULL, statement->body);
    }

  return self;
}

void
tz_source_free (TzSource *self)
{
  g_array_unref (self->uses);
  g_ptr_array_unref (self->lines);
  tz_model_unref (self->model);
  g_free (self->text);
  g_free (self);
}

char *
tz_source_quote (const TzSource *self, TzSpan span)
{
  const char *start = tz_lines_locate (self->lines, span.start);

  return g_strndup (start, MAX (0, tz_lines_locate (self->lines, span.end) - start));
}

char *
tz_source_dup_line (const TzSource *self, guint line)
{
  return tz_source_quote (self, (TzSpan){ NULL, { line, 0 }, { line, G_MAXUINT } });
}

const TzStatement *
tz_source_find_statement (const TzSource *self, guint line)
{
  for (guint i = 0; i < self->model->statements->len; i++)
    {
      const TzStatement *statement = self->model->statements->pdata[i];

      if (statement->span.file == NULL && statement->span.start.line <= line
          && line <= statement->span.end.line)
        return statement;
    }

  return NULL;
}

const TzUse *
tz_source_find_use (const TzSource *self, TzPosition position)
{
  for (guint i = 0; i < self->uses->len; i++)
    if (tz_span_touches (g_array_index (self->uses, TzUse, i).span, position))
      return &g_array_index (self->uses, TzUse, i);

  return NULL;
}

static gboolean
are_of_one_name (const TzUse *a, const TzUse *b)
{
  if (a->node->kind != TZ_NODE_LOCAL)
    return a->node->symbol == b->node->symbol;

  return b->node->kind == TZ_NODE_LOCAL && a->statement == b->statement && a->node->slot == b->node->slot;
}

static int
compare_uses (gconstpointer a, gconstpointer b)
{
  return tz_position_compare ((*(TzUse *const *) a)->span.start, (*(TzUse *const *) b)->span.start);
}

gboolean
tz_source_has_name (const TzSource *self, const char *name)
{
  for (guint i = 0; i < self->uses->len; i++)
    if (g_ascii_strcasecmp (g_array_index (self->uses, TzUse, i).node->text, name) == 0)
      return TRUE;

  return FALSE;
}

GPtrArray *
tz_source_list_uses (const TzSource *self, const TzUse *use)
{
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < self->uses->len; i++)
    if (are_of_one_name (use, &g_array_index (self->uses, TzUse, i)))
      g_ptr_array_add (found, &g_array_index (self->uses, TzUse, i));
  g_ptr_array_sort (found, compare_uses);

  return found;
}

const TzUse *
tz_source_find_definition (const TzSource *self, const TzUse *use)
{
  g_autoptr (GPtrArray) uses = tz_source_list_uses (self, use);
  const TzUse *best = use;
  int best_rank = -1;

  /* A name may be both a storage and a block, so the class counts for more than being a definition. */
  for (guint i = 0; i < uses->len; i++)
    {
      const TzUse *other = uses->pdata[i];
      gboolean is_of_class = use->node->kind != TZ_NODE_NAME || use->node->entity_class == TZ_CLASS_NONE
                             || use->node->entity_class == other->node->entity_class;
      int rank = other->is_definition && other->statement->verb == TZ_VERB_EQU
                     ? 2 + is_of_class
                     : is_of_class * (1 + 2 * other->is_definition);

      if (rank > best_rank)
        {
          best = other;
          best_rank = rank;
        }
    }

  return best;
}

static void
clear_edit (gpointer edit)
{
  g_free (((TzEdit *) edit)->replacement);
}

GArray *
tz_edits_new (void)
{
  GArray *edits = g_array_new (FALSE, FALSE, sizeof (TzEdit));

  g_array_set_clear_func (edits, clear_edit);
  return edits;
}

void
tz_edits_add (GArray *edits, TzSpan span, char *replacement)
{
  g_array_append_vals (edits, &(TzEdit){ span, replacement }, 1);
}

char *
tz_source_apply (const TzSource *self, const GArray *edits)
{
  GString *text = g_string_new (NULL);
  const char *cursor = self->text;
  TzPosition position = { 0 };

  for (guint i = 0; i < edits->len; i++)
    {
      const TzEdit *edit = &g_array_index (edits, TzEdit, i);
      const char *start = edit->span.start.line == position.line
                              ? tz_skip_columns (cursor, edit->span.start.column - position.column)
                              : tz_lines_locate (self->lines, edit->span.start);

      g_string_append (g_string_append_len (text, cursor, start - cursor), edit->replacement);
      position = edit->span.end;
      cursor = position.line == edit->span.start.line
                   ? tz_skip_columns (start, position.column - edit->span.start.column)
                   : tz_lines_locate (self->lines, position);
    }

  return g_string_free (g_string_append (text, cursor), FALSE);
}

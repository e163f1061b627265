#include "lang/assist/tz-meaning.h"

typedef struct
{
  /* Name to its number in the order of first mention. */
  GHashTable *numbers;
  GChecksum *checksum;
} Digester;

#define FEED(self, ...)                                                                                      \
  g_checksum_update ((self)->checksum, (const guchar *) (const double[]){ __VA_ARGS__ },                     \
                     sizeof ((const double[]){ __VA_ARGS__ }))

static void
feed_nodes (Digester *self, const TzNode *first)
{
  FEED (self, tz_node_count (first));
  for (const TzNode *node = first; node != NULL; node = node->next)
    {
      FEED (self, node->kind, node->slot, node->store, node->in_parentheses, node->indirect);
      if (node->kind == TZ_NODE_NUMBER)
        FEED (self, node->number, node->is_integer);
      if (node->symbol != NULL)
        FEED (self, GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, node->symbol)));
      else if (node->text != NULL && node->kind != TZ_NODE_LOCAL && node->kind != TZ_NODE_SNA)
        g_checksum_update (self->checksum, (const guchar *) node->text, -1);
      feed_nodes (self, node->child);
    }
}

static guint
digest_statement (Digester *self, const TzStatement *statement)
{
  g_checksum_reset (self->checksum);
  FEED (self, statement->verb, statement->broken, statement->condition, statement->sign, statement->range_end,
        statement->store, statement->weighted, statement->function_type);
  feed_nodes (self, statement->label);
  for (guint i = 0; i < TZ_MOST_OPERANDS; i++)
    feed_nodes (self, statement->operands[i]);
  feed_nodes (self, statement->list);
  feed_nodes (self, statement->body);

  return g_str_hash (g_checksum_get_string (self->checksum));
}

/* A number for each line. What included files say is counted to the INCLUDE. */
static guint *
digest_lines (const TzModel *model, guint n_lines)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  guint *digests = g_new0 (guint, n_lines);

  for (guint i = 0; i < model->symbols->len; i++)
    g_hash_table_insert (numbers, model->symbols->pdata[i], GUINT_TO_POINTER (i));

  for (guint i = 0, line = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      if (statement->span.file == NULL)
        line = statement->verb_span.start.line;
      digests[line] = digests[line] * 31 + digest_statement (&(Digester){ numbers, checksum }, statement);
    }

  for (guint i = 0; i < model->diagnostics->len; i++)
    {
      const TzDiagnostic *problem = model->diagnostics->pdata[i];

      if (problem->span.file == NULL && problem->span.start.line < n_lines
          && (problem->severity == TZ_SEVERITY_ERROR || problem->message == TZ_MESSAGE_TOO_MANY_OPERANDS))
        digests[problem->span.start.line]++;
    }

  return digests;
}

static TzDialect
find_implied_dialect (const char *text, const TzModel *model)
{
  g_autoptr (TzModel) reread = tz_model_parse (
      text,
      &(TzModelOptions){ .preferred_dialect = model->dialect, .folder = model->folder, .skip_checks = TRUE });

  return reread->dialect;
}

GArray *
tz_meaning_list_changes (const TzSource *source, const GArray *edits)
{
  const TzModel *before = source->model;
  g_autofree char *text = tz_source_apply (source, edits);
  g_autoptr (TzModel) after = tz_model_parse (
      text, &(TzModelOptions){ .dialect = before->dialect, .folder = before->folder });
  g_autofree guint *old_digests = digest_lines (before, source->lines->len);
  g_autofree guint *new_digests = digest_lines (after, source->lines->len);
  TzDialect implied = find_implied_dialect (text, before);
  gboolean dialect_changes = implied != before->dialect
                             && implied != find_implied_dialect (source->text, before);
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint line = 0; line < source->lines->len; line++)
    if (dialect_changes || old_digests[line] != new_digests[line])
      g_array_append_val (changes, line);

  return changes;
}

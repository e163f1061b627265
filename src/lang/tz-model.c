/* Reading a whole model, and settling its dialect and clock. */

#include "lang/checks/tz-checks.h"
#include "lang/tz-parser-private.h"

#include <math.h>
#include <string.h>

static TzModel *
new_model (TzDialect dialect, TzFolder *folder)
{
  TzModel *self = g_atomic_rc_box_new0 (TzModel);

  self->dialect = dialect;
  self->folder = folder != NULL ? tz_folder_ref (folder) : NULL;
  self->diagnostics = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_diagnostic_unref);
  self->highlights = g_array_new (FALSE, FALSE, sizeof (TzHighlight));
  self->blocks = g_ptr_array_new ();
  self->statements = g_ptr_array_new_with_free_func (g_free);
  self->symbols = g_ptr_array_new_with_free_func (g_free);
  self->nodes = g_ptr_array_new_with_free_func (g_free);
  self->texts = g_string_chunk_new (1024);

  return self;
}

static void
clear_model (gpointer data)
{
  TzModel *self = data;

  g_clear_pointer (&self->folder, tz_folder_unref);
  g_ptr_array_unref (self->diagnostics);
  g_array_unref (self->highlights);
  g_ptr_array_unref (self->blocks);
  g_ptr_array_unref (self->statements);
  g_ptr_array_unref (self->symbols);
  g_ptr_array_unref (self->nodes);
  g_string_chunk_free (self->texts);
}

TzModel *
tz_model_ref (TzModel *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
tz_model_unref (TzModel *self)
{
  g_atomic_rc_box_release_full (self, clear_model);
}

static TzParser
read_as (TzDialect dialect, const char *text, const TzModelOptions *options)
{
  TzParser parser = { new_model (dialect, options->folder), tz_dialect_get_rules (dialect) };

  parser.doubts = g_array_new (FALSE, FALSE, sizeof (TzDoubt));
  tz_parse_text (&parser, text, NULL, 0);
  for (guint i = 0; options->commands != NULL && options->commands[i] != NULL; i++)
    tz_parse_text (&parser, options->commands[i], g_intern_static_string ("--command"), i);
  tz_resolve (&parser);
  g_clear_pointer (&parser.doubts, g_array_unref);

  return parser;
}

static TzDialect
find_chosen_dialect (const TzParser *parser, const TzModelOptions *options)
{
  if (options->dialect != TZ_DIALECT_UNSET)
    return options->dialect;
  if (parser->directive.dialect != TZ_DIALECT_UNSET)
    return parser->directive.dialect;

  return options->from_world_container ? TZ_DIALECT_WORLD : TZ_DIALECT_UNSET;
}

/* Gives UNSET if the text shows no sign of its dialect. */
static TzDialect
read_signs (TzParser *parser)
{
  const TzSpan *signs = parser->signs;

  if (parser->has_sign[TZ_SIGN_GPSS_H])
    return TZ_DIALECT_WORLD;

  if (parser->has_sign[TZ_SIGN_WORLD] && parser->has_sign[TZ_SIGN_CLASSIC])
    tz_diagnostic_relate (
        tz_parser_report (parser, MIXED_DIALECTS, signs[TZ_SIGN_CLASSIC],
                          tz_parser_spell_number (parser, signs[TZ_SIGN_WORLD].start.line + 1)),
        signs[TZ_SIGN_WORLD]);

  if (parser->has_sign[TZ_SIGN_WORLD])
    return TZ_DIALECT_WORLD;

  return parser->has_sign[TZ_SIGN_CLASSIC] ? TZ_DIALECT_CLASSIC : TZ_DIALECT_UNSET;
}

/* The Q(Line) that is the first sign of GPSS/H, or NULL. */
static const TzNode *
find_gpss_h_attribute (const TzParser *parser)
{
  TzSpan sign = parser->signs[TZ_SIGN_GPSS_H];

  for (guint i = 0; i < parser->model->nodes->len; i++)
    {
      const TzNode *node = parser->model->nodes->pdata[i];

      if (node->kind == TZ_NODE_SNA && node->span.file == sign.file
          && tz_position_compare (node->span.start, sign.start) == 0)
        return tz_node_count (node->child) == 1 && node->child->kind == TZ_NODE_NAME ? node : NULL;
    }

  return NULL;
}

/* One message, where the statements of GPSS/H would give a page of them. A text with nothing classic in it,
 * not even END, is more likely a beginner's guess at how an attribute is written. */
static void
refuse_gpss_h (TzParser *parser)
{
  const TzNode *attribute = parser->has_sign[TZ_SIGN_CLASSIC] ? NULL : find_gpss_h_attribute (parser);
  TzSpan span = parser->signs[TZ_SIGN_GPSS_H];
  g_autofree char *meant = NULL;

  g_ptr_array_set_size (parser->model->diagnostics, 0);
  if (attribute == NULL)
    {
      tz_parser_report (parser, GPSS_H, span);
      return;
    }

  meant = g_strconcat (attribute->text, "$", attribute->child->spelling, NULL);
  tz_diagnostic_add_fix (tz_parser_report (parser, GPSS_H_ATTRIBUTE, span, meant), span, meant);
}

static gboolean
apply_assignment (TzParser *parser, const char *assignment)
{
  const GPtrArray *statements = parser->model->statements;
  TzScanner scanner = { assignment, .texts = parser->model->texts };
  TzToken name = tz_scanner_next (&scanner);
  TzToken equals = tz_scanner_next (&scanner);
  TzToken value = tz_scanner_next (&scanner);
  gboolean negative = tz_token_is (&value, '-');
  gboolean applied = FALSE;

  if (negative)
    value = tz_scanner_next (&scanner);
  if (name.kind != TZ_TOKEN_WORD || !tz_token_is (&equals, '=') || value.kind != TZ_TOKEN_NUMBER
      || !isfinite (value.number) || tz_scanner_next (&scanner).kind != TZ_TOKEN_TEXT_END)
    return FALSE;

  for (guint i = 0; i < statements->len; i++)
    {
      TzStatement *statement = statements->pdata[i];

      if ((statement->verb == TZ_VERB_EQU || statement->verb == TZ_VERB_STORAGE) && statement->label != NULL
          && g_strcmp0 (statement->label->text, name.text) == 0)
        {
          statement->operands[TZ_A] = tz_parser_new_number (parser, negative ? -value.number : value.number,
                                                            statement->span);
          statement->operands[TZ_A]->is_integer = value.is_integer;
          applied = TRUE;
        }
    }

  return applied;
}

/* `fractional` is the set of symbols that an EQU has given a fraction. */
static gboolean
has_fraction (const TzNode *node, GHashTable *fractional)
{
  if (node == NULL)
    return FALSE;
  if (node->kind == TZ_NODE_NUMBER)
    return node->number != trunc (node->number);
  if (node->kind == TZ_NODE_NAME)
    return g_hash_table_contains (fractional, node->symbol);

  if (node->kind == TZ_NODE_BINARY && node->operation == TZ_OPERATOR_DIVIDE
      && node->child->kind == TZ_NODE_NUMBER && node->child->next->kind == TZ_NODE_NUMBER
      && fmod (node->child->number, node->child->next->number) != 0)
    return TRUE;

  for (const TzNode *child = node->child; child != NULL; child = child->next)
    if (has_fraction (child, fractional))
      return TRUE;

  return FALSE;
}

static gboolean
has_fractional_times (const TzModel *self)
{
  g_autoptr (GHashTable) fractional = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->statements->len; i++)
    {
      const TzStatement *statement = self->statements->pdata[i];

      if (statement->verb == TZ_VERB_EQU && !statement->broken
          && has_fraction (statement->operands[TZ_A], fractional))
        g_hash_table_add (fractional, statement->label->symbol);
    }

  for (guint i = 0; i < self->statements->len; i++)
    {
      const TzStatement *statement = self->statements->pdata[i];

      for (guint operand = TZ_A; operand <= TZ_C; operand++)
        if ((statement->verb == TZ_VERB_GENERATE || statement->verb == TZ_VERB_ADVANCE)
            && has_fraction (statement->operands[operand], fractional))
          return TRUE;
    }

  return FALSE;
}

static TzClock
settle_clock (const TzParser *parser, const TzModelOptions *options)
{
  if (options->clock != TZ_CLOCK_UNSET)
    return options->clock;
  if (parser->directive.clock != TZ_CLOCK_UNSET)
    return parser->directive.clock;

  return parser->rules->whole_clock_by_default && !has_fractional_times (parser->model) ? TZ_CLOCK_INTEGER
                                                                                        : TZ_CLOCK_REAL;
}

static int
compare_highlights (gconstpointer a, gconstpointer b)
{
  return tz_position_compare (((const TzHighlight *) a)->start, ((const TzHighlight *) b)->start);
}

static int
compare_diagnostics (gconstpointer a, gconstpointer b)
{
  const TzSpan *first = &(*(TzDiagnostic *const *) a)->span;
  const TzSpan *second = &(*(TzDiagnostic *const *) b)->span;

  return first->file != second->file ? g_strcmp0 (first->file, second->file)
                                     : tz_position_compare (first->start, second->start);
}

static gboolean
starts_a_run (const TzModel *self)
{
  for (guint i = 0; i < self->statements->len; i++)
    {
      TzVerb verb = ((const TzStatement *) self->statements->pdata[i])->verb;

      if (verb == TZ_VERB_START || verb == TZ_VERB_CONDUCT || verb == TZ_VERB_STEP)
        return TRUE;
    }

  /* A text of commands alone, such as a few SHOWs, has nothing to start. */
  return self->n_blocks == 0 && self->statements->len > 0;
}

TzModel *
tz_model_parse (const char *text, const TzModelOptions *options)
{
  /* The signs of a dialect are found by reading, so a classic text is read twice. */
  TzParser parser = read_as (options->dialect != TZ_DIALECT_UNSET ? options->dialect : TZ_DIALECT_WORLD, text,
                             options);
  TzDialect dialect = find_chosen_dialect (&parser, options);
  gboolean chosen = dialect != TZ_DIALECT_UNSET;
  gboolean undecided;
  gboolean is_gpss_h;
  TzModel *self;

  if (!chosen)
    dialect = read_signs (&parser);
  undecided = dialect == TZ_DIALECT_UNSET;
  if (undecided)
    dialect = options->preferred_dialect;

  if (dialect != TZ_DIALECT_UNSET && dialect != parser.model->dialect)
    {
      tz_model_unref (parser.model);
      parser = read_as (dialect, text, options);
    }

  self = parser.model;
  is_gpss_h = parser.has_sign[TZ_SIGN_GPSS_H] && (!chosen || self->n_errors > 0);
  if (is_gpss_h)
    refuse_gpss_h (&parser);

  for (guint i = 0; options->assignments != NULL && options->assignments[i] != NULL; i++)
    if (!apply_assignment (&parser, options->assignments[i]) && self->bad_assignment == NULL)
      self->bad_assignment = g_string_chunk_insert (self->texts, options->assignments[i]);

  self->dialect_undecided = undecided;
  self->clock = settle_clock (&parser, options);
  self->world_random = options->world_random || parser.directive.world_random;
  self->n_bytes = strlen (text) + parser.included_bytes;
  self->has_errors = self->n_errors > 0;
  self->has_start = starts_a_run (self);
  if (!options->skip_checks && !tz_parser_has_given_up (&parser) && !is_gpss_h)
    tz_check_model (self, text);
  g_ptr_array_sort (self->diagnostics, compare_diagnostics);
  g_array_sort (self->highlights, compare_highlights);

  return self;
}

TzDiagnostic *
tz_model_find_first_error (const TzModel *self)
{
  for (guint i = 0; i < self->diagnostics->len; i++)
    if (((TzDiagnostic *) self->diagnostics->pdata[i])->severity == TZ_SEVERITY_ERROR)
      return self->diagnostics->pdata[i];

  return NULL;
}

const TzStatement *
tz_model_get_block (const TzModel *self, guint number)
{
  return number >= 1 && number <= self->n_blocks ? self->blocks->pdata[number - 1] : NULL;
}

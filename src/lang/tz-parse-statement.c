/* A text line by line: what each statement means for the reading, and going on after a mistake. */

#include "lang/tz-limits.h"
#include "lang/tz-parser-private.h"

#include <string.h>

static gboolean
parse_tail (TzParser *self)
{
  TzStatement *statement = self->statement;
  const char *name = tz_verbs[statement->verb].name;

  if (statement->label != NULL && tz_verbs[statement->verb].label_class == TZ_CLASS_NONE)
    {
      tz_parser_report (self, NEEDLESS_LABEL, statement->label->span, name, statement->label->spelling);
      statement->label = NULL;
    }

  if (tz_statement_is_procedure (statement))
    return tz_parse_procedure (self);
  if (tz_parser_sees_entity_list (self))
    return tz_parse_entity_list (self);

  if (statement->label == NULL && tz_verb_is_definition (statement->verb))
    {
      tz_parser_take_late_name (self, tz_parser_report (self, MISSING_LABEL, statement->verb_span, name));
      return FALSE;
    }

  return tz_parse_operands (self) && (statement->verb != TZ_VERB_FUNCTION || tz_parse_function_points (self));
}

static void
include_file (TzParser *self, const TzNode *name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (name->kind != TZ_NODE_STRING)
    tz_parser_report (self, EXPECTED, name->span, "\"");
  else if (self->include_depth >= TZ_LIMIT_INCLUDE_DEPTH)
    tz_parser_report (self, INCLUDE_TOO_DEEP, name->span, G_STRINGIFY (TZ_LIMIT_INCLUDE_DEPTH));
  else if ((text = tz_folder_read_text (self->model->folder, name->text, &error)) == NULL)
    tz_parser_report (self, FILE_ERROR, name->span, error->message);
  else if ((self->included_bytes += strlen (text)) > (gsize) TZ_LIMIT_INCLUDED_MEGABYTES << 20)
    tz_parser_report (self, INCLUDE_TOO_LARGE, name->span, G_STRINGIFY (TZ_LIMIT_INCLUDED_MEGABYTES));
  else
    {
      self->include_depth++;
      tz_parse_text (self, text, g_intern_string (name->text), 0);
      self->include_depth--;
    }
}

/* Does what a statement means for the reading of the text. Gives FALSE if the text ends here. */
static gboolean
heed_statement (TzParser *self, const TzStatement *statement)
{
  TzVerb verb = statement->verb;

  if (tz_verbs[verb].traits & TZ_TRAIT_WORLD_ONLY)
    tz_parser_note_sign (self, TZ_SIGN_WORLD, statement->verb_span);
  if (verb == TZ_VERB_END || verb == TZ_VERB_JOB
      || (verb == TZ_VERB_SIMULATE && statement->operands[TZ_A] != NULL
          && statement->operands[TZ_A]->kind == TZ_NODE_NUMBER))
    tz_parser_note_sign (self, TZ_SIGN_CLASSIC, statement->verb_span);

  if (verb == TZ_VERB_JOB && self->saw_start)
    tz_parser_report (self, SECOND_JOB, statement->verb_span);
  if (verb == TZ_VERB_INCLUDE && !statement->broken)
    include_file (self, statement->operands[TZ_A]);

  self->saw_start |= verb == TZ_VERB_START;

  /* An END that comes before any START would hide it, which no author wants. */
  return verb != TZ_VERB_END || !self->saw_start;
}

static gboolean
parse_line (TzParser *self)
{
  TzNode *label = tz_parse_leading_numbers (self);
  TzStatement *statement;

  if (tz_token_is (&self->token, '*'))
    tz_parser_skip_line (self, TRUE);

  if (tz_token_ends_line (&self->token))
    tz_parse_directive (self, &self->token);
  else if (tz_token_is (&self->token, 0x2026) || g_str_has_prefix (self->token.start, ".."))
    tz_parser_report (self, ELLIPSIS, tz_scanner_skip_line (&(TzScanner){ 0 }, &self->token).span);
  else if ((statement = tz_parse_head (self, label)) != NULL)
    {
      gboolean has_verb = !statement->broken;

      self->nesting = self->parentheses = 0;
      statement->broken = !has_verb || !parse_tail (self);
      if (statement->broken && statement->verb == TZ_VERB_FUNCTION)
        tz_parser_skip_function_points (self);
      if (has_verb)
        {
          statement->span.end = self->taken_end;
          return heed_statement (self, statement);
        }
    }

  return TRUE;
}

void
tz_parse_text (TzParser *self, const char *text, const char *file, guint first_line)
{
  TzScanner outer_scanner = self->scanner;
  TzToken outer_token = self->token;
  gboolean reading = TRUE;

  self->scanner = (TzScanner){ text, file, { first_line, 0 }, .texts = self->model->texts };
  self->token = (TzToken){ TZ_TOKEN_LINE_END };

  for (tz_parser_advance (self); self->token.kind != TZ_TOKEN_TEXT_END; tz_parser_advance (self))
    {
      if (tz_parser_has_given_up (self))
        {
          tz_parser_report (self, TOO_MANY_ERRORS, self->token.span, G_STRINGIFY (TZ_LIMIT_ERRORS));
          break;
        }

      if (reading)
        {
          reading = parse_line (self);
          tz_parser_skip_line (self, FALSE);
        }
      else
        tz_parser_skip_line (self, TRUE);
    }

  self->scanner = outer_scanner;
  self->token = outer_token;
}

#include "lang/assist/tz-hint.h"

#include <glib/gi18n.h>

static void
add_part (TzHint *self, const char *separator, const char *part, gboolean is_current)
{
  GString *side = self->current->len > 0 ? self->after : self->before;

  g_string_append (side, separator);
  g_string_append (is_current ? self->current : side, part);
}

static void
describe_call (TzHint *self, const TzContext *context)
{
  const TzProcedureInfo *info = &tz_procedures[context->procedure];
  g_auto (GStrv) parameters = g_strsplit (info->parameters, ", ", -1);

  add_part (self, "", info->name, FALSE);
  for (guint i = 0; parameters[i] != NULL; i++)
    add_part (self, i == 0 ? "(" : ", ", parameters[i],
              i == context->argument || (i < context->argument && g_str_equal (parameters[i], "...")));
  add_part (self, "", ")", FALSE);
  self->help = g_strdup (_ (info->help));
}

static void
describe_statement (TzHint *self, const TzContext *context)
{
  const TzVerbInfo *verb = &tz_verbs[context->verb];
  gboolean in_condition = context->field == TZ_FIELD_CONDITION;

  add_part (self, "", verb->name, FALSE);
  if (context->condition != TZ_KEYWORD_NONE || in_condition)
    add_part (self, " ", in_condition ? "O" : tz_keyword_get_name (context->condition), in_condition);

  for (guint i = 0; i < tz_verb_count_operands (context->verb); i++)
    {
      gboolean is_required = i == context->operand ? context->info.required : verb->operands[i].required;
      g_autofree char *letter = g_strdup_printf (is_required ? "%c" : "[%c]", 'A' + i);

      add_part (self, i == 0 ? " " : ",", letter, i == context->operand && !in_condition);
    }

  self->help = in_condition ? tz_keyword_set_to_string (verb->conditions) : g_strdup (_ (context->info.help));
}

TzHint *
tz_hint_new (const TzContext *context)
{
  gboolean in_statement = context->field == TZ_FIELD_CONDITION || context->field == TZ_FIELD_OPERAND;
  gboolean in_call = context->field != TZ_FIELD_NONE && context->procedure != TZ_PROCEDURE_NONE;
  TzHint *self;

  if (!in_statement && !in_call)
    return NULL;

  self = g_new (TzHint, 1);
  *self = (TzHint){ g_string_new (NULL), g_string_new (NULL), g_string_new (NULL) };
  (in_call ? describe_call : describe_statement) (self, context);

  return self;
}

void
tz_hint_free (TzHint *self)
{
  g_string_free (self->before, TRUE);
  g_string_free (self->current, TRUE);
  g_string_free (self->after, TRUE);
  g_free (self->help);
  g_free (self);
}

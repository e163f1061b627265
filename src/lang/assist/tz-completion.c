#include "lang/assist/tz-completion.h"

#include "lang/assist/tz-outline.h"
#include "lang/assist/tz-reading.h"
#include "lang/assist/tz-snippets.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  MOST_PROPOSALS = 200
};

typedef struct
{
  const TzSource *source;
  guint line;
  const TzContext *context;
  const char *capitals;
  GPtrArray *proposals;
} Completer;

static void
free_proposal (gpointer data)
{
  TzProposal *proposal = data;

  g_free (proposal->text);
  g_free (proposal->help);
  g_free (proposal->pattern);
  g_free (proposal);
}

static gboolean
fits (const Completer *self, const char *word)
{
  return self->proposals->len < MOST_PROPOSALS
         && g_ascii_strncasecmp (word, self->capitals, strlen (self->capitals)) == 0;
}

static TzProposal *
propose (Completer *self, const char *text, const char *help)
{
  TzProposal *proposal = g_new (TzProposal, 1);

  *proposal = (TzProposal){ g_strdup (text), g_strdup (help) };
  g_ptr_array_add (self->proposals, proposal);

  return proposal;
}

static gboolean
is_world (const Completer *self)
{
  return self->source->model->dialect == TZ_DIALECT_WORLD || self->source->model->dialect_undecided;
}

static void
offer_verbs (Completer *self)
{
  for (TzVerb verb = 1; verb < TZ_N_VERBS; verb++)
    if (fits (self, tz_verbs[verb].name)
        && (is_world (self) || !(tz_verbs[verb].traits & TZ_TRAIT_WORLD_ONLY)))
      propose (self, tz_verbs[verb].name, _ (tz_verbs[verb].help));

  for (const TzSnippet *snippet = tz_snippets; snippet->word != NULL && self->context->starts_line; snippet++)
    if (fits (self, snippet->word))
      propose (self, snippet->word, _ (snippet->title))->pattern = g_strdup (snippet->pattern);
}

static void
offer_keywords (Completer *self, TzKeywordSet keywords, gboolean are_conditions)
{
  for (TzKeyword keyword = 1; keyword < TZ_N_KEYWORDS; keyword++)
    if ((keywords & TZ_KEYWORD_BIT (keyword)) && fits (self, tz_keyword_get_name (keyword)))
      {
        g_autofree char *meaning = tz_read_keyword (self->context->verb, keyword, are_conditions);

        propose (self, tz_keyword_get_name (keyword),
                 meaning != NULL ? meaning : _ (self->context->info.help));
      }
}

static void
offer_names (Completer *self, TzClass entity_class)
{
  g_autoptr (GHashTable) offered = g_hash_table_new (NULL, NULL);
  gboolean needs_definition = entity_class == TZ_CLASS_BLOCK || entity_class == TZ_CLASS_PROCEDURE
                              || tz_class_get_definer (entity_class) != TZ_VERB_NONE;

  for (guint i = 0; i < self->source->uses->len; i++)
    {
      const TzUse *use = &g_array_index (self->source->uses, TzUse, i);
      const TzSymbol *symbol = use->node->symbol;

      if (use->node->kind != TZ_NODE_NAME || use->node->entity_class != entity_class
          || (needs_definition && !(symbol->defined_as & TZ_CLASS_BIT (entity_class)))
          || (use->span.file == NULL && use->span.start.line == self->line && !use->is_definition)
          || !fits (self, symbol->name) || !g_hash_table_add (offered, (gpointer) symbol))
        continue;

      propose (self, use->node->spelling, tz_class_get_title (entity_class));
    }
}

static void
offer_snas (Completer *self, gboolean as_classes)
{
  for (TzSna sna = 1; sna < TZ_N_SNAS; sna++)
    {
      const TzSnaInfo *info = &tz_snas[sna];
      gboolean takes_name = info->entity_class != TZ_CLASS_NONE && info->entity_class != TZ_CLASS_STREAM;
      const char *suffix = info->entity_class == TZ_CLASS_STREAM ? "1" : takes_name ? "$" : "";
      g_autofree char *text = g_strconcat (info->name, as_classes ? "" : suffix, NULL);
      g_autofree char *help = NULL;

      if (!fits (self, text) || (info->classic_only && is_world (self))
          || (as_classes && (!takes_name || sna == TZ_SNA_MX)))
        continue;

      help = tz_read_sna (sna);
      propose (self, text, help)->continues = takes_name && !as_classes;
    }
}

/* GPSS World takes a call as an operand only in parentheses. */
static char *
write_call (const TzProcedureInfo *info, gboolean in_parentheses)
{
  g_auto (GStrv) parameters = g_strsplit (info->parameters, ", ", -1);
  GString *pattern = g_string_new (in_parentheses ? "" : "(");

  g_string_append (pattern, info->name);
  for (guint i = 0; parameters[i] != NULL; i++)
    {
      const char *value = parameters[i];

      if (g_str_equal (value, "stream") || g_str_equal (value, "shift"))
        value = g_str_equal (value, "stream") ? "1" : "0";
      g_string_append_printf (pattern, "%c${%u:%s}", i == 0 ? '(' : ',', i + 1, value);
    }

  return g_string_free (g_string_append (pattern, in_parentheses ? ")$0" : "))$0"), FALSE);
}

static void
offer_procedures (Completer *self, gboolean distributions)
{
  for (TzProcedure procedure = 1; procedure < TZ_N_PROCEDURES && is_world (self); procedure++)
    {
      const TzProcedureInfo *info = &tz_procedures[procedure];

      if ((info->family == TZ_FAMILY_DISTRIBUTION) == distributions && fits (self, info->name)
          && (info->family != TZ_FAMILY_EXPERIMENT || self->context->field == TZ_FIELD_PLUS))
        propose (self, info->name, _ (info->help))->pattern = write_call (info,
                                                                          self->context->in_parentheses);
    }
}

static void
offer_values (Completer *self)
{
  offer_names (self, TZ_CLASS_USER_VARIABLE);
  offer_names (self, TZ_CLASS_PROCEDURE);
  offer_snas (self, FALSE);
  offer_procedures (self, TRUE);
  offer_procedures (self, FALSE);
}

static void
offer_operands (Completer *self)
{
  const TzContext *context = self->context;
  TzRole role = context->info.role;

  if (!context->starts_operand)
    {
      offer_values (self);
      return;
    }

  offer_keywords (self, context->info.keywords, FALSE);
  if (context->info.entity_class != TZ_CLASS_NONE)
    offer_names (self, context->info.entity_class);
  if (context->operand == TZ_A && context->condition == TZ_KEYWORD_NONE)
    offer_keywords (self, tz_verbs[context->verb].conditions, TRUE);

  if (role == TZ_ROLE_SNA_CLASS || context->verb == TZ_VERB_INITIAL)
    offer_snas (self, role == TZ_ROLE_SNA_CLASS);
  else if (role == TZ_ROLE_NUMBER || role == TZ_ROLE_INTEGER || role == TZ_ROLE_VALUE)
    offer_values (self);
}

GPtrArray *
tz_complete (const TzSource *source, guint line, const TzContext *context)
{
  g_autofree char *capitals = g_utf8_strup (context->word, -1);
  Completer self = { source, line, context, capitals, g_ptr_array_new_with_free_func (free_proposal) };

  if (context->field == TZ_FIELD_NONE)
    return self.proposals;

  if (context->field == TZ_FIELD_VERB)
    offer_verbs (&self);
  else if (context->field == TZ_FIELD_CONDITION)
    offer_keywords (&self, tz_verbs[context->verb].conditions, TRUE);
  else if (context->sna != TZ_SNA_NONE)
    offer_names (&self, tz_snas[context->sna].entity_class);
  else if (context->field == TZ_FIELD_PLUS)
    offer_values (&self);
  else
    offer_operands (&self);

  if (self.proposals->len == 0 && context->verb_may_be_label && context->field != TZ_FIELD_VERB
      && *capitals != '\0')
    offer_verbs (&self);

  return self.proposals;
}

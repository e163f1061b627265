/* Names that nothing defines. They are warnings, as GPSS World runs such a model until it needs the name. */

#include "lang/tz-parser-private.h"
#include "lang/tz-spelling.h"

#include <string.h>

enum
{
  /* Each suggestion goes through all the names, so only the first few mistakes get one. */
  MOST_SUGGESTIONS = 100
};

gboolean
tz_name_lacks_definition (const TzNode *use, const TzDialectRules *rules)
{
  TzClass used_as = use->entity_class;

  /* An EQU can give a name the number of any block or entity. */
  if (use->symbol->defined_as & (TZ_CLASS_BIT (used_as) | TZ_CLASS_BIT (TZ_CLASS_USER_VARIABLE)))
    return FALSE;
  if (used_as == TZ_CLASS_STORAGE)
    return !rules->undefined_storage_is_unlimited;

  return used_as == TZ_CLASS_BLOCK || used_as == TZ_CLASS_PROCEDURE
         || tz_class_get_definer (used_as) != TZ_VERB_NONE;
}

gboolean
tz_name_lacks_value (const TzNode *use)
{
  return use->symbol->defined_as == 0 && use->symbol->used_as == TZ_CLASS_BIT (TZ_CLASS_NONE);
}

/* `label` is set if a statement defines the name suggested. */
static const char *
suggest_name (const TzModel *model, const char *name, TzClass wanted, const TzNode **label)
{
  TzSpelling spelling = { name };

  if (model->diagnostics->len >= MOST_SUGGESTIONS)
    return NULL;

  for (guint i = 0; i < model->symbols->len; i++)
    {
      const TzSymbol *symbol = model->symbols->pdata[i];

      if ((symbol->defined_as & TZ_CLASS_BIT (wanted)) && !tz_spelling_differs_in_digits (name, symbol->name))
        tz_spelling_offer (&spelling, symbol->name);
      if (spelling.nearest == symbol->name)
        *label = symbol->definition != NULL ? symbol->definition->label : NULL;
    }

  for (TzProcedure procedure = 1; procedure < TZ_N_PROCEDURES && wanted == TZ_CLASS_PROCEDURE; procedure++)
    tz_spelling_offer (&spelling, tz_procedures[procedure].name);

  if (*label != NULL && (*label)->symbol->name != spelling.nearest)
    *label = NULL;

  return *label != NULL ? (*label)->spelling : spelling.nearest;
}

/* QLine lacks its $ if the model has a queue Line. */
static char *
suggest_attribute (const TzModel *model, const TzNode *use)
{
  for (TzSna sna = 1; sna < TZ_N_SNAS && model->diagnostics->len < MOST_SUGGESTIONS; sna++)
    {
      const TzSnaInfo *info = &tz_snas[sna];
      gsize length = strlen (info->name);

      if (info->entity_class == TZ_CLASS_NONE || g_ascii_strncasecmp (use->spelling, info->name, length) != 0)
        continue;

      for (guint i = 0; i < model->symbols->len; i++)
        {
          const TzSymbol *symbol = model->symbols->pdata[i];

          if (((symbol->defined_as | symbol->used_as) & TZ_CLASS_BIT (info->entity_class))
              && g_str_equal (symbol->name, use->text + length))
            return g_strconcat (info->name, "$", use->spelling + length, NULL);
        }
    }

  return NULL;
}

void
tz_parser_report_undefined (TzParser *self, const TzNode *use, gboolean is_initial)
{
  TzClass wanted = use->entity_class != TZ_CLASS_NONE ? use->entity_class : TZ_CLASS_USER_VARIABLE;
  const TzNode *label = NULL;
  g_autofree char *attribute = wanted == TZ_CLASS_USER_VARIABLE ? suggest_attribute (self->model, use) : NULL;
  const char *meant = attribute != NULL ? attribute : suggest_name (self->model, use->text, wanted, &label);
  const TzStatement *other = use->symbol->definition;
  const TzProcedureInfo *namesake = &tz_procedures[tz_procedure_find (use->text)];

  if (meant != NULL)
    {
      TzDiagnostic *mistake = tz_parser_report (self, MISSPELT_NAME, use->span, use->spelling, meant);

      tz_diagnostic_add_fix (mistake, use->span, meant);
      if (label != NULL)
        tz_diagnostic_relate (mistake, label->span);
    }
  else if (is_initial)
    {
      g_autofree char *savevalue = g_strconcat ("X$", use->spelling, NULL);

      tz_diagnostic_add_fix (tz_parser_report (self, UNDEFINED_INITIAL, use->span, use->spelling, savevalue),
                             (TzSpan){ use->span.file, use->span.start, use->span.start }, "X$");
    }
  else if (other != NULL && tz_verb_is_definition (other->verb)
           && tz_class_get_definer (wanted) != TZ_VERB_NONE)
    tz_diagnostic_relate (tz_parser_report (self, OTHERWISE_DEFINED, use->span, use->spelling,
                                            tz_verbs[other->verb].name,
                                            tz_verbs[tz_class_get_definer (wanted)].name),
                          other->label->span);
  else if (wanted == TZ_CLASS_USER_VARIABLE && namesake->family == TZ_FAMILY_DISTRIBUTION)
    tz_parser_report (self, BARE_PROCEDURE, use->span, use->spelling, namesake->name, namesake->parameters);
  else if (wanted == TZ_CLASS_BLOCK)
    tz_parser_report (self, UNDEFINED_LABEL, use->span, use->spelling);
  else if (wanted == TZ_CLASS_PROCEDURE)
    tz_parser_report (self, UNDEFINED_PROCEDURE, use->span, use->spelling);
  else
    tz_parser_report (self, UNDEFINED_ENTITY, use->span, use->spelling,
                      tz_verbs[tz_class_get_definer (wanted)].name);
}

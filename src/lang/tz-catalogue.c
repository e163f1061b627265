#include "lang/tz-catalogue.h"

#include <glib/gi18n.h>
#include <string.h>

G_STATIC_ASSERT (TZ_N_KEYWORDS <= sizeof (TzKeywordSet) * 8);

/* clang-format off */
#define K(word) TZ_KEYWORD_BIT (TZ_KEYWORD_##word)
#define RELATIONS (K (E) | K (NE) | K (G) | K (GE) | K (L) | K (LE))
#define EXTREMES (K (MIN) | K (MAX))
#define STATES (K (U) | K (NU) | K (FU) | K (FNU) | K (I) | K (NI) | K (FI) | K (FNI) | K (FV) | K (FNV) \
                | K (SE) | K (SNE) | K (SF) | K (SNF) | K (SV) | K (SNV) | K (LS) | K (LR))

#define PLAIN 0, 0
#define TRAITS(trait) TZ_TRAIT_##trait, 0
#define NEEDS(conditions) TZ_TRAIT_NEEDS_CONDITION, (conditions)
#define TAKES(conditions) 0, (conditions)

#define NUMBER(...) { TZ_ROLE_NUMBER, TZ_CLASS_NONE, __VA_ARGS__ }
#define INTEGER(...) { TZ_ROLE_INTEGER, TZ_CLASS_NONE, __VA_ARGS__ }
#define VALUE(...) { TZ_ROLE_VALUE, TZ_CLASS_NONE, __VA_ARGS__ }
#define WORD(...) { TZ_ROLE_KEYWORD, TZ_CLASS_NONE, __VA_ARGS__ }
#define FORM(...) { TZ_ROLE_FORM, TZ_CLASS_NONE, __VA_ARGS__ }
#define SNA_CLASS(...) { TZ_ROLE_SNA_CLASS, TZ_CLASS_NONE, __VA_ARGS__, LAZY }
#define OF(entity_class, ...) { TZ_ROLE_ENTITY, TZ_CLASS_##entity_class, __VA_ARGS__ }

#define OR(words) .keywords = (words)
#define REQUIRED .required = TRUE
#define SIGNED .takes_sign = TRUE
#define RANGED .takes_range = TRUE
#define LAZY .lazy = TRUE
#define APPLIED .applied = TRUE

const TzVerbInfo tz_verbs[TZ_N_VERBS] = {
  { "" },
#define VERB(verb, action, label, traits, help, ...) { #verb, TZ_CLASS_##label, traits, help, { __VA_ARGS__ } },
#include "lang/tz-verbs.def"
};

const TzSnaInfo tz_snas[TZ_N_SNAS] = {
  { "" },
#define SNA(name, entity_class, help) { #name, TZ_CLASS_##entity_class, help },
#define CLASSIC_SNA(name, entity_class, help) { #name, TZ_CLASS_##entity_class, help, TRUE },
#include "lang/tz-snas.def"
};

const TzProcedureInfo tz_procedures[TZ_N_PROCEDURES] = {
  { "" },
#define PROCEDURE(id, name, family, parameters, help) { name, TZ_FAMILY_##family, parameters, help },
#include "lang/tz-procedures.def"
};

static const struct
{
  const char *name;
  TzClass entity_class;
} keywords_table[TZ_N_KEYWORDS] = {
  { "" },
#define KEYWORD(word, entity_class) { #word, TZ_CLASS_##entity_class },
#include "lang/tz-keywords.def"
};

/* MB is missing because it also tests for a match; only its subscripts make it a byte matrix. */
static const struct
{
  const char *prefix;
  TzSna sna;
  TzStore store;
} typed_snas[] = {
  { "PF", TZ_SNA_P, TZ_STORE_FULLWORD }, { "PH", TZ_SNA_P, TZ_STORE_HALFWORD },
  { "PB", TZ_SNA_P, TZ_STORE_BYTE },     { "PL", TZ_SNA_P, TZ_STORE_REAL },
  { "XF", TZ_SNA_X, TZ_STORE_FULLWORD }, { "XH", TZ_SNA_X, TZ_STORE_HALFWORD },
  { "XB", TZ_SNA_X, TZ_STORE_BYTE },     { "XL", TZ_SNA_X, TZ_STORE_REAL },
  { "MH", TZ_SNA_MX, TZ_STORE_HALFWORD }, { "ML", TZ_SNA_MX, TZ_STORE_REAL },
};
/* clang-format on */

/* Nearly every row is told apart by its first letter, which saves the call. */
static inline gboolean
is_spelt (const char *word, const char *name)
{
  return word[0] == name[0] && g_ascii_strcasecmp (word, name) == 0;
}

TzVerb
tz_verb_find (const char *word)
{
  for (TzVerb verb = 1; verb < TZ_N_VERBS; verb++)
    if (is_spelt (word, tz_verbs[verb].name))
      return verb;

  return TZ_VERB_NONE;
}

TzKeyword
tz_keyword_find (const char *word, TzKeywordSet among)
{
  for (TzKeyword keyword = 1; keyword < TZ_N_KEYWORDS && among != 0; keyword++)
    if ((among & TZ_KEYWORD_BIT (keyword)) && is_spelt (word, keywords_table[keyword].name))
      return keyword;

  return TZ_KEYWORD_NONE;
}

TzProcedure
tz_procedure_find (const char *word)
{
  for (TzProcedure procedure = 1; procedure < TZ_N_PROCEDURES; procedure++)
    if (is_spelt (word, tz_procedures[procedure].name))
      return procedure;

  return TZ_PROCEDURE_NONE;
}

TzSna
tz_sna_find (const char *word, TzStore *store)
{
  *store = TZ_STORE_UNTYPED;

  for (TzSna sna = 1; sna < TZ_N_SNAS; sna++)
    if (is_spelt (word, tz_snas[sna].name))
      return sna;

  for (guint i = 0; i < G_N_ELEMENTS (typed_snas); i++)
    if (is_spelt (word, typed_snas[i].prefix))
      {
        *store = typed_snas[i].store;
        return typed_snas[i].sna;
      }

  return TZ_SNA_NONE;
}

gboolean
tz_verb_is_definition (TzVerb verb)
{
  return tz_verbs[verb].label_class != TZ_CLASS_NONE && tz_verbs[verb].label_class != TZ_CLASS_BLOCK;
}

guint
tz_verb_count_operands (TzVerb verb)
{
  guint count = 0;

  while (count < TZ_MOST_OPERANDS && tz_verbs[verb].operands[count].role != TZ_ROLE_NONE)
    count++;

  return count;
}

TzVerb
tz_class_get_definer (TzClass entity_class)
{
  if (entity_class == TZ_CLASS_NONE || entity_class == TZ_CLASS_BLOCK)
    return TZ_VERB_NONE;

  for (TzVerb verb = 1; verb < TZ_N_VERBS; verb++)
    if (tz_verbs[verb].label_class == entity_class)
      return verb;

  return TZ_VERB_NONE;
}

gboolean
tz_procedure_takes (TzProcedure procedure, guint n_arguments)
{
  const char *parameters = tz_procedures[procedure].parameters;
  guint n_commas = 0;

  for (const char *comma = strchr (parameters, ','); comma != NULL; comma = strchr (comma + 1, ','))
    n_commas++;

  return g_str_has_suffix (parameters, "...") ? n_arguments >= n_commas : n_arguments == n_commas + 1;
}

const char *
tz_keyword_get_name (TzKeyword keyword)
{
  return keywords_table[keyword].name;
}

TzClass
tz_keyword_get_class (TzKeyword keyword)
{
  return keywords_table[keyword].entity_class;
}

char *
tz_keyword_set_to_string (TzKeywordSet keywords)
{
  GString *text = g_string_new (NULL);

  for (TzKeyword keyword = 1; keyword < TZ_N_KEYWORDS; keyword++)
    if (keywords & TZ_KEYWORD_BIT (keyword))
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", keywords_table[keyword].name);

  return g_string_free (text, FALSE);
}

const char *
tz_store_get_prefix (TzStore store, TzClass entity_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (typed_snas); i++)
    if (typed_snas[i].store == store && tz_snas[typed_snas[i].sna].entity_class == entity_class)
      return typed_snas[i].prefix;

  return entity_class == TZ_CLASS_MATRIX && store == TZ_STORE_BYTE ? "MB" : NULL;
}

gboolean
tz_sna_may_pick_entity (TzSna sna)
{
  return sna == TZ_SNA_P || sna == TZ_SNA_X || sna == TZ_SNA_V || sna == TZ_SNA_FN || sna == TZ_SNA_PR
         || sna == TZ_SNA_XN1 || sna == TZ_SNA_A1 || sna == TZ_SNA_RN || sna == TZ_SNA_BV;
}

const char *
tz_operand_letter (guint index)
{
  static const char *const letters[TZ_MOST_OPERANDS] = { "A", "B", "C", "D", "E", "F", "G", "H" };

  return letters[index];
}

#include "lang/tz-reference.h"

#include <glib/gi18n.h>

static const struct
{
  const char *title;
  const char *introduction;
} chapters[TZ_N_CHAPTERS] = {
  { N_ ("Blocks"),
    N_ ("Transactions move through blocks. Any block may have a label. An operand in square brackets may be left out; its comma stays if others follow.") },
  { N_ ("Commands"),
    N_ ("Commands are carried out in the order of the text. An operand in square brackets may be left out.") },
  { N_ ("System numerical attributes"),
    N_ ("An attribute picks its entity by name (Q$Line), by number (Q1), or by the number held in a parameter (Q*2).") },
  { N_ ("Library procedures"),
    N_ ("Any expression may call these. The first argument of a distribution is the number of a random number stream.") },
};

/* Each group runs from its first row in the catalogue up to the first row of the next. */
typedef struct
{
  guint first_row;
  const char *title;
} Group;

static const Group verb_groups[] = {
  { TZ_VERB_GENERATE, N_ ("Creation, time and attributes") },
  { TZ_VERB_SEIZE, N_ ("Facilities and storages") },
  { TZ_VERB_QUEUE, N_ ("Statistics and data") },
  { TZ_VERB_TRANSFER, N_ ("Routing") },
  { TZ_VERB_SPLIT, N_ ("Assembly sets") },
  { TZ_VERB_LINK, N_ ("User chains and groups") },
  { TZ_VERB_OPEN, N_ ("Data streams and integration") },
  { TZ_VERB_EQU, N_ ("Definitions") },
  { TZ_VERB_START, N_ ("Control of the run") },
  { TZ_N_VERBS },
};

static const Group sna_groups[] = {
  { TZ_SNA_AC1, N_ ("The whole model") },
  { TZ_SNA_XN1, N_ ("The moving transaction") },
  { TZ_SNA_N, N_ ("Blocks") },
  { TZ_SNA_F, N_ ("Facilities") },
  { TZ_SNA_S, N_ ("Storages") },
  { TZ_SNA_Q, N_ ("Queues") },
  { TZ_SNA_CH, N_ ("User chains") },
  { TZ_SNA_TB, N_ ("Tables") },
  { TZ_SNA_X, N_ ("Stored values") },
  { TZ_SNA_GN, N_ ("Numeric groups") },
  { TZ_SNA_GT, N_ ("Transaction groups") },
  { TZ_SNA_FN, N_ ("Functions and variables") },
  { TZ_N_SNAS },
};

static const char *const family_titles[] = {
  [TZ_FAMILY_MATH] = N_ ("Mathematics"),
  [TZ_FAMILY_DISTRIBUTION] = N_ ("Distributions"),
  [TZ_FAMILY_TEXT] = N_ ("Strings"),
  [TZ_FAMILY_QUERY] = N_ ("Other transactions"),
  [TZ_FAMILY_DATA_STREAM] = N_ ("Data streams"),
  [TZ_FAMILY_EXPERIMENT] = N_ ("Experiments"),
};

const char *
tz_chapter_get_title (TzChapter chapter)
{
  return _ (chapters[chapter].title);
}

const char *
tz_chapter_get_introduction (TzChapter chapter)
{
  return _ (chapters[chapter].introduction);
}

static const char *
find_group (const Group *group, guint row)
{
  while (group[1].first_row <= row)
    group++;

  return group->title;
}

static void
free_entry (gpointer data)
{
  TzReferenceEntry *self = data;

  for (guint i = 0; i < self->n_operands; i++)
    g_free (self->operands[i].keywords);
  g_free (self->syntax);
  g_free (self);
}

/* Takes `syntax`, and translates `group` and `help`. */
static TzReferenceEntry *
add_entry (GPtrArray *entries, const char *group, const char *title, char *syntax, const char *help)
{
  TzReferenceEntry *entry = g_new0 (TzReferenceEntry, 1);

  entry->group = _ (group);
  entry->title = title;
  entry->syntax = syntax;
  entry->help = _ (help);
  g_ptr_array_add (entries, entry);

  return entry;
}

static char *
spell_statement (TzVerb verb)
{
  const TzVerbInfo *info = &tz_verbs[verb];
  GString *syntax = g_string_new (NULL);

  if (tz_verb_is_definition (verb))
    g_string_append (syntax, "Name ");
  g_string_append (syntax, info->name);

  if (verb == TZ_VERB_PROCEDURE || verb == TZ_VERB_EXPERIMENT)
    g_string_append (syntax, " Name(a, b) BEGIN … END;");
  if (info->conditions != 0)
    g_string_append (syntax, info->traits & TZ_TRAIT_NEEDS_CONDITION ? " O" : " [O]");
  for (guint i = 0; i < tz_verb_count_operands (verb); i++)
    g_string_append_printf (syntax, info->operands[i].required ? "%c%c" : "%c[%c]", i == TZ_A ? ' ' : ',',
                            'A' + i);

  return g_string_free (syntax, FALSE);
}

static void
add_operand (TzReferenceEntry *entry, char letter, const char *help, TzKeywordSet keywords)
{
  entry->operands[entry->n_operands++] =
      (TzReferenceOperand){ { letter }, _ (help), tz_keyword_set_to_string (keywords) };
}

static void
add_verb (GPtrArray *entries, TzVerb verb)
{
  const TzVerbInfo *info = &tz_verbs[verb];
  TzReferenceEntry *entry = add_entry (entries, find_group (verb_groups, verb), info->name,
                                       spell_statement (verb), info->help);

  if (info->conditions != 0)
    add_operand (entry, 'O', N_ ("Condition or action"), info->conditions);
  for (guint i = 0; i < tz_verb_count_operands (verb); i++)
    add_operand (entry, (char) ('A' + i), info->operands[i].help, info->operands[i].keywords);
}

static void
add_sna (GPtrArray *entries, TzSna sna)
{
  const TzSnaInfo *info = &tz_snas[sna];
  const char *entity = info->entity_class == TZ_CLASS_STREAM ? "1" : "$Name";

  add_entry (entries, find_group (sna_groups, sna), info->name,
             g_strconcat (info->name, info->entity_class != TZ_CLASS_NONE ? entity : "", NULL), info->help);
}

static void
add_procedure (GPtrArray *entries, TzProcedure procedure)
{
  const TzProcedureInfo *info = &tz_procedures[procedure];

  add_entry (entries, family_titles[info->family], info->name,
             g_strdup_printf ("%s(%s)", info->name, info->parameters), info->help);
}

GPtrArray *
tz_reference_list (TzChapter chapter)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (free_entry);

  for (TzVerb verb = 1; verb < TZ_N_VERBS; verb++)
    if (chapter == (tz_verbs[verb].label_class == TZ_CLASS_BLOCK ? TZ_CHAPTER_BLOCKS : TZ_CHAPTER_COMMANDS))
      add_verb (entries, verb);

  for (TzSna sna = 1; sna < TZ_N_SNAS && chapter == TZ_CHAPTER_ATTRIBUTES; sna++)
    add_sna (entries, sna);

  for (TzProcedure procedure = 1; procedure < TZ_N_PROCEDURES && chapter == TZ_CHAPTER_PROCEDURES;
       procedure++)
    add_procedure (entries, procedure);

  return entries;
}

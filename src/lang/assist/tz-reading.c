#include "lang/assist/tz-reading.h"

#include "base/tz-number.h"
#include "lang/assist/tz-outline.h"
#include "lang/tz-constants.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum
{
  MOST_DECIMALS = 9,
  LONGEST_QUOTE = 80,
};

typedef struct
{
  TzVerb verb;
  gboolean is_else;
  const char *tests;
  const char *sentence;
} Rule;

/* clang-format off */
static const Rule rules[] = {
#define IF(verb, tests, sentence) { TZ_VERB_##verb, FALSE, tests, sentence },
#define ELSE(verb, tests, sentence) { TZ_VERB_##verb, TRUE, tests, sentence },
#include "lang/assist/tz-readings.def"
};

static const char *const conditions[2][TZ_N_KEYWORDS] = {
#define CONDITION(keyword, clause) [FALSE][TZ_KEYWORD_##keyword] = (clause),
#define QUEUE_CONDITION(keyword, clause) [TRUE][TZ_KEYWORD_##keyword] = (clause),
#include "lang/assist/tz-conditions.def"
};
/* clang-format on */

/* The values of a sentence's placeholders, by name. */
static GHashTable *
new_values (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

/* Takes `value`. */
static void
set (GHashTable *values, const char *name, char *value)
{
  g_hash_table_insert (values, g_strdup (name), value);
}

/* A placeholder that has no value stands for itself: "A is less than B". */
static void
fill (GString *text, const char *sentence, GHashTable *values)
{
  const char *open, *close;

  for (; (open = strchr (sentence, '{')) != NULL && (close = strchr (open, '}')) != NULL;
       sentence = close + 1)
    {
      g_autofree char *name = g_strndup (open + 1, close - open - 1);
      const char *value = g_hash_table_lookup (values, name);

      g_string_append (g_string_append_len (text, sentence, open - sentence), value != NULL ? value : name);
    }
  g_string_append (text, sentence);
}

static char *
spell (double number)
{
  return tz_number_localize_within (number, MOST_DECIMALS);
}

static char *
spell_share (double fraction)
{
  g_autofree char *number = spell (100 * fraction);

  return g_strconcat (number, "\u00a0%", NULL);
}

static gboolean
is_number (const TzNode *node)
{
  return node != NULL && node->kind == TZ_NODE_NUMBER;
}

static char *
quote (const TzSource *source, const TzNode *node)
{
  g_autofree char *text = NULL;

  if (is_number (node))
    return spell (node->number);

  text = tz_source_quote (source, node->span);
  return g_utf8_strlen (text, -1) > LONGEST_QUOTE
             ? g_strdup_printf ("%.*s…", (int) (g_utf8_offset_to_pointer (text, LONGEST_QUOTE) - text), text)
             : g_steal_pointer (&text);
}

/* With a shift, the scale is not the mean. */
static gboolean
is_plain_exponential (const TzNode *node)
{
  return node != NULL && node->kind == TZ_NODE_CALL && node->procedure == TZ_PROCEDURE_EXPONENTIAL
         && tz_node_count (node->child) == 3 && is_number (node->child->next)
         && node->child->next->number == 0;
}

static gboolean
is_spelt (const TzNode *node, const char *word)
{
  if (is_number (node))
    return g_ascii_isdigit (*word) && node->number == g_ascii_strtod (word, NULL);
  if (node->kind == TZ_NODE_KEYWORD)
    return g_str_equal (word, tz_keyword_get_name (node->keyword));
  if (node->kind == TZ_NODE_SNA)
    return !node->in_parentheses && g_str_equal (word, tz_snas[node->sna].name);

  return is_plain_exponential (node) && g_str_equal (word, "Exponential");
}

static gboolean
passes (const TzStatement *statement, const char *test)
{
  const TzNode *operand;

  if (*test == '!')
    return !passes (statement, test + 1);
  if (*test == '+' || *test == '-')
    return statement->sign == (*test == '+' ? 1 : -1);
  if (*test == 'O')
    return g_str_equal (test + 2, tz_keyword_get_name (statement->condition));

  operand = statement->operands[*test - 'A'];
  if (operand == NULL || test[1] == '\0')
    return operand != NULL;

  return test[1] == '#' ? is_number (operand) : is_spelt (operand, test + 2);
}

static gboolean
applies (const Rule *rule, const TzStatement *statement)
{
  g_auto (GStrv) tests = g_strsplit (rule->tests, " ", -1);

  for (guint i = 0; tests[i] != NULL; i++)
    if (!passes (statement, tests[i]))
      return FALSE;

  return TRUE;
}

static char *
say (const TzStatement *statement, GHashTable *values)
{
  GString *text = g_string_new (NULL);
  gboolean has_spoken = FALSE;

  for (const Rule *rule = rules; rule < rules + G_N_ELEMENTS (rules) && !statement->broken; rule++)
    {
      has_spoken &= rule->is_else;
      if (rule->verb != statement->verb || has_spoken || !applies (rule, statement))
        continue;

      fill (g_string_append (text, text->len > 0 ? " " : ""), _ (rule->sentence), values);
      has_spoken = TRUE;
    }

  if (text->len == 0)
    g_string_append (text, _ (tz_verbs[statement->verb].help));

  return g_string_free (text, FALSE);
}

/* "$Name" or "3". */
static char *
write_after_sna (const TzSource *source, const TzNode *entity)
{
  g_autofree char *text = quote (source, entity);

  return g_strconcat (is_number (entity) ? "" : entity->kind == TZ_NODE_NAME ? "$" : "*", text, NULL);
}

/* The operand that is the left side of a verb's condition. The right side follows it, or else precedes. */
static guint
find_left_side (TzVerb verb)
{
  switch (verb)
    {
    case TZ_VERB_SCAN:
      return TZ_B;
    case TZ_VERB_UNLINK:
    case TZ_VERB_REMOVE:
      return TZ_D;
    case TZ_VERB_ALTER:
    case TZ_VERB_COUNT:
    case TZ_VERB_SELECT:
      return TZ_E;
    default:
      return TZ_A;
    }
}

static char *
write_left_side (const TzSource *source, const TzStatement *statement, guint index)
{
  const TzNode *left = statement->operands[index];
  TzOperandInfo info = tz_statement_describe_operand (statement, index);
  g_autofree char *text = NULL;

  if (info.role == TZ_ROLE_SNA_CLASS)
    return g_strconcat (left != NULL ? tz_snas[left->sna].name : "", "j", NULL);
  if (left == NULL)
    return NULL;
  if (info.entity_class != TZ_CLASS_PARAMETER || left->kind == TZ_NODE_KEYWORD)
    return quote (source, left);

  text = write_after_sna (source, left);
  return g_strconcat ("P", text, NULL);
}

static char *
say_condition (const TzSource *source, const TzStatement *statement)
{
  g_autoptr (GHashTable) sides = new_values ();
  guint index = find_left_side (statement->verb);
  gboolean surveys = statement->verb == TZ_VERB_COUNT || statement->verb == TZ_VERB_SELECT;
  const TzNode *left = statement->operands[index];
  const TzNode *right = statement->operands[surveys ? index - 1 : index + 1];
  gboolean of_queue = statement->verb == TZ_VERB_TEST && tz_node_is_sna (left, TZ_SNA_Q) && !left->indirect;
  const char *clause =
      conditions[of_queue][statement->condition != TZ_KEYWORD_NONE ? statement->condition : TZ_KEYWORD_E];
  GString *text = g_string_new (NULL);

  set (sides, "A", of_queue ? quote (source, left->child) : write_left_side (source, statement, index));
  set (sides, "B", right != NULL ? quote (source, right) : g_strdup ("0"));
  fill (text, clause != NULL ? _ (clause) : "", sides);

  return g_string_free (text, FALSE);
}

static char *
join_operands (const TzSource *source, const TzStatement *statement, guint first, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < TZ_MOST_OPERANDS; i++)
    if (statement->operands[i] != NULL)
      {
        g_autofree char *operand = quote (source, statement->operands[i]);

        g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", operand);
      }

  return g_string_free (text, FALSE);
}

static void
set_operands (GHashTable *values, const TzSource *source, const TzStatement *statement)
{
  for (guint i = 0; i < TZ_MOST_OPERANDS; i++)
    {
      const char letter[] = { (char) ('A' + i), '\0' };

      if (statement->operands[i] != NULL)
        set (values, letter, quote (source, statement->operands[i]));
      else if (tz_verbs[statement->verb].operands[i].entity_class == TZ_CLASS_BLOCK)
        /* Translators: it stands in place of a label, after words such as "goes to the block". */
        set (values, letter, g_strdup (_ ("the next block")));
      else
        set (values, letter, g_strdup ("1"));
    }

  if (statement->range_end != 0)
    set (values, "A",
         g_strdup_printf ("%s–%" G_GINT64_FORMAT, (char *) g_hash_table_lookup (values, "A"),
                          statement->range_end));
}

static void
set_figures (GHashTable *values, const TzSource *source, const TzNode *a, const TzNode *b)
{
  if (is_number (a))
    {
      double chance = tz_number_as_probability (a->number, a->is_integer);

      set (values, "share", spell_share (chance));
      set (values, "rest", spell_share (1 - chance));
    }
  if (is_number (a) && is_number (b))
    {
      set (values, "low", spell (a->number - fabs (b->number)));
      set (values, "high", spell (a->number + fabs (b->number)));
    }
  if (is_plain_exponential (a))
    set (values, "mean", quote (source, a->child->next->next));
}

char *
tz_read_statement (const TzSource *source, const TzStatement *statement)
{
  g_autoptr (GHashTable) values = new_values ();

  if (statement->verb == TZ_VERB_NONE)
    return NULL;
  if (statement->broken)
    return say (statement, values);

  set_operands (values, source, statement);
  set_figures (values, source, statement->operands[TZ_A], statement->operands[TZ_B]);
  set (values, "all", join_operands (source, statement, TZ_A, ", "));
  set (values, "size", join_operands (source, statement, TZ_B, " × "));
  if (tz_verbs[statement->verb].conditions != 0)
    set (values, "O", say_condition (source, statement));
  if (statement->label != NULL)
    {
      set (values, "L", quote (source, statement->label));
      set (values, "$L", write_after_sna (source, statement->label));
    }

  return say (statement, values);
}

char *
tz_read_keyword (TzVerb verb, TzKeyword keyword, gboolean is_condition)
{
  g_autoptr (GHashTable) letters = new_values ();
  TzNode mode = { TZ_NODE_KEYWORD, .keyword = keyword };

  if (verb == TZ_VERB_LOGIC || verb == TZ_VERB_TRANSFER)
    return say (&(TzStatement){ verb, .condition = keyword, .operands = { &mode } }, letters);
  if (verb == TZ_VERB_LINK)
    return say (&(TzStatement){ verb, .operands = { NULL, &mode } }, letters);

  return is_condition ? tz_read_condition (keyword, "A") : NULL;
}

char *
tz_read_condition (TzKeyword condition, const char *subject)
{
  g_autoptr (GHashTable) values = new_values ();
  GString *text = g_string_new (NULL);

  set (values, "A", g_strdup (subject));
  fill (text, _ (conditions[FALSE][condition]), values);
  return g_string_free (text, FALSE);
}

char *
tz_read_sna (TzSna sna)
{
  const TzSnaInfo *info = &tz_snas[sna];

  return info->entity_class == TZ_CLASS_NONE
             ? g_strdup (_ (info->help))
             : g_strdup_printf ("%s · %s", tz_class_get_title (info->entity_class), _ (info->help));
}

/* The innermost SNA or call of the library at that place. */
static const TzNode *
find_attribute (const TzNode *first, TzPosition position)
{
  for (const TzNode *node = first; node != NULL; node = node->next)
    {
      const TzNode *inner = find_attribute (node->child, position);

      if (inner != NULL)
        return inner;
      if (tz_span_touches (node->span, position)
          && (node->kind == TZ_NODE_SNA
              || (node->kind == TZ_NODE_CALL && node->procedure != TZ_PROCEDURE_NONE)))
        return node;
    }

  return NULL;
}

char *
tz_read_word (const TzSource *source, TzPosition position)
{
  const TzStatement *statement = tz_source_find_statement (source, position.line);
  const TzUse *use = tz_source_find_use (source, position);
  const TzUse *definition = use != NULL ? tz_source_find_definition (source, use) : NULL;
  const TzNode *node;
  g_autofree char *word = NULL;
  g_autofree char *meaning = NULL;

  if (statement == NULL || statement->broken)
    return NULL;
  if (definition != NULL && definition != use && definition->is_definition && definition->span.file == NULL
      && !tz_statement_is_block (definition->statement))
    return tz_read_statement (source, definition->statement);

  node = find_attribute (statement->body, position);
  for (guint i = 0; i < TZ_MOST_OPERANDS && node == NULL; i++)
    node = find_attribute (statement->operands[i], position);
  if (node == NULL)
    return NULL;

  if (node->kind == TZ_NODE_CALL)
    return g_strdup_printf ("%s(%s) — %s", tz_procedures[node->procedure].name,
                            tz_procedures[node->procedure].parameters,
                            _ (tz_procedures[node->procedure].help));

  word = quote (source, node);
  meaning = tz_read_sna (node->sna);
  return g_strdup_printf ("%s — %s", word, meaning);
}

#include "app/help/tz-help-index.h"

#include "app/welcome/tz-examples.h"

#include <glib/gi18n.h>

enum
{
  MOST_SAMPLES = 3
};

/* Courses differ in their terms. A translation lists all those of its language. */
static const struct
{
  const char *titles;
  const char *terms;
} synonyms[] = {
  { " SEIZE RELEASE PREEMPT RETURN F FR ", N_ ("facility, server, channel") },
  { " STORAGE ENTER LEAVE S SR ", N_ ("storage, several servers, capacity") },
  { " SAVEVALUE INITIAL X ", N_ ("savevalue, cell, counter") },
  { " LOGIC GATE LS ", N_ ("logic switch, flag") },
  { " LINK UNLINK CH ", N_ ("user chain, queue discipline") },
  { " SPLIT ASSEMBLE GATHER MATCH ", N_ ("assembly set, family") },
  { " RMULT RN ", N_ ("random number stream, generator, seed") },
  { " GENERATE ", N_ ("arrivals, customers, requests, source") },
  { " FR SR ", N_ ("utilization, load") },
  { " TABLE QTABLE TABULATE ", N_ ("histogram, frequencies") },
  { " RESET ", N_ ("warm-up, transient, steady state") },
};

static char *
fold (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  GString *plain = g_string_new (folded);

  /* Keyboards and habits differ in these. */
  g_string_replace (plain, "ё", "е", 0);
  g_string_replace (plain, "’", "'", 0);
  g_string_replace (plain, "ʼ", "'", 0);
  return g_string_free (plain, FALSE);
}

static gboolean
has_all (const char *text, GStrv words)
{
  g_autofree char *folded = fold (text);

  for (; *words != NULL; words++)
    if (strstr (folded, *words) == NULL)
      return FALSE;

  return TRUE;
}

TzMatch
tz_help_match (const TzReferenceEntry *entry, const char *query)
{
  g_autofree char *wanted = g_strstrip (fold (query));
  g_autofree char *title = fold (entry->title);
  g_autofree char *spaced = g_strdup_printf (" %s ", entry->title);
  g_auto (GStrv) words = g_strsplit (wanted, " ", -1);
  g_autoptr (GString) text = g_string_new (NULL);

  if (g_str_has_prefix (title, wanted))
    return g_str_equal (title, wanted) ? TZ_MATCH_TITLE : TZ_MATCH_TITLE_START;

  g_string_printf (text, "%s %s", entry->syntax, entry->help);
  for (guint i = 0; i < G_N_ELEMENTS (synonyms); i++)
    if (strstr (synonyms[i].titles, spaced) != NULL)
      g_string_append_printf (text, " %s", _ (synonyms[i].terms));
  if (has_all (text->str, words))
    return TZ_MATCH_SUMMARY;

  g_string_append_printf (text, " %s", entry->group);
  for (guint i = 0; i < entry->n_operands; i++)
    g_string_append_printf (text, " %s %s", entry->operands[i].help, entry->operands[i].keywords);
  return has_all (text->str, words) ? TZ_MATCH_DETAILS : TZ_MATCH_NONE;
}

static char *
dup_capitals (TzDocument *document, const TzHighlight *highlight)
{
  GtkTextIter start = tz_document_locate (document, highlight->start);
  GtkTextIter end = start;
  g_autofree char *text = NULL;

  gtk_text_iter_forward_chars (&end, (int) highlight->length);
  text = gtk_text_iter_get_slice (&start, &end);
  return g_ascii_strup (text, -1);
}

/* Some names end in a digit (AC1), and others are followed by an entity's name or number (Q$Line, Q1). */
static const char *
name_attribute (char *word)
{
  TzStore store;
  TzSna sna = TZ_SNA_NONE;

  for (gsize length = strcspn (word, "$*"); length > 0 && sna == TZ_SNA_NONE; length--)
    {
      word[length] = '\0';
      sna = tz_sna_find (word, &store);
    }

  return tz_snas[sna != TZ_SNA_NONE ? sna : TZ_SNA_P].name;
}

/* NULL if the reference has no entry for this kind of word. */
static const char *
find_title (TzDocument *document, const TzHighlight *highlight, TzChapter *chapter)
{
  g_autofree char *word = dup_capitals (document, highlight);

  switch (highlight->kind)
    {
    case TZ_HIGHLIGHT_BLOCK:
    case TZ_HIGHLIGHT_COMMAND:
      *chapter = highlight->kind == TZ_HIGHLIGHT_BLOCK ? TZ_CHAPTER_BLOCKS : TZ_CHAPTER_COMMANDS;
      return tz_verbs[tz_verb_find (word)].name;
    case TZ_HIGHLIGHT_SNA:
      *chapter = TZ_CHAPTER_ATTRIBUTES;
      return name_attribute (word);
    case TZ_HIGHLIGHT_PROCEDURE:
      *chapter = TZ_CHAPTER_PROCEDURES;
      return tz_procedures[tz_procedure_find (word)].name;
    default:
      return NULL;
    }
}

static gboolean
parts_words (gunichar character, gpointer data)
{
  return !g_unichar_isalnum (character);
}

static char *
dup_word (GtkTextIter place)
{
  GtkTextIter start = place, end = place;

  if (gtk_text_iter_backward_find_char (&start, parts_words, NULL, NULL))
    gtk_text_iter_forward_char (&start);
  if (!parts_words (gtk_text_iter_get_char (&end), NULL))
    gtk_text_iter_forward_find_char (&end, parts_words, NULL, NULL);

  return gtk_text_iter_get_slice (&start, &end);
}

char *
tz_help_dup_subject (TzDocument *document, TzChapter *chapter)
{
  g_autoptr (TzAnalysis) analysis = tz_analysis_new (document);
  const GArray *highlights = analysis->model->highlights;
  GtkTextIter cursor = tz_document_get_cursor (document);
  guint line = gtk_text_iter_get_line (&cursor);
  guint column = gtk_text_iter_get_line_offset (&cursor);
  const char *subject = NULL;

  for (guint i = 0; i < highlights->len; i++)
    {
      const TzHighlight *highlight = &g_array_index (highlights, TzHighlight, i);
      gboolean is_verb = highlight->kind == TZ_HIGHLIGHT_BLOCK || highlight->kind == TZ_HIGHLIGHT_COMMAND;
      gboolean has_cursor = highlight->start.column <= column
                            && column <= highlight->start.column + highlight->length;
      TzChapter found;
      const char *title;

      if (highlight->start.line == line && (is_verb || has_cursor)
          && (title = find_title (document, highlight, &found)) != NULL)
        {
          subject = title;
          *chapter = found;
        }
    }

  if (subject != NULL)
    return g_strdup (subject);

  *chapter = TZ_N_CHAPTERS;
  return dup_word (cursor);
}

char *
tz_help_dup_samples (const TzReferenceEntry *entry, TzChapter chapter)
{
  static const char *const uses[TZ_N_CHAPTERS] = {
    [TZ_CHAPTER_BLOCKS] = "(?<= )%s\\b",
    [TZ_CHAPTER_COMMANDS] = "(?<= )%s\\b",
    [TZ_CHAPTER_ATTRIBUTES] = "\\b%s(\\$|(?<=1)\\b)",
    [TZ_CHAPTER_PROCEDURES] = "\\b%s\\(",
  };
  g_autoptr (GString) pattern = g_string_new (uses[chapter]);
  g_autoptr (GRegex) use = NULL;
  g_autoptr (GRegex) blanks = g_regex_new (" +", 0, 0, NULL);
  GString *samples = g_string_new (NULL);
  guint n_samples = 0;

  g_string_replace (pattern, "%s", entry->title, 1);
  g_string_append (g_string_prepend (pattern, "^[^;*\\n]*"), ".*");
  use = g_regex_new (pattern->str, G_REGEX_MULTILINE, 0, NULL);

  for (const char *const *name = tz_example_names; *name != NULL && n_samples < MOST_SAMPLES; name++)
    {
      g_autoptr (TzExample) example = tz_example_read (*name);
      g_autoptr (GMatchInfo) match = NULL;

      if (g_regex_match (use, example->text, 0, &match))
        {
          g_autofree char *line = g_strchug (g_match_info_fetch (match, 0));
          g_autofree char *sample = g_regex_replace_literal (blanks, line, -1, 0, " ", 0, NULL);

          if (strstr (samples->str, sample) == NULL)
            g_string_append_printf (samples, "%s%s", n_samples++ > 0 ? "\n" : "", sample);
        }
    }

  return g_string_free (samples, FALSE);
}

#include "expectation.h"

#include "base/tz-number.h"
#include "lang/tz-tree.h"
#include "scratch.h"

#include <math.h>
#include <string.h>

typedef struct
{
  const Outcome *outcome;
  const char *folder;
  const TzReport *report;
  /* Of the expectation being checked, from 0. */
  guint line;
  /* It stands after a statement and is about that statement. */
  gboolean is_attached;
  GHashTable *foreseen;
  GString *failures;
} Check;

static void fail (Check *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
fail (Check *self, const char *format, ...)
{
  va_list values;

  g_string_append_printf (self->failures, "  line %u: ", self->line + 1);
  va_start (values, format);
  g_string_append_vprintf (self->failures, format, values);
  va_end (values);
  g_string_append_c (self->failures, '\n');
}

/* NULL if the line expects nothing. */
static GStrv
split_expectation (const char *line)
{
  const char *mark = g_str_has_prefix (line, "*>") ? line : strstr (line, ";>");
  g_autofree char *text = mark != NULL ? g_strndup (mark + 2, strcspn (mark + 2, ";")) : NULL;
  GStrv words = NULL;

  if (text != NULL)
    g_assert_true (g_shell_parse_argv (text, NULL, &words, NULL));

  return words;
}

static gboolean
value_matches (const char *wanted, const char *actual)
{
  char *rest = NULL;
  char *actual_rest = NULL;
  double number = g_ascii_strtod (wanted, &rest);
  double actual_number = g_ascii_strtod (actual, &actual_rest);
  double tolerance = 1e-9;

  if (rest == wanted || actual_rest == actual || *actual_rest != '\0')
    return g_str_equal (wanted, actual);

  if (*rest == '/')
    number /= g_ascii_strtod (rest + 1, &rest);
  if (*rest == '~')
    tolerance = g_ascii_strtod (rest + 1, &rest);

  return *rest == '\0' && fabs (number - actual_number) <= tolerance;
}

/* Takes the builder. */
static void
compare (Check *self, const char *subject, GStrv wanted, GStrvBuilder *builder)
{
  g_auto (GStrv) actual = g_strv_builder_end (builder);
  g_autofree char *wanted_text = g_strjoinv (",", wanted);
  g_autofree char *actual_text = g_strjoinv (",", actual);
  gboolean matches = g_strv_length (wanted) == g_strv_length (actual);

  for (guint i = 0; matches && wanted[i] != NULL; i++)
    matches = value_matches (wanted[i], actual[i]);
  if (!matches)
    fail (self, "%s is [%s], not [%s]", subject, actual_text, wanted_text);

  g_strv_builder_unref (builder);
}

static char *
cell_to_string (const TzCell *cell)
{
  if (cell->kind == TZ_CELL_NUMBER)
    return tz_number_to_text (cell->number);

  return g_strdup (cell->kind == TZ_CELL_TEXT ? cell->text : "_");
}

static void
add_cell (GStrvBuilder *builder, const TzCell *cell)
{
  g_autofree char *text = cell_to_string (cell);

  g_strv_builder_add (builder, text);
}

/* `key` picks the rows; NULL picks all. A block's key is its number. */
static void
check_column (Check *self, TzSectionKind section, const char *key, const char *column, GStrv wanted)
{
  guint key_column = section == TZ_SECTION_BLOCKS ? tz_section_find_column (section, "number") : 0;
  GStrvBuilder *actual = g_strv_builder_new ();

  for (guint i = 0; i < tz_report_count_rows (self->report, section); i++)
    {
      const TzCell *row = tz_report_get_row (self->report, section, i);
      g_autofree char *row_key = cell_to_string (&row[key_column]);

      if (key == NULL || g_ascii_strcasecmp (key, row_key) == 0)
        add_cell (actual, &row[tz_section_find_column (section, column)]);
    }

  compare (self, column, wanted, actual);
}

static void
check_columns (Check *self, TzSectionKind section, const char *key, GStrv words)
{
  g_assert_nonnull (*words);

  for (; *words != NULL; words++)
    {
      g_auto (GStrv) parts = g_strsplit (*words, "=", 2);
      g_auto (GStrv) wanted = g_strsplit (parts[1], ",", -1);

      check_column (self, section, key, parts[0], wanted);
    }
}

static const char *
name_kind (const TzDiagnostic *message)
{
  if (message->severity == TZ_SEVERITY_ERROR)
    return message->at_run_time ? "stop" : "error";

  return message->severity == TZ_SEVERITY_WARNING ? "warning" : "note";
}

static gboolean
is_here (const Check *self, const TzDiagnostic *message, const char *code)
{
  return g_str_equal (tz_diagnostic_get_code (message), code)
         && (!self->is_attached || (message->span.file == NULL && message->span.start.line == self->line));
}

static void
check_detail (Check *self, GPtrArray *messages, const char *detail)
{
  g_auto (GStrv) parts = g_strsplit (detail, "=", 2);
  g_auto (GStrv) wanted = g_strsplit (parts[1], ",", -1);
  GStrvBuilder *actual = g_strv_builder_new ();

  for (guint i = 0; i < messages->len; i++)
    {
      const TzDiagnostic *message = messages->pdata[i];
      g_autofree char *text = tz_diagnostic_describe (message);

      if (g_str_equal (parts[0], "clock"))
        add_cell (actual, &TZ_CELL_OF_NUMBER (message->clock));
      else if (g_str_equal (parts[0], "transaction"))
        add_cell (actual, &TZ_CELL_OF_NUMBER (message->transaction));
      else if (g_str_equal (parts[0], "line"))
        add_cell (actual, &TZ_CELL_OF_NUMBER (message->span.start.line + 1));
      else
        g_strv_builder_add (actual, strstr (text, parts[1]) != NULL ? parts[1] : text);
    }

  compare (self, parts[0], wanted, actual);
}

/* KIND CODE DETAIL… */
static void
check_message (Check *self, GStrv words)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  for (guint i = 0; i < self->outcome->messages->len; i++)
    {
      TzDiagnostic *message = self->outcome->messages->pdata[i];

      if (g_str_equal (name_kind (message), words[0]) && is_here (self, message, words[1]))
        {
          g_ptr_array_add (found, message);
          g_hash_table_add (self->foreseen, message);
        }
    }

  if (found->len == 0)
    fail (self, "no %s %s", words[0], words[1]);
  for (GStrv detail = words + 2; found->len > 0 && *detail != NULL; detail++)
    check_detail (self, found, *detail);
}

static void
check_shown (Check *self, GStrv wanted)
{
  GStrvBuilder *actual = g_strv_builder_new ();

  for (guint i = 0; i < self->outcome->messages->len; i++)
    {
      const TzDiagnostic *message = self->outcome->messages->pdata[i];

      if (is_here (self, message, "show"))
        g_strv_builder_add (actual, message->arguments[g_strv_length (message->arguments) - 1]);
    }

  compare (self, "SHOW", wanted, actual);
}

static const TzStatement *
find_statement (const Check *self)
{
  GPtrArray *statements = self->outcome->model->statements;

  for (guint i = 0; i < statements->len; i++)
    {
      const TzStatement *statement = statements->pdata[i];

      if (statement->span.file == NULL && statement->span.start.line == self->line)
        return statement;
    }

  g_error ("Line %u has no statement", self->line + 1);
}

static void
check_statement (Check *self, GStrv words)
{
  const TzStatement *statement = find_statement (self);
  const TzNode *first = statement->operands[TZ_A];
  g_autofree char *key = NULL;

  if (statement->verb == TZ_VERB_SHOW)
    check_shown (self, words);
  else if (statement->verb == TZ_VERB_SAVEVALUE && strchr (words[0], '=') == NULL)
    {
      key = first->kind == TZ_NODE_NAME ? g_strdup (first->symbol->name) : tz_number_to_text (first->number);
      check_column (self, TZ_SECTION_SAVEVALUES, key, "value", words);
    }
  else
    {
      key = tz_number_to_text (statement->block_number);
      check_columns (self, TZ_SECTION_BLOCKS, key, words);
    }
}

/* SECTION [KEY] COLUMN=VALUES… */
static void
check_section (Check *self, GStrv words)
{
  gboolean has_key = words[1] != NULL && strchr (words[1], '=') == NULL;

  for (TzSectionKind section = 0; section < TZ_N_SECTIONS; section++)
    if (g_str_equal (tz_section_get (section)->key, words[0]))
      {
        check_columns (self, section, has_key ? words[1] : NULL, words + (has_key ? 2 : 1));
        return;
      }

  fail (self, "%s is no expectation", words[0]);
}

static void
check_file (Check *self, GStrv words)
{
  g_autofree char *name = g_build_filename (self->folder, words[1], NULL);
  g_autoptr (GFile) file = scratch_file (name);
  g_autoptr (TzTextFile) loaded = tz_text_file_load (file, NULL, NULL);
  g_autofree char *lines = g_strjoinv ("\n", words + 2);
  g_autofree char *wanted = words[2] != NULL ? g_strconcat (lines, "\n", NULL) : NULL;

  if (g_strcmp0 (loaded != NULL ? loaded->text : NULL, wanted) != 0)
    fail (self, "%s holds: %s", words[1], loaded != NULL ? loaded->text : "nothing");
}

static void
check_counts (Check *self, GStrv words)
{
  GStrvBuilder *actual = g_strv_builder_new ();
  GArray *streams = self->report->moved_streams;

  if (g_str_equal (words[0], "reports"))
    add_cell (actual, &TZ_CELL_OF_NUMBER (self->outcome->reports->len));
  else
    for (guint i = 0; i < streams->len; i++)
      add_cell (actual, &TZ_CELL_OF_NUMBER (g_array_index (streams, gint64, i)));

  compare (self, words[0], words + 1, actual);
}

static void
choose_report (Check *self, const char *number_text)
{
  guint64 number = g_ascii_strtoull (number_text, NULL, 10);

  if (number >= 1 && number <= self->outcome->reports->len)
    self->report = self->outcome->reports->pdata[number - 1];
  else
    fail (self, "there is no report %s", number_text);
}

#define IS_ONE_OF(word, ...) g_strv_contains ((const char *const[]){ __VA_ARGS__, NULL }, word)

static void
check_line (Check *self, GStrv words)
{
  if (IS_ONE_OF (words[0], "error", "stop", "warning", "note"))
    check_message (self, words);
  else if (self->report == NULL || IS_ONE_OF (words[0], "given", "both-dialects"))
    return;
  else if (self->is_attached)
    check_statement (self, words);
  else if (g_str_equal (words[0], "report"))
    choose_report (self, words[1]);
  else if (IS_ONE_OF (words[0], "reports", "moved-streams"))
    check_counts (self, words);
  else if (g_str_equal (words[0], "shown"))
    check_shown (self, words + 1);
  else if (g_str_equal (words[0], "file"))
    check_file (self, words);
  else
    check_section (self, words);
}

static void
refuse_surprises (Check *self)
{
  for (guint i = 0; i < self->outcome->messages->len; i++)
    {
      const TzDiagnostic *message = self->outcome->messages->pdata[i];
      g_autofree char *text = tz_diagnostic_describe (message);

      self->line = message->span.start.line;
      if (message->severity >= (message->at_run_time ? TZ_SEVERITY_WARNING : TZ_SEVERITY_ERROR)
          && !g_hash_table_contains (self->foreseen, message))
        fail (self, "unforeseen %s %s: %s", name_kind (message), tz_diagnostic_get_code (message), text);
    }
}

char *
expectations_check (const char *text, const char *folder, const Outcome *outcome)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GHashTable) foreseen = g_hash_table_new (NULL, NULL);
  Check check = { outcome, folder, outcome->final, .foreseen = foreseen, .failures = g_string_new (NULL) };
  guint n_expectations = 0;

  for (; lines[check.line] != NULL; check.line++)
    {
      g_auto (GStrv) words = split_expectation (lines[check.line]);

      if (words == NULL)
        continue;

      check.is_attached = lines[check.line][0] != '*';
      check_line (&check, words);
      n_expectations++;
    }

  g_assert_cmpuint (n_expectations, >, 0);
  refuse_surprises (&check);

  return g_string_free (check.failures, FALSE);
}

void
expectations_prepare (const char *text, const char *folder)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (GStrv line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "*> given "))
      {
        g_auto (GStrv) words = split_expectation (*line);
        g_autofree char *name = g_build_filename (folder, words[1], NULL);
        g_autofree char *joined = g_strjoinv ("\n", words + 2);
        g_autofree char *contents = g_strconcat (joined, "\n", NULL);

        g_object_unref (scratch_write (name, contents, strlen (contents)));
      }
}

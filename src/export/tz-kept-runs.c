#include "export/tz-kept-runs.h"

#include "export/tz-comparison.h"
#include "export/tz-export.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  MOST_TELLING_LINES = 3,
  LONGEST_TELLING_LINE = 40,
};

TzKeptRun *
tz_kept_run_ref (TzKeptRun *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_run (gpointer data)
{
  TzKeptRun *self = data;

  g_free (self->text);
  g_free (self->settings);
  tz_report_unref (self->report);
  g_date_time_unref (self->time);
}

void
tz_kept_run_unref (TzKeptRun *self)
{
  g_atomic_rc_box_release_full (self, clear_run);
}

char *
tz_kept_run_get_name (const TzKeptRun *self)
{
  return g_strdup_printf (C_ ("kept run", "Run %u"), self->number);
}

char *
tz_describe_run_settings (const TzModel *model, const char *const *commands)
{
  GString *text = g_string_new (model->dialect == TZ_DIALECT_CLASSIC ? "dialect=classic" : "dialect=world");

  g_string_append (text, model->clock == TZ_CLOCK_INTEGER ? "\nclock=integer" : "\nclock=real");
  if (model->world_random)
    g_string_append (text, "\nrandom=world");
  for (; commands != NULL && *commands != NULL; commands++)
    g_string_append_printf (text, "\n%s", *commands);

  return g_string_free (text, FALSE);
}

/* Keeping */

GPtrArray *
tz_kept_runs_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) tz_kept_run_unref);
}

GPtrArray *
tz_kept_runs_copy (const GPtrArray *runs)
{
  GPtrArray *copy = tz_kept_runs_new ();

  for (guint i = 0; i < runs->len; i++)
    g_ptr_array_add (copy, tz_kept_run_ref (runs->pdata[i]));

  return copy;
}

static gsize
weigh (const TzKeptRun *run)
{
  gsize size = strlen (run->text) + tz_report_count_cells (run->report) * sizeof (TzCell);

  for (guint i = 0; i < run->report->series->len; i++)
    size += ((const TzSeries *) run->report->series->pdata[i])->n_segments * sizeof (TzSegment);

  return size;
}

static void
forget_oldest (GPtrArray *runs)
{
  gsize size = 0;
  guint n_kept = 0;

  for (; n_kept < MIN (runs->len, TZ_MOST_KEPT_RUNS); n_kept++)
    if ((size += weigh (runs->pdata[runs->len - 1 - n_kept])) > TZ_MOST_KEPT_BYTES && n_kept >= 2)
      break;

  g_ptr_array_remove_range (runs, 0, runs->len - n_kept);
}

/* The figures matter too, since an included file or a data file may have changed. */
static gboolean
is_repeated_by (gconstpointer older, gconstpointer newer)
{
  const TzKeptRun *one = older, *other = newer;

  return g_str_equal (one->text, other->text) && g_str_equal (one->settings, other->settings)
         && tz_reports_are_alike (one->report, other->report);
}

void
tz_kept_runs_add (GPtrArray *runs, const char *text, const char *settings, TzReport *report,
                  guint report_number, gboolean continues)
{
  TzKeptRun *run = g_atomic_rc_box_new (TzKeptRun);
  guint index = runs->len - 1;

  *run = (TzKeptRun){ 1,
                      g_strdup (text),
                      g_strdup (settings),
                      tz_report_ref (report),
                      report_number,
                      g_date_time_new_now_local () };

  if ((continues && runs->len > 0) || g_ptr_array_find_with_equal_func (runs, run, is_repeated_by, &index))
    {
      run->number = ((const TzKeptRun *) runs->pdata[index])->number;
      g_ptr_array_remove_index (runs, index);
    }
  else
    for (guint i = 0; i < runs->len; i++)
      run->number = MAX (run->number, ((const TzKeptRun *) runs->pdata[i])->number + 1);

  g_ptr_array_add (runs, run);
  forget_oldest (runs);
}

/* Telling apart */

/* Drops the comment, and leaves one blank between words. */
static void
squeeze (char *line)
{
  char *end = line;

  for (const char *each = line; *each != '\0' && *each != ';' && (end > line || *each != '*'); each++)
    if (!g_ascii_isspace (*each))
      *end++ = *each;
    else if (end > line && end[-1] != ' ')
      *end++ = ' ';

  *end = '\0';
  g_strchomp (line);
}

static GStrv
list_statements (const TzKeptRun *run)
{
  g_autofree char *text = g_strconcat (run->text, "\n", run->settings, NULL);
  GStrv lines = g_strsplit_set (text, "\n", -1);

  for (GStrv line = lines; *line != NULL; line++)
    squeeze (*line);

  return lines;
}

static char *
describe (const TzKeptRun *run, GStrv lines, GHashTable *n_having, guint n_runs)
{
  g_autofree char *name = tz_kept_run_get_name (run);
  g_autofree char *time = g_date_time_format (run->time, " · %H:%M");
  GString *text = g_string_append (g_string_new (name), time);
  guint n_told = 0;

  for (; *lines != NULL && n_told < MOST_TELLING_LINES; lines++)
    if (**lines != '\0' && GPOINTER_TO_UINT (g_hash_table_lookup (n_having, *lines)) < n_runs)
      {
        glong length = g_utf8_strlen (*lines, -1);
        g_autofree char *start = g_utf8_substring (*lines, 0, MIN (length, LONGEST_TELLING_LINE));

        g_string_append_printf (text, "%s%s%s", n_told++ == 0 ? " · " : "; ", start,
                                length > LONGEST_TELLING_LINE ? "…" : "");
      }

  return g_string_free (text, FALSE);
}

GStrv
tz_kept_runs_tell_apart (const GPtrArray *runs)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  /* From a line to the number of runs, from the first on and without a gap, that have it. */
  g_autoptr (GHashTable) n_having = g_hash_table_new (g_str_hash, g_str_equal);
  GStrv labels = g_new0 (char *, runs->len + 1);

  for (guint i = 0; i < runs->len; i++)
    {
      g_ptr_array_add (texts, list_statements (runs->pdata[i]));
      for (GStrv line = texts->pdata[i]; *line != NULL; line++)
        if (GPOINTER_TO_UINT (g_hash_table_lookup (n_having, *line)) == i)
          g_hash_table_insert (n_having, *line, GUINT_TO_POINTER (i + 1));
    }

  for (guint i = 0; i < runs->len; i++)
    labels[i] = describe (runs->pdata[i], texts->pdata[i], n_having, runs->len);

  return labels;
}

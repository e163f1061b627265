/* What must hold of any report, tried on generated models. */

#include "outcome.h"

#include <math.h>

#define N_MODELS 150

typedef struct
{
  GRand *random;
  GString *text;
  int n_labels;
} Writer;

static int
pick (Writer *self, int low, int high)
{
  return g_rand_int_range (self->random, low, high + 1);
}

static void
write_delay (Writer *self)
{
  int mean = pick (self, 0, 9);

  g_string_append_printf (self->text, " ADVANCE %d,%d\n", mean, pick (self, 0, mean));
}

/* No pattern jumps, so every segment is a straight run of blocks. @ is an entity, ? a new label,
 * and ~ a delay. */
static const char *const patterns[] = {
  "~",
  " SEIZE @\n~ RELEASE @\n",
  " QUEUE @\n SEIZE @\n DEPART @\n~ RELEASE @\n",
  " SEIZE @,Q\n~ RELEASE @\n",
  " PREEMPT @,PR\n~ RETURN @\n",
  " PREEMPT @\n~ RETURN @\n",
  " QUEUE @,2\n ENTER @,2\n DEPART @,2\n~ LEAVE @,2\n",
  " ENTER @\n~ LEAVE @\n",
  " GATE SNF @\n~",
  " TEST L Q@,3\n QUEUE @\n~ DEPART @\n",
  " LINK @,FIFO\n? PRIORITY @\n",
  " FUNAVAIL @\n~ FAVAIL @\n",
  " SUNAVAIL @\n~ SAVAIL @\n",
  " PRIORITY @\n BUFFER\n",
};

static void
write_pattern (Writer *self, const char *pattern, int entity)
{
  for (; *pattern != '\0'; pattern++)
    if (*pattern == '@')
      g_string_append_printf (self->text, "%d", entity);
    else if (*pattern == '?')
      g_string_append_printf (self->text, "Woken%d", ++self->n_labels);
    else if (*pattern == '~')
      write_delay (self);
    else
      g_string_append_c (self->text, *pattern);
}

static void
write_segment (Writer *self)
{
  int chain = 0;

  g_string_append_printf (self->text, " GENERATE %d,%d,,,%d\n", pick (self, 6, 20), pick (self, 0, 5),
                          pick (self, 0, 2));
  for (int i = pick (self, 1, 4); i > 0; i--)
    {
      const char *pattern = patterns[pick (self, 0, G_N_ELEMENTS (patterns) - 1)];
      gboolean links = g_str_has_prefix (pattern, " LINK");

      if (links && chain != 0)
        continue;

      /* Each LINK has a chain of its own, so that UNLINK sends its transactions to the next block. */
      if (links)
        chain = self->n_labels + 1;
      write_pattern (self, pattern, links ? chain : pick (self, 1, 3));
    }
  g_string_append (self->text, " TERMINATE\n");

  if (chain != 0)
    g_string_append_printf (self->text, " GENERATE 17,9\n UNLINK %d,Woken%d,2\n TERMINATE\n", chain, chain);
}

static char *
write_model (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Writer writer = { random, g_string_new (NULL) };

  for (int i = 1; i <= 3; i++)
    g_string_append_printf (writer.text, "Pool%d EQU %d\nPool%d STORAGE %d\n", i, i, i, pick (&writer, 2, 5));
  for (int i = pick (&writer, 1, 4); i > 0; i--)
    write_segment (&writer);

  /* A few runs are long enough for the segments of their series to be merged. */
  g_string_append_printf (writer.text, " GENERATE %d\n TERMINATE 1\n START 1\n START 1\n RESET\n START 1\n",
                          seed % 50 == 0 ? 8000 : pick (&writer, 20, 300));
  g_string_append (writer.text, " CLEAR\n START 1\n");

  return g_string_free (writer.text, FALSE);
}

typedef struct
{
  const TzReport *report;
  TzSectionKind section;
  guint index;
} Row;

static const TzCell *
get_cell (Row row, const char *column)
{
  return &tz_report_get_row (row.report, row.section,
                             row.index)[tz_section_find_column (row.section, column)];
}

static double
get (Row row, const char *column)
{
  return get_cell (row, column)->number;
}

static double
get_span (Row row)
{
  return row.report->end_time - row.report->start_time;
}

#define assert_close(a, b) g_assert_cmpfloat_with_epsilon (a, b, 1e-7 * (1 + fabs (b)))

static void
check_series (Row row, TzSeriesKind kind, const char *mean_column)
{
  const TzSeries *series = tz_report_find_series (row.report, kind, get_cell (row, "name")->text);

  g_assert_nonnull (series);
  assert_close (tz_series_get_mean (series, row.report->start_time), get (row, mean_column));
  if (kind != TZ_SERIES_FACILITY)
    g_assert_cmpfloat (tz_series_summarize (series, row.report->start_time, HUGE_VAL).high, ==,
                       get (row, "maximum"));
}

static void
check_queue (Row row)
{
  double area = get (row, "mean_content") * get_span (row);

  assert_close (get (row, "mean_time") * get (row, "entries"), area);
  assert_close (get (row, "mean_nonzero_time") * (get (row, "entries") - get (row, "zero_entries")), area);
  g_assert_cmpfloat (get (row, "content"), <=, get (row, "maximum"));
  check_series (row, TZ_SERIES_QUEUE, "mean_content");
}

static void
check_facility (Row row)
{
  g_assert_cmpfloat (get (row, "utilization"), <=, 1 + 1e-9);
  /* A facility that is regained after RESET is busy without an entry. */
  if (get (row, "entries") > 0)
    assert_close (get (row, "mean_time") * get (row, "entries"), get (row, "utilization") * get_span (row));
  check_series (row, TZ_SERIES_FACILITY, "utilization");
}

static void
check_storage (Row row)
{
  assert_close (get (row, "utilization") * get (row, "capacity"), get (row, "mean_content"));
  g_assert_cmpfloat (get (row, "maximum"), <=, get (row, "capacity"));
  g_assert_cmpfloat (get (row, "minimum"), <=, get (row, "mean_content") + 1e-9);
  check_series (row, TZ_SERIES_STORAGE, "mean_content");
}

static void
check_user_chain (Row row)
{
  assert_close (get (row, "mean_time") * get (row, "entries"), get (row, "mean_content") * get_span (row));
  check_series (row, TZ_SERIES_USER_CHAIN, "mean_content");
}

/* RESET counts those inside a block as its entries, so the flow holds only for a run from time 0. */
static void
check_block (Row row)
{
  Row next = { row.report, row.section, row.index + 1 };

  if (row.report->start_time == 0 && !g_str_equal (get_cell (row, "type")->text, "TERMINATE"))
    g_assert_cmpfloat (get (row, "entries") - get (row, "current"), ==, get (next, "entries"));
}

static void
check_report (gpointer report, gpointer unused)
{
  static void (*const checks[TZ_N_SECTIONS]) (Row) = {
    [TZ_SECTION_BLOCKS] = check_block,           [TZ_SECTION_FACILITIES] = check_facility,
    [TZ_SECTION_QUEUES] = check_queue,           [TZ_SECTION_STORAGES] = check_storage,
    [TZ_SECTION_USER_CHAINS] = check_user_chain,
  };

  for (TzSectionKind section = 0; section < TZ_N_SECTIONS; section++)
    for (guint i = 0; checks[section] != NULL && i < tz_report_count_rows (report, section); i++)
      checks[section]((Row){ report, section, i });
}

static void
test_generated_model (gconstpointer data)
{
  guint32 seed = GPOINTER_TO_UINT (data);
  TzModelOptions options = { .dialect = seed < N_MODELS ? TZ_DIALECT_WORLD : TZ_DIALECT_CLASSIC };
  g_autofree char *text = write_model (seed);
  g_autoptr (Outcome) whole = outcome_new (text, &options, PACE_WHOLE);
  g_autoptr (Outcome) watched = outcome_new (text, &options, PACE_WATCHED);
  g_autofree char *whole_text = outcome_to_string (whole);
  g_autofree char *watched_text = outcome_to_string (watched);

  if (g_test_verbose ())
    g_test_message ("%s%s", text, whole_text);

  g_assert_cmpuint (whole->reports->len, ==, 4);
  g_assert_cmpstr (whole_text, ==, watched_text);
  g_ptr_array_foreach (watched->reports, check_report, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint seed = 0; seed < 2 * N_MODELS; seed++)
    {
      g_autofree char *path = g_strdup_printf ("/identities/%s/%u", seed < N_MODELS ? "world" : "classic",
                                               seed);

      g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_generated_model);
    }

  return g_test_run ();
}

#include "timing.h"

#include "files/tz-text-file.h"

#include <time.h>

/* The distribution's own, which sees the distribution's SimPy. */
#define PYTHON "/usr/bin/python3"

enum
{
  /* Short, so that a model with slow steps is not left to run long. */
  SLICE = 5000
};

double
bench_now (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

TzModel *
bench_load (const char *path, guint size)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (TzTextFile) loaded = tz_text_file_load (file, NULL, NULL);
  g_autoptr (GString) text = g_string_new (loaded->text);
  g_autofree char *definition = g_strdup_printf ("Size EQU %u", size);
  TzModel *model;

  if (size > 0 && g_string_replace (text, "Size    EQU       1000", definition, 1) == 0)
    g_error ("%s has no size", path);

  model = tz_model_parse (text->str, &(TzModelOptions){ 0 });
  g_assert_false (model->has_errors);
  return model;
}

double
bench_run (TzSimulation *simulation, double most_seconds)
{
  double start = bench_now ();
  gint64 deadline = g_get_monotonic_time () + (gint64) (most_seconds * G_USEC_PER_SEC);

  while (tz_simulation_run (simulation, SLICE) == TZ_RUN_UNFINISHED && g_get_monotonic_time () < deadline)
    ;
  g_assert_null (tz_simulation_get_stop (simulation));

  return bench_now () - start;
}

double
bench_read (const TzReport *report, TzSectionKind section, guint row, const char *column)
{
  return tz_report_get_row (report, section, row)[tz_section_find_column (section, column)].number;
}

double
bench_count_entries (const TzReport *report)
{
  double entries = 0;

  for (guint i = 0; i < tz_report_count_rows (report, TZ_SECTION_BLOCKS); i++)
    entries += bench_read (report, TZ_SECTION_BLOCKS, i, "entries");

  return entries;
}

gboolean
bench_ask_python (const char *script, const char *argument, double *seconds, double *result)
{
  const char *command[] = { PYTHON, script, argument, NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  char *rest;
  int status;

  if (!g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL, &status,
                     &error))
    {
      g_print ("Skipped: %s\n", error->message);
      return FALSE;
    }
  if (!g_spawn_check_wait_status (status, &error))
    {
      g_assert_error (error, G_SPAWN_EXIT_ERROR, BENCH_SKIPPED);
      g_print ("Skipped: %s", output);
      return FALSE;
    }

  *seconds = g_ascii_strtod (output, &rest);
  *result = g_ascii_strtod (rest, NULL);
  return TRUE;
}

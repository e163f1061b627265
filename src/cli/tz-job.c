#include "cli/tz-job.h"

#include "base/tz-number.h"
#include "cli/tz-print.h"
#include "engine/tz-simulation.h"
#include "files/tz-sidecar.h"
#include "files/tz-text-file.h"

#include <glib/gi18n.h>

enum
{
  MOST_KEPT_REPORTS = 100
};

typedef struct
{
  const TzArguments *arguments;
  const char *path;
  TzReportFunc take_report;
  gpointer data;
  guint n_reports;
} Job;

static TzModel *
parse (const TzArguments *arguments, GFile *file, const TzTextFile *source)
{
  g_autoptr (GFile) directory = g_file_get_parent (file);
  g_autoptr (TzFolder) folder = tz_folder_new (directory);
  TzModelOptions options = {
    .dialect = arguments->dialect,
    .clock = arguments->clock,
    .world_random = arguments->world_random,
    .from_world_container = source->kind == TZ_FILE_WORLD_MODEL,
    .folder = folder,
    .commands = (const char *const *) arguments->commands,
    .assignments = (const char *const *) arguments->assignments,
  };

  return tz_model_parse (source->text, &options);
}

static gboolean
quotes_non_ascii (const TzDiagnostic *diagnostic)
{
  for (GStrv argument = diagnostic->arguments; argument != NULL && *argument != NULL; argument++)
    if (!g_str_is_ascii (*argument))
      return TRUE;

  return FALSE;
}

/* A few letters are too little to tell the one-byte encodings apart, and a wrong one garbles names. */
static void
doubt_encoding (const char *path, const TzModel *model, const char *encoding)
{
  g_autofree char *text = g_strdup_printf (
      _ ("The file was read as %s. If its letters look wrong, name its encoding with --encoding."), encoding);

  for (guint i = 0; i < model->diagnostics->len; i++)
    if (quotes_non_ascii (model->diagnostics->pdata[i]))
      {
        tz_print_remark (stderr, path, TZ_SEVERITY_NOTE, text, "encoding");
        return;
      }
}

static gboolean
is_no_start (const TzDiagnostic *diagnostic)
{
  return g_str_equal (tz_diagnostic_get_code (diagnostic), "no-start");
}

/* `source_text` may be NULL. */
static TzExitStatus
load (const TzArguments *arguments, const char *path, FILE *diagnostics, TzModel **model, char **source_text)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (TzTextFile) source = tz_text_file_load (file, arguments->encoding, &error);
  g_autoptr (TzModel) parsed = NULL;

  if (source == NULL)
    return tz_print_failure (error->message);
  if (source->kind == TZ_FILE_WORLD_REPORT)
    {
      tz_print_remark (stderr, path, TZ_SEVERITY_ERROR,
                       _ ("This is a report of GPSS World. Name its model, the .gps file, instead."),
                       "not-a-model");
      return TZ_EXIT_USAGE;
    }

  parsed = parse (arguments, file, source);
  for (guint i = 0; i < parsed->diagnostics->len; i++)
    if (!(arguments->needs_start && is_no_start (parsed->diagnostics->pdata[i])))
      tz_print_diagnostic (diagnostics, path, parsed->diagnostics->pdata[i]);
  if (arguments->encoding == NULL && !g_str_has_prefix (source->format.encoding, "UTF-"))
    doubt_encoding (path, parsed, source->format.encoding);

  if (parsed->has_errors)
    return TZ_EXIT_MODEL_ERRORS;
  if (parsed->bad_assignment != NULL)
    {
      g_autofree char *text = g_strdup_printf (
          _ ("--set cannot be “%s”. It takes the name of one of the model’s EQUs or storages, then = and a number."),
          parsed->bad_assignment);

      tz_print_remark (stderr, path, TZ_SEVERITY_ERROR, text, "bad-set");
      return TZ_EXIT_USAGE;
    }

  *model = g_steal_pointer (&parsed);
  if (source_text != NULL)
    *source_text = g_steal_pointer (&source->text);
  return TZ_EXIT_DONE;
}

TzExitStatus
tz_job_load (const TzArguments *arguments, const char *path, FILE *diagnostics, TzModel **model)
{
  return load (arguments, path, diagnostics, model, NULL);
}

static gboolean
check_start (const char *path, const TzModel *model)
{
  if (!model->has_start)
    tz_print_remark (
        stderr, path, TZ_SEVERITY_ERROR,
        _ ("Nothing starts the run. Add a line such as START 1 to the model, or give --command \"START 1\"."),
        "no-start");

  return model->has_start;
}

TzExitStatus
tz_job_load_outcome (const TzArguments *arguments, TzOutcome *outcome)
{
  TzExitStatus status = load (arguments, arguments->models[0], stderr, &outcome->model, &outcome->text);

  return outcome->model == NULL || check_start (arguments->models[0], outcome->model) ? status
                                                                                      : TZ_EXIT_MODEL_ERRORS;
}

/* Takes the report. */
static void
hand_over (Job *self, TzReport *report)
{
  self->n_reports++;
  if (self->arguments->report_number == 0 || self->arguments->report_number == self->n_reports)
    self->take_report (report, self->n_reports, self->data);

  tz_report_unref (report);
}

static void
drain (Job *self, TzSimulation *simulation)
{
  TzDiagnostic *note;
  TzReport *report;

  while ((note = tz_simulation_take_note (simulation)) != NULL)
    {
      tz_print_diagnostic (stderr, self->path, note);
      tz_diagnostic_unref (note);
    }

  while ((report = tz_simulation_take_report (simulation)) != NULL)
    hand_over (self, report);
}

static void
print_time_out (const Job *self, const TzSimulation *simulation)
{
  g_autofree char *limit = tz_number_to_text (self->arguments->time_limit);
  g_autofree char *clock = tz_number_to_fixed (tz_simulation_get_progress (simulation).clock, 3);
  g_autofree char *text = g_strdup_printf (_ ("The run reached its time limit of %s s, at model time %s."),
                                           limit, clock);

  tz_print_remark (stderr, self->path, TZ_SEVERITY_ERROR, text, "time-limit");
}

static TzExitStatus
simulate (Job *self, TzSimulation *simulation)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  double limit = self->arguments->time_limit;
  TzRunState state;

  do
    {
      state = tz_simulation_run (simulation, TZ_RUN_SLICE);
      drain (self, simulation);
    }
  while (state == TZ_RUN_UNFINISHED && (limit == 0 || g_timer_elapsed (timer, NULL) < limit));

  if (state == TZ_RUN_FINISHED)
    return TZ_EXIT_DONE;

  if (state == TZ_RUN_STOPPED)
    tz_print_diagnostic (stderr, self->path, tz_simulation_get_stop (simulation));
  else
    print_time_out (self, simulation);

  return TZ_EXIT_STOPPED;
}

/* `record` may be NULL. */
static TzExitStatus
run (const TzArguments *arguments, TzModel *model, TzJobKind kind, TzReportFunc take_report, gpointer data,
     TzRecord **record)
{
  Job job = { arguments, arguments->models[0], take_report, data };
  g_autoptr (TzSimulation) simulation = NULL;
  TzExitStatus status;

  if (!check_start (job.path, model))
    return TZ_EXIT_MODEL_ERRORS;

  simulation = tz_simulation_new (model, &(TzRunOptions){ .record_series = kind == TZ_JOB_SERIES });
  status = simulate (&job, simulation);
  if (status != TZ_EXIT_DONE)
    return status;

  if (record != NULL)
    *record = tz_simulation_record (simulation);
  if (job.n_reports == 0 && kind == TZ_JOB_SERIES)
    hand_over (&job, tz_simulation_snapshot (simulation, FALSE));
  if (job.n_reports < arguments->report_number)
    {
      g_autofree char *text = g_strdup_printf (_ ("There is no report %u: the model gave %u."),
                                               arguments->report_number, job.n_reports);

      return tz_print_failure (text);
    }

  return TZ_EXIT_DONE;
}

TzExitStatus
tz_job_run_model (const TzArguments *arguments, TzModel *model, TzJobKind kind, TzReportFunc take_report,
                  gpointer data)
{
  return run (arguments, model, kind, take_report, data, NULL);
}

TzExitStatus
tz_job_run (const TzArguments *arguments, TzJobKind kind, TzReportFunc take_report, gpointer data)
{
  g_autoptr (TzModel) model = NULL;
  TzExitStatus status = tz_job_load (arguments, arguments->models[0], stderr, &model);

  return model != NULL ? tz_job_run_model (arguments, model, kind, take_report, data) : status;
}

static void
keep_outcome (TzReport *report, guint number, gpointer data)
{
  TzOutcome *outcome = data;

  g_clear_pointer (&outcome->report, tz_report_unref);
  outcome->report = tz_report_ref (report);
  outcome->number = number;

  if (outcome->reports->len == MOST_KEPT_REPORTS)
    g_ptr_array_remove_index (outcome->reports, 0);
  g_ptr_array_add (outcome->reports, tz_report_ref (report));
}

TzExitStatus
tz_job_run_to_outcome (const TzArguments *arguments, TzOutcome *outcome)
{
  TzExitStatus status = tz_job_load_outcome (arguments, outcome);

  if (status != TZ_EXIT_DONE)
    return status;

  outcome->reports = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_report_unref);
  return run (arguments, outcome->model, TZ_JOB_SERIES, keep_outcome, outcome, &outcome->record);
}

void
tz_outcome_clear (TzOutcome *self)
{
  g_free (self->text);
  g_clear_pointer (&self->model, tz_model_unref);
  g_clear_pointer (&self->report, tz_report_unref);
  g_clear_pointer (&self->record, tz_record_unref);
  g_clear_pointer (&self->reports, g_ptr_array_unref);
}

TzOrigin
tz_outcome_get_origin (const TzOutcome *self)
{
  return (TzOrigin){ self->model, self->record, self->report, self->number };
}

GKeyFile *
tz_job_load_keys (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  GKeyFile *keys = tz_sidecar_load (file, &error);

  if (keys != NULL)
    return keys;

  tz_print_remark (stderr, path, TZ_SEVERITY_WARNING, error->message, "styling");
  return tz_sidecar_new ();
}

char *
tz_job_list_additions (const TzArguments *arguments)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (GStrv it = arguments->assignments; it != NULL && *it != NULL; it++)
    g_ptr_array_add (all, *it);
  for (GStrv it = arguments->commands; it != NULL && *it != NULL; it++)
    g_ptr_array_add (all, *it);

  return all->len > 0 ? g_strjoinv ("; ", (GStrv) all->pdata) : NULL;
}

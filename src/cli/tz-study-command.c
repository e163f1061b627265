#include "base/tz-number.h"
#include "cli/tz-print.h"
#include "cli/tz-study-options.h"
#include "cli/tz-study-output.h"
#include "study/tz-choices.h"

#include <glib/gi18n.h>
#include <math.h>

#define SECONDS_BETWEEN_UPDATES 0.5
#define ERASE_LINE "\r\033[K"

static TzExitStatus
list_choices (const TzOutcome *source)
{
  g_autoptr (GPtrArray) factors = tz_list_factors (source->model);
  g_autoptr (GPtrArray) measures = tz_list_measures (source->model);

  for (guint i = 0; i < factors->len; i++)
    {
      const TzFactorChoice *factor = factors->pdata[i];
      g_autofree char *value = isnan (factor->value) ? g_strdup ("…") : tz_number_to_text (factor->value);

      tz_print (stdout, "--vary %s=%s\n", factor->name, value);
    }

  for (guint i = 0; i < measures->len; i++)
    {
      const TzMeasure *measure = measures->pdata[i];

      tz_print (stdout, "--measure '%s'  # %s\n", measure->expression, measure->title);
    }

  return TZ_EXIT_DONE;
}

static void
show_progress (TzStudy *study)
{
  TzStudyProgress progress = tz_study_get_progress (study);

  if (isnan (progress.seconds_left))
    return;

  tz_print (stderr, ERASE_LINE);
  /* Translators: a study's progress, and the seconds that it still needs. */
  tz_print (stderr, _ ("%.0f %% done, about %.0f s left"), floor (100 * progress.fraction),
            ceil (progress.seconds_left));
}

/* Until it is over or, unless that is 0, the time limit. */
static void
await_study (TzStudy *study, double time_limit)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  gboolean is_terminal = g_log_writer_supports_color (fileno (stderr));
  double limit = time_limit > 0 ? time_limit : HUGE_VAL;

  while (!tz_study_wait (study, fmin (SECONDS_BETWEEN_UPDATES, limit - g_timer_elapsed (timer, NULL)))
         && g_timer_elapsed (timer, NULL) < limit)
    if (is_terminal)
      show_progress (study);

  if (is_terminal)
    tz_print (stderr, ERASE_LINE);

  tz_study_cancel (study);
  tz_study_wait (study, HUGE_VAL);
}

static void
print_stop (const char *path, const TzFindings *findings, guint index)
{
  const TzPoint *point = &findings->points[index];
  g_autofree char *levels = tz_findings_describe_point (findings, index);
  g_autofree char *text = g_strdup_printf (_ ("That stopped replication %u."),
                                           findings->first_replication + point->n_replications);
  g_autofree char *note = g_strconcat (text, *levels != '\0' ? " " : "", levels, NULL);

  tz_print_diagnostic (stderr, path, point->stop);
  tz_print_remark (stderr, path, TZ_SEVERITY_NOTE, note, "point");
}

/* Why a formula that the user picked does not apply at some point, or NULL. */
static char *
explain_lack_of_theory (const TzFindings *findings)
{
  for (guint i = 0; findings->plan->theory != NULL && i < findings->n_points; i++)
    if (findings->points[i].theory == NULL)
      {
        g_autoptr (GError) error = NULL;
        g_autoptr (TzTheory) theory = tz_findings_find_theory (findings, findings->points[i].levels, &error);

        if (theory == NULL)
          return error != NULL ? g_strdup (error->message) : NULL;
      }

  return NULL;
}

/* CSV has no place for these, so they are told whatever the format. */
static TzExitStatus
print_troubles (const char *path, const TzFindings *findings)
{
  guint counts[TZ_POINT_STOPPED + 1] = { 0 };
  g_autofree char *reason = explain_lack_of_theory (findings);

  for (guint i = 0; i < findings->n_points; i++)
    {
      const TzPoint *point = &findings->points[i];

      counts[point->state]++;
      if (point->state == TZ_POINT_STOPPED)
        print_stop (path, findings, i);
    }

  if (reason != NULL)
    tz_print_remark (stderr, path, TZ_SEVERITY_WARNING, reason, "theory");
  if (counts[TZ_POINT_IMPRECISE] > 0)
    tz_print_remark (
        stderr, path, TZ_SEVERITY_WARNING,
        _ ("Some points lack the wanted precision. Raise --most-replications, or make the runs longer."),
        "imprecise");
  if (counts[TZ_POINT_UNFINISHED] > 0)
    tz_print_remark (
        stderr, path, TZ_SEVERITY_ERROR,
        _ ("The study reached its time limit. The results are those of the runs that had finished."),
        "time-limit");

  return counts[TZ_POINT_STOPPED] + counts[TZ_POINT_UNFINISHED] > 0 ? TZ_EXIT_STOPPED : TZ_EXIT_DONE;
}

static TzFindings *
conduct (const TzArguments *arguments, const TzOutcome *source, GError **error)
{
  TzModelOptions model_options = {
    .dialect = source->model->dialect,
    .clock = arguments->clock,
    .folder = source->model->folder,
    .commands = (const char *const *) arguments->commands,
    .assignments = (const char *const *) arguments->assignments,
  };
  TzStudyOptions options = { 0 };
  g_autoptr (TzPlan) plan = tz_read_study_options (arguments, source, &options, error);
  g_autoptr (TzStudy) study = plan != NULL
                                  ? tz_study_start (source->text, &model_options, plan, &options, error)
                                  : NULL;

  if (study == NULL)
    return NULL;

  await_study (study, arguments->time_limit);
  return tz_study_get_findings (study);
}

static TzExitStatus
study (const TzArguments *arguments)
{
  g_autoptr (TzFindings) findings = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (TzOutcome) source = { 0 };
  TzStudyOutput output;
  TzExitStatus status;

  if (!tz_study_output_choose (arguments, &output, &error))
    return tz_print_failure (error->message);

  status = tz_job_load_outcome (arguments, &source);
  if (status != TZ_EXIT_DONE)
    return status;
  if (tz_arguments_get (arguments, "list") != NULL)
    return list_choices (&source);

  findings = conduct (arguments, &source, &error);
  if (findings == NULL)
    return tz_print_failure (error->message);

  status = print_troubles (arguments->models[0], findings);
  return tz_study_output_write (output, arguments, &source, findings, &error)
             ? status
             : tz_print_failure (error->message);
}

const TzSubcommand tz_study_subcommand = {
  .name = "study",
  .takes = TZ_TAKES_RUN_OPTIONS | TZ_TAKES_FORMAT,
  .options = tz_study_options,
  .main = study,
  .summary = N_ ("Run a model many times, over a range of values, with confidence intervals"),
};

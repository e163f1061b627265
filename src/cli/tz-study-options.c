#include "cli/tz-study-options.h"

#include "base/tz-number.h"
#include "export/tz-parts.h"
#include "files/tz-sidecar.h"
#include "study/tz-choices.h"

#include <glib/gi18n.h>
#include <math.h>

/* clang-format off */
const TzOption tz_study_options[] = {
  { "vary", N_("NAME=VALUES"), N_("Vary an EQU or a storage’s capacity, as in Tills=1,2,3 or Gap=2:10:0.5; may be repeated") },
  { "measure", N_("TEXT"), N_("Measure this expression, such as QT$Line; may be repeated") },
  { "list", NULL, N_("Only list what can be varied and measured") },
  { "replications", N_("N|FROM:TO"), N_("Run each point this many times, or only these replications") },
  { "precision", N_("PERCENT"), N_("Go on until every interval is within this share of its mean") },
  { "most-replications", "N", N_("Give up on the precision after this many") },
  { "confidence", N_("PERCENT"), N_("The confidence level of the intervals") },
  { "warm-up", N_("TIME"), N_("Begin the statistics afresh at this model time") },
  { "require", N_("TEXT"), N_("A constraint on the best point, such as QT$Line<=3; may be repeated") },
  { "minimize", N_("NAME"), N_("The best point has the least of this factor or measure") },
  { "maximize", N_("NAME"), N_("The best point has the most of this factor or measure") },
  { "theory", N_("TEXT"), N_("Use this formula, as in M/M/1,interval=Gap,service=4, or none") },
  { "against", N_("NAME"), N_("Draw the charts against this factor, or against “load”") },
  { "seed", "N", N_("The seed of the replications") },
  { "jobs", "N", N_("Run on this many threads") },
  { "parts", N_("LIST"), N_("Only these parts of a document, parted by commas:"), tz_part_names },
  { "with", N_("LIST"), N_("These parts as well as the usual ones") },
  { "raw", NULL, N_("Write the value of every replication, as CSV or JSON") },
  { 0 },
};
/* clang-format on */

static gboolean
require (gboolean is_valid, const char *name, const char *value, const char *choices, GError **error)
{
  g_autofree char *option = g_strconcat ("--", name, NULL);

  return tz_arguments_require (is_valid, option, value, choices, error);
}

/* These leave the result alone if the option was not given. */

static gboolean
read_count (const TzArguments *arguments, const char *name, guint least, guint most, guint *count,
            GError **error)
{
  const char *value = tz_arguments_get (arguments, name);
  g_autofree char *choices = g_strdup_printf (_ ("a whole number from %u to %u"), least, most);
  guint64 number = *count;
  gboolean is_valid = value == NULL || g_ascii_string_to_unsigned (value, 10, least, most, &number, NULL);

  *count = (guint) number;
  return require (is_valid, name, value, choices, error);
}

static gboolean
read_amount (const TzArguments *arguments, const char *name, double unit, double *amount, GError **error)
{
  const char *value = tz_arguments_get (arguments, name);

  if (value == NULL)
    return TRUE;

  *amount = tz_number_from_text (value) / unit;
  return require (*amount >= 0, name, value, _ ("a number that is not negative, such as 2.5"), error);
}

static gboolean
read_replications (const TzArguments *arguments, TzPlan *plan, TzStudyOptions *options, GError **error)
{
  const char *value = tz_arguments_get (arguments, "replications");
  g_auto (GStrv) ends = NULL;
  guint64 first = 1;
  guint64 last = 0;
  gboolean is_valid;

  if (value == NULL)
    return TRUE;

  ends = g_strsplit (value, ":", 2);
  is_valid = ends[0] != NULL
             && (ends[1] == NULL || g_ascii_string_to_unsigned (ends[0], 10, 1, G_MAXINT, &first, NULL))
             && g_ascii_string_to_unsigned (ends[ends[1] != NULL], 10, first, G_MAXINT, &last, NULL);

  options->skipped_replications = (guint) first - 1;
  plan->replications = (guint) (last - first + 1);
  /* A saved precision gives way to a count. */
  plan->precision = 0;
  return require (is_valid, "replications", value, _ ("a count, such as 20, or a range, such as 21:40"),
                  error);
}

static gboolean
read_factors (const TzArguments *arguments, TzPlan *plan, GError **error)
{
  for (const char *const *value = tz_arguments_get_all (arguments, "vary"); value && *value; value++)
    {
      g_auto (GStrv) sides = g_strsplit (*value, "=", 2);

      if (!require (g_strv_length (sides) == 2, "vary", *value, "Tills=1,2,3; Gap=2:10:0.5", error))
        return FALSE;

      g_ptr_array_add (plan->factors, tz_factor_new (g_strstrip (sides[0]), sides[1]));
    }

  return TRUE;
}

static void
add_measure (TzPlan *plan, const char *expression)
{
  if (tz_plan_find_measure (plan, expression) < 0)
    g_ptr_array_add (plan->measures, tz_measure_new (expression));
}

static void
add_usual_measures (TzPlan *plan, const TzOutcome *source)
{
  g_autoptr (GPtrArray) listed = tz_list_measures (source->model);

  for (guint i = 0; i < listed->len && plan->measures->len < TZ_STUDY_MOST_MEASURES; i++)
    {
      const TzMeasure *measure = listed->pdata[i];

      if (tz_measure_is_usual (measure))
        add_measure (plan, measure->expression);
    }
}

static gboolean
read_constraint (const char *value, TzPlan *plan, GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^\\s*(.*?)\\s*([<>])=?\\s*([^<>\\s]+)\\s*$", value, 0, 0);
  double bound = g_strv_length (parts) > 3 ? tz_number_from_text (parts[3]) : (double) NAN;

  if (isnan (bound))
    return require (FALSE, "require", value, "QT$Line<=3; FR$Till/1000>=0.5", error);

  add_measure (plan, parts[1]);
  g_ptr_array_add (plan->constraints, tz_constraint_new (parts[1], *parts[2] == '>', bound));
  return TRUE;
}

static gboolean
read_goal (const TzArguments *arguments, TzPlan *plan, GError **error)
{
  const char *least = tz_arguments_get (arguments, "minimize");
  const char *most = tz_arguments_get (arguments, "maximize");

  for (const char *const *value = tz_arguments_get_all (arguments, "require"); value && *value; value++)
    if (!read_constraint (*value, plan, error))
      return FALSE;

  if (least != NULL || most != NULL)
    {
      g_free (plan->objective);
      plan->objective = g_strdup (least != NULL ? least : most);
      plan->maximizes = least == NULL;
      if (tz_plan_find_factor (plan, plan->objective) < 0)
        add_measure (plan, plan->objective);
    }

  return TRUE;
}

static gboolean
read_theory_parameter (const char *setting, TzPlan *plan, GError **error)
{
  g_auto (GStrv) sides = g_strsplit (setting, "=", 2);
  g_autoptr (GString) choices = g_string_new (NULL);

  for (TzQueueingParameter i = 0; i < TZ_N_QUEUEING_PARAMETERS; i++)
    {
      const char *name = tz_queueing_parameter_get_name (i);

      g_string_append_printf (choices, "%s%s=…", i > 0 ? ", " : "", name);
      if (g_strv_length (sides) == 2 && g_ascii_strcasecmp (g_strstrip (sides[0]), name) == 0)
        {
          g_free (plan->theory_parameters[i]);
          plan->theory_parameters[i] = g_strdup (sides[1]);
          return TRUE;
        }
    }

  return require (FALSE, "theory", setting, choices->str, error);
}

static gboolean
read_theory (const TzArguments *arguments, TzPlan *plan, GError **error)
{
  const char *value = tz_arguments_get (arguments, "theory");
  g_auto (GStrv) parts = NULL;

  if (value == NULL || *value == '\0')
    return TRUE;

  parts = g_strsplit (value, ",", -1);
  g_free (plan->theory);
  plan->theory = g_strdup (parts[0]);
  for (GStrv part = parts + 1; *part != NULL; part++)
    if (!read_theory_parameter (*part, plan, error))
      return FALSE;

  return TRUE;
}

static gboolean
check_axis (const TzArguments *arguments, const TzPlan *plan, GError **error)
{
  const char *name = tz_arguments_get (arguments, "against");

  return name == NULL
         || require (g_str_equal (name, "load") || tz_plan_find_factor (plan, name) >= 0, "against", name,
                     _ ("the name of a factor, or “load”"), error);
}

static const char *
find_conflict (const TzArguments *arguments, const TzPlan *plan, const TzStudyOptions *options)
{
  if (arguments->world_random)
    return _ ("A study’s replications use independent random numbers, so --random does not apply.");
  if (tz_arguments_get (arguments, "minimize") != NULL && tz_arguments_get (arguments, "maximize") != NULL)
    return _ ("Give either --minimize or --maximize.");
  if (plan->constraints->len > 0 && plan->objective == NULL
      && tz_arguments_get (arguments, "require") != NULL)
    return _ ("--require needs --minimize or --maximize, to say which point is best.");
  if (plan->precision > 0 && options->skipped_replications > 0)
    return _ ("Give either --precision or a range of replications.");

  return NULL;
}

static TzPlan *
begin_plan (const TzArguments *arguments, GError **error)
{
  g_autoptr (GFile) model = g_file_new_for_path (arguments->models[0]);
  g_autoptr (GKeyFile) keys = NULL;
  TzPlan *saved;

  if (tz_arguments_get (arguments, "vary") != NULL || tz_arguments_get (arguments, "measure") != NULL)
    return tz_plan_new ();

  keys = tz_sidecar_load (model, error);
  if (keys == NULL)
    return NULL;

  saved = tz_plan_load (keys);
  return saved != NULL ? saved : tz_plan_new ();
}

TzPlan *
tz_read_study_options (const TzArguments *arguments, const TzOutcome *source, TzStudyOptions *options,
                       GError **error)
{
  g_autoptr (TzPlan) plan = begin_plan (arguments, error);
  const char *conflict;

  if (plan == NULL)
    return NULL;

  for (const char *const *value = tz_arguments_get_all (arguments, "measure"); value && *value; value++)
    add_measure (plan, *value);
  if (plan->measures->len == 0)
    add_usual_measures (plan, source);
  if (arguments->report_number != 0)
    plan->report = arguments->report_number;

  if (!read_factors (arguments, plan, error) || !check_axis (arguments, plan, error)
      || !read_goal (arguments, plan, error) || !read_theory (arguments, plan, error)
      || !read_replications (arguments, plan, options, error)
      || !read_amount (arguments, "precision", 100, &plan->precision, error)
      || !read_amount (arguments, "confidence", 100, &plan->confidence, error)
      || !read_amount (arguments, "warm-up", 1, &plan->warm_up, error)
      || !read_count (arguments, "most-replications", 1, TZ_STUDY_MOST_REPLICATIONS, &plan->most_replications,
                      error)
      || !read_count (arguments, "seed", 0, G_MAXUINT32, &plan->seed, error)
      || !read_count (arguments, "jobs", 1, TZ_STUDY_MOST_THREADS, &options->threads, error))
    return NULL;

  conflict = find_conflict (arguments, plan, options);
  if (conflict == NULL)
    return g_steal_pointer (&plan);

  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, conflict);
  return NULL;
}

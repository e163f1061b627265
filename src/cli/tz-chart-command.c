#include "cli/tz-job.h"
#include "cli/tz-print.h"
#include "export/tz-figure-csv.h"
#include "figure/tz-figure-list.h"
#include "figure/tz-report-figure.h"

#include <glib/gi18n.h>

static gboolean
check_arguments (const TzArguments *arguments, GError **error)
{
  const char *style = tz_arguments_get (arguments, "style");

  return (tz_file_names_csv (arguments->output) || tz_image_format_for_file (arguments->output, NULL, error))
         && tz_arguments_require (!style || g_str_equal (style, "color") || g_str_equal (style, "print"),
                                  "--style", style, "color, print", error);
}

static gboolean
choose_listed (GPtrArray *specs, const GPtrArray *listed, const char *id, GError **error)
{
  g_autofree char *wanted = g_utf8_casefold (id, -1);
  g_autoptr (GString) choices = g_string_new (NULL);
  guint n_before = specs->len;

  for (guint i = 0; i < listed->len; i++)
    {
      const TzListedFigure *figure = listed->pdata[i];
      g_autofree char *folded = g_utf8_casefold (figure->id, -1);

      if (g_str_equal (wanted, folded) || g_str_equal (wanted, "all"))
        g_ptr_array_add (specs, tz_figure_spec_copy (figure->spec));
      g_string_append_printf (choices, "%s, ", figure->id);
    }
  g_string_append (choices, "all");

  return tz_arguments_require (specs->len > n_before, "--figure", id, choices->str, error);
}

/* It looks like the model's first figure. */
static TzFigureSpec *
compose (const TzArguments *arguments, const TzReport *report, const TzFigureSpec *first, GError **error)
{
  const char *const *names = tz_arguments_get_all (arguments, "series");
  const char *const *expressions = tz_arguments_get_all (arguments, "expression");
  TzFigureSpec *spec = names ? tz_figure_spec_new_for_names (report, names, error)
                             : tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_EXPRESSIONS);

  if (!spec)
    return NULL;

  if (names && expressions)
    tz_figure_spec_add_chart (spec, TZ_TOPIC_EXPRESSIONS);
  for (; expressions && *expressions; expressions++)
    tz_chart_spec_add_expression (spec->charts->pdata[spec->charts->len - 1], *expressions);
  tz_figure_spec_copy_look (spec, first);

  return spec;
}

static GPtrArray *
choose_specs (const TzArguments *arguments, const TzReport *report, GError **error)
{
  g_autoptr (GKeyFile) keys = tz_job_load_keys (arguments->models[0]);
  g_autoptr (GPtrArray) listed = tz_figure_list_new (report, keys);
  g_autoptr (GPtrArray) specs = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_figure_spec_free);
  const TzFigureSpec *first = ((const TzListedFigure *) listed->pdata[0])->spec;

  for (const char *const *id = tz_arguments_get_all (arguments, "figure"); id && *id; id++)
    if (!choose_listed (specs, listed, *id, error))
      return NULL;

  if (tz_arguments_get (arguments, "series") || tz_arguments_get (arguments, "expression"))
    {
      TzFigureSpec *spec = compose (arguments, report, first, error);

      if (!spec)
        return NULL;
      g_ptr_array_add (specs, spec);
    }
  if (specs->len == 0)
    g_ptr_array_add (specs, tz_figure_spec_copy (first));

  return g_steal_pointer (&specs);
}

static TzFigure *
make_figure (const TzOutcome *outcome, const TzFigureSpec *spec, GError **error)
{
  TzOrigin origin = tz_outcome_get_origin (outcome);
  g_autoptr (TzReport) report = tz_origin_fetch_report (&origin, spec, (TzMeter){ 0 }, error);

  return report ? tz_figure_new_for_spec (spec, report) : NULL;
}

static gboolean
save_data (const TzOutcome *outcome, const GPtrArray *specs, GFile *file, GError **error)
{
  g_autoptr (TzFigure) figure = NULL;

  if (specs->len > 1)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("A CSV file holds the data of one figure only."));
      return FALSE;
    }

  figure = make_figure (outcome, specs->pdata[0], error);
  return figure != NULL && tz_figure_save_csv (figure, file, error);
}

static gboolean
save_pictures (const TzArguments *arguments, const TzOutcome *outcome, const GPtrArray *specs, GError **error)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_drawing_free);
  const char *style = tz_arguments_get (arguments, "style");

  for (guint i = 0; i < specs->len; i++)
    {
      TzFigureSpec *spec = specs->pdata[i];
      TzFigure *figure = make_figure (outcome, spec, error);

      if (!figure)
        return FALSE;
      if (style)
        spec->look = g_str_equal (style, "print") ? TZ_LOOK_PRINT : TZ_LOOK_COLOR;
      g_ptr_array_add (pages, tz_figure_create_drawing (figure, spec));
    }

  return tz_drawing_save_pages ((TzDrawing *const *) pages->pdata, pages->len, arguments->output, error);
}

static TzExitStatus
chart (const TzArguments *arguments)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) specs = NULL;
  g_auto (TzOutcome) outcome = { 0 };
  TzExitStatus status;

  if (arguments->output == NULL)
    return tz_print_failure (_ ("Name the file to draw into, as in -o chart.png."));
  if (!check_arguments (arguments, &error))
    return tz_print_failure (error->message);

  status = tz_job_run_to_outcome (arguments, &outcome);
  if (status != TZ_EXIT_DONE)
    return status;

  specs = choose_specs (arguments, outcome.report, &error);
  if (specs == NULL
      || !(tz_file_names_csv (arguments->output) ? save_data (&outcome, specs, arguments->output, &error)
                                                 : save_pictures (arguments, &outcome, specs, &error)))
    return tz_print_failure (error->message);

  return TZ_EXIT_DONE;
}

/* clang-format off */
static const TzOption options[] = {
  { "figure", N_("ID"), N_("Draw this figure, such as bars, timing or histogram-Wait, or all; may be repeated") },
  { "series", N_("KIND:NAME"), N_("Draw this series, such as queue:Line or utilization:Joe; may be repeated") },
  { "expression", N_("TEXT"), N_("Draw this expression over time, such as Q$Line+F$Joe; may be repeated") },
  { "style", "color|print", N_("Draw in colour, or in black and white") },
  { 0 },
};

const TzSubcommand tz_chart_subcommand = {
  .name = "chart",
  .summary = N_("Run a model and save its charts as PNG, SVG or PDF"),
  .takes = TZ_TAKES_RUN_OPTIONS,
  .options = options,
  .main = chart,
};
/* clang-format on */

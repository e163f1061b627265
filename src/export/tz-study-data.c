#include "export/tz-study-data.h"

#include "export/tz-escape.h"
#include "export/tz-export.h"
#include "export/tz-json.h"
#include "export/tz-study-sheets.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum
{
  /* Raised when a member is renamed, removed or changes its meaning. */
  FORMAT_VERSION = 1
};

/* CSV */

/* A factor is named as the model names it, so it needs no quotes. */
static GString *
begin_csv (const TzFindings *findings, const char *columns)
{
  GString *csv = g_string_new (NULL);

  for (guint i = 0; i < findings->plan->factors->len; i++)
    g_string_append_printf (csv, "%s,", tz_plan_get_factor (findings->plan, i)->name);

  return g_string_append (csv, columns);
}

static void
append_number (GString *csv, double number, char separator)
{
  if (isfinite (number))
    tz_append_csv_cell (csv, &TZ_CELL_OF_NUMBER (number));
  g_string_append_c (csv, separator);
}

static void
append_levels (GString *csv, const TzFindings *findings, guint point)
{
  for (guint i = 0; i < findings->plan->factors->len; i++)
    append_number (csv, findings->points[point].levels[i], ',');
}

static void
append_measure (GString *csv, const TzFindings *findings, guint measure)
{
  tz_append_csv_cell (csv, &TZ_CELL_OF_TEXT (tz_plan_get_measure (findings->plan, measure)->expression));
  g_string_append_c (csv, ',');
}

static gboolean
has_predictions (const TzFindings *findings)
{
  for (guint point = 0; point < findings->n_points; point++)
    for (guint measure = 0; measure < findings->plan->measures->len; measure++)
      if (!isnan (tz_findings_predict (findings, point, measure)))
        return TRUE;

  return FALSE;
}

char *
tz_findings_to_csv (const TzFindings *findings)
{
  gboolean with_theory = has_predictions (findings);
  GString *csv = begin_csv (findings, "measure,mean,low,high,replications");

  g_string_append (csv, with_theory ? ",theory\n" : "\n");
  for (guint point = 0; point < findings->n_points; point++)
    for (guint measure = 0; measure < findings->plan->measures->len; measure++)
      {
        TzEstimate estimate = tz_findings_get_estimate (findings, point, measure);

        append_levels (csv, findings, point);
        append_measure (csv, findings, measure);
        append_number (csv, estimate.mean, ',');
        append_number (csv, estimate.low, ',');
        append_number (csv, estimate.high, ',');
        append_number (csv, estimate.count, with_theory ? ',' : '\n');
        if (with_theory)
          append_number (csv, tz_findings_predict (findings, point, measure), '\n');
      }

  return g_string_free (csv, FALSE);
}

char *
tz_findings_to_raw_csv (const TzFindings *findings)
{
  GString *csv = begin_csv (findings, "replication,measure,value\n");
  guint n_measures = findings->plan->measures->len;

  for (guint point = 0; point < findings->n_points; point++)
    for (guint replication = 0; replication < findings->points[point].n_replications; replication++)
      for (guint measure = 0; measure < n_measures; measure++)
        {
          append_levels (csv, findings, point);
          append_number (csv, findings->first_replication + replication, ',');
          append_measure (csv, findings, measure);
          append_number (csv, tz_findings_get_value (findings, point, replication, measure), '\n');
        }

  return g_string_free (csv, FALSE);
}

/* JSON */

static void
set_number (JsonObject *object, const char *key, double number)
{
  tz_json_set_cell (object, key, &TZ_CELL_OF_NUMBER (number));
}

static JsonArray *
build_values (const TzFindings *findings, guint point, guint measure)
{
  JsonArray *values = json_array_new ();

  for (guint i = 0; i < findings->points[point].n_replications; i++)
    {
      double value = tz_findings_get_value (findings, point, i, measure);

      if (isnan (value))
        json_array_add_null_element (values);
      else
        json_array_add_double_element (values, value);
    }

  return values;
}

static JsonObject *
build_measure (const TzFindings *findings, guint point, guint measure, gboolean with_values)
{
  TzEstimate estimate = tz_findings_get_estimate (findings, point, measure);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "measure",
                                 tz_plan_get_measure (findings->plan, measure)->expression);
  set_number (object, "mean", estimate.mean);
  set_number (object, "low", estimate.low);
  set_number (object, "high", estimate.high);
  set_number (object, "deviation", estimate.deviation);
  set_number (object, "replications", estimate.count);
  set_number (object, "theory", tz_findings_predict (findings, point, measure));
  if (with_values)
    json_object_set_array_member (object, "values", build_values (findings, point, measure));

  return object;
}

static JsonObject *
build_point (const TzFindings *findings, guint index, gboolean with_values)
{
  static const char *const states[] = {
    [TZ_POINT_UNFINISHED] = "unfinished",
    [TZ_POINT_FINISHED] = "finished",
    [TZ_POINT_IMPRECISE] = "imprecise",
    [TZ_POINT_STOPPED] = "stopped",
  };
  const TzPoint *point = &findings->points[index];
  g_autofree char *system = point->theory != NULL ? tz_queueing_get_name (&point->theory->system) : NULL;
  JsonObject *object = json_object_new ();
  JsonObject *levels = json_object_new ();
  JsonArray *measures = json_array_new ();

  for (guint i = 0; i < findings->plan->factors->len; i++)
    set_number (levels, tz_plan_get_factor (findings->plan, i)->name, point->levels[i]);
  for (guint i = 0; i < findings->plan->measures->len; i++)
    json_array_add_object_element (measures, build_measure (findings, index, i, with_values));

  json_object_set_object_member (object, "levels", levels);
  json_object_set_string_member (object, "state", states[point->state]);
  json_object_set_string_member (object, "stop",
                                 point->stop != NULL ? tz_diagnostic_get_code (point->stop) : NULL);
  json_object_set_string_member (object, "system", system);
  json_object_set_array_member (object, "measures", measures);

  return object;
}

char *
tz_findings_to_json (const TzFindings *findings, const char *model_name, gboolean with_values)
{
  g_autoptr (JsonObject) document = json_object_new ();
  JsonArray *points = json_array_new ();
  int best = tz_findings_find_best (findings);

  for (guint i = 0; i < findings->n_points; i++)
    json_array_add_object_element (points, build_point (findings, i, with_values));

  set_number (document, "version", FORMAT_VERSION);
  json_object_set_string_member (document, "model", model_name);
  json_object_set_string_member (document, "clock", tz_clock_get_name (findings->model->clock));
  set_number (document, "seed", findings->plan->seed);
  set_number (document, "first_replication", findings->first_replication);
  set_number (document, "confidence", findings->plan->confidence);
  set_number (document, "warm_up", findings->plan->warm_up);
  set_number (document, "best", best >= 0 ? best : (double) NAN);
  json_object_set_array_member (document, "points", points);

  return tz_json_to_text (document);
}

/* Files */

GBytes *
tz_findings_to_xlsx (const TzFindings *findings, GError **error)
{
  g_autoptr (GPtrArray) sheets = tz_study_list_all_sheets (findings);

  return tz_sheets_to_xlsx ((TzSheet *const *) sheets->pdata, sheets->len, error);
}

gboolean
tz_findings_save (const TzFindings *findings, GFile *file, GError **error)
{
  g_autofree char *extension = tz_dup_extension (file);
  TzExportFormat format;
  char *text;

  if (!tz_export_find_format (extension, &format) || format == TZ_EXPORT_TEXT)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("The file’s name must end in .csv, .json or .xlsx."));
      return FALSE;
    }

  if (format == TZ_EXPORT_XLSX)
    return tz_save_made_bytes (file, tz_findings_to_xlsx (findings, error), error);

  text = format == TZ_EXPORT_CSV ? tz_findings_to_csv (findings)
                                 : tz_findings_to_json (findings, NULL, FALSE);
  return tz_save_made_bytes (file, g_bytes_new_take (text, strlen (text)), error);
}

#include "export/tz-export.h"

#include "export/tz-json.h"

enum
{
  /* Raised when a member is renamed, removed or changes its meaning. */
  FORMAT_VERSION = 1
};

static JsonArray *
build_section (const TzReport *report, TzSectionKind kind)
{
  const TzSection *section = tz_section_get (kind);
  JsonArray *rows = json_array_new ();

  for (guint row = 0; row < tz_report_count_rows (report, kind); row++)
    {
      const TzCell *cells = tz_report_get_row (report, kind, row);
      JsonObject *object = json_object_new ();

      for (guint column = 0; column < section->n_columns; column++)
        tz_json_set_cell (object, section->columns[column].key, &cells[column]);
      json_array_add_object_element (rows, object);
    }

  return rows;
}

static JsonObject *
build_report (const TzReport *report, guint number)
{
  JsonObject *object = json_object_new ();
  JsonArray *moved_streams = json_array_new ();

  for (guint i = 0; i < report->moved_streams->len; i++)
    json_array_add_int_element (moved_streams, g_array_index (report->moved_streams, gint64, i));

  json_object_set_int_member (object, "number", number);
  json_object_set_string_member (object, "dialect", tz_dialect_get_rules (report->dialect)->name);
  json_object_set_string_member (object, "clock", tz_clock_get_name (report->clock));
  json_object_set_array_member (object, "moved_streams", moved_streams);
  for (TzSectionKind kind = 0; kind < TZ_N_SECTIONS; kind++)
    json_object_set_array_member (object, tz_section_get (kind)->key, build_section (report, kind));

  return object;
}

char *
tz_export_json (const TzReportList *list)
{
  g_autoptr (JsonObject) document = json_object_new ();
  JsonArray *reports = json_array_new ();

  for (guint i = 0; i < list->n_reports; i++)
    json_array_add_object_element (reports, build_report (list->reports[i], list->first_number + i));

  json_object_set_int_member (document, "version", FORMAT_VERSION);
  json_object_set_string_member (document, "model", list->model_name);
  json_object_set_array_member (document, "reports", reports);

  return tz_json_to_text (document);
}

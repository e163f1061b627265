/* The part of a lab report that sets an earlier run beside the one that the rest is about. */

#include "export/tz-lab-paper.h"

#include "export/tz-comparison.h"
#include "export/tz-line-diff.h"
#include "figure/tz-pair-figure.h"
#include "figure/tz-report-figure.h"
#include "figure/tz-topic.h"

#include <glib/gi18n.h>

enum
{
  MOST_CHARTS_OF_A_TOPIC = 3
};

static void
add_earlier_listing (const TzLab *self, TzPaper *paper)
{
  g_autoptr (TzModel) model = tz_model_parse (self->earlier->text,
                                              &(TzModelOptions){ .dialect = self->earlier->report->dialect });

  tz_paper_add_listing (paper, _ ("Text of the model in run 1"), self->earlier->text, model->highlights);
}

static void
add_texts (const TzLab *self, TzPaper *paper)
{
  g_autoptr (GArray) changes = tz_diff_lines (self->earlier->text, self->text);
  g_autoptr (GString) lines = g_string_new (NULL);

  if (changes->len == 0)
    {
      tz_paper_add_paragraph (paper, _ ("The text of the model is the same in both."));
      return;
    }

  for (guint i = 0; i < changes->len; i++)
    {
      g_autofree char *line = tz_changed_line_describe (&g_array_index (changes, TzChangedLine, i));

      g_string_append_printf (lines, "%s\n", line);
    }

  tz_paper_add_listing (paper, _ ("Lines that were removed (−) and added (+)"), lines->str, NULL);
  add_earlier_listing (self, paper);
}

static void
add_earlier_report (const TzLab *self, TzPaper *paper)
{
  g_autofree char *text = tz_export_text (self->earlier->report,
                                          self->earlier_name != NULL ? self->earlier_name : self->model_name,
                                          self->earlier->report_number);

  tz_paper_add_listing (paper, _ ("Standard report of run 1"), text, NULL);
}

/* One column names both the entity and the figure, since a table that is cut in parts repeats only its first.
 */
static void
add_table (TzPaper *paper, const TzSheet *comparison)
{
  g_autoptr (TzSheet) sheet = tz_sheet_new (comparison->title);

  for (guint i = TZ_COMPARISON_FIGURE; i < TZ_N_COMPARISON_COLUMNS; i++)
    tz_sheet_add_column (sheet, tz_sheet_get_column (comparison, i)->title, NULL,
                         tz_sheet_get_column (comparison, i)->decimals);

  for (guint i = 0; i < tz_sheet_count_rows (comparison); i++)
    {
      const TzCell *row = tz_sheet_get_row (comparison, i);
      g_autofree char *name = g_strconcat (row[TZ_COMPARISON_ENTITY].text, ". ",
                                           row[TZ_COMPARISON_FIGURE].text, NULL);

      tz_sheet_add_row (sheet, (TzCell[]){ TZ_CELL_OF_TEXT (name), row[TZ_COMPARISON_FIRST],
                                           row[TZ_COMPARISON_SECOND], row[TZ_COMPARISON_DIFFERENCE],
                                           row[TZ_COMPARISON_PERCENT] });
    }

  tz_paper_add_table (paper, sheet);
}

static void
add_chart (const TzLab *self, TzPaper *paper, const TzReportPair *pair, TzTopic topic, const char *id)
{
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, topic);
  g_autofree char *subject = tz_series_id_describe (id);
  g_autofree char *caption = g_strdup_printf (_ ("%s in both runs: %s"), tz_chart_topic_get_title (topic),
                                              subject);

  spec->look = self->monochrome ? TZ_LOOK_PRINT : TZ_LOOK_COLOR;
  tz_chart_spec_add_series (spec->charts->pdata[0], id);
  tz_paper_add_picture (paper, caption, tz_figure_create_drawing (tz_figure_new_for_pair (spec, pair), spec));
}

static gboolean
is_usual_for (TzTopic topic, const char *id)
{
  TzSeriesKind kind;

  return tz_series_id_parse (id, &kind) != NULL && (tz_topic_get_info (topic)->default_kinds >> kind & 1);
}

/* The other kinds of series only stand in where there are no usual ones. */
static void
add_charts (const TzLab *self, TzPaper *paper, const TzReportPair *pair, TzTopic topic)
{
  g_auto (GStrv) ids = tz_report_pair_list_series (pair, topic);

  for (guint i = 0; i < MOST_CHARTS_OF_A_TOPIC && ids[i] != NULL; i++)
    if (is_usual_for (topic, ids[i]) == is_usual_for (topic, ids[0]))
      add_chart (self, paper, pair, topic, ids[i]);
}

/* The runs are 1 and 2 here, whatever their numbers were in the window. */
void
tz_lab_add_comparison (const TzLab *self, TzPaper *paper)
{
  const TzKeptRun first = { 1, .report = self->earlier->report }, second = { 2, .report = self->run.report };
  g_autofree char *first_name = tz_kept_run_get_name (&first);
  g_autofree char *second_name = tz_kept_run_get_name (&second);
  g_autoptr (TzSheet) sheet = tz_comparison_sheet_new (&first, &second, FALSE);
  TzReportPair pair = { { first.report, second.report }, { first_name, second_name } };

  tz_paper_add_heading (paper, tz_part_get_title (TZ_PART_COMPARISON));
  tz_paper_add_paragraph (
      paper, _ ("Run 1 is the earlier run, and run 2 is the one that the other sections describe."));
  add_texts (self, paper);
  add_earlier_report (self, paper);
  add_table (paper, sheet);
  add_charts (self, paper, &pair, TZ_TOPIC_QUEUES);
  add_charts (self, paper, &pair, TZ_TOPIC_UTILIZATION);
}

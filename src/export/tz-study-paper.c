/* The parts of a lab report on theory and on a study. */

#include "export/tz-lab-paper.h"

#include "export/tz-study-sheets.h"
#include "export/tz-theory-sheet.h"
#include "figure/tz-report-figure.h"
#include "figure/tz-study-figure.h"

#include <glib/gi18n.h>

/* These three take what they are given, and the first two pass over NULL. */

static void
add_sentences (TzPaper *paper, char *text)
{
  if (text != NULL)
    tz_paper_add_paragraph (paper, text);
  g_free (text);
}

static void
add_sheet (TzPaper *paper, TzSheet *sheet)
{
  if (sheet != NULL)
    {
      tz_paper_add_table (paper, sheet);
      tz_sheet_free (sheet);
    }
}

static void
add_figure (const TzLab *self, TzPaper *paper, const char *caption, TzFigure *figure)
{
  g_autoptr (TzFigureSpec) look = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_QUEUES);

  look->look = self->monochrome ? TZ_LOOK_PRINT : TZ_LOOK_COLOR;
  tz_paper_add_picture (paper, caption, tz_figure_create_drawing (figure, look));
}

void
tz_lab_add_theory (const TzLab *self, TzPaper *paper)
{
  g_autoptr (TzPlan) plan = tz_plan_load (self->keys);
  g_autoptr (TzTheory) theory = tz_plan_find_theory (plan, self->model, FALSE, NULL);

  if (theory == NULL)
    return;

  tz_paper_add_heading (paper, tz_part_get_title (TZ_PART_THEORY));
  add_sentences (paper, tz_queueing_describe (&theory->system));
  add_sheet (paper, tz_theory_sheet_new (theory, self->run.report));
}

static char *
write_caption (const TzFindings *study, const TzFigure *figure, TzStudyAxis axis)
{
  const char *title = ((const TzChart *) figure->charts->pdata[0])->title;

  if (study->plan->factors->len == 0)
    return g_strdup_printf (_ ("%s in each run"), title);

  return axis.kind == TZ_STUDY_AXIS_FACTOR ? g_strdup_printf (_ ("%s against %s"), title, figure->x_title)
                                           : g_strdup_printf (_ ("%s against the load"), title);
}

/* Measures that share a chart are all added with the first of them. */
static void
add_measure (const TzLab *self, TzPaper *paper, guint measure, TzStudyAxis axis)
{
  g_autoptr (GArray) measures = tz_study_figure_list_measures (self->study, measure, axis);
  g_autofree char *caption = NULL;
  TzFigure *figure;

  if (g_array_index (measures, guint, 0) != measure)
    return;

  for (guint i = 0; i < measures->len; i++)
    add_sheet (paper, tz_study_sheet_new (self->study, g_array_index (measures, guint, i)));
  if (self->study->plan->factors->len == 0)
    add_sheet (paper, tz_study_sheet_new_precision (self->study, measure));

  figure = tz_study_figure_new (self->study, measure, axis);
  caption = write_caption (self->study, figure, axis);
  add_figure (self, paper, caption, figure);
}

void
tz_lab_add_study (const TzLab *self, TzPaper *paper)
{
  const TzFindings *study = self->study;
  g_autofree char *axis_name = tz_study_axis_load_name (self->keys);
  TzStudyAxis axis = tz_study_axis_choose (study, axis_name);

  tz_paper_add_heading (paper, tz_part_get_title (TZ_PART_STUDY));
  add_sentences (paper, tz_study_describe_method (study));
  add_sheet (paper, tz_study_sheet_new_plan (study));
  add_sentences (paper, tz_study_describe_theory (study));

  /* With factors, the runs would fill pages; the workbook has them. */
  if (study->plan->factors->len == 0)
    add_sheet (paper, tz_study_sheet_new_runs (study));
  for (guint i = 0; i < study->plan->measures->len; i++)
    add_measure (self, paper, i, axis);
  add_sheet (paper, tz_study_sheet_new_stops (study));

  for (guint i = 0; i < study->plan->measures->len; i++)
    {
      /* With more factors, they take a page for each measure, and the analysis of variance says more. */
      if (study->plan->factors->len < 2)
        add_sheet (paper, tz_study_sheet_new_differences (study, i));
      add_sheet (paper, tz_study_sheet_new_anova (study, i));
      add_sheet (paper, tz_study_sheet_new_regression (study, i));
    }

  add_sentences (paper, tz_study_describe_best (study));
  add_sheet (paper, tz_study_sheet_new_best (study));
}

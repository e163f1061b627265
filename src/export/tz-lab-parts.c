/* The parts of a lab report that show a model and its run. */

#include "export/tz-lab-paper.h"

#include "export/tz-across-reports.h"
#include "figure/tz-figure-list.h"
#include "figure/tz-report-figure.h"

#include <glib/gi18n.h>

/* The scheme of a model with no queues or servers is only a sentence that says so. */
static gboolean
has_symbols (const TzDiagram *diagram, const TzModel *model)
{
  cairo_rectangle_t box;
  guint page;

  for (guint block = 1; block <= model->n_blocks; block++)
    if (tz_diagram_locate (diagram, block, &page, &box))
      return TRUE;

  return FALSE;
}

static void
add_diagram (const TzLab *self, TzPaper *paper, TzDiagramKind kind)
{
  const TzStyle *style = self->monochrome ? tz_style_get_print () : tz_style_get_light ();
  const char *title = tz_diagram_kind_get_title (kind);
  g_autoptr (TzDiagram) diagram = tz_diagram_new (self->model, kind, style);
  g_autoptr (GPtrArray) drawings = NULL;
  gsize n_pages = 0;
  g_autofree gpointer *pages = NULL;

  if (!has_symbols (diagram, self->model))
    return;

  drawings = tz_diagram_create_drawings (diagram, style, NULL);
  pages = g_ptr_array_steal (drawings, &n_pages);
  for (guint i = 0; i < n_pages; i++)
    {
      g_autofree char *caption = g_strdup_printf (_ ("%s, sheet %u of %u"), title, i + 1, (guint) n_pages);

      tz_paper_add_picture (paper, n_pages > 1 ? caption : title, pages[i]);
    }
}

void
tz_lab_add_title (const TzLab *self, TzPaper *paper)
{
  paper->has_title_page = TRUE;
}

void
tz_lab_add_contents (const TzLab *self, TzPaper *paper)
{
  paper->has_contents = TRUE;
}

void
tz_lab_add_scheme (const TzLab *self, TzPaper *paper)
{
  add_diagram (self, paper, TZ_DIAGRAM_SCHEME);
}

void
tz_lab_add_flowchart (const TzLab *self, TzPaper *paper)
{
  add_diagram (self, paper, TZ_DIAGRAM_FLOWCHART);
}

void
tz_lab_add_listing (const TzLab *self, TzPaper *paper)
{
  tz_paper_add_listing (paper, tz_part_get_title (TZ_PART_LISTING), self->text, self->model->highlights);
}

void
tz_lab_add_blocks (const TzLab *self, TzPaper *paper)
{
  add_diagram (self, paper, TZ_DIAGRAM_BLOCKS);
}

void
tz_lab_add_report (const TzLab *self, TzPaper *paper)
{
  g_autofree char *text = tz_export_text (self->run.report, self->model_name, self->run.number);

  tz_paper_add_listing (paper, tz_part_get_title (TZ_PART_REPORT), text, NULL);
}

static void
add_section (const TzLab *self, TzPaper *paper, TzSectionKind kind)
{
  g_autoptr (TzSheet) sheet = tz_sheet_new_for_section (self->run.report, kind);

  /* "Table 4 – Tables" would say nothing. */
  if (kind == TZ_SECTION_TABLES)
    sheet->title = _ ("Statistics of the tabulated values");
  if (tz_sheet_count_rows (sheet) > 0)
    tz_paper_add_table (paper, sheet);
}

/* Names, the list of matrices and the event chains say nothing of the system that is modelled. */
void
tz_lab_add_tables (const TzLab *self, TzPaper *paper)
{
  for (TzSectionKind kind = TZ_SECTION_FACILITIES; kind < TZ_SECTION_CEC; kind++)
    if (kind != TZ_SECTION_MATRICES)
      add_section (self, paper, kind);
  add_section (self, paper, TZ_SECTION_BLOCKS);
}

static void
add_figure (const TzLab *self, TzPaper *paper, TzFigureSpec *spec, TzMeter meter)
{
  g_autofree char *caption = tz_figure_spec_get_name (spec);
  g_autoptr (TzReport) report = NULL;

  if (tz_meter_advance (meter, 0, &paper->error))
    report = tz_origin_fetch_report (&self->run, spec, meter, &paper->error);
  if (report == NULL)
    return;

  if (self->monochrome)
    spec->look = TZ_LOOK_PRINT;
  tz_paper_add_picture (paper, caption, tz_figure_spec_create_drawing (spec, report));
}

static void
add_figures (const TzLab *self, TzPaper *paper, gboolean of_timing)
{
  g_autoptr (GPtrArray) figures = tz_figure_list_new (self->run.report, self->keys);

  for (guint i = 0; i < figures->len && paper->error == NULL; i++)
    {
      TzFigureSpec *spec = ((TzListedFigure *) figures->pdata[i])->spec;

      if ((spec->kind == TZ_FIGURE_TIMING) == of_timing)
        add_figure (self, paper, spec, tz_meter_get_part (self->meter, i, figures->len));
    }
}

void
tz_lab_add_charts (const TzLab *self, TzPaper *paper)
{
  add_figures (self, paper, FALSE);
}

void
tz_lab_add_timing (const TzLab *self, TzPaper *paper)
{
  add_figures (self, paper, TRUE);
}

void
tz_lab_add_reports (const TzLab *self, TzPaper *paper)
{
  g_autoptr (TzAcrossList) list = tz_across_list_new (&self->all_reports);
  g_autoptr (GPtrArray) sheets = tz_across_list_get_sheets (list);

  if (sheets->len == 0)
    return;

  tz_paper_add_heading (paper, _ ("All reports"));
  if (*list->note != '\0')
    tz_paper_add_paragraph (paper, list->note);
  for (guint i = 0; i < sheets->len; i++)
    tz_paper_add_table (paper, sheets->pdata[i]);
}

void
tz_lab_add_conclusions (const TzLab *self, TzPaper *paper)
{
  tz_paper_add_heading (paper, _ ("Conclusions"));
}

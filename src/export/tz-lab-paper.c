#include "export/tz-lab-paper.h"

#include "base/tz-number.h"
#include "export/tz-across-reports.h"
#include "export/tz-study-paper.h"
#include "figure/diagram/tz-diagram.h"
#include "figure/tz-figure-list.h"
#include "figure/tz-report-figure.h"

#include <glib/gi18n.h>
#include <math.h>

/* clang-format off */
static const struct
{
  const char *name;
  const char *title;
} parts[TZ_N_PARTS] = {
  [TZ_PART_SCHEME] = { "scheme", N_("Structural scheme") },
  [TZ_PART_LISTING] = { "listing", N_("Text of the model") },
  [TZ_PART_BLOCKS] = { "blocks", N_("Block diagram") },
  [TZ_PART_REPORT] = { "report", N_("Standard report") },
  [TZ_PART_TABLES] = { "tables", N_("Tables of results") },
  [TZ_PART_REPORTS] = { "reports", N_("Tables across all reports") },
  [TZ_PART_CHARTS] = { "charts", N_("Charts") },
  [TZ_PART_TIMING] = { "timing", N_("Timing diagram") },
  [TZ_PART_THEORY] = { "theory", N_("Comparison with theory") },
  [TZ_PART_STUDY] = { "study", N_("Results of the study") },
  [TZ_PART_CONCLUSIONS] = { "conclusions", N_("Heading for your conclusions") },
};
/* clang-format on */

const char *
tz_part_get_name (TzPart part)
{
  return parts[part].name;
}

const char *
tz_part_get_title (TzPart part)
{
  return _ (parts[part].title);
}

static void
add_diagram (const TzLab *self, TzPaper *paper, TzDiagramKind kind)
{
  const TzStyle *style = self->monochrome ? tz_style_get_print () : tz_style_get_light ();
  const char *title = tz_diagram_kind_get_title (kind);
  g_autoptr (TzDiagram) diagram = tz_diagram_new (self->model, kind, style);
  g_autoptr (GPtrArray) drawings = tz_diagram_create_drawings (diagram, style, NULL);
  gsize n_pages = 0;
  g_autofree gpointer *pages = g_ptr_array_steal (drawings, &n_pages);

  for (guint i = 0; i < n_pages; i++)
    {
      g_autofree char *caption = g_strdup_printf (_ ("%s, sheet %u of %u"), title, i + 1, (guint) n_pages);

      tz_paper_add_picture (paper, n_pages > 1 ? caption : title, pages[i]);
    }
}

static void
add_model (const TzLab *self, TzPaper *paper)
{
  if (self->omitted[TZ_PART_SCHEME] && self->omitted[TZ_PART_BLOCKS] && self->omitted[TZ_PART_LISTING])
    return;

  tz_paper_add_heading (paper, _ ("Simulation model"));
  if (!self->omitted[TZ_PART_SCHEME])
    add_diagram (self, paper, TZ_DIAGRAM_SCHEME);
  if (!self->omitted[TZ_PART_LISTING])
    tz_paper_add_listing (paper, tz_part_get_title (TZ_PART_LISTING), self->text, self->model->highlights);
  if (!self->omitted[TZ_PART_BLOCKS])
    add_diagram (self, paper, TZ_DIAGRAM_BLOCKS);
}

static char *
describe_time (double time)
{
  return tz_number_localize (time, time == trunc (time) ? 0 : 3);
}

static void
add_conditions (const TzLab *self, TzPaper *paper)
{
  g_autofree char *start = describe_time (self->run.report->start_time);
  g_autofree char *end = describe_time (self->run.report->end_time);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, _ ("The results cover model time from %s to %s."), start, end);
  if (self->additions != NULL)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("The model was run with: %s."), self->additions);
    }

  tz_paper_add_paragraph (paper, text->str);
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
static void
add_tables (const TzLab *self, TzPaper *paper)
{
  for (TzSectionKind kind = TZ_SECTION_FACILITIES; kind < TZ_SECTION_CEC; kind++)
    if (kind != TZ_SECTION_MATRICES)
      add_section (self, paper, kind);
  add_section (self, paper, TZ_SECTION_BLOCKS);
}

static void
add_across (const TzLab *self, TzPaper *paper)
{
  g_autoptr (GPtrArray) all = tz_across_list_new (&self->all_reports);

  if (all->len > 0)
    tz_paper_add_heading (paper, _ ("All reports"));
  for (guint i = 0; i < all->len; i++)
    {
      const TzAcross *across = all->pdata[i];

      tz_paper_add_table (paper, across->reports);
      if (across->estimates != NULL)
        tz_paper_add_table (paper, across->estimates);
    }
}

static void
add_results (const TzLab *self, TzPaper *paper)
{
  tz_paper_add_heading (paper, _ ("Simulation results"));
  add_conditions (self, paper);

  if (!self->omitted[TZ_PART_REPORT])
    {
      g_autofree char *text = tz_export_text (self->run.report, self->model_name, self->run.number);

      tz_paper_add_listing (paper, tz_part_get_title (TZ_PART_REPORT), text, NULL);
    }
  if (!self->omitted[TZ_PART_TABLES])
    add_tables (self, paper);
}

static gboolean
add_figure (const TzLab *self, TzPaper *paper, TzFigureSpec *spec, TzMeter meter, GError **error)
{
  g_autofree char *caption = tz_figure_spec_get_name (spec);
  g_autoptr (TzReport) report = NULL;

  if (self->omitted[spec->kind == TZ_FIGURE_TIMING ? TZ_PART_TIMING : TZ_PART_CHARTS])
    return TRUE;

  if (tz_meter_advance (meter, 0, error))
    report = tz_origin_fetch_report (&self->run, spec, meter, error);
  if (report == NULL)
    return FALSE;

  if (self->monochrome)
    spec->look = TZ_LOOK_PRINT;
  tz_paper_add_picture (paper, caption, tz_figure_spec_create_drawing (spec, report));
  return TRUE;
}

static gboolean
add_run (const TzLab *self, TzPaper *paper, TzMeter meter, GError **error)
{
  g_autoptr (GPtrArray) figures = tz_figure_list_new (self->run.report, self->keys);

  if (!self->omitted[TZ_PART_REPORT] || !self->omitted[TZ_PART_TABLES] || !self->omitted[TZ_PART_CHARTS]
      || !self->omitted[TZ_PART_TIMING])
    add_results (self, paper);

  for (guint i = 0; i < figures->len; i++)
    if (!add_figure (self, paper, ((TzListedFigure *) figures->pdata[i])->spec,
                     tz_meter_get_part (meter, i, figures->len), error))
      return FALSE;

  if (!self->omitted[TZ_PART_REPORTS])
    add_across (self, paper);
  if (!self->omitted[TZ_PART_THEORY])
    tz_lab_add_theory (self, paper);

  return TRUE;
}

TzPaper *
tz_lab_begin_paper (const TzLab *self, GError **error)
{
  g_autofree char *title = g_strdup_printf (_ ("Report on the model %s"), self->model_name);
  g_autoptr (TzPaper) paper = tz_paper_new (title);

  /* One half of the work is to gather the pieces, and the other to draw them. */
  paper->meter = tz_meter_get_part (self->meter, 1, 2);
  add_model (self, paper);
  if (self->run.report != NULL && !add_run (self, paper, tz_meter_get_part (self->meter, 0, 2), error))
    return NULL;
  if (self->study != NULL && !self->omitted[TZ_PART_STUDY])
    tz_lab_add_study (self, paper);

  return g_steal_pointer (&paper);
}

static void
end_paper (const TzLab *self, TzPaper *paper)
{
  if (!self->omitted[TZ_PART_CONCLUSIONS])
    tz_paper_add_heading (paper, _ ("Conclusions"));
}

gboolean
tz_lab_save (const TzLab *self, GFile *file, GError **error)
{
  g_autoptr (TzPaper) paper = NULL;
  TzPaperFormat format;

  if (!tz_paper_format_for_file (file, &format, error))
    return FALSE;

  paper = tz_lab_begin_paper (self, error);
  if (paper == NULL)
    return FALSE;

  end_paper (self, paper);
  return tz_paper_save (paper, format, file, error);
}

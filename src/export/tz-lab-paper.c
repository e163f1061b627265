#include "export/tz-lab-paper.h"

#include "base/tz-number.h"

#include <glib/gi18n.h>

static void (*const adders[]) (const TzLab *, TzPaper *) = {
#define PART(id, name, ...) tz_lab_add_##name,
#include "export/tz-parts.def"
#undef PART
};

static void
add_conditions (const TzLab *self, TzPaper *paper)
{
  g_autofree char *start = tz_number_localize_time (self->run.report->start_time);
  g_autofree char *end = tz_number_localize_time (self->run.report->end_time);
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
open_chapter (const TzLab *self, TzPaper *paper, TzChapter chapter)
{
  if (chapter == TZ_CHAPTER_MODEL)
    tz_paper_add_heading (paper, _ ("Simulation model"));
  else if (chapter == TZ_CHAPTER_RESULTS && self->run.report != NULL)
    {
      tz_paper_add_heading (paper, _ ("Simulation results"));
      add_conditions (self, paper);
    }
}

TzPaper *
tz_lab_create_paper (const TzLab *self, GError **error)
{
  g_autofree char *title = g_strdup_printf (_ ("Report on the model %s"), self->model_name);
  g_autoptr (TzPaper) paper = tz_paper_new (title);
  TzParts parts = self->parts
                  & tz_parts_get_possible (self->run.report != NULL, self->earlier != NULL,
                                           self->study != NULL);
  TzChapter current = TZ_CHAPTER_FRAME;
  /* One half of the work is to gather the pieces, and the other to draw them. */
  TzMeter gathering = tz_meter_get_part (self->meter, 0, 2);
  TzLab lab = *self;

  paper->meter = tz_meter_get_part (self->meter, 1, 2);
  for (TzPart part = 0; part < TZ_N_PARTS && paper->error == NULL; part++)
    {
      TzChapter chapter = tz_part_get_chapter (part);

      if (!(parts & TZ_PART_BIT (part)))
        continue;

      if (chapter != current)
        open_chapter (self, paper, chapter);
      current = chapter;
      lab.meter = tz_meter_get_part (gathering, part, TZ_N_PARTS);
      adders[part](&lab, paper);
    }

  if (paper->error == NULL)
    return g_steal_pointer (&paper);

  g_propagate_error (error, g_steal_pointer (&paper->error));
  return NULL;
}

gboolean
tz_lab_save (const TzLab *self, GFile *file, GError **error)
{
  g_autoptr (TzPaper) paper = NULL;
  TzPaperFormat format;

  if (!tz_paper_format_for_file (file, &format, error))
    return FALSE;

  paper = tz_lab_create_paper (self, error);
  return paper != NULL && tz_paper_save (paper, format, file, error);
}

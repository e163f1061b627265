/* The parts of a lab report that are worked out from its run. */

#include "export/tz-derived-sheets.h"
#include "export/tz-lab-paper.h"
#include "insight/tz-observation.h"

void
tz_lab_add_derived (const TzLab *self, TzPaper *paper)
{
  g_autoptr (GPtrArray) sheets = tz_derive_sheets (
      &(TzSheetSource){ self->model, self->run.report, &self->all_reports });

  for (guint i = 0; i < sheets->len; i++)
    tz_paper_add_table (paper, sheets->pdata[i]);
}

/* The other kinds are advice on the model, which is for its author and not for the reader. */
void
tz_lab_add_observations (const TzLab *self, TzPaper *paper)
{
  g_autoptr (GPtrArray) observations = tz_observe (self->model, self->run.report, FALSE);

  for (guint i = 0; i < observations->len; i++)
    {
      const TzObservation *observation = observations->pdata[i];

      if (observation->kind == TZ_OBSERVATION_GROWTH || observation->kind == TZ_OBSERVATION_BOTTLENECK
          || observation->kind == TZ_OBSERVATION_LOSSES || observation->kind == TZ_OBSERVATION_RUSH)
        tz_paper_add_paragraph (paper, observation->text);
    }
}

/* What a lab report needs of one run and of a study, as the outline of a document. */

#pragma once

#include "export/tz-export.h"
#include "export/tz-kept-runs.h"
#include "export/tz-paper.h"
#include "export/tz-parts.h"
#include "figure/diagram/tz-diagram.h"
#include "figure/tz-figure-replay.h"
#include "study/tz-findings.h"

typedef struct
{
  TzParts parts;
  /* Every picture gets the print look, whatever was kept for it. */
  gboolean monochrome;

  const char *model_name;
  const char *text;
  TzModel *model;
  /* What the run was given beside the text, such as "Tills=3"; may be NULL. */
  const char *additions;
  /* The model's sidecar, for the styling of its charts. */
  GKeyFile *keys;

  /* Its report must have its series. Without one, all that comes from a single run is left out. */
  TzOrigin run;
  /* Those that the run printed; may be empty. */
  TzReportList all_reports;
  /* To compare it with; may be NULL. */
  const TzKeptRun *earlier;
  /* Its model's, if that is another file. */
  const char *earlier_name;

  /* May be NULL. */
  const TzFindings *study;

  TzMeter meter;
} TzLab;

/* Only a replay or the meter can fail. */
TzPaper *tz_lab_create_paper (const TzLab *self, GError **error);

/* In the format that the file's extension names. */
gboolean tz_lab_save (const TzLab *self, GFile *file, GError **error);

/* One for each part. It is called only if the lab has what the part's chapter is made from, and with the
 * part's own share of the meter. */
#define PART(id, name, ...) void tz_lab_add_##name (const TzLab *self, TzPaper *paper);
#include "export/tz-parts.def"
#undef PART

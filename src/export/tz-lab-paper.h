/* What a lab report needs of one run and of a study, as the outline of a document. */

#pragma once

#include "export/tz-export.h"
#include "export/tz-paper.h"
#include "figure/tz-figure-replay.h"
#include "study/tz-findings.h"

/* In the order of the document. */
typedef enum
{
  TZ_PART_SCHEME,
  TZ_PART_LISTING,
  TZ_PART_BLOCKS,
  TZ_PART_REPORT,
  TZ_PART_TABLES,
  TZ_PART_REPORTS,
  TZ_PART_CHARTS,
  TZ_PART_TIMING,
  TZ_PART_THEORY,
  TZ_PART_STUDY,
  /* Only their heading. */
  TZ_PART_CONCLUSIONS,
  TZ_N_PARTS
} TzPart;

/* For the command line and the settings. */
const char *tz_part_get_name (TzPart part);
/* In the user's language. */
const char *tz_part_get_title (TzPart part);

typedef struct
{
  gboolean omitted[TZ_N_PARTS];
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

  /* Both may be NULL. The pilots are as tz_run_pilots() gives them. */
  const TzFindings *study;
  const GPtrArray *pilots;

  TzMeter meter;
} TzLab;

/* All but the sections that close it. Only a replay or the meter can fail. */
TzPaper *tz_lab_begin_paper (const TzLab *self, GError **error);

/* The whole of it, in the format that the file's extension names. */
gboolean tz_lab_save (const TzLab *self, GFile *file, GError **error);

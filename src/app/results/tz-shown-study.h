/* What the views of a study are given to show. */

#pragma once

#include "app/document/tz-analysis.h"
#include "study/tz-findings.h"

typedef struct
{
  TzFindings *findings;
  /* The text and the model that were studied. */
  TzAnalysis *source;
  /* Newer findings will replace these in a moment. */
  gboolean live;
} TzShownStudy;

/* Assigns, keeping references. `other` may be NULL. */
static inline void
tz_shown_study_set (TzShownStudy *self, const TzShownStudy *other)
{
  TzShownStudy old = *self;

  *self = other != NULL ? *other : (TzShownStudy){ 0 };
  if (self->findings != NULL)
    {
      tz_findings_ref (self->findings);
      tz_analysis_ref (self->source);
    }
  g_clear_pointer (&old.findings, tz_findings_unref);
  g_clear_pointer (&old.source, tz_analysis_unref);
}

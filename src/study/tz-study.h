/* A study being run on threads of its own. Its figures do not depend on their number.
 *
 * Replication r has the same random numbers at every point, and is independent of all other replications.
 * Runs write no files. */

#pragma once

#include "study/tz-findings.h"

typedef struct _TzStudy TzStudy;

/* All zero is a valid choice. */
typedef struct
{
  /* One for each processor if 0. */
  guint threads;
  /* The replications to pass over, so that a large study can be shared out. */
  guint skipped_replications;
} TzStudyOptions;

typedef struct
{
  /* No thread is at work any more. */
  gboolean is_over;
  guint64 runs_done;
  /* With a wanted precision, this is a forecast. */
  guint64 runs_in_all;
  /* From 0 to 1, counting the runs under way. */
  double fraction;
  /* NAN until there is something to go by. */
  double seconds_left;
} TzStudyProgress;

/* Checks the plan against the model and starts. It copies what it needs. `options` may be NULL. */
TzStudy *tz_study_start (const char *text, const TzModelOptions *model_options, const TzPlan *plan,
                         const TzStudyOptions *options, GError **error);
/* Cancels, and waits the few milliseconds that the threads take to notice. */
void tz_study_free (TzStudy *self);

/* Returns at once. Finished replications are kept. */
void tz_study_cancel (TzStudy *self);
/* TRUE if the study is over within that time, which may be INFINITY. */
gboolean tz_study_wait (TzStudy *self, double seconds);

/* Both are cheap enough to poll ten times a second. The caller unrefs the findings, which outlive the study.
 */
TzStudyProgress tz_study_get_progress (TzStudy *self);
TzFindings *tz_study_get_findings (TzStudy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzStudy, tz_study_free)

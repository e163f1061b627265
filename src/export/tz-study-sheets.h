/* The tables of a study. Those that would have no rows are NULL. */

#pragma once

#include "export/tz-sheet.h"
#include "study/tz-findings.h"

enum
{
  TZ_MOST_LISTED_RUNS = 100000
};

/* A row for each point, in order and even if it has no results yet, so it is never NULL: the levels, the
 * mean and its interval, and where they apply the load, the theory, the difference in per cent and a remark.
 */
TzSheet *tz_study_sheet_new (const TzFindings *findings, guint measure);
/* The same points, with the mean and the half-width of every measure. */
TzSheet *tz_study_sheet_new_summary (const TzFindings *findings);

/* The factors and their levels, for a document. */
TzSheet *tz_study_sheet_new_plan (const TzFindings *findings);
/* Every measure in each replication of each point. */
TzSheet *tz_study_sheet_new_runs (const TzFindings *findings);
/* The scatter at each point, and the runs that the plan's precision, or the usual one, would take. */
TzSheet *tz_study_sheet_new_precision (const TzFindings *findings, guint measure);
TzSheet *tz_study_sheet_new_regression (const TzFindings *findings, guint measure);

/* The points that a mistake stopped, with its line and cause. */
TzSheet *tz_study_sheet_new_stops (const TzFindings *findings);
/* Every other point minus the first that has results, by paired replications. */
TzSheet *tz_study_sheet_new_differences (const TzFindings *findings, guint measure);
TzSheet *tz_study_sheet_new_anova (const TzFindings *findings, guint measure);
/* Every point with its objective, its constrained measures and a verdict. NULL without an objective. */
TzSheet *tz_study_sheet_new_best (const TzFindings *findings);

/* Of TzSheet: all but the plan, the runs, the precision and the regression, as for a terminal. */
GPtrArray *tz_study_list_sheets (const TzFindings *findings);
/* With the last three too, for a workbook. */
GPtrArray *tz_study_list_all_sheets (const TzFindings *findings);

/* Sentences in the user's language, or NULL if there is nothing to say: how the study was run; which systems
 * its points are, and which have no steady state; which point is best. */
char *tz_study_describe_method (const TzFindings *findings);
char *tz_study_describe_theory (const TzFindings *findings);
char *tz_study_describe_best (const TzFindings *findings);

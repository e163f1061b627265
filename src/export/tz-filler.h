/* A sheet that is filled cell by cell, and the columns that the tables of studies and of theory share. */

#pragma once

#include "export/tz-sheet.h"
#include "study/tz-findings.h"

enum
{
  /* As in the standard report. */
  TZ_USUAL_DECIMALS = 3,
  TZ_PERCENT_DECIMALS = 1,
};

typedef struct
{
  TzSheet *sheet;
  GArray *row;
} TzFiller;

TzFiller tz_filler_begin (const char *title);
/* NULL if it has no rows. */
TzSheet *tz_filler_finish (TzFiller *self);

void tz_filler_add_column (TzFiller *self, const char *title, int decimals);
/* NAN and NULL leave the cell empty. A text must last until its row is full. */
void tz_filler_put_number (TzFiller *self, double number);
void tz_filler_put_text (TzFiller *self, const char *text);

/* With a column for each factor. */
TzFiller tz_filler_begin_points (const TzFindings *findings, const char *title);
void tz_filler_put_levels (TzFiller *self, const TzFindings *findings, guint point);

/* A mean and its bounds. */
void tz_filler_add_interval_columns (TzFiller *self, const TzFindings *findings, const char *title,
                                     int decimals);
void tz_filler_put_interval (TzFiller *self, TzEstimate estimate);

/* A formula's value, and the difference from it in per cent. */
void tz_filler_add_theory_columns (TzFiller *self, int decimals);
void tz_filler_put_theory (TzFiller *self, double simulated, double predicted);

/* For a column of these levels, of numbers up to `largest`, or of a measure's means. */
int tz_count_level_decimals (const GArray *levels);
int tz_choose_decimals (double largest);
int tz_choose_measure_decimals (const TzFindings *findings, guint measure);

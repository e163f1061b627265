/* What a run leaves behind: the figures of one standard report, and the time series up to then. */

#pragma once

#include "lang/tz-model.h"
#include "results/tz-section.h"
#include "results/tz-series.h"
#include "results/tz-timeline.h"

typedef enum
{
  /* No label, an open end of a range, or a value that is UNSPECIFIED. */
  TZ_CELL_EMPTY,
  TZ_CELL_NUMBER,
  TZ_CELL_TEXT,
} TzCellKind;

/* An entity's name is always text, even if it is all digits. A parameter's is a number or text. */
typedef struct
{
  TzCellKind kind;
  union
  {
    double number;
    const char *text;
  };
} TzCell;

/* Digests of how a run was set up since its last CLEAR. They mean something only beside those of another
 * report of the same run. */
typedef struct
{
  /* The blocks, procedures and definitions at each START. */
  gsize definitions;
  /* The savevalues, matrices, logic switches and variables at the first START, and the INITIALs since. */
  gsize data;
  /* The counts of the STARTs, and the RESETs among them. */
  gsize course;
  /* Those of RMULT; 0 if the random numbers went on from the run before. */
  gsize seeds;
} TzSetup;

/* Immutable once handed out, and counted atomically, so threads may share it. */
typedef struct
{
  /* A reference to the model that was run. NULL once the console has had a say, as it can redefine things. */
  TzModel *model;
  TzDialect dialect;
  TzClock clock;
  /* Of gint64: the random streams that left GPSS World's generator, as they would have been correlated. */
  GArray *moved_streams;

  /* The figures cover the time from the last RESET to `end_time`. */
  double start_time;
  double end_time;
  /* How often the run had been cleared. Reports that differ in this share no transactions. */
  guint n_clears;
  TzSetup setup;
  /* Of gint64, for each block: those that were in it at the last RESET, and count among its entries. */
  GArray *carried;

  /* Of TzSeries, by kind and then in the report's order; empty unless the run recorded them. */
  GPtrArray *series;
  /* NULL unless a replay recorded it. */
  TzTimeline *timeline;

  /*< private >*/
  GArray *cells[TZ_N_SECTIONS];
  GStringChunk *texts;
} TzReport;

TzReport *tz_report_new (void);
TzReport *tz_report_ref (TzReport *self);
void tz_report_unref (TzReport *self);

/* `cells` has one for each column of the section. Their texts are copied. */
void tz_report_add_row (TzReport *self, TzSectionKind section, const TzCell *cells);

guint tz_report_count_rows (const TzReport *self, TzSectionKind section);
const TzCell *tz_report_get_row (const TzReport *self, TzSectionKind section, guint row);

/* The name's letter case does not matter. NULL if there is no such series. */
const TzSeries *tz_report_find_series (const TzReport *self, TzSeriesKind kind, const char *name);

#define TZ_CELL_OF_NUMBER(value) ((TzCell){ TZ_CELL_NUMBER, .number = (double) (value) })
#define TZ_CELL_OF_TEXT(value) ((TzCell){ TZ_CELL_TEXT, .text = (value) })
#define TZ_CELL_NONE ((TzCell){ TZ_CELL_EMPTY })

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzReport, tz_report_unref)

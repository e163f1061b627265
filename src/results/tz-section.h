/* The sections of a report and their columns, described once for every way of showing them. */

#pragma once

#include <glib.h>

/* In the order of the standard report. The rows of TABLE_CLASSES, MATRIX_CELLS and the two PARAMETERS
 * sections belong to rows of the section before: they come in the same order and repeat its first column. */
typedef enum
{
  TZ_SECTION_SUMMARY,
  TZ_SECTION_NAMES,
  TZ_SECTION_BLOCKS,
  TZ_SECTION_FACILITIES,
  TZ_SECTION_QUEUES,
  TZ_SECTION_STORAGES,
  TZ_SECTION_TABLES,
  TZ_SECTION_TABLE_CLASSES,
  TZ_SECTION_USER_CHAINS,
  TZ_SECTION_TRANSACTION_GROUPS,
  TZ_SECTION_NUMERIC_GROUPS,
  TZ_SECTION_LOGIC_SWITCHES,
  TZ_SECTION_SAVEVALUES,
  TZ_SECTION_MATRICES,
  TZ_SECTION_MATRIX_CELLS,
  TZ_SECTION_CEC,
  TZ_SECTION_CEC_PARAMETERS,
  TZ_SECTION_FEC,
  TZ_SECTION_FEC_PARAMETERS,
  TZ_N_SECTIONS
} TzSectionKind;

typedef struct
{
  /* For scripts: JSON members and CSV. */
  const char *key;
  /* GPSS World's, which stays in English because teachers ask for it. */
  const char *heading;
  /* In plain words; pass it through gettext. */
  const char *title;
  /* Shown of a number. */
  int decimals;
} TzColumn;

typedef struct
{
  const char *key;
  /* Pass it through gettext. */
  const char *title;
  const TzColumn *columns;
  guint n_columns;
} TzSection;

const TzSection *tz_section_get (TzSectionKind kind);

/* The order for a reader: what a lab asks about, then the blocks, and the inner workings last. */
TzSectionKind tz_section_get_nth_to_read (guint position);

/* The column must exist. */
guint tz_section_find_column (TzSectionKind kind, const char *key);

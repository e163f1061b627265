#include "results/tz-section.h"

#include <glib/gi18n.h>

/* clang-format off */
#define RETRY { "retry", "RETRY", N_("Waiting for a change") }
#define AVAILABLE(heading) { "available", heading, N_("Available") }
#define DELAY { "delay", "DELAY", N_("Waiting to enter") }
#define VALUE { "value", "VALUE", N_("Value"), 3 }
#define TRANSACTION { "transaction", "XN", N_("Transaction") }

#define EVENT_COLUMNS(time_key, time_heading, time_title) \
  TRANSACTION, \
  { "priority", "PRI", N_("Priority") }, \
  { time_key, time_heading, time_title, 3 }, \
  { "family", "ASSEM", N_("Assembly set") }, \
  { "current", "CURRENT", N_("Current block") }, \
  { "next", "NEXT", N_("Next block") }

#define COLUMNS(...) \
  (const TzColumn[]){ __VA_ARGS__ }, sizeof ((const TzColumn[]){ __VA_ARGS__ }) / sizeof (TzColumn)

#define PARAMETER_COLUMNS COLUMNS (TRANSACTION, { "parameter", "PARAMETER", N_("Parameter") }, VALUE)

#define GROUP_COLUMNS(heading) \
  COLUMNS ({ "name", heading, N_("Group") }, { "size", "GROUP SIZE", N_("Members") }, RETRY)

static const TzSection sections[TZ_N_SECTIONS] = {
  [TZ_SECTION_SUMMARY] = { "summary", N_("Summary"), COLUMNS (
    { "start_time", "START TIME", N_("Start time"), 3 },
    { "end_time", "END TIME", N_("End time"), 3 },
    { "blocks", "BLOCKS", N_("Blocks") },
    { "facilities", "FACILITIES", N_("Facilities") },
    { "storages", "STORAGES", N_("Storages") }) },

  [TZ_SECTION_NAMES] = { "names", N_("Names"), COLUMNS ({ "name", "NAME", N_("Name") }, VALUE) },

  [TZ_SECTION_BLOCKS] = { "blocks", N_("Blocks"), COLUMNS (
    { "label", "LABEL", N_("Label") },
    { "number", "LOC", N_("Number") },
    { "type", "BLOCK TYPE", N_("Block") },
    { "entries", "ENTRY COUNT", N_("Entries") },
    { "current", "CURRENT COUNT", N_("In the block now") },
    RETRY) },

  [TZ_SECTION_FACILITIES] = { "facilities", N_("Facilities"), COLUMNS (
    { "name", "FACILITY", N_("Facility") },
    { "entries", "ENTRIES", N_("Entries") },
    { "utilization", "UTIL.", N_("Utilization"), 3 },
    { "mean_time", "AVE. TIME", N_("Mean service time"), 3 },
    AVAILABLE ("AVAIL."),
    { "owner", "OWNER", N_("Owner") },
    { "pending", "PEND", N_("Waiting to preempt") },
    { "interrupted", "INTER", N_("Preempted") },
    RETRY,
    DELAY) },

  [TZ_SECTION_QUEUES] = { "queues", N_("Queues"), COLUMNS (
    { "name", "QUEUE", N_("Queue") },
    { "maximum", "MAX", N_("Maximum length") },
    { "content", "CONT.", N_("Current length") },
    { "entries", "ENTRY", N_("Entries") },
    { "zero_entries", "ENTRY(0)", N_("Entries without waiting") },
    { "mean_content", "AVE.CONT.", N_("Mean length"), 3 },
    { "mean_time", "AVE.TIME", N_("Mean wait"), 3 },
    { "mean_nonzero_time", "AVE.(-0)", N_("Mean wait of those who waited"), 3 },
    RETRY) },

  [TZ_SECTION_STORAGES] = { "storages", N_("Storages"), COLUMNS (
    { "name", "STORAGE", N_("Storage") },
    { "capacity", "CAP.", N_("Capacity") },
    { "remaining", "REM.", N_("Free now") },
    { "minimum", "MIN.", N_("Fewest in use") },
    { "maximum", "MAX.", N_("Most in use") },
    { "entries", "ENTRIES", N_("Entries") },
    AVAILABLE ("AVL."),
    { "mean_content", "AVE.C.", N_("Mean in use"), 3 },
    { "utilization", "UTIL.", N_("Utilization"), 3 },
    RETRY,
    DELAY) },

  [TZ_SECTION_TABLES] = { "tables", N_("Tables"), COLUMNS (
    { "name", "TABLE", N_("Table") },
    { "mean", "MEAN", N_("Mean"), 3 },
    { "deviation", "STD.DEV.", N_("Standard deviation"), 3 },
    RETRY) },

  /* An open end is an empty cell. */
  [TZ_SECTION_TABLE_CLASSES] = { "table_classes", N_("Frequencies"), COLUMNS (
    { "name", "TABLE", N_("Table") },
    { "low", "RANGE", N_("Above"), 3 },
    { "high", "RANGE", N_("Up to"), 3 },
    { "frequency", "FREQUENCY", N_("Frequency") },
    { "cumulative_percent", "CUM.%", N_("Cumulative per cent"), 2 }) },

  [TZ_SECTION_USER_CHAINS] = { "user_chains", N_("User chains"), COLUMNS (
    { "name", "USER CHAIN", N_("User chain") },
    { "content", "SIZE", N_("Current length") },
    RETRY,
    { "mean_content", "AVE.CONT", N_("Mean length"), 3 },
    { "entries", "ENTRIES", N_("Entries") },
    { "maximum", "MAX", N_("Maximum length") },
    { "mean_time", "AVE.TIME", N_("Mean wait"), 3 }) },

  [TZ_SECTION_TRANSACTION_GROUPS] = { "transaction_groups", N_("Transaction groups"), GROUP_COLUMNS ("XACT GROUP") },
  [TZ_SECTION_NUMERIC_GROUPS] = { "numeric_groups", N_("Numeric groups"), GROUP_COLUMNS ("NUMERIC GROUP") },

  [TZ_SECTION_LOGIC_SWITCHES] = { "logic_switches", N_("Logic switches"), COLUMNS (
    { "name", "LOGICSWITCH", N_("Logic switch") },
    { "value", "VALUE", N_("Value") },
    RETRY) },

  [TZ_SECTION_SAVEVALUES] = { "savevalues", N_("Savevalues"), COLUMNS (
    { "name", "SAVEVALUE", N_("Savevalue") },
    RETRY,
    VALUE) },

  [TZ_SECTION_MATRICES] = { "matrices", N_("Matrices"), COLUMNS ({ "name", "MATRIX", N_("Matrix") }, RETRY) },

  /* The indices are one text, parted by blanks. Cells that hold 0 are left out. */
  [TZ_SECTION_MATRIX_CELLS] = { "matrix_cells", N_("Matrix cells"), COLUMNS (
    { "name", "MATRIX", N_("Matrix") },
    { "indices", "INDICES", N_("Indices") },
    VALUE) },

  [TZ_SECTION_CEC] = { "cec", N_("Current events chain"), COLUMNS (
    EVENT_COLUMNS ("mark_time", "M1", N_("Mark time"))) },
  [TZ_SECTION_CEC_PARAMETERS] = { "cec_parameters", N_("Parameters on the current events chain"), PARAMETER_COLUMNS },

  [TZ_SECTION_FEC] = { "fec", N_("Future events chain"), COLUMNS (
    EVENT_COLUMNS ("due_time", "BDT", N_("Due time"))) },
  [TZ_SECTION_FEC_PARAMETERS] = { "fec_parameters", N_("Parameters on the future events chain"), PARAMETER_COLUMNS },
};
/* clang-format on */

const TzSection *
tz_section_get (TzSectionKind kind)
{
  return &sections[kind];
}

TzSectionKind
tz_section_get_nth_to_read (guint position)
{
  if (position >= TZ_SECTION_CEC)
    return position;

  /* The sections before the facilities move to just before the chains, the last of them first. */
  return position + TZ_SECTION_FACILITIES < TZ_SECTION_CEC ? position + TZ_SECTION_FACILITIES
                                                           : TZ_SECTION_CEC - 1 - position;
}

guint
tz_section_find_column (TzSectionKind kind, const char *key)
{
  for (guint i = 0; i < sections[kind].n_columns; i++)
    if (g_str_equal (sections[kind].columns[i].key, key))
      return i;

  g_return_val_if_reached (0);
}

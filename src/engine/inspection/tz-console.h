/* The commands that a run is given. A new one and one from a record take the same way, so a replay is exact.
 */

#pragma once

#include "engine/state/tz-types.h"
#include "engine/tz-record.h"

typedef struct
{
  /* It is performed at the first moment that is not before this one, or else at the end of the run. */
  TzMoment moment;
  /* A GRefString. */
  char *text;
} TzCommand;

struct _TzRecord
{
  /* See tz_data_streams_copy_originals(). */
  GHashTable *files;
  /* Of TzCommand. */
  GArray *commands;
};

typedef struct
{
  /* Of TzCommand. Those from `n_given` on are still to come. */
  GArray *commands;
  guint n_given;
} TzConsole;

/* `record` may be NULL. */
void tz_console_init (TzConsole *self, const TzRecord *record);
void tz_console_clear (TzConsole *self);

/* The step before which the next command comes, or G_MAXINT64. */
gint64 tz_console_get_next_step (const TzConsole *self);
/* Begins the next command, if its moment has come. */
gboolean tz_console_begin_due (TzSimulation *sim);

/* Performs a block of the console on the active transaction. FALSE also if an operand has been put aside. */
gboolean tz_console_perform_block (TzSimulation *sim, TzInstruction *block);

/* Keeping what a run has read and been told. */

#include "engine/tz-engine.h"

static void
clear_command (gpointer data)
{
  g_ref_string_release (((TzCommand *) data)->text);
}

/* `commands` may be NULL. */
static GArray *
copy_commands (const GArray *commands)
{
  GArray *copy = g_array_new (FALSE, FALSE, sizeof (TzCommand));

  g_array_set_clear_func (copy, clear_command);
  for (guint i = 0; commands != NULL && i < commands->len; i++)
    {
      TzCommand command = g_array_index (commands, TzCommand, i);

      g_ref_string_acquire (command.text);
      g_array_append_val (copy, command);
    }

  return copy;
}

void
tz_console_init (TzConsole *self, const TzRecord *record)
{
  *self = (TzConsole){ copy_commands (record != NULL ? record->commands : NULL) };
}

void
tz_console_clear (TzConsole *self)
{
  g_array_unref (self->commands);
}

TzRecord *
tz_simulation_record (const TzSimulation *self)
{
  TzRecord *record = g_atomic_rc_box_new (TzRecord);

  *record = (TzRecord){ tz_data_streams_copy_originals (self->data_streams),
                        copy_commands (self->console.commands) };
  return record;
}

TzRecord *
tz_record_ref (TzRecord *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_record (gpointer data)
{
  TzRecord *self = data;

  g_hash_table_unref (self->files);
  g_array_unref (self->commands);
}

void
tz_record_unref (TzRecord *self)
{
  g_atomic_rc_box_release_full (self, clear_record);
}

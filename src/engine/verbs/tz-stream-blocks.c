/* OPEN, READ, WRITE, SEEK and CLOSE. An error never stops the run, but the journal gives its cause. */

#include "engine/tz-engine.h"

void
tz_data_stream_done (TzSimulation *sim, TzInstruction *instruction, gboolean reached_file, GError *error)
{
  tz_toil (sim, reached_file ? TZ_RUN_SLICE : TZ_COST_OF_STREAM_LINE);
  tz_toil (sim, tz_data_streams_take_work (sim->data_streams) / TZ_CHARACTERS_PER_STEP);

  if (error != NULL)
    {
      tz_warn (sim, instruction, STREAM_FAILED, error->message);
      g_error_free (error);
    }
}

static gint64
get_stream (const TzInstruction *self)
{
  return tz_operand_get_integer (&self->operands[TZ_B], 1);
}

static TzStep
branch_on_error (TzSimulation *sim, TzInstruction *self, gboolean has_failed, GError *error)
{
  tz_data_stream_done (sim, self, self->verb == TZ_VERB_OPEN || self->verb == TZ_VERB_CLOSE, error);

  return has_failed ? tz_jump (sim, &self->operands[TZ_C]) : TZ_STEP_ON;
}

TzStep
tz_do_open (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  g_autofree char *file = tz_heap_dup_text (&sim->heap, self->operands[TZ_A].value);
  GError *error = NULL;
  int code = tz_data_streams_open (sim->data_streams, get_stream (self), file, &error);

  return branch_on_error (sim, self, code != 0, error);
}

TzStep
tz_do_read (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  const char *line = NULL;
  TzValue value;

  tz_data_streams_read (sim->data_streams, get_stream (self), &line);
  if (line != NULL
      && (!tz_heap_add_text (sim, g_strdup (line), &value)
          || !tz_transaction_write (sim, mover, self->operands[TZ_A].entity, value)))
    return TZ_STEP_BREAK;

  return branch_on_error (sim, self, line == NULL, NULL);
}

TzStep
tz_do_write (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  g_autofree char *text = tz_heap_dup_text (&sim->heap, self->operands[TZ_A].value);
  GError *error = NULL;
  int code = tz_data_streams_write (sim->data_streams, get_stream (self), text,
                                    self->operands[TZ_D].keyword != TZ_KEYWORD_OFF, &error);

  tz_toil_over_bytes (sim, strlen (text));
  return branch_on_error (sim, self, code != 0, error);
}

TzStep
tz_do_seek (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  tz_data_streams_seek (sim->data_streams, get_stream (self), self->operands[TZ_A].integer);
  return TZ_STEP_ON;
}

TzStep
tz_do_close (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  GError *error = NULL;
  int code = tz_data_streams_close (sim->data_streams, get_stream (self), &error);
  gboolean is_stored = !self->operands[TZ_A].is_given
                       || tz_transaction_write (sim, mover, self->operands[TZ_A].entity, TZ_INTEGER (code));
  TzStep outcome = branch_on_error (sim, self, code != 0, error);

  return is_stored ? outcome : TZ_STEP_BREAK;
}

/* Statements that the user sends to a live simulation. */

#include "engine/tz-engine.h"

/* These keep transactions inside them, or choose by their own place among the blocks. */
static gboolean
needs_a_place (const TzStatement *block)
{
  switch (block->verb)
    {
    case TZ_VERB_GENERATE:
    case TZ_VERB_SPLIT:
    case TZ_VERB_ASSEMBLE:
    case TZ_VERB_GATHER:
    case TZ_VERB_MATCH:
    case TZ_VERB_EXECUTE:
      return TRUE;
    case TZ_VERB_TRANSFER:
      return tz_node_get_keyword (block->operands[TZ_A]) != TZ_KEYWORD_NONE;
    default:
      return tz_node_get_keyword (block->operands[TZ_B]) == TZ_KEYWORD_Q;
    }
}

static gboolean
needs_a_transaction (TzVerb verb)
{
  switch (verb)
    {
    case TZ_VERB_SAVEVALUE:
    case TZ_VERB_MSAVEVALUE:
    case TZ_VERB_LOGIC:
    case TZ_VERB_FAVAIL:
    case TZ_VERB_FUNAVAIL:
    case TZ_VERB_SAVAIL:
    case TZ_VERB_SUNAVAIL:
    case TZ_VERB_LEAVE:
    case TZ_VERB_PLUS:
    case TZ_VERB_INTEGRATION:
    case TZ_VERB_DISPLACE:
      return FALSE;
    default:
      return TRUE;
    }
}

static gboolean
reject (TzDiagnostic **mistake, TzDiagnostic *diagnostic)
{
  diagnostic->span = (TzSpan){ TZ_CONSOLE_FILE };
  if (mistake != NULL)
    *mistake = diagnostic;
  else
    tz_diagnostic_unref (diagnostic);

  return FALSE;
}

gboolean
tz_simulation_command (TzSimulation *self, const char *text, TzDiagnostic **mistake)
{
  g_autoptr (TzModel) model = tz_script_parse (self, text);
  TzCommand command = { tz_simulation_get_moment (self) };

  if (model->has_errors)
    return reject (mistake, tz_diagnostic_ref (tz_model_find_first_error (model)));
  if (self->stop != NULL || self->suspended != NULL)
    return reject (mistake, tz_diagnostic_new (TZ_MESSAGE_TAKES_NO_COMMANDS, (TzSpan){ 0 }, NULL));

  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      if (tz_statement_is_block (statement) && needs_a_place (statement))
        return reject (mistake, tz_diagnostic_new (TZ_MESSAGE_BLOCK_AS_COMMAND, statement->span,
                                                   TZ_ARGUMENTS (tz_verbs[statement->verb].name)));
    }

  /* From here on this is no longer the run that was recorded. */
  command.text = g_ref_string_new (text);
  g_array_append_val (g_array_set_size (self->console.commands, self->console.n_given), command);
  self->options.replayed_steps = 0;
  return TRUE;
}

static const TzCommand *
find_next (const TzConsole *self)
{
  return self->n_given < self->commands->len ? &g_array_index (self->commands, TzCommand, self->n_given)
                                             : NULL;
}

gint64
tz_console_get_next_step (const TzConsole *self)
{
  return find_next (self) != NULL ? (gint64) find_next (self)->moment.steps : G_MAXINT64;
}

gboolean
tz_console_begin_due (TzSimulation *sim)
{
  const TzCommand *command = find_next (&sim->console);
  g_autoptr (TzModel) model = NULL;

  if (command == NULL || tz_moment_is_before (tz_simulation_get_moment (sim), command->moment))
    return FALSE;

  sim->console.n_given++;
  model = tz_script_parse (sim, command->text);
  tz_script_interject (sim, model);
  return TRUE;
}

gboolean
tz_console_perform_block (TzSimulation *sim, TzInstruction *block)
{
  TzTransaction *mover = sim->active;
  TzStep step;

  if (mover == NULL && needs_a_transaction (block->verb))
    return tz_stop (sim, BLOCK_NEEDS_TRANSACTION, tz_verbs[block->verb].name);

  if (mover != NULL && sim->suspended == NULL && needs_a_transaction (block->verb))
    tz_end_waiting (sim, mover);

  step = tz_instruction_perform (sim, block, mover);
  if (step == TZ_STEP_REFUSED)
    return tz_stop (sim, BLOCK_REFUSES, tz_verbs[block->verb].name);
  if (step == TZ_STEP_BREAK || step == TZ_STEP_ON || mover == NULL)
    return step != TZ_STEP_BREAK;

  tz_end_waiting (sim, mover);
  if (step != TZ_STEP_REST)
    tz_redirect (sim, mover, step == TZ_STEP_JUMP ? sim->destination : sim->blocks);
  if (step == TZ_STEP_JUMP)
    return TRUE;

  sim->active = NULL;
  if (step == TZ_STEP_GONE)
    {
      if (mover->care & TZ_CARE_STALLS_SOURCE)
        tz_source_owe_arrival (sim, mover->block);
      tz_transaction_destroy (sim, mover);
    }
  else
    mover->block->entity.content++;

  return TRUE;
}

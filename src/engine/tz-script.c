#include "engine/tz-engine.h"

static void
unload_blocks (TzSimulation *sim)
{
  sim->n_blocks = 0;
  for (guint i = 0; i <= sim->model->n_blocks + 1; i++)
    {
      tz_instruction_clear (&sim->blocks[i]);
      sim->blocks[i].entity.entity_class = TZ_CLASS_BLOCK;
    }
}

static void
load_block (TzSimulation *sim, const TzStatement *statement)
{
  TzInstruction *block = &sim->blocks[statement->block_number];

  if (block->verb == TZ_VERB_GENERATE)
    tz_source_cancel (sim, block);
  tz_instruction_compile (sim, block, statement);
  tz_setup_note_statement (sim, statement);
  sim->n_blocks = MAX (sim->n_blocks, statement->block_number);
}

static void
push (TzSimulation *sim, TzModel *model)
{
  TzScript *self = g_new (TzScript, 1);

  *self = (TzScript){ tz_model_ref (model), .caller = sim->script,
                      .held_code = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_code_unref),
                      .depth = sim->script != NULL ? sim->script->depth + 1 : 0 };
  sim->script = self;
  tz_names_learn (sim, model);
}

static void
pop (TzSimulation *sim)
{
  TzScript *self = sim->script;

  sim->script = self->caller;
  sim->suspended = self->suspended;
  tz_instruction_clear (&self->command);
  g_ptr_array_unref (self->held_code);
  tz_model_unref (self->model);
  g_free (self);
}

static void
load_procedures (TzSimulation *sim)
{
  const GPtrArray *statements = sim->script->model->statements;

  for (guint i = 0; i < statements->len; i++)
    {
      const TzStatement *statement = statements->pdata[i];
      TzName *name;

      if (!tz_statement_is_procedure (statement))
        continue;

      name = tz_name_get (sim, statement->label->text);
      tz_name_ensure_value (sim, name);
      g_clear_pointer (&name->procedure, tz_code_unref);
      name->procedure = tz_compile_procedure (sim, statement);
      tz_setup_note_statement (sim, statement);
    }
}

void
tz_script_load (TzSimulation *sim)
{
  const GPtrArray *statements = sim->model->statements;

  sim->blocks = g_new0 (TzInstruction, sim->model->n_blocks + 2);
  unload_blocks (sim);
  push (sim, sim->model);
  tz_names_survey (sim);
  load_procedures (sim);

  for (guint i = 0; i < statements->len && !sim->rules->runs_top_to_bottom; i++)
    if (tz_statement_is_block (statements->pdata[i]))
      load_block (sim, statements->pdata[i]);
}

void
tz_script_free_all (TzSimulation *sim)
{
  while (sim->script != NULL)
    pop (sim);

  for (guint i = 0; i <= sim->model->n_blocks; i++)
    tz_entity_empty (&sim->blocks[i].entity);
  unload_blocks (sim);
  g_free (sim->blocks);
}

TzModel *
tz_script_parse (const TzSimulation *sim, const char *text)
{
  return tz_model_parse (
      text, &(TzModelOptions){ sim->model->dialect, sim->model->clock, .folder = sim->model->folder });
}

static gboolean
check_command_text (TzSimulation *sim, const char *text, const TzModel *model)
{
  if (model->has_errors)
    {
      g_autofree char *cause = tz_diagnostic_describe (tz_model_find_first_error (model));

      return tz_stop (sim, BAD_COMMAND, text, cause);
    }

  for (guint i = 0; i < model->statements->len; i++)
    if (tz_statement_is_block (model->statements->pdata[i]))
      return tz_stop (sim, BLOCK_AS_COMMAND,
                      tz_verbs[((TzStatement *) model->statements->pdata[i])->verb].name);

  return TRUE;
}

gboolean
tz_script_call (TzSimulation *sim, const char *text)
{
  g_autoptr (TzModel) model = NULL;

  if (sim->run.is_on || sim->script->command.first_eager == NULL)
    return tz_stop (sim, COMMAND_IN_RUN);
  if (sim->script->depth >= TZ_LIMIT_COMMAND_DEPTH)
    return tz_stop (sim, CALLS_TOO_DEEP, G_STRINGIFY (TZ_LIMIT_COMMAND_DEPTH));

  model = tz_script_parse (sim, text);
  tz_toil (sim,
           TZ_COST_OF_COMMAND + (gint64) model->n_bytes * TZ_COST_OF_SOURCE_BYTE + sim->machine.n_frames);
  if (!check_command_text (sim, text, model))
    return FALSE;

  push (sim, model);
  return TRUE;
}

void
tz_script_interject (TzSimulation *sim, TzModel *commands)
{
  gint64 entries_left = sim->run.entries_left;

  tz_run_end (sim);
  push (sim, commands);
  sim->script->is_from_console = TRUE;
  sim->script->entries_left = entries_left;
  sim->has_concluded = FALSE;
  tz_note_progress (sim);
}

void
tz_script_exit (TzSimulation *sim)
{
  for (TzScript *script = sim->script; script != NULL; script = script->caller)
    script->has_exited = TRUE;

  tz_run_end (sim);
}

static void
return_to_caller (TzSimulation *sim)
{
  const TzScript *self = sim->script;
  gint64 entries_left = self->entries_left;
  gboolean resumes_run = self->is_from_console && !self->has_exited
                         && (sim->termination_count > 0 || entries_left > 0);

  sim->fuel--;
  sim->observer.wants_pause |= self->is_from_console;
  pop (sim);
  if (resumes_run)
    tz_run_begin (sim, sim->run.span, entries_left);
}

/* A mistake in the console's own command is noted, and ends only what was typed with it. */
static void
forgive_console (TzSimulation *sim)
{
  TzScript *self = sim->script;

  g_queue_push_tail (&sim->notes, g_steal_pointer (&sim->stop));
  tz_instruction_clear (&self->command);
  self->position = self->model->statements->len;
}

/* By now the evaluation that called DoCommand has been put aside, and all its frames are stored. */
static void
begin_called_script (TzSimulation *sim)
{
  TzScript *self = sim->script;

  self->has_begun = TRUE;
  self->suspended = g_steal_pointer (&sim->suspended);
  for (guint i = 0; i < sim->machine.n_frames; i++)
    if (sim->machine.frames[i].code != NULL)
      g_ptr_array_add (self->held_code, tz_code_ref (sim->machine.frames[i].code));

  load_procedures (sim);
}

static void
begin_statement (TzSimulation *sim, const TzStatement *statement)
{
  const TzNode *label = statement->label;

  sim->fuel--;
  tz_toil (sim, TZ_COST_OF_COMMAND);

  if (tz_statement_is_block (statement) && !sim->script->is_from_console)
    {
      if (sim->rules->runs_top_to_bottom)
        load_block (sim, statement);
      return;
    }

  /* A label gets its number before any name among the operands. */
  if (label != NULL && label->kind == TZ_NODE_NAME && tz_verbs[statement->verb].label_class != TZ_CLASS_NONE
      && statement->verb != TZ_VERB_INTEGRATE && !tz_statement_is_block (statement))
    tz_name_ensure_value (sim, tz_name_get (sim, label->text));

  tz_instruction_compile (sim, &sim->script->command, statement);
}

static void
repeat (TzSimulation *sim)
{
  sim->script->n_runs_left--;
  sim->script->is_repeating = TRUE;
  sim->script->position = 0;

  sim->fuel--;
  tz_toil (sim, (gint64) sim->script->model->n_bytes);
  tz_clear_model (sim, FALSE);
  if (sim->rules->runs_top_to_bottom && sim->script->caller == NULL)
    unload_blocks (sim);
}

static void
perform_command (TzSimulation *sim, TzScript *self)
{
  TzInstruction *command = &self->command;

  if (tz_statement_is_block (command->statement)
          ? tz_console_perform_block (sim, command)
          : tz_instruction_perform (sim, command, NULL) != TZ_STEP_BREAK)
    {
      sim->fuel--;
      tz_setup_note_command (sim, command);
      tz_instruction_clear (command);
    }

  tz_journal_place_stop (sim, command->span);
  if (sim->stop != NULL && self->is_from_console)
    forgive_console (sim);
}

gboolean
tz_script_step (TzSimulation *sim)
{
  TzScript *self = sim->script;

  if (self->has_exited && !self->is_from_console)
    return FALSE;
  if (self->caller != NULL && !self->has_begun)
    begin_called_script (sim);

  if (self->command.verb != TZ_VERB_NONE)
    perform_command (sim, self);
  else if (self->position < self->model->statements->len && !self->has_exited)
    begin_statement (sim, self->model->statements->pdata[self->position++]);
  else if (self->n_runs_left > 0)
    repeat (sim);
  else if (self->caller != NULL)
    return_to_caller (sim);
  else
    return FALSE;

  return TRUE;
}

gboolean
tz_script_may_loop (const TzScript *self)
{
  return self->is_repeating || (self->caller != NULL && !self->is_from_console);
}

const TzSpan *
tz_script_place (const TzScript *self, const TzStatement *statement)
{
  static const TzSpan console = { TZ_CONSOLE_FILE };

  if (self->caller == NULL)
    return &statement->span;

  return self->is_from_console ? &console : self->caller->command.span;
}

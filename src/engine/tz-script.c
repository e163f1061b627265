#include "engine/tz-engine.h"

enum
{
  /* What reading and compiling a command costs. */
  STEPS_PER_COMMAND = 100,
  DEEPEST_CALL = 100,
};

static TzStep
run_off_the_end (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return tz_stop (sim, PAST_LAST_BLOCK);
}

static void
unload_blocks (TzSimulation *sim)
{
  sim->n_blocks = 0;
  for (guint i = 0; i <= sim->model->n_blocks + 1; i++)
    {
      tz_instruction_clear (&sim->blocks[i]);
      sim->blocks[i].entity.entity_class = TZ_CLASS_BLOCK;
      sim->blocks[i].action = run_off_the_end;
    }
}

static void
load_block (TzSimulation *sim, const TzStatement *statement)
{
  TzInstruction *block = &sim->blocks[statement->block_number];

  if (block->verb == TZ_VERB_GENERATE)
    tz_source_cancel (sim, block);
  tz_instruction_compile (sim, block, statement);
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

static gboolean
check_command_text (TzSimulation *sim, const char *text, const TzModel *model)
{
  for (guint i = 0; i < model->diagnostics->len; i++)
    if (((TzDiagnostic *) model->diagnostics->pdata[i])->severity == TZ_SEVERITY_ERROR)
      {
        g_autofree char *cause = tz_diagnostic_describe (model->diagnostics->pdata[i]);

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
  TzModelOptions options = { sim->model->dialect, sim->model->clock, .folder = sim->model->folder };
  g_autoptr (TzModel) model = NULL;

  if (sim->run.is_on || sim->script->command.first_eager == NULL)
    return tz_stop (sim, COMMAND_IN_RUN);
  if (sim->script->depth >= DEEPEST_CALL)
    return tz_stop (sim, CALLS_TOO_DEEP, tz_spell (sim, DEEPEST_CALL));

  model = tz_model_parse (text, &options);
  if (!check_command_text (sim, text, model))
    return FALSE;

  push (sim, model);
  return TRUE;
}

void
tz_script_exit (TzSimulation *sim)
{
  for (TzScript *script = sim->script; script != NULL; script = script->caller)
    script->has_exited = TRUE;

  sim->run.is_on = FALSE;
  tz_interrupt (sim);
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

  sim->fuel -= STEPS_PER_COMMAND;

  if (tz_statement_is_block (statement))
    {
      if (sim->rules->runs_top_to_bottom)
        load_block (sim, statement);
      return;
    }

  /* A label gets its number before any name among the operands. */
  if (label != NULL && label->kind == TZ_NODE_NAME && tz_verbs[statement->verb].label_class != TZ_CLASS_NONE
      && statement->verb != TZ_VERB_INTEGRATE)
    tz_name_ensure_value (sim, tz_name_get (sim, label->text));

  tz_instruction_compile (sim, &sim->script->command, statement);
}

static void
repeat (TzSimulation *sim)
{
  sim->script->n_runs_left--;
  sim->script->is_repeating = TRUE;
  sim->script->position = 0;

  tz_clear_model (sim, FALSE);
  if (sim->rules->runs_top_to_bottom)
    unload_blocks (sim);
}

gboolean
tz_script_step (TzSimulation *sim)
{
  TzScript *self = sim->script;
  TzInstruction *command = &self->command;

  if (self->has_exited)
    return FALSE;
  if (self->caller != NULL && !self->has_begun)
    begin_called_script (sim);

  if (command->verb != TZ_VERB_NONE)
    {
      if (command->action (sim, command, NULL) != TZ_STEP_BREAK)
        tz_instruction_clear (command);
      tz_journal_place_stop (sim, command->span);
    }
  else if (self->position < self->model->statements->len)
    begin_statement (sim, self->model->statements->pdata[self->position++]);
  else if (self->n_runs_left > 0)
    repeat (sim);
  else if (self->caller != NULL)
    pop (sim);
  else
    return FALSE;

  return TRUE;
}

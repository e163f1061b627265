/* The outer loop: it runs commands, and moves transactions while a START is under way. */

#include "engine/tz-engine.h"

enum
{
  /* Progress is checked at fixed steps, so that where an endless loop stops does not depend on budgets. */
  STEPS_BETWEEN_CHECKS = 1 << 20,
  /* How many times over a START may yet need the limit on steps at one time, and still be let go on. */
  LONGEST_COUNTDOWN = 100,
};

static TzRandomMode
choose_random_mode (const TzSimulation *self)
{
  if (self->options.replication_seed != 0)
    return TZ_RANDOM_INDEPENDENT;
  if (self->model->world_random)
    return TZ_RANDOM_WORLD;

  return self->rules->independent_streams ? TZ_RANDOM_INDEPENDENT : TZ_RANDOM_PARTED;
}

TzSimulation *
tz_simulation_new (TzModel *model, const TzRunOptions *options)
{
  TzSimulation *self;

  g_return_val_if_fail (!model->has_errors, NULL);

  self = g_new0 (TzSimulation, 1);
  self->model = tz_model_ref (model);
  self->rules = tz_dialect_get_rules (model->dialect);
  self->options = *options;
  self->has_whole_clock = model->clock == TZ_CLOCK_INTEGER;
  self->random = tz_random_new (choose_random_mode (self), options->replication_seed);
  self->first_stream = tz_random_get_stream (self->random, 1);
  self->data_streams = tz_data_streams_new (model->folder,
                                            options->record != NULL ? options->record->files : NULL);
  self->options.record = NULL;
  self->is_warming_up = options->warm_up > 0;
  self->breakpoints = g_array_new (FALSE, FALSE, sizeof (TzStopCondition));
  self->spelt_numbers = g_ptr_array_new_with_free_func (g_free);
  self->machine.stack = g_new (TzValue, 1);

  tz_setup_log_init (&self->setup);
  tz_names_init (&self->names);
  tz_entities_init (self);
  tz_heap_init (&self->heap);
  tz_pool_init (&self->pool);
  tz_integrator_init (&self->integrator);
  tz_observer_init (&self->observer);
  tz_console_init (&self->console, options->record);
  tz_scheduler_init (self);
  tz_scheduler_review_clock_work (self);
  tz_script_load (self);

  return self;
}

TzSimulation *
tz_simulation_repeat (const TzSimulation *self)
{
  g_autoptr (TzRecord) record = tz_simulation_record (self);
  TzRunOptions options = self->options;

  options.record_series = FALSE;
  options.prints_no_reports = TRUE;
  options.record = record;
  options.replayed_steps = G_MAXUINT64;
  return tz_simulation_new (self->model, &options);
}

void
tz_simulation_free (TzSimulation *self)
{
  tz_console_clear (&self->console);
  tz_observer_clear (&self->observer);
  tz_scheduler_clear (self);
  tz_script_free_all (self);
  tz_integrator_clear (&self->integrator);
  tz_pool_clear (&self->pool);
  tz_heap_clear (&self->heap);
  tz_entities_free (self);
  tz_names_clear (&self->names);

  g_free (self->machine.stack);
  g_free (self->machine.frames);
  g_queue_clear_full (&self->reports, (GDestroyNotify) tz_report_unref);
  g_queue_clear_full (&self->notes, (GDestroyNotify) tz_diagnostic_unref);
  g_clear_pointer (&self->stop, tz_diagnostic_unref);
  g_ptr_array_unref (self->spelt_numbers);
  g_array_unref (self->breakpoints);
  tz_setup_log_clear (&self->setup);
  tz_data_streams_free (self->data_streams);
  tz_random_free (self->random);
  tz_model_unref (self->model);
  g_free (self);
}

/* The innermost evaluation that has been put aside in the model's own text, or NULL. */
static const TzSpan *
find_place_in_code (const TzMachine *machine)
{
  for (guint i = machine->n_frames; i-- > 0;)
    {
      const TzFrame *frame = &machine->frames[i];

      if (frame->code != NULL && frame->next->span != NULL)
        return frame->next->span;
      if (frame->code != NULL && frame->next > frame->code->ops && frame->next[-1].span != NULL)
        return frame->next[-1].span;
    }

  return NULL;
}

static const TzSpan *
find_place_of_work (const TzSimulation *self)
{
  const TzSpan *in_code = find_place_in_code (&self->machine);

  if (in_code != NULL && (self->suspended != NULL || !self->run.is_on))
    return in_code;
  if (!self->run.is_on)
    return self->script->command.span;

  return self->active != NULL && self->active->block->span != NULL ? self->active->block->span
                                                                   : self->run.span;
}

/* Of blocks that are entered as often, the first, such as the GENERATE that feeds them. */
static const TzSpan *
find_busiest_place (const TzSimulation *self)
{
  const TzInstruction *busiest = &self->blocks[1];

  for (guint i = 2; i <= self->n_blocks; i++)
    if (self->blocks[i].entity.entries > busiest->entity.entries)
      busiest = &self->blocks[i];

  return busiest->span;
}

void
tz_note_progress (TzSimulation *sim)
{
  sim->progress_steps = tz_count_steps (sim);
  sim->progress_clock = sim->clock;
  sim->progress_count = sim->termination_count;
}

/* A Monte Carlo model takes no time, and yet ends. */
static gboolean
is_counting_down (const TzSimulation *self)
{
  return self->run.is_on && !tz_script_may_loop (self->script)
         && self->progress_count - self->termination_count > self->termination_count / LONGEST_COUNTDOWN
         && self->termination_count > 0;
}

static void
check_progress (TzSimulation *self)
{
  gint64 steps = tz_count_steps (self);
  gboolean is_at_limit = steps - self->progress_steps >= TZ_LIMIT_STEPS_AT_ONE_TIME;

  self->next_checkpoint = steps + STEPS_BETWEEN_CHECKS;

  if (self->clock != self->progress_clock || (is_at_limit && is_counting_down (self)))
    tz_note_progress (self);
  else if (is_at_limit)
    {
      tz_stop (self, CLOCK_STANDS, G_STRINGIFY (TZ_LIMIT_STEPS_AT_ONE_TIME));
      /* Between two transactions, as after GENERATE 0, the place would be the START. */
      if (self->run.is_on && find_place_of_work (self) == self->run.span)
        tz_journal_place_stop (self, find_busiest_place (self));
    }
}

/* What a model has written is kept even if it never closes the stream. */
static void
conclude (TzSimulation *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->stop_has_place)
    tz_journal_place_stop (self, find_place_of_work (self));
  if (!self->has_concluded && !tz_data_streams_flush (self->data_streams, &error))
    tz_note (self, &self->script->command, STREAM_FAILED, error->message);
  self->has_concluded = TRUE;
}

/* Without toil, as a moment counts them. */
static gint64
count_plain_steps (const TzSimulation *self)
{
  return tz_count_steps (self) - self->toil;
}

/* The outer loop has something to do at the end of each distance. */
static void
refuel (TzSimulation *self, gint64 last_step)
{
  gint64 steps = tz_count_steps (self);
  gint64 plain_steps = count_plain_steps (self);
  const gint64 distances[] = { self->next_checkpoint - steps,
                               (gint64) MIN (self->options.replayed_steps, G_MAXINT64) - plain_steps,
                               tz_console_get_next_step (&self->console) - plain_steps };

  self->fuel = last_step - steps;
  for (guint i = 0; i < G_N_ELEMENTS (distances); i++)
    if (distances[i] > 0)
      self->fuel = MIN (self->fuel, distances[i]);

  self->steps_when_empty = steps + self->fuel;
}

TzRunState
tz_simulation_run (TzSimulation *self, gint64 budget)
{
  gint64 last_step = tz_count_steps (self) + MIN (budget, G_MAXINT64 / 2);

  while (self->stop == NULL)
    {
      gint64 steps = tz_count_steps (self);

      if (self->observer.wants_pause)
        {
          self->observer.wants_pause = FALSE;
          return TZ_RUN_PAUSED;
        }
      if (steps >= self->next_checkpoint)
        {
          check_progress (self);
          continue;
        }
      if (steps >= last_step)
        return TZ_RUN_UNFINISHED;

      if ((guint64) count_plain_steps (self) >= self->options.replayed_steps)
        tz_data_streams_write_files (self->data_streams);
      tz_heap_sweep_if_due (self);
      tz_observer_review (self);
      refuel (self, last_step);

      if (self->run.is_on)
        tz_run_go_on (self);
      else if (!tz_script_step (self))
        {
          conclude (self);
          if (!tz_console_begin_due (self))
            return TZ_RUN_FINISHED;
        }
    }

  conclude (self);
  return TZ_RUN_STOPPED;
}

gboolean
tz_simulation_run_to (TzSimulation *self, guint64 last_step, gint64 budget)
{
  gint64 goal = (gint64) MIN (last_step, G_MAXINT64);
  gint64 end = tz_count_steps (self) + budget;
  TzRunState state = TZ_RUN_UNFINISHED;

  /* Toil may use up a call's budget short of the goal. */
  while (state == TZ_RUN_UNFINISHED && count_plain_steps (self) < goal && tz_count_steps (self) < end)
    state = tz_simulation_run (self, MIN (end - tz_count_steps (self), goal - count_plain_steps (self)));

  return state >= TZ_RUN_FINISHED || count_plain_steps (self) >= goal;
}

TzMoment
tz_simulation_get_moment (const TzSimulation *self)
{
  return (TzMoment){ count_plain_steps (self), self->clock };
}

TzProgress
tz_simulation_get_progress (const TzSimulation *self)
{
  const TzRun *run = &self->run;
  TzProgress progress = { self->clock, .end_time = tz_run_predict_end (self),
                          .steps = count_plain_steps (self) };

  if (progress.end_time > 0)
    progress.fraction = tz_ratio (self->clock - run->first_clock, progress.end_time - run->first_clock);
  else
    progress.fraction = tz_ratio ((double) (run->first_count - self->termination_count),
                                  (double) run->first_count);
  progress.fraction = CLAMP (progress.fraction, 0, 1);

  return progress;
}

const TzDiagnostic *
tz_simulation_get_stop (const TzSimulation *self)
{
  return self->stop;
}

TzReport *
tz_simulation_take_report (TzSimulation *self)
{
  return g_queue_pop_head (&self->reports);
}

TzDiagnostic *
tz_simulation_take_note (TzSimulation *self)
{
  return g_queue_pop_head (&self->notes);
}

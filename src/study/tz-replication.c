#include "study/tz-replication.h"

#include "base/tz-number.h"
#include "engine/tz-inspection.h"
#include "study/theory/tz-warm-up.h"

#include <math.h>

enum
{
  N_PILOTS = 5
};

typedef struct
{
  const TzPlan *plan;
  TzWatch *watches[TZ_STUDY_MOST_MEASURES];
  double *values;
  guint n_reports;
  /* When the values were taken, and what was wrong with them. */
  double clock;
  TzDiagnostic *mistake;
} Meter;

/* The engine makes the streams of different seeds independent, so it is enough that no two are the same. */
static TzRunOptions
choose_options (guint32 seed, guint number)
{
  return (TzRunOptions){ .prints_no_reports = TRUE,
                         .replication_seed = (guint64) seed << 32 | number,
                         .replayed_steps = G_MAXUINT64 };
}

/* A ratio such as the share lost has no value in a run that nobody came to, which is no mistake. */
static void
take_values (Meter *self, double clock)
{
  self->clock = clock;
  g_clear_pointer (&self->mistake, tz_diagnostic_unref);

  for (guint i = 0; i < self->plan->measures->len; i++)
    {
      g_autoptr (TzDiagnostic) mistake = NULL;
      TzCell cell;
      gboolean has_value = tz_watch_evaluate (self->watches[i], &cell, &mistake);

      self->values[i] = has_value && cell.kind == TZ_CELL_NUMBER && isfinite (cell.number) ? cell.number
                                                                                           : (double) NAN;
      if (!has_value && mistake->message != TZ_MESSAGE_DIVISION_BY_ZERO && self->mistake == NULL)
        {
          const TzMeasure *measure = self->plan->measures->pdata[i];
          g_autofree char *cause = tz_diagnostic_describe (mistake);

          self->mistake = tz_diagnostic_new (TZ_MESSAGE_NOT_MEASURED, (TzSpan){ 0 },
                                             TZ_ARGUMENTS (measure->expression, cause));
        }
    }
}

static gboolean
has_its_report (const Meter *self)
{
  return self->plan->report != 0 && self->n_reports >= self->plan->report;
}

static gboolean
meet_report (const TzEvent *event, gpointer data)
{
  Meter *self = data;

  if (!has_its_report (self))
    {
      self->n_reports++;
      take_values (self, event->moment.clock);
    }

  return has_its_report (self);
}

static TzDiagnostic *
new_mistake (TzMessage message, double first, double second)
{
  g_autofree char *first_text = tz_number_to_text (first);
  g_autofree char *second_text = tz_number_to_text (second);

  return tz_diagnostic_new (message, (TzSpan){ 0 }, TZ_ARGUMENTS (first_text, second_text));
}

/* Gives what is wrong with a run that is over, or NULL. */
static TzDiagnostic *
conclude (Meter *self, const TzSimulation *simulation)
{
  const TzPlan *plan = self->plan;

  if (!has_its_report (self) && tz_simulation_get_stop (simulation) != NULL)
    return tz_diagnostic_ref ((TzDiagnostic *) tz_simulation_get_stop (simulation));
  if (self->n_reports < plan->report)
    return new_mistake (TZ_MESSAGE_TOO_FEW_REPORTS, plan->report, self->n_reports);

  if (self->n_reports == 0)
    take_values (self, tz_simulation_get_progress (simulation).clock);
  if (plan->warm_up > 0 && self->clock <= plan->warm_up)
    return new_mistake (TZ_MESSAGE_ENDS_IN_WARM_UP, plan->warm_up, round (self->clock * 1000) / 1000);

  return g_steal_pointer (&self->mistake);
}

static gboolean
is_over (TzRunState state)
{
  return state == TZ_RUN_FINISHED || state == TZ_RUN_STOPPED;
}

gboolean
tz_replication_run (const TzReplication *self, double *values, TzDiagnostic **stop)
{
  TzRunOptions options = choose_options (self->plan->seed, self->number);
  Meter meter = { self->plan };
  g_autoptr (TzSimulation) simulation = NULL;
  gboolean has_ended = FALSE;

  if (self->model->has_errors)
    {
      *stop = tz_diagnostic_ref (tz_model_find_first_error (self->model));
      return FALSE;
    }

  meter.values = values;
  options.warm_up = self->plan->warm_up;
  simulation = tz_simulation_new (self->model, &options);
  tz_simulation_set_probe (simulation, TZ_EVENT_REPORT, meet_report, &meter);
  for (guint i = 0; i < self->plan->measures->len; i++)
    {
      meter.watches[i] = tz_simulation_watch (simulation, tz_plan_get_measure (self->plan, i)->expression,
                                              stop);
      if (meter.watches[i] == NULL)
        return FALSE;
    }

  while (!has_ended && !g_atomic_int_get (self->is_cancelled))
    {
      has_ended = is_over (tz_simulation_run (simulation, TZ_RUN_SLICE)) || has_its_report (&meter);
      if (!has_ended)
        g_atomic_int_set (self->thousandths_done,
                          (int) (1000 * tz_simulation_get_progress (simulation).fraction));
    }

  if (has_ended && self->strain != NULL)
    {
      g_autoptr (TzReport) report = tz_simulation_snapshot (simulation, FALSE);

      *self->strain = tz_strain_read (report);
    }

  *stop = has_ended ? conclude (&meter, simulation) : NULL;
  g_clear_pointer (&meter.mistake, tz_diagnostic_unref);

  return has_ended && *stop == NULL;
}

/* Pilots */

/* NULL if the run stops or is cancelled. */
static TzReport *
run_pilot (TzModel *model, guint32 seed, guint number, GCancellable *cancellable)
{
  TzRunOptions options = choose_options (seed, number);
  g_autoptr (TzSimulation) simulation = NULL;
  TzRunState state = TZ_RUN_UNFINISHED;

  options.record_series = TRUE;
  simulation = tz_simulation_new (model, &options);
  while (!is_over (state) && !g_cancellable_is_cancelled (cancellable))
    state = tz_simulation_run (simulation, TZ_RUN_SLICE);

  return state == TZ_RUN_FINISHED ? tz_simulation_snapshot (simulation, FALSE) : NULL;
}

/* The one like the first of `pilots`, or the telling one if there is none yet. */
static const TzSeries *
pick_series (const TzReport *report, const GPtrArray *pilots)
{
  const TzSeries *first = pilots->len > 0 ? pilots->pdata[0] : NULL;

  if (first == NULL)
    return tz_warm_up_pick_series (report->series);

  for (guint i = 0; i < report->series->len; i++)
    {
      const TzSeries *series = report->series->pdata[i];

      if (series->kind == first->kind && g_str_equal (series->name, first->name))
        return series;
    }

  return NULL;
}

GPtrArray *
tz_run_pilots (TzModel *model, guint32 seed, GCancellable *cancellable)
{
  GPtrArray *pilots = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_series_free);

  for (guint number = 1; number <= N_PILOTS; number++)
    {
      g_autoptr (TzReport) report = run_pilot (model, seed, number, cancellable);
      const TzSeries *series = report != NULL ? pick_series (report, pilots) : NULL;
      guint index;

      if (series == NULL || !g_ptr_array_find (report->series, series, &index))
        break;

      g_ptr_array_add (pilots, g_ptr_array_steal_index (report->series, index));
    }

  return pilots;
}

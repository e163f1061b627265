/* Threads take runs in order, and may finish them in any. A point takes its results in strictly by number,
 * and decides whether to go on only when it has all that it asked for. So no figure depends on timing. */

#include "study/tz-study.h"

#include "study/tz-design.h"
#include "study/tz-replication.h"

#include <math.h>

enum
{
  /* Reading a run's strain takes a whole report, so it is done for a point's first runs only. */
  MOST_STRAINS = 30
};

typedef struct
{
  /* What findings show of it. Its estimates lag behind the moments while `is_stale`. */
  TzPoint shown;
  gboolean is_stale;
  TzMoments *moments;
  TzStrain strains[MOST_STRAINS];

  guint n_wanted;
  guint n_begun;
  /* By replication. */
  guint8 *is_done;
  /* What ended replication `n_wanted`, counting from 0. An earlier one may yet fail too. */
  TzDiagnostic *stop;
} Tally;

typedef struct
{
  TzStudy *study;
  GThread *thread;
  int thousandths_done;

  /* The model of the point that it ran last. */
  TzModel *model;
  guint point;
} Worker;

struct _TzStudy
{
  TzDesign *design;
  guint skipped_replications;
  gint64 start_time;
  int is_cancelled;
  Worker *workers;
  guint n_workers;

  /* The lock guards all that follows. */
  GMutex lock;
  GCond changed;
  Tally *tallies;
  /* No point before this one has a run to begin. */
  guint first_open;
  guint n_unfinished;
  guint n_working;
};

/* A point's results */

static void
sum_up_strains (Tally *self)
{
  guint n_runs = MIN (self->shown.n_replications, MOST_STRAINS);
  guint n_crowded = 0;
  double sum = 0;

  for (guint i = 0; i < n_runs; i++)
    {
      sum += self->strains[i].utilization;
      n_crowded += self->strains[i].ends_crowded;
    }

  self->shown.utilization = n_runs > 0 ? sum / n_runs : (double) NAN;
  self->shown.queues_grow = tz_strain_proves_growth (n_crowded, n_runs);
}

static void
refresh_estimates (Tally *self, const TzPlan *plan)
{
  if (!self->is_stale)
    return;

  for (guint i = 0; i < plan->measures->len; i++)
    self->shown.estimates[i] = tz_moments_estimate (&self->moments[i], plan->confidence);
  sum_up_strains (self);
  self->is_stale = FALSE;
}

/* How many times wider than wanted the widest interval is. */
static double
measure_excess (Tally *self, const TzPlan *plan)
{
  double excess = 0;

  refresh_estimates (self, plan);
  for (guint i = 0; i < plan->measures->len; i++)
    {
      const TzEstimate *estimate = &self->shown.estimates[i];

      if (estimate->count < 2)
        return INFINITY;
      if (estimate->high > estimate->mean)
        excess = fmax (excess, (estimate->high - estimate->mean) / (plan->precision * fabs (estimate->mean)));
    }

  return excess;
}

/* An interval narrows as the root of the count. A forecast from few runs is rough, so it at most doubles. */
static TzPointState
review (Tally *self, const TzDesign *design)
{
  double count = self->n_wanted;
  double excess;

  if (self->stop != NULL)
    return TZ_POINT_STOPPED;

  excess = design->plan->precision > 0 ? measure_excess (self, design->plan) : 0;
  if (excess <= 1)
    return TZ_POINT_FINISHED;
  if (self->n_wanted == design->most_replications)
    return TZ_POINT_IMPRECISE;

  count = CLAMP (count * excess * excess, count * 1.1, count * 2);
  self->n_wanted = (guint) fmin (ceil (count), design->most_replications);
  return TZ_POINT_UNFINISHED;
}

static void
take_in (TzStudy *self, guint point)
{
  Tally *tally = &self->tallies[point];
  TzPoint *shown = &tally->shown;

  for (; shown->n_replications < tally->n_wanted; shown->n_replications++)
    {
      const double *values = tz_design_get_values (self->design, point, shown->n_replications);

      if (!tally->is_done[shown->n_replications])
        return;

      for (guint i = 0; i < self->design->plan->measures->len; i++)
        tz_moments_add (&tally->moments[i], values[i]);
      tally->is_stale = TRUE;
    }

  shown->state = review (tally, self->design);
  shown->stop = tally->stop;
  if (shown->state == TZ_POINT_UNFINISHED)
    self->first_open = MIN (self->first_open, point);
  else
    self->n_unfinished--;

  g_cond_broadcast (&self->changed);
}

/* The threads */

/* Waits while the runs under way may yet call for more. */
static gboolean
claim_run (TzStudy *self, guint *point, guint *replication)
{
  while (self->n_unfinished > 0 && !g_atomic_int_get (&self->is_cancelled))
    {
      Tally *tally = &self->tallies[self->first_open];

      if (self->first_open == self->design->n_points)
        g_cond_wait (&self->changed, &self->lock);
      else if (tally->n_begun >= tally->n_wanted)
        self->first_open++;
      else
        {
          *point = self->first_open;
          *replication = tally->n_begun++;
          return TRUE;
        }
    }

  return FALSE;
}

static TzModel *
get_model (Worker *self, guint point)
{
  double levels[TZ_STUDY_MOST_FACTORS];

  if (self->model != NULL && self->point == point)
    return self->model;

  tz_design_get_levels (self->study->design, point, levels);
  g_clear_pointer (&self->model, tz_model_unref);
  self->model = tz_design_parse (self->study->design, levels);
  self->point = point;
  return self->model;
}

/* It is called with the lock, and gives it up for the run. */
static void
perform_run (Worker *self, guint point, guint replication)
{
  TzStudy *study = self->study;
  TzDesign *design = study->design;
  Tally *tally = &study->tallies[point];
  TzReplication run = {
    .plan = design->plan,
    .number = study->skipped_replications + replication + 1,
    .is_cancelled = &study->is_cancelled,
    .thousandths_done = &self->thousandths_done,
    .strain = replication < MOST_STRAINS ? &tally->strains[replication] : NULL,
  };
  g_autoptr (TzDiagnostic) stop = NULL;
  TzTheory *theory;
  gboolean is_done;

  g_mutex_unlock (&study->lock);
  run.model = get_model (self, point);
  theory = replication == 0 ? tz_plan_find_theory (design->plan, run.model, TRUE, NULL) : NULL;
  is_done = tz_replication_run (&run, tz_design_get_values (design, point, replication), &stop);
  g_mutex_lock (&study->lock);

  g_atomic_int_set (&self->thousandths_done, 0);
  if (theory != NULL)
    {
      g_ptr_array_add (design->theories, theory);
      tally->shown.theory = theory;
    }
  if (replication >= tally->n_wanted)
    return;

  if (stop != NULL)
    {
      g_clear_pointer (&tally->stop, tz_diagnostic_unref);
      tally->stop = g_steal_pointer (&stop);
      tally->n_wanted = replication;
    }
  tally->is_done[replication] = is_done;
  take_in (study, point);
}

static gpointer
work (gpointer data)
{
  Worker *self = data;
  TzStudy *study = self->study;
  guint point;
  guint replication;

  g_mutex_lock (&study->lock);
  while (claim_run (study, &point, &replication))
    perform_run (self, point, replication);

  study->n_working--;
  g_cond_broadcast (&study->changed);
  g_mutex_unlock (&study->lock);

  g_clear_pointer (&self->model, tz_model_unref);
  return NULL;
}

/* The study */

static void
init_tally (Tally *self, const TzDesign *design, guint point)
{
  tz_design_get_levels (design, point, self->shown.levels);
  self->shown.estimates = g_new (TzEstimate, design->plan->measures->len);
  self->shown.values = tz_design_get_values (design, point, 0);
  self->is_stale = TRUE;
  self->moments = g_new0 (TzMoments, design->plan->measures->len);
  self->n_wanted = design->plan->replications;
  self->is_done = g_new0 (guint8, design->most_replications);
}

static void
clear_tally (Tally *self)
{
  g_free (self->shown.estimates);
  g_free (self->moments);
  g_free (self->is_done);
  g_clear_pointer (&self->stop, tz_diagnostic_unref);
}

TzStudy *
tz_study_start (const char *text, const TzModelOptions *model_options, const TzPlan *plan,
                const TzStudyOptions *options, GError **error)
{
  TzDesign *design = tz_design_new (text, model_options, plan, error);
  TzStudyOptions chosen = options != NULL ? *options : (TzStudyOptions){ 0 };
  guint threads = chosen.threads > 0 ? chosen.threads : g_get_num_processors ();
  TzStudy *self;

  if (design == NULL)
    return NULL;

  self = g_new0 (TzStudy, 1);
  self->design = design;
  self->skipped_replications = chosen.skipped_replications;
  self->start_time = g_get_monotonic_time ();
  g_mutex_init (&self->lock);
  g_cond_init (&self->changed);

  self->n_unfinished = design->n_points;
  self->tallies = g_new0 (Tally, design->n_points);
  for (guint i = 0; i < design->n_points; i++)
    init_tally (&self->tallies[i], design, i);

  threads = MIN (threads, TZ_STUDY_MOST_THREADS);
  self->n_workers = self->n_working = MIN (threads, design->n_points * design->most_replications);
  self->workers = g_new0 (Worker, self->n_workers);
  for (guint i = 0; i < self->n_workers; i++)
    {
      self->workers[i].study = self;
      self->workers[i].thread = g_thread_new ("study", work, &self->workers[i]);
    }

  return self;
}

void
tz_study_free (TzStudy *self)
{
  tz_study_cancel (self);
  for (guint i = 0; i < self->n_workers; i++)
    g_thread_join (self->workers[i].thread);
  for (guint i = 0; i < self->design->n_points; i++)
    clear_tally (&self->tallies[i]);

  g_free (self->workers);
  g_free (self->tallies);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->lock);
  tz_design_unref (self->design);
  g_free (self);
}

void
tz_study_cancel (TzStudy *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_atomic_int_set (&self->is_cancelled, TRUE);
  g_cond_broadcast (&self->changed);
}

gboolean
tz_study_wait (TzStudy *self, double seconds)
{
  gint64 deadline = g_get_monotonic_time () + (gint64) (fmin (seconds, G_MAXINT32) * G_TIME_SPAN_SECOND);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (self->n_working > 0 && g_cond_wait_until (&self->changed, &self->lock, deadline))
    continue;

  return self->n_working == 0;
}

/* With a wanted precision, points that are not finished are taken to need what the finished ones did. */
static guint64
forecast_runs (const TzStudy *self)
{
  guint64 n_finished = 0;
  guint64 runs = 0;
  guint64 usual;

  for (guint i = 0; i < self->design->n_points; i++)
    if (self->tallies[i].shown.state != TZ_POINT_UNFINISHED)
      {
        n_finished++;
        runs += self->tallies[i].n_wanted;
      }

  usual = n_finished > 0 ? runs / n_finished : 0;
  for (guint i = 0; i < self->design->n_points; i++)
    if (self->tallies[i].shown.state == TZ_POINT_UNFINISHED)
      runs += MAX (self->tallies[i].n_wanted, usual);

  return runs;
}

TzStudyProgress
tz_study_get_progress (TzStudy *self)
{
  double seconds = (double) (g_get_monotonic_time () - self->start_time) / G_TIME_SPAN_SECOND;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  TzStudyProgress progress = { self->n_working == 0, .runs_in_all = forecast_runs (self) };
  double runs = 0;

  for (guint i = 0; i < self->design->n_points; i++)
    progress.runs_done += self->tallies[i].shown.n_replications;
  for (guint i = 0; i < self->n_workers; i++)
    runs += g_atomic_int_get (&self->workers[i].thousandths_done) / 1000.0;

  runs += (double) progress.runs_done;
  progress.fraction = progress.runs_in_all > 0 ? fmin (runs / (double) progress.runs_in_all, 1) : 1;
  progress.seconds_left = progress.fraction > 0 ? seconds * (1 - progress.fraction) / progress.fraction
                                                : (double) NAN;

  return progress;
}

TzFindings *
tz_study_get_findings (TzStudy *self)
{
  TzDesign *design = self->design;
  TzFindings *findings = g_atomic_rc_box_new (TzFindings);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  *findings = (TzFindings){
    .plan = design->plan,
    .model = design->model,
    .points = g_new (TzPoint, design->n_points),
    .n_points = design->n_points,
    .first_replication = self->skipped_replications + 1,
    .design = tz_design_ref (design),
  };
  for (guint i = 0; i < TZ_STUDY_MOST_FACTORS; i++)
    findings->levels[i] = design->levels[i];

  for (guint i = 0; i < design->n_points; i++)
    {
      TzPoint *point = &findings->points[i];

      refresh_estimates (&self->tallies[i], design->plan);
      *point = self->tallies[i].shown;
      point->estimates = g_memdup2 (point->estimates, design->plan->measures->len * sizeof (TzEstimate));
      if (point->stop != NULL)
        tz_diagnostic_ref (point->stop);
    }

  return findings;
}

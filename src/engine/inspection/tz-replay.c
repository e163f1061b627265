#include "engine/tz-replay.h"

#include "engine/inspection/tz-timing.h"
#include "lang/tz-tree.h"

struct _TzReplay
{
  TzSimulation *simulation;
  TzReplayOptions options;
  guint n_reports;
  /* NULL if no timeline is wanted. */
  TzTiming *timing;
  gboolean ends_with_timeline;
  gboolean has_ended;
};

/* After a CLEAR, other transactions are the first. */
static gboolean
may_clear (const TzModel *model)
{
  for (guint i = 0; i < model->statements->len; i++)
    if (((const TzStatement *) model->statements->pdata[i])->verb == TZ_VERB_CLEAR)
      return TRUE;

  return model->runs_commands;
}

static gboolean observe (const TzEvent *event, gpointer data);

static void
listen_to (TzReplay *self, TzEventKind kinds)
{
  tz_simulation_set_probe (self->simulation, kinds | TZ_EVENT_REPORT | TZ_EVENT_CLEARED, observe, self);
}

static void
begin_timeline (TzReplay *self)
{
  g_clear_pointer (&self->timing, tz_timing_free);
  if (self->options.n_transactions > 0)
    self->timing = tz_timing_new (self->options.n_transactions);
  listen_to (self, self->timing ? TZ_INCIDENT_EVENTS : 0);
}

static gboolean
observe (const TzEvent *event, gpointer data)
{
  TzReplay *self = data;

  if (self->has_ended)
    return TRUE;

  if (event->kind == TZ_EVENT_REPORT)
    self->has_ended = ++self->n_reports == self->options.report_number;
  else if (event->kind == TZ_EVENT_CLEARED)
    begin_timeline (self);
  else if (!tz_timing_take (self->timing, event))
    {
      self->has_ended = self->ends_with_timeline;
      listen_to (self, 0);
    }

  return self->has_ended;
}

TzReplay *
tz_replay_new (TzModel *model, const TzReplayOptions *options, TzDiagnostic **mistake)
{
  g_autoptr (TzReplay) self = g_new0 (TzReplay, 1);
  gboolean has_expressions = options->expressions && options->expressions[0];

  self->options = *options;
  self->options.expressions = NULL;
  self->options.run.record_series = TRUE;
  /* The probe pauses where the report would be, and a snapshot stands for it. */
  self->options.run.prints_no_reports = TRUE;
  self->options.run.replayed_steps = G_MAXUINT64;
  self->ends_with_timeline = !has_expressions && !may_clear (model);
  self->simulation = tz_simulation_new (model, &self->options.run);

  for (guint i = 0; has_expressions && options->expressions[i]; i++)
    {
      TzWatch *watch = tz_simulation_watch (self->simulation, options->expressions[i], mistake);

      if (!watch)
        return NULL;
      tz_watch_record (watch);
    }
  begin_timeline (self);

  return g_steal_pointer (&self);
}

void
tz_replay_free (TzReplay *self)
{
  tz_simulation_free (self->simulation);
  g_clear_pointer (&self->timing, tz_timing_free);
  g_free (self);
}

TzReport *
tz_replay_run (TzReplay *self, gint64 budget)
{
  guint64 last_step = self->options.steps > 0 ? self->options.steps : G_MAXINT64;
  gboolean is_there = tz_simulation_run_to (self->simulation, last_step, budget);
  TzDiagnostic *note;
  TzReport *report;

  while ((note = tz_simulation_take_note (self->simulation)) != NULL)
    tz_diagnostic_unref (note);

  if (!self->has_ended && !is_there)
    return NULL;

  report = tz_simulation_snapshot (self->simulation, FALSE);
  if (self->timing)
    report->timeline = tz_timing_finish (self->timing, report->end_time);

  return report;
}

TzProgress
tz_replay_get_progress (const TzReplay *self)
{
  return tz_simulation_get_progress (self->simulation);
}

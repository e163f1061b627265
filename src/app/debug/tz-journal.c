#include "app/debug/tz-journal.h"

#include "app/editor/tz-message-list.h"
#include "base/tz-number.h"
#include "lang/tz-tree.h"

#include <glib/gi18n.h>

struct _TzJournal
{
  GObject parent_instance;

  TzRunner *runner;
  TzLog log;
  guint n_runs;

  /* Of the latest run, as of its last update. */
  guint64 n_seen;
  TzPhase phase;
  TzMoment moment;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TzJournal, tz_journal, G_TYPE_OBJECT)

const TzLog *
tz_journal_get_log (TzJournal *self)
{
  return &self->log;
}

/* `block` may be NULL. It takes `text`. */
static void
remark (TzJournal *self, const TzStatement *block, char *text)
{
  TzSpan span = block != NULL ? block->span : (TzSpan){ TZ_NO_PLACE };

  g_ptr_array_add (self->log.items, tz_diagnostic_new (TZ_MESSAGE_SHOW, span, TZ_ARGUMENTS (text)));
  g_free (text);
}

static void
publish (TzJournal *self)
{
  tz_log_trim (&self->log, TZ_MOST_NOTES);
  g_signal_emit (self, changed_signal, 0);
}

/* A stop on a mistake is among the run's own notes. */
static void
remark_on_halt (TzJournal *self, const TzRunStatus *status)
{
  const TzSituation *situation = status->situation;
  g_autofree char *clock = tz_number_localize_time (situation->moment.clock);

  if (status->phase == TZ_PHASE_FINISHED)
    remark (self, NULL, g_strdup_printf (_ ("Run %u finished at model time %s."), self->n_runs, clock));
  else if (status->phase == TZ_PHASE_STOPPED_BY_USER)
    remark (self, NULL, g_strdup_printf (_ ("Run %u was stopped at model time %s."), self->n_runs, clock));
  else if (situation->pause == TZ_PAUSE_AT_BREAKPOINT && situation->active != NULL)
    {
      g_autofree char *who = g_strdup_printf ("%" G_GINT64_FORMAT, situation->active->row.number);

      remark (self, tz_model_get_block (status->source->model, situation->active->row.next_block),
              g_strdup_printf (_ ("Time %s: transaction %s reaches a breakpoint."), clock, who));
    }
}

static void
on_run_changed (TzJournal *self)
{
  const TzRunStatus *status = tz_run_get_status (tz_runner_get_run (self->runner));
  guint n_before = self->log.items->len;

  if (status->situation == NULL)
    return;

  for (guint i = tz_log_catch_up (&status->journal, &self->n_seen); i < status->journal.items->len; i++)
    g_ptr_array_add (self->log.items, tz_diagnostic_ref (status->journal.items->pdata[i]));
  if (status->phase != self->phase || !tz_moments_are_equal (self->moment, status->situation->moment))
    remark_on_halt (self, status);
  self->phase = status->phase;
  self->moment = status->situation->moment;

  if (self->log.items->len != n_before)
    publish (self);
}

static void
on_started (TzJournal *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%T");

  self->n_seen = 0;
  self->moment = TZ_NO_MOMENT;
  /* Translators: the run's number, and the time of day. */
  remark (self, NULL, g_strdup_printf (_ ("Run %u began at %s."), ++self->n_runs, time));
  publish (self);
}

static void
tz_journal_finalize (GObject *object)
{
  TzJournal *self = TZ_JOURNAL (object);

  g_ptr_array_unref (self->log.items);
  g_object_unref (self->runner);

  G_OBJECT_CLASS (tz_journal_parent_class)->finalize (object);
}

static void
tz_journal_class_init (TzJournalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_journal_finalize;

  changed_signal = g_signal_new ("changed", TZ_TYPE_JOURNAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tz_journal_init (TzJournal *self)
{
  self->log.items = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_diagnostic_unref);
}

TzJournal *
tz_journal_new (TzRunner *runner)
{
  TzJournal *self = g_object_new (TZ_TYPE_JOURNAL, NULL);

  self->runner = g_object_ref (runner);
  g_signal_connect_object (runner, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "changed", G_CALLBACK (on_run_changed), self, G_CONNECT_SWAPPED);

  return self;
}

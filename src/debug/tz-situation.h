/* What a debugger sees at one moment, beside the figures of a report. */

#pragma once

#include "engine/tz-inspection.h"

/* What to look at; a situation holds nothing else that costs time. All zero is a valid choice. */
typedef struct
{
  gboolean lists_transactions;
  /* Whether one transaction is looked at closely, and which: 0 for the active one. */
  gboolean follows;
  gint64 transaction;
  /* Expressions, or NULL. */
  GStrv watches;
} TzFocus;

/* Assigns a deep copy. `other` may be NULL, to free what `self` holds. */
void tz_focus_set (TzFocus *self, const TzFocus *other);

/* Something that befell a transaction. */
typedef struct
{
  /* One of TZ_INCIDENT_EVENTS. */
  TzEventKind kind;
  /* Going there shows it about to happen. */
  TzMoment moment;
  gint64 transaction;
  guint block;
} TzIncident;

static inline TzIncident
tz_incident_of (const TzEvent *event)
{
  return (TzIncident){ event->kind, event->moment, event->transaction, event->block };
}

typedef struct
{
  /* Of TzIncident, oldest first: the latest TZ_MOST_INCIDENTS. Repeated refusals by one block are one. */
  GArray *incidents;
  guint64 n_dropped;
  /* Of TzMention: the storages that it has entered and not left, with the units. */
  GArray *storages;
} TzBiography;

enum
{
  TZ_MOST_INCIDENTS = 1000
};

typedef struct
{
  char *expression;
  /* Empty if there is a mistake. */
  TzCell value;
  TzDiagnostic *mistake;
} TzWatchValue;

typedef enum
{
  /* The run is under way, or over. */
  TZ_PAUSE_NONE,
  TZ_PAUSE_AT_GOAL,
  TZ_PAUSE_AT_BREAKPOINT,
  /* It was to go back, and nothing earlier fits. */
  TZ_PAUSE_AT_BEGINNING,
  TZ_PAUSE_AFTER_COMMAND,
} TzPause;

/* Immutable and counted atomically, so threads may share it. */
typedef struct
{
  TzPause pause;
  TzMoment moment;
  /* How far the run has ever got. */
  guint64 furthest_steps;
  /* Why the condition of the breakpoint that it has paused at could not be evaluated, or NULL. */
  TzDiagnostic *condition_mistake;

  /* The transaction that is about to try `next_block`, or failed in it if the run has stopped on a mistake.
   * NULL between two moves. */
  TzTransactionView *active;
  /* Where the clock is about to move, if that is later than the moment's. */
  double next_clock;
  /* After one block forward: what came of it, and the block that the transaction was in. Else all zero. */
  TzIncident outcome;
  guint outcome_origin;

  /* The rest is as the focus asks, and else NULL. Of TzTransactionRow, by TzListing. */
  GArray *listings[TZ_N_LISTINGS];
  /* Its view is NULL if it does not exist now. A biography takes a replay, so it comes in a later situation
   * of the same moment, and only while the run stands still. */
  gint64 followed;
  TzTransactionView *followed_view;
  TzBiography *biography;
  /* Of TzWatchValue. */
  GArray *watch_values;
} TzSituation;

/* With all that the simulation itself can tell; the debugger fills in the rest. */
TzSituation *tz_situation_new (TzSimulation *simulation, const TzFocus *focus);
TzSituation *tz_situation_ref (TzSituation *self);
void tz_situation_unref (TzSituation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzSituation, tz_situation_unref)

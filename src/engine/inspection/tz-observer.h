/* The engine's side of tz-inspection.h. */

#pragma once

#include "engine/state/tz-entity.h"
#include "engine/tz-inspection.h"

typedef struct
{
  /* What the probe is told, and all that the run stops to look at. */
  TzEventKind kinds;
  TzEventKind heeded;
  TzProbe probe;
  gpointer data;
  gboolean wants_pause;
  /* The TRIES or CLOCK event that the run paused at, which must not be told again. */
  TzEventKind told;
  TzMoment told_at;

  /* From text to TzWatch, and those of them that are recorded. */
  GHashTable *watches;
  GPtrArray *recorded;

  /* The step before which a START that prints no report does not look for a deadlock. */
  gint64 next_deadlock_search;
} TzObserver;

void tz_observer_init (TzObserver *self);
void tz_observer_clear (TzObserver *self);

/* Call it when the probe changes, or a command may have come due. */
void tz_observer_review (TzSimulation *sim);

/* Every pointer but `sim` may be NULL. */
void tz_observer_tell (TzSimulation *sim, TzEventKind kind, const TzTransaction *transaction,
                       const TzInstruction *block, const TzEntity *entity);
/* For TRIES and CLOCK: FALSE if the run is to pause, or to perform a command, first. */
gboolean tz_observer_allows_try (TzSimulation *sim, const TzTransaction *transaction);
gboolean tz_observer_allows_clock (TzSimulation *sim, double next_clock);

void tz_watch_free (TzWatch *self);
void tz_watches_sample (TzSimulation *sim);
void tz_watches_reset (TzSimulation *sim);
void tz_watches_restart (TzSimulation *sim);
void tz_watches_report (TzSimulation *sim, TzReport *report);

/* In the chain's order, with the active one and every member of a woken cohort. */
GPtrArray *tz_list_current_events (const TzSimulation *sim);

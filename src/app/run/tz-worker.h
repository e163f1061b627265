/* The thread that runs a model. It alone touches the simulation: orders go in, and updates come out. */

#pragma once

#include "debug/tz-debugger.h"

/* Of a flood, only this many of the latest are kept. */
enum
{
  TZ_MOST_REPORTS = 100,
  TZ_MOST_NOTES = 5000,
};

typedef enum
{
  /* While a step is under way, these two wait their turn. */
  TZ_ORDER_GO,
  TZ_ORDER_COMMAND,

  TZ_ORDER_PAUSE,
  TZ_ORDER_STOP,
  TZ_ORDER_SET_BREAKPOINTS,
  TZ_ORDER_SET_FOCUS,
  /* The thread ends, after one last update. */
  TZ_ORDER_QUIT,
} TzOrderKind;

/* Of the fields, only the one that its kind calls for is set. */
typedef struct
{
  TzOrderKind kind;
  TzGoal goal;
  const char *command;
  GArray *breakpoints;
  TzFocus focus;
} TzOrder;

typedef enum
{
  TZ_PHASE_RUNNING,
  TZ_PHASE_PAUSED,
  /* The run is over in those that follow, though a step back or a command takes it up again. */
  TZ_PHASE_FINISHED,
  TZ_PHASE_STOPPED_BY_USER,
  TZ_PHASE_STOPPED_BY_MISTAKE,
} TzPhase;

/* The latest items of a sequence. */
typedef struct
{
  GQueue items;
  guint64 n_dropped;
} TzTail;

typedef struct
{
  TzPhase phase;
  TzProgress progress;
  /* The figures so far. NULL if the run finished and its last report says it all. */
  TzReport *snapshot;
  TzSituation *situation;
  TzDiagnostic *stop;
  /* What a replay needs; NULL while it is running. */
  TzRecord *record;

  /* Of TzReport and of TzDiagnostic, since the update before. The receiver may take items out. */
  TzTail reports;
  TzTail notes;
  /* Those of the run, with these. Fewer than were delivered, if a command has dropped the run's future. */
  guint64 n_reports;
  /* Nothing but this is set in the last update. */
  gboolean has_quit;
} TzUpdate;

typedef struct _TzWorker TzWorker;

/* Called on the main thread a few times a second, at each change of phase, and at each pause. */
typedef void (*TzUpdateFunc) (TzUpdate *update, gpointer data);

/* The run stands before its beginning until it is told to go, or given a command. */
TzWorker *tz_worker_start (TzModel *model, TzUpdateFunc receive, gpointer data);
/* The order is copied. */
void tz_worker_send (TzWorker *self, const TzOrder *order);

/* This does not stop the run or wait for it. */
void tz_worker_unref (TzWorker *self);

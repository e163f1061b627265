/* The thread that runs a model. It alone touches the simulation: commands go in, and updates come out. */

#pragma once

#include "engine/tz-simulation.h"

/* Of a flood, only this many of the latest are kept. */
enum
{
  TZ_MOST_REPORTS = 100,
  TZ_MOST_NOTES = 5000,
};

typedef enum
{
  TZ_COMMAND_PAUSE = 1,
  TZ_COMMAND_CONTINUE,
  TZ_COMMAND_STOP,
} TzCommand;

typedef enum
{
  TZ_PHASE_RUNNING,
  TZ_PHASE_PAUSED,
  /* The run is over in those that follow. */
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
  TzDiagnostic *stop;
  /* What a replay needs; NULL while it is running. */
  GHashTable *files_read;

  /* Of TzReport and of TzDiagnostic, since the update before. The receiver may take items out. */
  TzTail reports;
  TzTail notes;
} TzUpdate;

typedef struct _TzWorker TzWorker;

/* Called on the main thread a few times a second, at each change of phase, and last when the run is over. */
typedef void (*TzUpdateFunc) (TzUpdate *update, gpointer data);

TzWorker *tz_worker_start (TzModel *model, TzUpdateFunc receive, gpointer data);
void tz_worker_send (TzWorker *self, TzCommand command);

/* This does not stop the run or wait for it. */
void tz_worker_unref (TzWorker *self);

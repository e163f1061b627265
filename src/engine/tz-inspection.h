/* Looking into a simulation. Nothing here changes its results, except a command that is meant to. */

#pragma once

#include "engine/tz-simulation.h"
#include "lang/tz-catalogue.h"

/* Probes */

typedef enum
{
  /* The active transaction is about to try the block. A pause leaves it there. */
  TZ_EVENT_TRIES = 1 << 0,
  /* It has entered. For a facility or storage, that is when it gets it, also from SEIZE x,Q. */
  TZ_EVENT_ENTERS = 1 << 1,
  /* The block has refused it, or holds it in its queue. */
  TZ_EVENT_WAITS = 1 << 2,
  /* It has lost the facility that it owned, or regained it. */
  TZ_EVENT_PREEMPTED = 1 << 3,
  TZ_EVENT_RESUMES = 1 << 4,
  TZ_EVENT_DESTROYED = 1 << 5,
  /* The clock is about to move to `next_clock`. A pause leaves it where it is. */
  TZ_EVENT_CLOCK = 1 << 6,
  /* A report is about to be printed. */
  TZ_EVENT_REPORT = 1 << 7,
  /* CLEAR has removed all transactions. */
  TZ_EVENT_CLEARED = 1 << 8,
} TzEventKind;

/* All that can befall a transaction. */
#define TZ_INCIDENT_EVENTS                                                                                   \
  (TZ_EVENT_ENTERS | TZ_EVENT_WAITS | TZ_EVENT_PREEMPTED | TZ_EVENT_RESUMES | TZ_EVENT_DESTROYED)

typedef struct
{
  TzEventKind kind;
  /* Running a replay with its steps as the budget brings it to just before the event. */
  TzMoment moment;
  double next_clock;

  /* 0 and NULL where they do not apply. */
  gint64 transaction;
  guint block;
  TzVerb verb;
  const TzSpan *span;
  /* What operand A of the block picked, or the facility concerned, as the report names it. */
  TzClass entity_class;
  const char *entity;
  /* Of ENTER and LEAVE. */
  gint64 units;
} TzEvent;

/* TRUE makes tz_simulation_run() give PAUSED once the step is over. Watches may be evaluated in here for
 * TRIES, CLOCK and REPORT. */
typedef gboolean (*TzProbe) (const TzEvent *event, gpointer data);

/* No kinds remove the probe. The kinds that concern a transaction make the run two or three times slower. */
void tz_simulation_set_probe (TzSimulation *self, TzEventKind kinds, TzProbe probe, gpointer data);

/* Watches: expressions that draw no random number, create no entity and assign nothing. */

typedef struct _TzWatch TzWatch;

/* The simulation owns the watch, and gives the same one for the same text. NULL if it is no expression about
 * this model; the mistake's span is then within `expression`. */
TzWatch *tz_simulation_watch (TzSimulation *self, const char *expression, TzDiagnostic **mistake);

/* The attributes of a transaction are those of the active one. A text lasts until the next evaluation. */
gboolean tz_watch_evaluate (TzWatch *self, TzCell *value, TzDiagnostic **mistake);

/* From now on every report has a series of kind EXPRESSION, named by the watch's text. It is sampled whenever
 * the clock moves, and keeps its last value while it cannot be evaluated. */
void tz_watch_record (TzWatch *self);

/* Transactions */

typedef enum
{
  TZ_WHERE_ACTIVE,
  TZ_WHERE_CURRENT_EVENTS,
  TZ_WHERE_FUTURE_EVENTS,
  /* Refused by a facility or storage. */
  TZ_WHERE_DELAYED,
  /* Until one of the awaited entities changes; none are listed for the clock. */
  TZ_WHERE_RETRYING,
  TZ_WHERE_PREEMPTED,
  TZ_WHERE_USER_CHAIN,
  /* In ASSEMBLE, GATHER or MATCH. */
  TZ_WHERE_AWAITING_RELATIVES,
} TzWhere;

typedef struct
{
  TzClass entity_class;
  char *name;
  /* A parameter's value, the units that it holds in a queue, or the owner of an awaited facility. */
  TzCell value;
} TzMention;

/* An array of TzMention that owns their names and texts. */
GArray *tz_mentions_new (void);

typedef struct
{
  gint64 number;
  gint64 family;
  double mark_time;
  /* On the future events chain. */
  double due_time;
  int priority;
  /* 0 for one that has not entered the model yet. */
  guint block;
  guint next_block;
  TzWhere where;
} TzTransactionRow;

/* Plain data, which another thread may keep. */
typedef struct
{
  TzTransactionRow row;

  /* Of TzMention. It holds facilities, places in queues and memberships; storages do not know their users. */
  GArray *parameters;
  GArray *held;
  GArray *awaited;
} TzTransactionView;

typedef enum
{
  TZ_LISTING_CURRENT_EVENTS,
  TZ_LISTING_FUTURE_EVENTS,
  /* On neither chain, by number. */
  TZ_LISTING_WAITING,
  TZ_N_LISTINGS
} TzListing;

/* Of TzTransactionRow, in the chain's order. The active one heads the current events chain. */
GArray *tz_simulation_list_transactions (TzSimulation *self, TzListing listing);
/* NULL if there is none. Number 0 asks for the active one. */
TzTransactionView *tz_simulation_view_transaction (TzSimulation *self, gint64 number);
void tz_transaction_view_free (TzTransactionView *self);

/* The console */

/* The file in the span of what its statements cause. */
#define TZ_CONSOLE_FILE "console"

/* Gives commands, or blocks that act once on the active transaction. tz_simulation_run() performs them at the
 * present moment, or the next if this is none, and gives PAUSED. A START with some of its count left goes on
 * at the call after that. A mistake in them is a note in the journal. Earlier commands that have not been
 * performed yet, such as those of a record, are dropped.
 *
 * FALSE if the text has errors, the run has stopped, or it is in the middle of an operand. */
gboolean tz_simulation_command (TzSimulation *self, const char *text, TzDiagnostic **mistake);

/* What a SHOW would put in the journal, its value or a mistake, found without changing anything. NULL if the
 * text is no SHOW, or one that has to draw a number or to assign. */
TzDiagnostic *tz_simulation_show (TzSimulation *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzTransactionView, tz_transaction_view_free)

/* Transactions, their parameters, and the pool that they come from. */

#pragma once

#include "engine/state/tz-types.h"
#include "engine/state/tz-value.h"

#include <stdbool.h>

typedef enum
{
  /* In the pool. */
  TZ_PLACE_UNUSED,
  /* Destroyed, but still the owner of a facility. */
  TZ_PLACE_DESTROYED,
  /* Moving, or on its way from one place to another. */
  TZ_PLACE_NONE,
  TZ_PLACE_CURRENT_EVENTS,
  /* On the current events chain, where the classic scan has already been. */
  TZ_PLACE_PASSED_OVER,
  TZ_PLACE_FUTURE_EVENTS,
  /* It goes on when it has regained every facility. */
  TZ_PLACE_INTERRUPTED,
  TZ_PLACE_RETRY,
  /* These four are chains of the transaction's `entity`. */
  TZ_PLACE_DELAY,
  TZ_PLACE_PENDING,
  TZ_PLACE_USER_CHAIN,
  TZ_PLACE_MATCH,
} TzPlace;

/* Reasons why entering the next block involves more than the block. */
typedef enum
{
  TZ_CARE_TRACED = 1 << 0,
  TZ_CARE_RETRYING = 1 << 1,
  /* It waits in the queue of a SEIZE x,Q, and has been counted there. */
  TZ_CARE_INSIDE = 1 << 2,
  /* The classic scan woke it for its `entity`, and the next waiter's turn comes after its attempt. */
  TZ_CARE_OFFERED = 1 << 3,
  /* Its GENERATE makes no successor until it leaves. */
  TZ_CARE_STALLS_SOURCE = 1 << 4,
} TzCare;

typedef struct
{
  gint64 key;
  /* Larger for a more recent use; GPSS World's report lists parameters in that order. */
  gint64 use;
  TzValue value;
} TzParameter;

typedef struct
{
  guint length;
  guint capacity;
  /* By key. */
  TzParameter items[];
} TzParameters;

typedef struct
{
  TzEntity *queue;
  gint64 units;
  double since;
} TzQueueTicket;

/* What few transactions need, kept apart so that the others stay small. */
typedef struct
{
  TzCohort *cohort;
  /* Of TzQueueTicket, of the facilities where it is preempted, and of its groups' TzMembership. */
  GArray *tickets;
  GSList *preempted_at;
  GSList *memberships;
  /* The units that a storage refused it. */
  gint64 units;

  /* While it is in this TRANSFER BOTH or ALL, it tries the blocks from `first` to `last`. */
  const TzInstruction *chooser;
  TzInstruction *first;
  TzInstruction *last;
  gint64 step;
} TzExtras;

/* What a delay touches comes first, in one cache line. */
struct _TzTransaction
{
  /* Block 0 stands for none. */
  TzInstruction *block;
  TzInstruction *next_block;
  union
  {
    double due_time;
    /* While interrupted: the rest of its ADVANCE, or negative if it was in none. */
    double remaining_time;
    /* On a chain, a larger one is nearer the front. */
    double rank;
  };
  gint32 priority;
  guint8 place;
  guint8 care;
  bool was_refused;
  bool is_preempted;
  TzTransaction *previous;
  TzTransaction *next;
  TzTransaction *other_end;
  TzEntity *entity;

  gint64 number;
  gint64 family;
  double mark_time;
  /* Its turn among its peers in the classic scan. */
  gint64 turn;
  TzParameters *parameters;
  TzExtras *extras;

  /* The usual ticket, for one unit: the queue's serial number, or 0. */
  double ticket_time;
  guint32 ticket_queue;
  /* Facilities that it owns or is preempted at. */
  guint32 n_claims;
};

typedef struct
{
  GPtrArray *chunks;
  TzTransaction *unused;
  gint64 n_live;
  gint64 last_number;
  gint64 n_parameters;
  /* Of TzQueueTicket, and on retry chains. */
  gint64 n_places;
  gint64 last_use;
  /* By the low bits of a key, where that parameter was last found. Most transactions have the same ones. */
  guint32 usual_places[256];
  /* Made when a model first asks for a transaction by its number. */
  GHashTable *by_number;
  /* NULL until a chain needs them; see tz-signposts.h. */
  GTree *signposts;
} TzPool;

typedef void (*TzTransactionFunc) (TzTransaction *transaction, gpointer data);

void tz_pool_init (TzPool *self);
void tz_pool_clear (TzPool *self);
/* In transactions, in use or not. */
gsize tz_pool_get_capacity (const TzPool *self);
void tz_transactions_foreach (const TzPool *pool, TzTransactionFunc func, gpointer data);

TzTransaction *tz_transaction_new (TzSimulation *sim, TzInstruction *first_block);
TzTransaction *tz_transaction_copy (TzSimulation *sim, const TzTransaction *parent);
void tz_transaction_destroy (TzSimulation *sim, TzTransaction *self);
TzTransaction *tz_transaction_find (TzSimulation *sim, gint64 number);

/* Counts one more of the pool's `n_places`, and stops the run if they are too many. */
gboolean tz_pool_take_place (TzSimulation *sim);

TzExtras *tz_transaction_ensure_extras (TzTransaction *self);

/* It is in a TRANSFER BOTH or ALL. */
static inline gboolean
tz_transaction_is_choosing (const TzTransaction *self)
{
  return TZ_UNLIKELY (self->extras != NULL) && self->extras->chooser == self->block;
}

guint tz_transaction_count_parameters (const TzTransaction *self);
/* NULL, with no stop, if it has none. */
const TzValue *tz_transaction_find_parameter (TzSimulation *sim, TzTransaction *self,
                                              const TzEntity *parameter);
/* The same with no search, so NULL also if it is not in its usual place. For a run, not for a look. */
const TzValue *tz_transaction_guess_parameter (TzSimulation *sim, TzTransaction *self, gint64 key);
/* NULL after a stop. */
const TzValue *tz_transaction_read (TzSimulation *sim, TzTransaction *self, const TzEntity *parameter);
/* Creates the parameter as 0 if need be. */
TzValue *tz_transaction_open (TzSimulation *sim, TzTransaction *self, const TzEntity *parameter);
gboolean tz_transaction_write (TzSimulation *sim, TzTransaction *self, const TzEntity *parameter,
                               TzValue value);

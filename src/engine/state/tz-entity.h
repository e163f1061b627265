/* Entities: everything that a model knows by class and number. They last as long as the simulation. */

#pragma once

#include "engine/parts/tz-random.h"
#include "engine/parts/tz-recorder.h"
#include "engine/state/tz-chain.h"

struct _TzEntity
{
  /* Most classes count something that comes and goes: transactions, units, members. */
  gint64 content;
  gint64 entries;
  gint64 maximum;
  /* Exit times less entry times. With content × clock it makes the area under the content, and unlike a sum
   * of rectangles it rounds as GPSS World's does. */
  double time_balance;
  /* NULL unless series are recorded. */
  TzRecorder *series;
  /* The cohorts that wait for it to change. */
  GQueue retry;

  /* When its statistics began. */
  double start_time;
  TzClass entity_class;
  TzStore store;
  /* Its number, with the space of a typed entity in the high bits. */
  gint64 key;
  /* From 1, in order of creation. */
  guint32 serial;
  gboolean is_spared;
  /* The last list of entities that took it in, so that no list has it twice. */
  guint64 listed_in;
  /* The name by which it was created, if any, and what reports call it. */
  TzName *name;
  char *title;
};

typedef struct
{
  TzEntity entity;
  gint64 zero_entries;
  /* The QTABLEs that it fills. */
  GSList *tables;
} TzQueue;

/* What facilities and storages have in common. */
typedef struct
{
  TzEntity entity;
  gint64 capacity;
  gboolean is_unavailable;
  TzChain delay;
  gint64 n_waiting;
  TzRecorder *waiting_series;
  /* The queue that SEIZE x,Q and ENTER x,Q use. */
  TzQueue *queue;
} TzServer;

typedef enum
{
  TZ_CAPTURE_SEIZE,
  TZ_CAPTURE_INTERRUPT,
  TZ_CAPTURE_PRIORITY,
} TzCapture;

typedef struct
{
  TzTransaction *transaction;
  TzCapture capture;
} TzClaim;

typedef struct
{
  TzServer server;
  TzClaim owner;
  TzChain pending;
  /* Of TzClaim: those who were preempted. */
  GQueue interrupted;
  /* The transactions that FUNAVAIL has allowed to go on using it, or NULL. */
  GHashTable *continuing;
} TzFacility;

typedef struct
{
  TzServer server;
  gint64 minimum;
  /* No waiter asks for less. */
  gint64 least_request;
  /* NULL unless searches of its delay chain have been long; see tz-bookmarks.h. */
  GArray *bookmarks;
} TzStorage;

typedef struct
{
  TzEntity entity;
  /* IA, RT, or NONE with the argument's code. */
  TzKeyword mode;
  TzCode *argument;
  gboolean takes_differences;
  gboolean is_weighted;
  TzQueue *queue;

  double first_bound;
  double width;
  gsize n_classes;
  gint64 *frequencies;
  double sum;
  double sum_of_squares;

  /* The previous value or time, for differences. */
  gboolean has_previous;
  double previous;
  /* For RT, where the content is the arrivals of the period that began at `previous`. */
  double period;
} TzTable;

typedef struct
{
  TzEntity entity;
  TzChain chain;
  gboolean link_indicator;
} TzUserChain;

typedef struct
{
  TzEntity entity;
  /* Transactions, through the links of their TzMembership. */
  GQueue members;
  /* The set of a numeric group's doubles. */
  GHashTable *numbers;
} TzGroup;

typedef struct
{
  GList link;
  TzGroup *group;
} TzMembership;

typedef struct
{
  TzEntity entity;
  TzValue value;
} TzSavevalue;

#define TZ_MOST_DIMENSIONS 6

typedef struct
{
  TzEntity entity;
  guint n_dimensions;
  guint sizes[TZ_MOST_DIMENSIONS];
  gsize n_cells;
  TzValue *cells;
} TzMatrix;

/* A function or variable. */
typedef struct
{
  TzEntity entity;
  TzCode *code;
} TzFormula;

typedef struct
{
  TzEntity entity;
  TzStream *stream;
} TzRandomStream;

/* The entities of one class. */
typedef struct
{
  GPtrArray *all;
  /* By key: small ones index an array, and the rest are hashed. */
  GPtrArray *dense;
  GHashTable *sparse;
  /* The type that is meant where a model gives none; UNTYPED if the model never mentions that type. */
  TzStore default_store;
} TzEntitySet;

/* One way in which a model refers to entities. With neither name nor number, a value picks one each time. */
struct _TzReference
{
  /* Bound on first use. */
  TzEntity *entity;
  TzName *name;
  gint64 number;
  TzClass entity_class;
  TzStore store;
};

void tz_entities_init (TzSimulation *sim);
void tz_entities_free (TzSimulation *sim);
void tz_entity_free (TzEntity *self);

/* These create the entity if using it does so, and give NULL after a stop. */
TzEntity *tz_entity_pick (TzSimulation *sim, const TzReference *reference, double number);
TzEntity *tz_reference_bind (TzSimulation *sim, TzReference *self);
/* For the statement that defines it. */
TzEntity *tz_reference_define (TzSimulation *sim, TzReference *self);

TzEntity *tz_entity_find (const TzSimulation *sim, TzClass entity_class, gint64 key);
/* By key. The caller frees the array. */
GPtrArray *tz_entities_sort (const TzSimulation *sim, TzClass entity_class);

/* The value as the entity's classic type holds it. */
TzValue tz_entity_fit (const TzEntity *self, TzValue value);

static inline TzEntity *
tz_reference_get (TzSimulation *sim, TzReference *self)
{
  return TZ_LIKELY (self->entity != NULL) ? self->entity : tz_reference_bind (sim, self);
}

static inline void
tz_entity_occupy (TzEntity *self, gint64 units, double clock)
{
  self->content += units;
  self->maximum = MAX (self->maximum, self->content);
  self->time_balance -= (double) units * clock;
  if (self->series != NULL)
    tz_recorder_note_within (self->series, clock, (double) self->content, TRUE, FALSE);
}

static inline void
tz_entity_vacate (TzEntity *self, gint64 units, double clock)
{
  self->content -= units;
  self->time_balance += (double) units * clock;
  if (self->series != NULL)
    tz_recorder_note_within (self->series, clock, (double) self->content, FALSE, TRUE);
}

/* The sum can round to just below zero. */
static inline double
tz_entity_get_area (const TzEntity *self, double clock)
{
  return MAX (0, self->time_balance + (double) self->content * clock);
}

static inline void
tz_server_count_waiters (TzServer *self, gint64 change, double clock)
{
  self->n_waiting += change;
  if (self->waiting_series != NULL)
    tz_recorder_note_within (self->waiting_series, clock, (double) self->n_waiting, change > 0, change < 0);
}

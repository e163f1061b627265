/* The classic queueing systems, and their figures in the steady state. */

#pragma once

#include <glib.h>

enum
{
  /* Of servers, and of places in the queue. */
  TZ_MOST_QUEUEING_SIZE = 1000000
};

typedef enum
{
  TZ_QUEUEING_MM1,
  TZ_QUEUEING_MMC,
  /* With no places, this is Erlang's loss system. */
  TZ_QUEUEING_MMCK,
  TZ_QUEUEING_MD1,
  TZ_QUEUEING_MG1,
  TZ_N_QUEUEING_KINDS
} TzQueueingKind;

typedef enum
{
  /* The mean time between arrivals, and the mean and standard deviation of the service time. */
  TZ_QUEUEING_INTERVAL,
  TZ_QUEUEING_SERVICE,
  TZ_QUEUEING_DEVIATION,
  TZ_QUEUEING_SERVERS,
  /* In the queue: K - c. */
  TZ_QUEUEING_PLACES,
  TZ_N_QUEUEING_PARAMETERS
} TzQueueingParameter;

/* Times and shares of waiting are those of the customers who are let in. */
typedef enum
{
  TZ_QUANTITY_UTILIZATION,
  TZ_QUANTITY_BUSY_SERVERS,
  TZ_QUANTITY_QUEUE_LENGTH,
  TZ_QUANTITY_WAIT,
  TZ_QUANTITY_NUMBER_IN_SYSTEM,
  TZ_QUANTITY_STAY,
  TZ_QUANTITY_SERVICE,
  TZ_QUANTITY_WAITING_SHARE,
  TZ_QUANTITY_LOSS,
  TZ_QUANTITY_THROUGHPUT,
  TZ_N_QUANTITIES
} TzQuantity;

typedef struct
{
  TzQueueingKind kind;
  /* Those that the kind does not take are ignored. */
  double parameters[TZ_N_QUEUEING_PARAMETERS];
} TzQueueing;

/* "M/M/c/K". It is the same in every language, so it may be stored. */
const char *tz_queueing_kind_get_name (TzQueueingKind kind);
/* In any letter case. */
gboolean tz_queueing_kind_find (const char *name, TzQueueingKind *kind);
gboolean tz_queueing_kind_takes (TzQueueingKind kind, TzQueueingParameter parameter);

/* For files and the command line: "interval". */
const char *tz_queueing_parameter_get_name (TzQueueingParameter parameter);
const char *tz_queueing_parameter_get_title (TzQueueingParameter parameter);
gboolean tz_queueing_parameter_accepts (TzQueueingParameter parameter, double value);

const char *tz_quantity_get_title (TzQuantity quantity);

/* "M/M/3/8" */
char *tz_queueing_get_name (const TzQueueing *self);
/* Sentences that name it, give its parameters and load, and say so if there is no steady state. */
char *tz_queueing_describe (const TzQueueing *self);

/* The work offered to each server, ρ. */
double tz_queueing_get_load (const TzQueueing *self);
gboolean tz_queueing_is_steady (const TzQueueing *self);
/* Whether they have one name, and so differ at most in their times. */
gboolean tz_queueing_is_alike (const TzQueueing *self, const TzQueueing *other);

/* The parameters must be acceptable. Every figure is NAN if there is no steady state. */
void tz_queueing_solve (const TzQueueing *self, double figures[TZ_N_QUANTITIES]);

/* The block graph as the structural scheme sees it: most blocks only pass transactions on, and a few are
 * stops. */

#pragma once

#include "lang/tz-flow.h"

#define TZ_MANY_SOURCES G_MAXUINT

typedef struct
{
  /* The first stop at or after this block; 0 if that is unknown. */
  guint stop;
  /* It belongs to the queueing system, and not to a timer or to dead text. */
  gboolean shown;
  /* The one GENERATE that leads here, TZ_MANY_SOURCES, or 0 if none is known to. */
  guint source;

  /* Of a block that takes a server: the first ADVANCE that is the service itself, or 0. */
  guint service;
  /* Of such an ADVANCE: the next one. */
  guint more_service;
  /* Of a block that takes a server: the transaction keeps it through other stops. */
  gboolean held;

  /* Of a QUEUE: the TEST that limits its length, or 0, and which of that block's edges turns away. */
  guint guard;
  guint refusal;
} TzWaypoint;

typedef struct
{
  /* By block number. Those of 0 and n_blocks + 1 lead to no known stop. */
  TzWaypoint *points;
  /* Something besides a plain timer is not shown. */
  gboolean leaves_out_control;
} TzRoute;

TzRoute *tz_route_new (const TzFlow *flow);
void tz_route_free (TzRoute *self);

/* What tells the entity from the others of its class: its name in capitals, or its number. NULL if the run
 * picks it. */
char *tz_identify_entity (const TzNode *operand);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzRoute, tz_route_free)

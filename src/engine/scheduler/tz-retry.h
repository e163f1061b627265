/* Retry chains: transactions that wait for an entity to change, and then try their block again.
 *
 * Neighbours who wait at the same impartial block form a cohort, for which only the first tries. If it fails,
 * all would, so a change costs one attempt however many wait; if it gets in, the next takes its place. */

#pragma once

#include "engine/state/tz-entity.h"

/* Each entity once. */
typedef struct
{
  GPtrArray *entities;
  guint64 number;
} TzEntityList;

void tz_entity_list_restart (TzSimulation *sim, TzEntityList *self);
void tz_entity_list_add (TzEntityList *self, TzEntity *entity);

/* A transaction that already waits keeps its places. */
void tz_retry_wait (TzSimulation *sim, TzTransaction *transaction, const TzEntityList *list,
                    gboolean is_impartial);
void tz_retry_wake (TzSimulation *sim, TzEntity *entity);
void tz_retry_leave (TzSimulation *sim, TzTransaction *transaction);
/* Frees its cohort, when all transactions are about to go. */
void tz_retry_dissolve (TzSimulation *sim, TzTransaction *transaction);

gint64 tz_retry_count (const TzEntity *entity);
/* Adds those who stand behind it on the current events chain, which holds only the first of a cohort. */
void tz_retry_list_followers (const TzTransaction *transaction, GPtrArray *list);
void tz_retry_list_awaited (const TzTransaction *transaction, GPtrArray *list);

/* Strings and temporary matrices. Values only point here, and what no value points at is swept away
 * between steps, so that numbers never pay for counting references. */

#pragma once

#include "engine/state/tz-types.h"
#include "engine/state/tz-value.h"

typedef struct
{
  GArray *objects;
  GArray *vacancies;
  gsize size;
  gsize size_to_sweep_at;
} TzHeap;

void tz_heap_init (TzHeap *self);
void tz_heap_clear (TzHeap *self);

/* Takes `text`. NULL stands for one that would have been too long. */
gboolean tz_heap_add_text (TzSimulation *sim, char *text, TzValue *value);
gboolean tz_heap_add_matrix (TzSimulation *sim, const char *name, const TzValue *sizes, guint n,
                             TzValue *value);

TzEntity *tz_heap_get_matrix (const TzHeap *self, TzValue value);
/* Also spells a number. */
char *tz_heap_dup_text (const TzHeap *self, TzValue value);
const char *tz_heap_get_text (const TzHeap *self, TzValue value);
/* Of a text, in bytes; 0 for anything else. */
gsize tz_heap_measure_text (const TzHeap *self, TzValue value);
/* A place for the digest of a text, which any number of values may share. It is 0 at first. */
gsize *tz_heap_get_digest (const TzHeap *self, TzValue value);

void tz_heap_sweep_if_due (TzSimulation *sim);

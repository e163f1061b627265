/* The way of a customer through a model that has one source and one station. */

#pragma once

#include "lang/tz-flow.h"

/* What a customer goes through between two blocks. */
typedef struct
{
  gboolean wait;
  gboolean service;
  /* Some of the ADVANCE blocks of the service but not all, which no formula covers. */
  gboolean is_partial;
} TzStretch;

/* A queue, facility or storage that every customer who is let in enters once and leaves once. */
typedef struct
{
  TzClass entity_class;
  const TzNode *name;
  TzStretch stretch;
  /* It is entered before the door, so those who are refused pass through it in no time. */
  gboolean counts_refused;
} TzBracket;

typedef struct
{
  const TzModel *model;
  TzFlow *flow;

  /* Of TzStatement: the blocks from GENERATE to TERMINATE, and those of a refused customer after the door. */
  GPtrArray *steps;
  GPtrArray *refusal;
  /* These index the steps. The door is the block that turns customers away, or 0. */
  guint door;
  guint seizure;
  gboolean admits_if_true;

  /* Of TzBracket. The first is the server. */
  GArray *brackets;
} TzPassage;

/* NULL if anything else goes on in the model, and `reason` then gets a sentence. */
TzPassage *tz_passage_trace (const TzModel *model, char **reason);
/* Has no steps: only the model's first server, and the queue before it, taken to measure the wait. */
TzPassage *tz_passage_assume (const TzModel *model);
void tz_passage_free (TzPassage *self);

TzStretch tz_passage_get_stretch (const TzPassage *self, guint from, guint to);
gboolean tz_passage_is_same_entity (const TzPassage *self, const TzNode *first, const TzNode *second);
/* The only statement with that verb and label, or NULL. */
const TzStatement *tz_passage_find_definition (const TzPassage *self, TzVerb verb, const TzNode *name);
/* Of a facility or storage. TZ_UNKNOWN if it is not constant. */
double tz_passage_get_capacity (const TzPassage *self, TzClass entity_class, const TzNode *name);

/* Sets `reason`, if it is given, to the sentence after the block's line. Always FALSE. */
gboolean tz_misfit (char **reason, const TzStatement *block, const char *sentence);

static inline const TzStatement *
tz_passage_get_step (const TzPassage *self, guint index)
{
  return self->steps->pdata[index];
}

static inline const TzBracket *
tz_passage_get_bracket (const TzPassage *self, guint index)
{
  return &g_array_index (self->brackets, TzBracket, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzPassage, tz_passage_free)

/* Those who wait in one ASSEMBLE, GATHER or MATCH, by family. Parties come and go with nearly every entry, so
 * they are chained through themselves and used again, which a GHashTable cannot do. */

#pragma once

#include "engine/state/tz-chain.h"

typedef struct _TzParty
{
  gint64 family;
  gint64 n_awaited;
  TzChain members;
  struct _TzParty *next;
} TzParty;

typedef struct _TzParties TzParties;

TzParties *tz_parties_new (void);
void tz_parties_free (TzParties *self);

/* NULL if the family has none. */
TzParty *tz_parties_find (const TzParties *self, gint64 family);
TzParty *tz_parties_add (TzParties *self, gint64 family, gint64 n_awaited);
void tz_parties_remove (TzParties *self, TzParty *party);

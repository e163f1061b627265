/* Large requests pile up at the front of a storage's delay chain while small ones overtake them. A bookmark
 * says how far a search for some number of free units has read, so that the next need not read that again. */

#pragma once

#include "engine/state/tz-entity.h"

/* The first waiter who asks for no more than `free_units`, or NULL. */
TzTransaction *tz_bookmarks_find_waiter (TzSimulation *sim, TzStorage *storage, gint64 free_units);

/* For a waiter about to leave the chain, if the storage has bookmarks. */
void tz_bookmarks_release (TzStorage *storage, const TzTransaction *waiter);

/* For when the chain changes in any other way than at its back. */
static inline void
tz_bookmarks_forget (TzStorage *storage)
{
  g_clear_pointer (&storage->bookmarks, g_array_unref);
}

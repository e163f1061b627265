/* The two events chains and the transactions on neither. Emits "picked" with a pointer to a
 * TzTransactionRow. */

#pragma once

#include "app/inspector/tz-glimpse.h"

#define TZ_TYPE_CHAINS (tz_chains_get_type ())
G_DECLARE_FINAL_TYPE (TzChains, tz_chains, TZ, CHAINS, GtkBox)

/* The glimpse is borrowed, so call this after each change to it. Its situation must have the listings. */
void tz_chains_show (TzChains *self, const TzGlimpse *glimpse);

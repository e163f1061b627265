/* How a key indexes the `dense` array of a TzEntitySet. */

#pragma once

#include "engine/state/tz-entity.h"
#include "engine/state/tz-names.h"

#define TZ_DENSE_KEYS (1 << 16)

/* Plain numbers and those of names take turns, so that a model with a few of each needs a short array. */
static inline gsize
tz_dense_get_index (gint64 key)
{
  return key < TZ_FIRST_AUTOMATIC_NUMBER ? 2 * key : 2 * (key - TZ_FIRST_AUTOMATIC_NUMBER) + 1;
}

/* For any number at all. NULL if its entity is not there. */
static inline TzEntity *
tz_dense_find (const GPtrArray *dense, double number)
{
  gsize index;

  if (TZ_UNLIKELY (!(number >= 1 && number < TZ_DENSE_KEYS)))
    return NULL;

  index = tz_dense_get_index ((gint64) number);
  return TZ_LIKELY (index < dense->len) ? dense->pdata[index] : NULL;
}

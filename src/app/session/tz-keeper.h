/* Keeps a draft of a document for as long as it has unsaved changes. The draft outlives the keeper unless it
 * is told to forget. Emits "changed" when writing begins or ceases to fail. */

#pragma once

#include "app/document/tz-document.h"

#define TZ_TYPE_KEEPER (tz_keeper_get_type ())
G_DECLARE_FINAL_TYPE (TzKeeper, tz_keeper, TZ, KEEPER, GObject)

TzKeeper *tz_keeper_new (TzDocument *document);

/* Takes over the draft that the document was recovered from. */
void tz_keeper_adopt (TzKeeper *self, TzDraft *draft);

/* The user has given up the changes. */
void tz_keeper_forget (TzKeeper *self);

gboolean tz_keeper_is_failing (TzKeeper *self);

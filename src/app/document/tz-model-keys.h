/* A document's sidecar (files/tz-sidecar.h) in memory. It is read with the model, written after each edit,
 * and follows the model to a new name. Where it cannot be written, it lasts until the tab is closed.
 *
 * Signals: "loaded" when the keys have been replaced from disk, "edited", and "trouble-changed". */

#pragma once

#include "app/document/tz-document.h"

#define TZ_TYPE_MODEL_KEYS (tz_model_keys_get_type ())
G_DECLARE_FINAL_TYPE (TzModelKeys, tz_model_keys, TZ, MODEL_KEYS, GObject)

TzModelKeys *tz_model_keys_new (TzDocument *document);

/* Borrowed, never NULL, and for the main thread: give another thread a tz_sidecar_copy(). */
GKeyFile *tz_model_keys_get (TzModelKeys *self);

/* Call it after changing the keys at the user's wish. */
void tz_model_keys_commit (TzModelKeys *self);

/* Why the keys are not being kept on disk; NULL if all is well. */
const char *tz_model_keys_get_trouble (TzModelKeys *self);

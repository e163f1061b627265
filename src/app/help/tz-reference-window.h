/* The language reference: a searchable list of entries beside the one that is selected. */

#pragma once

#include "app/document/tz-document.h"

#include <adwaita.h>

#define TZ_TYPE_REFERENCE_WINDOW (tz_reference_window_get_type ())
G_DECLARE_FINAL_TYPE (TzReferenceWindow, tz_reference_window, TZ, REFERENCE_WINDOW, AdwWindow)

/* It hides when it is closed, and ends with `parent`. */
TzReferenceWindow *tz_reference_window_new (GtkWindow *parent);

/* Presents the window, at what the document's cursor is on. `document` may be NULL. */
void tz_reference_window_explain (TzReferenceWindow *self, TzDocument *document);

/* Notices when a document's file no longer holds what was read or saved. Emits "changed" with each new state.
 */

#pragma once

#include "app/document/tz-document.h"

#define TZ_TYPE_FILE_WATCH (tz_file_watch_get_type ())
G_DECLARE_FINAL_TYPE (TzFileWatch, tz_file_watch, TZ, FILE_WATCH, GObject)

TzFileWatch *tz_file_watch_new (TzDocument *document);

TzDiskState tz_file_watch_get_state (TzFileWatch *self);

/* Looks again soon. Network drives do not report their changes. */
void tz_file_watch_poke (TzFileWatch *self);

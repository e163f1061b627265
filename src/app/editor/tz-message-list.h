/* Diagnostics, one to a row. Emits "activated" with a pointer to the TzDiagnostic that the user chose.
 * The property "placeholder" is shown when there are none. */

#pragma once

#include "lang/tz-diagnostic.h"

#include <adwaita.h>

#define TZ_TYPE_MESSAGE_LIST (tz_message_list_get_type ())
G_DECLARE_FINAL_TYPE (TzMessageList, tz_message_list, TZ, MESSAGE_LIST, AdwBin)

/* The array is shared, not copied: call this again after changing it. */
void tz_message_list_show (TzMessageList *self, GPtrArray *messages);

/* Whether the span lies in a command that the window added, and so has no place to go to. */
gboolean tz_span_is_in_command (TzSpan span);

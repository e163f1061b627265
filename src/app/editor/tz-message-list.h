/* Diagnostics, one to a row. Emits "activated" with a pointer to the TzDiagnostic that the user chose.
 * The property "placeholder" is shown when there are none. */

#pragma once

#include "lang/tz-diagnostic.h"

#include <adwaita.h>

#define TZ_TYPE_MESSAGE_LIST (tz_message_list_get_type ())
G_DECLARE_FINAL_TYPE (TzMessageList, tz_message_list, TZ, MESSAGE_LIST, AdwBin)

/* The array is shared, not copied: call this again after changing it. */
void tz_message_list_show (TzMessageList *self, GPtrArray *messages);

/* Brings the last message into view. */
void tz_message_list_reveal_last (TzMessageList *self);

/* The file in the span of a message that is about no place. */
#define TZ_NO_PLACE ""

/* FALSE for that, and for a command that the window added or the console took. */
gboolean tz_span_can_be_visited (TzSpan span);

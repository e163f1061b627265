/* A strip across a pane with something that the user should know, and perhaps a button.
 * Its properties are "button-label" and "action-name". With no text it hides. */

#pragma once

#include <adwaita.h>

#define TZ_TYPE_NOTICE (tz_notice_get_type ())
G_DECLARE_FINAL_TYPE (TzNotice, tz_notice, TZ, NOTICE, AdwBin)

/* Plain text, or NULL. */
void tz_notice_set_text (TzNotice *self, const char *text);

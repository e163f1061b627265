/* What the program keeps between its starts, in the user's state folder. */

#pragma once

#include <glib.h>

/* The path of `name` in that folder. */
char *tz_state_dup_path (const char *name);

/* Replaces the file in one step. The folders on the way are made, and all is for the user's eyes only. */
gboolean tz_state_write (const char *path, const char *contents, GError **error);

/* A key file whose `group` says that it is of this version. */
GKeyFile *tz_state_new_keys (const char *group, int version);

/* NULL if the text is damaged, or of a version later than `version`. */
GKeyFile *tz_state_parse_keys (const char *text, gsize length, const char *group, int version);

/* What belongs to a model but not in its text, such as the styling of its charts: a key file beside it.
 *
 * Each feature owns the groups whose names start with its own word ("Chart …", "Diagram …") and leaves the
 * rest alone, so groups and keys that this release does not know are written back as they were read. */

#pragma once

#include <gio/gio.h>

/* "bank.gpss.tranzakt" for "bank.gpss". */
GFile *tz_sidecar_locate (GFile *model);

GKeyFile *tz_sidecar_new (void);
GKeyFile *tz_sidecar_copy (GKeyFile *keys);
gboolean tz_sidecar_is_empty (GKeyFile *keys);

/* No file is the same as an empty one. A damaged file, or one from a later release, fails with
 * G_IO_ERROR_INVALID_DATA. */
GKeyFile *tz_sidecar_load (GFile *model, GError **error);

/* Replaces the file in one step, unless it is one that cannot be loaded. Empty keys create no file. */
gboolean tz_sidecar_save (GKeyFile *keys, GFile *model, GError **error);

/* Saves what has changed between `old` and `keys`. In the other groups the file keeps what another tab or
 * another running copy has written since. */
gboolean tz_sidecar_save_changes (GKeyFile *old, GKeyFile *keys, GFile *model, GError **error);

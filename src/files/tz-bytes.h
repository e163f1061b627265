/* Whole files as bytes. Messages give the cause alone; the caller names the file. */

#pragma once

#include <gio/gio.h>

/* At most `limit` bytes from the start of the file. */
GBytes *tz_bytes_read (GFile *file, gsize limit, GError **error);

/* Replaces the file in one step or not at all, keeping its permissions and any links that lead to it. */
gboolean tz_bytes_write (GFile *file, GBytes *bytes, GError **error);

/* Puts “Cannot read FILE.” or “Cannot write FILE.” before the cause. */
void tz_bytes_prefix_read_error (GError **error, const char *name);
void tz_bytes_prefix_write_error (GError **error, const char *name);

/* Where a path really leads, and how a file is called. */

#pragma once

#include <gio/gio.h>

/* Follows every link and ".." in an absolute path, whose end need not exist. NULL if the links form a loop.
 */
char *tz_path_resolve (const char *path, GError **error);

/* The last part of its path, fit to show. */
char *tz_path_dup_name (GFile *file);

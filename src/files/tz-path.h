/* Where a path really leads. */

#pragma once

#include <glib.h>

/* Follows every link and ".." in an absolute path, whose end need not exist. NULL if the links form a loop.
 */
char *tz_path_resolve (const char *path, GError **error);

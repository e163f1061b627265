/* Telling files apart by their first bytes, and taking the text out of those that wrap it. */

#pragma once

#include "files/tz-text-file.h"

/* This many bytes are enough to tell. */
#define TZ_CONTAINER_SIGNATURE_SIZE 8

/* Fails for a kind of file that is known and holds no text that we can read. */
gboolean tz_container_identify (GBytes *bytes, TzFileKind *kind, GError **error);

/* `kind` is not plain text. */
char *tz_container_read (GBytes *bytes, TzFileKind kind, GError **error);

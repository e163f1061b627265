/* The text of an RTF document, as Windows' rich edit control and WordPad write it. */

#pragma once

#include <gio/gio.h>

gboolean tz_rtf_starts_at (const char *data, gsize size);

/* Gives UTF-8 with "\n" line ends. Whatever follows the document's closing brace is ignored. */
char *tz_rtf_read (const char *data, gsize size, GError **error);

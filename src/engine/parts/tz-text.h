/* The library's procedures on text. Text is UTF-8, and positions count characters from 1.
 *
 * A position or count out of range is taken as the nearest that makes sense. A new text is NULL if it would
 * pass TZ_LIMIT_STRING_LENGTH bytes. */

#pragma once

#include <glib.h>

/* `text`, padded with blanks as needed and overwritten so that `insert` starts, or ends, at the position. */
char *tz_text_place (const char *insert, const char *text, gint64 position);
char *tz_text_align (const char *insert, const char *text, gint64 position);

char *tz_text_copies (const char *text, gint64 n);
char *tz_text_substring (const char *text, gint64 position, gint64 n);
char *tz_text_right (const char *text, gint64 n);

/* Empty if there is no such word. */
char *tz_text_word (const char *text, gint64 n);

/* 0 if the part is absent or empty. */
gint64 tz_text_find (const char *part, const char *text);

/* The decimal number that the text starts with, after any blanks, or 0. It is always finite. */
double tz_text_to_number (const char *text);

/* Files as users have them, in and out of UTF-8 text with "\n" line ends.
 *
 * These calls block, and any thread may make them. Errors are in G_IO_ERROR, with translated messages that
 * name the file. Beside the system's own:
 *
 *   INVALID_DATA       the encoding does not fit the bytes or the text; another one may
 *   NOT_SUPPORTED      a file of another kind, such as a Word document
 *   PARTIAL_INPUT      a file that is cut short
 *   MESSAGE_TOO_LARGE  a file of more than TZ_FILE_SIZE_LIMIT bytes
 *   READ_ONLY          saving would overwrite a file that is not plain text
 *   WRONG_ETAG         saving would overwrite another program's changes */

#pragma once

#include "files/tz-text-format.h"

#define TZ_FILE_SIZE_LIMIT ((gsize) 32 * 1000 * 1000)

/* All but plain text are imported: they can be saved only under another name. */
typedef enum
{
  TZ_FILE_PLAIN_TEXT,
  TZ_FILE_RICH_TEXT,
  TZ_FILE_WORLD_MODEL,
  /* To be read, not edited or run. */
  TZ_FILE_WORLD_REPORT,
} TzFileKind;

typedef struct
{
  TzFileKind kind;
  /* TZ_TEXT_FORMAT_DEFAULT for an imported file. */
  TzTextFormat format;
  char *text;
  /* The SHA-256 of the file's bytes. Times of change are too coarse, and also change with nothing else. */
  char *fingerprint;
} TzTextFile;

typedef enum
{
  TZ_DISK_SAME,
  TZ_DISK_CHANGED,
  TZ_DISK_GONE,
} TzDiskState;

/* `encoding` is a name that iconv knows, or NULL to have it detected. Imported files state their own. */
TzTextFile *tz_text_file_load (GFile *file, const char *encoding, GError **error);
void tz_text_file_free (TzTextFile *self);

/* On failure, the old file is left whole. */
gboolean tz_text_file_save (GFile *file, const char *text, const TzTextFormat *format, GError **error);

/* Likewise, but gives the new fingerprint, and refuses a file that has changed from the `expected` one, which
 * may be NULL. */
char *tz_text_file_update (GFile *file, const char *expected, const char *text, const TzTextFormat *format,
                           GError **error);

/* A file that is there but cannot be read counts as the same. */
TzDiskState tz_text_file_compare (GFile *file, const char *fingerprint);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzTextFile, tz_text_file_free)

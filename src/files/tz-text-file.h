/* Files as users have them, in and out of UTF-8 text with "\n" line ends.
 *
 * These calls block, and any thread may make them. Errors are in G_IO_ERROR, with translated messages that
 * name the file. Beside the system's own:
 *
 *   INVALID_DATA       the encoding does not fit the bytes or the text; another one may
 *   NOT_SUPPORTED      a file of another kind, such as a Word document
 *   PARTIAL_INPUT      a file that is cut short
 *   MESSAGE_TOO_LARGE  a file of more than TZ_FILE_SIZE_LIMIT bytes
 *   READ_ONLY          saving would overwrite a file that is not plain text */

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
} TzTextFile;

/* `encoding` is a name that iconv knows, or NULL to have it detected. Imported files state their own. */
TzTextFile *tz_text_file_load (GFile *file, const char *encoding, GError **error);
void tz_text_file_free (TzTextFile *self);

/* On failure, the old file is left whole. */
gboolean tz_text_file_save (GFile *file, const char *text, const TzTextFormat *format, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzTextFile, tz_text_file_free)

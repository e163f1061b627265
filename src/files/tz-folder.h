/* The folder that a model may read and write: its own and those below it, links resolved. */

#pragma once

#include <gio/gio.h>

/* Immutable, so threads may share it. */
typedef struct _TzFolder TzFolder;

TzFolder *tz_folder_new (GFile *directory);
TzFolder *tz_folder_ref (TzFolder *self);
void tz_folder_unref (TzFolder *self);

/* `name` is as a model spells it. Text is UTF-8 with "\n" line ends, whatever the file holds.
 * `self` may be NULL, for a model that was never saved and so reaches no file.
 *
 * Errors are in G_IO_ERROR, with translated messages that name the file: NOT_FOUND for a missing file,
 * PERMISSION_DENIED for one outside the folder. */
char *tz_folder_read_text (TzFolder *self, const char *name, GError **error);
gboolean tz_folder_write_text (TzFolder *self, const char *name, const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzFolder, tz_folder_unref)

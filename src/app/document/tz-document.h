/* A model's text, and the file that it came from.
 *
 * "file-changed" is emitted when anything but the text changes: the name, kind or encoding, or whether it is
 * being loaded. "line-broken" is emitted when an edit would have made a line too long, and got a line break.
 */

#pragma once

#include "files/tz-draft.h"
#include "lang/tz-diagnostic.h"

#include <gtksourceview/gtksource.h>

#define TZ_TYPE_DOCUMENT (tz_document_get_type ())
G_DECLARE_FINAL_TYPE (TzDocument, tz_document, TZ, DOCUMENT, GtkSourceBuffer)

/* Empty until it is loaded. */
TzDocument *tz_document_new_for_file (GFile *file);
TzDocument *tz_document_new_unsaved (const char *name, const char *text);
TzDocument *tz_document_new_recovered (const TzUnsaved *unsaved);

/* All that it takes to recover it. */
TzUnsaved *tz_document_dup_unsaved (TzDocument *self);

/* NULL if it was never saved. */
GFile *tz_document_get_file (TzDocument *self);
const char *tz_document_get_name (TzDocument *self);
/* The name without its extension. */
char *tz_document_dup_stem (TzDocument *self);
TzFileKind tz_document_get_kind (TzDocument *self);
gboolean tz_document_is_editable (TzDocument *self);
/* Whether it is being read or written. */
gboolean tz_document_is_busy (TzDocument *self);

/* Of the file as it was last read or written; NULL before that. */
const char *tz_document_get_fingerprint (TzDocument *self);
/* It counts as modified until it is saved or read again, whatever is undone. */
void tz_document_mark_unsaved (TzDocument *self);

const char *tz_document_get_encoding (TzDocument *self);
/* What to read the file in again; NULL if detection served. */
const char *tz_document_get_chosen_encoding (TzDocument *self);
/* For the next save. */
void tz_document_set_encoding (TzDocument *self, const char *encoding);

char *tz_document_dup_text (TzDocument *self);
/* Grows with every edit. */
guint64 tz_document_get_revision (TzDocument *self);

/* A place that the text does not have gives the nearest that it has. */
GtkTextIter tz_document_locate (TzDocument *self, TzPosition position);
GtkTextIter tz_document_get_cursor (TzDocument *self);
/* As one step of undo. */
void tz_document_apply (TzDocument *self, const TzEdit *edit);
/* Likewise for an array of TzEdit, in the order of the text. */
void tz_document_apply_all (TzDocument *self, const GArray *edits);

/* A failure changes nothing, and Undo takes back reading again. With a NULL `encoding`, it is detected. */
void tz_document_load_async (TzDocument *self, const char *encoding, GAsyncReadyCallback callback,
                             gpointer data);
gboolean tz_document_load_finish (TzDocument *self, GAsyncResult *result, GError **error);

/* Without `overwrite`, it fails with G_IO_ERROR_WRONG_ETAG if its file has changed on disk. */
void tz_document_save_async (TzDocument *self, GFile *file, gboolean overwrite, GAsyncReadyCallback callback,
                             gpointer data);
gboolean tz_document_save_finish (TzDocument *self, GAsyncResult *result, GError **error);

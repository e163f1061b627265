/* Copies of unsaved text, which outlive a crash. docs/files.md describes the format.
 *
 * A draft on disk belongs to the one TzDraft that holds its lock. The system drops the lock when a process
 * ends, however it ends, and only then can another claim the draft. Any thread may make these calls. */

#pragma once

#include "files/tz-text-file.h"

typedef struct _TzDraft TzDraft;

typedef struct
{
  char *name;
  /* NULL if the text was never saved. */
  GFile *file;
  /* The unsaved text, with the kind, format and fingerprint of the file that it began as. */
  TzTextFile content;
} TzUnsaved;

void tz_unsaved_free (TzUnsaved *self);

/* Nothing is on disk until it is written. Giving up the last reference leaves the draft to be claimed. */
TzDraft *tz_draft_new (void);
TzDraft *tz_draft_ref (TzDraft *self);
void tz_draft_unref (TzDraft *self);

gboolean tz_draft_write (TzDraft *self, const TzUnsaved *unsaved, GError **error);

/* NULL if it is damaged, or in the format of a later release. */
TzUnsaved *tz_draft_read (TzDraft *self);

/* Deletes it for good: later writes do nothing. */
void tz_draft_discard (TzDraft *self);

/* Of TzDraft: all that have no owner, the oldest first. */
GPtrArray *tz_draft_claim_abandoned (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzUnsaved, tz_unsaved_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzDraft, tz_draft_unref)

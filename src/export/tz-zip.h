/* A ZIP archive, made in memory. The same files always give the same bytes. */

#pragma once

#include <glib.h>

typedef struct _TzZip TzZip;

TzZip *tz_zip_new (void);
void tz_zip_free (TzZip *self);

/* A failure is told by tz_zip_finish(). */
void tz_zip_add (TzZip *self, const char *name, GBytes *content);

GBytes *tz_zip_finish (TzZip *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzZip, tz_zip_free)

/* How wide the letters of a document's table may come out. The reader's machine chooses the font, so a letter
 * gets the larger of its width in Times and that in whatever stands in for Times here. */

#pragma once

#include <glib.h>

typedef struct _TzRuler TzRuler;

TzRuler *tz_ruler_new (void);
void tz_ruler_free (TzRuler *self);

/* In millimetres. */
double tz_ruler_measure (TzRuler *self, gunichar letter, gboolean is_bold);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzRuler, tz_ruler_free)

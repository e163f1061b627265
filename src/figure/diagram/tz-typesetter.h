/* Sets the texts of a diagram. A typesetter belongs to the thread that made it. */

#pragma once

#include "figure/diagram/tz-scene.h"

#include <pango/pango.h>

typedef struct _TzTypesetter TzTypesetter;

/* The texts of the items are kept in `texts`, which may be NULL if none are to be made. */
TzTypesetter *tz_typesetter_new (const char *font_family, GStringChunk *texts);
void tz_typesetter_free (TzTypesetter *self);

/* A text item at (0, 0), with lines of at most `line_length` characters. What takes more than a few lines is
 * cut short. An empty or NULL text gives an item with no text and no size. */
TzItem tz_typesetter_set (TzTypesetter *self, const char *text, TzFont font, guint line_length, guint block);

/* Good until the next call. */
PangoLayout *tz_typesetter_get_layout (TzTypesetter *self, const char *text, TzFont font);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzTypesetter, tz_typesetter_free)

/* Reading back what the writers made. */

#pragma once

#include <glib.h>

/* What markup, spreadsheets and Excel's own escapes would each take for theirs. */
#define AWKWARD "<b>&amp;\"' _x0041_ ]]> \033"
/* The same, as a reader should see it. */
#define AWKWARD_SHOWN "<b>&amp;\"' _x0041_ ]]> ␛"

/* A member of a ZIP archive, with a NUL added. It must be there. */
char *unzip (GBytes *archive, const char *name);

/* All the character data of the XML, which must be well formed. */
char *read_text (const char *xml);

guint count_matches (const char *text, const char *part);
void assert_has (const char *text, const char *part);

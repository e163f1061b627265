/* Figures as PNG (300 dpi), SVG and PDF files, as wide as the text of an A4 page. */

#pragma once

#include "figure/tz-figure.h"

#include <gio/gio.h>

/* Whether the file's extension names a format, so that a mistake can be told before a long run. */
gboolean tz_figure_check_file_name (GFile *file, GError **error);

/* In the light style, and in the format that the extension names. On failure an existing file stays as it
 * was. */
gboolean tz_figure_save (const TzFigure *self, GFile *file, GError **error);

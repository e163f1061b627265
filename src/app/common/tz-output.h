/* Results on their way to a file or the clipboard. The work is done on another thread, and a toast or a
 * dialog says how it went. `data` is freed on the main thread, whatever happens. */

#pragma once

#include "app/document/tz-document.h"
#include "figure/tz-meter.h"

typedef gboolean (*TzWriteFunc) (gpointer data, GFile *file, GError **error);
typedef gboolean (*TzSlowWriteFunc) (gpointer data, GFile *file, TzMeter meter, GError **error);
typedef GBytes *(*TzEncodeFunc) (gpointer data, GError **error);

/* Asks for the file first. It offers the model's name, a hyphen, `topic` and the extension. */
void tz_output_save (GtkWidget *parent, TzDocument *model, const char *title, const char *topic,
                     const char *extension, TzWriteFunc write, gpointer data, GDestroyNotify free_data);

/* Likewise, with a strip in `shelf` that shows the progress and can cancel. */
void tz_output_save_slowly (GtkBox *shelf, TzDocument *model, const char *title, const char *topic,
                            const char *extension, TzSlowWriteFunc write, gpointer data,
                            GDestroyNotify free_data);

/* `encode` gives a PNG. */
void tz_output_copy_picture (GtkWidget *parent, TzEncodeFunc encode, gpointer data, GDestroyNotify free_data);

/* Shares the pixels of an ARGB32 image surface. */
GdkTexture *tz_texture_new_for_surface (cairo_surface_t *surface);

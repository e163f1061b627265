/* Linked into a program, this ends it once it has drawn a text that can be typed into. */

#include <gtksourceview/gtksource.h>
#include <stdlib.h>

static gboolean
after_paint (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
  GtkWidget *focus = gtk_window_get_focus (window);

  if (GTK_SOURCE_IS_VIEW (focus) && gtk_widget_get_width (focus) > 0
      && gtk_text_view_get_editable (GTK_TEXT_VIEW (focus))
      && gtk_text_buffer_get_char_count (gtk_text_view_get_buffer (GTK_TEXT_VIEW (focus))) > 0)
    _Exit (EXIT_SUCCESS);

  return TRUE;
}

__attribute__ ((constructor)) static void
watch_frames (void)
{
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0, after_paint, NULL,
                              NULL);
}

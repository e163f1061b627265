/* The Diagram view. */

#include "driver.h"

#include "app/diagram/tz-diagram-canvas.h"

#define MODEL                                                                                                \
  "* tranzakt: dialect=world\n GENERATE 10\n\n SEIZE Joe\n ADVANCE 5\n RELEASE Joe\n TERMINATE 1\n START 20\n"

enum
{
  SEIZE_BLOCK = 2,
  SEIZE_LINE = 3,
  ADVANCE_BLOCK = 3,
  ADVANCE_LINE = 4,
};

static gboolean
has_symbol (guint block)
{
  TzDiagramCanvas *canvas = driver_find (TZ_TYPE_DIAGRAM_CANVAS);
  graphene_rect_t box;

  return canvas != NULL && gtk_widget_get_width (GTK_WIDGET (canvas)) > 0
         && tz_diagram_canvas_locate (canvas, block, &box);
}

static GtkWidget *
open_diagram (void)
{
  driver_open_text ("barber.gpss", MODEL);
  driver_press ("<Control>5");
  WAIT_UNTIL (has_symbol (ADVANCE_BLOCK));

  return driver_find (TZ_TYPE_DIAGRAM_CANVAS);
}

static int
get_cursor_line (void)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (driver_find (GTK_SOURCE_TYPE_VIEW));
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  return gtk_text_iter_get_line (&cursor);
}

/* Clicks with the real pointer. The window may still be settling, so the caller tries until it hits. */
static int
click_block (GtkWidget *canvas, guint block)
{
  GtkWidget *window = GTK_WIDGET (driver_get_window ());
  g_autofree char *command = NULL;
  double x, y, left, top;
  graphene_point_t centre;
  graphene_rect_t box;

  g_assert_true (tz_diagram_canvas_locate (TZ_DIAGRAM_CANVAS (canvas), block, &box));
  graphene_rect_get_center (&box, &centre);
  gtk_widget_translate_coordinates (canvas, window, (double) centre.x, (double) centre.y, &x, &y);
  gtk_native_get_surface_transform (GTK_NATIVE (window), &left, &top);
  command = g_strdup_printf ("xdotool mousemove %d %d click 1", (int) (left + x), (int) (top + y));
  driver_run (command);

  return get_cursor_line ();
}

static void
test_click_goes_to_line (void)
{
  GtkWidget *canvas = open_diagram ();

  WAIT_UNTIL (click_block (canvas, ADVANCE_BLOCK) == ADVANCE_LINE);

  gtk_widget_activate_action (canvas, "diagram.zoom", "i", 2);
  WAIT_UNTIL (click_block (canvas, SEIZE_BLOCK) == SEIZE_LINE);
  g_assert_cmpuint (tz_diagram_canvas_get_overlay (TZ_DIAGRAM_CANVAS (canvas)).highlighted_block, ==,
                    SEIZE_BLOCK);
}

static void
test_follows_text_and_run (void)
{
  TzDiagramCanvas *canvas = TZ_DIAGRAM_CANVAS (open_diagram ());

  g_assert_false (has_symbol (6));
  g_assert_null (tz_diagram_canvas_get_overlay (canvas).report);

  driver_press ("F5");
  WAIT_UNTIL (tz_diagram_canvas_get_overlay (canvas).report != NULL);

  driver_press ("<Control>5");
  driver_replace (" ADVANCE 5", " ADVANCE 5\n BUFFER");
  WAIT_UNTIL (has_symbol (6));
  g_assert_null (tz_diagram_canvas_get_overlay (canvas).report);
}

static void
test_scheme_is_saved (void)
{
  GtkWidget *canvas = open_diagram ();
  g_autoptr (GFile) file = scratch_file ("scheme.svg");
  g_autofree char *text = NULL;

  /* The service is a part of the server there. */
  gtk_drop_down_set_selected (driver_find (GTK_TYPE_DROP_DOWN), TZ_DIAGRAM_SCHEME);
  WAIT_UNTIL (has_symbol (SEIZE_BLOCK) && !has_symbol (ADVANCE_BLOCK));

  gtk_widget_activate_action (canvas, "diagram.save", "s", "svg");
  driver_save_to (file);
  WAIT_UNTIL (driver_find_words ("scheme.svg"));
  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_nonnull (strstr (text, "<svg"));

  gtk_widget_activate_action (canvas, "diagram.copy", NULL);
  WAIT_UNTIL (gdk_content_formats_contain_mime_type (
      gdk_clipboard_get_formats (gtk_widget_get_clipboard (canvas)), "image/png"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/diagram/click-goes-to-line", test_click_goes_to_line);
  driver_add_test ("/diagram/follows-text-and-run", test_follows_text_and_run);
  driver_add_test ("/diagram/scheme-is-saved", test_scheme_is_saved);

  return scratch_run_tests ();
}

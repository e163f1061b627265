#include "app/debug/tz-breakpoint-gutter.h"

#include "app/common/tz-dialogs.h"

#include <glib/gi18n.h>

enum
{
  ICON_SIZE = 16,
  /* Before the line numbers. */
  POSITION = GTK_SOURCE_VIEW_GUTTER_POSITION_LINES - 1,
};

#define TZ_TYPE_BREAKPOINT_GUTTER (tz_breakpoint_gutter_get_type ())
G_DECLARE_FINAL_TYPE (TzBreakpointGutter, tz_breakpoint_gutter, TZ, BREAKPOINT_GUTTER,
                      GtkSourceGutterRenderer)

struct _TzBreakpointGutter
{
  GtkSourceGutterRenderer parent_instance;

  /* The editor's. */
  TzEditing *editing;
  TzBreakpointPopover *popover;

  TzBreakpointMarks *marks;
};

G_DEFINE_FINAL_TYPE (TzBreakpointGutter, tz_breakpoint_gutter, GTK_SOURCE_TYPE_GUTTER_RENDERER)

/* A statement may span lines, and a run knows it by the first. If there is no block, the user is told. */
static gboolean
find_block_line (TzBreakpointGutter *self, guint *line)
{
  const TzStatement *statement;

  if (!tz_document_is_editable (tz_editing_get_document (self->editing)))
    return FALSE;
  if (tz_breakpoint_marks_find (self->marks, *line) != NULL)
    return TRUE;

  statement = tz_source_find_statement (tz_editing_get_source (self->editing), *line);
  if (statement == NULL || !tz_statement_is_block (statement))
    {
      tz_toast (GTK_WIDGET (self), _ ("A breakpoint needs a line with a block, such as SEIZE"));
      return FALSE;
    }

  *line = statement->span.start.line;
  return TRUE;
}

static void
toggle (TzBreakpointGutter *self, guint line)
{
  if (!find_block_line (self, &line))
    return;

  if (tz_breakpoint_marks_find (self->marks, line) != NULL)
    tz_breakpoint_marks_remove (self->marks, line, line);
  else
    tz_breakpoint_marks_set (self->marks, &(TzBreakpoint){ line });
}

static void
edit (TzBreakpointGutter *self, guint line)
{
  if (!find_block_line (self, &line))
    return;

  tz_editing_go_to (self->editing, (TzPosition){ line });
  tz_breakpoint_popover_prepare (self->popover, self->marks, tz_editing_get_source (self->editing)->model,
                                 line);
  tz_editing_pop_up_at_cursor (self->editing, GTK_POPOVER (self->popover));
}

static gboolean
find_line_at (TzBreakpointGutter *self, int y, guint *line)
{
  GtkTextView *view = tz_editing_get_view (self->editing);
  GtkTextIter place;
  int top, height;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_LEFT, 0, y, NULL, &y);
  gtk_text_view_get_line_at_y (view, &place, y, NULL);
  gtk_text_view_get_line_yrange (view, &place, &top, &height);
  *line = gtk_text_iter_get_line (&place);

  return y <= top + height;
}

static gboolean
is_problem_mark (TzBreakpointGutter *self, GtkWidget *column, guint line)
{
  g_autoptr (GSList) marks = gtk_source_buffer_get_source_marks_at_line (
      GTK_SOURCE_BUFFER (tz_editing_get_document (self->editing)), (int) line, NULL);

  return marks != NULL && GTK_SOURCE_IS_GUTTER_RENDERER_PIXBUF (column);
}

/* The whole gutter answers, since a student is as likely to click the line's number. */
static void
on_pressed (TzBreakpointGutter *self, int n_presses, double x, double y, GtkGesture *click)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (click));
  GtkWidget *column = gtk_widget_pick (gtk_widget_get_parent (GTK_WIDGET (self)), x, y, GTK_PICK_DEFAULT);
  gboolean opens_menu = gdk_event_triggers_context_menu (event);
  guint line;

  if (!find_line_at (self, (int) y, &line) || (!opens_menu && is_problem_mark (self, column, line)))
    return;

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  if (opens_menu)
    edit (self, line);
  else
    toggle (self, line);
}

static char *
describe (const TzBreakpoint *breakpoint)
{
  GString *text;

  if (breakpoint == NULL)
    return g_strdup (_ ("Click to set a breakpoint (F9)"));

  text = g_string_new (_ ("Breakpoint. Right-click to change when it pauses."));
  if (breakpoint->condition != NULL)
    g_string_append_printf (text, "\n%s: %s", _ ("Only if"), breakpoint->condition);
  if (breakpoint->transaction != 0)
    g_string_append_printf (text, "\n%s: %" G_GINT64_FORMAT, _ ("Only for transaction"),
                            breakpoint->transaction);

  return g_string_free (text, FALSE);
}

static gboolean
tz_breakpoint_gutter_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                    GtkTooltip *tooltip)
{
  TzBreakpointGutter *self = TZ_BREAKPOINT_GUTTER (widget);
  g_autofree char *text = NULL;
  guint line;

  if (!find_line_at (self, y, &line))
    return FALSE;

  text = describe (tz_breakpoint_marks_find (self->marks, line));
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
tz_breakpoint_gutter_snapshot_line (GtkSourceGutterRenderer *renderer, GtkSnapshot *snapshot,
                                    GtkSourceGutterLines *lines, guint line)
{
  const TzBreakpoint *breakpoint = tz_breakpoint_marks_find (TZ_BREAKPOINT_GUTTER (renderer)->marks, line);
  GtkWidget *widget = GTK_WIDGET (renderer);
  g_autoptr (GtkIconPaintable) icon = NULL;
  graphene_point_t corner;

  if (breakpoint == NULL)
    return;

  icon = gtk_icon_theme_lookup_icon (
      gtk_icon_theme_get_for_display (gtk_widget_get_display (widget)),
      breakpoint->condition != NULL || breakpoint->transaction != 0 ? "tz-breakpoint-if" : "tz-breakpoint",
      NULL, ICON_SIZE, gtk_widget_get_scale_factor (widget), GTK_TEXT_DIR_NONE, 0);
  gtk_source_gutter_renderer_align_cell (renderer, line, ICON_SIZE, ICON_SIZE, &corner.x, &corner.y);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &corner);
  gdk_paintable_snapshot (GDK_PAINTABLE (icon), snapshot, ICON_SIZE, ICON_SIZE);
  gtk_snapshot_restore (snapshot);
}

static void
activate_toggle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  toggle (data, tz_editing_get_cursor (TZ_BREAKPOINT_GUTTER (data)->editing).line);
}

static void
activate_edit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  edit (data, tz_editing_get_cursor (TZ_BREAKPOINT_GUTTER (data)->editing).line);
}

static void
activate_clear (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  tz_breakpoint_marks_remove (TZ_BREAKPOINT_GUTTER (data)->marks, 0, G_MAXUINT);
}

static void
tz_breakpoint_gutter_finalize (GObject *object)
{
  g_object_unref (TZ_BREAKPOINT_GUTTER (object)->marks);

  G_OBJECT_CLASS (tz_breakpoint_gutter_parent_class)->finalize (object);
}

static void
tz_breakpoint_gutter_class_init (TzBreakpointGutterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_breakpoint_gutter_finalize;
  GTK_WIDGET_CLASS (klass)->query_tooltip = tz_breakpoint_gutter_query_tooltip;
  GTK_SOURCE_GUTTER_RENDERER_CLASS (klass)->snapshot_line = tz_breakpoint_gutter_snapshot_line;
}

static void
tz_breakpoint_gutter_init (TzBreakpointGutter *self)
{
}

void
tz_breakpoint_gutter_attach (TzEditing *editing, TzRunner *runner, TzBreakpointPopover *popover,
                             GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "toggle-breakpoint", activate_toggle },
    { "edit-breakpoint", activate_edit },
    { "clear-breakpoints", activate_clear },
  };
  TzBreakpointGutter *self = g_object_new (TZ_TYPE_BREAKPOINT_GUTTER, "width-request", ICON_SIZE + 2,
                                           "xalign", 1.0, "yalign", 0.5, "has-tooltip", TRUE, NULL);
  GtkSourceGutter *gutter = gtk_source_view_get_gutter (GTK_SOURCE_VIEW (tz_editing_get_view (editing)),
                                                        GTK_TEXT_WINDOW_LEFT);
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, "propagation-phase",
                                            GTK_PHASE_CAPTURE, NULL);

  self->editing = editing;
  self->popover = popover;
  self->marks = tz_breakpoint_marks_new (tz_editing_get_checker (editing), runner);
  gtk_source_gutter_insert (gutter, GTK_SOURCE_GUTTER_RENDERER (self), POSITION);
  gtk_widget_add_controller (GTK_WIDGET (gutter), click);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);

  g_signal_connect_object (click, "pressed", G_CALLBACK (on_pressed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->marks, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

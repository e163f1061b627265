#include "app/charts/tz-chart-view.h"

#include "app/charts/tz-readout-box.h"
#include "figure/tz-readout.h"

#include <adwaita.h>

#define WHEEL_ZOOM 1.25
/* Of the view's width. */
#define KEY_PAN_SHARE 0.1

/* Zooming and panning outrun the painter, so their steps add up against the picture that they began on. */
typedef struct
{
  TzPainting *origin;
  double factor;
  double shift;
} Movement;

struct _TzChartView
{
  GtkWidget parent_instance;

  /* What is wanted, and what is on the screen. */
  TzPaintingOrder order;
  TzPainting *painting;
  /* One painting at a time, however often the order changes. */
  gboolean busy;
  gboolean outdated;

  Movement movement;
  double dragged;
  gboolean has_pointer;
  graphene_point_t pointer;
};

static guint changed_signal;
static guint painted_signal;

G_DEFINE_FINAL_TYPE (TzChartView, tz_chart_view, GTK_TYPE_WIDGET)

static void repaint (TzChartView *self);

static void
end_movement (TzChartView *self)
{
  g_clear_pointer (&self->movement.origin, tz_painting_unref);
}

static void
on_painted (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzChartView) self = data;

  g_clear_pointer (&self->painting, tz_painting_unref);
  self->painting = tz_painting_new_finish (result);
  self->busy = FALSE;
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, self->painting->least_height);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (self->order.source == NULL)
    g_clear_pointer (&self->painting, tz_painting_unref);
  else if (self->outdated)
    repaint (self);
  else
    {
      end_movement (self);
      g_signal_emit (self, painted_signal, 0);
    }
}

static void
repaint (TzChartView *self)
{
  TzPaintingOrder *order = &self->order;

  self->outdated = TRUE;
  if (self->busy || order->source == NULL || order->width == 0 || order->height == 0
      || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->outdated = FALSE;
  self->busy = TRUE;
  order->dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  order->scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  tz_painting_new_async (*order, on_painted, g_object_ref (self));
}

static void
set_zoom (TzChartView *self, TzRange view)
{
  self->order.view = view;
  repaint (self);
  g_signal_emit (self, changed_signal, 0);
}

/* FALSE if there is nothing to move. */
static gboolean
begin_movement (TzChartView *self)
{
  if (self->movement.origin == NULL && self->painting != NULL)
    self->movement = (Movement){ tz_painting_ref (self->painting), 1, 0 };

  return self->movement.origin != NULL;
}

static void
zoom_at (TzChartView *self, graphene_point_t point, double factor)
{
  Movement *movement = &self->movement;

  if (!begin_movement (self))
    return;

  movement->factor *= factor;
  set_zoom (self, tz_layout_zoom (movement->origin->layout,
                                  (double) tz_painting_locate (movement->origin, point).x, movement->factor));
}

static void
pan (TzChartView *self, double distance)
{
  Movement *movement = &self->movement;

  if (!begin_movement (self))
    return;

  movement->shift += distance / movement->origin->magnification;
  set_zoom (self, tz_layout_pan (movement->origin->layout, movement->shift));
}

void
tz_chart_view_zoom (TzChartView *self, double factor)
{
  zoom_at (self, GRAPHENE_POINT_INIT (self->order.width / 2.0, 0), factor);
}

void
tz_chart_view_show_all (TzChartView *self)
{
  end_movement (self);
  set_zoom (self, TZ_RANGE_AUTOMATIC);
}

TzRange
tz_chart_view_get_zoom (TzChartView *self)
{
  return self->order.view;
}

void
tz_chart_view_show (TzChartView *self, TzChartSource *source)
{
  TzChartSource *old = self->order.source;

  self->order.source = source != NULL ? tz_chart_source_ref (source) : NULL;
  g_clear_pointer (&old, tz_chart_source_unref);

  end_movement (self);
  if (source == NULL)
    {
      g_clear_pointer (&self->painting, tz_painting_unref);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
  set_zoom (self, self->order.view);
}

TzChartSource *
tz_chart_view_get_source (TzChartView *self)
{
  return self->order.source;
}

void
tz_chart_view_set_on_paper (TzChartView *self, gboolean on_paper)
{
  self->order.on_paper = on_paper;
  repaint (self);
}

const TzFigure *
tz_chart_view_get_figure (TzChartView *self)
{
  return self->painting != NULL ? self->painting->figure : NULL;
}

static void
on_motion (TzChartView *self, double x, double y)
{
  self->has_pointer = TRUE;
  self->pointer = GRAPHENE_POINT_INIT (x, y);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (TzChartView *self)
{
  self->has_pointer = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
is_scrolled (TzChartView *self)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *rows = scroller != NULL
                            ? gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller))
                            : NULL;

  return rows != NULL && gtk_adjustment_get_upper (rows) > gtk_adjustment_get_page_size (rows);
}

static gboolean
on_scroll (TzChartView *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  /* A touchpad counts in pixels, about this many to a click of a wheel. */
  const double pixels_per_click = 25;
  double clicks = gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_WHEEL
                      ? dy
                      : dy / pixels_per_click;
  GdkModifierType held = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (wheel));

  if (is_scrolled (self) && (held & GDK_CONTROL_MASK) == 0)
    return GDK_EVENT_PROPAGATE;

  zoom_at (self, self->pointer, pow (WHEEL_ZOOM, -clicks));
  return GDK_EVENT_STOP;
}

static void
on_pressed (TzChartView *self, int n_presses)
{
  self->dragged = 0;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (n_presses == 2)
    tz_chart_view_show_all (self);
}

static void
on_dragged (TzChartView *self, double offset)
{
  pan (self, offset - self->dragged);
  self->dragged = offset;
}

static gboolean
pan_by_key (GtkWidget *widget, GVariant *direction, gpointer data)
{
  pan (TZ_CHART_VIEW (widget),
       g_variant_get_int32 (direction) * KEY_PAN_SHARE * gtk_widget_get_width (widget));
  return TRUE;
}

static void
tz_chart_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TzChartView *self = TZ_CHART_VIEW (widget);

  if (width == self->order.width && height == self->order.height)
    return;

  self->order.width = width;
  self->order.height = height;
  repaint (self);
}

static void
snapshot_desk (GtkSnapshot *snapshot, const TzPainting *painting)
{
  GskRoundedRect sheet;

  gsk_rounded_rect_init_from_rect (&sheet, &painting->area, 0);
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 0.12F },
                             &GRAPHENE_RECT_INIT (0, 0, painting->order.width, painting->order.height));
  gtk_snapshot_append_outset_shadow (snapshot, &sheet, &(GdkRGBA){ 0, 0, 0, 0.18F }, 0, 0, 1, 0);
}

static void
tz_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TzChartView *self = TZ_CHART_VIEW (widget);
  const TzPainting *painting = self->painting;

  if (painting == NULL)
    return;

  /* While the pane is being resized, the last picture is stretched. */
  gtk_snapshot_scale (snapshot, (float) self->order.width / (float) painting->order.width,
                      (float) self->order.height / (float) painting->order.height);
  if (painting->order.on_paper)
    snapshot_desk (snapshot, painting);
  gdk_paintable_snapshot (GDK_PAINTABLE (painting->texture), snapshot, painting->order.width,
                          painting->order.height);
  if (self->has_pointer)
    tz_snapshot_readout (snapshot, widget, painting, self->pointer);
}

static void
tz_chart_view_finalize (GObject *object)
{
  TzChartView *self = TZ_CHART_VIEW (object);

  end_movement (self);
  g_clear_pointer (&self->painting, tz_painting_unref);
  g_clear_pointer (&self->order.source, tz_chart_source_unref);

  G_OBJECT_CLASS (tz_chart_view_parent_class)->finalize (object);
}

static void
bind_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    GdkModifierType modifiers;
    const char *action;
  } keys[] = {
    { GDK_KEY_plus, 0, "chart.zoom-in" },         { GDK_KEY_equal, 0, "chart.zoom-in" },
    { GDK_KEY_KP_Add, 0, "chart.zoom-in" },       { GDK_KEY_minus, 0, "chart.zoom-out" },
    { GDK_KEY_KP_Subtract, 0, "chart.zoom-out" }, { GDK_KEY_0, 0, "chart.show-all" },
    { GDK_KEY_Home, 0, "chart.show-all" },        { GDK_KEY_c, GDK_CONTROL_MASK, "chart.copy" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].key, keys[i].modifiers, keys[i].action, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, pan_by_key, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, pan_by_key, "i", -1);
}

static void
tz_chart_view_class_init (TzChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_chart_view_finalize;
  widget_class->size_allocate = tz_chart_view_size_allocate;
  widget_class->snapshot = tz_chart_view_snapshot;

  changed_signal = g_signal_new ("changed", TZ_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  painted_signal = g_signal_new ("painted", TZ_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "chartview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  bind_keys (widget_class);
}

static void
add_handler (TzChartView *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static void
tz_chart_view_init (TzChartView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->order.view = TZ_RANGE_AUTOMATIC;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);

  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  add_handler (self, motion, "motion", G_CALLBACK (on_motion));
  add_handler (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
               G_CALLBACK (on_scroll));
  add_handler (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (on_pressed));
  add_handler (self, gtk_gesture_drag_new (), "drag-update", G_CALLBACK (on_dragged));

  g_signal_connect (self, "map", G_CALLBACK (repaint), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (repaint), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (repaint), self,
                           G_CONNECT_SWAPPED);
}

#include "app/diagram/tz-diagram-canvas.h"

#include <math.h>

#define MARGIN 14.0
#define LEAST_ZOOM 0.25
#define MOST_ZOOM 4.0
/* Fitting keeps the text readable, and a small diagram modest. */
#define LEAST_FIT 0.7
#define MOST_FIT 1.1
#define ZOOM_STEP 1.2
/* Around a revealed block, so that its neighbours show too. */
#define SURROUNDINGS 80.0

struct _TzDiagramCanvas
{
  GtkWidget parent_instance;

  /* By GtkOrientation. */
  GtkAdjustment *adjustments[2];

  TzDiagram *diagram;
  const TzStyle *style;
  TzDiagramOverlay overlay;

  /* Of double, before the zoom: where each page starts, and then where the last ends. Margins included. */
  GArray *tops;
  double width;
  /* 0 fits the width. */
  double zoom;
  /* The block to keep in view when the size changes, until anything else moves the view; or 0. */
  guint wanted_block;
};

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static guint picked_signal;
static guint moved_signal;

G_DEFINE_FINAL_TYPE_WITH_CODE (TzDiagramCanvas, tz_diagram_canvas, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static guint
count_pages (TzDiagramCanvas *self)
{
  return self->tops->len - 1;
}

static double
get_top (TzDiagramCanvas *self, guint page)
{
  return g_array_index (self->tops, double, page);
}

static double
get_zoom (TzDiagramCanvas *self)
{
  double fit = gtk_widget_get_width (GTK_WIDGET (self)) / self->width;

  return self->zoom != 0 ? self->zoom : CLAMP (fit, LEAST_FIT, MOST_FIT);
}

static double
get_scroll (TzDiagramCanvas *self, GtkOrientation orientation)
{
  GtkAdjustment *adjustment = self->adjustments[orientation];

  return adjustment != NULL ? round (gtk_adjustment_get_value (adjustment)) : 0;
}

/* Where the page's (0, 0) is in the widget. */
static void
get_origin (TzDiagramCanvas *self, guint page, double *x, double *y)
{
  double zoom = get_zoom (self), spare = gtk_widget_get_width (GTK_WIDGET (self)) - self->width * zoom;

  *x = MAX (spare, 0) / 2 + MARGIN * zoom - get_scroll (self, GTK_ORIENTATION_HORIZONTAL);
  *y = (get_top (self, page) + MARGIN) * zoom - get_scroll (self, GTK_ORIENTATION_VERTICAL);
}

/* The nearest to that height in the widget. */
static guint
find_page (TzDiagramCanvas *self, double y)
{
  double depth = (y + get_scroll (self, GTK_ORIENTATION_VERTICAL)) / get_zoom (self);
  guint page = 0;

  while (page + 1 < count_pages (self) && get_top (self, page + 1) <= depth)
    page++;

  return page;
}

/* What was at the middle of the view stays there if the diagram has grown by `growth`. */
static void
configure_adjustments (TzDiagramCanvas *self, double growth)
{
  double lengths[] = { self->width, get_top (self, count_pages (self)) };

  for (GtkOrientation i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      double view = gtk_widget_get_size (GTK_WIDGET (self), i);

      if (self->adjustments[i] != NULL)
        gtk_adjustment_configure (self->adjustments[i], (get_scroll (self, i) + view / 2) * growth - view / 2,
                                  0, MAX (floor (lengths[i] * get_zoom (self)), view), view / 10, view * 0.9,
                                  view);
    }
}

static void
on_moved (TzDiagramCanvas *self)
{
  self->wanted_block = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

static void
scroll_to (TzDiagramCanvas *self, GtkOrientation orientation, double start, double length)
{
  double place = get_scroll (self, orientation) + start;

  if (self->adjustments[orientation] != NULL)
    gtk_adjustment_clamp_page (self->adjustments[orientation], place - SURROUNDINGS,
                               place + length + SURROUNDINGS);
}

void
tz_diagram_canvas_reveal (TzDiagramCanvas *self, guint block)
{
  graphene_rect_t box;

  if (block != 0 && gtk_widget_get_height (GTK_WIDGET (self)) > 0
      && tz_diagram_canvas_locate (self, block, &box))
    {
      scroll_to (self, GTK_ORIENTATION_HORIZONTAL, (double) box.origin.x, (double) box.size.width);
      scroll_to (self, GTK_ORIENTATION_VERTICAL, (double) box.origin.y, (double) box.size.height);
    }
  self->wanted_block = block;
}

static void
tz_diagram_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TzDiagramCanvas *self = TZ_DIAGRAM_CANVAS (widget);
  guint block = self->wanted_block;

  configure_adjustments (self, 1);
  tz_diagram_canvas_reveal (self, block);
}

static void
tz_diagram_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TzDiagramCanvas *self = TZ_DIAGRAM_CANVAS (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  guint last = find_page (self, height);
  double zoom = get_zoom (self);

  tz_set_source_color (cr, self->style->background, 1);
  cairo_paint (cr);
  for (guint page = find_page (self, 0); page <= last && page < count_pages (self); page++)
    {
      double x, y;

      get_origin (self, page, &x, &y);
      if (page > 0)
        {
          tz_set_source_color (cr, self->style->faint, 0.5);
          cairo_rectangle (cr, 0, round (y - MARGIN * zoom), width, 1);
          cairo_fill (cr);
        }
      cairo_save (cr);
      cairo_translate (cr, x, y);
      cairo_scale (cr, zoom, zoom);
      tz_diagram_draw_page (self->diagram, page, self->style, self->overlay, cr);
      cairo_restore (cr);
    }
  cairo_destroy (cr);
}

static const TzStatement *
pick (TzDiagramCanvas *self, double x, double y)
{
  guint page = find_page (self, y);
  double left, top;

  if (count_pages (self) == 0)
    return NULL;

  get_origin (self, page, &left, &top);
  return tz_diagram_pick (self->diagram, page, (x - left) / get_zoom (self), (y - top) / get_zoom (self));
}

static void
on_released (TzDiagramCanvas *self, int n_presses, double x, double y)
{
  const TzStatement *statement = pick (self, x, y);

  if (statement != NULL)
    g_signal_emit (self, picked_signal, 0, statement);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_motion (TzDiagramCanvas *self, double x, double y)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), pick (self, x, y) != NULL ? "pointer" : NULL);
}

static gboolean
on_scroll (GtkEventController *controller, double dx, double dy, TzDiagramCanvas *self)
{
  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK) || dy == 0)
    return GDK_EVENT_PROPAGATE;

  tz_diagram_canvas_zoom (self, -CLAMP (dy, -1, 1));
  return GDK_EVENT_STOP;
}

void
tz_diagram_canvas_set_diagram (TzDiagramCanvas *self, TzDiagram *diagram)
{
  tz_diagram_ref (diagram);
  g_clear_pointer (&self->diagram, tz_diagram_unref);
  self->diagram = diagram;

  self->width = 2 * MARGIN;
  g_array_set_size (self->tops, 1);
  for (guint page = 0; page < tz_diagram_count_pages (diagram); page++)
    {
      cairo_rectangle_t box = tz_diagram_get_page_box (diagram, page);
      double bottom = get_top (self, page) + box.height + 2 * MARGIN;

      g_array_append_val (self->tops, bottom);
      self->width = MAX (self->width, box.width + 2 * MARGIN);
    }

  configure_adjustments (self, 1);
  on_moved (self);
}

TzDiagram *
tz_diagram_canvas_get_diagram (TzDiagramCanvas *self)
{
  return self->diagram;
}

void
tz_diagram_canvas_set_style (TzDiagramCanvas *self, const TzStyle *style)
{
  self->style = style;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tz_diagram_canvas_set_overlay (TzDiagramCanvas *self, TzDiagramOverlay overlay)
{
  if (overlay.report != NULL)
    tz_report_ref (overlay.report);
  g_clear_pointer (&self->overlay.report, tz_report_unref);
  self->overlay = overlay;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

TzDiagramOverlay
tz_diagram_canvas_get_overlay (TzDiagramCanvas *self)
{
  return self->overlay;
}

void
tz_diagram_canvas_zoom (TzDiagramCanvas *self, double steps)
{
  double old = get_zoom (self), wanted = old * pow (ZOOM_STEP, steps);

  self->zoom = steps != 0 ? CLAMP (wanted, LEAST_ZOOM, MOST_ZOOM) : 0;
  configure_adjustments (self, get_zoom (self) / old);
  on_moved (self);
}

/* The line that decides goes down the view as the view goes down the diagram, so every page gets its turn. */
guint
tz_diagram_canvas_get_page_in_view (TzDiagramCanvas *self)
{
  double view = gtk_widget_get_height (GTK_WIDGET (self));
  double travel = get_top (self, count_pages (self)) * get_zoom (self) - view;

  return find_page (self, travel > 0 ? view * get_scroll (self, GTK_ORIENTATION_VERTICAL) / travel : 0);
}

gboolean
tz_diagram_canvas_locate (TzDiagramCanvas *self, guint block, graphene_rect_t *box)
{
  double zoom = get_zoom (self), x, y;
  cairo_rectangle_t found;
  guint page;

  if (self->diagram == NULL || !tz_diagram_locate (self->diagram, block, &page, &found))
    return FALSE;

  get_origin (self, page, &x, &y);
  *box = GRAPHENE_RECT_INIT (x + found.x * zoom, y + found.y * zoom, found.width * zoom, found.height * zoom);
  return TRUE;
}

static void
set_adjustment (TzDiagramCanvas *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[orientation], self);
  g_set_object (&self->adjustments[orientation], adjustment);
  if (adjustment != NULL)
    g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (on_moved), self);
}

static void
tz_diagram_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    set_adjustment (TZ_DIAGRAM_CANVAS (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
tz_diagram_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, TZ_DIAGRAM_CANVAS (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
tz_diagram_canvas_finalize (GObject *object)
{
  TzDiagramCanvas *self = TZ_DIAGRAM_CANVAS (object);

  set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
  g_clear_pointer (&self->diagram, tz_diagram_unref);
  g_clear_pointer (&self->overlay.report, tz_report_unref);
  g_array_unref (self->tops);

  G_OBJECT_CLASS (tz_diagram_canvas_parent_class)->finalize (object);
}

static void
tz_diagram_canvas_class_init (TzDiagramCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = tz_diagram_canvas_set_property;
  object_class->get_property = tz_diagram_canvas_get_property;
  object_class->finalize = tz_diagram_canvas_finalize;
  widget_class->size_allocate = tz_diagram_canvas_size_allocate;
  widget_class->snapshot = tz_diagram_canvas_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  picked_signal = g_signal_new ("picked", TZ_TYPE_DIAGRAM_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
  moved_signal = g_signal_new ("moved", TZ_TYPE_DIAGRAM_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
tz_diagram_canvas_init (TzDiagramCanvas *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->style = tz_style_get_light ();
  self->width = 2 * MARGIN;
  self->tops = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (double)), 1);

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

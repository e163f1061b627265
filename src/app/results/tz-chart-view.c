#include "app/results/tz-chart-view.h"

#include "figure/tz-report-figure.h"

#include <adwaita.h>

/* Plots may shrink to this share of their full height before the view asks to be scrolled. */
#define LEAST_HEIGHT_SHARE 0.75

struct _TzChartView
{
  GtkWidget parent_instance;

  TzShownReport shown;
  GdkTexture *picture;
  int least_height;

  /* One drawing at a time, however often the report or the size changes. */
  gboolean drawing;
  gboolean outdated;
  int width;
  int height;
};

typedef struct
{
  TzShownReport shown;
  const TzStyle *style;
  int width;
  int height;
  int scale;

  /* The thread fills these in. */
  cairo_surface_t *surface;
  int least_height;
} Drawing;

G_DEFINE_FINAL_TYPE (TzChartView, tz_chart_view, GTK_TYPE_WIDGET)

static void redraw (TzChartView *self);

static void
free_drawing (gpointer data)
{
  Drawing *drawing = data;

  tz_shown_report_set (&drawing->shown, NULL);
  cairo_surface_destroy (drawing->surface);
  g_free (drawing);
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Drawing *drawing = data;
  g_autoptr (TzFigure) figure = tz_figure_new_default (drawing->shown.report, TZ_DEFAULT_CHARTS_ALL);
  cairo_t *cr;

  figure->end_time = MAX (figure->end_time, drawing->shown.end_time);
  drawing->least_height = LEAST_HEIGHT_SHARE
                          * tz_figure_measure_height (figure, drawing->style, drawing->width);
  drawing->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, drawing->width * drawing->scale,
                                                 drawing->height * drawing->scale);
  cairo_surface_set_device_scale (drawing->surface, drawing->scale, drawing->scale);

  cr = cairo_create (drawing->surface);
  tz_figure_draw (figure, drawing->style, cr, drawing->width, drawing->height);
  cairo_destroy (cr);
  cairo_surface_flush (drawing->surface);

  g_task_return_boolean (task, TRUE);
}

static GdkTexture *
new_texture (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (surface), stride * height, (GDestroyNotify) cairo_surface_destroy,
      cairo_surface_reference (surface));

  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height, GDK_MEMORY_DEFAULT, pixels,
                                 stride);
}

static void
on_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzChartView) self = data;
  const Drawing *drawing = g_task_get_task_data (G_TASK (result));

  g_clear_object (&self->picture);
  self->picture = new_texture (drawing->surface);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (drawing->least_height != self->least_height)
    {
      self->least_height = drawing->least_height;
      gtk_widget_set_size_request (GTK_WIDGET (self), -1, self->least_height);
    }

  self->drawing = FALSE;
  if (self->outdated)
    redraw (self);
}

static void
redraw (TzChartView *self)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  g_autoptr (GTask) task = NULL;
  Drawing *drawing;

  self->outdated = TRUE;
  if (self->drawing || self->shown.report == NULL || self->width == 0 || self->height == 0
      || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->outdated = FALSE;
  self->drawing = TRUE;

  drawing = g_new (Drawing, 1);
  *drawing = (Drawing){ .style = dark ? tz_style_get_dark () : tz_style_get_light (),
                        self->width,
                        self->height,
                        gtk_widget_get_scale_factor (GTK_WIDGET (self)) };
  tz_shown_report_set (&drawing->shown, &self->shown);

  task = g_task_new (NULL, NULL, on_drawn, g_object_ref (self));
  g_task_set_task_data (task, drawing, free_drawing);
  g_task_run_in_thread (task, draw_in_thread);
}

void
tz_chart_view_show (TzChartView *self, const TzShownReport *shown)
{
  tz_shown_report_set (&self->shown, shown);
  redraw (self);
}

GdkTexture *
tz_chart_view_get_picture (TzChartView *self)
{
  return self->picture;
}

static void
tz_chart_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TzChartView *self = TZ_CHART_VIEW (widget);

  if (width == self->width && height == self->height)
    return;

  self->width = width;
  self->height = height;
  redraw (self);
}

static void
tz_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TzChartView *self = TZ_CHART_VIEW (widget);

  /* While the pane is being resized, the last picture is stretched. */
  if (self->picture != NULL)
    gdk_paintable_snapshot (GDK_PAINTABLE (self->picture), snapshot, self->width, self->height);
}

static void
tz_chart_view_finalize (GObject *object)
{
  TzChartView *self = TZ_CHART_VIEW (object);

  tz_shown_report_set (&self->shown, NULL);
  g_clear_object (&self->picture);

  G_OBJECT_CLASS (tz_chart_view_parent_class)->finalize (object);
}

static void
tz_chart_view_class_init (TzChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_chart_view_finalize;
  widget_class->size_allocate = tz_chart_view_size_allocate;
  widget_class->snapshot = tz_chart_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tz_chart_view_init (TzChartView *self)
{
  g_signal_connect (self, "map", G_CALLBACK (redraw), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (redraw), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (redraw), self,
                           G_CONNECT_SWAPPED);
}

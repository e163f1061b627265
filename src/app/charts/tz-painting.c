#include "app/charts/tz-painting.h"

#include "app/common/tz-output.h"
#include "figure/tz-report-figure.h"

/* Plots may shrink to this share of their full height before the view asks to be scrolled. */
#define LEAST_HEIGHT_SHARE 0.75
#define PAPER_MARGIN 12.0
#define MOST_PAPER_MAGNIFICATION 1.25

static void
lay_out_to_fill (TzPainting *self)
{
  const TzPaintingOrder *order = &self->order;

  self->magnification = 1;
  self->area = GRAPHENE_RECT_INIT (0, 0, order->width, order->height);
  self->least_height = LEAST_HEIGHT_SHARE
                       * tz_figure_measure_height (self->figure, &self->style, order->width);
  self->layout = tz_layout_new (self->figure, &self->style, order->width, order->height);
}

static void
lay_out_on_paper (TzPainting *self)
{
  const TzPaintingOrder *order = &self->order;
  double width, height, fit;

  self->paper = tz_figure_create_drawing (self->figure, order->source->spec);
  width = self->paper->width * TZ_PIXELS_PER_MILLIMETRE;
  height = self->paper->height * TZ_PIXELS_PER_MILLIMETRE;
  fit = MIN (MAX (order->width - 2 * PAPER_MARGIN, 1) / width,
             MAX (order->height - 2 * PAPER_MARGIN, 1) / height);

  self->magnification = fit = MIN (fit, MOST_PAPER_MAGNIFICATION);
  self->area = GRAPHENE_RECT_INIT (round ((order->width - width * fit) / 2), PAPER_MARGIN, width * fit,
                                   height * fit);
  self->layout = tz_layout_new (self->figure, &self->style, width, height);
}

static void
paint (TzPainting *self)
{
  const TzPaintingOrder *order = &self->order;
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, order->width * order->scale_factor, order->height * order->scale_factor);
  cairo_t *cr;

  self->figure = tz_chart_source_make (order->source, order->view);
  self->style = tz_figure_spec_get_style (order->source->spec, order->dark && !order->on_paper);
  if (order->on_paper)
    lay_out_on_paper (self);
  else
    lay_out_to_fill (self);

  cairo_surface_set_device_scale (surface, order->scale_factor, order->scale_factor);
  cr = cairo_create (surface);
  cairo_translate (cr, (double) self->area.origin.x, (double) self->area.origin.y);
  cairo_scale (cr, self->magnification, self->magnification);
  tz_layout_draw (self->layout, cr);
  cairo_destroy (cr);

  self->texture = tz_texture_new_for_surface (surface);
  cairo_surface_destroy (surface);
}

static void
free_painting (TzPainting *self)
{
  tz_layout_free (self->layout);
  /* The paper owns its figure. */
  if (self->paper != NULL)
    tz_drawing_free (self->paper);
  else
    tz_figure_free (self->figure);
  tz_chart_source_unref (self->order.source);
  g_free (self);
}

static void
serve (gpointer item, gpointer data)
{
  TzPainting *self = item;
  g_autoptr (GTask) task = g_steal_pointer (&self->task);

  if (task == NULL)
    free_painting (self);
  else
    {
      paint (self);
      g_task_return_pointer (task, self, NULL);
    }
}

/* A layout holds fonts, which belong to the thread that loaded them. So one thread makes and frees them all.
 */
static void
send_to_painter (TzPainting *self)
{
  static GThreadPool *painter;

  if (painter == NULL)
    painter = g_thread_pool_new (serve, NULL, 1, TRUE, NULL);
  g_thread_pool_push (painter, self, NULL);
}

void
tz_painting_new_async (TzPaintingOrder order, GAsyncReadyCallback callback, gpointer data)
{
  TzPainting *self = g_new0 (TzPainting, 1);

  g_ref_count_init (&self->references);
  self->order = order;
  self->task = g_task_new (NULL, NULL, callback, data);
  tz_chart_source_ref (order.source);
  send_to_painter (self);
}

TzPainting *
tz_painting_new_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

TzPainting *
tz_painting_ref (TzPainting *self)
{
  g_ref_count_inc (&self->references);
  return self;
}

void
tz_painting_unref (TzPainting *self)
{
  if (!g_ref_count_dec (&self->references))
    return;

  g_clear_object (&self->texture);
  send_to_painter (self);
}

graphene_point_t
tz_painting_locate (const TzPainting *self, graphene_point_t point)
{
  return GRAPHENE_POINT_INIT ((point.x - self->area.origin.x) / (float) self->magnification,
                              (point.y - self->area.origin.y) / (float) self->magnification);
}

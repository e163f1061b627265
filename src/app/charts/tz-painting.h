/* A figure laid out and painted for the screen, away from the main thread. */

#pragma once

#include "app/charts/tz-chart-source.h"
#include "figure/tz-layout.h"

#include <gtk/gtk.h>

typedef struct
{
  TzChartSource *source;
  TzRange view;
  gboolean dark;
  /* In the size that files get, scaled to fit; otherwise it fills the room. */
  gboolean on_paper;
  int width;
  int height;
  int scale_factor;
} TzPaintingOrder;

/* Counted, on the main thread only. */
typedef struct
{
  TzPaintingOrder order;

  TzFigure *figure;
  TzStyle style;
  TzLayout *layout;
  GdkTexture *texture;

  /* Where the layout lies in the texture, and how many of the widget's pixels make one of its own. */
  graphene_rect_t area;
  double magnification;
  /* With less, it had better be scrolled. */
  int least_height;

  /*< private >*/
  grefcount references;
  TzDrawing *paper;
  GTask *task;
} TzPainting;

void tz_painting_new_async (TzPaintingOrder order, GAsyncReadyCallback callback, gpointer data);
TzPainting *tz_painting_new_finish (GAsyncResult *result);

TzPainting *tz_painting_ref (TzPainting *self);
void tz_painting_unref (TzPainting *self);

/* From the widget's pixels to the layout's. */
graphene_point_t tz_painting_locate (const TzPainting *self, graphene_point_t point);

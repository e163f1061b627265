#include "figure/diagram/tz-scene.h"

#include <math.h>

TzScene *
tz_scene_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (TzItem));
}

void
tz_scene_add (TzScene *self, TzItem item)
{
  g_array_append_val (self, item);
}

void
tz_scene_add_text (TzScene *self, TzItem text, double x, double y, double x_align, double y_align)
{
  if (text.text == NULL)
    return;

  text.box.x = x - text.box.width * x_align;
  text.box.y = y - text.box.height * y_align;
  tz_scene_add (self, text);
}

cairo_rectangle_t
tz_scene_add_framed (TzScene *self, TzItem shape, TzItem text)
{
  cairo_rectangle_t inside = tz_form_fit (shape.form, shape.upside_down, &text.box, &shape.box);

  shape.box.x = -shape.box.width / 2;
  tz_scene_add (self, shape);
  tz_scene_add_text (self, text, shape.box.x + inside.x, inside.y, 0, 0);

  return shape.box;
}

void
tz_scene_add_wire (TzScene *self, double x0, double y0, double x1, double y1, TzWireEnd end)
{
  if (x0 != x1 || y0 != y1)
    tz_scene_add (self, (TzItem){ TZ_ITEM_WIRE, { x0, y0, x1 - x0, y1 - y0 }, .end = end });
}

void
tz_scene_add_scene (TzScene *self, const TzScene *other, double x, double y)
{
  for (guint i = 0; i < other->len; i++)
    {
      TzItem item = *tz_scene_get (other, i);

      item.box.x += x;
      item.box.y += y;
      tz_scene_add (self, item);
    }
}

cairo_rectangle_t
tz_item_get_extents (const TzItem *self)
{
  const cairo_rectangle_t *box = &self->box;

  return (cairo_rectangle_t){ box->x + MIN (box->width, 0), box->y + MIN (box->height, 0), fabs (box->width),
                              fabs (box->height) };
}

cairo_rectangle_t
tz_scene_measure (const TzScene *self)
{
  double left = G_MAXDOUBLE, top = G_MAXDOUBLE, right = -G_MAXDOUBLE, bottom = -G_MAXDOUBLE;

  if (self->len == 0)
    return (cairo_rectangle_t){ 0 };

  for (guint i = 0; i < self->len; i++)
    {
      cairo_rectangle_t box = tz_item_get_extents (tz_scene_get (self, i));

      left = MIN (left, box.x);
      top = MIN (top, box.y);
      right = MAX (right, box.x + box.width);
      bottom = MAX (bottom, box.y + box.height);
    }

  return (cairo_rectangle_t){ left, top, right - left, bottom - top };
}

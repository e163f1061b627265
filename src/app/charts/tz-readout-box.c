#include "app/charts/tz-readout-box.h"

#include "figure/tz-readout.h"

enum
{
  MOST_READINGS = 8,
  WIDEST_TEXT = 360,
  PADDING = 8,
  CORNER_RADIUS = 6,
  POINTER_GAP = 14,
};

static GdkRGBA
to_rgba (guint32 color, float alpha)
{
  return (GdkRGBA){ (float) (color >> 16 & 0xff) / 255, (float) (color >> 8 & 0xff) / 255,
                    (float) (color & 0xff) / 255, alpha };
}

static PangoLayout *
lay_out_text (GtkWidget *widget, const TzReadout *readout)
{
  PangoLayout *text = gtk_widget_create_pango_layout (widget, NULL);
  g_autofree char *heading = g_markup_escape_text (readout->heading, -1);
  g_autoptr (GString) markup = g_string_new (heading);

  for (guint i = 0; i < MIN (readout->readings->len, MOST_READINGS); i++)
    {
      const TzReading *reading = &g_array_index (readout->readings, TzReading, i);
      g_autofree char *line = g_markup_printf_escaped ("\n<span color='#%06x'>●</span> %s  <b>%s</b>",
                                                       reading->color, reading->label, reading->value);

      g_string_append (markup, line);
    }
  if (readout->readings->len > MOST_READINGS)
    g_string_append (markup, "\n…");

  pango_layout_set_markup (text, markup->str, -1);
  pango_layout_set_width (text, WIDEST_TEXT * PANGO_SCALE);
  pango_layout_set_ellipsize (text, PANGO_ELLIPSIZE_MIDDLE);

  return text;
}

static void
snapshot_mark (GtkSnapshot *snapshot, const TzPainting *painting, cairo_rectangle_t mark)
{
  GdkRGBA color = to_rgba (painting->style.text, mark.width > 0 ? 0.15F : 0.55F);
  graphene_rect_t place = GRAPHENE_RECT_INIT (mark.x, mark.y, mark.width, mark.height);

  graphene_rect_scale (&place, painting->magnification, painting->magnification, &place);
  graphene_rect_offset (&place, painting->area.origin.x, painting->area.origin.y);
  place.size.width = MAX (place.size.width, 1);
  gtk_snapshot_append_color (snapshot, &color, &place);
}

/* After the pointer if there is room, and else before it. */
static float
place_beside (float pointer, int size, int room)
{
  int after = (int) pointer + POINTER_GAP;

  return (float) (after + size <= room ? after : MAX ((int) pointer - POINTER_GAP - size, 0));
}

static void
snapshot_box (GtkSnapshot *snapshot, const TzStyle *style, PangoLayout *text, graphene_rect_t place)
{
  GdkRGBA paper = to_rgba (style->background, 1);
  GdkRGBA ink = to_rgba (style->text, 1);
  GdkRGBA edge = to_rgba (style->text, 0.25F);
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &place, CORNER_RADIUS);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &paper, &place);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ 1, 1, 1, 1 },
                              (GdkRGBA[]){ edge, edge, edge, edge });

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (place.origin.x + PADDING, place.origin.y + PADDING));
  gtk_snapshot_append_layout (snapshot, text, &ink);
  gtk_snapshot_restore (snapshot);
}

void
tz_snapshot_readout (GtkSnapshot *snapshot, GtkWidget *widget, const TzPainting *painting,
                     graphene_point_t pointer)
{
  graphene_point_t point = tz_painting_locate (painting, pointer);
  g_autoptr (TzReadout) readout = tz_layout_read (painting->layout, (double) point.x, (double) point.y);
  g_autoptr (PangoLayout) text = NULL;
  int width, height;

  if (readout == NULL)
    return;

  text = lay_out_text (widget, readout);
  pango_layout_get_pixel_size (text, &width, &height);
  width += 2 * PADDING;
  height += 2 * PADDING;

  snapshot_mark (snapshot, painting, readout->mark);
  snapshot_box (snapshot, &painting->style, text,
                GRAPHENE_RECT_INIT (place_beside (pointer.x, width, painting->order.width),
                                    place_beside (pointer.y, height, painting->order.height), width, height));
}

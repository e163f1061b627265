#include "base/tz-number.h"
#include "figure/diagram/tz-diagram-private.h"

#include <pango/pangocairo.h>

#define LINE_WIDTH 1.1
#define ARROW_LENGTH 7.0
#define ARROW_HALF_WIDTH 3.0
#define JOIN_RADIUS 2.2
#define TINT_OPACITY 0.13
#define HALO_WIDTH 9.0
#define HALO_OPACITY 0.4

typedef struct
{
  cairo_t *cr;
  const TzStyle *style;
  TzDiagramOverlay overlay;
  TzTypesetter *typesetter;
  /* For each section that has been asked about: from a name in capitals to its row of cells. */
  GHashTable *rows[TZ_N_SECTIONS];
} Painter;

static const guint tint_pens[] = {
  [TZ_TINT_SERVER] = 0,
  [TZ_TINT_QUEUE] = 4,
  [TZ_TINT_END] = 2,
  [TZ_TINT_CHOICE] = 3,
};

static void
paint_shape (Painter *self, const TzItem *item)
{
  static const double dashes[] = { 4, 3 };
  gboolean highlighted = item->is_body && item->block == self->overlay.highlighted_block;
  cairo_t *cr = self->cr;

  cairo_save (cr);
  tz_form_trace (item->form, &item->box, item->upside_down, cr);
  if (item->is_body && item->block == self->overlay.active_block)
    {
      cairo_set_line_width (cr, HALO_WIDTH);
      tz_set_source_color (cr, tz_style_get_pen_color (self->style, 0), HALO_OPACITY);
      cairo_stroke_preserve (cr);
    }
  if (item->tint != TZ_TINT_NONE && !self->style->monochrome)
    {
      tz_set_source_color (cr, tz_style_get_pen_color (self->style, tint_pens[item->tint]), TINT_OPACITY);
      cairo_fill_preserve (cr);
    }
  if (item->dashed)
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (cr, highlighted ? 3 * LINE_WIDTH : LINE_WIDTH);
  tz_set_source_color (cr, highlighted ? tz_style_get_pen_color (self->style, 1) : self->style->text, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_wire (Painter *self, const TzItem *item)
{
  double length = hypot (item->box.width, item->box.height);
  cairo_t *cr = self->cr;

  cairo_save (cr);
  tz_set_source_color (cr, self->style->text, 1);
  cairo_translate (cr, item->box.x + item->box.width, item->box.y + item->box.height);
  cairo_rotate (cr, atan2 (item->box.height, item->box.width));
  cairo_move_to (cr, -length, 0);
  cairo_line_to (cr, item->end == TZ_WIRE_ARROW ? -ARROW_HALF_WIDTH : 0, 0);
  cairo_stroke (cr);

  if (item->end == TZ_WIRE_ARROW)
    {
      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, -ARROW_LENGTH, ARROW_HALF_WIDTH);
      cairo_line_to (cr, -ARROW_LENGTH, -ARROW_HALF_WIDTH);
    }
  else if (item->end == TZ_WIRE_JOIN)
    cairo_arc (cr, 0, 0, JOIN_RADIUS, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* A figure that is too long for its slot is set smaller, so that it keeps all its digits. */
static void
paint_text (Painter *self, const TzItem *item, const char *text, guint32 color)
{
  PangoLayout *layout = tz_typesetter_get_layout (self->typesetter, text, item->font);
  int width, height;
  double scale;

  pango_layout_set_alignment (layout, item->flush_left ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, &width, &height);
  scale = MIN (1, item->box.width / MAX (width, 1));

  cairo_save (self->cr);
  tz_set_source_color (self->cr, color, 1);
  cairo_translate (self->cr, item->box.x + (item->flush_left ? 0 : (item->box.width - width * scale) / 2),
                   item->box.y + (item->box.height - height * scale) / 2);
  cairo_scale (self->cr, scale, scale);
  cairo_move_to (self->cr, 0, 0);
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
  cairo_restore (self->cr);
}

static const TzCell *
find_row (Painter *self, TzSectionKind section, const char *name)
{
  if (self->rows[section] == NULL)
    {
      self->rows[section] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      for (guint i = 0; i < tz_report_count_rows (self->overlay.report, section); i++)
        {
          const TzCell *row = tz_report_get_row (self->overlay.report, section, i);

          g_hash_table_insert (self->rows[section], g_utf8_strup (row[0].text, -1), (gpointer) row);
        }
    }

  return g_hash_table_lookup (self->rows[section], name);
}

static char *
word_entity (Painter *self, const TzItem *slot)
{
  TzSectionKind section = slot->entity_class == TZ_CLASS_FACILITY  ? TZ_SECTION_FACILITIES
                          : slot->entity_class == TZ_CLASS_STORAGE ? TZ_SECTION_STORAGES
                          : slot->entity_class == TZ_CLASS_QUEUE   ? TZ_SECTION_QUEUES
                                                                   : TZ_SECTION_USER_CHAINS;
  gboolean is_server = section == TZ_SECTION_FACILITIES || section == TZ_SECTION_STORAGES;
  const TzCell *row = find_row (self, section, slot->text);
  g_autofree char *number = NULL;

  if (row == NULL)
    return NULL;

  number = tz_number_localize (
      row[tz_section_find_column (section, is_server ? "utilization" : "mean_content")].number, 3);
  return g_strconcat (is_server ? "ρ = " : "L = ", number, NULL);
}

static char *
word_entries (Painter *self, const TzItem *slot)
{
  const TzCell *row;
  double entries, current;

  if (slot->block > tz_report_count_rows (self->overlay.report, TZ_SECTION_BLOCKS))
    return NULL;

  row = tz_report_get_row (self->overlay.report, TZ_SECTION_BLOCKS, slot->block - 1);
  entries = row[tz_section_find_column (TZ_SECTION_BLOCKS, "entries")].number;
  current = row[tz_section_find_column (TZ_SECTION_BLOCKS, "current")].number;
  if (slot->slot == TZ_SLOT_ENTRIES)
    return g_strdup_printf ("N = %.0f", entries);

  return current > 0 ? g_strdup_printf ("%.0f (%.0f)", entries, current) : g_strdup_printf ("%.0f", entries);
}

static void
paint_slot (Painter *self, const TzItem *slot)
{
  g_autofree char *text = slot->slot == TZ_SLOT_LEGEND   ? g_strdup (slot->text)
                          : slot->slot == TZ_SLOT_ENTITY ? word_entity (self, slot)
                                                         : word_entries (self, slot);

  if (text != NULL)
    paint_text (self, slot, text, tz_style_get_pen_color (self->style, 0));
}

static gboolean
is_visible (const TzItem *item, cairo_t *cr)
{
  cairo_rectangle_t box = tz_item_get_extents (item);
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return box.x - ARROW_LENGTH < right && box.x + box.width + ARROW_LENGTH > left
         && box.y - ARROW_LENGTH < bottom && box.y + box.height + ARROW_LENGTH > top;
}

void
tz_diagram_draw_page (const TzDiagram *self, guint page, const TzStyle *style, TzDiagramOverlay overlay,
                      cairo_t *cr)
{
  g_autoptr (TzTypesetter) typesetter = tz_typesetter_new (self->font_family, NULL);
  const TzScene *scene = tz_diagram_get_page (self, page)->scene;
  Painter painter = { cr, style, overlay, typesetter };

  cairo_save (cr);
  cairo_set_line_width (cr, LINE_WIDTH);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < scene->len; i++)
    {
      const TzItem *item = tz_scene_get (scene, i);

      if (!is_visible (item, cr))
        continue;

      if (item->kind == TZ_ITEM_SHAPE)
        paint_shape (&painter, item);
      else if (item->kind == TZ_ITEM_WIRE)
        paint_wire (&painter, item);
      else if (item->kind == TZ_ITEM_TEXT)
        paint_text (&painter, item, item->text, style->text);
      else if (overlay.report != NULL)
        paint_slot (&painter, item);
    }
  cairo_restore (cr);

  for (TzSectionKind section = 0; section < TZ_N_SECTIONS; section++)
    g_clear_pointer (&painter.rows[section], g_hash_table_unref);
}

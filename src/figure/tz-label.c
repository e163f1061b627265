#include "figure/tz-label.h"

static const double relative_sizes[] = {
  [TZ_LABEL_TITLE] = 1.08, [TZ_LABEL_AXIS_TITLE] = 1, [TZ_LABEL_UPRIGHT_TITLE] = 1,
  [TZ_LABEL_ITEM] = 0.92,  [TZ_LABEL_NOTE] = 0.85,    [TZ_LABEL_SMALL] = 0.85,
};

PangoContext *
tz_label_context_new (const TzStyle *style)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  cairo_font_options_t *options = cairo_font_options_create ();

  pango_font_description_set_family (font, style->font_family);
  pango_font_description_set_absolute_size (font, style->font_size * PANGO_SCALE);
  pango_context_set_font_description (context, font);

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);

  return context;
}

static void
measure (TzLabel *self)
{
  gboolean upright = self->role == TZ_LABEL_UPRIGHT_TITLE;
  int length;
  int thickness;

  pango_layout_get_size (self->layout, &length, &thickness);
  self->box.width = pango_units_to_double (upright ? thickness : length);
  self->box.height = pango_units_to_double (upright ? length : thickness);
}

TzLabel *
tz_label_new (PangoContext *context, TzLabelRole role, const char *text)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_copy (
      pango_context_get_font_description (context));
  TzLabel *self = g_new0 (TzLabel, 1);

  pango_font_description_set_absolute_size (font,
                                            pango_font_description_get_size (font) * relative_sizes[role]);
  if (role == TZ_LABEL_TITLE)
    pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);

  self->role = role;
  self->layout = pango_layout_new (context);
  pango_layout_set_font_description (self->layout, font);
  pango_layout_set_single_paragraph_mode (self->layout, TRUE);
  pango_layout_set_alignment (self->layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (self->layout, text, -1);
  measure (self);

  return self;
}

void
tz_label_free (TzLabel *self)
{
  g_object_unref (self->layout);
  g_free (self);
}

void
tz_label_limit (TzLabel *self, double length)
{
  gboolean upright = self->role == TZ_LABEL_UPRIGHT_TITLE;

  if ((upright ? self->box.height : self->box.width) <= length)
    return;

  pango_layout_set_width (self->layout, pango_units_from_double (MAX (length, 0)));
  pango_layout_set_wrap (self->layout, PANGO_WRAP_WORD_CHAR);
  /* A negative height counts lines. */
  pango_layout_set_height (self->layout, upright ? -2 : -1);
  pango_layout_set_ellipsize (self->layout, upright ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_MIDDLE);
  measure (self);
}

void
tz_label_draw (const TzLabel *self, const TzStyle *style, cairo_t *cr)
{
  PangoRectangle extents;

  pango_layout_get_extents (self->layout, NULL, &extents);

  cairo_save (cr);
  if (self->backed)
    {
      tz_set_source_color (cr, style->background, 1);
      cairo_rectangle (cr, self->box.x - 2.5, self->box.y + self->box.height * 0.05, self->box.width + 5,
                       self->box.height * 0.9);
      cairo_fill (cr);
    }
  cairo_translate (cr, self->box.x, self->box.y);
  if (self->role == TZ_LABEL_UPRIGHT_TITLE)
    {
      cairo_translate (cr, 0, self->box.height);
      cairo_rotate (cr, -G_PI_2);
    }
  tz_set_source_color (cr, self->role == TZ_LABEL_NOTE ? style->faint : style->text, 1);
  cairo_move_to (cr, -pango_units_to_double (extents.x), 0);
  pango_cairo_show_layout (cr, self->layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

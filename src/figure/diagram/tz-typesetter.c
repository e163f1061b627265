#include "figure/diagram/tz-typesetter.h"

#include "figure/tz-label.h"

#include <string.h>

enum
{
  MOST_LINES = 4
};

struct _TzTypesetter
{
  GStringChunk *texts;
  PangoLayout *layouts[TZ_N_FONTS];
  /* From a text in `texts` to its cairo_rectangle_t, since most texts come many times. */
  GHashTable *sizes[TZ_N_FONTS];
};

static const struct
{
  double size;
  PangoWeight weight;
} fonts[] = {
  [TZ_FONT_PLAIN] = { 12, PANGO_WEIGHT_NORMAL },
  [TZ_FONT_BOLD] = { 12, PANGO_WEIGHT_BOLD },
  [TZ_FONT_SMALL] = { 11, PANGO_WEIGHT_NORMAL },
  [TZ_FONT_VERB] = { 10, PANGO_WEIGHT_BOLD },
};

TzTypesetter *
tz_typesetter_new (const char *font_family, GStringChunk *texts)
{
  TzTypesetter *self = g_new0 (TzTypesetter, 1);
  TzStyle style = *tz_style_get_light ();

  self->texts = texts;
  style.font_family = font_family;
  for (TzFont font = 0; font < TZ_N_FONTS; font++)
    {
      PangoContext *context;

      style.font_size = fonts[font].size;
      context = tz_label_context_new (&style);
      pango_font_description_set_weight (pango_context_get_font_description (context), fonts[font].weight);
      self->layouts[font] = pango_layout_new (context);
      g_object_unref (context);
      pango_layout_set_alignment (self->layouts[font], PANGO_ALIGN_CENTER);
      self->sizes[font] = g_hash_table_new_full (NULL, NULL, NULL, g_free);
    }

  return self;
}

void
tz_typesetter_free (TzTypesetter *self)
{
  for (TzFont font = 0; font < TZ_N_FONTS; font++)
    {
      g_object_unref (self->layouts[font]);
      g_hash_table_unref (self->sizes[font]);
    }
  g_free (self);
}

PangoLayout *
tz_typesetter_get_layout (TzTypesetter *self, const char *text, TzFont font)
{
  pango_layout_set_text (self->layouts[font], text, -1);
  return self->layouts[font];
}

/* Pango would not break "A,B" or "X+Y", and operands have no spaces. */
static const char *
find_line_end (const char *line, guint line_length)
{
  const char *end = line, *last_sign = NULL, *last_space = NULL;

  for (guint length = 0; *end != '\0' && *end != '\n'; length++, end = g_utf8_next_char (end))
    {
      if (length == line_length)
        return *end == ' ' ? end : last_space != NULL ? last_space : last_sign != NULL ? last_sign : end;
      if (length > 1 && strchr (",(+#/_", *end) != NULL)
        last_sign = end + 1;
      if (*end == ' ')
        last_space = end + 1;
    }

  return end;
}

static char *
wrap (const char *text, guint line_length)
{
  GString *wrapped = g_string_new (NULL);

  for (guint n_lines = 1;; n_lines++)
    {
      const char *end = find_line_end (text, line_length);

      g_string_append_len (wrapped, text, end > text && end[-1] == ' ' ? end - text - 1 : end - text);
      text = end + strspn (end, " \n");
      if (*text == '\0')
        break;

      g_string_append (wrapped, n_lines < MOST_LINES ? "\n" : "…");
      if (n_lines == MOST_LINES)
        break;
    }

  return g_string_free (wrapped, FALSE);
}

TzItem
tz_typesetter_set (TzTypesetter *self, const char *text, TzFont font, guint line_length, guint block)
{
  TzItem item = { TZ_ITEM_TEXT, .font = font, .block = block };
  g_autofree char *wrapped = NULL;
  cairo_rectangle_t *size;

  if (text == NULL || *text == '\0')
    return item;

  wrapped = wrap (text, line_length);
  item.text = g_string_chunk_insert_const (self->texts, wrapped);
  size = g_hash_table_lookup (self->sizes[font], item.text);
  if (size == NULL)
    {
      int width, height;

      pango_layout_get_pixel_size (tz_typesetter_get_layout (self, wrapped, font), &width, &height);
      size = g_memdup2 (&(cairo_rectangle_t){ 0, 0, width, height }, sizeof *size);
      g_hash_table_insert (self->sizes[font], (gpointer) item.text, size);
    }
  item.box = *size;

  return item;
}

#include "export/tz-ruler.h"

#include "figure/tz-drawing.h"
#include "figure/tz-label.h"

/* As in docx/styles.xml and paper.css. */
#define FAMILY "Times New Roman"
#define POINTS 11

#define MILLIMETRES_PER_EM (POINTS * TZ_MILLIMETRES_PER_INCH / 72)

enum
{
  UNITS_PER_EM = 100
};

struct _TzRuler
{
  /* Both are plain, then bold. */
  PangoLayout *layouts[2];
  /* From a letter to its width in Pango's units. */
  GHashTable *widths[2];
};

TzRuler *
tz_ruler_new (void)
{
  TzRuler *self = g_new (TzRuler, 1);
  PangoContext *context = tz_label_context_new (
      &(TzStyle){ .font_family = FAMILY, .font_size = UNITS_PER_EM });
  g_autoptr (PangoFontDescription) bold = pango_font_description_new ();

  for (guint i = 0; i < 2; i++)
    {
      self->layouts[i] = pango_layout_new (context);
      self->widths[i] = g_hash_table_new (NULL, NULL);
    }
  pango_font_description_set_weight (bold, PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (self->layouts[TRUE], bold);
  g_object_unref (context);

  return self;
}

void
tz_ruler_free (TzRuler *self)
{
  for (guint i = 0; i < 2; i++)
    {
      g_object_unref (self->layouts[i]);
      g_hash_table_unref (self->widths[i]);
    }
  g_free (self);
}

/* In ems, and generously: this machine may not have the font. */
static double
estimate_in_times (gunichar letter)
{
  if (g_utf8_strchr ("MW%ЖМФШЩЫЮ", -1, letter) != NULL)
    return 1.1;
  if (g_unichar_isupper (letter) || g_utf8_strchr ("mwжмфшщыю", -1, letter) != NULL)
    return 0.8;

  return g_utf8_strchr (" .,()-ijltі", -1, letter) != NULL ? 0.34 : 0.58;
}

double
tz_ruler_measure (TzRuler *self, gunichar letter, gboolean is_bold)
{
  int width = GPOINTER_TO_INT (g_hash_table_lookup (self->widths[is_bold], GUINT_TO_POINTER (letter)));
  char text[6];

  if (width == 0)
    {
      pango_layout_set_text (self->layouts[is_bold], text, g_unichar_to_utf8 (letter, text));
      pango_layout_get_size (self->layouts[is_bold], &width, NULL);
      width = MAX (width, pango_units_from_double (estimate_in_times (letter) * UNITS_PER_EM));
      g_hash_table_insert (self->widths[is_bold], GUINT_TO_POINTER (letter), GINT_TO_POINTER (width));
    }

  return pango_units_to_double (width) / UNITS_PER_EM * MILLIMETRES_PER_EM;
}

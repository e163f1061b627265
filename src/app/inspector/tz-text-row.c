#include "app/inspector/tz-text-row.h"

enum
{
  GAP = 6
};

struct _TzTextRow
{
  GtkWidget parent_instance;

  const double *shares;
  char *text;
};

G_DEFINE_FINAL_TYPE (TzTextRow, tz_text_row, GTK_TYPE_WIDGET)

void
tz_widget_set_css_class (gpointer widget, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
tz_text_row_set_shares (TzTextRow *self, const double *shares)
{
  self->shares = shares;
}

void
tz_text_row_set_text (TzTextRow *self, const char *text)
{
  if (g_str_equal (self->text, text))
    return;

  g_free (self->text);
  self->text = g_strdup (text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const char *
tz_text_row_get_text (TzTextRow *self)
{
  return self->text;
}

static void
tz_text_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                     int *minimum_baseline, int *natural_baseline)
{
  PangoFontMetrics *metrics;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  metrics = pango_context_get_metrics (gtk_widget_get_pango_context (widget), NULL, NULL);
  *minimum = *natural = PANGO_PIXELS_CEIL (pango_font_metrics_get_height (metrics));
  pango_font_metrics_unref (metrics);
}

static void
tz_text_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TzTextRow *self = TZ_TEXT_ROW (widget);
  g_auto (GStrv) cells = g_strsplit (self->text, "\t", -1);
  double x = 0;

  for (guint i = 0; cells[i] != NULL && self->shares[i] != 0; i++)
    {
      g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, cells[i]);
      double width = self->shares[i] * gtk_widget_get_width (widget);

      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
      pango_layout_set_width (layout, pango_units_from_double (MAX (width - GAP, 1)));
      gtk_snapshot_render_layout (snapshot, gtk_widget_get_style_context (widget), (int) x, 0, layout);
      x += width;
    }
}

static void
tz_text_row_finalize (GObject *object)
{
  g_free (TZ_TEXT_ROW (object)->text);

  G_OBJECT_CLASS (tz_text_row_parent_class)->finalize (object);
}

static void
tz_text_row_class_init (TzTextRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_text_row_finalize;
  widget_class->measure = tz_text_row_measure;
  widget_class->snapshot = tz_text_row_snapshot;

  gtk_widget_class_set_css_name (widget_class, "textrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
tz_text_row_init (TzTextRow *self)
{
  self->text = g_strdup ("");
}

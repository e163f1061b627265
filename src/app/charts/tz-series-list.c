#include "app/charts/tz-series-list.h"

#include "app/charts/tz-field.h"
#include "app/common/tz-long-text.h"
#include "app/common/tz-row-list.h"
#include "figure/tz-report-figure.h"

#include <glib/gi18n.h>

enum
{
  GREATEST_HEIGHT = 150
};

typedef struct
{
  char *id;
  /* NULL if the chart has no curve for it. */
  char *label;
} Row;

struct _TzSeriesList
{
  AdwBin parent_instance;

  TzChartSpec *spec;
  GArray *rows;
  TzRowList *model;
};

G_DEFINE_FINAL_TYPE (TzSeriesList, tz_series_list, ADW_TYPE_BIN)

static void
clear_row (gpointer data)
{
  Row *row = data;

  g_free (row->id);
  g_free (row->label);
}

static gboolean
is_on (TzSeriesList *self, const Row *row)
{
  return row->label != NULL
         && !g_ptr_array_find_with_equal_func (self->spec->hidden, row->id, g_str_equal, NULL);
}

static GtkWidget *
build_cell (guint column)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "margin-start", 4,
                                   NULL);

  return g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "can-target", FALSE, "can-focus", FALSE, NULL);
}

static void
fill_cell (gpointer owner, GtkWidget *check, guint index, guint column)
{
  TzSeriesList *self = owner;
  const Row *row = &g_array_index (self->rows, Row, index);
  g_autofree char *label = row->label != NULL ? g_strdup (row->label) : tz_series_id_describe (row->id);

  tz_label_update (GTK_LABEL (gtk_check_button_get_child (GTK_CHECK_BUTTON (check))), label);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (check), is_on (self, row));
}

static void
on_activated (TzSeriesList *self, guint index)
{
  const Row *chosen = &g_array_index (self->rows, Row, index);

  tz_chart_spec_set_hidden (self->spec, chosen->id, is_on (self, chosen));

  /* A chart that names no series has the default ones, so to get one more it must name them all. */
  for (guint i = 0; chosen->label == NULL && i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);

      if (row->label != NULL || row == chosen)
        tz_chart_spec_add_series (self->spec, row->id);
    }

  tz_row_list_refill (self->model, self->rows->len);
  tz_form_keep (self);
}

void
tz_series_list_show (TzSeriesList *self, TzChartSpec *spec, const TzChart *chart, GPtrArray *offered)
{
  g_autoptr (GHashTable) labels = g_hash_table_new (g_str_hash, g_str_equal);

  self->spec = spec;
  g_array_set_size (self->rows, 0);
  for (guint i = 0; i < chart->curves->len; i++)
    {
      const TzCurve *curve = &g_array_index (chart->curves, TzCurve, i);

      g_hash_table_insert (labels, curve->id, curve->label);
    }

  /* In the report's order, so that no row moves as it is switched. */
  for (guint i = 0; offered != NULL && i < offered->len; i++)
    {
      Row row = { g_strdup (offered->pdata[i]), g_strdup (g_hash_table_lookup (labels, offered->pdata[i])) };

      g_hash_table_remove (labels, row.id);
      g_array_append_val (self->rows, row);
    }
  for (guint i = 0; i < chart->curves->len; i++)
    {
      const TzCurve *curve = &g_array_index (chart->curves, TzCurve, i);

      if (g_hash_table_remove (labels, curve->id))
        g_array_append_vals (self->rows, &(Row){ g_strdup (curve->id), g_strdup (curve->label) }, 1);
    }

  tz_row_list_refill (self->model, self->rows->len);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->rows->len > 1 || (self->rows->len == 1 && spec->hidden->len > 0));
}

static void
tz_series_list_finalize (GObject *object)
{
  TzSeriesList *self = TZ_SERIES_LIST (object);

  g_array_unref (self->rows);
  g_object_unref (self->model);

  G_OBJECT_CLASS (tz_series_list_parent_class)->finalize (object);
}

static void
tz_series_list_class_init (TzSeriesListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_series_list_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "serieslist");
}

static void
tz_series_list_init (TzSeriesList *self)
{
  GtkWidget *list;

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, clear_row);
  self->model = tz_row_list_new ();

  list = gtk_list_view_new (
      tz_row_list_new_selection (self->model),
      tz_row_list_new_factory (self->model, (TzCellMaker){ build_cell, fill_cell, self }));
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (list), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Series"), -1);
  g_signal_connect_swapped (list, "activate", G_CALLBACK (on_activated), self);

  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                   GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                                   GREATEST_HEIGHT, NULL));
  gtk_widget_hide (GTK_WIDGET (self));
}

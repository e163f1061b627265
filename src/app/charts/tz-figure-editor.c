#include "app/charts/tz-figure-editor.h"

#include "app/charts/tz-chart-editor.h"
#include "app/charts/tz-field.h"
#include "app/common/tz-choice.h"

#include <glib/gi18n.h>

#define LEAST_TIME 0.000001
#define MOST_TIME 1e12

struct _TzFigureEditor
{
  GtkBox parent_instance;

  GtkWidget *charts;
  GtkWidget *add_chart;
  TzField *window;
  GtkSpinButton *n_transactions;
  TzField *x_title;
  TzField *low;
  TzField *high;
  TzField *time_unit;
  TzField *time_scale;
  GtkDropDown *look;
  GtkDropDown *font;
  GtkStringList *fonts;
  TzField *font_size;
  TzField *width;
  TzField *height;
  GtkButton *forget;

  TzListedFigure *figure;
};

G_DEFINE_FINAL_TYPE (TzFigureEditor, tz_figure_editor, GTK_TYPE_BOX)

static void
list_charts (TzFigureEditor *self)
{
  const TzFigureSpec *spec = self->figure->spec;
  GtkWidget *editor;

  while ((editor = gtk_widget_get_first_child (self->charts)) != NULL)
    gtk_box_remove (GTK_BOX (self->charts), editor);
  for (guint i = 0; i < spec->charts->len; i++)
    gtk_box_append (GTK_BOX (self->charts), tz_chart_editor_new (self->figure, i));

  gtk_widget_set_visible (self->add_chart, self->figure->is_own && spec->kind == TZ_FIGURE_OVER_TIME
                                               && spec->charts->len < TZ_MOST_STACKED_CHARTS);
}

static void
add_chart (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TzFigureEditor *self = TZ_FIGURE_EDITOR (widget);

  tz_figure_spec_add_chart (self->figure->spec, TZ_TOPIC_QUEUES);
  list_charts (self);
  tz_figure_editor_begin (self);
  tz_form_keep (self);
}

static void
remove_chart (GtkWidget *widget, const char *action, GVariant *index)
{
  TzFigureEditor *self = TZ_FIGURE_EDITOR (widget);

  g_ptr_array_remove_index (self->figure->spec->charts, g_variant_get_uint32 (index));
  list_charts (self);
  tz_form_keep (self);
}

static void
on_count_changed (TzFigureEditor *self)
{
  self->figure->spec->n_transactions = gtk_spin_button_get_value_as_int (self->n_transactions);
  tz_form_keep (self);
}

static void
on_look_chosen (TzFigureEditor *self)
{
  self->figure->spec->look = gtk_drop_down_get_selected (self->look);
  tz_form_keep (self);
}

static void
on_font_chosen (TzFigureEditor *self)
{
  guint index = gtk_drop_down_get_selected (self->font);

  g_free (self->figure->spec->font_family);
  self->figure->spec->font_family = index > 0 ? g_strdup (gtk_string_list_get_string (self->fonts, index))
                                              : NULL;
  tz_form_keep (self);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(const char *const *) a, *(const char *const *) b);
}

/* The figure's font is listed even if this computer lacks it. */
static void
offer_fonts (TzFigureEditor *self)
{
  char *chosen = self->figure->spec->font_family;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree PangoFontFamily **families = NULL;
  int n_families;
  guint index;

  pango_context_list_families (gtk_widget_get_pango_context (GTK_WIDGET (self)), &families, &n_families);
  for (int i = 0; i < n_families; i++)
    if (g_strcmp0 (pango_font_family_get_name (families[i]), chosen) != 0)
      g_ptr_array_add (names, (gpointer) pango_font_family_get_name (families[i]));
  if (chosen != NULL)
    g_ptr_array_add (names, chosen);
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);

  tz_drop_down_shorten (self->font, 1);
  gtk_string_list_splice (self->fonts, 1, 0, (const char *const *) names->pdata);
  if (chosen != NULL && g_ptr_array_find (names, chosen, &index))
    gtk_drop_down_set_selected (self->font, index + 1);
  g_signal_connect_swapped (self->font, "notify::selected", G_CALLBACK (on_font_chosen), self);
}

static void
show_fields_that_apply (TzFigureEditor *self)
{
  const TzFigureSpec *spec = self->figure->spec;
  gboolean is_timed = spec->kind != TZ_FIGURE_UTILIZATION_BARS;
  gboolean has_window = FALSE;

  for (guint i = 0; spec->kind == TZ_FIGURE_OVER_TIME && i < spec->charts->len; i++)
    has_window |= ((TzChartSpec *) spec->charts->pdata[i])->topic == TZ_TOPIC_MOVING_UTILIZATION;

  gtk_widget_set_visible (GTK_WIDGET (self->window), has_window);
  gtk_widget_set_visible (GTK_WIDGET (self->n_transactions), spec->kind == TZ_FIGURE_TIMING);
  gtk_widget_set_visible (GTK_WIDGET (self->time_unit), is_timed);
  gtk_widget_set_visible (GTK_WIDGET (self->time_scale), is_timed);
}

GtkWidget *
tz_figure_editor_new (TzListedFigure *figure)
{
  TzFigureEditor *self = g_object_new (TZ_TYPE_FIGURE_EDITOR, NULL);
  TzFigureSpec *spec = figure->spec;

  self->figure = figure;
  list_charts (self);
  show_fields_that_apply (self);
  offer_fonts (self);

  tz_field_edit_number (self->window, &spec->window, LEAST_TIME, MOST_TIME);
  tz_field_edit_text (self->x_title, &spec->x_title);
  tz_field_edit_range (self->low, self->high, &spec->x_range.low, &spec->x_range.high);
  tz_field_edit_text (self->time_unit, &spec->time_unit);
  tz_field_edit_number (self->time_scale, &spec->time_scale, LEAST_TIME, MOST_TIME);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->time_scale), "1");
  tz_field_edit_number (self->font_size, &spec->font_size, TZ_LEAST_FONT_SIZE, TZ_MOST_FONT_SIZE);
  tz_field_edit_number (self->width, &spec->width, TZ_LEAST_FIGURE_SIZE, TZ_MOST_FIGURE_SIZE);
  tz_field_edit_number (self->height, &spec->height, TZ_LEAST_FIGURE_SIZE, TZ_MOST_FIGURE_SIZE);

  gtk_spin_button_set_range (self->n_transactions, 1, TZ_MOST_TIMED_TRANSACTIONS);
  gtk_spin_button_set_value (self->n_transactions, tz_figure_spec_count_timed (spec));
  g_signal_connect_swapped (self->n_transactions, "value-changed", G_CALLBACK (on_count_changed), self);
  gtk_drop_down_set_selected (self->look, spec->look);
  g_signal_connect_swapped (self->look, "notify::selected", G_CALLBACK (on_look_chosen), self);
  gtk_button_set_label (self->forget, figure->is_own ? _ ("Delete the Figure") : _ ("Restore Defaults"));

  return GTK_WIDGET (self);
}

void
tz_figure_editor_follow (TzFigureEditor *self, const TzFigure *figure)
{
  GtkWidget *editor = gtk_widget_get_first_child (self->charts);

  for (guint i = 0; editor != NULL && i < figure->charts->len;
       i++, editor = gtk_widget_get_next_sibling (editor))
    tz_chart_editor_follow (TZ_CHART_EDITOR (editor), figure->charts->pdata[i], figure->report);

  if (self->figure->spec->x_title == NULL)
    gtk_entry_set_placeholder_text (GTK_ENTRY (self->x_title), figure->x_title);
  show_fields_that_apply (self);
}

void
tz_figure_editor_begin (TzFigureEditor *self)
{
  tz_chart_editor_begin (TZ_CHART_EDITOR (gtk_widget_get_last_child (self->charts)));
}

static void
tz_figure_editor_class_init (TzFigureEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "figure.add-chart", NULL, add_chart);
  gtk_widget_class_install_action (widget_class, "figure.remove-chart", "u", remove_chart);

  g_type_ensure (TZ_TYPE_FIELD);
  gtk_widget_class_set_css_name (widget_class, "figureeditor");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/charts/tz-figure-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, charts);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, add_chart);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, window);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, n_transactions);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, x_title);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, low);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, high);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, time_unit);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, time_scale);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, look);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, font);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, fonts);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, font_size);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, width);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, height);
  gtk_widget_class_bind_template_child (widget_class, TzFigureEditor, forget);
}

static void
tz_figure_editor_init (TzFigureEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

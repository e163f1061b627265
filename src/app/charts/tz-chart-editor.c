#include "app/charts/tz-chart-editor.h"

#include "app/charts/tz-field.h"
#include "app/charts/tz-series-list.h"
#include "app/common/tz-choice.h"
#include "figure/tz-report-figure.h"
#include "figure/tz-topic.h"

#include <glib/gi18n.h>

struct _TzChartEditor
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkActionable *remove;
  GtkDropDown *topic;
  GtkWidget *expression_part;
  GtkWidget *expressions;
  TzSeriesList *series;
  GtkCheckButton *has_title;
  TzField *title;
  TzField *value_title;
  TzField *low;
  TzField *high;

  TzFigureKind kind;
  TzChartSpec *spec;
};

G_DEFINE_FINAL_TYPE (TzChartEditor, tz_chart_editor, GTK_TYPE_BOX)

static void on_expression_entered (TzChartEditor *self);

static gboolean
has_expressions (TzChartEditor *self)
{
  return self->kind == TZ_FIGURE_OVER_TIME && self->spec->topic == TZ_TOPIC_EXPRESSIONS;
}

static void
add_expression_entry (TzChartEditor *self, const char *text)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "max-length", 1000, "placeholder-text",
                                   _ ("Expression"), "secondary-icon-name", "object-select-symbolic",
                                   "secondary-icon-tooltip-text", _ ("Plot"), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Expression"),
                                  -1);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_expression_entered), self);
  g_signal_connect_swapped (entry, "icon-release", G_CALLBACK (on_expression_entered), self);
  gtk_box_append (GTK_BOX (self->expressions), entry);
}

/* There is an entry for each expression, and an empty one for the next. */
static void
list_expressions (TzChartEditor *self)
{
  GtkWidget *entry;

  while ((entry = gtk_widget_get_first_child (self->expressions)) != NULL)
    gtk_box_remove (GTK_BOX (self->expressions), entry);

  gtk_widget_set_visible (self->expression_part, has_expressions (self));
  if (!has_expressions (self))
    return;

  for (guint i = 0; i < self->spec->series->len; i++)
    {
      TzSeriesKind kind;
      const char *expression = tz_series_id_parse (self->spec->series->pdata[i], &kind);

      if (expression != NULL)
        add_expression_entry (self, expression);
    }
  add_expression_entry (self, "");
}

static void
on_expression_entered (TzChartEditor *self)
{
  gboolean has_empty_entry = FALSE;

  g_ptr_array_set_size (self->spec->series, 0);
  for (GtkWidget *entry = gtk_widget_get_first_child (self->expressions); entry != NULL;
       entry = gtk_widget_get_next_sibling (entry))
    {
      g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));

      if (*text != '\0')
        tz_chart_spec_add_expression (self->spec, text);
      else
        has_empty_entry = TRUE;
    }

  if (!has_empty_entry)
    add_expression_entry (self, "");
  tz_form_keep (self);
}

static void
on_topic_chosen (TzChartEditor *self)
{
  self->spec->topic = gtk_drop_down_get_selected (self->topic);
  g_ptr_array_set_size (self->spec->series, 0);
  g_ptr_array_set_size (self->spec->hidden, 0);

  gtk_widget_hide (GTK_WIDGET (self->series));
  list_expressions (self);
  tz_form_keep (self);
}

static void
on_title_switched (TzChartEditor *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->title));

  g_clear_pointer (&self->spec->title, g_free);
  if (!gtk_check_button_get_active (self->has_title))
    self->spec->title = g_strdup ("");
  else if (*text != '\0')
    self->spec->title = g_strdup (text);
  tz_form_keep (self);
}

static void
offer_topics (TzChartEditor *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (TzTopic topic = 0; topic < TZ_N_TOPICS; topic++)
    gtk_string_list_append (titles, tz_chart_topic_get_title (topic));
  tz_drop_down_shorten (self->topic, 1);
  gtk_drop_down_set_model (self->topic, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->topic, self->spec->topic);
  gtk_widget_show (GTK_WIDGET (self->topic));
  g_signal_connect_swapped (self->topic, "notify::selected", G_CALLBACK (on_topic_chosen), self);
}

GtkWidget *
tz_chart_editor_new (TzListedFigure *figure, guint index)
{
  TzChartEditor *self = g_object_new (TZ_TYPE_CHART_EDITOR, NULL);
  gboolean is_stacked = figure->spec->charts->len > 1;
  g_autofree char *numbered = g_strdup_printf (_ ("Chart %u"), index + 1);

  self->kind = figure->spec->kind;
  self->spec = figure->spec->charts->pdata[index];

  gtk_label_set_text (self->heading, is_stacked ? numbered : _ ("Chart"));
  gtk_actionable_set_action_target (self->remove, "u", index);
  gtk_actionable_set_action_name (self->remove, "figure.remove-chart");
  gtk_widget_set_visible (GTK_WIDGET (self->remove), figure->is_own && is_stacked);
  if (figure->is_own && self->kind == TZ_FIGURE_OVER_TIME)
    offer_topics (self);
  list_expressions (self);

  gtk_check_button_set_active (self->has_title, g_strcmp0 (self->spec->title, "") != 0);
  g_signal_connect_swapped (self->has_title, "toggled", G_CALLBACK (on_title_switched), self);
  tz_field_edit_text (self->title, &self->spec->title);
  tz_field_edit_text (self->value_title, &self->spec->value_title);
  tz_field_edit_range (self->low, self->high, &self->spec->range.low, &self->spec->range.high);

  return GTK_WIDGET (self);
}

void
tz_chart_editor_follow (TzChartEditor *self, const TzChart *chart, const TzReport *report)
{
  g_autoptr (GPtrArray) offered = NULL;

  if (self->kind == TZ_FIGURE_OVER_TIME && !has_expressions (self))
    offered = tz_report_list_series (report, self->spec->topic);
  tz_series_list_show (self->series, self->spec, chart, offered);

  if (self->spec->title == NULL)
    gtk_entry_set_placeholder_text (GTK_ENTRY (self->title), chart->title);
  if (self->spec->value_title == NULL)
    gtk_entry_set_placeholder_text (GTK_ENTRY (self->value_title), chart->value_title);
}

void
tz_chart_editor_begin (TzChartEditor *self)
{
  gtk_widget_grab_focus (has_expressions (self) ? gtk_widget_get_last_child (self->expressions)
                                                : GTK_WIDGET (self->topic));
}

static void
tz_chart_editor_class_init (TzChartEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TZ_TYPE_FIELD);
  g_type_ensure (TZ_TYPE_SERIES_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/charts/tz-chart-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, TzChartEditor, heading);
  gtk_widget_class_bind_template_child (widget_class, TzChartEditor, remove);
  gtk_widget_class_bind_template_child (widget_class, TzChartEditor, topic);
  gtk_widget_class_bind_template_child (widget_class, TzChartEditor, expression_part);
  gtk_widget_class_bind_template_child (widget_class, TzChartEditor, expressions);
  gtk_widget_class_bind_template_child (widget_class, TzChartEditor, series);
  gtk_widget_class_bind_template_child (widget_class, TzChartEditor, has_title);
  gtk_widget_class_bind_template_child (widget_class, TzChartEditor, title);
  gtk_widget_class_bind_template_child (widget_class, TzChartEditor, value_title);
  gtk_widget_class_bind_template_child (widget_class, TzChartEditor, low);
  gtk_widget_class_bind_template_child (widget_class, TzChartEditor, high);
}

static void
tz_chart_editor_init (TzChartEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

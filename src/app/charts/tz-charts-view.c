#include "app/charts/tz-charts-view.h"

#include "app/charts/tz-chart-commands.h"
#include "app/charts/tz-chart-table.h"
#include "app/charts/tz-figure-editor.h"
#include "app/charts/tz-figure-stage.h"
#include "app/charts/tz-row-figure.h"
#include "app/charts/tz-save-all.h"
#include "app/common/tz-choice.h"
#include "app/common/tz-dialogs.h"

#include <glib/gi18n.h>

struct _TzChartsView
{
  AdwBin parent_instance;

  GtkDropDown *choice;
  GtkStringList *names;
  GMenu *add_menu;
  GMenu *save_menu;
  GtkToggleButton *table_toggle;
  GtkToggleButton *edit_toggle;
  TzActivityBar *saving_bar;
  TzFigureStage *stage;
  GtkStack *forms;
  TzChartView *chart;
  TzChartTable *table;
  GtkViewport *side;

  TzViewContext *context;
  /* Of TzListedFigure, one for each of the names. */
  GPtrArray *figures;
  /* A copy, which outlasts the list while it is edited. */
  TzListedFigure *current;
  /* That of a table's row, or NULL. It is listed, but kept beside the model only once it is edited. */
  TzListedFigure *guest;
};

G_DEFINE_FINAL_TYPE (TzChartsView, tz_charts_view, ADW_TYPE_BIN)

static GKeyFile *
get_keys (TzChartsView *self)
{
  return tz_model_keys_get (tz_view_context_get_keys (self->context));
}

static void
update_side (TzChartsView *self)
{
  gboolean editing = gtk_toggle_button_get_active (self->edit_toggle);

  gtk_viewport_set_child (self->side, editing ? tz_figure_editor_new (self->current) : NULL);
  tz_chart_view_set_on_paper (self->chart, editing);
}

/* Takes the figure. */
static void
set_current (TzChartsView *self, TzListedFigure *figure)
{
  gtk_viewport_set_child (self->side, NULL);
  g_clear_pointer (&self->current, tz_listed_figure_free);
  self->current = figure;
  update_side (self);
}

static void
show_current (TzChartsView *self)
{
  g_autofree char *name = tz_figure_spec_get_name (self->current->spec);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->chart), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  tz_figure_stage_show (self->stage, tz_view_context_get_report (self->context), self->current);
}

static void
on_chosen (TzChartsView *self)
{
  guint index = gtk_drop_down_get_selected (self->choice);

  if (self->figures == NULL || index >= self->figures->len)
    return;

  set_current (self, tz_listed_figure_copy (self->figures->pdata[index]));
  show_current (self);
}

/* `counts` tells how often each name has been given so far. */
static char *
name_uniquely (const TzListedFigure *figure, GHashTable *counts)
{
  g_autofree char *name = tz_figure_spec_get_name (figure->spec);
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, name)) + 1;

  g_hash_table_insert (counts, g_strdup (name), GUINT_TO_POINTER (count));
  return count > 1 ? g_strdup_printf ("%s (%u)", name, count) : g_steal_pointer (&name);
}

/* Names that stay are left alone, since the list may be open while a run goes on. */
static void
list_names (TzChartsView *self, guint selected)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_before = g_list_model_get_n_items (G_LIST_MODEL (self->names));

  g_signal_handlers_block_by_func (self->choice, on_chosen, self);
  for (guint i = 0; i < self->figures->len; i++)
    {
      g_autofree char *name = name_uniquely (self->figures->pdata[i], counts);

      if (g_strcmp0 (name, gtk_string_list_get_string (self->names, i)) != 0)
        gtk_string_list_splice (self->names, i, i < n_before, (const char *[]){ name, NULL });
    }
  if (n_before > self->figures->len)
    gtk_string_list_splice (self->names, self->figures->len, n_before - self->figures->len, NULL);
  gtk_drop_down_set_selected (self->choice, selected);
  g_signal_handlers_unblock_by_func (self->choice, on_chosen, self);
}

static gboolean
is_same_figure (gconstpointer one, gconstpointer other)
{
  return g_str_equal (((const TzListedFigure *) one)->id, ((const TzListedFigure *) other)->id);
}

/* Selects the current figure or, giving FALSE, the first. */
static gboolean
list_figures (TzChartsView *self)
{
  guint index = 0;
  gboolean found;

  g_clear_pointer (&self->figures, g_ptr_array_unref);
  self->figures = tz_figure_list_new (tz_view_context_get_report (self->context)->report, get_keys (self));
  if (self->guest != NULL
      && g_ptr_array_find_with_equal_func (self->figures, self->guest, is_same_figure, NULL))
    g_clear_pointer (&self->guest, tz_listed_figure_free);
  if (self->guest != NULL)
    g_ptr_array_add (self->figures, tz_listed_figure_copy (self->guest));

  found = self->current != NULL
          && g_ptr_array_find_with_equal_func (self->figures, self->current, is_same_figure, &index);
  list_names (self, index);

  return found;
}

static void
refresh (TzChartsView *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (list_figures (self))
    show_current (self);
  else
    on_chosen (self);
}

static void
reload (TzChartsView *self)
{
  list_figures (self);
  on_chosen (self);
}

static void
on_painted (TzChartsView *self)
{
  GtkWidget *editor = gtk_viewport_get_child (self->side);

  if (editor != NULL)
    tz_figure_editor_follow (TZ_FIGURE_EDITOR (editor), tz_chart_view_get_figure (self->chart));
}

static void
on_form_toggled (TzChartsView *self)
{
  gtk_stack_set_visible_child (self->forms, gtk_toggle_button_get_active (self->table_toggle)
                                                ? GTK_WIDGET (self->table)
                                                : gtk_widget_get_first_child (GTK_WIDGET (self->forms)));
}

static void
keep (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TzChartsView *self = TZ_CHARTS_VIEW (widget);

  tz_listed_figure_keep (self->current, get_keys (self));
  tz_model_keys_commit (tz_view_context_get_keys (self->context));
  list_figures (self);
  show_current (self);
}

static void
add (GtkWidget *widget, const char *action, GVariant *topic)
{
  TzChartsView *self = TZ_CHARTS_VIEW (widget);

  set_current (
      self, tz_listed_figure_new_own (tz_figure_spec_new (TZ_FIGURE_OVER_TIME, g_variant_get_int32 (topic)),
                                      get_keys (self)));
  keep (widget, NULL, NULL);
  gtk_toggle_button_set_active (self->edit_toggle, TRUE);
  tz_figure_editor_begin (TZ_FIGURE_EDITOR (gtk_viewport_get_child (self->side)));
}

static void
on_forget_response (TzChartsView *self, const char *response)
{
  if (!g_str_equal (response, "forget"))
    return;

  tz_listed_figure_forget (self->current, get_keys (self));
  tz_model_keys_commit (tz_view_context_get_keys (self->context));
  reload (self);
}

static void
forget (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TzChartsView *self = TZ_CHARTS_VIEW (widget);
  gboolean is_own = self->current->is_own;
  AdwMessageDialog *dialog;

  if (!tz_listed_figure_is_kept (self->current, get_keys (self)))
    return;

  dialog = tz_dialog_ask (widget, is_own ? _ ("Delete the Figure?") : _ ("Restore the Defaults?"),
                          _ ("Its titles and other settings will be lost."), "cancel", _ ("_Cancel"),
                          "forget", is_own ? _ ("_Delete") : C_ ("defaults", "_Restore"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "forget", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_forget_response), self, G_CONNECT_SWAPPED);
}

static void
save_all (GtkWidget *widget, const char *action, GVariant *extension)
{
  TzChartsView *self = TZ_CHARTS_VIEW (widget);

  tz_save_all_figures (self->saving_bar, self->context, g_variant_get_string (extension, NULL));
}

void
tz_charts_view_show_row (TzChartsView *self, TzRow row)
{
  TzFigureSpec *spec = tz_row_create_figure (row);

  if (spec == NULL)
    return;

  g_clear_pointer (&self->guest, tz_listed_figure_free);
  self->guest = tz_listed_figure_new_own (spec, get_keys (self));
  /* A histogram is in the list already, perhaps with the user's styling. */
  if (spec->kind == TZ_FIGURE_HISTOGRAM)
    {
      g_free (self->guest->id);
      self->guest->id = tz_figure_spec_get_id (spec);
    }

  set_current (self, tz_listed_figure_copy (self->guest));
  reload (self);
}

GtkWidget *
tz_charts_view_new (TzViewContext *context)
{
  TzChartsView *self = g_object_new (TZ_TYPE_CHARTS_VIEW, NULL);

  self->context = g_object_ref (context);
  tz_chart_commands_add (GTK_WIDGET (self), self->chart, tz_view_context_get_document (context));
  g_signal_connect_object (context, "report-changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tz_view_context_get_keys (context), "loaded", G_CALLBACK (reload), self,
                           G_CONNECT_SWAPPED);
  reload (self);

  return GTK_WIDGET (self);
}

static void
tz_charts_view_dispose (GObject *object)
{
  g_clear_pointer (&TZ_CHARTS_VIEW (object)->figures, g_ptr_array_unref);

  G_OBJECT_CLASS (tz_charts_view_parent_class)->dispose (object);
}

static void
tz_charts_view_finalize (GObject *object)
{
  TzChartsView *self = TZ_CHARTS_VIEW (object);

  tz_listed_figure_free (self->current);
  g_clear_pointer (&self->guest, tz_listed_figure_free);
  g_object_unref (self->context);

  G_OBJECT_CLASS (tz_charts_view_parent_class)->finalize (object);
}

static void
tz_charts_view_class_init (TzChartsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_charts_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = tz_charts_view_finalize;

  gtk_widget_class_install_action (widget_class, "figure.add", "i", add);
  gtk_widget_class_install_action (widget_class, "form.keep", NULL, keep);
  gtk_widget_class_install_action (widget_class, "figure.forget", NULL, forget);
  gtk_widget_class_install_action (widget_class, "figure.save-all", "s", save_all);

  g_type_ensure (TZ_TYPE_ACTIVITY_BAR);
  g_type_ensure (TZ_TYPE_CHART_TABLE);
  g_type_ensure (TZ_TYPE_CHART_VIEW);
  g_type_ensure (TZ_TYPE_FIGURE_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/charts/tz-charts-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TzChartsView, choice);
  gtk_widget_class_bind_template_child (widget_class, TzChartsView, names);
  gtk_widget_class_bind_template_child (widget_class, TzChartsView, add_menu);
  gtk_widget_class_bind_template_child (widget_class, TzChartsView, save_menu);
  gtk_widget_class_bind_template_child (widget_class, TzChartsView, table_toggle);
  gtk_widget_class_bind_template_child (widget_class, TzChartsView, edit_toggle);
  gtk_widget_class_bind_template_child (widget_class, TzChartsView, saving_bar);
  gtk_widget_class_bind_template_child (widget_class, TzChartsView, stage);
  gtk_widget_class_bind_template_child (widget_class, TzChartsView, forms);
  gtk_widget_class_bind_template_child (widget_class, TzChartsView, chart);
  gtk_widget_class_bind_template_child (widget_class, TzChartsView, table);
  gtk_widget_class_bind_template_child (widget_class, TzChartsView, side);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_form_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_painted);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, update_side);
}

static void
tz_charts_view_init (TzChartsView *self)
{
  GMenuModel *save_one = tz_chart_formats_get_menu ("chart.save");
  GMenuModel *save_every = tz_chart_formats_get_menu ("figure.save-all");

  gtk_widget_init_template (GTK_WIDGET (self));
  tz_drop_down_shorten (self->choice, 28);
  tz_figure_stage_set_view (self->stage, self->chart);
  tz_chart_table_follow (self->table, self->chart);

  g_menu_append_section (self->save_menu, _ ("This Figure"), save_one);
  g_menu_append_section (self->save_menu, _ ("All Figures"), save_every);
  for (TzTopic topic = 0; topic < TZ_N_TOPICS; topic++)
    {
      g_autofree char *action = g_strdup_printf ("figure.add(%d)", topic);

      g_menu_insert (self->add_menu, topic == TZ_TOPIC_EXPRESSIONS ? 0 : -1, tz_chart_topic_get_title (topic),
                     action);
    }
}

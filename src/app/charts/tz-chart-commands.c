#include "app/charts/tz-chart-commands.h"

#include "app/common/tz-actions.h"
#include "app/common/tz-output.h"
#include "export/tz-figure-csv.h"
#include "figure/tz-report-figure.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.5

typedef struct
{
  TzChartView *view;
  TzDocument *model;
} Target;

typedef struct
{
  TzChartSource *source;
  TzRange view;
} Sight;

static Sight *
new_sight (TzChartView *view)
{
  Sight sight = { tz_chart_source_ref (tz_chart_view_get_source (view)), tz_chart_view_get_zoom (view) };

  return g_memdup2 (&sight, sizeof sight);
}

static void
free_sight (gpointer data)
{
  g_autofree Sight *sight = data;

  tz_chart_source_unref (sight->source);
}

gboolean
tz_chart_source_save (const TzChartSource *source, TzRange view, GFile *file, GError **error)
{
  g_autoptr (TzFigure) figure = tz_chart_source_make (source, view);
  g_autoptr (TzDrawing) drawing = NULL;

  if (tz_file_names_csv (file))
    return tz_figure_save_csv (figure, file, error);

  drawing = tz_figure_create_drawing (g_steal_pointer (&figure), source->spec);
  return tz_drawing_save (drawing, file, error);
}

static gboolean
write_sight (gpointer data, GFile *file, GError **error)
{
  const Sight *sight = data;

  return tz_chart_source_save (sight->source, sight->view, file, error);
}

static GBytes *
encode_sight (gpointer data, GError **error)
{
  const Sight *sight = data;
  g_autoptr (TzDrawing) drawing = tz_figure_create_drawing (tz_chart_source_make (sight->source, sight->view),
                                                            sight->source->spec);

  return tz_drawing_encode (drawing, TZ_IMAGE_PNG, error);
}

static void
activate_save (GSimpleAction *action, GVariant *extension, gpointer data)
{
  const Target *target = data;
  Sight *sight = new_sight (target->view);

  tz_output_save (GTK_WIDGET (target->view), target->model, _ ("Save the Figure"), sight->source->id,
                  g_variant_get_string (extension, NULL), write_sight, sight, free_sight);
}

static void
activate_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Target *target = data;

  tz_output_copy_picture (GTK_WIDGET (target->view), encode_sight, new_sight (target->view), free_sight);
}

static void
activate_zoom_in (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  tz_chart_view_zoom (((Target *) data)->view, ZOOM_STEP);
}

static void
activate_zoom_out (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  tz_chart_view_zoom (((Target *) data)->view, 1 / ZOOM_STEP);
}

static void
activate_show_all (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  tz_chart_view_show_all (((Target *) data)->view);
}

static const GActionEntry entries[] = {
  { "save", activate_save, "s" },    { "copy", activate_copy },         { "zoom-in", activate_zoom_in },
  { "zoom-out", activate_zoom_out }, { "show-all", activate_show_all },
};

static void
update_actions (GActionMap *actions, TzChartView *view)
{
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    tz_actions_enable (actions, entries[i].name, tz_chart_view_get_source (view) != NULL);
}

static void
free_target (gpointer data)
{
  g_autofree Target *target = data;

  g_object_unref (target->model);
}

void
tz_chart_commands_add (GtkWidget *owner, TzChartView *view, TzDocument *model)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  Target *target = g_new (Target, 1);

  *target = (Target){ view, g_object_ref (model) };
  g_object_set_data_full (G_OBJECT (actions), "tz-target", target, free_target);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), target);
  g_signal_connect_object (view, "changed", G_CALLBACK (update_actions), actions, G_CONNECT_SWAPPED);
  update_actions (G_ACTION_MAP (actions), view);

  gtk_widget_insert_action_group (owner, "chart", G_ACTION_GROUP (actions));
}

GMenuModel *
tz_chart_formats_get_menu (const char *action)
{
  static const char *const formats[][2] = {
    { "png", N_ ("PNG Picture…") },
    { "svg", N_ ("SVG Drawing…") },
    { "pdf", N_ ("PDF Document…") },
    { "csv", N_ ("Numbers as CSV…") },
  };
  /* GTK 4.8 never frees a section that it has shown, so each is made once. */
  static GData *menus;
  GMenu *menu = g_datalist_get_data (&menus, action);

  if (menu != NULL)
    return G_MENU_MODEL (menu);

  menu = g_menu_new ();
  g_datalist_set_data (&menus, action, menu);
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *detailed = g_strconcat (action, "::", formats[i][0], NULL);

      g_menu_append (menu, _ (formats[i][1]), detailed);
    }

  return G_MENU_MODEL (menu);
}

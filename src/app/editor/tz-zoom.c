#include "app/editor/tz-zoom.h"

#include "app/common/tz-settings.h"

#define KEY "editor-zoom"

enum
{
  STEP_PERCENT = 10
};

static void
follow_setting (GtkCssProvider *provider)
{
  g_autofree char *style = g_strdup_printf ("textview { font-size: %d%%; }",
                                            g_settings_get_int (tz_settings_get (), KEY));

  gtk_css_provider_load_from_data (provider, style, -1);
}

static void
zoom_by (int percent)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) key = NULL;
  g_autoptr (GVariant) zoom = g_variant_ref_sink (
      g_variant_new_int32 (g_settings_get_int (tz_settings_get (), KEY) + percent));

  g_object_get (tz_settings_get (), "settings-schema", &schema, NULL);
  key = g_settings_schema_get_key (schema, KEY);
  if (g_settings_schema_key_range_check (key, zoom))
    g_settings_set_value (tz_settings_get (), KEY, zoom);
}

static void
activate_zoom_in (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  zoom_by (STEP_PERCENT);
}

static void
activate_zoom_out (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  zoom_by (-STEP_PERCENT);
}

static void
activate_zoom_reset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_settings_reset (tz_settings_get (), KEY);
}

void
tz_zoom_attach (GtkWidget *view, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "zoom-in", activate_zoom_in },
    { "zoom-out", activate_zoom_out },
    { "zoom-reset", activate_zoom_reset },
  };
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_style_context_add_provider (gtk_widget_get_style_context (view), GTK_STYLE_PROVIDER (provider),
                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_signal_connect_object (tz_settings_get (), "changed::" KEY, G_CALLBACK (follow_setting), provider,
                           G_CONNECT_SWAPPED);
  follow_setting (provider);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), NULL);
}

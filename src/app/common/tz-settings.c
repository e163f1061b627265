#include "config.h"
#include "paths.h"

#include "app/common/tz-settings.h"

static GSettings *
open_settings (void)
{
  g_autoptr (GSettingsSchemaSource) installed = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();

  if (system != NULL)
    schema = g_settings_schema_source_lookup (system, APP_ID, TRUE);

  /* GLib does not search a prefix such as /opt/tranzakt. */
  if (schema == NULL)
    installed = g_settings_schema_source_new_from_directory (SCHEMADIR, NULL, FALSE, NULL);
  if (installed != NULL)
    schema = g_settings_schema_source_lookup (installed, APP_ID, FALSE);

  if (schema == NULL)
    {
      g_printerr ("The settings schema is missing. Install Tranzakt, or start it through “meson devenv”.\n");
      exit (EXIT_FAILURE);
    }

  return g_settings_new_full (schema, NULL, NULL);
}

GSettings *
tz_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = open_settings ();

  return settings;
}

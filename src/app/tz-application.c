#include "config.h"

#include "app/tz-application.h"

#include "app/common/tz-settings.h"
#include "app/tz-opening.h"
#include "app/tz-preferences.h"
#include "base/tz-language.h"

#include <glib/gi18n.h>

struct _TzApplication
{
  AdwApplication parent_instance;
};

/* Letters do not work in a keyboard layout that has only Cyrillic, so the main commands have function keys
 * too. */
static const struct
{
  const char *action;
  const char *keys[3];
} shortcuts[] = {
  { "app.preferences", { "<Control>comma" } },
  { "app.quit", { "<Control>q" } },
  { "win.new", { "<Control>n", "<Control>t" } },
  { "win.open", { "<Control>o", "<Control>F12" } },
  { "win.close-tab", { "<Control>w", "<Control>F4" } },
  { "file.save", { "<Control>s", "F2" } },
  { "file.save-as", { "<Control><Shift>s", "F12" } },
  { "editor.find", { "<Control>f", "<Control>F3" } },
  { "editor.find-next", { "F3", "<Control>g" } },
  { "editor.find-previous", { "<Shift>F3", "<Control><Shift>g" } },
  { "editor.next-problem", { "F7" } },
  { "run.start", { "F5" } },
  { "run.pause", { "F4" } },
  { "run.stop", { "<Shift>F5" } },
  { "results.view::answer", { "<Control>1" } },
  { "results.view::tables", { "<Control>2" } },
  { "results.view::report", { "<Control>3" } },
  { "results.save-charts((3,'png'))", { "<Control>e" } },
};

G_DEFINE_FINAL_TYPE (TzApplication, tz_application, ADW_TYPE_APPLICATION)

static GtkWindow *
get_window (gpointer self)
{
  GtkWindow *window = gtk_application_get_active_window (self);

  return window != NULL ? window : GTK_WINDOW (tz_window_new (self));
}

static void
activate_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (tz_preferences_new (get_window (self)));
}

static void
activate_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (get_window (self), "application-name", g_get_application_name (), "application-icon",
                         APP_ID, "version", PACKAGE_VERSION, "comments",
                         _("Write, run and chart GPSS simulation models"), "license-type",
                            GTK_LICENSE_GPL_2_0, NULL);
}

static void
activate_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (get_window (self));
}

static void
follow_style_preference (GSettings *settings)
{
  g_autofree char *style = g_settings_get_string (settings, "style");
  AdwColorScheme scheme = g_str_equal (style, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK
                                                      : ADW_COLOR_SCHEME_FORCE_LIGHT;

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_str_equal (style, "system") ? ADW_COLOR_SCHEME_DEFAULT : scheme);
}

/* With no compositor nothing is transparent, and a popover's shadow becomes a thick black border. */
static void
follow_compositor (GtkCssProvider *provider)
{
  if (gdk_display_is_composited (gdk_display_get_default ()))
    gtk_style_context_remove_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider));
  else
    gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
tz_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { "preferences", activate_preferences },
    { "about", activate_about },
    { "quit", activate_quit },
  };
  GtkCssProvider *opaque;

  G_APPLICATION_CLASS (tz_application_parent_class)->startup (application);
  gtk_source_init ();
  gtk_window_set_default_icon_name (APP_ID);

  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries), application);
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i].action,
                                           shortcuts[i].keys);

  g_signal_connect (tz_settings_get (), "changed::style", G_CALLBACK (follow_style_preference), NULL);
  follow_style_preference (tz_settings_get ());

  opaque = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (opaque, RESOURCE_PATH "/opaque.css");
  g_signal_connect_data (gdk_display_get_default (), "notify::composited", G_CALLBACK (follow_compositor),
                         opaque, NULL, G_CONNECT_SWAPPED);
  g_object_set_data_full (G_OBJECT (gdk_display_get_default ()), "tz-opaque-style", opaque, g_object_unref);
  follow_compositor (opaque);
}

static void
tz_application_activate (GApplication *application)
{
  gtk_window_present (get_window (application));
}

static void
tz_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    tz_open_file (TZ_WINDOW (get_window (application)), files[i]);
  tz_application_activate (application);
}

static void
tz_application_class_init (TzApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = tz_application_startup;
  application_class->activate = tz_application_activate;
  application_class->open = tz_application_open;
}

static void
tz_application_init (TzApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _("[FILE…]"));
}

TzApplication *
tz_application_new (void)
{
  g_autofree char *language = g_settings_get_string (tz_settings_get (), "language");

  tz_language_init (language);
  gtk_disable_setlocale ();
  g_set_application_name ("Tranzakt");

  return g_object_new (TZ_TYPE_APPLICATION, "application-id", APP_ID, "flags", G_APPLICATION_HANDLES_OPEN,
                       NULL);
}

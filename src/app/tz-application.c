#include "config.h"

#include "app/tz-application.h"

#include "app/common/tz-cyrillic-keys.h"
#include "app/common/tz-scrolled-windows.h"
#include "app/common/tz-settings.h"
#include "app/common/tz-spoken-names.h"
#include "app/help/tz-shortcuts.h"
#include "app/session/tz-recovery.h"
#include "app/session/tz-resuming.h"
#include "app/tz-opening.h"
#include "app/tz-preferences.h"
#include "base/tz-language.h"

#include <glib/gi18n.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

struct _TzApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (TzApplication, tz_application, ADW_TYPE_APPLICATION)

static void
activate_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (tz_preferences_new (gtk_application_get_active_window (self)));
}

static void
activate_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (tz_shortcuts_window_new (gtk_application_get_active_window (self)));
}

static void
activate_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (gtk_application_get_active_window (self), "application-name",
                         g_get_application_name (), "application-icon", APP_ID, "version", PACKAGE_VERSION,
                         "comments", _ ("Write, run and chart GPSS simulation models"), "license-type",
                         GTK_LICENSE_GPL_2_0, NULL);
}

static void
activate_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (gtk_application_get_active_window (self));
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

/* The first look-up reads the whole icon theme, and unlike most of GTK it may be done on any thread. */
static void
load_icons_in_thread (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, APP_ID));
}

static void
preload_icons (void)
{
  g_autoptr (GTask) task = g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL,
                                       NULL, NULL);

  g_task_run_in_thread (task, load_icons_in_thread);
}

static void
tz_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { "preferences", activate_preferences },
    { "shortcuts", activate_shortcuts },
    { "about", activate_about },
    { "quit", activate_quit },
  };
  GtkCssProvider *opaque;

  G_APPLICATION_CLASS (tz_application_parent_class)->startup (application);
  gtk_source_init ();
  preload_icons ();
  gtk_window_set_default_icon_name (APP_ID);

  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries), application);
  tz_shortcuts_install (GTK_APPLICATION (application));
  tz_cyrillic_keys_enable ();
  tz_spoken_names_enable ();
  tz_scrolled_windows_mend ();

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
tz_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  TzWindow *window = TZ_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
  gboolean is_starting = window == NULL;

  if (is_starting)
    {
      window = tz_window_new (GTK_APPLICATION (application));
      tz_resuming_restore (window);
    }
  for (int i = 0; i < n_files; i++)
    tz_open_file (window, files[i]);

  gtk_window_present (GTK_WINDOW (window));
  if (is_starting)
    tz_recovery_offer (window);
}

static void
tz_application_activate (GApplication *application)
{
  tz_application_open (application, NULL, 0, "");
}

static int
tz_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return G_APPLICATION_CLASS (tz_application_parent_class)->handle_local_options (application, options);

  g_print ("tranzakt %s\n", PACKAGE_VERSION);
  return EXIT_SUCCESS;
}

static void
tz_application_class_init (TzApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = tz_application_handle_local_options;
  application_class->startup = tz_application_startup;
  application_class->activate = tz_application_activate;
  application_class->open = tz_application_open;
}

static void
tz_application_init (TzApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_set_option_context_summary (G_APPLICATION (self),
                                            _ ("Write, run and chart GPSS simulation models"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}

/* Each run has a thread of its own. With a heap for each thread, a run could not use what the last one freed.
 */
static void
share_one_heap (void)
{
#ifdef __GLIBC__
  mallopt (M_ARENA_MAX, 1);
#endif
}

TzApplication *
tz_application_new (void)
{
  g_autofree char *language = NULL;

  share_one_heap ();
  language = g_settings_get_string (tz_settings_get (), "language");
  tz_language_init (language);
  gtk_disable_setlocale ();
  g_set_application_name ("Tranzakt");

  return g_object_new (TZ_TYPE_APPLICATION, "application-id", APP_ID, "flags", G_APPLICATION_HANDLES_OPEN,
                       NULL);
}

#include "app/common/tz-dialogs.h"

#include "files/tz-path.h"

#include <glib/gi18n.h>

enum
{
  TOAST_SECONDS = 3
};

AdwMessageDialog *
tz_dialog_ask (GtkWidget *parent, const char *heading, const char *body, ...)
{
  /* A tab may have been closed while its file was being read or written. */
  GtkRoot *root = parent != NULL ? gtk_widget_get_root (parent) : NULL;
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (root), heading, body));
  const char *last = NULL;
  va_list responses;

  va_start (responses, body);
  /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it misses va_start() in all files but its first. */
  for (const char *id; (id = va_arg (responses, const char *)) != NULL; last = id)
    {
      adw_message_dialog_add_response (dialog, id, va_arg (responses, const char *));
      if (last == NULL)
        adw_message_dialog_set_close_response (dialog, id);
    }
  va_end (responses);

  adw_message_dialog_set_default_response (dialog, last);
  gtk_window_present (GTK_WINDOW (dialog));

  return dialog;
}

AdwMessageDialog *
tz_dialog_ask_to_replace (GtkWidget *parent, const char *heading, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *body = g_strdup_printf (_ ("“%s” already exists."), name);
  AdwMessageDialog *dialog = tz_dialog_ask (parent, heading, body, "cancel", _ ("_Cancel"), "replace",
                                            _ ("_Replace"), NULL);

  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);

  return dialog;
}

void
tz_dialog_show_error (GtkWidget *parent, const char *heading, const GError *error)
{
  tz_dialog_ask (parent, heading, error->message, "close", _ ("_Close"), NULL);
}

/* libadwaita 1.2 crashes if a toast has faded out before it has finished sliding in. Only Escape is so quick.
 */
static void
ignore_escape (GtkWidget *overlay)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (overlay);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static void
forget_toast (GObject *overlay)
{
  g_object_set_data (overlay, "tz-toast", NULL);
}

static AdwToast *
ensure_toast (GtkWidget *overlay)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), "tz-toast");

  if (toast != NULL)
    return toast;

  toast = g_object_new (ADW_TYPE_TOAST, "timeout", TOAST_SECONDS, NULL);
  g_object_set_data_full (G_OBJECT (overlay), "tz-toast", toast, g_object_unref);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay, G_CONNECT_SWAPPED);
  ignore_escape (overlay);
  return toast;
}

void
tz_toast (GtkWidget *parent, const char *text)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (parent, ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast;

  if (overlay == NULL)
    return;

  toast = ensure_toast (overlay);
  adw_toast_set_title (toast, markup);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), g_object_ref (toast));
}

void
tz_toast_saved (GtkWidget *parent, GFile *file)
{
  g_autofree char *name = tz_path_dup_name (file);
  g_autofree char *text = g_strdup_printf (_ ("Saved as “%s”"), name);

  tz_toast (parent, text);
}

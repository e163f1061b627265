#include "app/common/tz-dialogs.h"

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

void
tz_toast (GtkWidget *parent, const char *text)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (parent, ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast;

  if (overlay == NULL)
    return;

  toast = adw_toast_new (markup);
  adw_toast_set_timeout (toast, TOAST_SECONDS);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

void
tz_toast_saved (GtkWidget *parent, GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (basename);
  g_autofree char *text = g_strdup_printf (_ ("Saved as “%s”"), name);

  tz_toast (parent, text);
}

#include "app/tz-opening.h"

#include "app/common/tz-dialogs.h"
#include "app/common/tz-file-chooser.h"
#include "app/document/tz-encodings.h"
#include "app/document/tz-recent.h"
#include "app/welcome/tz-examples.h"

#include <glib/gi18n.h>

static void
on_encoding_chosen (AdwMessageDialog *dialog, const char *response, TzWindow *window)
{
  guint index = gtk_drop_down_get_selected (GTK_DROP_DOWN (adw_message_dialog_get_extra_child (dialog)));

  tz_open_file_in_encoding (window, g_object_get_data (G_OBJECT (dialog), "tz-file"), TZ_ENCODINGS[index]);
}

static void
ask_encoding (TzWindow *window, GFile *file, const GError *error)
{
  AdwMessageDialog *dialog = tz_dialog_ask (GTK_WIDGET (window), _ ("The File Was Not Opened"),
                                            error->message, "cancel", _ ("_Cancel"), "open",
                                            _ ("_Open in This Encoding"), NULL);
  GtkWidget *encodings = gtk_drop_down_new_from_strings (TZ_ENCODINGS);

  gtk_accessible_update_property (GTK_ACCESSIBLE (encodings), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Encoding"),
                                  -1);
  adw_message_dialog_set_extra_child (dialog, encodings);
  g_object_set_data_full (G_OBJECT (dialog), "tz-file", g_object_ref (file), g_object_unref);
  g_signal_connect_object (dialog, "response::open", G_CALLBACK (on_encoding_chosen), window, 0);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzPage) page = data;
  g_autoptr (GError) error = NULL;
  TzWindow *window = TZ_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));
  GFile *file = tz_document_get_file (TZ_DOCUMENT (source));

  if (tz_document_load_finish (TZ_DOCUMENT (source), result, &error))
    {
      tz_recent_add (file);
      return;
    }
  if (window == NULL)
    return;

  tz_window_close_page (window, page);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    tz_recent_remove (file);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    ask_encoding (window, file, error);
  else
    tz_dialog_show_error (GTK_WIDGET (window), _ ("The File Was Not Opened"), error);
}

TzPage *
tz_open_file_in_encoding (TzWindow *window, GFile *file, const char *encoding)
{
  TzPage *page = tz_window_select_file (window, file);
  g_autoptr (TzDocument) document = NULL;

  if (page != NULL)
    return page;

  document = tz_document_new_for_file (file);
  page = tz_window_add_document (window, document);
  tz_document_load_async (document, encoding, on_loaded, g_object_ref (page));

  return page;
}

TzPage *
tz_open_file (TzWindow *window, GFile *file)
{
  return tz_open_file_in_encoding (window, file, NULL);
}

TzPage *
tz_open_example (TzWindow *window, const char *name)
{
  g_autoptr (TzExample) example = NULL;
  g_autoptr (TzDocument) document = NULL;

  if (!g_strv_contains (tz_example_names, name))
    return NULL;

  example = tz_example_read (name);
  document = tz_document_new_unsaved (name, example->text);
  return tz_window_add_document (window, document);
}

static TzPage *
open_uri (TzWindow *window, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);

  return tz_open_file (window, file);
}

static gboolean
has_tab_named (TzWindow *window, const char *name)
{
  TzPage *page;

  for (int i = 0; (page = tz_window_get_nth_page (window, i)) != NULL; i++)
    if (g_str_equal (tz_document_get_name (tz_page_get_document (page)), name))
      return TRUE;

  return FALSE;
}

static char *
name_new_model (TzWindow *window)
{
  GString *name = g_string_new (_ ("New Model"));

  for (guint number = 2; has_tab_named (window, name->str); number++)
    g_string_printf (name, "%s %u", _ ("New Model"), number);

  return g_string_free (name, FALSE);
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *name = name_new_model (window);
  g_autoptr (TzDocument) document = tz_document_new_unsaved (name, "");

  tz_window_add_document (window, document);
}

static void
activate_example (GSimpleAction *action, GVariant *name, gpointer window)
{
  tz_open_example (window, g_variant_get_string (name, NULL));
}

static void
on_chosen (GFile *file, gpointer window)
{
  if (file != NULL)
    tz_open_file (window, file);
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) last = tz_recent_dup_last ();

  tz_choose_models (window, last, on_chosen, window);
}

static void
activate_open_uri (GSimpleAction *action, GVariant *uri, gpointer window)
{
  open_uri (window, g_variant_get_string (uri, NULL));
}

static void
activate_open_at (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *uri;
  TzPosition position;

  g_variant_get (parameter, "(&suu)", &uri, &position.line, &position.column);
  tz_page_go_to (open_uri (window, uri), position);
}

static gboolean
on_drop (TzWindow *window, const GValue *files)
{
  for (const GSList *file = g_value_get_boxed (files); file != NULL; file = file->next)
    tz_open_file (window, file->data);

  return TRUE;
}

static void
accept_drops (TzWindow *window)
{
  GtkEventController *target = GTK_EVENT_CONTROLLER (
      gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));

  /* Or the editor would take the file's address for text. */
  gtk_event_controller_set_propagation_phase (target, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), target);
}

void
tz_opening_enable (TzWindow *window)
{
  static const GActionEntry entries[] = {
    { "new", activate_new },
    { "example", activate_example, "s" },
    { "open", activate_open },
    { "open-uri", activate_open_uri, "s" },
    { "open-at", activate_open_at, "(suu)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  accept_drops (window);
}

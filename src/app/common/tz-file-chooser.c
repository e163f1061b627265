#include "app/common/tz-file-chooser.h"

#include "app/common/tz-dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  /* NULL unless a file is to be saved. */
  char *extension;
  TzFileChosenFunc chosen;
  gpointer data;

  /* The target, once its name is complete. */
  GFile *file;
} Request;

static void
free_request (Request *request)
{
  g_clear_object (&request->file);
  g_free (request->extension);
  g_free (request);
}

static void
on_replace_response (Request *request, const char *response)
{
  request->chosen (g_str_equal (response, "replace") ? request->file : NULL, request->data);
  free_request (request);
}

/* NULL if the name has an extension. "Lab 1.2" and "Fig. 3" have none. */
static GFile *
complete_name (GFile *file, const char *extension)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *full_uri = g_strconcat (uri, ".", extension, NULL);

  if (g_regex_match_simple ("\\.[A-Za-z]{2,4}$", name, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT))
    return NULL;

  return g_file_new_for_uri (full_uri);
}

static void
on_response (GtkFileChooser *chooser, int response, Request *request)
{
  g_autoptr (GListModel) files = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser)
                                                                 : NULL;
  guint n_files = files != NULL ? g_list_model_get_n_items (files) : 0;
  GtkWindow *window = gtk_native_dialog_get_transient_for (GTK_NATIVE_DIALOG (chooser));

  g_object_unref (chooser);
  for (guint i = 0; i < n_files; i++)
    {
      g_autoptr (GFile) typed = g_list_model_get_item (files, i);

      if (request->extension != NULL)
        request->file = complete_name (typed, request->extension);

      /* The chooser has asked about replacing only the name as it was typed. */
      if (request->file != NULL && g_file_query_exists (request->file, NULL))
        {
          g_signal_connect_swapped (
              tz_dialog_ask_to_replace (GTK_WIDGET (window), _ ("Replace the File?"), request->file),
              "response", G_CALLBACK (on_replace_response), request);
          return;
        }
      request->chosen (request->file != NULL ? request->file : typed, request->data);
    }

  if (n_files == 0)
    request->chosen (NULL, request->data);
  free_request (request);
}

static GtkFileChooser *
new_chooser (GtkWidget *parent, const char *title, GtkFileChooserAction action, GFile *neighbour,
             Request request)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, window, action, NULL, NULL);
  g_autoptr (GFile) folder = neighbour != NULL ? g_file_get_parent (neighbour) : NULL;

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), g_memdup2 (&request, sizeof request));

  return GTK_FILE_CHOOSER (chooser);
}

void
tz_choose_models (GtkWidget *parent, GFile *neighbour, TzFileChosenFunc chosen, gpointer data)
{
  static const char *const extensions[] = { "gpss", "gps", "gpr", "txt" };
  GtkFileChooser *chooser = new_chooser (parent, _ ("Open a Model"), GTK_FILE_CHOOSER_ACTION_OPEN, neighbour,
                                         (Request){ NULL, chosen, data });
  g_autoptr (GtkFileFilter) models = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (models, _ ("GPSS models and reports"));
  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++)
    gtk_file_filter_add_suffix (models, extensions[i]);
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");

  gtk_file_chooser_add_filter (chooser, models);
  gtk_file_chooser_add_filter (chooser, all);
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
tz_choose_target (GtkWidget *parent, const char *title, GFile *neighbour, const char *stem,
                  const char *extension, TzFileChosenFunc chosen, gpointer data)
{
  GtkFileChooser *chooser = new_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, neighbour,
                                         (Request){ g_strdup (extension), chosen, data });
  g_autofree char *name = g_strconcat (stem, ".", extension, NULL);

  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
tz_choose_folder (GtkWidget *parent, const char *title, GFile *neighbour, TzFileChosenFunc chosen,
                  gpointer data)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (new_chooser (
      parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, neighbour, (Request){ NULL, chosen, data })));
}

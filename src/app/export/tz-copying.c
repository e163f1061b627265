#include "app/export/tz-copying.h"

#include "app/common/tz-dialogs.h"

#include <glib/gi18n.h>
#include <string.h>

static void
spell_in_thread (GTask *task, gpointer parent, gpointer sheet, GCancellable *cancellable)
{
  g_autofree char *html = tz_sheet_to_html (sheet);
  g_autofree char *text = tz_sheet_to_text (sheet);
  g_autoptr (GBytes) page = g_bytes_new (html, strlen (html));
  GdkContentProvider *forms[] = { gdk_content_provider_new_for_bytes ("text/html", page),
                                  gdk_content_provider_new_typed (G_TYPE_STRING, text) };

  g_task_return_pointer (task, gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms)), g_object_unref);
}

static void
on_spelt (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) parent = data;
  g_autoptr (GdkContentProvider) content = g_task_propagate_pointer (G_TASK (result), NULL);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (parent), content);
  tz_toast (parent, _ ("The table is copied"));
}

void
tz_copy_sheet (GtkWidget *parent, TzSheet *sheet)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_spelt, g_object_ref (parent));

  g_task_set_task_data (task, sheet, (GDestroyNotify) tz_sheet_free);
  g_task_run_in_thread (task, spell_in_thread);
}

#include "app/session/tz-recovery.h"

#include "app/common/tz-dialogs.h"

#include <glib/gi18n.h>

enum
{
  MOST_NAMES = 8
};

static void
recover (TzWindow *window, TzDraft *draft)
{
  g_autoptr (TzUnsaved) unsaved = tz_draft_read (draft);
  g_autoptr (TzDocument) document = NULL;
  TzPage *twin = NULL;

  if (unsaved == NULL)
    return;
  if (unsaved->file != NULL)
    twin = tz_window_select_file (window, unsaved->file);

  /* A file has one tab. If that has changes of its own, the draft becomes a copy. */
  if (twin != NULL && gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (tz_page_get_document (twin))))
    {
      g_clear_object (&unsaved->file);
      g_clear_pointer (&unsaved->content.fingerprint, g_free);
    }
  else if (twin != NULL)
    tz_window_close_page (window, twin);

  document = tz_document_new_recovered (unsaved);
  tz_keeper_adopt (tz_page_get_keeper (tz_window_add_document (window, document)), draft);
}

static void
on_response (AdwMessageDialog *dialog, const char *response, TzWindow *window)
{
  g_autoptr (GPtrArray) drafts = g_object_steal_data (G_OBJECT (dialog), "tz-drafts");

  for (guint i = 0; drafts != NULL && i < drafts->len; i++)
    if (g_str_equal (response, "recover"))
      recover (window, drafts->pdata[i]);
    else if (g_str_equal (response, "discard"))
      tz_draft_discard (drafts->pdata[i]);
}

/* Drops the drafts that cannot be read, which stay on disk for a release that can. */
static char *
list_names (GPtrArray *drafts)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < drafts->len;)
    {
      g_autoptr (TzUnsaved) unsaved = tz_draft_read (drafts->pdata[i]);

      if (unsaved == NULL)
        g_ptr_array_remove_index (drafts, i);
      else if (i++ <= MOST_NAMES)
        g_string_append_printf (names, "\n%s", i <= MOST_NAMES ? unsaved->name : "…");
    }

  return g_string_free (names, FALSE);
}

void
tz_recovery_offer (TzWindow *window)
{
  g_autoptr (GPtrArray) drafts = tz_draft_claim_abandoned ();
  g_autofree char *names = list_names (drafts);
  g_autofree char *body = g_strconcat (_ ("Tranzakt was closed before the changes to these were saved:"),
                                       "\n", names, NULL);
  AdwMessageDialog *dialog;

  if (drafts->len == 0)
    return;

  dialog = tz_dialog_ask (GTK_WIDGET (window), _ ("Recover the Unsaved Text?"), body, "later", _ ("_Later"),
                          "discard", _ ("_Discard"), "recover", _ ("_Recover"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (dialog), "tz-drafts", g_steal_pointer (&drafts),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), window, 0);
}

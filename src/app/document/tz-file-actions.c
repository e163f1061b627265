#include "app/document/tz-file-actions.h"

#include "app/common/tz-actions.h"
#include "app/common/tz-dialogs.h"
#include "app/common/tz-file-chooser.h"
#include "app/document/tz-printing.h"
#include "app/document/tz-recent.h"

#include <glib/gi18n.h>

struct _TzFileActions
{
  GSimpleActionGroup parent_instance;

  TzChecker *checker;
  TzDocument *document;
  GtkWidget *parent;

  /* Interned; waits for the user to give up the changes. */
  const char *reopen_encoding;
};

G_DEFINE_FINAL_TYPE (TzFileActions, tz_file_actions, G_TYPE_SIMPLE_ACTION_GROUP)

typedef struct
{
  GFile *file;
  /* The user has agreed to replace whatever is there. */
  gboolean overwrite;
} Target;

/* A save may go through several questions. Each step owns the task and hands it on; its data is a Target. */
static void save_as (GTask *task);
static void save_to (GTask *task, Target target);

static void
conclude (GTask *task, gboolean success)
{
  g_task_return_boolean (task, success);
  g_object_unref (task);
}

static void
on_failure_response (GTask *task, const char *response)
{
  TzFileActions *self = g_task_get_source_object (task);
  const Target *target = g_task_get_task_data (task);

  if (g_str_equal (response, "utf-8"))
    {
      tz_document_set_encoding (self->document, "UTF-8");
      save_to (task, *target);
    }
  else if (g_str_equal (response, "overwrite"))
    save_to (task, (Target){ target->file, .overwrite = TRUE });
  else if (g_str_equal (response, "save-as") && self->parent != NULL)
    save_as (task);
  else
    conclude (task, FALSE);
}

static AdwMessageDialog *
ask_after_failure (GtkWidget *parent, const GError *error)
{
  const char *heading = _ ("The Model Was Not Saved");
  AdwMessageDialog *dialog;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    return tz_dialog_ask (parent, heading, error->message, "cancel", _ ("_Cancel"), "utf-8",
                          _ ("Save in _UTF-8"), NULL);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    return tz_dialog_ask (parent, heading, error->message, "cancel", _ ("_Cancel"), "save-as",
                          _ ("Save _As…"), NULL);

  dialog = tz_dialog_ask (parent, heading, error->message, "cancel", _ ("_Cancel"), "overwrite",
                          _ ("_Overwrite"), "save-as", _ ("Save _As…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
  return dialog;
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  GTask *task = data;
  TzFileActions *self = g_task_get_source_object (task);
  g_autoptr (GError) error = NULL;

  if (tz_document_save_finish (self->document, result, &error))
    {
      tz_recent_add (tz_document_get_file (self->document));
      conclude (task, !gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (self->document)));
      return;
    }

  g_signal_connect_swapped (ask_after_failure (self->parent, error), "response",
                            G_CALLBACK (on_failure_response), task);
}

static void
free_target (gpointer target)
{
  g_object_unref (((Target *) target)->file);
  g_free (target);
}

static void
save_to (GTask *task, Target target)
{
  TzFileActions *self = g_task_get_source_object (task);

  /* The container said which dialect this is. A text file has to say so itself. */
  if (tz_document_get_kind (self->document) == TZ_FILE_WORLD_MODEL)
    {
      g_autoptr (TzAnalysis) analysis = tz_analysis_new (self->document);

      tz_checker_choose_dialect (self->checker, analysis->model->dialect, analysis->model->clock);
    }

  g_object_ref (target.file);
  g_task_set_task_data (task, g_memdup2 (&target, sizeof target), free_target);
  tz_document_save_async (self->document, target.file, target.overwrite, on_saved, task);
}

static void
on_target_chosen (GFile *file, gpointer task)
{
  if (file != NULL)
    save_to (task, (Target){ file, .overwrite = TRUE });
  else
    conclude (task, FALSE);
}

static void
save_as (GTask *task)
{
  TzFileActions *self = g_task_get_source_object (task);
  g_autofree char *stem = tz_document_dup_stem (self->document);
  g_autoptr (GFile) last = tz_recent_dup_last ();
  GFile *file = tz_document_get_file (self->document);

  tz_choose_target (self->parent, _ ("Save the Model"), file != NULL ? file : last, stem, "gpss",
                    on_target_chosen, task);
}

static gboolean
has_text_file (TzFileActions *self)
{
  return tz_document_get_file (self->document) != NULL
         && tz_document_get_kind (self->document) == TZ_FILE_PLAIN_TEXT;
}

static void
save (GTask *task)
{
  TzFileActions *self = g_task_get_source_object (task);

  if (has_text_file (self))
    save_to (task, (Target){ tz_document_get_file (self->document) });
  else
    save_as (task);
}

static void
on_close_response (GTask *task, const char *response)
{
  if (g_str_equal (response, "save"))
    save (task);
  else
    conclude (task, g_str_equal (response, "discard"));
}

void
tz_file_actions_confirm_close_async (TzFileActions *self, GAsyncReadyCallback callback, gpointer data)
{
  g_autofree char *body = g_strdup_printf (_ ("“%s” has changes that will be lost if you do not save them."),
                                           tz_document_get_name (self->document));
  AdwMessageDialog *dialog = tz_dialog_ask (self->parent, _ ("Save the Changes?"), body, "cancel",
                                            _ ("_Cancel"), "discard", _ ("_Discard"), "save", _ ("_Save"),
                                            NULL);

  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_close_response),
                            g_task_new (self, NULL, callback, data));
}

gboolean
tz_file_actions_confirm_close_finish (TzFileActions *self, GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}

static void
on_reopened (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzFileActions) self = data;
  g_autoptr (GError) error = NULL;

  if (!tz_document_load_finish (self->document, result, &error))
    tz_dialog_show_error (self->parent, _ ("The File Was Not Opened"), error);
}

static void
reopen (TzFileActions *self)
{
  tz_document_load_async (self->document, self->reopen_encoding, on_reopened, g_object_ref (self));
}

static void
ask_and_reopen (TzFileActions *self, const char *encoding)
{
  AdwMessageDialog *dialog;

  self->reopen_encoding = g_intern_string (encoding);
  if (!gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (self->document)))
    {
      reopen (self);
      return;
    }

  dialog = tz_dialog_ask (self->parent, _ ("Discard the Changes?"),
                          _ ("The file will be read again, and what you changed since saving will be lost."),
                          "cancel", _ ("_Cancel"), "discard", _ ("_Discard"), NULL);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::discard", G_CALLBACK (reopen), self, G_CONNECT_SWAPPED);
}

static void
activate_reopen (GSimpleAction *action, GVariant *encoding, gpointer self)
{
  ask_and_reopen (self, g_variant_get_string (encoding, NULL));
}

static void
activate_reload (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask_and_reopen (self, tz_document_get_chosen_encoding (TZ_FILE_ACTIONS (self)->document));
}

static void
activate_print (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzFileActions *self = data;

  tz_print (self->document, self->parent);
}

static void
activate_encoding (GSimpleAction *action, GVariant *encoding, gpointer data)
{
  tz_document_set_encoding (TZ_FILE_ACTIONS (data)->document, g_variant_get_string (encoding, NULL));
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save (g_task_new (self, NULL, NULL, NULL));
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save_as (g_task_new (self, NULL, NULL, NULL));
}

static void
update_actions (TzFileActions *self)
{
  gboolean editable = tz_document_is_editable (self->document);

  tz_actions_enable (self, "save", editable);
  tz_actions_enable (self, "save-as", editable);
  tz_actions_enable (self, "encoding", editable);
  tz_actions_enable (self, "reopen", editable && has_text_file (self));
  tz_actions_enable (self, "reload",
                     tz_document_get_file (self->document) != NULL && !tz_document_is_busy (self->document));
  tz_actions_show_choice (self, "encoding", tz_document_get_encoding (self->document));
}

static void
tz_file_actions_finalize (GObject *object)
{
  TzFileActions *self = TZ_FILE_ACTIONS (object);

  g_clear_weak_pointer (&self->parent);
  g_object_unref (self->checker);

  G_OBJECT_CLASS (tz_file_actions_parent_class)->finalize (object);
}

static void
tz_file_actions_class_init (TzFileActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_file_actions_finalize;
}

static void
tz_file_actions_init (TzFileActions *self)
{
  static const GActionEntry entries[] = {
    { "save", activate_save },
    { "save-as", activate_save_as },
    { "encoding", activate_encoding, "s", "''" },
    { "reopen", activate_reopen, "s" },
    { "reload", activate_reload },
    { "print", activate_print },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

TzFileActions *
tz_file_actions_new (TzChecker *checker, GtkWidget *parent)
{
  TzFileActions *self = g_object_new (TZ_TYPE_FILE_ACTIONS, NULL);

  self->checker = g_object_ref (checker);
  self->document = tz_checker_get_document (checker);
  g_set_weak_pointer (&self->parent, parent);
  g_signal_connect_object (self->document, "file-changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);

  return self;
}

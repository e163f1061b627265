#include "app/document/tz-model-keys.h"

#include "files/tz-sidecar.h"

#include <glib/gi18n.h>

struct _TzModelKeys
{
  GObject parent_instance;

  GKeyFile *keys;
  /* As they were when last read or written. NULL if they are to replace the file's, after Save As. */
  GKeyFile *stored;
  /* NULL if the model was never saved. */
  GFile *model;
  char *trouble;

  /* One transfer at a time, so that the last edit is the last written. */
  gboolean busy;
  gboolean unwritten;
};

typedef struct
{
  GFile *model;
  /* NULL to read. */
  GKeyFile *keys;
  GKeyFile *stored;
  GApplication *application;
} Transfer;

enum
{
  LOADED,
  EDITED,
  TROUBLE_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TzModelKeys, tz_model_keys, G_TYPE_OBJECT)

static void write_edits (TzModelKeys *self);

static void
transfer_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Transfer *transfer = data;
  GError *error = NULL;
  GKeyFile *loaded = NULL;

  if (transfer->keys == NULL)
    loaded = tz_sidecar_load (transfer->model, &error);
  else if (transfer->stored != NULL)
    tz_sidecar_save_changes (transfer->stored, transfer->keys, transfer->model, &error);
  else
    tz_sidecar_save (transfer->keys, transfer->model, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, loaded, loaded != NULL ? (GDestroyNotify) g_key_file_unref : NULL);
}

static void
set_trouble (TzModelKeys *self, const GError *error)
{
  g_clear_pointer (&self->trouble, g_free);
  if (error != NULL)
    self->trouble = g_strjoin (" ", error->message,
                               _ ("Changes to figures last only until this tab is closed."), NULL);
  g_signal_emit (self, signals[TROUBLE_CHANGED], 0);
}

static void
on_transferred (GObject *source, GAsyncResult *result, gpointer data)
{
  TzModelKeys *self = TZ_MODEL_KEYS (source);
  g_autofree Transfer *transfer = data;
  g_autoptr (GError) error = NULL;
  GKeyFile *loaded = g_task_propagate_pointer (G_TASK (result), &error);

  self->busy = FALSE;
  if (error == NULL && g_file_equal (transfer->model, self->model))
    {
      g_clear_pointer (&self->stored, g_key_file_unref);
      self->stored = tz_sidecar_copy (loaded != NULL ? loaded : transfer->keys);
    }
  set_trouble (self, error);
  if (loaded != NULL)
    {
      g_key_file_unref (self->keys);
      self->keys = loaded;
      g_signal_emit (self, signals[LOADED], 0);
    }
  write_edits (self);

  g_application_release (transfer->application);
  g_object_unref (transfer->application);
  g_object_unref (transfer->model);
  g_clear_pointer (&transfer->keys, g_key_file_unref);
  g_clear_pointer (&transfer->stored, g_key_file_unref);
}

static void
start_transfer (TzModelKeys *self, GKeyFile *keys)
{
  Transfer *transfer = g_new (Transfer, 1);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_transferred, transfer);

  /* Quitting waits for it. */
  *transfer = (Transfer){ g_object_ref (self->model), keys,
                          self->stored != NULL ? g_key_file_ref (self->stored) : NULL,
                          g_object_ref (g_application_get_default ()) };
  g_application_hold (transfer->application);

  self->busy = TRUE;
  g_task_set_task_data (task, transfer, NULL);
  g_task_run_in_thread (task, transfer_in_thread);
}

static void
write_edits (TzModelKeys *self)
{
  if (!self->unwritten || self->busy || self->model == NULL)
    return;

  self->unwritten = FALSE;
  start_transfer (self, tz_sidecar_copy (self->keys));
}

static void
on_file_changed (TzModelKeys *self, TzDocument *document)
{
  GFile *model = tz_document_get_file (document);

  if (model == NULL || (self->model != NULL && g_file_equal (model, self->model)))
    return;

  g_set_object (&self->model, model);
  g_clear_pointer (&self->stored, g_key_file_unref);
  self->unwritten = !tz_sidecar_is_empty (self->keys);
  if (self->unwritten)
    write_edits (self);
  else if (!self->busy)
    start_transfer (self, NULL);
}

GKeyFile *
tz_model_keys_get (TzModelKeys *self)
{
  return self->keys;
}

void
tz_model_keys_commit (TzModelKeys *self)
{
  self->unwritten = TRUE;
  write_edits (self);
  g_signal_emit (self, signals[EDITED], 0);
}

const char *
tz_model_keys_get_trouble (TzModelKeys *self)
{
  return self->trouble;
}

static void
tz_model_keys_finalize (GObject *object)
{
  TzModelKeys *self = TZ_MODEL_KEYS (object);

  g_key_file_unref (self->keys);
  g_clear_pointer (&self->stored, g_key_file_unref);
  g_clear_object (&self->model);
  g_free (self->trouble);

  G_OBJECT_CLASS (tz_model_keys_parent_class)->finalize (object);
}

static void
tz_model_keys_class_init (TzModelKeysClass *klass)
{
  static const char *const names[] = {
    [LOADED] = "loaded", [EDITED] = "edited", [TROUBLE_CHANGED] = "trouble-changed"
  };

  G_OBJECT_CLASS (klass)->finalize = tz_model_keys_finalize;

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TZ_TYPE_MODEL_KEYS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
tz_model_keys_init (TzModelKeys *self)
{
  self->keys = tz_sidecar_new ();
}

TzModelKeys *
tz_model_keys_new (TzDocument *document)
{
  TzModelKeys *self = g_object_new (TZ_TYPE_MODEL_KEYS, NULL);

  g_signal_connect_object (document, "file-changed", G_CALLBACK (on_file_changed), self, G_CONNECT_SWAPPED);
  on_file_changed (self, document);

  return self;
}

#include "app/session/tz-keeper.h"

/* Counted from the first edit that is not kept yet, so that steady typing cannot put it off. */
enum
{
  DELAY_MS = 1000,
  RETRY_MS = 5000,
};

struct _TzKeeper
{
  GObject parent_instance;

  TzDocument *document;
  /* NULL while there is nothing to keep. */
  TzDraft *draft;

  guint timer;
  gboolean is_behind;
  gboolean is_writing;
  gboolean is_failing;
};

typedef struct
{
  TzDraft *draft;
  TzUnsaved *unsaved;
} Job;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TzKeeper, tz_keeper, G_TYPE_OBJECT)

static void schedule (TzKeeper *self);

static void
set_failing (TzKeeper *self, gboolean is_failing)
{
  if (self->is_failing == is_failing)
    return;

  self->is_failing = is_failing;
  g_signal_emit (self, changed_signal, 0);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  tz_draft_unref (job->draft);
  tz_unsaved_free (job->unsaved);
  g_free (job);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_boolean (task, tz_draft_write (job->draft, job->unsaved, NULL));
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzKeeper) self = data;

  self->is_writing = FALSE;
  set_failing (self, !g_task_propagate_boolean (G_TASK (result), NULL) && self->draft != NULL);
  self->is_behind |= self->is_failing;
  schedule (self);
}

static void
on_timer (gpointer data)
{
  TzKeeper *self = data;
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, g_object_ref (self));
  Job job = { tz_draft_ref (self->draft), tz_document_dup_unsaved (self->document) };

  self->timer = 0;
  self->is_behind = FALSE;
  self->is_writing = TRUE;
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  g_task_run_in_thread (task, write_in_thread);
}

static void
schedule (TzKeeper *self)
{
  if (self->is_behind && !self->is_writing && self->timer == 0)
    self->timer = g_timeout_add_once (self->is_failing ? RETRY_MS : DELAY_MS, on_timer, self);
}

void
tz_keeper_forget (TzKeeper *self)
{
  if (self->draft != NULL)
    tz_draft_discard (self->draft);
  g_clear_pointer (&self->draft, tz_draft_unref);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->is_behind = FALSE;
  set_failing (self, FALSE);
}

static void
on_document_changed (TzKeeper *self)
{
  if (!gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (self->document)))
    {
      tz_keeper_forget (self);
      return;
    }

  if (self->draft == NULL)
    self->draft = tz_draft_new ();
  self->is_behind = TRUE;
  schedule (self);
}

void
tz_keeper_adopt (TzKeeper *self, TzDraft *draft)
{
  tz_keeper_forget (self);
  self->draft = tz_draft_ref (draft);
}

gboolean
tz_keeper_is_failing (TzKeeper *self)
{
  return self->is_failing;
}

static void
tz_keeper_finalize (GObject *object)
{
  TzKeeper *self = TZ_KEEPER (object);

  if (self->is_behind)
    {
      g_autoptr (TzUnsaved) unsaved = tz_document_dup_unsaved (self->document);

      tz_draft_write (self->draft, unsaved, NULL);
    }
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->draft, tz_draft_unref);
  g_object_unref (self->document);

  G_OBJECT_CLASS (tz_keeper_parent_class)->finalize (object);
}

static void
tz_keeper_class_init (TzKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_keeper_finalize;

  changed_signal = g_signal_new ("changed", TZ_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tz_keeper_init (TzKeeper *self)
{
}

TzKeeper *
tz_keeper_new (TzDocument *document)
{
  static const char *const signals[] = { "changed", "modified-changed", "file-changed" };
  TzKeeper *self = g_object_new (TZ_TYPE_KEEPER, NULL);

  self->document = g_object_ref (document);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (document, signals[i], G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  on_document_changed (self);

  return self;
}

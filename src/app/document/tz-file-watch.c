#include "app/document/tz-file-watch.h"

/* Long enough for another editor to finish putting its new file in place of the old. */
enum
{
  SETTLE_MS = 300
};

struct _TzFileWatch
{
  GObject parent_instance;

  TzDocument *document;
  GFileMonitor *monitor;
  guint timer;
  /* Of the look that is under way, whose answer a later one makes worthless. */
  GCancellable *look;
  TzDiskState state;
};

typedef struct
{
  GFile *file;
  char *fingerprint;
} Question;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TzFileWatch, tz_file_watch, G_TYPE_OBJECT)

static void
set_state (TzFileWatch *self, TzDiskState state)
{
  if (self->state == state)
    return;

  self->state = state;
  /* The text in the window is now the only copy. */
  if (state == TZ_DISK_GONE && tz_document_is_editable (self->document))
    tz_document_mark_unsaved (self->document);
  g_signal_emit (self, changed_signal, 0);
}

static void
free_question (gpointer data)
{
  Question *question = data;

  g_object_unref (question->file);
  g_free (question->fingerprint);
  g_free (question);
}

static void
look_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;

  g_task_return_int (task, tz_text_file_compare (question->file, question->fingerprint));
}

static void
on_looked (GObject *source, GAsyncResult *result, gpointer self)
{
  gssize state = g_task_propagate_int (G_TASK (result), NULL);

  /* If it was cancelled, the watch may be gone. */
  if (state >= 0)
    set_state (self, (TzDiskState) state);
}

static void
look (gpointer data)
{
  TzFileWatch *self = data;
  g_autoptr (GTask) task = NULL;
  Question question = { tz_document_get_file (self->document) };

  self->timer = 0;
  if (tz_document_is_busy (self->document))
    tz_file_watch_poke (self);
  if (tz_document_is_busy (self->document) || tz_document_get_fingerprint (self->document) == NULL)
    return;

  g_object_ref (question.file);
  question.fingerprint = g_strdup (tz_document_get_fingerprint (self->document));
  self->look = g_cancellable_new ();
  task = g_task_new (NULL, self->look, on_looked, self);
  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), free_question);
  g_task_run_in_thread (task, look_in_thread);
}

static void
stop_looking (TzFileWatch *self)
{
  g_cancellable_cancel (self->look);
  g_clear_object (&self->look);
  g_clear_handle_id (&self->timer, g_source_remove);
}

void
tz_file_watch_poke (TzFileWatch *self)
{
  stop_looking (self);
  self->timer = g_timeout_add_once (SETTLE_MS, look, self);
}

static void
on_file_changed (TzFileWatch *self)
{
  GFile *file = tz_document_get_file (self->document);

  g_clear_object (&self->monitor);
  set_state (self, TZ_DISK_SAME);
  if (file == NULL)
    return;

  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (tz_file_watch_poke), self,
                             G_CONNECT_SWAPPED);
  tz_file_watch_poke (self);
}

TzDiskState
tz_file_watch_get_state (TzFileWatch *self)
{
  return self->state;
}

static void
tz_file_watch_finalize (GObject *object)
{
  TzFileWatch *self = TZ_FILE_WATCH (object);

  stop_looking (self);
  g_clear_object (&self->monitor);
  g_object_unref (self->document);

  G_OBJECT_CLASS (tz_file_watch_parent_class)->finalize (object);
}

static void
tz_file_watch_class_init (TzFileWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_file_watch_finalize;

  changed_signal = g_signal_new ("changed", TZ_TYPE_FILE_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tz_file_watch_init (TzFileWatch *self)
{
}

TzFileWatch *
tz_file_watch_new (TzDocument *document)
{
  TzFileWatch *self = g_object_new (TZ_TYPE_FILE_WATCH, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "file-changed", G_CALLBACK (on_file_changed), self, G_CONNECT_SWAPPED);
  on_file_changed (self);

  return self;
}

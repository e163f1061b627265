/* Tells ThreadSanitizer the order that GLib keeps between threads. It cannot see that by itself, as GLib is
 * not instrumented and builds its locks on futexes. The linker sends the project's own calls here. */

#include <gio/gio.h>

void __tsan_acquire (void *address);
void __tsan_release (void *address);

#define WRAP(type, name, ...)                                                                                \
  type __real_##name (__VA_ARGS__);                                                                          \
  type __wrap_##name (__VA_ARGS__);                                                                          \
  type __wrap_##name (__VA_ARGS__)

/* Locks */

WRAP (void, g_mutex_lock, GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

WRAP (void, g_mutex_unlock, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

WRAP (void, g_cond_wait, GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_cond_wait (cond, mutex);
  __tsan_acquire (mutex);
}

WRAP (gboolean, g_cond_wait_until, GCond *cond, GMutex *mutex, gint64 end_time)
{
  gboolean was_signalled;

  __tsan_release (mutex);
  was_signalled = __real_g_cond_wait_until (cond, mutex, end_time);
  __tsan_acquire (mutex);

  return was_signalled;
}

WRAP (gboolean, g_once_init_enter, gpointer location)
{
  gboolean is_first = __real_g_once_init_enter (location);

  __tsan_acquire (location);
  return is_first;
}

WRAP (void, g_once_init_leave, gpointer location, gsize result)
{
  __tsan_release (location);
  __real_g_once_init_leave (location, result);
}

/* Queues */

static gpointer
receive (gpointer item)
{
  if (item != NULL)
    __tsan_acquire (item);
  return item;
}

WRAP (void, g_async_queue_push, GAsyncQueue *queue, gpointer item)
{
  __tsan_release (item);
  __real_g_async_queue_push (queue, item);
}

WRAP (gpointer, g_async_queue_pop, GAsyncQueue *queue) { return receive (__real_g_async_queue_pop (queue)); }

WRAP (gpointer, g_async_queue_try_pop, GAsyncQueue *queue)
{
  return receive (__real_g_async_queue_try_pop (queue));
}

static void
serve_in_pool (gpointer item, gpointer serve)
{
  ((GFunc) serve) (receive (item), NULL);
}

WRAP (GThreadPool *, g_thread_pool_new, GFunc serve, gpointer data, int n_threads, gboolean exclusive,
      GError **error)
{
  g_assert_null (data);
  return __real_g_thread_pool_new (serve_in_pool, (gpointer) serve, n_threads, exclusive, error);
}

WRAP (gboolean, g_thread_pool_push, GThreadPool *pool, gpointer item, GError **error)
{
  __tsan_release (item);
  return __real_g_thread_pool_push (pool, item, error);
}

/* Shared data, which whoever is last frees */

static _Thread_local GDestroyNotify clear_box;

static void
clear_received (gpointer box)
{
  clear_box (receive (box));
}

WRAP (void, g_atomic_rc_box_release_full, gpointer box, GDestroyNotify clear)
{
  __tsan_release (box);
  clear_box = clear;
  __real_g_atomic_rc_box_release_full (box, clear_received);
}

/* The main loop */

typedef struct
{
  GSourceFunc call;
  gpointer data;
  GDestroyNotify destroy;
} Idle;

static gboolean
call_idle (gpointer data)
{
  const Idle *idle = receive (data);

  return idle->call (idle->data);
}

static void
free_idle (gpointer data)
{
  g_autofree Idle *idle = receive (data);

  if (idle->destroy != NULL)
    idle->destroy (idle->data);
}

WRAP (guint, g_idle_add_full, int priority, GSourceFunc call, gpointer data, GDestroyNotify destroy)
{
  Idle *idle = g_memdup2 (&(Idle){ call, data, destroy }, sizeof (Idle));

  __tsan_release (idle);
  return __real_g_idle_add_full (priority, call_idle, idle, free_idle);
}

/* Tasks */

static void
finish_task (GObject *source, GAsyncResult *task, gpointer data)
{
  ((GAsyncReadyCallback) g_object_get_data (receive (task), "finish")) (source, task, data);
}

WRAP (GTask *, g_task_new, gpointer source, GCancellable *cancellable, GAsyncReadyCallback finish,
      gpointer data)
{
  GTask *task = __real_g_task_new (source, cancellable, finish != NULL ? finish_task : NULL, data);

  g_object_set_data (G_OBJECT (task), "finish", (gpointer) finish);
  return task;
}

static void
work_on_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  ((GTaskThreadFunc) g_object_get_data (receive (task), "work")) (task, source, data, cancellable);
  __tsan_release (task);
}

WRAP (void, g_task_run_in_thread, GTask *task, GTaskThreadFunc work)
{
  g_object_set_data (G_OBJECT (task), "work", (gpointer) work);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, work_on_task);
}

WRAP (void, g_task_return_pointer, GTask *task, gpointer result, GDestroyNotify destroy)
{
  __tsan_release (task);
  __real_g_task_return_pointer (task, result, destroy);
}

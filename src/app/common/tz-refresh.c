#include "app/common/tz-refresh.h"

typedef struct
{
  const TzRefresh *how;
  gboolean is_outdated;
  /* NULL unless a thread is at work. */
  gpointer question;
} State;

static void catch_up (GtkWidget *widget, State *state);

static void
answer_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const State *state = data;

  g_task_return_pointer (task, state->how->answer (state->question), state->how->drop);
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) widget = data;
  State *state = g_task_get_task_data (G_TASK (result));

  if (gtk_widget_get_mapped (widget) || (gtk_widget_get_root (widget) != NULL && !state->is_outdated))
    state->how->show (widget, g_task_propagate_pointer (G_TASK (result), NULL));
  state->question = NULL;
  catch_up (widget, state);
}

static void
catch_up (GtkWidget *widget, State *state)
{
  g_autoptr (GTask) task = NULL;

  if (!state->is_outdated || state->question != NULL || !gtk_widget_get_mapped (widget))
    return;

  state->is_outdated = FALSE;
  state->question = state->how->ask (widget);
  if (state->question == NULL)
    return;

  task = g_task_new (NULL, NULL, on_answered, g_object_ref (widget));
  g_task_set_task_data (task, state, NULL);
  g_task_run_in_thread (task, answer_in_thread);
}

void
tz_refresh (gpointer widget, const TzRefresh *how)
{
  State *state = g_object_get_data (widget, "tz-refresh");

  if (state == NULL)
    {
      state = g_memdup2 (&(State){ how }, sizeof *state);
      g_object_set_data_full (widget, "tz-refresh", state, g_free);
      g_signal_connect_after (widget, "map", G_CALLBACK (catch_up), state);
    }

  state->is_outdated = TRUE;
  catch_up (widget, state);
}

#include "app/common/tz-output.h"

#include "app/common/tz-activity.h"
#include "app/common/tz-dialogs.h"
#include "app/common/tz-file-chooser.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *parent;
  gpointer data;
  GDestroyNotify free_data;

  TzWriteFunc write;
  GFile *file;

  /* In place of `write`. The parent is then the box that holds the bar. */
  TzSlowWriteFunc write_slowly;
  TzActivityBar *bar;
  TzActivity *activity;

  TzEncodeFunc encode;
  GBytes *png;
} Job;

static Job *
new_job (Job plan)
{
  g_object_ref (plan.parent);
  return g_memdup2 (&plan, sizeof plan);
}

static void
free_job (Job *job)
{
  if (job->bar != NULL && gtk_widget_get_parent (GTK_WIDGET (job->bar)) != NULL)
    gtk_box_remove (GTK_BOX (job->parent), GTK_WIDGET (job->bar));
  g_clear_object (&job->bar);
  g_clear_object (&job->activity);
  job->free_data (job->data);
  g_object_unref (job->parent);
  g_clear_object (&job->file);
  g_clear_pointer (&job->png, g_bytes_unref);
  g_free (job);
}

static void
run_job (Job *job, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, done, job);

  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, work);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (job->write != NULL
          ? job->write (job->data, job->file, &error)
          : job->write_slowly (job->data, job->file, tz_activity_get_meter (job->activity), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    tz_toast_saved (job->parent, job->file);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tz_dialog_show_error (job->parent, _ ("The File Was Not Saved"), error);
  free_job (job);
}

/* Each job has its own, so that a second one does not cancel the first. */
static void
add_bar (Job *job)
{
  job->bar = g_object_ref_sink (g_object_new (TZ_TYPE_ACTIVITY_BAR, NULL));
  job->activity = g_object_ref (tz_activity_bar_begin (job->bar, _ ("Writing the file…")));
  gtk_box_append (GTK_BOX (job->parent), GTK_WIDGET (job->bar));
}

static void
on_chosen (GFile *file, gpointer data)
{
  Job *job = data;

  if (!g_set_object (&job->file, file))
    {
      free_job (job);
      return;
    }

  if (job->write_slowly != NULL)
    add_bar (job);
  run_job (job, write_in_thread, on_written);
}

static void
ask_for_file (Job plan, TzDocument *model, const char *title, const char *topic, const char *extension)
{
  g_autofree char *model_stem = tz_document_dup_stem (model);
  g_autofree char *stem = g_strconcat (model_stem, "-", topic, NULL);

  tz_choose_target (plan.parent, title, tz_document_get_file (model), stem, extension, on_chosen,
                    new_job (plan));
}

void
tz_output_save (GtkWidget *parent, TzDocument *model, const char *title, const char *topic,
                const char *extension, TzWriteFunc write, gpointer data, GDestroyNotify free_data)
{
  ask_for_file ((Job){ parent, data, free_data, .write = write }, model, title, topic, extension);
}

void
tz_output_save_slowly (GtkBox *shelf, TzDocument *model, const char *title, const char *topic,
                       const char *extension, TzSlowWriteFunc write, gpointer data, GDestroyNotify free_data)
{
  ask_for_file ((Job){ GTK_WIDGET (shelf), data, free_data, .write_slowly = write }, model, title, topic,
                extension);
}

static void
encode_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  GdkTexture *texture = NULL;

  job->png = job->encode (job->data, &error);
  if (job->png != NULL)
    texture = gdk_texture_new_from_bytes (job->png, &error);

  if (texture != NULL)
    g_task_return_pointer (task, texture, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
on_encoded (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkTexture) texture = g_task_propagate_pointer (G_TASK (result), &error);

  if (texture != NULL)
    {
      /* Our own PNG comes first: it records its resolution, and so is pasted at its size on paper. */
      GdkContentProvider *forms[] = { gdk_content_provider_new_for_bytes ("image/png", job->png),
                                      gdk_content_provider_new_typed (GDK_TYPE_TEXTURE, texture) };
      g_autoptr (GdkContentProvider) content = gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

      gdk_clipboard_set_content (gtk_widget_get_clipboard (job->parent), content);
      tz_toast (job->parent, _ ("The picture is copied"));
    }
  else
    tz_dialog_show_error (job->parent, _ ("The Picture Was Not Copied"), error);
  free_job (job);
}

void
tz_output_copy_picture (GtkWidget *parent, TzEncodeFunc encode, gpointer data, GDestroyNotify free_data)
{
  run_job (new_job ((Job){ parent, data, free_data, .encode = encode }), encode_in_thread, on_encoded);
}

GdkTexture *
tz_texture_new_for_surface (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy,
                                       cairo_surface_reference (surface));

  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height, GDK_MEMORY_DEFAULT, pixels,
                                 stride);
}

#include "app/results/tz-report-view.h"

#include "app/common/tz-long-text.h"
#include "app/common/tz-output.h"
#include "export/tz-export.h"

#include <glib/gi18n.h>

enum
{
  PART_BYTES = 16 * 1024
};

struct _TzReportView
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkTextView *view;

  TzShownReport shown;
  char *model_name;

  gboolean requested;
  char *text;
  /* What the view has not got yet, and the line where that goes. */
  const char *rest;
  const char *end;
  int next_line;
  guint idle;
};

typedef struct
{
  TzShownReport shown;
  char *model_name;
} Request;

G_DEFINE_FINAL_TYPE (TzReportView, tz_report_view, ADW_TYPE_BIN)

/* An old text is written over line by line, so that the view stays where it was scrolled to. */
static void
put_line (GtkTextBuffer *buffer, int line, const char *text)
{
  g_autofree char *old = NULL;
  GtkTextIter start, end;

  if (!gtk_text_buffer_get_iter_at_line (buffer, &start, line))
    gtk_text_buffer_insert (buffer, &start, "\n", 1);
  end = start;
  if (!gtk_text_iter_ends_line (&end))
    gtk_text_iter_forward_to_line_end (&end);

  old = gtk_text_iter_get_text (&start, &end);
  if (g_str_equal (old, text))
    return;

  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
}

static void
cut_after_line (GtkTextBuffer *buffer, int line)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_line_offset (buffer, &start, line, G_MAXINT);
  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_buffer_delete (buffer, &start, &end);
}

static gboolean
put_part (gpointer data)
{
  TzReportView *self = data;
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean was_empty = gtk_text_buffer_get_char_count (buffer) == 0;
  GtkTextIter top;

  for (const char *start = self->rest; *self->rest != '\0' && self->rest - start < PART_BYTES;)
    {
      int size, step;

      /* GTK ends a line at more than a line feed, and the count must agree with its own. */
      pango_find_paragraph_boundary (self->rest, (int) (self->end - self->rest), &size, &step);
      tz_text_append_shortened (g_string_truncate (line, 0), self->rest, size);
      put_line (buffer, self->next_line++, line->str);
      self->rest += step;
    }

  gtk_text_buffer_get_start_iter (buffer, &top);
  if (was_empty)
    gtk_text_buffer_place_cursor (buffer, &top);
  if (*self->rest != '\0')
    return G_SOURCE_CONTINUE;

  put_line (buffer, self->next_line, "");
  cut_after_line (buffer, self->next_line);
  self->idle = 0;
  return G_SOURCE_REMOVE;
}

static Request *
new_request (TzReportView *self)
{
  Request *request = g_new0 (Request, 1);

  request->model_name = g_strdup (self->model_name);
  tz_shown_report_set (&request->shown, &self->shown);
  return request;
}

static void
free_request (gpointer data)
{
  Request *request = data;

  tz_shown_report_set (&request->shown, NULL);
  g_free (request->model_name);
  g_free (request);
}

static char *
write_text (const Request *request)
{
  return tz_export_text (request->shown.report, request->model_name, request->shown.number);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer request, GCancellable *cancellable)
{
  g_task_return_pointer (task, write_text (request), g_free);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzReportView) self = data;
  const Request *request = g_task_get_task_data (G_TASK (result));

  if (request->shown.report != self->shown.report || self->text != NULL)
    return;

  self->rest = self->text = g_task_propagate_pointer (G_TASK (result), NULL);
  self->end = self->text + strlen (self->text);
  self->next_line = 0;
  self->idle = g_idle_add (put_part, self);
}

static void
write_out (TzReportView *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->requested || self->shown.report == NULL || self->shown.live
      || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->requested = TRUE;
  task = g_task_new (NULL, NULL, on_written, g_object_ref (self));
  g_task_set_task_data (task, new_request (self), free_request);
  g_task_run_in_thread (task, write_in_thread);
}

static void
forget (TzReportView *self)
{
  self->requested = FALSE;
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->model_name, g_free);
  tz_shown_report_set (&self->shown, NULL);
}

void
tz_report_view_show (TzReportView *self, const TzShownReport *shown, const char *model_name)
{
  forget (self);
  /* A text that is in view stays until the new one is written, or it would blink at each step of a paused
   * run. */
  if (shown->live || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), "", 0);

  tz_shown_report_set (&self->shown, shown);
  self->model_name = g_strdup (model_name);
  gtk_stack_set_visible_child_name (self->stack, shown->live ? "waiting" : "text");
  write_out (self);
}

const char *
tz_report_view_get_text (TzReportView *self)
{
  return self->text;
}

static gboolean
write_file (gpointer request, GFile *file, GError **error)
{
  g_autofree char *text = write_text (request);

  return tz_text_file_save (file, text, &TZ_TEXT_FORMAT_DEFAULT, error);
}

void
tz_report_view_save (TzReportView *self, TzDocument *model)
{
  tz_output_save (GTK_WIDGET (self), model, _ ("Save the Report"), C_ ("file name", "report"), "txt",
                  write_file, new_request (self), free_request);
}

static void
tz_report_view_dispose (GObject *object)
{
  forget (TZ_REPORT_VIEW (object));

  G_OBJECT_CLASS (tz_report_view_parent_class)->dispose (object);
}

static void
tz_report_view_class_init (TzReportViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_report_view_dispose;

  gtk_widget_class_set_css_name (widget_class, "reportview");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/results/tz-report-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TzReportView, stack);
  gtk_widget_class_bind_template_child (widget_class, TzReportView, view);
  gtk_widget_class_bind_template_callback (widget_class, write_out);
}

static void
tz_report_view_init (TzReportView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "app/document/tz-analysis.h"

#include "app/common/tz-settings.h"

/* All that parsing needs, copied so that the document may change meanwhile. */
typedef struct
{
  char *text;
  guint64 revision;
  GFile *directory;
  guint start_count;
  TzModelOptions options;
} Request;

static Request *
new_request (TzDocument *document, TzAnswers answers)
{
  Request *request = g_new0 (Request, 1);
  GFile *file = tz_document_get_file (document);
  g_autofree char *preference = g_settings_get_string (tz_settings_get (), "dialect");

  request->text = tz_document_dup_text (document);
  request->revision = tz_document_get_revision (document);
  request->directory = file != NULL ? g_file_get_parent (file) : NULL;
  request->start_count = answers.start_count;
  request->options = (TzModelOptions){
    .world_random = answers.world_random,
    .preferred_dialect = answers.preferred_dialect != TZ_DIALECT_UNSET ? answers.preferred_dialect
                                                                       : tz_dialect_from_name (preference),
    .from_world_container = tz_document_get_kind (document) == TZ_FILE_WORLD_MODEL,
  };

  return request;
}

/* Uses up the request. */
static TzAnalysis *
analyze (Request *request)
{
  TzAnalysis *self = g_atomic_rc_box_new (TzAnalysis);
  g_autoptr (TzFolder) folder = request->directory != NULL ? tz_folder_new (request->directory) : NULL;

  *self = (TzAnalysis){ request->text, request->revision, .options = request->options };
  if (request->start_count > 0)
    self->commands[0] = g_strdup_printf ("START %u", request->start_count);
  self->options.commands = (const char *const *) self->commands;
  self->options.folder = folder;
  self->model = tz_model_parse (self->text, &self->options);

  g_clear_object (&request->directory);
  g_free (request);
  return self;
}

TzAnalysis *
tz_analysis_new (TzDocument *document)
{
  return analyze (new_request (document, (TzAnswers){ 0 }));
}

static void
analyze_in_thread (GTask *task, gpointer source, gpointer request, GCancellable *cancellable)
{
  g_task_return_pointer (task, analyze (request), (GDestroyNotify) tz_analysis_unref);
}

void
tz_analysis_new_async (TzDocument *document, TzAnswers answers, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);

  g_task_set_task_data (task, new_request (document, answers), NULL);
  g_task_run_in_thread (task, analyze_in_thread);
}

TzAnalysis *
tz_analysis_new_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

TzAnalysis *
tz_analysis_ref (TzAnalysis *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_analysis (gpointer data)
{
  TzAnalysis *self = data;

  tz_model_unref (self->model);
  g_free (self->commands[0]);
  g_free (self->text);
}

void
tz_analysis_unref (TzAnalysis *self)
{
  g_atomic_rc_box_release_full (self, clear_analysis);
}

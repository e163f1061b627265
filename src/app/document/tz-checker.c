#include "app/document/tz-checker.h"

#include "app/common/tz-settings.h"

enum
{
  TYPING_PAUSE_MS = 30
};

struct _TzChecker
{
  GObject parent_instance;

  TzDocument *document;
  TzAnalysis *analysis;
  TzDiagnostic *stop;
  GPtrArray *problems;

  guint pause_timer;
  /* One parse at a time, however fast the typing. */
  gboolean parsing;
  gboolean parse_again;
};

static guint checked_signal;

G_DEFINE_FINAL_TYPE (TzChecker, tz_checker, G_TYPE_OBJECT)

static void
list_problems (TzChecker *self)
{
  GPtrArray *found = self->analysis != NULL ? self->analysis->model->diagnostics : NULL;

  g_clear_pointer (&self->problems, g_ptr_array_unref);
  self->problems = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_diagnostic_unref);
  if (self->stop != NULL)
    g_ptr_array_add (self->problems, tz_diagnostic_ref (self->stop));
  for (guint i = 0; found != NULL && i < found->len; i++)
    g_ptr_array_add (self->problems, tz_diagnostic_ref (found->pdata[i]));

  g_signal_emit (self, checked_signal, 0);
}

static void
on_analyzed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzChecker) self = data;
  g_autoptr (TzAnalysis) analysis = tz_analysis_new_finish (result);

  self->parsing = FALSE;
  if (self->parse_again)
    tz_checker_recheck (self);

  if (analysis->revision != tz_document_get_revision (self->document))
    return;

  g_clear_pointer (&self->analysis, tz_analysis_unref);
  self->analysis = g_steal_pointer (&analysis);
  list_problems (self);
}

static void
on_pause (gpointer data)
{
  TzChecker *self = data;

  self->pause_timer = 0;
  self->parse_again = self->parsing;
  if (self->parsing || !tz_document_is_editable (self->document))
    return;

  self->parsing = TRUE;
  tz_analysis_new_async (self->document, (TzAnswers){ 0 }, on_analyzed, g_object_ref (self));
}

void
tz_checker_recheck (TzChecker *self)
{
  g_clear_handle_id (&self->pause_timer, g_source_remove);
  self->pause_timer = g_timeout_add_once (TYPING_PAUSE_MS, on_pause, self);
}

static void
on_edit (TzChecker *self)
{
  g_clear_pointer (&self->stop, tz_diagnostic_unref);
  tz_checker_recheck (self);
}

TzDocument *
tz_checker_get_document (TzChecker *self)
{
  return self->document;
}

TzAnalysis *
tz_checker_get_analysis (TzChecker *self)
{
  if (self->analysis == NULL || self->analysis->revision != tz_document_get_revision (self->document))
    return NULL;

  return self->analysis;
}

gboolean
tz_checker_has_changed_since (TzChecker *self, const TzAnalysis *then)
{
  const TzAnalysis *now = tz_checker_get_analysis (self);

  /* Comparing the texts lets an undo make results good again. */
  if (now != NULL)
    return !g_str_equal (now->text, then->text);

  return tz_document_get_revision (tz_checker_get_document (self)) != then->revision;
}

GPtrArray *
tz_checker_get_problems (TzChecker *self)
{
  return self->problems;
}

void
tz_checker_set_stop (TzChecker *self, TzDiagnostic *stop)
{
  if (stop == self->stop)
    return;

  g_clear_pointer (&self->stop, tz_diagnostic_unref);
  self->stop = stop != NULL ? tz_diagnostic_ref (stop) : NULL;
  list_problems (self);
}

void
tz_checker_choose_dialect (TzChecker *self, TzDialect dialect, TzClock clock)
{
  TzAnalysis *current = tz_checker_get_analysis (self);
  g_autoptr (TzAnalysis) analysis = current != NULL ? tz_analysis_ref (current)
                                                    : tz_analysis_new (self->document);
  TzEdit edit = tz_model_choose_dialect (
      analysis->model, dialect != TZ_DIALECT_UNSET ? dialect : analysis->model->dialect, clock);

  tz_document_apply (self->document, &edit);
  g_free (edit.replacement);
}

static void
tz_checker_finalize (GObject *object)
{
  TzChecker *self = TZ_CHECKER (object);

  g_clear_handle_id (&self->pause_timer, g_source_remove);
  g_clear_pointer (&self->analysis, tz_analysis_unref);
  g_clear_pointer (&self->stop, tz_diagnostic_unref);
  g_ptr_array_unref (self->problems);
  g_object_unref (self->document);

  G_OBJECT_CLASS (tz_checker_parent_class)->finalize (object);
}

static void
tz_checker_class_init (TzCheckerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_checker_finalize;

  checked_signal = g_signal_new ("checked", TZ_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tz_checker_init (TzChecker *self)
{
  list_problems (self);
}

TzChecker *
tz_checker_new (TzDocument *document)
{
  TzChecker *self = g_object_new (TZ_TYPE_CHECKER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_edit), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "file-changed", G_CALLBACK (tz_checker_recheck), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tz_settings_get (), "changed::dialect", G_CALLBACK (tz_checker_recheck), self,
                           G_CONNECT_SWAPPED);
  tz_checker_recheck (self);

  return self;
}

#include "app/study/tz-study-bar.h"

#include "app/common/tz-long-text.h"
#include "study/tz-study.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  REFRESH_MILLISECONDS = 150,
  MINUTE = 60,
  HOUR = 3600,
  LONGEST_FORECAST = 1000 * HOUR,
};

struct _TzStudyBar
{
  GtkBox parent_instance;

  GtkLabel *count;
  GtkProgressBar *progress;
  GtkLabel *time_left;

  /* NULL unless it is busy. */
  TzViewContext *context;
  TzAnalysis *source;
  TzPlan *plan;

  /* NULL while it is being prepared. */
  TzStudy *study;
  guint timer;
  guint64 runs_shown;
  char *refusal;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TzStudyBar, tz_study_bar, GTK_TYPE_BOX)

static void
stop (TzStudyBar *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->study, tz_study_free);
  g_clear_object (&self->context);
}

static void
finish (TzStudyBar *self)
{
  stop (self);
  gtk_widget_hide (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
show_progress (TzStudyBar *self, const TzStudyProgress *progress)
{
  g_autofree char *count = g_strdup_printf (_ ("Runs: %u of %u"), (guint) progress->runs_done,
                                            (guint) MIN (progress->runs_in_all, G_MAXUINT));
  g_autofree char *left = NULL;

  if (progress->seconds_left < LONGEST_FORECAST)
    {
      guint seconds = (guint) ceil (progress->seconds_left);
      g_autofree char *time = seconds < HOUR ? g_strdup_printf ("%u:%02u", seconds / MINUTE, seconds % MINUTE)
                                             : g_strdup_printf ("%u:%02u:%02u", seconds / HOUR,
                                                                seconds % HOUR / MINUTE, seconds % MINUTE);

      left = g_strdup_printf (_ ("%s left"), time);
    }

  tz_label_update (self->count, count);
  tz_label_update (self->time_left, left != NULL ? left : "");
  gtk_progress_bar_set_fraction (self->progress, progress->fraction);
  gtk_widget_show (GTK_WIDGET (self));
}

static gboolean
poll_study (gpointer data)
{
  TzStudyBar *self = data;
  TzStudyProgress progress = tz_study_get_progress (self->study);

  if (progress.is_over || progress.runs_done != self->runs_shown)
    {
      g_autoptr (TzFindings) findings = tz_study_get_findings (self->study);

      self->runs_shown = progress.runs_done;
      tz_view_context_set_study (self->context, &(TzShownStudy){ findings, self->source, !progress.is_over });
    }

  if (progress.is_over)
    finish (self);
  else
    show_progress (self, &progress);

  return G_SOURCE_CONTINUE;
}

static void
start_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const TzStudyBar *self = data;
  GError *error = NULL;
  TzStudy *study = tz_study_start (self->source->text, &self->source->options, self->plan, NULL, &error);

  if (study != NULL)
    g_task_return_pointer (task, study, (GDestroyNotify) tz_study_free);
  else
    g_task_return_error (task, error);
}

static void
on_started (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzStudyBar) self = data;
  g_autoptr (GError) error = NULL;

  self->study = g_task_propagate_pointer (G_TASK (result), &error);
  self->runs_shown = G_MAXUINT64;
  if (error != NULL)
    self->refusal = g_strdup (error->message);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    stop (self);
  else if (error != NULL)
    finish (self);
  else
    self->timer = g_timeout_add (REFRESH_MILLISECONDS, poll_study, self);
}

static void
on_analyzed (GObject *source, GAsyncResult *result, gpointer data)
{
  TzStudyBar *self = data;
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_started, self);

  g_clear_pointer (&self->source, tz_analysis_unref);
  self->source = tz_analysis_new_finish (result);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, start_in_thread);
}

void
tz_study_bar_start (TzStudyBar *self, TzViewContext *context, const TzPlan *plan)
{
  self->context = g_object_ref (context);
  g_clear_pointer (&self->refusal, g_free);
  g_clear_pointer (&self->plan, tz_plan_free);
  self->plan = tz_plan_copy (plan);

  tz_view_context_analyze_async (context, on_analyzed, g_object_ref (self));
  g_signal_emit (self, changed_signal, 0);
}

gboolean
tz_study_bar_is_busy (TzStudyBar *self)
{
  return self->context != NULL;
}

const char *
tz_study_bar_get_refusal (TzStudyBar *self)
{
  return self->refusal;
}

static void
on_cancel (TzStudyBar *self)
{
  if (self->study != NULL)
    tz_study_cancel (self->study);
}

static void
tz_study_bar_finalize (GObject *object)
{
  TzStudyBar *self = TZ_STUDY_BAR (object);

  stop (self);
  g_clear_pointer (&self->source, tz_analysis_unref);
  g_clear_pointer (&self->plan, tz_plan_free);
  g_free (self->refusal);

  G_OBJECT_CLASS (tz_study_bar_parent_class)->finalize (object);
}

static void
tz_study_bar_class_init (TzStudyBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_study_bar_finalize;

  changed_signal = g_signal_new ("changed", TZ_TYPE_STUDY_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "notice");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/study/tz-study-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TzStudyBar, count);
  gtk_widget_class_bind_template_child (widget_class, TzStudyBar, progress);
  gtk_widget_class_bind_template_child (widget_class, TzStudyBar, time_left);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
tz_study_bar_init (TzStudyBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

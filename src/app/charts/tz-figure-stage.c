#include "app/charts/tz-figure-stage.h"

#include "app/charts/tz-replaying.h"
#include "app/common/tz-notice.h"

#include <glib/gi18n.h>

struct _TzFigureStage
{
  GtkBox parent_instance;

  TzActivityBar *bar;
  TzNotice *waiting_notice;
  TzNotice *cancelled_notice;
  TzNotice *mistake_notice;

  TzChartView *view;
  TzShownReport shown;
  TzListedFigure *figure;
  /* NULL while a replay is needed and has not given it. */
  TzReport *report;
};

G_DEFINE_FINAL_TYPE (TzFigureStage, tz_figure_stage, GTK_TYPE_BOX)

static void
update_view (TzFigureStage *self)
{
  g_autoptr (TzChartSource) source = NULL;

  if (self->report != NULL)
    source = tz_chart_source_new_for_report (self->figure->id, self->figure->spec, self->report,
                                             self->shown.end_time);
  tz_chart_view_show (self->view, source);
}

static void
on_replayed (GObject *activity, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzFigureStage) self = NULL;
  g_autofree GWeakRef *owner = data;
  g_autoptr (GError) error = NULL;

  self = g_weak_ref_get (owner);
  g_weak_ref_clear (owner);
  if (self == NULL || self->view == NULL || !tz_activity_bar_end (self->bar, TZ_ACTIVITY (activity)))
    return;

  self->report = tz_replay_for_figure_finish (result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tz_notice_set_text (self->cancelled_notice, _ ("This figure needs the model to be run again."));
  else if (error != NULL)
    tz_notice_set_text (self->mistake_notice, error->message);
  update_view (self);
}

static void
fetch_report (TzFigureStage *self)
{
  gboolean needs_replay = tz_figure_spec_needs_replay (self->figure->spec);

  g_clear_pointer (&self->report, tz_report_unref);
  tz_activity_bar_abandon (self->bar);
  tz_notice_set_text (self->cancelled_notice, NULL);
  tz_notice_set_text (self->mistake_notice, NULL);
  tz_notice_set_text (self->waiting_notice, needs_replay && self->shown.live
                                                ? _ ("This figure appears when the run ends or is paused.")
                                                : NULL);

  if (!needs_replay)
    self->report = tz_report_ref (self->shown.report);
  else if (!self->shown.live)
    {
      /* Weak, so that closing the tab cancels the replay. */
      GWeakRef *owner = g_new (GWeakRef, 1);

      g_weak_ref_init (owner, self);
      tz_replay_for_figure_async (
          &self->shown, self->figure->spec,
          tz_activity_bar_begin (self->bar, _ ("Running the model again for this figure…")), on_replayed,
          owner);
    }
}

static void
retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  fetch_report (TZ_FIGURE_STAGE (widget));
}

static gboolean
need_same_replay (const TzFigureSpec *one, const TzFigureSpec *other)
{
  g_auto (GStrv) ones = tz_figure_spec_list_expressions (one);
  g_auto (GStrv) others = tz_figure_spec_list_expressions (other);

  return tz_figure_spec_count_timed (one) == tz_figure_spec_count_timed (other)
         && g_strv_equal ((const char *const *) ones, (const char *const *) others);
}

void
tz_figure_stage_show (TzFigureStage *self, const TzShownReport *shown, const TzListedFigure *figure)
{
  g_autoptr (TzListedFigure) before = self->figure;
  gboolean is_same_report = shown->report == self->shown.report && shown->live == self->shown.live;
  gboolean is_same_figure = before != NULL && g_str_equal (before->id, figure->id);
  gboolean goes_on = shown->source == self->shown.source && shown->number == self->shown.number;

  self->figure = tz_listed_figure_copy (figure);
  tz_shown_report_set (&self->shown, shown);

  if (!is_same_report || before == NULL || !need_same_replay (before->spec, figure->spec))
    fetch_report (self);
  update_view (self);

  /* A zoom would hide a range that was just typed. */
  if (!is_same_figure || !goes_on || is_same_report)
    tz_chart_view_show_all (self->view);
}

void
tz_figure_stage_set_view (TzFigureStage *self, TzChartView *view)
{
  g_set_weak_pointer (&self->view, view);
}

static void
tz_figure_stage_finalize (GObject *object)
{
  TzFigureStage *self = TZ_FIGURE_STAGE (object);

  g_clear_weak_pointer (&self->view);
  tz_shown_report_set (&self->shown, NULL);
  g_clear_pointer (&self->figure, tz_listed_figure_free);
  g_clear_pointer (&self->report, tz_report_unref);

  G_OBJECT_CLASS (tz_figure_stage_parent_class)->finalize (object);
}

static void
tz_figure_stage_class_init (TzFigureStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_figure_stage_finalize;

  gtk_widget_class_install_action (widget_class, "figure.retry", NULL, retry);

  g_type_ensure (TZ_TYPE_ACTIVITY_BAR);
  g_type_ensure (TZ_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/charts/tz-figure-stage.ui");
  gtk_widget_class_bind_template_child (widget_class, TzFigureStage, bar);
  gtk_widget_class_bind_template_child (widget_class, TzFigureStage, waiting_notice);
  gtk_widget_class_bind_template_child (widget_class, TzFigureStage, cancelled_notice);
  gtk_widget_class_bind_template_child (widget_class, TzFigureStage, mistake_notice);
}

static void
tz_figure_stage_init (TzFigureStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

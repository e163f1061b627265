#include "app/results/tz-observation-list.h"

#include "app/common/tz-long-text.h"
#include "app/common/tz-settings.h"
#include "app/common/tz-width-first.h"
#include "insight/tz-observation.h"

#include <glib/gi18n.h>

enum
{
  /* Any more would crowd out the charts. */
  MOST_SHOWN = 3
};

struct _TzObservationList
{
  GtkBox parent_instance;

  GtkBox *rows;
  GtkLabel *summary;
  GtkToggleButton *toggle;

  TzViewContext *context;
  /* What is observed, or is being. Its report is NULL while there is nothing to observe. */
  TzShownReport subject;
  GPtrArray *observations;
};

typedef struct
{
  TzShownReport shown;
  gboolean is_final;
} Request;

G_DEFINE_FINAL_TYPE (TzObservationList, tz_observation_list, GTK_TYPE_BOX)

static const TzObservation *
get_observation (GtkWidget *widget, GVariant *index)
{
  return TZ_OBSERVATION_LIST (widget)->observations->pdata[g_variant_get_uint32 (index)];
}

static void
activate_go_to (GtkWidget *widget, const char *action, GVariant *index)
{
  tz_view_context_go_to (TZ_OBSERVATION_LIST (widget)->context, get_observation (widget, index)->place);
}

static void
activate_mend (GtkWidget *widget, const char *action, GVariant *index)
{
  TzViewContext *context = TZ_OBSERVATION_LIST (widget)->context;
  TzDocument *document = tz_view_context_get_document (context);
  const TzObservation *observation = get_observation (widget, index);
  g_autoptr (GArray) edits = g_array_ref (observation->edits);

  tz_view_context_go_to (context, observation->place);
  tz_document_apply_all (document, edits);
}

/* The places and edits are of the text that was run. */
static void
enable_actions (TzObservationList *self)
{
  gboolean is_fresh = self->subject.source != NULL
                      && !tz_checker_has_changed_since (tz_view_context_get_checker (self->context),
                                                        self->subject.source);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "observation.go-to", is_fresh);
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "observation.mend",
      is_fresh && tz_document_is_editable (tz_view_context_get_document (self->context)));
}

static void
offer (GtkBuilder *row, const char *id, const char *label, const char *action, GVariant *target)
{
  g_object_set (gtk_builder_get_object (row, id), "label", label, "action-target", target, "action-name",
                action, "visible", TRUE, NULL);
}

static void
add_row (TzObservationList *self, guint index)
{
  const TzObservation *observation = self->observations->pdata[index];
  g_autoptr (GtkBuilder) row = gtk_builder_new_from_resource (RESOURCE_PATH "/results/tz-observation.ui");
  g_autofree char *line = g_strdup_printf (_ ("Line %u"), observation->place.start.line + 1);

  tz_label_update (GTK_LABEL (gtk_builder_get_object (row, "text")), observation->text);
  gtk_image_set_from_icon_name (GTK_IMAGE (gtk_builder_get_object (row, "icon")),
                                observation->kind < TZ_OBSERVATION_BOTTLENECK ? "tz-warning" : "tz-note");
  if (observation->has_place)
    offer (row, "place", line, "observation.go-to", g_variant_new_uint32 (index));
  if (observation->measure != NULL)
    offer (row, "remedy", observation->remedy, "results.replicate",
           g_variant_new_string (observation->measure));
  else if (observation->remedy != NULL)
    offer (row, "remedy", observation->remedy, "observation.mend", g_variant_new_uint32 (index));

  gtk_box_append (self->rows, GTK_WIDGET (gtk_builder_get_object (row, "row")));
}

/* Takes the observations, which may be NULL. */
static void
show_observations (TzObservationList *self, GPtrArray *observations)
{
  guint count = observations != NULL ? MIN (observations->len, MOST_SHOWN) : 0;
  g_autofree char *summary = g_strdup_printf (
      ngettext ("%u observation about this run", "%u observations about this run", count), count);
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->rows))) != NULL)
    gtk_box_remove (self->rows, row);
  g_clear_pointer (&self->observations, g_ptr_array_unref);
  self->observations = observations;

  for (guint i = 0; i < count; i++)
    add_row (self, i);
  tz_label_update (self->summary, summary);
  enable_actions (self);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

static void
observe_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;

  g_task_return_pointer (task,
                         tz_observe (request->shown.source->model, request->shown.report, request->is_final),
                         (GDestroyNotify) g_ptr_array_unref);
}

static void
on_observed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzObservationList) self = data;
  g_autofree Request *request = g_task_get_task_data (G_TASK (result));

  if (request->shown.report == self->subject.report)
    show_observations (self, g_task_propagate_pointer (G_TASK (result), NULL));
  tz_shown_report_set (&request->shown, NULL);
}

static void
update (TzObservationList *self)
{
  TzRun *run = tz_runner_get_run (tz_view_context_get_runner (self->context));
  const TzShownReport *shown = tz_view_context_get_report (self->context);
  g_autoptr (GTask) task = NULL;
  Request *request;

  /* Until a new run has figures, the old ones stay, and what was said of them. */
  if (shown->report == NULL || tz_run_get_figures (run) == NULL
      || (shown->report == self->subject.report && tz_run_is_over (run)))
    return;

  tz_shown_report_set (&self->subject, tz_run_is_over (run) ? shown : NULL);
  if (self->subject.report == NULL)
    {
      show_observations (self, NULL);
      return;
    }

  request = g_new0 (Request, 1);
  tz_shown_report_set (&request->shown, shown);
  request->is_final = !shown->is_snapshot || tz_run_get_status (run)->phase == TZ_PHASE_FINISHED;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "observation.mend", FALSE);

  task = g_task_new (NULL, NULL, on_observed, g_object_ref (self));
  g_task_set_task_data (task, request, NULL);
  g_task_run_in_thread (task, observe_in_thread);
}

void
tz_observation_list_follow (TzObservationList *self, TzViewContext *context)
{
  TzRunner *runner = tz_view_context_get_runner (context);

  self->context = g_object_ref (context);
  g_signal_connect_object (context, "report-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (runner, "stale-changed", G_CALLBACK (enable_actions), self, G_CONNECT_SWAPPED);
}

static char *
choose_arrow (TzObservationList *self, gboolean unfolded)
{
  return g_strdup (unfolded ? "pan-up-symbolic" : "pan-down-symbolic");
}

static void
tz_observation_list_dispose (GObject *object)
{
  /* An answer that is on its way then finds no taker. */
  tz_shown_report_set (&TZ_OBSERVATION_LIST (object)->subject, NULL);

  G_OBJECT_CLASS (tz_observation_list_parent_class)->dispose (object);
}

static void
tz_observation_list_finalize (GObject *object)
{
  TzObservationList *self = TZ_OBSERVATION_LIST (object);

  g_clear_pointer (&self->observations, g_ptr_array_unref);
  g_clear_object (&self->context);

  G_OBJECT_CLASS (tz_observation_list_parent_class)->finalize (object);
}

static void
tz_observation_list_class_init (TzObservationListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_observation_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = tz_observation_list_finalize;

  gtk_widget_class_install_action (widget_class, "observation.go-to", "u", activate_go_to);
  gtk_widget_class_install_action (widget_class, "observation.mend", "u", activate_mend);

  g_type_ensure (TZ_TYPE_WIDTH_FIRST);
  gtk_widget_class_set_css_name (widget_class, "observations");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/results/tz-observation-list.ui");
  gtk_widget_class_bind_template_child (widget_class, TzObservationList, rows);
  gtk_widget_class_bind_template_child (widget_class, TzObservationList, summary);
  gtk_widget_class_bind_template_child (widget_class, TzObservationList, toggle);
  gtk_widget_class_bind_template_callback (widget_class, choose_arrow);
}

static void
tz_observation_list_init (TzObservationList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (tz_settings_get (), "observations-unfolded", self->toggle, "active",
                   G_SETTINGS_BIND_DEFAULT);
}

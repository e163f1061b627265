#include "app/study/tz-study-view.h"

#include "app/common/tz-notice.h"
#include "app/study/tz-factor-field.h"
#include "app/study/tz-findings-view.h"
#include "app/study/tz-measure-picker.h"
#include "app/study/tz-plan-editor.h"
#include "app/study/tz-study-bar.h"
#include "app/study/tz-warm-up-view.h"

#include <glib/gi18n.h>

enum
{
  OFFERED_REPLICATIONS = 30,
  FACTORS_IN_ROW = 2,
};

struct _TzStudyView
{
  AdwBin parent_instance;

  GtkGrid *factors;
  GtkWidget *factor_hint;
  TzMeasurePicker *measures;
  GtkSpinButton *replications;
  GtkToggleButton *options_toggle;
  TzStudyBar *bar;
  TzNotice *refusal_notice;
  TzNotice *stale_notice;
  GtkStack *pages;
  TzFindingsView *findings;
  AdwBin *warm_up;
  GtkViewport *side;

  TzViewContext *context;
  TzStudyDraft *draft;
  /* The latest study did not come from the form. */
  gboolean is_aside;
};

G_DEFINE_FINAL_TYPE (TzStudyView, tz_study_view, ADW_TYPE_BIN)

static const char *
find_staleness (TzStudyView *self)
{
  const TzFindings *findings = tz_view_context_get_study (self->context)->findings;

  if (findings == NULL)
    return NULL;
  if (tz_view_context_is_study_stale (self->context))
    return _ ("The model has changed since this study.");
  if (self->is_aside)
    return _ ("These are replications of the model as it is. The form still has your own study.");
  if (!tz_plan_equal (findings->plan, tz_study_draft_get_plan (self->draft)))
    return _ ("The form has changed since this study. Run it again to see the effect.");

  return NULL;
}

static void
update (TzStudyView *self)
{
  gboolean is_busy = tz_study_bar_is_busy (self->bar);
  const char *page = tz_view_context_get_study (self->context)->findings != NULL ? "findings" : "empty";

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "study.run",
                                 !is_busy && tz_study_draft_get_plan (self->draft)->measures->len > 0);
  tz_notice_set_text (self->stale_notice, is_busy ? NULL : find_staleness (self));
  gtk_stack_set_visible_child_name (self->pages,
                                    adw_bin_get_child (self->warm_up) != NULL ? "warm-up" : page);
}

static void
on_bar_changed (TzStudyView *self)
{
  tz_notice_set_text (self->refusal_notice, tz_study_bar_get_refusal (self->bar));
  update (self);
}

/* The change may have mended what was refused. */
static void
on_edited (TzStudyView *self)
{
  tz_notice_set_text (self->refusal_notice, NULL);
  update (self);
}

static void
update_side (TzStudyView *self)
{
  gtk_viewport_set_child (self->side, gtk_toggle_button_get_active (self->options_toggle)
                                          ? tz_plan_editor_new (self->draft)
                                          : NULL);
}

static void
on_replications_changed (TzStudyView *self)
{
  tz_study_draft_get_plan (self->draft)->replications = gtk_spin_button_get_value_as_int (self->replications);
  tz_study_draft_commit (self->draft);
}

static void
on_restructured (TzStudyView *self)
{
  const TzPlan *plan = tz_study_draft_get_plan (self->draft);

  g_signal_handlers_block_by_func (self->replications, on_replications_changed, self);
  gtk_spin_button_set_value (self->replications, plan->replications);
  g_signal_handlers_unblock_by_func (self->replications, on_replications_changed, self);

  gtk_widget_set_visible (self->factor_hint,
                          plan->factors->len == 0
                              && tz_study_draft_get_offer (self->draft)->factors->len == 0);
  update_side (self);
}

static void
follow_text (TzStudyView *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  tz_study_draft_refresh (self->draft);
  update (self);
}

static void
start (TzStudyView *self, const TzPlan *plan)
{
  adw_bin_set_child (self->warm_up, NULL);
  gtk_toggle_button_set_active (self->options_toggle, FALSE);
  tz_study_bar_start (self->bar, self->context, plan);
}

static void
activate_run (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TzStudyView *self = TZ_STUDY_VIEW (widget);

  gtk_spin_button_update (self->replications);
  tz_study_draft_commit (self->draft);
  self->is_aside = FALSE;
  start (self, tz_study_draft_get_plan (self->draft));
}

static void
activate_suggest_warm_up (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TzStudyView *self = TZ_STUDY_VIEW (widget);

  adw_bin_set_child (self->warm_up, tz_warm_up_view_new (self->context, self->draft));
  update (self);
}

static void
activate_close_warm_up (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TzStudyView *self = TZ_STUDY_VIEW (widget);

  adw_bin_set_child (self->warm_up, NULL);
  update (self);
}

void
tz_study_view_vary (TzStudyView *self, const char *name)
{
  tz_study_draft_vary (self->draft, name);
}

void
tz_study_view_replicate (TzStudyView *self, const char *measure, guint report)
{
  g_autoptr (TzPlan) plan = tz_plan_new ();

  if (tz_study_bar_is_busy (self->bar))
    return;

  g_ptr_array_add (plan->measures, tz_measure_new (measure));
  plan->replications = OFFERED_REPLICATIONS;
  plan->report = report;
  self->is_aside = !tz_study_draft_propose (self->draft, plan);
  start (self, plan);
}

GtkWidget *
tz_study_view_new (TzViewContext *context)
{
  TzStudyView *self = g_object_new (TZ_TYPE_STUDY_VIEW, NULL);

  self->context = g_object_ref (context);
  self->draft = tz_study_draft_new (context);
  for (int i = 0; i < TZ_FACTORS_IN_FORM; i++)
    gtk_grid_attach (self->factors, tz_factor_field_new (self->draft, i), i % FACTORS_IN_ROW,
                     i / FACTORS_IN_ROW, 1, 1);
  tz_measure_picker_edit (self->measures, self->draft);
  tz_findings_view_follow (self->findings, context, GTK_WIDGET (self));

  g_signal_connect_object (self->draft, "restructured", G_CALLBACK (on_restructured), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "study-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tz_view_context_get_checker (context), "checked", G_CALLBACK (follow_text), self,
                           G_CONNECT_SWAPPED);
  on_restructured (self);
  update (self);

  return GTK_WIDGET (self);
}

static void
tz_study_view_finalize (GObject *object)
{
  TzStudyView *self = TZ_STUDY_VIEW (object);

  g_object_unref (self->draft);
  g_object_unref (self->context);

  G_OBJECT_CLASS (tz_study_view_parent_class)->finalize (object);
}

static void
tz_study_view_class_init (TzStudyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_study_view_finalize;

  gtk_widget_class_install_action (widget_class, "study.run", NULL, activate_run);
  gtk_widget_class_install_action (widget_class, "study.suggest-warm-up", NULL, activate_suggest_warm_up);
  gtk_widget_class_install_action (widget_class, "study.close-warm-up", NULL, activate_close_warm_up);

  g_type_ensure (TZ_TYPE_FINDINGS_VIEW);
  g_type_ensure (TZ_TYPE_MEASURE_PICKER);
  g_type_ensure (TZ_TYPE_NOTICE);
  g_type_ensure (TZ_TYPE_STUDY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/study/tz-study-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TzStudyView, factors);
  gtk_widget_class_bind_template_child (widget_class, TzStudyView, factor_hint);
  gtk_widget_class_bind_template_child (widget_class, TzStudyView, measures);
  gtk_widget_class_bind_template_child (widget_class, TzStudyView, replications);
  gtk_widget_class_bind_template_child (widget_class, TzStudyView, options_toggle);
  gtk_widget_class_bind_template_child (widget_class, TzStudyView, bar);
  gtk_widget_class_bind_template_child (widget_class, TzStudyView, refusal_notice);
  gtk_widget_class_bind_template_child (widget_class, TzStudyView, stale_notice);
  gtk_widget_class_bind_template_child (widget_class, TzStudyView, pages);
  gtk_widget_class_bind_template_child (widget_class, TzStudyView, findings);
  gtk_widget_class_bind_template_child (widget_class, TzStudyView, warm_up);
  gtk_widget_class_bind_template_child (widget_class, TzStudyView, side);
  gtk_widget_class_bind_template_callback (widget_class, follow_text);
  gtk_widget_class_bind_template_callback (widget_class, on_bar_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_replications_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_side);
}

static void
tz_study_view_init (TzStudyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "app/study/tz-study-draft.h"

struct _TzStudyDraft
{
  GObject parent_instance;

  TzViewContext *context;
  TzPlan *plan;
  gboolean is_kept;

  TzStudyOffer *offer;
  /* What the offer is of, or is being made of. */
  TzAnalysis *analysis;
  gboolean busy;
  char *wanted_factor;
};

enum
{
  RESTRUCTURED,
  EDITED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TzStudyDraft, tz_study_draft, G_TYPE_OBJECT)

static void
emit_from (TzStudyDraft *self, guint first)
{
  for (guint i = first; i < N_SIGNALS; i++)
    g_signal_emit (self, signals[i], 0);
}

static void
keep (TzStudyDraft *self)
{
  TzModelKeys *keys = tz_view_context_get_keys (self->context);

  self->is_kept = TRUE;
  tz_plan_save (self->plan, tz_model_keys_get (keys));
  tz_model_keys_commit (keys);
}

void
tz_study_draft_commit (TzStudyDraft *self)
{
  keep (self);
  emit_from (self, EDITED);
}

void
tz_study_draft_commit_structure (TzStudyDraft *self)
{
  GPtrArray *constraints = self->plan->constraints;
  const char *objective = self->plan->objective;

  for (guint i = constraints->len; i > 0; i--)
    if (tz_plan_find_measure (self->plan, ((TzConstraint *) constraints->pdata[i - 1])->measure) < 0)
      g_ptr_array_remove_index (constraints, i - 1);
  if (objective != NULL && tz_plan_find_measure (self->plan, objective) < 0
      && tz_plan_find_factor (self->plan, objective) < 0)
    g_clear_pointer (&self->plan->objective, g_free);

  keep (self);
  emit_from (self, RESTRUCTURED);
}

gboolean
tz_study_draft_propose (TzStudyDraft *self, const TzPlan *plan)
{
  if (self->is_kept)
    return tz_plan_equal (self->plan, plan);

  tz_plan_free (self->plan);
  self->plan = tz_plan_copy (plan);
  tz_study_draft_commit_structure (self);
  return TRUE;
}

static void
load (TzStudyDraft *self)
{
  g_clear_pointer (&self->plan, tz_plan_free);
  self->plan = tz_plan_load (tz_model_keys_get (tz_view_context_get_keys (self->context)));
  self->is_kept = self->plan != NULL;
  if (!self->is_kept)
    self->plan = tz_study_offer_make_plan (self->offer);

  emit_from (self, RESTRUCTURED);
}

/* It joins the user's factors, and displaces one that was only a guess or that the model has lost. */
static void
add_wanted_factor (TzStudyDraft *self)
{
  g_autofree char *name = g_steal_pointer (&self->wanted_factor);
  const TzFactor *offered = name != NULL ? tz_study_offer_find_factor (self->offer, name) : NULL;
  GPtrArray *factors = self->plan->factors;

  if (offered == NULL || tz_plan_find_factor (self->plan, name) >= 0)
    return;

  for (guint i = factors->len; i > 0; i--)
    if (!self->is_kept || i >= TZ_FACTORS_IN_FORM
        || tz_study_offer_find_factor (self->offer, ((TzFactor *) factors->pdata[i - 1])->name) == NULL)
      g_ptr_array_remove_index (factors, i - 1);

  g_ptr_array_add (factors, tz_factor_new (offered->name, offered->values));
  tz_study_draft_commit_structure (self);
}

static void
make_offer_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const TzAnalysis *analysis = data;

  g_task_return_pointer (task, tz_study_offer_new (analysis->model), (GDestroyNotify) tz_study_offer_free);
}

static void
on_offer_made (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzStudyDraft) self = data;

  self->busy = FALSE;
  tz_study_offer_free (self->offer);
  self->offer = g_task_propagate_pointer (G_TASK (result), NULL);

  if (self->is_kept)
    emit_from (self, RESTRUCTURED);
  else
    load (self);
  tz_study_draft_refresh (self);
}

void
tz_study_draft_refresh (TzStudyDraft *self)
{
  TzAnalysis *analysis = tz_checker_get_analysis (tz_view_context_get_checker (self->context));
  g_autoptr (GTask) task = NULL;

  if (self->busy || analysis == NULL)
    return;

  if (analysis == self->analysis)
    {
      add_wanted_factor (self);
      return;
    }

  g_clear_pointer (&self->analysis, tz_analysis_unref);
  self->analysis = tz_analysis_ref (analysis);
  self->busy = TRUE;
  task = g_task_new (NULL, NULL, on_offer_made, g_object_ref (self));
  g_task_set_task_data (task, analysis, NULL);
  g_task_run_in_thread (task, make_offer_in_thread);
}

void
tz_study_draft_vary (TzStudyDraft *self, const char *name)
{
  g_free (self->wanted_factor);
  self->wanted_factor = g_strdup (name);
  tz_study_draft_refresh (self);
}

TzPlan *
tz_study_draft_get_plan (TzStudyDraft *self)
{
  return self->plan;
}

const TzStudyOffer *
tz_study_draft_get_offer (TzStudyDraft *self)
{
  return self->offer;
}

static void
tz_study_draft_finalize (GObject *object)
{
  TzStudyDraft *self = TZ_STUDY_DRAFT (object);

  g_object_unref (self->context);
  tz_plan_free (self->plan);
  tz_study_offer_free (self->offer);
  g_clear_pointer (&self->analysis, tz_analysis_unref);
  g_free (self->wanted_factor);

  G_OBJECT_CLASS (tz_study_draft_parent_class)->finalize (object);
}

static void
tz_study_draft_class_init (TzStudyDraftClass *klass)
{
  static const char *const names[] = { [RESTRUCTURED] = "restructured", [EDITED] = "edited" };

  G_OBJECT_CLASS (klass)->finalize = tz_study_draft_finalize;

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TZ_TYPE_STUDY_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
tz_study_draft_init (TzStudyDraft *self)
{
  self->offer = tz_study_offer_new (NULL);
}

TzStudyDraft *
tz_study_draft_new (TzViewContext *context)
{
  TzStudyDraft *self = g_object_new (TZ_TYPE_STUDY_DRAFT, NULL);

  self->context = g_object_ref (context);
  g_signal_connect_object (tz_view_context_get_keys (context), "loaded", G_CALLBACK (load), self,
                           G_CONNECT_SWAPPED);
  load (self);

  return self;
}

#include "app/study/tz-plan-editor.h"

#include "app/charts/tz-field.h"
#include "app/common/tz-choice.h"
#include "app/common/tz-long-text.h"
#include "figure/tz-range.h"

#include <glib/gi18n.h>
#include <math.h>

#define PER_CENT 100.0

enum
{
  WIDEST_CHARS = 20
};

/* The choices of theory. The kinds of system follow. */
enum
{
  THEORY_RECOGNIZED,
  THEORY_NONE,
  THEORY_FIRST_KIND,
};

struct _TzPlanEditor
{
  GtkBox parent_instance;

  TzField *precision_field;
  TzField *most_field;
  TzField *confidence_field;
  TzField *seed_field;
  TzField *warm_up_field;
  GtkDropDown *theory;
  GtkBox *parameters;
  GtkDropDown *objective;
  GtkBox *bounds;

  TzStudyDraft *draft;
  TzPlan *plan;
  TzPlan *defaults;

  /* What the fields edit, in the units that they show. */
  double precision;
  double most_replications;
  double confidence;
  double seed;
  /* By measure. */
  GArray *ranges;
};

G_DEFINE_FINAL_TYPE (TzPlanEditor, tz_plan_editor, GTK_TYPE_BOX)

static GtkWidget *
new_label (const char *text)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "max-width-chars", WIDEST_CHARS, NULL);

  tz_label_update (label, text);
  return GTK_WIDGET (label);
}

static TzField *
add_field (GtkWidget *row, const char *name)
{
  TzField *field = g_object_new (TZ_TYPE_FIELD, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (field));
  return field;
}

static GtkWidget *
add_row (GtkBox *box)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  gtk_box_append (box, row);
  return row;
}

/* Theory */

static void
show_parameters (TzPlanEditor *self)
{
  guint choice = gtk_drop_down_get_selected (self->theory);
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->parameters));

  for (TzQueueingParameter i = 0; row != NULL; i++, row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_visible (row, choice >= THEORY_FIRST_KIND
                                     && tz_queueing_kind_takes (choice - THEORY_FIRST_KIND, i));
}

static void
on_theory_chosen (TzPlanEditor *self)
{
  guint choice = gtk_drop_down_get_selected (self->theory);

  g_clear_pointer (&self->plan->theory, g_free);
  if (choice != THEORY_RECOGNIZED)
    self->plan->theory = g_strdup (
        choice == THEORY_NONE ? TZ_PLAN_NO_THEORY : tz_queueing_kind_get_name (choice - THEORY_FIRST_KIND));

  show_parameters (self);
  tz_study_draft_commit (self->draft);
}

static void
build_theory (TzPlanEditor *self)
{
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (self->theory));
  TzQueueingKind kind;

  gtk_string_list_append (names, _ ("Recognize from the Model"));
  gtk_string_list_append (names, _ ("No Formula"));
  for (kind = 0; kind < TZ_N_QUEUEING_KINDS; kind++)
    gtk_string_list_append (names, tz_queueing_kind_get_name (kind));
  if (self->plan->theory != NULL)
    gtk_drop_down_set_selected (self->theory, tz_queueing_kind_find (self->plan->theory, &kind)
                                                  ? THEORY_FIRST_KIND + kind
                                                  : THEORY_NONE);

  for (TzQueueingParameter i = 0; i < TZ_N_QUEUEING_PARAMETERS; i++)
    {
      GtkWidget *row = add_row (self->parameters);
      TzField *field;

      gtk_box_append (GTK_BOX (row), new_label (tz_queueing_parameter_get_title (i)));
      field = add_field (row, tz_queueing_parameter_get_title (i));
      gtk_entry_set_placeholder_text (GTK_ENTRY (field), _ ("number or name"));
      tz_field_edit_text (field, &self->plan->theory_parameters[i]);
    }

  show_parameters (self);
  g_signal_connect_object (self->theory, "notify::selected", G_CALLBACK (on_theory_chosen), self,
                           G_CONNECT_SWAPPED);
}

/* The best point */

static const char *
get_measure_title (TzPlanEditor *self, const TzMeasure *measure)
{
  const TzMeasure *offered = tz_study_offer_find_measure (tz_study_draft_get_offer (self->draft),
                                                          measure->expression);

  return (offered != NULL ? offered : measure)->title;
}

/* After "Not Wanted" come the least and the greatest of each factor, and then of each measure. */
static void
on_objective_chosen (TzPlanEditor *self)
{
  const GPtrArray *factors = self->plan->factors;
  guint choice = gtk_drop_down_get_selected (self->objective);
  guint index = (choice - 1) / 2;

  g_clear_pointer (&self->plan->objective, g_free);
  if (choice > 0)
    self->plan->objective = g_strdup (
        index < factors->len ? ((TzFactor *) factors->pdata[index])->name
                             : tz_plan_get_measure (self->plan, index - factors->len)->expression);
  self->plan->maximizes = choice > 0 && choice % 2 == 0;

  gtk_widget_set_sensitive (GTK_WIDGET (self->bounds), choice > 0);
  tz_study_draft_commit (self->draft);
}

static void
add_objectives (TzPlanEditor *self, const char *title, gboolean is_chosen)
{
  GListModel *names = gtk_drop_down_get_model (self->objective);

  gtk_string_list_take (GTK_STRING_LIST (names), g_strdup_printf (_ ("Least: %s"), title));
  gtk_string_list_take (GTK_STRING_LIST (names), g_strdup_printf (_ ("Greatest: %s"), title));
  if (is_chosen)
    gtk_drop_down_set_selected (self->objective,
                                g_list_model_get_n_items (names) - (self->plan->maximizes ? 1 : 2));
}

static void
build_objectives (TzPlanEditor *self)
{
  const TzPlan *plan = self->plan;
  int factor = plan->objective != NULL ? tz_plan_find_factor (plan, plan->objective) : -1;
  int measure = plan->objective != NULL && factor < 0 ? tz_plan_find_measure (plan, plan->objective) : -1;

  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->objective)), _ ("Not Wanted"));
  for (guint i = 0; i < plan->factors->len; i++)
    add_objectives (self, tz_plan_get_factor (plan, i)->name, (int) i == factor);
  for (guint i = 0; i < self->ranges->len; i++)
    add_objectives (self, get_measure_title (self, plan->measures->pdata[i]), (int) i == measure);

  gtk_widget_set_sensitive (GTK_WIDGET (self->bounds), plan->objective != NULL);
  g_signal_connect_object (self->objective, "notify::selected", G_CALLBACK (on_objective_chosen), self,
                           G_CONNECT_SWAPPED);
}

static void
build_bounds (TzPlanEditor *self, guint measure)
{
  TzRange *range = &g_array_index (self->ranges, TzRange, measure);
  TzField *low, *high;
  GtkWidget *row;

  *range = TZ_RANGE_AUTOMATIC;
  for (guint i = 0; i < self->plan->constraints->len; i++)
    {
      const TzConstraint *constraint = self->plan->constraints->pdata[i];

      if (tz_plan_find_measure (self->plan, constraint->measure) == (int) measure)
        *(constraint->at_least ? &range->low : &range->high) = constraint->bound;
    }

  gtk_box_append (self->bounds, new_label (get_measure_title (self, self->plan->measures->pdata[measure])));
  row = add_row (self->bounds);
  low = add_field (row, _ ("at least"));
  high = add_field (row, _ ("at most"));
  tz_field_edit_range (low, high, &range->low, &range->high);
  gtk_entry_set_placeholder_text (GTK_ENTRY (low), _ ("at least"));
  gtk_entry_set_placeholder_text (GTK_ENTRY (high), _ ("at most"));
}

static void
keep_bounds (TzPlanEditor *self)
{
  g_ptr_array_set_size (self->plan->constraints, 0);
  for (guint i = 0; i < self->ranges->len; i++)
    {
      const char *measure = tz_plan_get_measure (self->plan, i)->expression;
      TzRange range = g_array_index (self->ranges, TzRange, i);

      if (!isnan (range.low))
        g_ptr_array_add (self->plan->constraints, tz_constraint_new (measure, TRUE, range.low));
      if (!isnan (range.high))
        g_ptr_array_add (self->plan->constraints, tz_constraint_new (measure, FALSE, range.high));
    }
}

/* Numbers. An empty field holds 0, which stands for the default. */

static void
activate_keep (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TzPlanEditor *self = TZ_PLAN_EDITOR (widget);
  TzPlan *plan = self->plan;

  plan->precision = self->precision / PER_CENT;
  plan->most_replications = self->most_replications > 0 ? (guint) self->most_replications
                                                        : self->defaults->most_replications;
  plan->confidence = self->confidence > 0 ? self->confidence / PER_CENT : self->defaults->confidence;
  plan->seed = self->seed > 0 ? (guint32) self->seed : self->defaults->seed;
  keep_bounds (self);

  gtk_widget_set_sensitive (GTK_WIDGET (self->most_field), plan->precision > 0);
  tz_study_draft_commit (self->draft);
}

static void
edit_number (TzField *field, double *number, double fallback, TzRange limits)
{
  g_autofree char *hint = fallback > 0 ? g_strdup_printf ("%.0f", fallback)
                                       : g_strdup (C_ ("number", "none"));

  tz_field_edit_number (field, number, limits.low, limits.high);
  gtk_entry_set_placeholder_text (GTK_ENTRY (field), hint);
}

static void
build_numbers (TzPlanEditor *self)
{
  const TzRange confidences = { 50, 99.99 };

  self->precision = self->plan->precision * PER_CENT;
  self->most_replications = self->plan->most_replications;
  self->confidence = self->plan->confidence * PER_CENT;
  self->seed = self->plan->seed;

  edit_number (self->precision_field, &self->precision, 0, (TzRange){ 0, PER_CENT });
  edit_number (self->most_field, &self->most_replications, self->defaults->most_replications,
               (TzRange){ 2, TZ_STUDY_MOST_REPLICATIONS });
  edit_number (self->confidence_field, &self->confidence, self->defaults->confidence * PER_CENT, confidences);
  edit_number (self->seed_field, &self->seed, self->defaults->seed, (TzRange){ 1, G_MAXUINT32 });
  edit_number (self->warm_up_field, &self->plan->warm_up, 0, (TzRange){ 0, G_MAXINT64 });
  gtk_widget_set_sensitive (GTK_WIDGET (self->most_field), self->precision > 0);
}

GtkWidget *
tz_plan_editor_new (TzStudyDraft *draft)
{
  TzPlanEditor *self = g_object_new (TZ_TYPE_PLAN_EDITOR, NULL);

  self->draft = g_object_ref (draft);
  self->plan = tz_study_draft_get_plan (draft);
  g_array_set_size (self->ranges, MIN (self->plan->measures->len, TZ_STUDY_MOST_MEASURES));

  build_numbers (self);
  build_theory (self);
  build_objectives (self);
  for (guint i = 0; i < self->ranges->len; i++)
    build_bounds (self, i);

  return GTK_WIDGET (self);
}

static void
tz_plan_editor_finalize (GObject *object)
{
  TzPlanEditor *self = TZ_PLAN_EDITOR (object);

  g_object_unref (self->draft);
  tz_plan_free (self->defaults);
  g_array_unref (self->ranges);

  G_OBJECT_CLASS (tz_plan_editor_parent_class)->finalize (object);
}

static void
tz_plan_editor_class_init (TzPlanEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_plan_editor_finalize;

  g_type_ensure (TZ_TYPE_FIELD);
  gtk_widget_class_install_action (widget_class, "form.keep", NULL, activate_keep);
  gtk_widget_class_set_css_name (widget_class, "planeditor");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/study/tz-plan-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, TzPlanEditor, precision_field);
  gtk_widget_class_bind_template_child (widget_class, TzPlanEditor, most_field);
  gtk_widget_class_bind_template_child (widget_class, TzPlanEditor, confidence_field);
  gtk_widget_class_bind_template_child (widget_class, TzPlanEditor, seed_field);
  gtk_widget_class_bind_template_child (widget_class, TzPlanEditor, warm_up_field);
  gtk_widget_class_bind_template_child (widget_class, TzPlanEditor, theory);
  gtk_widget_class_bind_template_child (widget_class, TzPlanEditor, parameters);
  gtk_widget_class_bind_template_child (widget_class, TzPlanEditor, objective);
  gtk_widget_class_bind_template_child (widget_class, TzPlanEditor, bounds);
}

static void
tz_plan_editor_init (TzPlanEditor *self)
{
  self->defaults = tz_plan_new ();
  self->ranges = g_array_new (FALSE, FALSE, sizeof (TzRange));
  gtk_widget_init_template (GTK_WIDGET (self));
  tz_drop_down_shorten (self->theory, WIDEST_CHARS);
  tz_drop_down_shorten (self->objective, WIDEST_CHARS);
}

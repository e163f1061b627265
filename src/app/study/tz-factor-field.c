#include "app/study/tz-factor-field.h"

#include "app/common/tz-choice.h"

#include <glib/gi18n.h>

enum
{
  WIDEST_NAME_CHARS = 16
};

struct _TzFactorField
{
  GtkBox parent_instance;

  GtkDropDown *choice;
  /* The first stands for no factor. */
  GtkStringList *names;
  GtkWidget *values;

  TzStudyDraft *draft;
  guint index;
  /* The widgets are being set from the plan. */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (TzFactorField, tz_factor_field, GTK_TYPE_BOX)

static TzFactor *
get_factor (TzFactorField *self)
{
  GPtrArray *factors = tz_study_draft_get_plan (self->draft)->factors;

  return self->index < factors->len ? factors->pdata[self->index] : NULL;
}

static void
check_values (TzFactorField *self)
{
  const TzFactor *factor = get_factor (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) levels = factor != NULL ? tz_factor_list_levels (factor, &error) : NULL;

  gtk_widget_set_tooltip_text (self->values,
                               error != NULL ? error->message
                                             : _ ("A list such as 1 2 4, or from:to:step such as 2:10:0.5"));
  if (factor != NULL && levels == NULL)
    gtk_widget_add_css_class (self->values, "error");
  else
    gtk_widget_remove_css_class (self->values, "error");
}

static void
show_factor (TzFactorField *self)
{
  const TzPlan *plan = tz_study_draft_get_plan (self->draft);
  const GPtrArray *offered = tz_study_draft_get_offer (self->draft)->factors;
  const TzFactor *factor = get_factor (self);
  const char *values = factor != NULL ? factor->values : "";
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  guint selected = 0;

  g_ptr_array_add (names,
                   (char *) (self->index == 0 ? C_ ("factor", "Nothing") : C_ ("factor", "No Other Factor")));
  for (guint i = 0; i < offered->len; i++)
    {
      char *name = ((TzFactor *) offered->pdata[i])->name;
      int place = tz_plan_find_factor (plan, name);

      if (place == (int) self->index)
        selected = names->len;
      if (place < 0 || place == (int) self->index)
        g_ptr_array_add (names, name);
    }
  if (factor != NULL && selected == 0)
    {
      selected = names->len;
      g_ptr_array_add (names, factor->name);
    }
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->index == 0 || (self->index <= plan->factors->len && names->len > 1));
  g_ptr_array_add (names, NULL);

  self->showing = TRUE;
  tz_drop_down_offer (self->choice, (const char *const *) names->pdata);
  gtk_drop_down_set_selected (self->choice, selected);
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->values)), values))
    gtk_editable_set_text (GTK_EDITABLE (self->values), values);
  self->showing = FALSE;

  gtk_widget_set_visible (self->values, factor != NULL);
  check_values (self);
}

static void
on_chosen (TzFactorField *self)
{
  guint selected = gtk_drop_down_get_selected (self->choice);
  const TzFactor *offered = NULL;
  GPtrArray *factors;

  if (self->showing || self->draft == NULL)
    return;

  factors = tz_study_draft_get_plan (self->draft)->factors;
  if (selected > 0)
    offered = tz_study_offer_find_factor (tz_study_draft_get_offer (self->draft),
                                          gtk_string_list_get_string (self->names, selected));
  if (self->index < factors->len)
    g_ptr_array_remove_index (factors, self->index);
  if (offered != NULL)
    g_ptr_array_insert (factors, (int) self->index, tz_factor_new (offered->name, offered->values));

  tz_study_draft_commit_structure (self->draft);
}

static void
on_typed (TzFactorField *self)
{
  TzFactor *factor = get_factor (self);

  if (self->showing || factor == NULL)
    return;

  g_free (factor->values);
  factor->values = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->values)));
  check_values (self);
  tz_study_draft_commit (self->draft);
}

static void
on_activated (GtkWidget *self)
{
  gtk_widget_activate_action (self, "study.run", NULL);
}

GtkWidget *
tz_factor_field_new (TzStudyDraft *draft, guint index)
{
  TzFactorField *self = g_object_new (TZ_TYPE_FACTOR_FIELD, NULL);

  self->draft = g_object_ref (draft);
  self->index = index;
  g_signal_connect_object (draft, "restructured", G_CALLBACK (show_factor), self, G_CONNECT_SWAPPED);
  show_factor (self);

  return GTK_WIDGET (self);
}

static void
tz_factor_field_dispose (GObject *object)
{
  g_clear_object (&TZ_FACTOR_FIELD (object)->draft);

  G_OBJECT_CLASS (tz_factor_field_parent_class)->dispose (object);
}

static void
tz_factor_field_class_init (TzFactorFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_factor_field_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/study/tz-factor-field.ui");
  gtk_widget_class_bind_template_child (widget_class, TzFactorField, choice);
  gtk_widget_class_bind_template_child (widget_class, TzFactorField, names);
  gtk_widget_class_bind_template_child (widget_class, TzFactorField, values);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
tz_factor_field_init (TzFactorField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tz_drop_down_shorten (self->choice, WIDEST_NAME_CHARS);
}

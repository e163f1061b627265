#include "app/study/tz-measure-picker.h"

#include "app/common/tz-long-text.h"

#include <glib/gi18n.h>

enum
{
  WIDEST_TITLE_CHARS = 50
};

struct _TzMeasurePicker
{
  AdwBin parent_instance;

  GtkLabel *summary;
  GtkViewport *viewport;
  GtkEditable *entry;

  TzStudyDraft *draft;
};

G_DEFINE_FINAL_TYPE (TzMeasurePicker, tz_measure_picker, ADW_TYPE_BIN)

static void
show_summary (TzMeasurePicker *self)
{
  const GPtrArray *measures = tz_study_draft_get_plan (self->draft)->measures;
  g_autoptr (GString) text = g_string_new (measures->len == 0 ? _ ("Choose…") : NULL);

  for (guint i = 0; i < measures->len; i++)
    {
      const TzMeasure *measure = measures->pdata[i];
      const TzMeasure *offered = tz_study_offer_find_measure (tz_study_draft_get_offer (self->draft),
                                                              measure->expression);

      g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", (offered != NULL ? offered : measure)->title);
    }

  tz_label_update (self->summary, text->str);
}

static void
set_measured (TzMeasurePicker *self, const char *expression, gboolean measured)
{
  TzPlan *plan = tz_study_draft_get_plan (self->draft);
  int index = tz_plan_find_measure (plan, expression);

  if (measured && index < 0)
    g_ptr_array_add (plan->measures, tz_measure_new (expression));
  else if (!measured && index >= 0)
    g_ptr_array_remove_index (plan->measures, index);

  tz_study_draft_commit_structure (self->draft);
}

static void
on_toggled (TzMeasurePicker *self, GtkCheckButton *check)
{
  set_measured (self, gtk_widget_get_name (GTK_WIDGET (check)), gtk_check_button_get_active (check));
}

static void
add_check (TzMeasurePicker *self, GtkBox *list, const TzMeasure *measure)
{
  GtkLabel *title = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                  WIDEST_TITLE_CHARS, "margin-start", 4, NULL);
  GtkWidget *check = g_object_new (
      GTK_TYPE_CHECK_BUTTON, "name", measure->expression, "child", title, "tooltip-text", measure->expression,
      "active", tz_plan_find_measure (tz_study_draft_get_plan (self->draft), measure->expression) >= 0, NULL);

  tz_label_update (title, measure->title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_PROPERTY_LABEL, measure->title, -1);
  g_signal_connect_object (check, "toggled", G_CALLBACK (on_toggled), self, G_CONNECT_SWAPPED);
  gtk_box_append (list, check);
}

/* Typed measures come first, so that one is in sight as soon as it is added. */
static void
fill_list (TzMeasurePicker *self)
{
  const TzStudyOffer *offer = tz_study_draft_get_offer (self->draft);
  const GPtrArray *chosen = tz_study_draft_get_plan (self->draft)->measures;
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < MIN (chosen->len, TZ_STUDY_MOST_MEASURES); i++)
    if (tz_study_offer_find_measure (offer, ((TzMeasure *) chosen->pdata[i])->expression) == NULL)
      add_check (self, GTK_BOX (list), chosen->pdata[i]);
  for (guint i = 0; i < offer->measures->len; i++)
    add_check (self, GTK_BOX (list), offer->measures->pdata[i]);

  gtk_viewport_set_child (self->viewport, list);
}

static void
on_typed (TzMeasurePicker *self)
{
  g_autofree char *expression = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));

  if (*expression == '\0')
    return;

  set_measured (self, expression, TRUE);
  gtk_editable_set_text (self->entry, "");
  fill_list (self);
}

void
tz_measure_picker_edit (TzMeasurePicker *self, TzStudyDraft *draft)
{
  self->draft = g_object_ref (draft);
  g_signal_connect_object (draft, "restructured", G_CALLBACK (show_summary), self, G_CONNECT_SWAPPED);
  show_summary (self);
}

static void
tz_measure_picker_dispose (GObject *object)
{
  g_clear_object (&TZ_MEASURE_PICKER (object)->draft);

  G_OBJECT_CLASS (tz_measure_picker_parent_class)->dispose (object);
}

static void
tz_measure_picker_class_init (TzMeasurePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_measure_picker_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/study/tz-measure-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, TzMeasurePicker, summary);
  gtk_widget_class_bind_template_child (widget_class, TzMeasurePicker, viewport);
  gtk_widget_class_bind_template_child (widget_class, TzMeasurePicker, entry);
  gtk_widget_class_bind_template_callback (widget_class, fill_list);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
tz_measure_picker_init (TzMeasurePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

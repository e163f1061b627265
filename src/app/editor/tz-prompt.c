#include "app/editor/tz-prompt.h"

#include "app/common/tz-long-text.h"

struct _TzPrompt
{
  GtkPopover parent_instance;

  GtkLabel *title;
  GtkEditable *entry;
  GtkLabel *refusal;

  TzAnswerFunc take;
  gpointer data;
};

G_DEFINE_FINAL_TYPE (TzPrompt, tz_prompt, GTK_TYPE_POPOVER)

static void
hide_refusal (TzPrompt *self)
{
  gtk_widget_hide (GTK_WIDGET (self->refusal));
}

static void
on_answered (TzPrompt *self)
{
  g_autofree char *answer = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  g_autofree char *refusal = self->take (self->data, answer);

  if (refusal == NULL)
    {
      gtk_popover_popdown (GTK_POPOVER (self));
      return;
    }

  tz_label_update (self->refusal, refusal);
  gtk_widget_show (GTK_WIDGET (self->refusal));
}

void
tz_prompt_prepare (TzPrompt *self, const char *title, const char *answer, TzAnswerFunc take, gpointer data)
{
  self->take = take;
  self->data = data;
  gtk_label_set_text (self->title, title);
  gtk_editable_set_text (self->entry, answer);
  gtk_editable_select_region (self->entry, 0, -1);
  hide_refusal (self);
}

static void
tz_prompt_class_init (TzPromptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/editor/tz-prompt.ui");
  gtk_widget_class_bind_template_child (widget_class, TzPrompt, title);
  gtk_widget_class_bind_template_child (widget_class, TzPrompt, entry);
  gtk_widget_class_bind_template_child (widget_class, TzPrompt, refusal);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
  gtk_widget_class_bind_template_callback (widget_class, hide_refusal);
}

static void
tz_prompt_init (TzPrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

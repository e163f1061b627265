#include "app/debug/tz-breakpoint-popover.h"

#include <glib/gi18n.h>

struct _TzBreakpointPopover
{
  GtkPopover parent_instance;

  GtkLabel *title;
  GtkEditable *condition;
  GtkEditable *transaction;
  GtkLabel *refusal;
  GtkWidget *remove;

  /* Borrowed from the gutter beside it. */
  TzBreakpointMarks *marks;
  guint line;
  TzModel *model;
};

G_DEFINE_FINAL_TYPE (TzBreakpointPopover, tz_breakpoint_popover, GTK_TYPE_POPOVER)

static void
refuse (TzBreakpointPopover *self, GtkEditable *field, const char *reason)
{
  gtk_label_set_text (self->refusal, reason);
  gtk_widget_show (GTK_WIDGET (self->refusal));
  gtk_widget_grab_focus (GTK_WIDGET (field));
}

static void
on_accepted (TzBreakpointPopover *self)
{
  g_autofree char *condition = g_strstrip (g_strdup (gtk_editable_get_text (self->condition)));
  g_autofree char *number = g_strstrip (g_strdup (gtk_editable_get_text (self->transaction)));
  TzBreakpoint breakpoint = { self->line, .condition = *condition != '\0' ? condition : NULL };
  g_autoptr (TzDiagnostic) mistake = *condition != '\0'
                                         ? tz_breakpoint_check_condition (condition, self->model)
                                         : NULL;
  g_autofree char *reason = mistake != NULL ? tz_diagnostic_describe (mistake) : NULL;

  if (reason != NULL)
    refuse (self, self->condition, reason);
  else if (*number != '\0'
           && !g_ascii_string_to_signed (number, 10, 1, G_MAXINT64, &breakpoint.transaction, NULL))
    refuse (self, self->transaction, _ ("A transaction’s number is 1, 2, 3 and so on."));
  else
    {
      tz_breakpoint_marks_set (self->marks, &breakpoint);
      gtk_popover_popdown (GTK_POPOVER (self));
    }
}

static void
on_removed (TzBreakpointPopover *self)
{
  tz_breakpoint_marks_remove (self->marks, self->line, self->line);
  gtk_popover_popdown (GTK_POPOVER (self));
}

void
tz_breakpoint_popover_prepare (TzBreakpointPopover *self, TzBreakpointMarks *marks, TzModel *model,
                               guint line)
{
  const TzBreakpoint *found = tz_breakpoint_marks_find (marks, line);
  TzBreakpoint breakpoint = found != NULL ? *found : (TzBreakpoint){ line };
  g_autofree char *title = g_strdup_printf (_ ("Breakpoint on Line %u"), line + 1);
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, breakpoint.transaction);

  self->marks = marks;
  self->line = line;
  g_clear_pointer (&self->model, tz_model_unref);
  self->model = tz_model_ref (model);
  gtk_label_set_text (self->title, title);
  gtk_editable_set_text (self->condition, breakpoint.condition != NULL ? breakpoint.condition : "");
  gtk_editable_set_text (self->transaction, breakpoint.transaction != 0 ? number : "");
  gtk_widget_set_visible (self->remove, found != NULL);
  gtk_widget_hide (GTK_WIDGET (self->refusal));
}

static void
tz_breakpoint_popover_finalize (GObject *object)
{
  g_clear_pointer (&TZ_BREAKPOINT_POPOVER (object)->model, tz_model_unref);

  G_OBJECT_CLASS (tz_breakpoint_popover_parent_class)->finalize (object);
}

static void
tz_breakpoint_popover_class_init (TzBreakpointPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_breakpoint_popover_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/debug/tz-breakpoint-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, TzBreakpointPopover, title);
  gtk_widget_class_bind_template_child (widget_class, TzBreakpointPopover, condition);
  gtk_widget_class_bind_template_child (widget_class, TzBreakpointPopover, transaction);
  gtk_widget_class_bind_template_child (widget_class, TzBreakpointPopover, refusal);
  gtk_widget_class_bind_template_child (widget_class, TzBreakpointPopover, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
  gtk_widget_class_bind_template_callback (widget_class, on_removed);
}

static void
tz_breakpoint_popover_init (TzBreakpointPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "app/editor/tz-message-list.h"

#include "app/common/tz-long-text.h"
#include "app/common/tz-row-list.h"
#include "app/common/tz-width-first.h"
#include "app/editor/tz-fixes.h"
#include "app/editor/tz-severity.h"
#include "engine/tz-inspection.h"

struct _TzMessageList
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkLabel *placeholder;
  GtkListView *list;

  TzRowList *rows;
  GPtrArray *messages;
};

enum
{
  PROP_PLACEHOLDER = 1
};

static guint activated_signal;

G_DEFINE_FINAL_TYPE (TzMessageList, tz_message_list, ADW_TYPE_BIN)

gboolean
tz_span_can_be_visited (TzSpan span)
{
  static const char *const no_files[] = { TZ_NO_PLACE, TZ_CONSOLE_FILE, "--command", NULL };

  return span.file == NULL || !g_strv_contains (no_files, span.file);
}

static char *
describe_place (TzSpan span)
{
  if (span.file == NULL)
    return g_strdup_printf (_ ("Line %u"), span.start.line + 1);
  if (!tz_span_can_be_visited (span))
    return g_strdup (g_str_equal (span.file, TZ_NO_PLACE) ? "" : _ ("Command"));

  /* Translators: the name of an included file, and a line of it. */
  return g_strdup_printf (_ ("%s, line %u"), span.file, span.start.line + 1);
}

static GtkWidget *
build_row (guint column)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkBox *middle = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));

  gtk_box_append (middle, g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "wrap", TRUE,
                                        "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_box_append (middle, g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL));

  gtk_box_append (row, g_object_new (GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, NULL));
  gtk_box_append (row, g_object_new (TZ_TYPE_WIDTH_FIRST, "child", middle, NULL));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_START, "css-classes",
                                     (const char *[]){ "dim-label", "numeric", NULL }, NULL));

  return GTK_WIDGET (row);
}

static GtkWidget *
add_fix_button (GtkBox *box)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "child",
                                    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                                    NULL);

  gtk_box_append (box, button);
  return button;
}

static void
fill_fixes (GtkWidget *box, const TzDiagnostic *message, guint index)
{
  GtkWidget *button = gtk_widget_get_first_child (box);
  guint n_fixes = tz_problem_count_fixes (message);

  for (guint i = 0; i < n_fixes; i++, button = gtk_widget_get_next_sibling (button))
    {
      g_autofree char *description = tz_fix_describe (&g_array_index (message->fixes, TzEdit, i));

      if (button == NULL)
        button = add_fix_button (GTK_BOX (box));
      tz_label_update (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), description);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                      -1);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(uu)", index, i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "editor.apply-fix");
      gtk_widget_show (button);
    }

  for (; button != NULL; button = gtk_widget_get_next_sibling (button))
    gtk_widget_hide (button);
  gtk_widget_set_visible (box, n_fixes > 0);
}

static void
fill_row (gpointer owner, GtkWidget *row, guint index, guint column)
{
  const TzDiagnostic *message = TZ_MESSAGE_LIST (owner)->messages->pdata[index];
  g_autofree char *description = tz_diagnostic_describe (message);
  g_autofree char *place = describe_place (message->span);
  const char *icon_name = tz_severity_get_icon_name (message->severity);
  GtkWidget *icon = gtk_widget_get_first_child (row);
  GtkWidget *middle = gtk_widget_get_first_child (gtk_widget_get_next_sibling (icon));

  if (g_strcmp0 (gtk_image_get_icon_name (GTK_IMAGE (icon)), icon_name) != 0)
    {
      gtk_image_set_from_icon_name (GTK_IMAGE (icon), icon_name);
      gtk_accessible_update_property (GTK_ACCESSIBLE (icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      tz_severity_get_title (message->severity), -1);
    }
  tz_label_update (GTK_LABEL (gtk_widget_get_first_child (middle)), description);
  fill_fixes (gtk_widget_get_last_child (middle), message, index);
  tz_label_update (GTK_LABEL (gtk_widget_get_last_child (row)), place);
}

void
tz_message_list_show (TzMessageList *self, GPtrArray *messages)
{
  g_ptr_array_ref (messages);
  g_clear_pointer (&self->messages, g_ptr_array_unref);
  self->messages = messages;

  tz_row_list_refill (self->rows, messages->len);
  gtk_stack_set_visible_child_name (self->stack, messages->len > 0 ? "list" : "empty");
}

void
tz_message_list_reveal_last (TzMessageList *self)
{
  if (self->messages != NULL && self->messages->len > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", self->messages->len - 1);
}

static void
on_row_activated (TzMessageList *self, guint index)
{
  g_signal_emit (self, activated_signal, 0, self->messages->pdata[index]);
}

static void
tz_message_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  gtk_label_set_text (TZ_MESSAGE_LIST (object)->placeholder, g_value_get_string (value));
}

static void
tz_message_list_finalize (GObject *object)
{
  TzMessageList *self = TZ_MESSAGE_LIST (object);

  g_clear_pointer (&self->messages, g_ptr_array_unref);
  g_object_unref (self->rows);

  G_OBJECT_CLASS (tz_message_list_parent_class)->finalize (object);
}

static void
tz_message_list_class_init (TzMessageListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = tz_message_list_set_property;
  object_class->finalize = tz_message_list_finalize;
  g_object_class_install_property (
      object_class, PROP_PLACEHOLDER,
      g_param_spec_string ("placeholder", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  activated_signal = g_signal_new ("activated", TZ_TYPE_MESSAGE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "messagelist");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/editor/tz-message-list.ui");
  gtk_widget_class_bind_template_child (widget_class, TzMessageList, stack);
  gtk_widget_class_bind_template_child (widget_class, TzMessageList, placeholder);
  gtk_widget_class_bind_template_child (widget_class, TzMessageList, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
tz_message_list_init (TzMessageList *self)
{
  g_autoptr (GtkSelectionModel) selection = NULL;
  g_autoptr (GtkListItemFactory) factory = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->rows = tz_row_list_new ();
  selection = tz_row_list_new_selection (self->rows);
  factory = tz_row_list_new_factory (self->rows, (TzCellMaker){ build_row, fill_row, self });
  gtk_list_view_set_model (self->list, selection);
  gtk_list_view_set_factory (self->list, factory);
}

#include "app/editor/tz-status-bar.h"

#include "app/common/tz-actions.h"
#include "app/document/tz-encodings.h"

#include <glib/gi18n.h>

struct _TzStatusBar
{
  AdwBin parent_instance;

  GtkLabel *position;
  GtkMenuButton *dialect;
  GtkMenuButton *clock;
  GtkMenuButton *encoding;
  GMenu *encoding_choices;

  TzChecker *checker;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (TzStatusBar, tz_status_bar, ADW_TYPE_BIN)

static void
show_position (TzStatusBar *self)
{
  GtkTextIter cursor = tz_document_get_cursor (tz_checker_get_document (self->checker));
  g_autofree char *text = g_strdup_printf (_ ("Ln %d, Col %d"), gtk_text_iter_get_line (&cursor) + 1,
                                           gtk_text_iter_get_line_offset (&cursor) + 1);

  gtk_label_set_text (self->position, text);
}

static void
show_choice (GtkMenuButton *button, const char *label)
{
  if (g_strcmp0 (gtk_menu_button_get_label (button), label) != 0)
    gtk_menu_button_set_label (button, label);
  gtk_widget_set_visible (GTK_WIDGET (button), TRUE);
}

static void
show_dialect (TzStatusBar *self)
{
  const TzAnalysis *analysis = tz_checker_get_analysis (self->checker);

  if (analysis == NULL)
    return;

  show_choice (self->dialect,
               analysis->model->dialect == TZ_DIALECT_WORLD ? "GPSS World" : _ ("Classic GPSS"));
  show_choice (self->clock, analysis->model->clock == TZ_CLOCK_REAL ? _ ("Real clock") : _ ("Integer clock"));
  tz_actions_show_choice (self->actions, "dialect", tz_dialect_get_rules (analysis->model->dialect)->name);
  tz_actions_show_choice (self->actions, "clock", tz_clock_get_name (analysis->model->clock));
}

static void
show_encoding (TzStatusBar *self)
{
  TzDocument *document = tz_checker_get_document (self->checker);

  show_choice (self->encoding, tz_document_get_encoding (document));
  gtk_widget_set_visible (GTK_WIDGET (self->encoding), tz_document_is_editable (document));
}

static void
activate_dialect (GSimpleAction *action, GVariant *name, gpointer data)
{
  tz_checker_choose_dialect (TZ_STATUS_BAR (data)->checker,
                             tz_dialect_from_name (g_variant_get_string (name, NULL)), TZ_CLOCK_UNSET);
}

static void
activate_clock (GSimpleAction *action, GVariant *name, gpointer data)
{
  tz_checker_choose_dialect (TZ_STATUS_BAR (data)->checker, TZ_DIALECT_UNSET,
                             tz_clock_from_name (g_variant_get_string (name, NULL)));
}

void
tz_status_bar_set_checker (TzStatusBar *self, TzChecker *checker)
{
  TzDocument *document = tz_checker_get_document (checker);

  self->checker = g_object_ref (checker);
  g_signal_connect_object (checker, "checked", G_CALLBACK (show_dialect), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "cursor-moved", G_CALLBACK (show_position), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "file-changed", G_CALLBACK (show_encoding), self, G_CONNECT_SWAPPED);
  show_position (self);
  show_encoding (self);
}

static void
tz_status_bar_dispose (GObject *object)
{
  TzStatusBar *self = TZ_STATUS_BAR (object);

  g_clear_object (&self->checker);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (tz_status_bar_parent_class)->dispose (object);
}

static void
tz_status_bar_class_init (TzStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_status_bar_dispose;

  gtk_widget_class_set_css_name (widget_class, "modelstatus");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/editor/tz-status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TzStatusBar, position);
  gtk_widget_class_bind_template_child (widget_class, TzStatusBar, dialect);
  gtk_widget_class_bind_template_child (widget_class, TzStatusBar, clock);
  gtk_widget_class_bind_template_child (widget_class, TzStatusBar, encoding);
  gtk_widget_class_bind_template_child (widget_class, TzStatusBar, encoding_choices);
}

static GMenuModel *
list_encodings (const char *action)
{
  GMenu *menu = g_menu_new ();

  for (const char *const *name = TZ_ENCODINGS; *name != NULL; name++)
    {
      g_autofree char *detailed_action = g_strconcat (action, "::", *name, NULL);

      g_menu_append (menu, *name, detailed_action);
    }

  return G_MENU_MODEL (menu);
}

static void
tz_status_bar_init (TzStatusBar *self)
{
  static const GActionEntry entries[] = {
    { "dialect", activate_dialect, "s", "''" },
    { "clock", activate_clock, "s", "''" },
  };
  /* GTK 4.8 never frees a section that it has shown, so all tabs share these. */
  static GMenuModel *to_read, *to_save;

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "model", G_ACTION_GROUP (self->actions));

  gtk_widget_init_template (GTK_WIDGET (self));
  if (to_read == NULL)
    {
      to_read = list_encodings ("file.reopen");
      to_save = list_encodings ("file.encoding");
    }
  g_menu_append_section (self->encoding_choices, _ ("Read the File Again As"), to_read);
  g_menu_append_section (self->encoding_choices, _ ("Save In"), to_save);
}

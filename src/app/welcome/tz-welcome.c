#include "app/welcome/tz-welcome.h"

#include "app/common/tz-settings.h"
#include "app/document/tz-recent.h"
#include "app/welcome/tz-examples.h"

enum
{
  MOST_RECENT = 5,
  N_COLUMNS = 2,
};

struct _TzWelcome
{
  AdwBin parent_instance;

  GtkWidget *recent_section;
  GtkBox *recent;
  GtkGrid *examples;
};

G_DEFINE_FINAL_TYPE (TzWelcome, tz_welcome, ADW_TYPE_BIN)

static GtkWidget *
new_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
new_card (GtkWidget *title, GtkWidget *subtitle, const char *action, const char *target)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "valign",
                              GTK_ALIGN_CENTER, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", box, "action-target",
                                  g_variant_new_string (target), "action-name", action, NULL);

  gtk_box_append (box, title);
  gtk_box_append (box, subtitle);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_RELATION_LABELLED_BY, title, NULL,
                                  GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, subtitle, NULL, -1);
  return card;
}

static GtkWidget *
new_recent_card (const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  GtkWidget *title = new_label (name, "heading");
  GtkWidget *subtitle = new_label (folder, "subtitle");
  GtkWidget *card = new_card (title, subtitle, "win.open-uri", uri);

  g_object_set (title, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);
  g_object_set (subtitle, "ellipsize", PANGO_ELLIPSIZE_START, "max-width-chars", 1, NULL);
  gtk_widget_set_tooltip_text (card, path);
  gtk_widget_add_css_class (card, "flat");
  return card;
}

static void
show_recent (TzWelcome *self)
{
  g_auto (GStrv) uris = tz_recent_dup_uris ();

  for (GtkWidget *card; (card = gtk_widget_get_first_child (GTK_WIDGET (self->recent))) != NULL;)
    gtk_box_remove (self->recent, card);
  for (guint i = 0; uris[i] != NULL && i < MOST_RECENT; i++)
    gtk_box_append (self->recent, new_recent_card (uris[i]));
  gtk_widget_set_visible (self->recent_section, uris[0] != NULL);
}

static void
show_examples (TzWelcome *self)
{
  for (int i = 0; tz_example_names[i] != NULL; i++)
    {
      g_autoptr (TzExample) example = tz_example_read (tz_example_names[i]);
      GtkWidget *title = new_label (example->title, "heading");
      GtkWidget *summary = new_label (example->summary, "subtitle");
      GtkWidget *card = new_card (title, summary, "win.example", tz_example_names[i]);

      gtk_label_set_wrap (GTK_LABEL (title), TRUE);
      gtk_label_set_wrap (GTK_LABEL (summary), TRUE);
      gtk_widget_add_css_class (card, "card");
      gtk_grid_attach (self->examples, card, i % N_COLUMNS, i / N_COLUMNS, 1, 1);
    }
}

/* A window that starts with a model may never show this. */
static void
fill (TzWelcome *self)
{
  g_signal_handlers_disconnect_by_func (self, fill, NULL);
  g_signal_connect_object (tz_settings_get (), "changed::recent-files", G_CALLBACK (show_recent), self,
                           G_CONNECT_SWAPPED);
  show_recent (self);
  show_examples (self);
}

void
tz_welcome_list_examples (GMenu *menu)
{
  for (const char *const *name = tz_example_names; *name != NULL; name++)
    {
      g_autoptr (TzExample) example = tz_example_read (*name);
      g_autoptr (GMenuItem) item = g_menu_item_new (example->title, NULL);

      g_menu_item_set_action_and_target (item, "win.example", "s", *name);
      g_menu_append_item (menu, item);
    }
}

static void
tz_welcome_class_init (TzWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "welcome");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/welcome/tz-welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, TzWelcome, recent_section);
  gtk_widget_class_bind_template_child (widget_class, TzWelcome, recent);
  gtk_widget_class_bind_template_child (widget_class, TzWelcome, examples);
}

static void
tz_welcome_init (TzWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "realize", G_CALLBACK (fill), NULL);
}

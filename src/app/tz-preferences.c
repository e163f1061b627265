#include "languages.h"

#include "app/tz-preferences.h"

#include "app/common/tz-settings.h"

struct _TzPreferences
{
  AdwPreferencesWindow parent_instance;

  AdwComboRow *language;
  AdwComboRow *style;
  AdwComboRow *dialect;
};

G_DEFINE_FINAL_TYPE (TzPreferences, tz_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static gboolean
choice_to_index (GValue *index, GVariant *choice, gpointer data)
{
  const char *const *choices = data;

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (choices[i], g_variant_get_string (choice, NULL)))
      g_value_set_uint (index, i);

  return TRUE;
}

static GVariant *
index_to_choice (const GValue *index, const GVariantType *type, gpointer data)
{
  const char *const *choices = data;
  guint position = g_value_get_uint (index);

  return position != GTK_INVALID_LIST_POSITION ? g_variant_new_string (choices[position]) : NULL;
}

/* `choices` are the key's values in the order of the row's list. */
static void
bind_choice (AdwComboRow *row, const char *key, const char *const *choices)
{
  g_settings_bind_with_mapping (tz_settings_get (), key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                choice_to_index, index_to_choice, (gpointer) choices, NULL);
}

static void
tz_preferences_class_init (TzPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/tz-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, TzPreferences, language);
  gtk_widget_class_bind_template_child (widget_class, TzPreferences, style);
  gtk_widget_class_bind_template_child (widget_class, TzPreferences, dialect);
}

static void
tz_preferences_init (TzPreferences *self)
{
  static const char *const languages[] = { "system", LANGUAGE_CODES, NULL };
  static const char *const styles[] = { "system", "light", "dark", NULL };
  static const char *const dialects[] = { "ask", "world", "classic", NULL };

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_string_list_splice (GTK_STRING_LIST (adw_combo_row_get_model (self->language)), 1, 0,
                          (const char *const[]){ LANGUAGE_NAMES, NULL });
  bind_choice (self->language, "language", languages);
  bind_choice (self->style, "style", styles);
  bind_choice (self->dialect, "dialect", dialects);
}

GtkWindow *
tz_preferences_new (GtkWindow *parent)
{
  return g_object_new (TZ_TYPE_PREFERENCES, "transient-for", parent, NULL);
}

#include "app/common/tz-spoken-names.h"

#include <adwaita.h>

enum
{
  /* No further text is added to a name of this many bytes. */
  LONG_ENOUGH = 400
};

static void
add_text (GString *name, GtkWidget *widget)
{
  const char *text = NULL;

  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget) || name->len >= LONG_ENOUGH)
    return;

  if (GTK_IS_LABEL (widget))
    text = gtk_label_get_text (GTK_LABEL (widget));
  else if (GTK_IS_INSCRIPTION (widget))
    text = gtk_inscription_get_text (GTK_INSCRIPTION (widget));
  if (text != NULL && *text != '\0')
    g_string_append_printf (name, "%s%s", name->len > 0 ? "; " : "", text);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_text (name, child);
}

static gboolean
is_nameless (GtkWidget *widget)
{
  return (g_str_equal (gtk_widget_get_css_name (widget), "row") && !ADW_IS_PREFERENCES_ROW (widget))
         || GTK_IS_DROP_DOWN (gtk_widget_get_parent (widget)) || GTK_IS_SCROLLED_WINDOW (widget);
}

/* A list reuses its rows, so a name that outlasted the focus would come to be wrong. */
static gboolean
on_state_changed (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkStateFlags state = gtk_widget_get_state_flags (widget);
  g_autoptr (GString) name = NULL;

  if (!((state ^ g_value_get_flags (&values[1])) & GTK_STATE_FLAG_FOCUSED) || !is_nameless (widget))
    return TRUE;

  name = g_string_new (NULL);
  if (state & GTK_STATE_FLAG_FOCUSED)
    add_text (name, widget);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str, -1);
  return TRUE;
}

void
tz_spoken_names_enable (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("state-flags-changed", G_TYPE_FROM_CLASS (widget_class)), 0,
                              on_state_changed, NULL, NULL);
}

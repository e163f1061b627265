#include "app/common/tz-cyrillic-keys.h"

#include <gtk/gtk.h>

/* The same keys in the Ukrainian, Russian and American layouts. */
#define CYRILLIC "йцукенгшщзхїъфіывапролджєэячсмитьбю"
#define LATIN "qwertyuiop[]]assdfghjkl;''zxcvbnm,."

/* A Latin layout of the user's own says more than the table, which knows nothing of phonetic layouts. */
static guint
find_in_layouts (GdkDisplay *display, guint keycode)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int n_keys = 0;

  gdk_display_map_keycode (display, keycode, &keys, &keyvals, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i].level == 0 && keyvals[i] <= GDK_KEY_asciitilde && g_ascii_isgraph (keyvals[i]))
      return keyvals[i];

  return 0;
}

/* 0 if the key is not one of a Cyrillic layout. */
static guint
find_latin_key (GdkEvent *event)
{
  GdkDisplay *display = gdk_event_get_display (event);
  guint keycode = gdk_key_event_get_keycode (event);
  guint keyval = gdk_keyval_to_lower (gdk_key_event_get_keyval (event));
  gunichar character = gdk_keyval_to_unicode (keyval);
  const char *letter = character != 0 ? g_utf8_strchr (CYRILLIC, -1, character) : NULL;
  guint other = 0;

  if (letter != NULL)
    {
      other = find_in_layouts (display, keycode);
      return other != 0 ? other : (guchar) LATIN[g_utf8_pointer_to_offset (CYRILLIC, letter)];
    }

  /* These layouts have the full stop and the comma together, in place of the slash. */
  gdk_display_translate_key (display, keycode, GDK_SHIFT_MASK, (int) gdk_key_event_get_layout (event), &other,
                             NULL, NULL, NULL);
  return keyval == GDK_KEY_period && other == GDK_KEY_comma ? GDK_KEY_slash : 0;
}

static gboolean
is_triggered (GtkShortcutTrigger *trigger, GtkShortcutTrigger *pressed)
{
  if (!GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return gtk_shortcut_trigger_equal (trigger, pressed);

  return is_triggered (gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)), pressed)
         || is_triggered (gtk_alternative_trigger_get_second (GTK_ALTERNATIVE_TRIGGER (trigger)), pressed);
}

static gboolean
activate_among (GListModel *shortcuts, GtkWidget *widget, GtkShortcutTrigger *pressed)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (is_triggered (gtk_shortcut_get_trigger (shortcut), pressed)
          && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), GTK_SHORTCUT_ACTION_EXCLUSIVE,
                                           widget, gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }

  return FALSE;
}

static gboolean
activate_in_phase (GtkWidget *widget, GtkPropagationPhase phase, GtkShortcutTrigger *pressed)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller)
          && gtk_event_controller_get_propagation_phase (controller) == phase
          && activate_among (G_LIST_MODEL (controller), widget, pressed))
        return TRUE;
    }

  return FALSE;
}

/* As an event would go: down from the window to `widget`. */
static gboolean
capture (GtkWidget *widget, GtkShortcutTrigger *pressed)
{
  return widget != NULL
         && (capture (gtk_widget_get_parent (widget), pressed)
             || activate_in_phase (widget, GTK_PHASE_CAPTURE, pressed));
}

/* And back up. */
static gboolean
bubble (GtkWidget *widget, GtkShortcutTrigger *pressed)
{
  return widget != NULL
         && (activate_in_phase (widget, GTK_PHASE_BUBBLE, pressed)
             || bubble (gtk_widget_get_parent (widget), pressed));
}

static gboolean
on_key_pressed (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));
  GtkWidget *target = focus != NULL ? focus : window;
  g_autoptr (GtkShortcutTrigger) pressed = NULL;
  guint latin = 0;

  if (state & GDK_CONTROL_MASK)
    latin = find_latin_key (gtk_event_controller_get_current_event (controller));
  if (latin == 0)
    return GDK_EVENT_PROPAGATE;

  pressed = gtk_keyval_trigger_new (latin, state & gtk_accelerator_get_default_mod_mask ());
  return capture (target, pressed) || bubble (target, pressed);
}

static void
on_windows_changed (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
      GtkEventController *keys = gtk_event_controller_key_new ();

      gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
      g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), NULL);
      gtk_widget_add_controller (window, keys);
    }
}

void
tz_cyrillic_keys_enable (void)
{
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed), NULL);
}

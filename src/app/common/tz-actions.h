/* Shorthands for the groups of actions that the panes keep. */

#pragma once

#include <gio/gio.h>

static inline void
tz_actions_enable (gpointer map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

/* Shows a choice without acting on it. */
static inline void
tz_actions_show_choice (gpointer map, const char *name, const char *choice)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)),
                             g_variant_new_string (choice));
}

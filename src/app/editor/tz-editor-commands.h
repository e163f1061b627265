/* The editor's actions that move about a model or change it. */

#pragma once

#include "app/editor/tz-editing.h"
#include "app/editor/tz-prompt.h"

/* It must outlive the actions. */
typedef struct
{
  TzEditing *editing;
  TzPrompt *prompt;
  GtkPopoverMenu *fix_menu;
  GtkMenuButton *outline_button;
} TzEditorParts;

void tz_editor_commands_add (GActionMap *actions, TzEditorParts *parts);

/* Turns those that change the text on or off. */
void tz_editor_commands_allow_edits (GActionMap *actions, gboolean allowed);

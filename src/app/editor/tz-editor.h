/* A document's text with its marks, and all the help with writing it. */

#pragma once

#include "app/run/tz-runner.h"

#include <adwaita.h>

#define TZ_TYPE_EDITOR (tz_editor_get_type ())
G_DECLARE_FINAL_TYPE (TzEditor, tz_editor, TZ, EDITOR, AdwBin)

/* Once, before it is shown. */
void tz_editor_set_checker (TzEditor *self, TzChecker *checker);
/* Once, after that. The gutter then takes breakpoints and shows the runs. */
void tz_editor_set_runner (TzEditor *self, TzRunner *runner);

/* The editor.* actions, which an ancestor must hold. tz-editor.ui gives most of them their keys. */
GActionGroup *tz_editor_get_actions (TzEditor *self);

/* Puts the cursor there, and in view. The second also takes the focus. */
void tz_editor_reveal (TzEditor *self, TzPosition position);
void tz_editor_go_to (TzEditor *self, TzPosition position);

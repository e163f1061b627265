/* The "file" actions of a tab, with the questions that they ask: save, save-as, print, encoding, reopen and
 * reload. */

#pragma once

#include "app/document/tz-checker.h"

#define TZ_TYPE_FILE_ACTIONS (tz_file_actions_get_type ())
G_DECLARE_FINAL_TYPE (TzFileActions, tz_file_actions, TZ, FILE_ACTIONS, GSimpleActionGroup)

/* Questions are asked over `parent`, which is not kept alive. */
TzFileActions *tz_file_actions_new (TzChecker *checker, GtkWidget *parent);

/* Offers to save the changes. The result is TRUE if the document may be closed. */
void tz_file_actions_confirm_close_async (TzFileActions *self, GAsyncReadyCallback callback, gpointer data);
gboolean tz_file_actions_confirm_close_finish (TzFileActions *self, GAsyncResult *result);

/* Copying a table, so that it pastes into a word processor or a spreadsheet as one. */

#pragma once

#include "export/tz-sheet.h"

#include <gtk/gtk.h>

/* Takes the sheet. The work is done on another thread, and a toast says when it is done. */
void tz_copy_sheet (GtkWidget *parent, TzSheet *sheet);

/* A row of the shown report in words: where it leads, and what each of its figures means. It gives the
 * keyboard what tooltips give the mouse. */

#pragma once

#include "app/results/tz-view-context.h"
#include "results/tz-row.h"

#include <adwaita.h>

#define TZ_TYPE_ROW_POPOVER (tz_row_popover_get_type ())
G_DECLARE_FINAL_TYPE (TzRowPopover, tz_row_popover, TZ, ROW_POPOVER, GtkPopover)

enum
{
  TZ_ALL_COLUMNS = -1
};

/* It points at `anchor`, which is within `parent`, and takes the place of the parent's last one. The parent
 * needs a layout manager. The row is of the run that the context shows. */
void tz_row_popover_show (GtkWidget *parent, GtkWidget *anchor, TzViewContext *context, TzRow row,
                          int column);

/* For a tooltip: the column's names, its meaning, and its formula with the row's numbers. */
char *tz_row_explain_in_markup (TzRow row, guint column, TzViewContext *context);

/* Lets a list view show rows that live in a plain array. There is no object for a row until it is in view,
 * and new contents go into the widgets that exist, so a list keeps its place and is cheap to refresh. */

#pragma once

#include <gtk/gtk.h>

#define TZ_TYPE_ROW_LIST (tz_row_list_get_type ())
G_DECLARE_FINAL_TYPE (TzRowList, tz_row_list, TZ, ROW_LIST, GObject)

typedef struct
{
  GtkWidget *(*build) (guint column);
  void (*fill) (gpointer owner, GtkWidget *cell, guint row, guint column);
  gpointer owner;
  guint column;
} TzCellMaker;

TzRowList *tz_row_list_new (void);

GtkSelectionModel *tz_row_list_new_selection (TzRowList *self);
GtkListItemFactory *tz_row_list_new_factory (TzRowList *self, TzCellMaker maker);

/* Call it after any change to the rows. Those in view are filled at once, and the rest over the next
 * frames. */
void tz_row_list_refill (TzRowList *self, guint n_rows);

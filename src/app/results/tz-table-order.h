/* The order in which a column view shows rows that live in a plain array. The view keeps the user's choice
 * and draws its arrow; the rows are sorted here, so that they need no objects. */

#pragma once

#include "results/tz-report.h"

#include <gtk/gtk.h>

typedef struct _TzTableOrder TzTableOrder;
typedef const TzCell *(*TzGetRowFunc) (gpointer owner, guint row);

/* The view and the owner must outlive its use. */
TzTableOrder *tz_table_order_new (GtkColumnView *view, TzGetRowFunc get_row, gpointer owner);
void tz_table_order_free (TzTableOrder *self);

/* Makes the view's column at `index` sortable. */
void tz_table_order_admit (GtkColumnViewColumn *column, guint index);

/* As a click on that column's heading. */
void tz_table_order_toggle (TzTableOrder *self, guint index);

/* Call it when the rows or the view's sorter change. Equal rows keep the order that they come in. */
void tz_table_order_update (TzTableOrder *self, guint n_rows);

/* The row that is shown at that position. */
guint tz_table_order_get (const TzTableOrder *self, guint position);

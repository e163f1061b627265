/* An entry that edits a text or a number of a form in place. After each change it activates the
 * action "form.keep". Emptied, it gives the default back. */

#pragma once

#include <gtk/gtk.h>

#define TZ_TYPE_FIELD (tz_field_get_type ())
G_DECLARE_FINAL_TYPE (TzField, tz_field, TZ, FIELD, GtkEntry)

void tz_field_edit_text (TzField *self, char **text);

/* The default is 0. A number beyond the limits is marked, and not taken. */
void tz_field_edit_number (TzField *self, double *number, double least, double most);

/* The default is NAN. The ends are marked while they are out of order. */
void tz_field_edit_range (TzField *low_field, TzField *high_field, double *low, double *high);

/* Activates "form.keep", which the form around the widget installs. */
void tz_form_keep (gpointer widget);

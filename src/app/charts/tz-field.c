#include "app/charts/tz-field.h"

#include "base/tz-number.h"

#include <glib/gi18n.h>
#include <math.h>

struct _TzField
{
  GtkEntry parent_instance;

  /* At most one is set. */
  char **text;
  double *number;

  double unset;
  double least;
  double most;
  /* The other end of a range, or NULL. */
  TzField *below;
  TzField *above;
};

G_DEFINE_FINAL_TYPE (TzField, tz_field, GTK_TYPE_ENTRY)

void
tz_form_keep (gpointer widget)
{
  gtk_widget_activate_action (widget, "form.keep", NULL);
}

/* Takes a decimal comma or point, in any language. Gives why it is refused, or NULL. */
static char *
take_number (TzField *self)
{
  g_autofree char *text = g_strstrip (
      g_strdelimit (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self))), ",", '.'));
  double number = tz_number_from_text (text);

  if (*text == '\0')
    number = self->unset;
  else if (isnan (number))
    return g_strdup (_ ("This is not a number"));
  else if (number < self->least || number > self->most)
    {
      g_autofree char *least = tz_number_localize_exactly (self->least);
      g_autofree char *most = tz_number_localize_exactly (self->most);

      return g_strdup_printf (_ ("Give a number from %s to %s"), least, most);
    }

  if ((self->below != NULL && number <= *self->below->number)
      || (self->above != NULL && number >= *self->above->number))
    return g_strdup (_ ("The start must be less than the end"));

  *self->number = number;
  return NULL;
}

static void
read_number (TzField *self)
{
  g_autofree char *refusal = take_number (self);

  gtk_widget_set_tooltip_text (GTK_WIDGET (self), refusal);
  if (refusal != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), "error");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "error");
}

static void
on_changed (TzField *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));
  TzField *other_end = self->below != NULL ? self->below : self->above;

  if (self->text != NULL)
    {
      g_free (*self->text);
      *self->text = *text != '\0' ? g_strdup (text) : NULL;
    }
  else
    read_number (self);

  if (other_end != NULL)
    read_number (other_end);
  tz_form_keep (self);
}

static void
start_with (TzField *self, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (self), text != NULL ? text : "");
  g_signal_connect (self, "changed", G_CALLBACK (on_changed), NULL);
}

void
tz_field_edit_text (TzField *self, char **text)
{
  self->text = text;
  start_with (self, *text);
}

static void
edit_number (TzField *self, double *number, double unset)
{
  g_autofree char *text = isnan (*number) || *number == unset ? NULL : tz_number_localize_exactly (*number);

  self->number = number;
  self->unset = unset;
  gtk_entry_set_input_purpose (GTK_ENTRY (self), GTK_INPUT_PURPOSE_NUMBER);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self), C_ ("number", "auto"));
  start_with (self, text);
}

void
tz_field_edit_number (TzField *self, double *number, double least, double most)
{
  self->least = least;
  self->most = most;
  edit_number (self, number, 0);
}

void
tz_field_edit_range (TzField *low_field, TzField *high_field, double *low, double *high)
{
  low_field->above = high_field;
  high_field->below = low_field;
  edit_number (low_field, low, (double) NAN);
  edit_number (high_field, high, (double) NAN);
}

static void
tz_field_class_init (TzFieldClass *klass)
{
}

static void
tz_field_init (TzField *self)
{
  const int longest_text = 300;

  self->least = -G_MAXDOUBLE;
  self->most = G_MAXDOUBLE;
  g_object_set (self, "width-chars", 4, "max-width-chars", 4, "max-length", longest_text, "hexpand", TRUE,
                NULL);
}

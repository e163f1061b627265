#include "app/results/tz-table-heading.h"

enum
{
  TITLE_LINE_CHARS = 12
};

/* A header gives a label no height to wrap in, so the lines are broken beforehand. */
static char *
break_lines (const char *title)
{
  char *text = g_strdup (title);
  const char *line = text;

  for (char *blank = strchr (text, ' '); blank != NULL; blank = strchr (blank + 1, ' '))
    if (g_utf8_strlen (line, blank + 1 + strcspn (blank + 1, " ") - line) > TITLE_LINE_CHARS)
      {
        *blank = '\n';
        line = blank + 1;
      }

  return text;
}

/* A column's title is plain text, and GTK writes it anew whenever the order changes. So its label gives way
 * to another, in the box that it shares with the arrow. */
GtkWidget *
tz_table_heading_dress (GtkColumnView *view, const TzSheetColumn *column, gboolean of_numbers)
{
  GtkWidget *heading = gtk_widget_get_last_child (gtk_widget_get_first_child (GTK_WIDGET (view)));
  GtkWidget *box = gtk_widget_get_first_child (heading);
  g_autofree char *words = break_lines (column->title);
  g_autofree char *markup = column->heading != NULL ? g_markup_printf_escaped (
                                "<span weight='normal' size='85%%'>%s</span>\n%s", words, column->heading)
                                                    : g_markup_escape_text (words, -1);
  GtkWidget *label;

  if (!GTK_IS_BOX (box))
    return heading;

  label = g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup, "valign", GTK_ALIGN_END,
                        "justify", of_numbers ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT, NULL);
  gtk_widget_hide (gtk_widget_get_first_child (box));
  gtk_widget_set_valign (gtk_widget_get_last_child (box), GTK_ALIGN_END);
  gtk_widget_set_halign (box, of_numbers ? GTK_ALIGN_END : GTK_ALIGN_START);
  gtk_widget_set_hexpand (box, TRUE);
  gtk_box_insert_child_after (GTK_BOX (box), label, of_numbers ? gtk_widget_get_last_child (box) : NULL);

  return heading;
}

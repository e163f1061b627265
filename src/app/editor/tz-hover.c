#include "app/editor/tz-hover.h"

#include "app/common/tz-long-text.h"
#include "app/editor/tz-fixes.h"
#include "lang/assist/tz-reading.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  MOST_PROBLEMS = 5,
  TIP_REACH = 40,
};

static void
append_paragraph (GString *text, const char *paragraph)
{
  if (paragraph == NULL)
    return;

  g_string_append (text, text->len > 0 ? "\n\n" : "");
  tz_text_append_shortened (text, paragraph, strlen (paragraph));
}

static void
append_problems (GString *text, const GPtrArray *problems, guint line)
{
  guint n_fixes = 0;

  for (guint i = 0, n_found = 0; i < problems->len && n_found < MOST_PROBLEMS; i++)
    {
      const TzDiagnostic *problem = problems->pdata[i];

      if (problem->span.file == NULL && problem->span.start.line == line)
        {
          g_autofree char *description = tz_diagnostic_describe (problem);

          append_paragraph (text, description);
          n_fixes += tz_problem_count_fixes (problem);
          n_found++;
        }
    }

  if (n_fixes > 0)
    g_string_append_printf (text, "\n%s", _ ("To fix it, click the mark or press Alt+Enter on this line."));
}

static void
append_reading (GString *text, const TzSource *source, TzPosition position)
{
  const TzStatement *statement = source != NULL ? tz_source_find_statement (source, position.line) : NULL;

  if (statement != NULL && tz_span_touches (statement->span, position))
    {
      g_autofree char *reading = tz_read_statement (source, statement);
      g_autofree char *word = tz_read_word (source, position);

      append_paragraph (text, reading);
      append_paragraph (text, word);
    }
}

/* For problems the whole line answers, gutter included: an underline of one character is hard to point at. */
static gboolean
on_query_tooltip (TzEditing *editing, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GtkTextView *view = tz_editing_get_view (editing);
  GtkTextIter place = tz_document_get_cursor (tz_editing_get_document (editing));
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean is_on_text = TRUE;
  int top = 0, height = 0;

  if (!by_keyboard)
    {
      GdkRectangle area = { x - TIP_REACH, y, 2 * TIP_REACH };

      gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
      is_on_text = gtk_text_view_get_iter_at_location (view, &place, x, y);
      if (!is_on_text)
        gtk_text_view_get_line_at_y (view, &place, y, NULL);
      gtk_text_view_get_line_yrange (view, &place, &top, &height);
      if (y > top + height)
        return FALSE;

      /* Without an area, the tooltip would stay where it first appeared. */
      area.y -= y - top;
      area.height = height;
      gtk_tooltip_set_tip_area (tooltip, &area);
    }

  append_problems (text, tz_checker_get_problems (tz_editing_get_checker (editing)),
                   gtk_text_iter_get_line (&place));
  if (is_on_text)
    append_reading (text, tz_editing_peek_source (editing), tz_text_iter_get_position (&place));

  gtk_tooltip_set_text (tooltip, text->str);
  return text->len > 0;
}

void
tz_hover_attach (TzEditing *editing)
{
  GtkWidget *view = GTK_WIDGET (tz_editing_get_view (editing));

  gtk_widget_set_has_tooltip (view, TRUE);
  g_signal_connect_object (view, "query-tooltip", G_CALLBACK (on_query_tooltip), editing, G_CONNECT_SWAPPED);
}

#include "export/tz-paper.h"

#include "base/tz-number.h"
#include "export/tz-escape.h"
#include "export/tz-export-resources.h"

#include <glib/gi18n.h>

static void
append_element (GString *html, const char *tag, const char *text)
{
  g_string_append_printf (html, "<%s>", tag);
  tz_append_markup (html, text);
  g_string_append_printf (html, "</%s>", tag);
}

static void
append_caption (GString *html, const char *tag, const TzPiece *piece)
{
  g_autofree char *text = g_strdup_printf ("%s %u – %s", tz_piece_get_label (piece), piece->number,
                                           piece->text);

  append_element (html, tag, text);
}

static void
append_width (GString *html, double width, const char *unit)
{
  g_autofree char *number = tz_number_to_fixed (width, 1);

  g_string_append_printf (html, " style=\"width:%s%s\"", number, unit);
}

static void
append_listing (GString *html, const TzPiece *piece)
{
  g_string_append (html, "<figure>");
  append_caption (html, "figcaption", piece);
  g_string_append (html, "<pre>");

  for (guint i = 0; i < piece->phrases->len; i++)
    {
      const TzPhrase *phrase = &g_array_index (piece->phrases, TzPhrase, i);

      if (phrase->ink == TZ_INK_PLAIN)
        tz_append_markup (html, phrase->text);
      else
        append_element (html, phrase->ink == TZ_INK_KEYWORD ? "b" : "i", phrase->text);
      if (phrase->ends_line)
        g_string_append_c (html, '\n');
    }

  g_string_append (html, "</pre></figure>");
}

static void
append_row (GString *html, const TzGrid *grid, guint row)
{
  g_string_append (html, "\n<tr>");
  for (guint column = 0; column < grid->n_columns; column++)
    {
      const TzGridCell *cell = tz_grid_get_cell (grid, row, column);
      const char *tag = row == 0 ? "th" : "td";

      g_string_append_printf (html, "<%s%s>", tag, cell->is_number && row > 0 ? " class=\"number\"" : "");
      tz_append_markup (html, cell->text);
      if (cell->heading != NULL)
        append_element (html, "small", cell->heading);
      g_string_append_printf (html, "</%s>", tag);
    }
  g_string_append (html, "</tr>");
}

static void
append_grid (GString *html, const TzGrid *grid)
{
  g_string_append (html, "<colgroup>");
  for (guint column = 0; column < grid->n_columns; column++)
    {
      g_string_append (html, "<col");
      append_width (html, 100 * grid->widths[column] / TZ_PAGE_WIDTH, "%");
      g_string_append (html, "/>");
    }

  g_string_append (html, "</colgroup><thead>");
  append_row (html, grid, 0);
  g_string_append (html, "</thead><tbody>");
  for (guint row = 1; row < grid->n_rows; row++)
    append_row (html, grid, row);
  g_string_append (html, "</tbody>");
}

static void
append_table (GString *html, const TzPiece *piece)
{
  for (guint i = 0; i < piece->grids->len; i++)
    {
      g_string_append (html, "<table>");
      if (i == 0)
        append_caption (html, "caption", piece);
      else
        g_string_append_printf (html, "<caption>%s %u</caption>", _ ("Continuation of table"), piece->number);
      append_grid (html, piece->grids->pdata[i]);
      g_string_append (html, "</table>");
    }
}

/* As an image and not inline, since Cairo gives the glyphs of every SVG the same ids. */
static gboolean
append_picture (GString *html, const TzPiece *piece, GError **error)
{
  g_autoptr (GBytes) svg = tz_drawing_encode (piece->drawing, TZ_IMAGE_SVG, error);
  g_autofree char *encoded = NULL;

  if (svg == NULL)
    return FALSE;

  encoded = g_base64_encode (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg));
  g_string_append (html, "<figure class=\"picture\"><img");
  append_width (html, piece->width, "mm");
  g_string_append (html, " alt=\"");
  tz_append_markup (html, piece->text);
  g_string_append_printf (html, "\" src=\"data:image/svg+xml;base64,%s\"/>", encoded);
  append_caption (html, "figcaption", piece);
  g_string_append (html, "</figure>");

  return TRUE;
}

static gboolean
append_piece (GString *html, const TzPiece *piece, GError **error)
{
  switch (piece->kind)
    {
    case TZ_PIECE_HEADING:
      g_string_append_printf (html, "<h2 id=\"section%u\">", piece->number);
      tz_append_markup (html, piece->text);
      g_string_append (html, "</h2>");
      break;
    case TZ_PIECE_PARAGRAPH:
      append_element (html, "p", piece->text);
      break;
    case TZ_PIECE_LISTING:
      append_listing (html, piece);
      break;
    case TZ_PIECE_TABLE:
      append_table (html, piece);
      break;
    case TZ_PIECE_PICTURE:
      return append_picture (html, piece, error);
    }

  return TRUE;
}

static void
append_title_page (GString *html)
{
  g_string_append (html, "<header contenteditable=\"true\">");
  for (const TzCoverLine *line = tz_cover_lines; line->text != NULL; line++)
    {
      g_string_append_printf (html, "\n<p class=\"%s\">", line->style);
      tz_append_markup (html, _ (line->text));
      g_string_append (html, "</p>");
    }
  g_string_append (html, "\n</header>");
}

static void
append_contents (GString *html, const GPtrArray *pieces)
{
  g_string_append (html, "\n<nav>");
  append_element (html, "h2", C_ ("heading", "Contents"));
  for (guint i = 0; i < pieces->len; i++)
    {
      const TzPiece *piece = pieces->pdata[i];

      if (piece->kind != TZ_PIECE_HEADING)
        continue;
      g_string_append_printf (html, "\n<a href=\"#section%u\">", piece->number);
      tz_append_markup (html, piece->text);
      g_string_append (html, "</a>");
    }
  g_string_append (html, "\n</nav>");
}

GBytes *
tz_paper_to_html (const TzPaper *self, GError **error)
{
  g_autoptr (GBytes) css = g_resource_lookup_data (tz_export_get_resource (), "/export/paper.css", 0, NULL);
  g_autoptr (GString) html = g_string_new (NULL);

  g_string_printf (html,
                   "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\"/>\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n",
                   tz_paper_get_language ());
  append_element (html, "title", self->title);
  g_string_append_printf (html, "\n<style>\n%s</style>\n</head>\n<body>\n",
                          (const char *) g_bytes_get_data (css, NULL));
  if (self->has_title_page)
    append_title_page (html);
  else
    append_element (html, "h1", self->title);
  if (self->has_contents)
    append_contents (html, self->pieces);

  for (guint i = 0; i < self->pieces->len; i++)
    {
      g_string_append_c (html, '\n');
      if (!tz_meter_advance (self->meter, (double) i / self->pieces->len, error)
          || !append_piece (html, self->pieces->pdata[i], error))
        return NULL;
    }

  g_string_append (html, "\n</body>\n</html>\n");
  return g_string_free_to_bytes (g_steal_pointer (&html));
}

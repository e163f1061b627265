/* Word refuses elements that are out of the schema's order, which LibreOffice forgives. The look is all in
 * docx/styles.xml, so that the reader can change it in one place. */

#include "export/tz-paper.h"

#include "export/tz-escape.h"
#include "export/tz-export-resources.h"
#include "export/tz-zip.h"

#include <glib/gi18n.h>
#include <math.h>

#define TWIPS_PER_MILLIMETRE (1440 / TZ_MILLIMETRES_PER_INCH)
#define EMUS_PER_MILLIMETRE 36000

/* A4, in twips. */
#define PAGE_LAYOUT                                                                                          \
  "<w:footerReference w:type=\"default\" r:id=\"footer\"/><w:pgSz w:w=\"11906\" w:h=\"16838\"/>"             \
  "<w:pgMar w:top=\"1134\" w:right=\"850\" w:bottom=\"1134\" w:left=\"1701\""                                \
  " w:header=\"567\" w:footer=\"567\" w:gutter=\"0\"/>"
/* Of a heading, by its number. Word hides names of this form. */
#define BOOKMARK "_Toc%09u"
#define PAGE_BREAK "<w:r><w:br w:type=\"page\"/></w:r>"
/* What stands between the last two is shown until the field is updated. */
#define FIELD_BEGIN(code)                                                                                    \
  "<w:r><w:fldChar w:fldCharType=\"begin\"/></w:r><w:r><w:instrText xml:space=\"preserve\"> " code           \
  " </w:instrText></w:r><w:r><w:fldChar w:fldCharType=\"separate\"/></w:r>"
#define FIELD_END "<w:r><w:fldChar w:fldCharType=\"end\"/></w:r>"

enum
{
  /* A table of no more rows is not parted by the end of a page. */
  MOST_UNBROKEN_ROWS = 16
};

static void
open_paragraph (GString *xml, const char *style, gboolean stays_with_next)
{
  g_string_append_printf (xml, "<w:p><w:pPr><w:pStyle w:val=\"%s\"/>%s</w:pPr>", style,
                          stays_with_next ? "<w:keepNext/>" : "");
}

static void
close_paragraph (GString *xml)
{
  g_string_append (xml, "</w:p>\n");
}

/* `style` may be NULL. */
static void
append_run (GString *xml, const char *style, const char *text)
{
  g_string_append (xml, "<w:r>");
  if (style != NULL)
    g_string_append_printf (xml, "<w:rPr><w:rStyle w:val=\"%s\"/></w:rPr>", style);
  g_string_append (xml, "<w:t xml:space=\"preserve\">");
  tz_append_markup (xml, text);
  g_string_append (xml, "</w:t></w:r>");
}

static void
append_paragraph (GString *xml, const char *style, const char *text)
{
  open_paragraph (xml, style, FALSE);
  append_run (xml, NULL, text);
  close_paragraph (xml);
}

/* The number is a field, so that it counts on among the captions that the reader inserts. With \c it repeats
 * the one before. */
static void
append_number (GString *xml, const TzPiece *piece, const char *words, gboolean repeats)
{
  g_autofree char *spaced = g_strconcat (words, " ", NULL);

  append_run (xml, NULL, spaced);
  g_string_append_printf (
      xml, "<w:fldSimple w:instr=\" SEQ %s %s\\* ARABIC \"><w:r><w:t>%u</w:t></w:r></w:fldSimple>",
      tz_piece_get_label (piece), repeats ? "\\c " : "", piece->number);
}

static void
append_caption (GString *xml, const TzPiece *piece)
{
  open_paragraph (xml, piece->kind == TZ_PIECE_PICTURE ? "Caption" : "CaptionAbove", FALSE);
  append_number (xml, piece, tz_piece_get_label (piece), FALSE);
  append_run (xml, NULL, " – ");
  append_run (xml, NULL, piece->text);
  close_paragraph (xml);
}

static void
append_listing (GString *xml, const TzPiece *piece)
{
  static const char *const styles[] = { [TZ_INK_KEYWORD] = "Strong", [TZ_INK_COMMENT] = "CodeComment" };

  append_caption (xml, piece);
  for (guint i = 0; i < piece->phrases->len; i++)
    {
      const TzPhrase *phrase = &g_array_index (piece->phrases, TzPhrase, i);

      if (i == 0 || phrase[-1].ends_line)
        open_paragraph (xml, "Code", FALSE);
      append_run (xml, styles[phrase->ink], phrase->text);
      if (phrase->ends_line)
        close_paragraph (xml);
    }
}

static long
to_twips (double millimetres)
{
  return lround (millimetres * TWIPS_PER_MILLIMETRE);
}

/* A line would end at a hyphen, as in AVE.(-0). */
static void
append_unhyphenated (GString *xml, const char *style, const char *text)
{
  g_auto (GStrv) stretches = g_strsplit (text, "-", -1);

  for (GStrv stretch = stretches; *stretch != NULL; stretch++)
    {
      if (stretch > stretches)
        g_string_append (xml, "<w:r><w:noBreakHyphen/></w:r>");
      append_run (xml, style, *stretch);
    }
}

static void
append_cell (GString *xml, const TzGrid *grid, guint row, guint column)
{
  const TzGridCell *cell = tz_grid_get_cell (grid, row, column);
  const char *body_style = cell->is_number ? "TableNumber" : "TableText";
  const char *run_style = row == 0 ? "Strong" : NULL;

  g_string_append_printf (
      xml, "<w:tc><w:tcPr><w:tcW w:w=\"%ld\" w:type=\"dxa\"/><w:vAlign w:val=\"center\"/></w:tcPr>",
      to_twips (grid->widths[column]));
  open_paragraph (xml, row == 0 ? "TableHeader" : body_style,
                  grid->n_rows <= MOST_UNBROKEN_ROWS && row + 1 < grid->n_rows);
  if (cell->is_number)
    append_run (xml, run_style, cell->text);
  else
    append_unhyphenated (xml, run_style, cell->text);
  if (cell->heading != NULL)
    {
      g_string_append (xml, "<w:r><w:br/></w:r>");
      append_run (xml, NULL, cell->heading);
    }
  close_paragraph (xml);
  g_string_append (xml, "</w:tc>");
}

static void
append_grid (GString *xml, const TzGrid *grid)
{
  g_string_append (xml,
                   "<w:tbl><w:tblPr><w:tblStyle w:val=\"ResultTable\"/><w:tblW w:w=\"5000\" w:type=\"pct\"/>"
                   "<w:tblLayout w:type=\"fixed\"/><w:tblLook w:val=\"0620\"/></w:tblPr><w:tblGrid>");
  for (guint column = 0; column < grid->n_columns; column++)
    g_string_append_printf (xml, "<w:gridCol w:w=\"%ld\"/>", to_twips (grid->widths[column]));
  g_string_append (xml, "</w:tblGrid>\n");

  for (guint row = 0; row < grid->n_rows; row++)
    {
      g_string_append_printf (xml, "<w:tr><w:trPr><w:cantSplit/>%s</w:trPr>",
                              row == 0 ? "<w:tblHeader/>" : "");
      for (guint column = 0; column < grid->n_columns; column++)
        append_cell (xml, grid, row, column);
      g_string_append (xml, "</w:tr>\n");
    }

  g_string_append (xml, "</w:tbl>\n");
}

static void
append_table (GString *xml, const TzPiece *piece)
{
  append_caption (xml, piece);
  append_grid (xml, piece->grids->pdata[0]);

  for (guint i = 1; i < piece->grids->len; i++)
    {
      open_paragraph (xml, "CaptionAbove", FALSE);
      append_number (xml, piece, _ ("Continuation of table"), TRUE);
      close_paragraph (xml);
      append_grid (xml, piece->grids->pdata[i]);
    }
}

static void
append_picture (GString *xml, const TzPiece *piece)
{
  g_autofree char *size = g_strdup_printf ("cx=\"%ld\" cy=\"%ld\"",
                                           lround (piece->width * EMUS_PER_MILLIMETRE),
                                           lround (piece->height * EMUS_PER_MILLIMETRE));
  g_autofree char *identity = g_strdup_printf ("id=\"%u\" name=\"%s %u\"", piece->number,
                                               tz_piece_get_label (piece), piece->number);

  open_paragraph (xml, "Picture", FALSE);
  g_string_append_printf (xml,
                          "<w:r><w:drawing><wp:inline distT=\"0\" distB=\"0\" distL=\"0\" distR=\"0\">"
                          "<wp:extent %s/><wp:docPr %s descr=\"",
                          size, identity);
  tz_append_markup (xml, piece->text);
  g_string_append_printf (
      xml,
      "\"/><wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect=\"1\"/></wp:cNvGraphicFramePr>"
      "<a:graphic><a:graphicData uri=\"http://schemas.openxmlformats.org/drawingml/2006/picture\"><pic:pic>"
      "<pic:nvPicPr><pic:cNvPr %s/><pic:cNvPicPr/></pic:nvPicPr>"
      "<pic:blipFill><a:blip r:embed=\"picture%u\"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>"
      "<pic:spPr><a:xfrm><a:off x=\"0\" y=\"0\"/><a:ext %s/></a:xfrm>"
      "<a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom></pic:spPr>"
      "</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>",
      identity, piece->number, size);
  close_paragraph (xml);
  append_caption (xml, piece);
}

static void
append_heading (GString *xml, const TzPiece *piece)
{
  open_paragraph (xml, "Heading1", FALSE);
  g_string_append_printf (xml, "<w:bookmarkStart w:id=\"%u\" w:name=\"" BOOKMARK "\"/>", piece->number,
                          piece->number);
  append_run (xml, NULL, piece->text);
  g_string_append_printf (xml, "<w:bookmarkEnd w:id=\"%u\"/>", piece->number);
  close_paragraph (xml);
}

static void
append_piece (GString *xml, const TzPiece *piece)
{
  switch (piece->kind)
    {
    case TZ_PIECE_HEADING:
      append_heading (xml, piece);
      break;
    case TZ_PIECE_PARAGRAPH:
      append_paragraph (xml, "BodyText", piece->text);
      break;
    case TZ_PIECE_LISTING:
      append_listing (xml, piece);
      break;
    case TZ_PIECE_TABLE:
      append_table (xml, piece);
      break;
    case TZ_PIECE_PICTURE:
      append_picture (xml, piece);
      break;
    }
}

static void
append_title_page (GString *xml)
{
  for (const TzCoverLine *line = tz_cover_lines; line->text != NULL; line++)
    {
      open_paragraph (xml, line->style, FALSE);
      append_run (xml, NULL, _ (line->text));
      if (line[1].text == NULL)
        g_string_append (xml, PAGE_BREAK);
      close_paragraph (xml);
    }
}

/* Only the word processor knows where the pages end, so their numbers are empty fields for it to fill in. */
static void
append_contents (GString *xml, const GPtrArray *pieces)
{
  append_paragraph (xml, "TOCHeading", C_ ("heading", "Contents"));
  open_paragraph (xml, "TOC1", FALSE);
  g_string_append (xml, FIELD_BEGIN ("TOC \\o \"1-3\" \\h \\z \\u"));

  for (guint i = 0; i < pieces->len; i++)
    {
      const TzPiece *piece = pieces->pdata[i];

      if (piece->kind != TZ_PIECE_HEADING)
        continue;
      g_string_append_printf (xml, "<w:hyperlink w:anchor=\"" BOOKMARK "\">", piece->number);
      append_run (xml, NULL, piece->text);
      g_string_append_printf (
          xml, "<w:r><w:tab/></w:r>" FIELD_BEGIN ("PAGEREF " BOOKMARK " \\h") FIELD_END "</w:hyperlink>",
          piece->number);
      close_paragraph (xml);
      open_paragraph (xml, "TOC1", FALSE);
    }

  g_string_append (xml, FIELD_END PAGE_BREAK);
  close_paragraph (xml);
}

/* A file of docx/, with `content` in place of its @CONTENT@. */
static void
add_part (TzZip *zip, const char *name, const char *template, const char *content)
{
  g_autofree char *path = g_strconcat ("/export/docx/", template, NULL);
  g_autoptr (GBytes) source = g_resource_lookup_data (tz_export_get_resource (), path, 0, NULL);
  GString *xml = g_string_new (g_bytes_get_data (source, NULL));
  g_autoptr (GBytes) bytes = NULL;

  g_string_replace (xml, "@CONTENT@", content, 1);
  bytes = g_string_free_to_bytes (xml);
  tz_zip_add (zip, name, bytes);
}

static gboolean
add_image (TzZip *zip, GString *links, const TzPiece *piece, GError **error)
{
  g_autoptr (GBytes) png = tz_drawing_encode (piece->drawing, TZ_IMAGE_PNG, error);
  g_autofree char *name = g_strdup_printf ("word/media/picture%u.png", piece->number);

  if (png == NULL)
    return FALSE;

  tz_zip_add (zip, name, png);
  g_string_append_printf (links,
                          "  <Relationship Id=\"picture%u\" Target=\"media/picture%u.png\" Type=\""
                          "http://schemas.openxmlformats.org/officeDocument/2006/relationships/image\"/>\n",
                          piece->number, piece->number);
  return TRUE;
}

GBytes *
tz_paper_to_docx (const TzPaper *self, GError **error)
{
  g_autoptr (TzZip) zip = tz_zip_new ();
  g_autoptr (GString) body = g_string_new (NULL);
  g_autoptr (GString) links = g_string_new (NULL);

  if (self->has_title_page)
    append_title_page (body);
  else
    append_paragraph (body, "Title", self->title);
  if (self->has_contents)
    append_contents (body, self->pieces);
  for (guint i = 0; i < self->pieces->len; i++)
    append_piece (body, self->pieces->pdata[i]);
  /* The reader goes on from here, and Word wants a paragraph after a last table. */
  append_paragraph (body, "BodyText", "");
  /* A title page is counted, but shows no number. */
  g_string_append_printf (body, "<w:sectPr>" PAGE_LAYOUT "%s</w:sectPr>",
                          self->has_title_page ? "<w:titlePg/>" : "");

  add_part (zip, "[Content_Types].xml", "content-types.xml", "");
  add_part (zip, "_rels/.rels", "package-links.xml", "");
  add_part (zip, "word/document.xml", "document.xml", body->str);
  add_part (zip, "word/styles.xml", "styles.xml", tz_paper_get_language ());
  add_part (zip, "word/settings.xml", "settings.xml",
            self->has_contents ? "<w:updateFields w:val=\"true\"/>" : "");
  add_part (zip, "word/footer.xml", "footer.xml", "");

  for (guint i = 0; i < self->pieces->len; i++)
    {
      const TzPiece *piece = self->pieces->pdata[i];

      if (piece->kind == TZ_PIECE_PICTURE
          && !(add_image (zip, links, piece, error)
               && tz_meter_advance (self->meter, (double) piece->number / self->counts[TZ_PIECE_PICTURE],
                                    error)))
        return NULL;
    }
  add_part (zip, "word/_rels/document.xml.rels", "document-links.xml", links->str);

  return tz_zip_finish (zip, error);
}

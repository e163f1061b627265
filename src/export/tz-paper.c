#include "export/tz-paper.h"

#include "export/tz-export.h"

#include <glib/gi18n.h>
#include <string.h>

/* In millimetres: an A4 page less its margins, a heading and a caption. */
#define TALLEST_PICTURE 228.0

enum
{
  TAB_WIDTH = 8
};

/* clang-format off */
const TzCoverLine tz_cover_lines[] = {
  { "Cover", N_("[Name of the university]") },
  { "Cover", N_("[Department]") },
  { "CoverTitle", N_("[Term paper, or lab and its number]") },
  { "Cover", N_("Subject: [name of the subject]") },
  { "Cover", N_("Topic: [topic of the work]") },
  { "Cover", N_("Variant: [number]") },
  { "CoverAuthor", N_("Student: [name]") },
  { "CoverPerson", N_("Group: [group]") },
  { "CoverPerson", N_("Supervisor: [name]") },
  { "CoverPlace", N_("[City] – [year]") },
  { NULL },
};
/* clang-format on */

static void
free_piece (TzPiece *piece)
{
  g_free (piece->text);
  g_clear_pointer (&piece->phrases, g_array_unref);
  g_clear_pointer (&piece->grids, g_ptr_array_unref);
  g_clear_pointer (&piece->drawing, tz_drawing_free);
  g_free (piece);
}

TzPaper *
tz_paper_new (const char *title)
{
  TzPaper *self = g_new0 (TzPaper, 1);

  self->title = g_strdup (title);
  self->pieces = g_ptr_array_new_with_free_func ((GDestroyNotify) free_piece);
  self->ruler = tz_ruler_new ();

  return self;
}

void
tz_paper_free (TzPaper *self)
{
  g_free (self->title);
  g_ptr_array_unref (self->pieces);
  tz_ruler_free (self->ruler);
  g_clear_error (&self->error);
  g_free (self);
}

static TzPiece *
add_piece (TzPaper *self, TzPieceKind kind, const char *text)
{
  TzPiece *piece = g_new (TzPiece, 1);

  *piece = (TzPiece){ kind, g_strdup (text), ++self->counts[kind] };
  g_ptr_array_add (self->pieces, piece);

  return piece;
}

void
tz_paper_add_heading (TzPaper *self, const char *text)
{
  add_piece (self, TZ_PIECE_HEADING, text);
}

void
tz_paper_add_paragraph (TzPaper *self, const char *text)
{
  add_piece (self, TZ_PIECE_PARAGRAPH, text);
}

/* Places must be asked for in text order; `next` remembers how far the search has come. */
static TzInk
find_ink (const GArray *highlights, guint *next, TzPosition place)
{
  for (; highlights != NULL && *next < highlights->len; ++*next)
    {
      const TzHighlight *it = &g_array_index (highlights, TzHighlight, *next);

      if (tz_position_compare (place, it->start) < 0)
        break;
      if (place.line > it->start.line || place.column >= it->start.column + it->length)
        continue;

      if (it->kind == TZ_HIGHLIGHT_BLOCK || it->kind == TZ_HIGHLIGHT_COMMAND)
        return TZ_INK_KEYWORD;
      return it->kind == TZ_HIGHLIGHT_COMMENT ? TZ_INK_COMMENT : TZ_INK_PLAIN;
    }

  return TZ_INK_PLAIN;
}

static void
end_phrase (GArray *phrases, GString *pending, TzInk ink, gboolean ends_line)
{
  TzPhrase phrase = { g_strdup (pending->str), ink, ends_line };

  g_array_append_val (phrases, phrase);
  g_string_truncate (pending, 0);
}

static void
clear_phrase (gpointer phrase)
{
  g_free (((TzPhrase *) phrase)->text);
}

static void
add_line (GArray *phrases, const char *line, TzPosition place, const GArray *highlights, guint *next)
{
  g_autoptr (GString) pending = g_string_new (NULL);
  TzInk ink = TZ_INK_PLAIN;
  guint width = 0;

  for (const char *c = line; *c != '\0'; c = g_utf8_next_char (c), place.column++)
    {
      TzInk wanted = find_ink (highlights, next, place);

      if (wanted != ink && pending->len > 0)
        end_phrase (phrases, pending, ink, FALSE);
      ink = wanted;

      do
        g_string_append_unichar (pending, *c == '\t' ? ' ' : g_utf8_get_char (c));
      while (++width % TAB_WIDTH != 0 && *c == '\t');
    }

  end_phrase (phrases, pending, ink, TRUE);
}

void
tz_paper_add_listing (TzPaper *self, const char *caption, const char *text, const GArray *highlights)
{
  g_autofree char *trimmed = g_strchomp (g_utf8_make_valid (text, -1));
  GArray *phrases = g_array_new (FALSE, FALSE, sizeof (TzPhrase));
  guint number = (guint) strspn (trimmed, "\n");
  guint next = 0;

  g_array_set_clear_func (phrases, clear_phrase);
  for (char *line = trimmed + number; line != NULL; number++)
    {
      char *end = strchr (line, '\n');

      if (end != NULL)
        *end++ = '\0';
      add_line (phrases, g_strchomp (line), (TzPosition){ number, 0 }, highlights, &next);
      line = end;
    }

  add_piece (self, TZ_PIECE_LISTING, caption)->phrases = phrases;
}

void
tz_paper_add_table (TzPaper *self, const TzSheet *sheet)
{
  guint n_rows = tz_sheet_count_rows (sheet);

  g_return_if_fail (sheet->columns->len > 0);

  add_piece (self, TZ_PIECE_TABLE, sheet->title)->grids = tz_grids_new (
      sheet, MIN (n_rows, TZ_MOST_PAPER_ROWS), self->ruler);
  if (n_rows > TZ_MOST_PAPER_ROWS)
    {
      g_autofree char *note = g_strdup_printf (
          _ ("Rows shown: %d of %u. Export to XLSX or CSV for them all."), TZ_MOST_PAPER_ROWS, n_rows);

      tz_paper_add_paragraph (self, note);
    }
}

void
tz_paper_add_picture (TzPaper *self, const char *caption, TzDrawing *drawing)
{
  TzPiece *piece = add_piece (self, TZ_PIECE_PICTURE, caption);
  double room = MIN (TZ_PAGE_WIDTH / drawing->width, TALLEST_PICTURE / drawing->height);

  piece->drawing = drawing;
  piece->width = drawing->width * MIN (1, room);
  piece->height = drawing->height * MIN (1, room);
}

const char *
tz_piece_get_label (const TzPiece *self)
{
  if (self->kind == TZ_PIECE_LISTING)
    return C_ ("caption", "Listing");
  if (self->kind == TZ_PIECE_TABLE)
    return C_ ("caption", "Table");

  /* Translators: one word, and the one that Word itself puts in captions. */
  return C_ ("caption", "Figure");
}

const char *
tz_paper_get_language (void)
{
  /* Translators: the tag of your language, which chooses the spelling checker in a document. */
  return C_ ("language tag", "en-GB");
}

gboolean
tz_paper_format_for_file (GFile *file, TzPaperFormat *format, GError **error)
{
  g_autofree char *extension = tz_dup_extension (file);

  *format = g_str_equal (extension, "docx") ? TZ_PAPER_DOCX : TZ_PAPER_HTML;
  if (g_strv_contains ((const char *const[]){ "docx", "html", "htm", NULL }, extension))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                       _ ("A document’s name must end in .docx or .html."));
  return FALSE;
}

gboolean
tz_paper_save (const TzPaper *self, TzPaperFormat format, GFile *file, GError **error)
{
  return tz_save_made_bytes (
      file, format == TZ_PAPER_DOCX ? tz_paper_to_docx (self, error) : tz_paper_to_html (self, error), error);
}

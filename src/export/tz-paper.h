/* The outline of a document, in no format yet. Whoever has something to show appends it; captions are worded
 * and numbered here. All texts are plain, and are copied. */

#pragma once

#include "export/tz-grid.h"
#include "figure/tz-drawing.h"
#include "figure/tz-meter.h"
#include "lang/tz-model.h"

enum
{
  /* A longer table is cut short, and a note says so. */
  TZ_MOST_PAPER_ROWS = 2000
};

typedef enum
{
  /* These three have captions, each kind with its own numbers. */
  TZ_PIECE_LISTING,
  TZ_PIECE_TABLE,
  TZ_PIECE_PICTURE,
  TZ_PIECE_HEADING,
  TZ_PIECE_PARAGRAPH,
} TzPieceKind;

typedef enum
{
  TZ_INK_PLAIN,
  TZ_INK_KEYWORD,
  TZ_INK_COMMENT,
} TzInk;

/* A stretch of one line of a listing. It has no tabs, and may be empty. */
typedef struct
{
  char *text;
  TzInk ink;
  gboolean ends_line;
} TzPhrase;

typedef struct
{
  TzPieceKind kind;
  /* A heading's or a paragraph's words, or those of a caption after its number. */
  char *text;
  guint number;

  /* A listing's, of TzPhrase. The last ends a line. */
  GArray *phrases;
  /* A table's, of TzGrid. All but the first are its continuations. */
  GPtrArray *grids;
  /* A picture's, with its size on the page in millimetres. */
  TzDrawing *drawing;
  double width;
  double height;
} TzPiece;

typedef struct
{
  char *title;
  /* It stands in place of the title. */
  gboolean has_title_page;
  /* A list of the headings, before the first piece. */
  gboolean has_contents;
  /* Of TzPiece. */
  GPtrArray *pieces;
  /* For the writing of it. */
  TzMeter meter;
  /* Set by whoever has failed to append a piece. */
  GError *error;

  /*< private >*/
  TzRuler *ruler;
  guint counts[TZ_PIECE_PARAGRAPH + 1];
} TzPaper;

typedef enum
{
  TZ_PAPER_DOCX,
  TZ_PAPER_HTML,
} TzPaperFormat;

TzPaper *tz_paper_new (const char *title);
void tz_paper_free (TzPaper *self);

void tz_paper_add_heading (TzPaper *self, const char *text);
void tz_paper_add_paragraph (TzPaper *self, const char *text);
/* `highlights` is of TzHighlight, or NULL. */
void tz_paper_add_listing (TzPaper *self, const char *caption, const char *text, const GArray *highlights);
/* Its title is the caption. It must have a column. */
void tz_paper_add_table (TzPaper *self, const TzSheet *sheet);
/* Takes the drawing. One that is larger than the page is shown scaled down. */
void tz_paper_add_picture (TzPaper *self, const char *caption, TzDrawing *drawing);

/* A line of the title page. The words in brackets are for the author to replace. */
typedef struct
{
  /* The id of its style in DOCX, and its class in HTML. */
  const char *style;
  /* Pass it through gettext. */
  const char *text;
} TzCoverLine;

/* Ends with an empty one. */
extern const TzCoverLine tz_cover_lines[];

/* "Figure", as in "Figure 1 – Queue length". */
const char *tz_piece_get_label (const TzPiece *self);
/* The tag of the language that captions are in, such as "uk-UA". */
const char *tz_paper_get_language (void);

GBytes *tz_paper_to_docx (const TzPaper *self, GError **error);
/* One file, with its pictures inside. */
GBytes *tz_paper_to_html (const TzPaper *self, GError **error);

/* From the file's extension. */
gboolean tz_paper_format_for_file (GFile *file, TzPaperFormat *format, GError **error);
/* On failure an existing file stays as it was. */
gboolean tz_paper_save (const TzPaper *self, TzPaperFormat format, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzPaper, tz_paper_free)

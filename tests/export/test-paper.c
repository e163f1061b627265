#include "base/tz-language.h"
#include "export/tz-paper.h"
#include "figure/tz-label.h"
#include "readback.h"

#include <string.h>

static void
draw_black (gconstpointer data, cairo_t *cr, double width, double height)
{
  cairo_paint (cr);
}

static void
add_table (TzPaper *paper, const char *words, guint n_rows, guint n_columns)
{
  g_autoptr (TzSheet) sheet = tz_sheet_new (words);
  g_autofree TzCell *cells = g_new (TzCell, n_columns);

  for (guint i = 0; i < n_columns; i++)
    {
      tz_sheet_add_column (sheet, words, NULL, 1);
      cells[i] = i == 0 ? TZ_CELL_OF_TEXT (words) : TZ_CELL_OF_NUMBER (i + 0.5);
    }
  for (guint i = 0; i < n_rows; i++)
    tz_sheet_add_row (sheet, cells);
  tz_paper_add_table (paper, sheet);
}

static TzPaper *
new_paper (const char *words)
{
  TzPaper *paper = tz_paper_new (words);

  tz_paper_add_heading (paper, words);
  tz_paper_add_paragraph (paper, words);
  tz_paper_add_listing (paper, words, words, NULL);
  tz_paper_add_picture (paper, words, tz_drawing_new (20, 10, draw_black, NULL, NULL));
  add_table (paper, words, 1, 2);
  tz_paper_add_picture (paper, words, tz_drawing_new (330, 10, draw_black, NULL, NULL));

  return paper;
}

static TzPaper *
make_bound (TzPaper *paper)
{
  paper->has_title_page = paper->has_contents = TRUE;
  return paper;
}

static char *
write_html (const TzPaper *paper)
{
  g_autoptr (GBytes) html = tz_paper_to_html (paper, NULL);

  return g_strndup (g_bytes_get_data (html, NULL), g_bytes_get_size (html));
}

static char *
write_docx (const TzPaper *paper, const char *part)
{
  g_autoptr (GBytes) docx = tz_paper_to_docx (paper, NULL);

  return unzip (docx, part);
}

static void
test_text_stays_text (void)
{
  g_autoptr (TzPaper) paper = new_paper ("=" AWKWARD " @CONTENT@");
  g_autofree char *xml = write_docx (paper, "word/document.xml");
  g_autofree char *html = write_html (paper);
  g_autofree char *docx_text = read_text (xml);
  g_autofree char *html_text = read_text (html);

  g_assert_cmpuint (count_matches (docx_text, "=" AWKWARD_SHOWN " @CONTENT@"), ==, 11);
  g_assert_cmpuint (count_matches (html_text, "=" AWKWARD_SHOWN " @CONTENT@"), ==, 12);
}

static void
test_captions (void)
{
  g_autoptr (TzPaper) paper = new_paper ("Черга");
  g_autofree char *xml = write_docx (paper, "word/document.xml");
  g_autofree char *html = write_html (paper);
  g_autofree char *text = read_text (xml);

  assert_has (text, "Таблиця 1 – Черга");
  assert_has (text, "Рисунок 2 – Черга");
  assert_has (text, "1,5");
  g_assert_cmpuint (count_matches (xml, "w:instr=\" SEQ Рисунок \\* ARABIC \""), ==, 2);
  assert_has (html, "<html lang=\"uk-UA\">");
  assert_has (html, "<figcaption>Рисунок 2 – Черга</figcaption>");
  g_assert_cmpuint (count_matches (html, "src=\"data:"), ==, count_matches (html, "src="));
}

static void
test_package (void)
{
  g_autoptr (TzPaper) paper = new_paper ("Line");
  g_autofree char *xml = write_docx (make_bound (paper), "word/document.xml");
  g_autofree char *styles = write_docx (paper, "word/styles.xml");
  g_autofree char *links = write_docx (paper, "word/_rels/document.xml.rels");
  g_autofree char *picture = write_docx (paper, "word/media/picture2.png");
  g_auto (GStrv) pieces = g_regex_split_simple ("Style w:val=(\"\\w+\")", xml, 0, 0);

  g_free (read_text (styles));
  g_free (read_text (links));
  assert_has (links, "Id=\"picture2\" Target=\"media/picture2.png\"");
  g_assert_true (g_str_has_prefix (picture, "\x89PNG"));
  /* Twice the page's width, so halved. */
  assert_has (xml, "<wp:extent cx=\"5940000\" cy=\"180000\"/>");

  g_assert_cmpuint (g_strv_length (pieces), >, 20);
  for (guint i = 1; i < g_strv_length (pieces); i += 2)
    {
      g_autofree char *definition = g_strconcat ("w:styleId=", pieces[i], NULL);

      assert_has (styles, definition);
    }
}

static void
test_listing (void)
{
  const char *text = "\n\nЯк\tGENERATE 5 ; <хто>\n\n\tTERMINATE\n";
  g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ 0 });
  g_autoptr (TzPaper) paper = tz_paper_new ("");
  g_autofree char *html = NULL;

  tz_paper_add_listing (paper, "", text, model->highlights);
  html = write_html (paper);
  assert_has (html,
              "<pre>Як      <b>GENERATE</b> 5 <i>; &lt;хто&gt;</i>\n\n        <b>TERMINATE</b>\n</pre>");
}

static void
test_wide_tables (void)
{
  g_autoptr (TzPaper) paper = tz_paper_new ("");
  g_autofree char *html = NULL;
  const TzPiece *turned, *parted;

  add_table (paper, "Utilization", 2, 11);
  add_table (paper, "Utilization", 30, 11);
  turned = paper->pieces->pdata[0];
  parted = paper->pieces->pdata[1];

  g_assert_cmpuint (turned->grids->len, ==, 1);
  g_assert_cmpstr (tz_grid_get_cell (turned->grids->pdata[0], 10, 2)->text, ==, "10,5");
  g_assert_cmpuint (parted->grids->len, >, 1);
  g_assert_cmpstr (tz_grid_get_cell (parted->grids->pdata[1], 30, 0)->text, ==, "Utilization");

  html = write_html (paper);
  assert_has (html, "Продовження таблиці 2");
  g_assert_cmpuint (count_matches (html, "class=\"number\""), ==, 320);
}

/* In millimetres, as this machine would set it, with the cell's margins. */
static double
measure_word (const char *word, gboolean is_bold)
{
  PangoContext *context = tz_label_context_new (
      &(TzStyle){ .font_family = "Times New Roman", .font_size = 110 });
  PangoLayout *layout = pango_layout_new (context);
  g_autofree char *markup = g_strdup_printf (is_bold ? "<b>%s</b>" : "%s", word);
  int width;

  pango_layout_set_markup (layout, markup, -1);
  pango_layout_get_pixel_size (layout, &width, NULL);
  g_object_unref (layout);
  g_object_unref (context);

  return width / 10.0 * 25.4 / 72 + 3;
}

static void
assert_words_fit (const TzGrid *grid)
{
  double total = 0;

  for (guint column = 0; column < grid->n_columns; column++)
    {
      for (guint row = 0; row < 2; row++)
        g_assert_cmpfloat (measure_word (tz_grid_get_cell (grid, row, column)->text, row == 0), <,
                           grid->widths[column]);
      total += grid->widths[column];
    }
  g_assert_cmpfloat_with_epsilon (total, TZ_PAGE_WIDTH, 1e-6);
}

static void
test_words_stay_whole (void)
{
  static const char *const words[] = { "Середньоквадратичне", "Потрібно", "ШЛЮЗ_ЩОДО",
                                       "WAREHOUSE_OF_MAXIMUM" };
  g_autoptr (TzPaper) paper = tz_paper_new ("");
  g_autofree char *xml = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    for (guint n_columns = 2; n_columns < 12; n_columns++)
      add_table (paper, words[i], 20, n_columns);

  for (guint i = 0; i < paper->pieces->len; i++)
    for (guint k = 0; k < ((TzPiece *) paper->pieces->pdata[i])->grids->len; k++)
      assert_words_fit (((TzPiece *) paper->pieces->pdata[i])->grids->pdata[k]);

  add_table (paper, "AVE.(-0)", 1, 2);
  xml = write_docx (paper, "word/document.xml");
  g_assert_cmpuint (count_matches (xml, "<w:noBreakHyphen/>"), ==, 3);
}

static void
test_bound_report (void)
{
  g_autoptr (TzPaper) paper = tz_paper_new ("Звіт");
  g_autofree char *loose = write_docx (paper, "word/settings.xml");
  g_autofree char *settings = write_docx (make_bound (paper), "word/settings.xml");
  g_autofree char *xml = NULL;
  g_autofree char *text = NULL;
  g_autofree char *html = NULL;

  tz_paper_add_heading (paper, "A < B");
  tz_paper_add_heading (paper, "Черга");
  xml = write_docx (paper, "word/document.xml");
  text = read_text (xml);
  html = write_html (paper);

  g_assert_true (g_pattern_match_simple (
      "*[Кафедра]*[рік]\nЗміст\n TOC *A < B PAGEREF *Черга PAGEREF *A < B\nЧерга*", text));
  g_assert_true (g_regex_match_simple ("anchor=(\"\\w+\")><w:r><[^>]*>Черга<.*name=\\1/><w:r><[^>]*>Черга<",
                                       xml, G_REGEX_DOTALL, 0));
  g_assert_cmpuint (count_matches (xml, "fldCharType=\"begin\""), ==, 3);
  g_assert_cmpuint (count_matches (xml, "fldCharType=\"end\""), ==, 3);
  assert_has (xml, "<w:titlePg/></w:sectPr>");
  assert_has (settings, "updateFields");
  g_assert_cmpuint (count_matches (loose, "updateFields"), ==, 0);

  assert_has (html, "[Кафедра]");
  assert_has (html, "<a href=\"#section1\">A &lt; B</a>");
  assert_has (html, "<h2 id=\"section1\">A &lt; B</h2>");
}

static void
test_long_table (void)
{
  g_autoptr (TzPaper) paper = tz_paper_new ("");
  g_autofree char *html = NULL;

  add_table (paper, "Cell", TZ_MOST_PAPER_ROWS + 1, 2);
  html = write_html (paper);
  g_assert_cmpuint (count_matches (html, "<tr>"), ==, 1 + TZ_MOST_PAPER_ROWS);
  assert_has (html, "2000 з 2001");
}

int
main (int argc, char **argv)
{
  tz_language_init ("uk");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paper/text-stays-text", test_text_stays_text);
  g_test_add_func ("/paper/captions", test_captions);
  g_test_add_func ("/paper/package", test_package);
  g_test_add_func ("/paper/listing", test_listing);
  g_test_add_func ("/paper/wide-tables", test_wide_tables);
  g_test_add_func ("/paper/words-stay-whole", test_words_stay_whole);
  g_test_add_func ("/paper/bound-report", test_bound_report);
  g_test_add_func ("/paper/long-table", test_long_table);

  return g_test_run ();
}

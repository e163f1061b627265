/* What is worked out from a run reaches the document and the workbook. */

#include "../insight/outcome.h"
#include "export/tz-lab-paper.h"
#include "readback.h"

/* Each who is served shuts out the next. The table's classes end too soon, which is no news for a reader. */
#define DOOR                                                                                                 \
  "Times TABLE AC1,0,1,5\n GENERATE 10\n GATE NU Joe,Away\n SEIZE Joe\n ADVANCE 15\n RELEASE Joe\n"          \
  " TABULATE Times\nAway TERMINATE\n GENERATE 475\n TERMINATE 1\n START 1\n"

static void
test_document (void)
{
  g_auto (Outcome) run = outcome_of (DOOR, 0);
  const TzLab lab = { .parts = TZ_PART_BIT (TZ_PART_OBSERVATIONS) | TZ_PART_BIT (TZ_PART_DERIVED),
                      .model_name = "door.gpss",
                      .text = DOOR,
                      .model = run.model,
                      .run = { .model = run.model, .report = run.report, .number = 1 } };
  g_autoptr (TzPaper) paper = tz_lab_create_paper (&lab, NULL);
  g_autoptr (GBytes) document = tz_paper_to_docx (paper, NULL);
  g_autofree char *xml = unzip (document, "word/document.xml");
  g_autofree char *text = read_text (xml);

  assert_has (text, "GATE turned away 23 of 47");
  assert_has (text, "Refusals");
  assert_has (text, "0.511");
  g_assert_cmpuint (count_matches (text, "classes"), ==, 0);
}

static void
test_workbook (void)
{
  g_auto (Outcome) run = outcome_of (DOOR, 0);
  g_autoptr (GBytes) book = tz_export_xlsx (&(TzReportList){ "door.gpss", &run.report, 1, 1 }, NULL);
  g_autofree char *contents = unzip (book, "xl/workbook.xml");

  assert_has (contents, "\"Refusals\"");
  assert_has (contents, "\"Throughput\"");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/derived-parts/document", test_document);
  g_test_add_func ("/derived-parts/workbook", test_workbook);

  return g_test_run ();
}

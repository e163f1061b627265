#include "scratch.h"

#include <string.h>

#define PROLOGUE                                                                                                \
  "{\\rtf1\\ansi\\ansicpg1252\\deff0{\\fonttbl{\\f0\\fnil\\fcharset0 Courier New;}{\\f1\\fcharset204 Courier;}" \
  "{\\f2\\fcharset128 MS Mincho;}}\r\n{\\colortbl ;\\red0\\green0\\blue0;}{\\*\\generator Riched20;}\\pard\\tx1200 "

#define DOCUMENT PROLOGUE "SEIZE\\tab Desk ; \\f1\\'ea\\'e0\\'f1\\'e0\\par\r\n}\r\n"
#define TEXT "SEIZE\tDesk ; каса\n"

enum
{
  MODEL_HEADER = 9620,
  REPORT_HEADER = 3258,
};

/* With leftover memory in the header, as GPSS World leaves it. */
static GString *
wrap (const char *signature, gsize header_size, const char *rtf)
{
  GString *file = g_string_new (signature);

  while (file->len < header_size)
    g_string_append_c (file, '\0');
  g_string_overwrite (file, 3000, "{\\rtf1 leftover}");
  g_string_append (file, rtf);

  return g_string_append_c (file, '\0');
}

static void
assert_imports (const GString *file, TzFileKind kind, const char *text)
{
  g_autoptr (TzTextFile) loaded = scratch_load (file->str, file->len);

  g_assert_cmpint (loaded->kind, ==, kind);
  g_assert_cmpstr (loaded->text, ==, text);
}

static void
test_kinds (void)
{
  g_autoptr (GString) model = wrap ("\xd3\x07", MODEL_HEADER, DOCUMENT);
  g_autoptr (GString) report = wrap ("\x43\x1f", REPORT_HEADER, DOCUMENT);
  g_autoptr (GString) bare = g_string_new (DOCUMENT);

  assert_imports (model, TZ_FILE_WORLD_MODEL, TEXT);
  assert_imports (report, TZ_FILE_WORLD_REPORT, TEXT);
  assert_imports (bare, TZ_FILE_RICH_TEXT, TEXT);
}

static void
test_stored_errors (void)
{
  g_autoptr (GString) model = wrap ("\xd3\x07", MODEL_HEADER, DOCUMENT);

  model->str[MODEL_HEADER - 4] = 1;
  g_string_insert_len (model, MODEL_HEADER, BYTES ("\6\0\0\0\x09\0\x0fLine 7, Col 10."));
  assert_imports (model, TZ_FILE_WORLD_MODEL, TEXT);
}

static void
test_damaged_by_text_tools (void)
{
  g_autoptr (GString) model = wrap ("?\x07", MODEL_HEADER, DOCUMENT);

  for (gsize i = 0; i < model->len; i++)
    if (model->str[i] == '\0')
      model->str[i] = ' ';
  assert_imports (model, TZ_FILE_WORLD_MODEL, TEXT);
}

static void
test_rich_text (void)
{
  static const char *const cases[][2] = {
    { PROLOGUE "GEN\\cf1\\b ERA{\\i TE} 5\\line END}", "GENERATE 5\nEND" },
    { PROLOGUE "\\'e9{\\f1\\'e9}\\'e9\\f1\\'e9\\plain\\'e9}", "éйéйé" },
    { PROLOGUE "\\f2\\'84\\'7b\\'84p}", "ка" },
    { PROLOGUE "\\u1169?\\u1111\\'3f!\\uc0\\u1108 \\uc2\\u1110??.}", "ґї!єі." },
    { PROLOGUE "\\u-10179?\\u-8704?}", "😀" },
    { PROLOGUE "7\\\\2 \\{\\} \\ldblquote a\\rdblquote\\~\\endash}", "7\\2 {} “a”\u00a0–" },
    { PROLOGUE "\\f1\\'e0\\'98\\'e1}", "а\ufffdб" },
    { PROLOGUE "a{\\pict 00ff{b}}c}d", "ac" },
    { "{\\rtf1\\ansicpg1251 \\'ff}", "я" },
    { "{\\rtf1\\ansicpg7 END\\'ff}", "END\ufffd" },
    { "{\\urtf1\\ansi\\ansicpg65001{\\fonttbl{\\f0\\fcharset204 A;}}черга\\par}", "черга\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) model = wrap ("\xd3\x07", MODEL_HEADER, cases[i][0]);

      assert_imports (model, TZ_FILE_WORLD_MODEL, cases[i][1]);
    }
}

static void
test_truncated (void)
{
  g_autoptr (GString) model = wrap ("\xd3\x07", MODEL_HEADER, DOCUMENT);
  gsize closing_brace = model->len - sizeof "}\r\n";

  for (gsize size = 4; size <= closing_brace; size += size < MODEL_HEADER ? 601 : 1)
    scratch_assert_refused (model->str, size, G_IO_ERROR_PARTIAL_INPUT, "cut short");
}

static void
test_nested_too_deeply (void)
{
  g_autofree char *braces = g_strnfill (100000, '{');
  g_autofree char *rtf = g_strconcat (PROLOGUE, braces, NULL);

  scratch_assert_refused (rtf, strlen (rtf), G_IO_ERROR_NOT_SUPPORTED, "nested");
}

/* Whatever is done to a file, it gives valid text or an error. */
static void
test_mutations (void)
{
  static const char troublesome[] = "\\{}'u-f9\0\xff";
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 1000; round++)
    {
      char rtf[] = PROLOGUE "\\f1\\'ea\\u1169?\\f2\\'84\\'7b\\u-10179?\\u-8704?\\par}";
      g_autoptr (GError) error = NULL;
      g_autoptr (GFile) file = NULL;
      g_autoptr (TzTextFile) loaded = NULL;

      for (int i = 0; i < 4; i++)
        rtf[g_rand_int_range (random, 0, sizeof rtf)] =
            troublesome[g_rand_int_range (random, 0, sizeof troublesome)];
      file = scratch_write ("model.gps", rtf, sizeof rtf);
      loaded = tz_text_file_load (file, NULL, &error);

      g_assert_true (loaded != NULL ? g_utf8_validate (loaded->text, -1, NULL) : error != NULL);
    }
}

static void
test_never_overwritten (void)
{
  g_autoptr (GString) model = wrap ("\xd3\x07", MODEL_HEADER, DOCUMENT);
  g_autoptr (GFile) file = scratch_write ("model.gps", model->str, model->len);
  g_autoptr (GError) error = NULL;

  g_assert_false (tz_text_file_save (file, TEXT, &TZ_TEXT_FORMAT_DEFAULT, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY);
  scratch_assert_holds (file, model->str, model->len);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/container/kinds", test_kinds);
  g_test_add_func ("/container/stored-errors", test_stored_errors);
  g_test_add_func ("/container/damaged-by-text-tools", test_damaged_by_text_tools);
  g_test_add_func ("/container/rich-text", test_rich_text);
  g_test_add_func ("/container/truncated", test_truncated);
  g_test_add_func ("/container/nested-too-deeply", test_nested_too_deeply);
  g_test_add_func ("/container/mutations", test_mutations);
  g_test_add_func ("/container/never-overwritten", test_never_overwritten);

  return scratch_run_tests ();
}

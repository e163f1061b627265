/* Texts at and past each limit, and included files. */

#include "reading.h"
#include "scratch.h"

#include "lang/tz-limits.h"

static char *
repeat (const char *head, const char *piece, guint count, const char *tail)
{
  GString *text = g_string_new (head);

  for (guint i = 0; i < count; i++)
    g_string_append (text, piece);

  return g_string_free (g_string_append (text, tail), FALSE);
}

static const TzDiagnostic *
get_last_diagnostic (const TzModel *model)
{
  g_assert_cmpuint (model->diagnostics->len, >, 0);

  return model->diagnostics->pdata[model->diagnostics->len - 1];
}

static void
check_refused (char *text, const char *wanted)
{
  g_autoptr (TzModel) model = read_model (text, TZ_DIALECT_CLASSIC);
  g_autofree char *message = tz_diagnostic_describe (get_last_diagnostic (model));

  g_assert_cmpstr (message, ==, wanted);
  g_assert_cmpstr (tz_diagnostic_get_code (get_last_diagnostic (model)), ==, "limit");
  g_assert_cmpuint (model->diagnostics->len, <=, TZ_LIMIT_ERRORS + 1);
  g_free (text);
}

static void
check_accepted (char *text)
{
  g_autoptr (TzModel) model = read_model (text, TZ_DIALECT_UNSET);

  g_assert_cmpuint (model->diagnostics->len, ==, 0);
  g_free (text);
}

static void
test_nesting (void)
{
  const char *message = "This is nested more than " G_STRINGIFY (TZ_LIMIT_NESTING) " levels deep.";
  g_autofree char *closers = g_strnfill (TZ_LIMIT_NESTING - 1, ')');
  g_autofree char *core = g_strconcat ("1", closers, NULL);

  check_accepted (repeat ("SHOW ", "(", TZ_LIMIT_NESTING - 1, core));
  check_accepted (repeat ("SHOW ", "QueryXNParameter(1,", TZ_LIMIT_NESTING - 1, core));

  for (const char *const *piece = TZ_ARGUMENTS ("(", "-", "2^", "Abs(", "Q*P1*("); *piece != NULL; piece++)
    check_refused (repeat ("SHOW ", *piece, 100000, "1"), message);
  for (const char *const *piece = TZ_ARGUMENTS ("BEGIN ", "IF (1) THEN ", "Top: "); *piece != NULL; piece++)
    check_refused (repeat ("PROCEDURE Deep() ", *piece, 100000, "RETURN;"), message);
}

static void
test_long_expression (void)
{
  check_accepted (repeat ("SHOW 1", "+1", TZ_LIMIT_TREE_HEIGHT, ""));
  check_refused (repeat ("SHOW 1", "+1", TZ_LIMIT_TREE_HEIGHT + 1, ""),
                 "This expression has more than " G_STRINGIFY (TZ_LIMIT_TREE_HEIGHT) " operations in a row.");
}

static void
test_many_errors (void)
{
  check_refused (
      repeat ("", "?\n", 100000, ""),
      "There are " G_STRINGIFY (TZ_LIMIT_ERRORS) " errors, too many to read on. Is this a GPSS model?");
}

static void
test_many_ranges (void)
{
  check_refused (repeat ("RESET Q1", ",Q1-Q" G_STRINGIFY (TZ_LIMIT_RANGE), 100000, ""),
                 "The ranges of this model come to more than " G_STRINGIFY (TZ_LIMIT_ENTITIES) " entities.");
}

static TzModel *
read_beside (const char *name, const char *content, const char *text)
{
  g_autoptr (GFile) file = scratch_write (name, content, strlen (content));
  g_autoptr (GFile) directory = g_file_get_parent (file);
  g_autoptr (TzFolder) folder = tz_folder_new (directory);

  return tz_model_parse (text, &(TzModelOptions){ .folder = folder });
}

static void
test_include (void)
{
  g_autoptr (TzModel) model = read_beside ("part.txt", "Pool STORAGE 2\nSEIZE",
                                           "INCLUDE \"part.txt\" ; note\nENTER Pool");
  g_autofree char *tree = write_statements (model);
  TzSpan span = get_last_diagnostic (model)->span;

  g_assert_cmpstr (tree, ==, "INCLUDE \"part.txt\"; POOL: STORAGE 2; broken; ENTER POOL");
  g_assert_cmpuint (model->diagnostics->len, ==, 1);
  g_assert_cmpstr (span.file, ==, "part.txt");
  g_assert_cmpuint (span.start.line, ==, 1);
}

static void
test_include_missing (void)
{
  g_autoptr (TzModel) model = read_beside ("part.txt", "", "INCLUDE \"other.txt\"");
  g_autofree char *message = tz_diagnostic_describe (get_last_diagnostic (model));

  g_assert_cmpstr (tz_diagnostic_get_code (get_last_diagnostic (model)), ==, "file");
  g_assert_nonnull (strstr (message, "other.txt"));
}

static void
test_include_itself (void)
{
  const char *text = "INCLUDE \"part.txt\"";
  g_autoptr (TzModel) model = read_beside ("part.txt", text, text);

  g_assert_cmpuint (model->diagnostics->len, ==, 1);
  g_assert_cmpint (get_last_diagnostic (model)->message, ==, TZ_MESSAGE_INCLUDE_TOO_DEEP);
}

static void
test_include_too_much (void)
{
  g_autofree char *megabyte = g_strnfill (1 << 20, ';');
  g_autofree char *text = repeat ("", "INCLUDE \"part.txt\"\n", TZ_LIMIT_INCLUDED_MEGABYTES + 1, "");
  g_autoptr (TzModel) model = read_beside ("part.txt", megabyte, text);

  g_assert_cmpuint (model->diagnostics->len, ==, 1);
  g_assert_cmpint (get_last_diagnostic (model)->message, ==, TZ_MESSAGE_INCLUDE_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/limits/nesting", test_nesting);
  g_test_add_func ("/limits/long-expression", test_long_expression);
  g_test_add_func ("/limits/many-errors", test_many_errors);
  g_test_add_func ("/limits/many-ranges", test_many_ranges);
  g_test_add_func ("/include/statements", test_include);
  g_test_add_func ("/include/missing", test_include_missing);
  g_test_add_func ("/include/itself", test_include_itself);
  g_test_add_func ("/include/too-much", test_include_too_much);

  return scratch_run_tests ();
}

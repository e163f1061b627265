#include "engine/parts/tz-text.h"
#include "lang/tz-limits.h"

#include <string.h>

static void
assert_text (char *made, const char *expected)
{
  g_assert_cmpstr (made, ==, expected);
  g_free (made);
}

static void
test_overwriting (void)
{
  assert_text (tz_text_place ("ЇЖ", "черга", 2), "чЇЖга");
  assert_text (tz_text_place ("abc", "черга", 5), "чергabc");
  assert_text (tz_text_place ("я", "ти", 5), "ти  я");
  assert_text (tz_text_place ("я", "ти", G_MININT64), "яи");
  assert_text (tz_text_align ("ЇЖ", "черга", 4), "чеЇЖа");
  assert_text (tz_text_align ("12", "", 5), "   12");
  assert_text (tz_text_align ("123", "черга", G_MININT64), "123га");
}

static void
test_parts (void)
{
  assert_text (tz_text_substring ("черга", 2, 3), "ерг");
  assert_text (tz_text_substring ("черга", G_MININT64, G_MAXINT64), "черга");
  assert_text (tz_text_substring ("черга", G_MAXINT64, 1), "");
  assert_text (tz_text_substring ("черга", 2, -1), "");
  assert_text (tz_text_right ("черга", 2), "га");
  assert_text (tz_text_right ("черга", G_MAXINT64), "черга");
  assert_text (tz_text_right ("черга", G_MININT64), "");
  assert_text (tz_text_word ("  один\tдва\u00a0 три ", 1), "один");
  assert_text (tz_text_word ("  один\tдва\u00a0 три ", 3), "три");
  assert_text (tz_text_word ("один два", G_MAXINT64), "");
  assert_text (tz_text_word ("один два", 0), "");
  assert_text (tz_text_copies ("ой", 3), "ойойой");
  assert_text (tz_text_copies ("ой", -1), "");
  assert_text (tz_text_copies ("", G_MAXINT64), "");
  g_assert_cmpint (tz_text_find ("га", "черга"), ==, 4);
  g_assert_cmpint (tz_text_find ("x", "черга"), ==, 0);
  g_assert_cmpint (tz_text_find ("", "черга"), ==, 0);
}

static void
test_length_limit (void)
{
  g_autofree char *copied = tz_text_copies ("я", TZ_LIMIT_STRING_LENGTH / 2);
  g_autofree char *placed = tz_text_place ("a", "", TZ_LIMIT_STRING_LENGTH);

  g_assert_cmpuint (strlen (copied), ==, TZ_LIMIT_STRING_LENGTH);
  g_assert_cmpuint (strlen (placed), ==, TZ_LIMIT_STRING_LENGTH);
  assert_text (tz_text_copies ("я", TZ_LIMIT_STRING_LENGTH / 2 + 1), NULL);
  assert_text (tz_text_copies ("я", G_MAXINT64), NULL);
  assert_text (tz_text_place ("я", placed, 1), NULL);
  assert_text (tz_text_place ("", "", G_MAXINT64), NULL);
  assert_text (tz_text_align ("", "", G_MAXINT64), NULL);
}

static void
test_numbers (void)
{
  g_assert_cmpfloat (tz_text_to_number ("561,54"), ==, 561);
  g_assert_cmpfloat (tz_text_to_number (" \t-1.5e2 хв"), ==, -150);
  g_assert_cmpfloat (tz_text_to_number (".5.5"), ==, 0.5);
  g_assert_cmpfloat (tz_text_to_number ("3e"), ==, 3);
  g_assert_cmpfloat (tz_text_to_number ("1e999"), ==, G_MAXDOUBLE);
  g_assert_cmpfloat (tz_text_to_number ("0x10"), ==, 0);
  g_assert_cmpfloat (tz_text_to_number ("inf"), ==, 0);
  g_assert_cmpfloat (tz_text_to_number ("nan"), ==, 0);
  g_assert_cmpfloat (tz_text_to_number (""), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/overwriting", test_overwriting);
  g_test_add_func ("/text/parts", test_parts);
  g_test_add_func ("/text/length-limit", test_length_limit);
  g_test_add_func ("/text/numbers", test_numbers);
  return g_test_run ();
}

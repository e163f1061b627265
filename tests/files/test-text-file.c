#include "scratch.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#define MODEL                                                                                                \
  "GENERATE 18,6 ; клиенты приходят в парикмахерскую\n\tSEIZE Joe ; и ждут своей очереди\n\nTERMINATE 1\n"

static GBytes *
spell (const char *encoding, gboolean bom, const char *line_end)
{
  g_autoptr (GString) text = g_string_new (bom ? "\ufeff" MODEL : MODEL);
  gsize size = 0;
  char *data;

  g_string_replace (text, "\n", line_end, 0);
  data = g_convert (text->str, -1, encoding, "UTF-8", NULL, &size, NULL);
  return g_bytes_new_take (data, size);
}

static void
test_every_spelling (void)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r" };
  static const TzTextFormat formats[] = {
    { "UTF-8" },          { "UTF-8", TRUE }, { "UTF-16LE", TRUE }, { "UTF-16LE" },
    { "UTF-16BE", TRUE }, { "CP1251" },      { "CP866" },          { "KOI8-U" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    for (TzLineEnd line_end = 0; line_end < G_N_ELEMENTS (line_ends); line_end++)
      {
        g_autoptr (GBytes) bytes = spell (formats[i].encoding, formats[i].has_bom, line_ends[line_end]);
        gsize size = 0;
        const char *data = g_bytes_get_data (bytes, &size);
        g_autoptr (TzTextFile) loaded = scratch_load (data, size);
        g_autoptr (GFile) copy = scratch_file ("copy.gps");

        g_assert_cmpstr (loaded->text, ==, MODEL);
        g_assert_cmpint (loaded->kind, ==, TZ_FILE_PLAIN_TEXT);
        g_assert_cmpint (loaded->format.line_end, ==, line_end);

        g_assert_true (tz_text_file_save (copy, loaded->text, &loaded->format, NULL));
        scratch_assert_holds (copy, data, size);
      }
}

static void
test_oddities (void)
{
  static const struct
  {
    const char *data;
    gsize size;
    const char *text;
  } cases[] = {
    { BYTES (""), "" },
    { BYTES ("START 1\r\nEND\x1a"), "START 1\nEND" },
    { BYTES ("START 1\nEND\n\x1a\x1a\x1a\x1a\x1a\x1a"), "START 1\nEND\n" },
    { BYTES ("START 1\n\0\0\0\0\0\0\0"), "START 1\n" },
    { BYTES ("START 1\0\nEND\n"), "START 1\nEND\n" },
    { BYTES ("\xff\xfeQ\0\n\0\0\0\0\0"), "Q\n" },
    { BYTES ("RESET\r\r\nCLEAR\nSTART 1\r\rEND"), "RESET\nCLEAR\nSTART 1\n\nEND" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TzTextFile) loaded = scratch_load (cases[i].data, cases[i].size);

      g_assert_cmpstr (loaded->text, ==, cases[i].text);
    }
}

static void
test_stray_nul (void)
{
  static const char *const encodings[] = { "UTF-8", "CP1251", "CP866", "KOI8-U" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    for (gssize place = 0; place < (gssize) strlen ("GENERATE 18,6 ; "); place++)
      {
        g_autoptr (GBytes) bytes = spell (encodings[i], FALSE, "\n");
        g_autoptr (GString) damaged = g_string_new_len (g_bytes_get_data (bytes, NULL),
                                                        (gssize) g_bytes_get_size (bytes));
        g_autoptr (TzTextFile) loaded = NULL;

        g_string_insert_c (damaged, place, '\0');
        /* Files of even and of odd length. */
        if (place % 2 == 0)
          g_string_append_c (damaged, '\0');
        loaded = scratch_load (damaged->str, damaged->len);
        g_assert_cmpstr (loaded->text, ==, MODEL);
      }
}

static void
test_ascii_takes_any_letter (void)
{
  static const char *const texts[] = { "START 1\n", "ADVANCE (1+P1/5)\nASSIGN 1+,2\n",
                                       "SHOW 1+AEEAQQ-2+AEEAQQ-3\n", "SHOW 7\\'e'\\2\n",
                                       "TEST E (P1=41),(P2=42)\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (TzTextFile) loaded = scratch_load (texts[i], strlen (texts[i]));

      g_assert_cmpstr (loaded->format.encoding, ==, "UTF-8");
      g_assert_cmpstr (loaded->text, ==, texts[i]);
    }
}

static void
test_override (void)
{
  g_autoptr (GFile) file = scratch_write ("model.gps", BYTES ("START 1\n; Gr\xf6\xdf"
                                                              "e\n"));
  g_autoptr (TzTextFile) loaded = tz_text_file_load (file, "cp1252", NULL);
  g_autoptr (GError) misfit = NULL;
  g_autoptr (GError) unknown = NULL;

  g_assert_cmpstr (loaded->text, ==, "START 1\n; Größe\n");
  g_assert_cmpstr (loaded->format.encoding, ==, "CP1252");

  g_assert_null (tz_text_file_load (file, "UTF-8", &misfit));
  g_assert_error (misfit, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
  g_assert_nonnull (strstr (misfit->message, "Line 2"));

  g_assert_null (tz_text_file_load (file, "Klingon", &unknown));
  g_assert_nonnull (strstr (unknown->message, "no encoding named"));
}

static void
test_refused (void)
{
  g_autofree char *huge = g_strnfill (TZ_FILE_SIZE_LIMIT + 1, '*');
  char noise[4000];

  for (gsize i = 0; i < sizeof noise; i++)
    noise[i] = (char) (i * i / 7);

  scratch_assert_refused (noise, sizeof noise, G_IO_ERROR_NOT_SUPPORTED, "not a text file");
  scratch_assert_refused (BYTES ("PK\3\4\24\0\6\0"), G_IO_ERROR_NOT_SUPPORTED, "office document");
  scratch_assert_refused (BYTES ("%PDF-1.7\n"), G_IO_ERROR_NOT_SUPPORTED, "PDF");
  scratch_assert_refused (BYTES ("\x66\x1b\0\0\x0fStudent Version"), G_IO_ERROR_NOT_SUPPORTED, "simulation");
  scratch_assert_refused (huge, TZ_FILE_SIZE_LIMIT + 1, G_IO_ERROR_MESSAGE_TOO_LARGE, "32 MB");
}

static void
test_letter_outside_encoding (void)
{
  g_autoptr (GFile) file = scratch_write ("model.gps", BYTES ("old"));
  g_autoptr (GError) error = NULL;

  g_assert_false (tz_text_file_save (file, "; черга\n; λ = 2\n",
                                     &(TzTextFormat){ "CP1251", FALSE, TZ_LINE_END_CR }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
  g_assert_nonnull (strstr (error->message, "Line 2 has “λ”"));
  scratch_assert_holds (file, BYTES ("old"));
}

static void
test_write_fails_halfway (void)
{
  g_autoptr (GFile) file = scratch_write ("model.gps", BYTES ("old"));
  g_autoptr (GFile) link = scratch_link ("link.gps", "model.gps");
  g_autofree char *text = g_strnfill (100000, '*');
  struct rlimit usual;
  gboolean saved;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, usual.rlim_max }));
  saved = tz_text_file_save (link, text, &TZ_TEXT_FORMAT_DEFAULT, NULL);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_false (saved);
  scratch_assert_holds (file, BYTES ("old"));
}

static void
test_link_and_permissions_stay (void)
{
  g_autoptr (GFile) file = scratch_write ("model.gps", BYTES ("old"));
  g_autoptr (GFile) link = scratch_link ("link.gps", "model.gps");
  g_autoptr (GFileInfo) info = NULL;

  g_assert_true (g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_MODE, 0660, 0, NULL, NULL));
  g_assert_true (tz_text_file_save (link, "new", &TZ_TEXT_FORMAT_DEFAULT, NULL));

  scratch_assert_holds (file, BYTES ("new"));
  info = g_file_query_info (file, G_FILE_ATTRIBUTE_UNIX_MODE, 0, NULL, NULL);
  g_assert_cmpuint (g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_MODE) & 0777, ==, 0660);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/text-file/every-spelling", test_every_spelling);
  g_test_add_func ("/text-file/oddities", test_oddities);
  g_test_add_func ("/text-file/stray-nul", test_stray_nul);
  g_test_add_func ("/text-file/ascii-takes-any-letter", test_ascii_takes_any_letter);
  g_test_add_func ("/text-file/override", test_override);
  g_test_add_func ("/text-file/refused", test_refused);
  g_test_add_func ("/text-file/letter-outside-encoding", test_letter_outside_encoding);
  g_test_add_func ("/text-file/write-fails-halfway", test_write_fails_halfway);
  g_test_add_func ("/text-file/link-and-permissions-stay", test_link_and_permissions_stay);

  return scratch_run_tests ();
}

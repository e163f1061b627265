/* Any file gives valid text or an error, and plain text that is saved opens as it was. */

#include "fuzz.h"

#include "files/tz-container.h"

static const char *const chosen_encodings[] = {
  "UTF-8", "UTF-16LE", "UTF-16BE", "CP1251", "CP1125", "KOI8-U"
};

static void
check_reading (const char *text, const GError *error)
{
  g_assert_true ((text == NULL) != (error == NULL));
  g_assert_true (g_utf8_validate (text != NULL ? text : error->message, -1, NULL));
  g_assert_true (text == NULL || strchr (text, '\r') == NULL);
}

static void
decode (GBytes *bytes, const char *encoding)
{
  g_autoptr (GError) error = NULL;
  TzTextFormat format;
  g_autofree char *text = tz_text_decode (bytes, encoding, &format, &error);
  g_autoptr (GBytes) saved = text != NULL ? tz_text_encode (text, &format, NULL) : NULL;
  g_autofree char *again = saved != NULL ? tz_text_decode (saved, format.encoding, &format, NULL) : NULL;

  check_reading (text, error);
  if (again != NULL)
    g_assert_cmpstr (again, ==, text);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  TzFileKind kind;

  if (!tz_container_identify (bytes, &kind, NULL))
    return 0;

  if (kind == TZ_FILE_PLAIN_TEXT)
    {
      decode (bytes, NULL);
      decode (bytes, chosen_encodings[size % G_N_ELEMENTS (chosen_encodings)]);
      return 0;
    }

  text = tz_container_read (bytes, kind, &error);
  check_reading (text, error);

  return 0;
}

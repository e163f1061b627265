#include "files/tz-text-format.h"

#include <enca.h>
#include <glib/gi18n.h>
#include <string.h>

#define DOS_END_OF_FILE '\x1a'

static const char *const line_ends[] = {
  [TZ_LINE_END_LF] = "\n",
  [TZ_LINE_END_CRLF] = "\r\n",
  [TZ_LINE_END_CR] = "\r",
};

/* Old tools pad a file with NULs. They go in pairs so that UTF-16 keeps its last character. */
static gsize
size_without_padding (const char *data, gsize size)
{
  while (size >= 2 && data[size - 1] == '\0' && data[size - 2] == '\0')
    size -= 2;

  return size;
}

static const char *
ask_enca (const char *data, gsize size)
{
  /* Enca makes no promise about threads. */
  static GMutex mutex;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  EncaAnalyser analyser = enca_analyser_alloc ("uk");
  EncaEncoding found;
  const char *name;

  /* A model may have a single word of Cyrillic, far less than Enca asks for by default. */
  enca_set_significant (analyser, 1);
  enca_set_threshold (analyser, 1.0);
  enca_set_ambiguity (analyser, TRUE);
  enca_set_filtering (analyser, FALSE);
  enca_set_garbage_test (analyser, FALSE);
  found = enca_analyse_const (analyser, (const guchar *) data, size);
  enca_analyser_free (analyser);

  /* ASCII becomes UTF-8, so that whatever is typed into it can be saved. So does what only looks like an
   * encoding on top of ASCII, as 1+P1/5 looks like UTF-7. */
  name = enca_charset_name (found.charset, ENCA_NAME_STYLE_ICONV);
  if (!enca_charset_is_known (found.charset) || name == NULL || enca_charset_is_7bit (found.charset))
    return "UTF-8";
  if (g_str_equal (name, "UCS-2"))
    return found.surface & ENCA_SURFACE_PERM_21 ? "UTF-16LE" : "UTF-16BE";

  return name;
}

static gboolean
check_encoding (const char *encoding, GError **error)
{
  g_autofree char *nothing = g_convert ("", 0, "UTF-8", encoding, NULL, NULL, NULL);

  if (nothing == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("There is no encoding named “%s”."),
                 encoding);

  return nothing != NULL;
}

static guint
line_at (const char *text, gsize offset)
{
  guint line = 1;

  for (gsize i = 0; i < offset; i++)
    line += text[i] == '\n';

  return line;
}

/* A stray control character is damage that a text survives; one in twenty is no text at all. */
static gboolean
is_binary (const char *text, gsize length)
{
  gsize controls = 0;

  while (length > 0 && text[length - 1] == DOS_END_OF_FILE)
    length--;
  for (gsize i = 0; i < length; i++)
    controls += g_ascii_iscntrl (text[i]) && !g_ascii_isspace (text[i]);

  return controls > 2 + length / 20;
}

/* A file that was converted twice has two byte order marks. */
static const char *
skip_marks (const char *text, const char *end)
{
  while (text < end
         && (*text == '\0' || *text == DOS_END_OF_FILE || g_str_has_prefix (text, TZ_BYTE_ORDER_MARK)))
    text = g_utf8_next_char (text);

  return text;
}

/* Enca takes any NUL for a sign of UTF-16, in which far more of the bytes are control characters. */
static const char *
name_encoding (const char *data, gsize size)
{
  g_autofree char *blanked = size > 0 ? g_memdup2 (data, size) : g_strdup ("");
  gsize n_nuls = 0;

  for (gsize i = 0; i < size; i++)
    if (blanked[i] == '\0')
      {
        blanked[i] = ' ';
        n_nuls++;
      }

  return ask_enca (n_nuls < size / 4 && !is_binary (data, size) ? blanked : data, size);
}

/* In bytes; 0 if the text starts with none of the line breaks of word processors. */
static gsize
measure_soft_break (const char *text)
{
  if (*text == '\v')
    return 1;

  return *text == '\xe2' && (strncmp (text, "\u2028", 3) == 0 || strncmp (text, "\u2029", 3) == 0) ? 3 : 0;
}

/* Works in place. Where line ends are mixed, gives the commonest. */
static TzLineEnd
normalize (char *text, const char *start, const char *end)
{
  gsize counts[G_N_ELEMENTS (line_ends)] = { 0 };
  TzLineEnd commonest = TZ_LINE_END_LF;

  while (start < end)
    {
      gsize returns = strspn (start, "\r");
      gsize soft_break = measure_soft_break (start);

      /* A CR LF that was converted twice has a second CR, and is still one line end. */
      if (start[returns] == '\n')
        {
          counts[returns > 0 ? TZ_LINE_END_CRLF : TZ_LINE_END_LF]++;
          *text++ = '\n';
          start += returns + 1;
        }
      else if (returns > 0)
        {
          counts[TZ_LINE_END_CR] += returns;
          memset (text, '\n', returns);
          text += returns;
          start += returns;
        }
      else if (soft_break > 0)
        {
          *text++ = '\n';
          start += soft_break;
        }
      else if (*start == '\0' || *start == DOS_END_OF_FILE)
        start++;
      else
        *text++ = *start++;
    }
  *text = '\0';

  for (TzLineEnd line_end = 0; line_end < G_N_ELEMENTS (counts); line_end++)
    if (counts[line_end] > counts[commonest])
      commonest = line_end;

  return commonest;
}

void
tz_text_normalize (GString *text)
{
  normalize (text->str, text->str, text->str + text->len);
  g_string_truncate (text, strlen (text->str));
}

char *
tz_text_decode (GBytes *bytes, const char *encoding, TzTextFormat *format, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *text = NULL;
  g_autofree char *name = NULL;
  gsize used = 0;
  gsize length = 0;

  size = size_without_padding (data, size);
  name = g_ascii_strup (encoding != NULL ? encoding : name_encoding (data, size), -1);
  if (!check_encoding (name, error))
    return NULL;

  text = g_convert (data, (gssize) size, "UTF-8", name, &used, &length, NULL);
  if (text != NULL ? is_binary (text, length) : encoding == NULL && is_binary (data, size))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _ ("It is not a text file."));
      return NULL;
    }
  if (text == NULL || used < size)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   _ ("Line %u is not text in the encoding %s. Choose the file’s encoding, such as CP1251."),
                   line_at (data, used), name);
      return NULL;
    }

  format->encoding = g_intern_string (name);
  format->has_bom = g_str_has_prefix (text, TZ_BYTE_ORDER_MARK);
  format->line_end = normalize (text, skip_marks (text, text + length), text + length);

  /* iconv lets through code points beyond Unicode, which nothing after us would. */
  return g_utf8_make_valid (text, -1);
}

GBytes *
tz_text_encode (const char *text, const TzTextFormat *format, GError **error)
{
  gboolean with_bom = format->has_bom && g_str_has_prefix (format->encoding, "UTF-");
  g_autoptr (GString) whole = g_string_new (with_bom ? TZ_BYTE_ORDER_MARK : "");
  gsize used = 0;
  gsize size = 0;
  char *data;

  if (!check_encoding (format->encoding, error))
    return NULL;

  for (const char *at = text; *at != '\0'; at++)
    if (*at == '\n')
      g_string_append (whole, line_ends[format->line_end]);
    else
      g_string_append_c (whole, *at);

  data = g_convert (whole->str, -1, format->encoding, "UTF-8", &used, &size, NULL);
  if (data == NULL)
    {
      g_autofree char *character = g_utf8_substring (whole->str + used, 0, 1);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   _ ("Line %u has “%s”, which the encoding %s lacks. Choose UTF-8 to keep it."),
                   line_at (text, strstr (text, character) - text), character, format->encoding);
      return NULL;
    }

  return g_bytes_new_take (data, size);
}

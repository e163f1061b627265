#include "files/tz-rtf.h"

#include <glib/gi18n.h>
#include <string.h>

#define UTF8_SIGNATURE "{\\urtf"
#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

enum
{
  DEEPEST_GROUP = 200,
  LONGEST_WORD = 32,
  PAGE_UTF16 = 1200,
  PAGE_WESTERN = 1252,
  PAGE_UTF8 = 65001,
};

/* What a closing brace restores. */
typedef struct
{
  int font;
  /* How many characters follow each \u for readers that know no Unicode. */
  int stand_ins;
  gboolean hidden;
} Group;

typedef struct
{
  const char *at;
  const char *end;

  Group groups[DEEPEST_GROUP];
  Group *group;
  int stand_ins_left;

  gboolean raw_is_utf8;
  int document_page;
  int default_font;
  GHashTable *font_pages;

  /* Bytes wait here until the code page changes, since a character may take several. */
  GString *pending;
  int pending_page;
  GString *text;
} Reader;

/* clang-format off */
static const struct { int charset; int page; } charset_pages[] = {
  { 0, 1252 },   { 128, 932 },  { 129, 949 },  { 134, 936 },  { 136, 950 }, { 161, 1253 }, { 162, 1254 },
  { 163, 1258 }, { 177, 1255 }, { 178, 1256 }, { 186, 1257 }, { 204, 1251 }, { 222, 874 }, { 238, 1250 },
};

static const struct { const char *word; const char *text; } characters[] = {
  { "par", "\n" },    { "line", "\n" },     { "row", "\n" },      { "page", "\n" },  { "\n", "\n" },
  { "\r", "\n" },     { "tab", "\t" },      { "cell", "\t" },     { "emspace", " " }, { "enspace", " " },
  { "~", "\u00a0" },  { "_", "\u2011" },    { "emdash", "—" },    { "endash", "–" }, { "lquote", "‘" },
  { "rquote", "’" },  { "ldblquote", "“" }, { "rdblquote", "”" }, { "bullet", "•" },
};

static const char *const hidden_groups[] = {
  "*", "colortbl", "fldinst", "fonttbl", "footer", "header", "info", "listoverridetable", "listtable", "object",
  "pict", "stylesheet", NULL,
};
/* clang-format on */

static gboolean
has_prefix (const char *data, gsize size, const char *prefix)
{
  return size >= strlen (prefix) && memcmp (data, prefix, strlen (prefix)) == 0;
}

gboolean
tz_rtf_starts_at (const char *data, gsize size)
{
  return has_prefix (data, size, "{\\rtf") || has_prefix (data, size, UTF8_SIGNATURE);
}

static char *
name_page (int page)
{
  if (page == PAGE_UTF8)
    return g_strdup ("UTF-8");

  return page == PAGE_UTF16 ? g_strdup ("UTF-16BE") : g_strdup_printf ("CP%d", page);
}

static void
flush (Reader *self)
{
  g_autofree char *encoding = name_page (self->pending_page);
  gsize unit = self->pending_page == PAGE_UTF16 ? 2 : 1;
  GIConv converter = g_iconv_open ("UTF-8", encoding);
  gboolean known = converter != (GIConv) -1;
  char *input = self->pending->str;
  gsize left = self->pending->len;

  while (left > 0)
    {
      char buffer[1024];
      char *output = buffer;
      gsize room = sizeof buffer;
      gsize before = left;

      if (known)
        g_iconv (converter, &input, &left, &output, &room);
      g_string_append_len (self->text, buffer, output - buffer);

      /* One byte that the font's code page lacks must not cost the whole model. */
      if (left == before)
        {
          if (unit == 1 && (guchar) *input < 0x80)
            g_string_append_c (self->text, *input);
          else
            g_string_append (self->text, REPLACEMENT_CHARACTER);
          input += unit;
          left -= unit;
        }
    }

  if (known)
    g_iconv_close (converter);
  g_string_truncate (self->pending, 0);
}

static void
emit (Reader *self, int page, const char *bytes, gsize size)
{
  if (self->group->hidden)
    return;

  if (page != self->pending_page)
    flush (self);
  self->pending_page = page;
  g_string_append_len (self->pending, bytes, (gssize) size);
}

static gboolean
skip_stand_in (Reader *self)
{
  if (self->stand_ins_left <= 0)
    return FALSE;

  self->stand_ins_left--;
  return TRUE;
}

/* The font's character set outranks the document's code page, which is only that of the author's Windows. */
static int
font_page (const Reader *self)
{
  int page = GPOINTER_TO_INT (g_hash_table_lookup (self->font_pages, GINT_TO_POINTER (self->group->font)));

  return page != 0 ? page : self->document_page;
}

static void
emit_byte (Reader *self, int page, char byte)
{
  if (!skip_stand_in (self) && byte != '\0')
    emit (self, page, byte == '\r' ? "\n" : &byte, 1);
}

static void
emit_code_unit (Reader *self, guint16 unit)
{
  guint16 big_endian = GUINT16_TO_BE (unit == '\r' ? '\n' : unit);

  if (unit != 0)
    emit (self, PAGE_UTF16, (const char *) &big_endian, sizeof big_endian);
  self->stand_ins_left = self->group->stand_ins;
}

static void
set_font_charset (Reader *self, int charset)
{
  for (gsize i = 0; i < G_N_ELEMENTS (charset_pages); i++)
    if (charset_pages[i].charset == charset)
      g_hash_table_insert (self->font_pages, GINT_TO_POINTER (self->group->font),
                           GINT_TO_POINTER (charset_pages[i].page));
}

static void
obey (Reader *self, const char *word, int number)
{
  if (g_str_equal (word, "u"))
    emit_code_unit (self, (guint16) number);
  else if (g_str_equal (word, "uc"))
    self->group->stand_ins = number;
  else if (g_str_equal (word, "f"))
    self->group->font = number;
  else if (g_str_equal (word, "plain"))
    self->group->font = self->default_font;
  else if (g_str_equal (word, "deff"))
    self->group->font = self->default_font = number;
  else if (g_str_equal (word, "fcharset"))
    set_font_charset (self, number);
  else if (g_str_equal (word, "ansicpg") && number != PAGE_UTF16)
    self->document_page = number;
  else if (g_strv_contains (hidden_groups, word))
    self->group->hidden = TRUE;
  else
    for (gsize i = 0; i < G_N_ELEMENTS (characters); i++)
      if (g_str_equal (word, characters[i].word) && !skip_stand_in (self))
        emit (self, PAGE_UTF8, characters[i].text, strlen (characters[i].text));
}

static char
peek (const Reader *self)
{
  return self->at < self->end ? *self->at : '\0';
}

static gboolean
accept (Reader *self, char wanted)
{
  if (peek (self) != wanted)
    return FALSE;

  self->at++;
  return TRUE;
}

static int
read_digits (Reader *self, int base, gsize most)
{
  gint64 number = 0;

  for (; most > 0 && g_ascii_isxdigit (peek (self)) && g_ascii_xdigit_value (peek (self)) < base; most--)
    {
      number = number * base + g_ascii_xdigit_value (*self->at++);
      number = MIN (number, G_MAXINT);
    }

  return (int) number;
}

/* After a backslash: a word with an optional number, a byte in hexadecimal, or one other character. */
static void
read_control (Reader *self)
{
  char word[LONGEST_WORD + 1] = { 0 };
  int number = 0;

  if (g_ascii_isalpha (peek (self)))
    {
      for (gsize length = 0; length < LONGEST_WORD && g_ascii_isalpha (peek (self)); length++)
        word[length] = *self->at++;
      number = accept (self, '-') ? -1 : 1;
      number *= read_digits (self, 10, G_MAXSIZE);
      accept (self, ' ');
    }
  else if (self->at < self->end)
    word[0] = *self->at++;

  if (word[0] == '\'')
    emit_byte (self, font_page (self), (char) read_digits (self, 16, 2));
  else if (word[0] == '\\' || word[0] == '{' || word[0] == '}')
    emit_byte (self, font_page (self), word[0]);
  else
    obey (self, word, number);
}

static gboolean
read_document (Reader *self, GError **error)
{
  while (self->at < self->end)
    {
      char byte = *self->at++;

      switch (byte)
        {
        case '{':
          if (self->group == &self->groups[DEEPEST_GROUP - 1])
            {
              g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                   _ ("Its formatting is nested too deeply."));
              return FALSE;
            }
          self->group[1] = self->group[0];
          self->group++;
          self->stand_ins_left = 0;
          break;

        case '}':
          if (self->group == self->groups)
            return TRUE;
          self->group--;
          self->stand_ins_left = 0;
          break;

        case '\\':
          read_control (self);
          break;

        case '\r':
        case '\n':
          break;

        default:
          emit_byte (self, self->raw_is_utf8 ? PAGE_UTF8 : font_page (self), byte);
        }
    }

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT,
                       _ ("It is cut short. Copy or download it again."));
  return FALSE;
}

char *
tz_rtf_read (const char *data, gsize size, GError **error)
{
  g_autoptr (GHashTable) font_pages = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) pending = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = {
    .at = data,
    .end = data + size,
    .groups = { { .stand_ins = 1 } },
    .group = reader.groups,
    .raw_is_utf8 = has_prefix (data, size, UTF8_SIGNATURE),
    .document_page = PAGE_WESTERN,
    .font_pages = font_pages,
    .pending = pending,
    .pending_page = PAGE_UTF8,
    .text = text,
  };

  accept (&reader, '{');
  if (!read_document (&reader, error))
    return NULL;

  flush (&reader);
  return g_utf8_make_valid (text->str, (gssize) text->len);
}

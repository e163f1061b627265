#include "app/common/tz-long-text.h"

enum
{
  MOST_SHOWN_CHARS = 1000
};

guint
tz_text_find_long_line (const char *text)
{
  for (guint line = 1; *text != '\0'; line++)
    {
      gsize size = strcspn (text, "\n");

      if (g_utf8_strlen (text, size) > TZ_LONGEST_LINE)
        return line;
      text += size + (text[size] == '\n');
    }

  return 0;
}

gboolean
tz_text_break_long_lines (GString *text, int before, int after)
{
  g_autoptr (GString) broken = g_string_sized_new (text->len);
  gsize size = text->len;
  int column = before;

  for (const char *next = text->str; *next != '\0'; next = g_utf8_next_char (next))
    {
      if (*next != '\n' && column >= TZ_LONGEST_LINE)
        {
          g_string_append_c (broken, '\n');
          column = 0;
        }
      g_string_append_unichar (broken, g_utf8_get_char (next));
      column = *next == '\n' ? 0 : column + 1;
    }
  if (column > 0 && column + after > TZ_LONGEST_LINE)
    g_string_append_c (broken, '\n');

  g_string_assign (text, broken->str);
  return text->len > size;
}

void
tz_text_append_shortened (GString *out, const char *text, gsize size)
{
  const char *end = text;

  for (guint i = 0; i < MOST_SHOWN_CHARS && end < text + size; i++)
    end = g_utf8_next_char (end);

  g_string_append_len (out, text, end - text);
  if (end < text + size)
    g_string_append (out, "…");
}

void
tz_label_update (GtkLabel *label, const char *text)
{
  g_autoptr (GString) shown = g_string_new (NULL);

  tz_text_append_shortened (shown, text, strlen (text));
  if (!g_str_equal (gtk_label_get_text (label), shown->str))
    gtk_label_set_text (label, shown->str);
}

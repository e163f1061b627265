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

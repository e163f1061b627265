#include "app/welcome/tz-examples.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define MARK "; "

/* What the editor shows without scrolling on a small screen. */
enum
{
  COMMENT_WIDTH = 52
};

const char *const tz_example_names[] = {
  "barber.gpss",  "fuel-station.gpss", "workshop.gpss", "post-office.gpss",
  "clinic.gpss",  "bank.gpss",         "theory.gpss",   "random-numbers.gpss",
  "canteen.gpss", "assembly.gpss",     "car-wash.gpss", "computing-centre.gpss",
  NULL,
};

static void
append_wrapped (GString *text, const char *paragraph)
{
  g_auto (GStrv) words = g_strsplit (paragraph, " ", -1);
  glong column = 1;

  g_string_append_c (text, ';');
  for (GStrv word = words; *word != NULL; word++)
    {
      glong width = 1 + g_utf8_strlen (*word, -1);

      if (column + width > COMMENT_WIDTH)
        {
          g_string_append (text, "\n;");
          column = 1;
        }
      g_string_append_printf (text, " %s", *word);
      column += width;
    }
  g_string_append_c (text, '\n');
}

/* Translates the comment lines that start at `*line` as one message, and moves past them. */
static const char *
take_paragraph (GStrv *line)
{
  g_autoptr (GString) paragraph = g_string_new (NULL);

  for (; **line != NULL && g_str_has_prefix (**line, MARK); ++*line)
    g_string_append_printf (paragraph, " %s", **line + strlen (MARK));

  return g_intern_string (gettext (paragraph->str + 1));
}

static void
append_statement (GString *text, const char *line)
{
  const char *mark = strstr (line, MARK);

  if (mark == NULL)
    g_string_append_printf (text, "%s\n", line);
  else
    g_string_append_printf (text, "%.*s" MARK "%s\n", (int) (mark - line), line,
                            gettext (mark + strlen (MARK)));
}

TzExample *
tz_example_read (const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCE_PATH "/examples/", name, NULL);
  g_autoptr (GBytes) source = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autofree char *english = g_strchomp (g_strdup (g_bytes_get_data (source, NULL)));
  g_auto (GStrv) lines = g_strsplit (english, "\n", -1);
  TzExample *self = g_new0 (TzExample, 1);
  GString *text = g_string_new (NULL);

  for (GStrv line = lines; *line != NULL;)
    if (g_str_has_prefix (*line, MARK))
      {
        const char *paragraph = take_paragraph (&line);

        append_wrapped (text, paragraph);
        if (self->title == NULL)
          self->title = paragraph;
        else if (self->summary == NULL)
          self->summary = paragraph;
      }
    else
      append_statement (text, *line++);

  self->text = g_string_free (text, FALSE);
  return self;
}

void
tz_example_free (TzExample *self)
{
  g_free (self->text);
  g_free (self);
}

#include "readback.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

char *
unzip (GBytes *archive, const char *name)
{
  struct archive *reader = archive_read_new ();
  struct archive_entry *entry = NULL;
  GString *content = g_string_new (NULL);
  char block[4096];

  archive_read_support_format_zip_seekable (reader);
  archive_read_open_memory (reader, g_bytes_get_data (archive, NULL), g_bytes_get_size (archive));
  do
    if (archive_read_next_header (reader, &entry) != ARCHIVE_OK)
      g_error ("No %s in the archive", name);
  while (!g_str_equal (archive_entry_pathname (entry), name));

  for (la_ssize_t size; (size = archive_read_data (reader, block, sizeof block)) > 0;)
    g_string_append_len (content, block, size);
  archive_read_free (reader);

  return g_string_free (content, FALSE);
}

static void
collect_text (GMarkupParseContext *context, const char *text, gsize length, gpointer all, GError **error)
{
  g_string_append_len (all, text, (gssize) length);
}

char *
read_text (const char *xml)
{
  static const GMarkupParser parser = { .text = collect_text };
  GString *all = g_string_new (NULL);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, all, NULL);
  g_autoptr (GError) error = NULL;

  if (g_markup_parse_context_parse (context, xml, -1, &error))
    g_markup_parse_context_end_parse (context, &error);
  g_assert_no_error (error);
  /* GLib lets these through, and Word does not. */
  g_assert_false (g_regex_match_simple ("[\\x01-\\x08\\x0B\\x0C\\x0E-\\x1F]", all->str, 0, 0));

  return g_string_free (all, FALSE);
}

guint
count_matches (const char *text, const char *part)
{
  guint count = 0;

  for (; (text = strstr (text, part)) != NULL; text++)
    count++;

  return count;
}

void
assert_has (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("Missing:\n%s\nin:\n%s", part, text);
}

/* Writes the pages of the manual that come from the catalogue:  write-reference [--check] FOLDER
 * With --check it writes nothing, and fails if a page is out of date. */

#include "lang/tz-reference.h"

static const char *const page_names[TZ_N_CHAPTERS] = { "blocks.md", "commands.md", "attributes.md",
                                                       "procedures.md" };

static void
write_statement (GString *page, const TzReferenceEntry *entry)
{
  g_string_append_printf (page, "\n### %s\n\n    %s\n\n%s\n", entry->title, entry->syntax, entry->help);

  for (guint i = 0; i < entry->n_operands; i++)
    g_string_append_printf (page, "%s| %s | %s | %s |\n",
                            i == 0 ? "\n| Operand | Meaning | Words |\n|---|---|---|\n" : "",
                            entry->operands[i].name, entry->operands[i].help, entry->operands[i].keywords);
}

static char *
make_page (TzChapter chapter)
{
  g_autoptr (GPtrArray) entries = tz_reference_list (chapter);
  gboolean has_statements = chapter == TZ_CHAPTER_BLOCKS || chapter == TZ_CHAPTER_COMMANDS;
  GString *page = g_string_new ("<!-- Made from src/lang/*.def by `ninja update-reference`. -->\n\n");
  const char *group = "";

  g_string_append_printf (page, "# %s\n\n%s\n", tz_chapter_get_title (chapter),
                          tz_chapter_get_introduction (chapter));
  for (guint i = 0; i < entries->len; i++)
    {
      const TzReferenceEntry *entry = entries->pdata[i];

      if (!g_str_equal (entry->group, group))
        g_string_append_printf (page, "\n## %s\n%s", group = entry->group,
                                has_statements ? "" : "\n| Form | Meaning |\n|---|---|\n");

      if (has_statements)
        write_statement (page, entry);
      else
        g_string_append_printf (page, "| `%s` | %s |\n", entry->syntax, entry->help);
    }

  return g_string_free (page, FALSE);
}

int
main (int argc, char **argv)
{
  gboolean checking = argc == 3 && g_str_equal (argv[1], "--check");

  g_return_val_if_fail (checking || argc == 2, 2);

  for (TzChapter chapter = 0; chapter < TZ_N_CHAPTERS; chapter++)
    {
      g_autofree char *path = g_build_filename (argv[argc - 1], page_names[chapter], NULL);
      g_autofree char *page = make_page (chapter);
      g_autofree char *stored = NULL;
      g_autoptr (GError) error = NULL;

      if (checking ? !g_file_get_contents (path, &stored, NULL, &error)
                   : !g_file_set_contents (path, page, -1, &error))
        {
          g_printerr ("%s\n", error->message);
          return 1;
        }
      if (checking && !g_str_equal (stored, page))
        {
          g_printerr ("%s is out of date: run `ninja update-reference` in the build folder.\n", path);
          return 1;
        }
    }

  return 0;
}

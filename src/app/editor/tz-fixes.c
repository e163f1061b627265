#include "app/editor/tz-fixes.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  LONGEST_QUOTE = 48
};

guint
tz_problem_count_fixes (const TzDiagnostic *problem)
{
  return problem->fixes != NULL && !problem->at_run_time
                 && g_array_index (problem->fixes, TzEdit, 0).span.file == NULL
             ? problem->fixes->len
             : 0;
}

static char *
quote_on_one_line (const char *text)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  g_autoptr (GRegex) blanks = g_regex_new ("[ \t]+", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *squeezed = g_regex_replace_literal (blanks, stripped, -1, 0, " ", G_REGEX_MATCH_DEFAULT,
                                                       NULL);
  GString *line = g_string_new (squeezed);

  g_string_replace (line, "\n ", "\n", 0);
  g_string_replace (line, "\n", " / ", 0);
  if (g_utf8_strlen (line->str, -1) > LONGEST_QUOTE)
    g_string_append (
        g_string_truncate (line, g_utf8_offset_to_pointer (line->str, LONGEST_QUOTE) - line->str), "…");

  return g_string_free (line, FALSE);
}

char *
tz_fix_describe (const TzEdit *fix)
{
  g_autofree char *quoted = quote_on_one_line (fix->replacement);
  gboolean inserts = memcmp (&fix->span.start, &fix->span.end, sizeof (TzPosition)) == 0;

  if (fix->title != NULL)
    return g_strdup (fix->title);
  if (*quoted == '\0')
    return g_strdup (inserts ? _ ("Insert a blank") : _ ("Delete it"));

  return g_strdup_printf (inserts ? _ ("Insert “%s”") : _ ("Replace with “%s”"), quoted);
}

static void
append_fix (GMenu *menu, const TzEdit *fix, guint problem_index, guint fix_index)
{
  g_autofree char *description = tz_fix_describe (fix);
  g_autoptr (GString) label = g_string_new (description);
  g_autoptr (GMenuItem) item = NULL;

  /* In a menu, a single underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "editor.apply-fix", "(uu)", problem_index, fix_index);
  g_menu_append_item (menu, item);
}

GMenuModel *
tz_fixes_list (TzEditing *editing, guint line)
{
  const GPtrArray *problems = tz_checker_get_problems (tz_editing_get_checker (editing));
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < problems->len; i++)
    {
      const TzDiagnostic *problem = problems->pdata[i];

      if (problem->span.file == NULL && problem->span.start.line == line)
        for (guint fix = 0; fix < tz_problem_count_fixes (problem); fix++)
          append_fix (menu, &g_array_index (problem->fixes, TzEdit, fix), i, fix);
    }

  return G_MENU_MODEL (menu);
}

void
tz_fixes_apply (TzEditing *editing, guint problem_index, guint fix_index)
{
  TzChecker *checker = tz_editing_get_checker (editing);
  g_autoptr (GPtrArray) problems = g_ptr_array_ref (tz_checker_get_problems (checker));
  const TzEdit *fix;

  if (tz_checker_get_analysis (checker) == NULL || problem_index >= problems->len
      || fix_index >= tz_problem_count_fixes (problems->pdata[problem_index]))
    return;

  fix = &g_array_index (((const TzDiagnostic *) problems->pdata[problem_index])->fixes, TzEdit, fix_index);
  tz_editing_go_to (editing, fix->span.end);
  tz_document_apply (tz_editing_get_document (editing), fix);
}

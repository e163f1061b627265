#include "app/editor/tz-editor-commands.h"

#include "app/common/tz-actions.h"
#include "app/common/tz-dialogs.h"
#include "app/editor/tz-fixes.h"
#include "lang/assist/tz-extract.h"
#include "lang/assist/tz-format.h"
#include "lang/assist/tz-rename.h"
#include "lang/assist/tz-snippets.h"

#include <glib/gi18n.h>

static void
tell (TzEditing *editing, const char *text)
{
  tz_toast (GTK_WIDGET (tz_editing_get_view (editing)), text);
}

static void
ask (TzEditorParts *parts, const char *title, const char *answer, TzAnswerFunc take)
{
  tz_prompt_prepare (parts->prompt, title, answer, take, parts->editing);
  tz_editing_pop_up_at_cursor (parts->editing, GTK_POPOVER (parts->prompt));
}

/* Moving about */

static void
activate_next_problem (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzEditing *editing = ((TzEditorParts *) data)->editing;
  TzDocument *document = tz_editing_get_document (editing);
  const GPtrArray *problems = tz_checker_get_problems (tz_editing_get_checker (editing));
  GtkTextIter cursor = tz_document_get_cursor (document);
  const TzDiagnostic *first = NULL;

  for (guint i = 0; i < problems->len; i++)
    {
      const TzDiagnostic *problem = problems->pdata[i];
      GtkTextIter place;

      if (problem->span.file != NULL)
        continue;

      place = tz_document_locate (document, problem->span.start);
      if (gtk_text_iter_compare (&place, &cursor) > 0)
        {
          tz_editing_go_to (editing, problem->span.start);
          return;
        }
      if (first == NULL)
        first = problem;
    }

  if (first != NULL)
    tz_editing_go_to (editing, first->span.start);
}

static char *
go_to_line (gpointer editing, const char *answer)
{
  int n_lines = gtk_text_buffer_get_line_count (GTK_TEXT_BUFFER (tz_editing_get_document (editing)));
  guint64 line;

  if (!g_ascii_string_to_unsigned (answer, 10, 1, n_lines, &line, NULL))
    return g_strdup_printf (_ ("Enter a number from 1 to %d."), n_lines);

  tz_editing_reveal (editing, (TzPosition){ line - 1 });
  return NULL;
}

static void
activate_go_to_line (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzEditorParts *parts = data;
  g_autofree char *line = g_strdup_printf ("%u", tz_editing_get_cursor (parts->editing).line + 1);

  ask (parts, _ ("Go to line"), line, go_to_line);
}

/* If there is none, it tells the user. */
static const TzUse *
find_name_at_cursor (TzEditing *editing)
{
  const TzUse *use = tz_source_find_use (tz_editing_get_source (editing), tz_editing_get_cursor (editing));

  if (use == NULL)
    tell (editing, _ ("Put the cursor on a name first"));

  return use;
}

static void
activate_go_to_definition (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzEditing *editing = ((TzEditorParts *) data)->editing;
  const TzUse *use = find_name_at_cursor (editing);
  g_autofree char *elsewhere = NULL;
  TzSpan place;

  if (use == NULL)
    return;

  place = tz_source_find_definition (tz_editing_get_source (editing), use)->span;
  if (place.file == NULL)
    {
      tz_editing_go_to (editing, place.start);
      return;
    }

  elsewhere = g_strdup_printf (_ ("It is defined in %s, line %u"), place.file, place.start.line + 1);
  tell (editing, elsewhere);
}

static void
activate_outline (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_menu_button_popup (((TzEditorParts *) data)->outline_button);
}

/* Changing the text */

static char *
rename_at_cursor (gpointer editing, const char *name)
{
  const TzUse *use = find_name_at_cursor (editing);
  char *refusal = NULL;
  g_autoptr (GArray) edits = use != NULL ? tz_rename (tz_editing_get_source (editing), use, name, &refusal)
                                         : NULL;

  if (edits != NULL)
    tz_document_apply_all (tz_editing_get_document (editing), edits);

  return refusal;
}

static void
activate_rename (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzEditorParts *parts = data;
  const TzUse *use = find_name_at_cursor (parts->editing);
  g_autofree char *name = use != NULL ? tz_source_quote (tz_editing_get_source (parts->editing), use->span)
                                      : NULL;

  if (name != NULL)
    ask (parts, _ ("New name"), name, rename_at_cursor);
}

static void
make_factor (TzEditing *editing, const char *name)
{
  gtk_widget_activate_action (GTK_WIDGET (tz_editing_get_view (editing)), "results.vary", "s", name);
}

static char *
vary_at_cursor (gpointer editing, const char *name)
{
  char *refusal = NULL;
  g_autoptr (GArray) edits = tz_extract (tz_editing_get_source (editing), tz_editing_get_cursor (editing),
                                         name, &refusal);

  if (edits != NULL)
    {
      tz_document_apply_all (tz_editing_get_document (editing), edits);
      make_factor (editing, name);
    }

  return refusal;
}

static void
activate_vary (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzEditorParts *parts = data;
  const TzSource *source = tz_editing_get_source (parts->editing);
  TzPosition cursor = tz_editing_get_cursor (parts->editing);
  g_autofree char *name = tz_extract_find_name (source, cursor);
  g_autofree char *suggestion = tz_extract_suggest_name (source, cursor);

  if (name != NULL)
    make_factor (parts->editing, name);
  else if (suggestion != NULL)
    ask (parts, _ ("Name for this number"), suggestion, vary_at_cursor);
  else
    tell (parts->editing, _ ("Put the cursor on a number in an operand first"));
}

static void
activate_format (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzEditing *editing = ((TzEditorParts *) data)->editing;
  g_autoptr (GArray) edits = tz_format (tz_editing_get_source (editing));

  tz_document_apply_all (tz_editing_get_document (editing), edits);
  if (edits->len == 0)
    tell (editing, _ ("There is nothing to align"));
}

static void
activate_toggle_comment (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzEditing *editing = ((TzEditorParts *) data)->editing;
  g_autoptr (GArray) edits = NULL;
  GtkTextIter start, end;

  /* A selection of whole lines ends at the start of the next. */
  if (gtk_text_buffer_get_selection_bounds (GTK_TEXT_BUFFER (tz_editing_get_document (editing)), &start,
                                            &end))
    gtk_text_iter_backward_char (&end);

  edits = tz_toggle_comment (tz_editing_get_source (editing), gtk_text_iter_get_line (&start),
                             gtk_text_iter_get_line (&end));
  tz_document_apply_all (tz_editing_get_document (editing), edits);
}

static void
activate_complete (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkTextView *view = tz_editing_get_view (((TzEditorParts *) data)->editing);

  gtk_widget_grab_focus (GTK_WIDGET (view));
  g_signal_emit_by_name (view, "show-completion");
}

/* It goes above the cursor's line, whatever that holds. */
static void
activate_insert_snippet (GSimpleAction *action, GVariant *word, gpointer data)
{
  TzEditing *editing = ((TzEditorParts *) data)->editing;

  for (const TzSnippet *snippet = tz_snippets; snippet->word != NULL; snippet++)
    if (g_str_equal (snippet->word, g_variant_get_string (word, NULL)))
      {
        tz_editing_go_to (editing, (TzPosition){ tz_editing_get_cursor (editing).line });
        tz_editing_insert_pattern (editing, tz_document_get_cursor (tz_editing_get_document (editing)),
                                   snippet->pattern);
      }
}

static void
activate_quick_fix (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzEditorParts *parts = data;
  g_autoptr (GMenuModel) fixes = tz_fixes_list (parts->editing, tz_editing_get_cursor (parts->editing).line);

  if (g_menu_model_get_n_items (fixes) == 0)
    {
      tell (parts->editing, _ ("This line has no ready fix"));
      return;
    }

  gtk_popover_menu_set_menu_model (parts->fix_menu, fixes);
  tz_editing_pop_up_at_cursor (parts->editing, GTK_POPOVER (parts->fix_menu));
}

static void
activate_apply_fix (GSimpleAction *action, GVariant *indices, gpointer data)
{
  guint problem, fix;

  g_variant_get (indices, "(uu)", &problem, &fix);
  tz_fixes_apply (((TzEditorParts *) data)->editing, problem, fix);
}

static const GActionEntry moves[] = {
  { "next-problem", activate_next_problem },
  { "go-to-line", activate_go_to_line },
  { "go-to-definition", activate_go_to_definition },
  { "outline", activate_outline },
};

static const GActionEntry changes[] = {
  { "rename", activate_rename },       { "vary", activate_vary },
  { "format", activate_format },       { "toggle-comment", activate_toggle_comment },
  { "complete", activate_complete },   { "insert-snippet", activate_insert_snippet, "s" },
  { "quick-fix", activate_quick_fix }, { "apply-fix", activate_apply_fix, "(uu)" },
};

void
tz_editor_commands_add (GActionMap *actions, TzEditorParts *parts)
{
  g_action_map_add_action_entries (actions, moves, G_N_ELEMENTS (moves), parts);
  g_action_map_add_action_entries (actions, changes, G_N_ELEMENTS (changes), parts);
}

void
tz_editor_commands_allow_edits (GActionMap *actions, gboolean allowed)
{
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    tz_actions_enable (actions, changes[i].name, allowed);
}

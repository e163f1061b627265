/* Any text gives a sound model, and the editor can assist anywhere in it. */

#include "fuzz.h"

#include "lang/assist/tz-completion.h"
#include "lang/assist/tz-extract.h"
#include "lang/assist/tz-format.h"
#include "lang/assist/tz-hint.h"
#include "lang/assist/tz-outline.h"
#include "lang/assist/tz-reading.h"
#include "lang/assist/tz-rename.h"
#include "soundness.h"
#include "study/tz-choices.h"
#include "viewing.h"

/* Takes the edits, which may be NULL. */
static void
apply (const TzSource *source, GArray *edits)
{
  if (edits == NULL)
    return;

  fuzz_check_text (tz_source_apply (source, edits));
  g_array_unref (edits);
}

static void
assist_at (const TzSource *source, TzPosition cursor)
{
  g_autofree char *typed = tz_source_quote (source, (TzSpan){ NULL, { cursor.line, 0 }, cursor });
  TzContext context = tz_context_read (source, cursor.line, typed);
  g_autoptr (TzHint) hint = tz_hint_new (&context);
  g_autofree char *suggestion = tz_extract_suggest_name (source, cursor);
  const TzUse *use = tz_source_find_use (source, cursor);
  char *refusals[2] = { NULL };

  g_assert_true (hint == NULL || g_utf8_validate (hint->current->str, -1, NULL));
  g_ptr_array_unref (tz_complete (source, cursor.line, &context));
  fuzz_check_text (tz_read_word (source, cursor));
  fuzz_check_text (tz_extract_find_name (source, cursor));

  apply (source, tz_toggle_comment (source, cursor.line / 2, cursor.line));
  if (suggestion != NULL)
    apply (source, tz_extract (source, cursor, suggestion, &refusals[0]));
  if (use != NULL)
    apply (source, tz_rename (source, use, "Other", &refusals[1]));
  fuzz_check_text (refusals[0]);
  fuzz_check_text (refusals[1]);
}

static TzPosition
pick_position (const TzSource *source, guint chance)
{
  guint line = chance % source->lines->len;
  g_autofree char *text = tz_source_dup_line (source, line);

  return (TzPosition){ line, chance / source->lines->len % (g_utf8_strlen (text, -1) + 1) };
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = fuzz_dup_text (data, size);
  g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ size % (TZ_DIALECT_CLASSIC + 1) });
  g_autoptr (TzSource) source = tz_source_new (text, model);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (text));

  assert_sound (model, text);

  for (guint i = 0; i < model->statements->len; i++)
    fuzz_check_text (tz_read_statement (source, model->statements->pdata[i]));
  g_array_unref (tz_outline (source));
  apply (source, tz_format (source));
  for (int i = 0; i < 3; i++)
    assist_at (source, pick_position (source, g_rand_int (random)));

  if (size % 16 == 0)
    view_diagrams (model);
  if (!model->has_errors)
    {
      g_ptr_array_unref (tz_list_factors (model));
      g_ptr_array_unref (tz_list_measures (model));
    }

  return 0;
}

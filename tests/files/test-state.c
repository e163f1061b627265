#include "scratch.h"

#include "files/tz-draft.h"
#include "files/tz-session.h"
#include "files/tz-state.h"

/* As version 1 wrote them. Every later release must read these. */
#define DRAFT_1                                                                                              \
  "[Draft]\nversion=1\nname=лаба.gps\nuri=file:///labs/a.gps\nsha256=ab\nkind=world-model\nencoding=CP1251\nbom=false\nline-end=crlf\n\n\n  START 1\n\n"
#define SESSION_1                                                                                            \
  "[Session]\nversion=1\nwidth=900\nheight=-5\neditor-width=400\n\n[Tab 1]\nuri=file:///a.gps\nline=3\nfront=true\n\n[Tab 2]\nline=1\n\n[Tab 3]\nexample=bank.gpss\n"

static void
put (const char *name, const char *contents)
{
  g_autofree char *path = tz_state_dup_path (name);

  g_assert_true (tz_state_write (path, contents, NULL));
}

static guint
count_abandoned (void)
{
  g_autoptr (GPtrArray) drafts = tz_draft_claim_abandoned ();

  return drafts->len;
}

static void
test_draft_has_one_owner (void)
{
  g_autoptr (GPtrArray) claimed = NULL;
  g_autoptr (TzUnsaved) read = NULL;
  char name[] = " a\n\n[b]", text[] = "\n\n[Draft]\nversion=9\n\t; λ \\n ";
  TzUnsaved unsaved = { name, .content = { .format = { "UTF-16LE", TRUE, TZ_LINE_END_CR }, .text = text } };
  TzDraft *draft = tz_draft_new ();

  g_assert_true (tz_draft_write (draft, &unsaved, NULL));
  g_assert_true (tz_draft_write (draft, &unsaved, NULL));
  g_assert_cmpuint (count_abandoned (), ==, 0);
  tz_draft_unref (draft);

  claimed = tz_draft_claim_abandoned ();
  g_assert_cmpuint (claimed->len, ==, 1);
  g_assert_cmpuint (count_abandoned (), ==, 0);

  read = tz_draft_read (claimed->pdata[0]);
  g_assert_cmpstr (read->name, ==, name);
  g_assert_cmpstr (read->content.text, ==, text);
  g_assert_cmpstr (read->content.format.encoding, ==, "UTF-16LE");
  g_assert_true (read->content.format.has_bom && read->content.format.line_end == TZ_LINE_END_CR);
  g_assert_null (read->file);

  /* A write that was under way must not bring it back. */
  tz_draft_discard (claimed->pdata[0]);
  g_assert_true (tz_draft_write (claimed->pdata[0], &unsaved, NULL));
  g_ptr_array_set_size (claimed, 0);
  g_assert_cmpuint (count_abandoned (), ==, 0);
}

static void
test_draft_versions (void)
{
  g_autoptr (GPtrArray) claimed = NULL;
  g_autoptr (TzUnsaved) read = NULL;

  put ("drafts/1.draft", DRAFT_1);
  put ("drafts/2.draft", "[Draft]\nversion=2\nname=a\nencoding=UTF-8\n\ntext");
  put ("drafts/3.draft", "\xff\xfe\n\n");
  put ("drafts/4.draft", "");
  claimed = tz_draft_claim_abandoned ();
  g_assert_cmpuint (claimed->len, ==, 4);

  read = tz_draft_read (claimed->pdata[0]);
  g_assert_cmpstr (read->name, ==, "лаба.gps");
  g_assert_cmpstr (g_file_peek_path (read->file), ==, "/labs/a.gps");
  g_assert_cmpstr (read->content.text, ==, "\n  START 1\n\n");
  g_assert_cmpstr (read->content.fingerprint, ==, "ab");
  g_assert_true (read->content.kind == TZ_FILE_WORLD_MODEL
                 && read->content.format.line_end == TZ_LINE_END_CRLF);

  for (guint i = 1; i < claimed->len; i++)
    g_assert_null (tz_draft_read (claimed->pdata[i]));
  for (guint i = 0; i < claimed->len; i++)
    tz_draft_discard (claimed->pdata[i]);
}

static TzSession *
load_session (const char *contents)
{
  put ("session.ini", contents);
  return tz_session_load ();
}

static void
test_session_versions (void)
{
  g_autoptr (TzSession) later = load_session ("[Session]\nversion=2\nwidth=900\n");
  g_autoptr (TzSession) damaged = load_session ("\xff=");
  g_autoptr (TzSession) session = load_session (SESSION_1);
  const TzSessionTab *tabs = &g_array_index (session->tabs, TzSessionTab, 0);

  g_assert_true (later->width == 0 && damaged->tabs->len == 0);
  g_assert_true (session->width == 900 && session->height == 0 && session->panes.editor_width == 400);
  g_assert_cmpuint (session->tabs->len, ==, 2);
  g_assert_true (g_str_equal (tabs[0].uri, "file:///a.gps") && tabs[0].line == 3 && tabs[0].is_in_front);
  g_assert_cmpstr (tabs[1].example, ==, "bank.gpss");
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("tranzakt-state-XXXXXX", NULL);
  int status;

  g_setenv ("XDG_STATE_HOME", folder, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/state/draft-has-one-owner", test_draft_has_one_owner);
  g_test_add_func ("/state/draft-versions", test_draft_versions);
  g_test_add_func ("/state/session-versions", test_session_versions);

  status = g_test_run ();
  scratch_remove_tree (folder);
  return status;
}

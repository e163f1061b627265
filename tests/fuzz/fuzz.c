#include "fuzz.h"

#include "scratch.h"

#include <glib/gstdio.h>
#include <stdlib.h>

static char *root;

static void
remove_root (void)
{
  scratch_remove_tree (root);
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);

  root = g_dir_make_tmp ("tranzakt-XXXXXX", NULL);
  g_assert_nonnull (root);
  g_assert_no_errno (atexit (remove_root));
  g_setenv ("XDG_STATE_HOME", root, TRUE);
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  return 0;
}

char *
fuzz_dup_text (const guint8 *data, gsize size)
{
  return g_strdelimit (g_utf8_make_valid ((const char *) data, (gssize) size), "\r", '\n');
}

GFile *
fuzz_locate (const char *name)
{
  return g_file_new_build_filename (root, name, NULL);
}

void
fuzz_write (const char *name, gconstpointer data, gsize size)
{
  g_autofree char *path = g_build_filename (root, name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  /* GLib 2.74 would keep the tail of a longer file. */
  g_remove (path);
  g_assert_true (g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

void
fuzz_check_text (char *text)
{
  g_assert_true (text == NULL || g_utf8_validate (text, -1, NULL));
  g_free (text);
}

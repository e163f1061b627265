#include "scratch.h"

#include <glib/gstdio.h>
#include <string.h>

static char *root;

void
scratch_remove_tree (const char *path)
{
  g_autoptr (GDir) children = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (children != NULL && (name = g_dir_read_name (children)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      scratch_remove_tree (child);
    }

  g_assert_no_errno (g_remove (path));
}

int
scratch_run_tests (void)
{
  int status;

  root = g_dir_make_tmp ("tranzakt-XXXXXX", NULL);
  g_assert_nonnull (root);

  status = g_test_run ();
  scratch_remove_tree (root);
  g_clear_pointer (&root, g_free);

  return status;
}

GFile *
scratch_file (const char *name)
{
  g_autofree char *path = g_build_filename (root, g_test_get_path (), name, NULL);
  g_autofree char *directory = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (directory, 0700));
  return g_file_new_for_path (path);
}

GFile *
scratch_write (const char *name, const char *data, gsize size)
{
  GFile *file = scratch_file (name);

  /* A new file, unlike one that is replaced, need not wait for the disk. */
  g_file_delete (file, NULL, NULL);
  g_assert_true (g_file_set_contents_full (g_file_peek_path (file), data, (gssize) size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return file;
}

GFile *
scratch_link (const char *name, const char *target)
{
  GFile *file = scratch_file (name);

  g_assert_true (g_file_make_symbolic_link (file, target, NULL, NULL));
  return file;
}

void
scratch_assert_holds (GFile *file, const char *data, gsize size)
{
  g_autofree char *contents = NULL;
  gsize length = 0;

  g_assert_true (g_file_load_contents (file, NULL, &contents, &length, NULL, NULL));
  g_assert_cmpmem (contents, length, data, size);
}

TzTextFile *
scratch_load (const char *data, gsize size)
{
  g_autoptr (GFile) file = scratch_write ("model.gps", data, size);
  g_autoptr (GError) error = NULL;
  TzTextFile *loaded = tz_text_file_load (file, NULL, &error);

  g_assert_no_error (error);
  return loaded;
}

void
scratch_assert_refused (const char *data, gsize size, GIOErrorEnum code, const char *words)
{
  g_autoptr (GFile) file = scratch_write ("model.gps", data, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (tz_text_file_load (file, NULL, &error));
  g_assert_error (error, G_IO_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, "model.gps"));
  g_assert_nonnull (strstr (error->message, words));
}

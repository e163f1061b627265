/* In place of libFuzzer: gives the target each file of a folder. */

#include "fuzz.h"

static void
replay (gconstpointer path)
{
  g_autofree char *data = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  LLVMFuzzerTestOneInput ((const guint8 *) data, size);
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) folder = NULL;

  g_test_init (&argc, &argv, NULL);
  LLVMFuzzerInitialize (&argc, &argv);

  g_assert_cmpint (argc, ==, 2);
  folder = g_dir_open (argv[1], 0, NULL);
  g_assert_nonnull (folder);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *test_path = g_strconcat ("/replay/", name, NULL);

      g_test_add_data_func_full (test_path, g_build_filename (argv[1], name, NULL), replay, g_free);
    }

  return g_test_run ();
}

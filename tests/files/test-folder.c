#include "files/tz-folder.h"
#include "scratch.h"

#include <string.h>

static TzFolder *
new_lab (void)
{
  g_autoptr (GFile) lab = scratch_link ("shortcut", "lab");

  g_object_unref (scratch_write ("lab/Дані/times.txt", BYTES ("1\r\n2\r\n")));
  return tz_folder_new (lab);
}

static void
test_spellings (void)
{
  g_autoptr (TzFolder) folder = new_lab ();
  g_autoptr (GFile) file = scratch_file ("lab/Дані/times.txt");
  const char *names[] = { "Дані/times.txt", "ДАНІ\\TIMES.TXT", "./Дані/../Дані//times.txt", "link/times.txt",
                          g_file_peek_path (file) };

  g_object_unref (scratch_link ("lab/link", "../lab/Дані"));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = tz_folder_read_text (folder, names[i], NULL);

      g_assert_cmpstr (text, ==, "1\n2\n");
    }
}

static void
test_write (void)
{
  g_autoptr (TzFolder) folder = new_lab ();
  g_autoptr (GFile) created = scratch_file ("lab/out.txt");
  g_autoptr (GFile) updated = scratch_file ("lab/Дані/times.txt");

  g_assert_true (tz_folder_write_text (folder, "out.txt", "3\n", NULL));
  scratch_assert_holds (created, BYTES ("3\n"));

  g_assert_true (tz_folder_write_text (folder, "Дані\\Times.txt", "3\n", NULL));
  scratch_assert_holds (updated, BYTES ("3\r\n"));
}

static void
assert_out_of_reach (TzFolder *folder, const char *name, GIOErrorEnum code)
{
  g_autoptr (GError) reading = NULL;
  g_autoptr (GError) writing = NULL;

  g_assert_null (tz_folder_read_text (folder, name, &reading));
  g_assert_error (reading, G_IO_ERROR, (int) code);
  g_assert_nonnull (strstr (reading->message, name));

  g_assert_false (tz_folder_write_text (folder, name, "changed", &writing));
  g_assert_error (writing, G_IO_ERROR, (int) code);
}

static void
test_outside (void)
{
  g_autoptr (TzFolder) folder = new_lab ();
  g_autoptr (GFile) other = scratch_write ("lab2/notes.txt", BYTES ("mine"));
  g_autoptr (GFile) dangling = scratch_link ("lab/dangling", "../lab2/new.txt");
  const char *names[] = {
    "../lab2/notes.txt", "..\\lab2\\notes.txt", g_file_peek_path (other), "file",     "FILE",
    "folder/notes.txt",  "folder/../new.txt",   "missing/../file",        "dangling", "C:\\lab\\notes.txt",
  };

  g_object_unref (scratch_link ("lab/file", g_file_peek_path (other)));
  g_object_unref (scratch_link ("lab/folder", "../lab2"));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    assert_out_of_reach (folder, names[i], G_IO_ERROR_PERMISSION_DENIED);

  scratch_assert_holds (other, BYTES ("mine"));
  g_assert_false (g_file_test (g_file_peek_path (dangling), G_FILE_TEST_EXISTS));
}

static void
test_unusable (void)
{
  g_autoptr (TzFolder) folder = new_lab ();

  g_object_unref (scratch_link ("lab/loop", "loop"));
  assert_out_of_reach (NULL, "times.txt", G_IO_ERROR_PERMISSION_DENIED);
  assert_out_of_reach (folder, "loop", G_IO_ERROR_TOO_MANY_LINKS);
  assert_out_of_reach (folder, "Дані", G_IO_ERROR_IS_DIRECTORY);
}

static void
test_missing (void)
{
  g_autoptr (TzFolder) folder = new_lab ();
  g_autoptr (GError) error = NULL;

  g_assert_null (tz_folder_read_text (folder, "none.txt", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_nonnull (strstr (error->message, "none.txt"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/folder/spellings", test_spellings);
  g_test_add_func ("/folder/write", test_write);
  g_test_add_func ("/folder/outside", test_outside);
  g_test_add_func ("/folder/unusable", test_unusable);
  g_test_add_func ("/folder/missing", test_missing);

  return scratch_run_tests ();
}

#include "files/tz-sidecar.h"
#include "scratch.h"

static GKeyFile *
new_styled (void)
{
  GKeyFile *keys = tz_sidecar_new ();

  g_key_file_set_string (keys, "Chart queues", "title", "Черга");
  return keys;
}

static void
test_nothing_to_keep (void)
{
  g_autoptr (GFile) model = scratch_file ("shop.gpss");
  g_autoptr (GFile) file = scratch_file ("shop.gpss.tranzakt");
  g_autoptr (GKeyFile) keys = tz_sidecar_load (model, NULL);

  g_assert_true (tz_sidecar_is_empty (keys));
  g_assert_true (tz_sidecar_save (keys, model, NULL));
  g_assert_false (g_file_query_exists (file, NULL));
}

/* As Notepad saves it. */
static void
test_unknown_parts_stay (void)
{
  g_autoptr (GFile) model = scratch_file ("shop.gpss");
  g_autoptr (GFile) file = scratch_write (
      "shop.gpss.tranzakt", BYTES ("\xef\xbb\xbf[Tranzakt]\r\nversion=1\r\n[Sound]\r\npitch=440\r\n"));
  g_autoptr (GKeyFile) loaded = tz_sidecar_load (model, NULL);
  g_autoptr (GKeyFile) edited = tz_sidecar_copy (loaded);
  g_autoptr (GFile) located = tz_sidecar_locate (model);
  g_autoptr (GKeyFile) again = NULL;

  g_assert_true (g_file_equal (located, file));
  g_key_file_set_integer (edited, "Chart queues", "width", 120);
  g_assert_true (tz_sidecar_save (edited, model, NULL));

  again = tz_sidecar_load (model, NULL);
  g_assert_cmpint (g_key_file_get_integer (again, "Sound", "pitch", NULL), ==, 440);
  g_assert_cmpint (g_key_file_get_integer (again, "Chart queues", "width", NULL), ==, 120);
}

static void
assert_left_alone (const char *text, const char *words)
{
  g_autoptr (GFile) model = scratch_file ("shop.gpss");
  g_autoptr (GFile) file = scratch_write ("shop.gpss.tranzakt", text, strlen (text));
  g_autoptr (GKeyFile) keys = new_styled ();
  g_autoptr (GError) error = NULL;

  g_assert_null (tz_sidecar_load (model, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
  g_assert_nonnull (strstr (error->message, words));
  g_assert_nonnull (strstr (error->message, "shop.gpss.tranzakt"));

  g_assert_false (tz_sidecar_save (keys, model, NULL));
  scratch_assert_holds (file, text, strlen (text));
}

static void
test_unreadable (void)
{
  assert_left_alone ("[Tranzakt]\nversion=2\n", "later version");
  assert_left_alone ("[Tranzakt]\nversion=1\n[Chart qu", "damaged");
  assert_left_alone ("[Tranzakt]\nversion=1\ntitle=\xd7\xe5\xf0\xe3\xe0\n", "damaged");
  assert_left_alone ("[Other]\nkey=1\n", "damaged");
}

static void
test_link (void)
{
  g_autoptr (GFile) model = scratch_file ("shop.gpss");
  g_autoptr (GFile) other = scratch_write ("other", "", 0);
  g_autoptr (GFile) link = scratch_link ("shop.gpss.tranzakt", "other");
  g_autoptr (GKeyFile) keys = new_styled ();

  g_assert_false (tz_sidecar_save (keys, model, NULL));
  g_assert_cmpint (g_file_query_file_type (link, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL), ==,
                   G_FILE_TYPE_SYMBOLIC_LINK);
  scratch_assert_holds (other, "", 0);
}

static void
test_two_writers (void)
{
  g_autoptr (GFile) model = scratch_file ("shop.gpss");
  g_autoptr (GKeyFile) old = NULL;
  g_autoptr (GKeyFile) first = NULL;
  g_autoptr (GKeyFile) second = NULL;
  g_autoptr (GKeyFile) result = NULL;

  g_object_unref (scratch_write (
      "shop.gpss.tranzakt",
      BYTES ("[Tranzakt]\nversion=1\n[Both]\nn=0\n[Changed]\nn=0\n[Removed]\nn=0\n[Removed too]\nn=0\n")));
  old = tz_sidecar_load (model, NULL);
  first = tz_sidecar_copy (old);
  second = tz_sidecar_copy (old);

  g_key_file_set_integer (first, "Both", "n", 1);
  g_key_file_set_integer (first, "Changed", "n", 1);
  g_key_file_set_integer (first, "Added", "n", 1);
  g_key_file_remove_group (first, "Removed", NULL);
  g_assert_true (tz_sidecar_save_changes (old, first, model, NULL));

  g_key_file_set_integer (second, "Both", "n", 2);
  g_key_file_remove_group (second, "Removed too", NULL);
  g_assert_true (tz_sidecar_save_changes (old, second, model, NULL));

  result = tz_sidecar_load (model, NULL);
  g_assert_cmpint (g_key_file_get_integer (result, "Both", "n", NULL), ==, 2);
  g_assert_cmpint (g_key_file_get_integer (result, "Changed", "n", NULL), ==, 1);
  g_assert_cmpint (g_key_file_get_integer (result, "Added", "n", NULL), ==, 1);
  g_assert_false (g_key_file_has_group (result, "Removed"));
  g_assert_false (g_key_file_has_group (result, "Removed too"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sidecar/nothing-to-keep", test_nothing_to_keep);
  g_test_add_func ("/sidecar/unknown-parts-stay", test_unknown_parts_stay);
  g_test_add_func ("/sidecar/unreadable", test_unreadable);
  g_test_add_func ("/sidecar/two-writers", test_two_writers);
  g_test_add_func ("/sidecar/link", test_link);

  return scratch_run_tests ();
}

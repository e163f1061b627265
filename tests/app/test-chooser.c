#include "driver.h"

#include "app/common/tz-file-chooser.h"

__typeof__ (tz_choose_target) __real_tz_choose_target;

static void
on_chosen (GFile *file, gpointer data)
{
  char **name = data;

  *name = file != NULL ? g_file_get_basename (file) : g_strdup ("");
}

static gboolean
is_in_folder_of (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) folder = gtk_file_chooser_get_current_folder (chooser);

  return folder != NULL && g_file_has_parent (file, folder);
}

static void
assert_chooses (const char *typed, GtkResponseType response, const char *button, const char *expected)
{
  g_autoptr (GFile) model = scratch_file ("lab.gpss");
  g_autofree char *name = NULL;
  char **answer = &name;
  GtkFileChooser *chooser;

  __real_tz_choose_target (GTK_WIDGET (driver_get_window ()), "Save", model, "offered", "png", on_chosen,
                           answer);
  WAIT_UNTIL ((chooser = driver_find (GTK_TYPE_FILE_CHOOSER_DIALOG)) != NULL);
  WAIT_UNTIL (is_in_folder_of (chooser, model));
  if (typed != NULL)
    gtk_file_chooser_set_current_name (chooser, typed);
  gtk_dialog_response (GTK_DIALOG (chooser), response);
  if (button != NULL)
    {
      WAIT_UNTIL (driver_find_words ("Replace the File?"));
      driver_click (button);
    }

  WAIT_UNTIL (*answer != NULL);
  g_assert_cmpstr (name, ==, expected);
}

static void
test_names (void)
{
  assert_chooses (NULL, GTK_RESPONSE_ACCEPT, NULL, "offered.png");
  assert_chooses ("графік", GTK_RESPONSE_ACCEPT, NULL, "графік.png");
  assert_chooses ("Рис. 1.2", GTK_RESPONSE_ACCEPT, NULL, "Рис. 1.2.png");
  assert_chooses ("chart.svg", GTK_RESPONSE_ACCEPT, NULL, "chart.svg");
  assert_chooses ("chart", GTK_RESPONSE_CANCEL, NULL, "");
}

static void
test_no_silent_overwrite (void)
{
  g_autoptr (GFile) existing = scratch_write ("chart.png", BYTES ("old"));

  assert_chooses ("chart", GTK_RESPONSE_ACCEPT, "Cancel", "");
  assert_chooses ("chart", GTK_RESPONSE_ACCEPT, "Replace", "chart.png");
  scratch_assert_holds (existing, BYTES ("old"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/chooser/names", test_names);
  driver_add_test ("/chooser/no-silent-overwrite", test_no_silent_overwrite);

  return scratch_run_tests ();
}

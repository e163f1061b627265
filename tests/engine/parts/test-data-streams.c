#include "engine/parts/tz-data-streams.h"
#include "lang/tz-limits.h"
#include "scratch.h"

static TzDataStreams *
new_streams_beside (GFile *file, gboolean writes_files)
{
  g_autoptr (GFile) directory = g_file_get_parent (file);
  g_autoptr (TzFolder) folder = tz_folder_new (directory);
  TzDataStreams *streams = tz_data_streams_new (folder, NULL);

  if (writes_files)
    tz_data_streams_write_files (streams);
  return streams;
}

/* The lines from the position on, each with a bar after it. */
static void
assert_rest (TzDataStreams *streams, gint64 stream, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *line;

  while (tz_data_streams_read (streams, stream, &line) == 0 && line != NULL)
    g_string_append_printf (text, "%s|", line);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
open_stream (TzDataStreams *streams, gint64 stream, const char *file)
{
  g_assert_cmpint (tz_data_streams_open (streams, stream, file, NULL), ==, 0);
}

static void
write_at (TzDataStreams *streams, gint64 stream, gint64 line, const char *text, gboolean insert)
{
  g_assert_cmpint (tz_data_streams_seek (streams, stream, line), ==, 0);
  g_assert_cmpint (tz_data_streams_write (streams, stream, text, insert, NULL), ==, 0);
}

static void
test_editing (void)
{
  g_autoptr (TzDataStreams) streams = tz_data_streams_new (NULL, NULL);

  open_stream (streams, 1, "");
  write_at (streams, 1, 9, "a", TRUE);
  write_at (streams, 1, 4, "d", FALSE);
  write_at (streams, 1, 2, "b", FALSE);
  write_at (streams, 1, G_MININT64, "first", TRUE);
  assert_rest (streams, 1, "a|b||d|");
  tz_data_streams_seek (streams, 1, 1);
  assert_rest (streams, 1, "first|a|b||d|");
  g_assert_cmpint (tz_data_streams_close (streams, 1, NULL), ==, 0);
}

static void
test_reading_leaves_the_file_alone (void)
{
  g_autoptr (GFile) file = scratch_write ("data.txt", BYTES ("1\r\n\n3"));
  g_autoptr (GFile) missing = scratch_file ("missing.txt");
  g_autoptr (TzDataStreams) streams = new_streams_beside (file, TRUE);

  open_stream (streams, 1, "DATA.TXT");
  open_stream (streams, 2, "missing.txt");
  assert_rest (streams, 1, "1||3|");
  assert_rest (streams, 2, "");
  g_assert_cmpint (tz_data_streams_close (streams, 1, NULL), ==, 0);
  g_assert_true (tz_data_streams_flush (streams, NULL));

  scratch_assert_holds (file, BYTES ("1\r\n\n3"));
  g_assert_false (g_file_query_exists (missing, NULL));
}

static void
test_nothing_written_is_lost (void)
{
  g_autoptr (GFile) file = scratch_write ("out.txt", BYTES ("old\r\n"));
  g_autoptr (TzDataStreams) streams = new_streams_beside (file, TRUE);

  open_stream (streams, 1, "out.txt");
  write_at (streams, 1, 2, "flushed", TRUE);
  g_assert_true (tz_data_streams_flush (streams, NULL));
  scratch_assert_holds (file, BYTES ("old\r\nflushed\r\n"));

  write_at (streams, 1, 1, "reopened", FALSE);
  open_stream (streams, 1, "out.txt");
  write_at (streams, 1, 2, "closed", FALSE);
  g_assert_cmpint (tz_data_streams_close (streams, 1, NULL), ==, 0);
  scratch_assert_holds (file, BYTES ("reopened\r\nclosed\r\n"));
}

static void
test_files_kept_in_memory (void)
{
  g_autoptr (GFile) file = scratch_write ("out.txt", BYTES ("old\n"));
  g_autoptr (TzDataStreams) streams = new_streams_beside (file, FALSE);

  open_stream (streams, 1, "out.txt");
  write_at (streams, 1, 2, "new", TRUE);
  g_assert_cmpint (tz_data_streams_close (streams, 1, NULL), ==, 0);
  open_stream (streams, 2, ".\\OUT.txt");
  assert_rest (streams, 2, "old|new|");
  scratch_assert_holds (file, BYTES ("old\n"));
}

static void
test_streams_that_are_not_open (void)
{
  g_autoptr (TzDataStreams) streams = tz_data_streams_new (NULL, NULL);
  const char *line;

  g_assert_cmpint (tz_data_streams_read (streams, 1, &line), ==, 22);
  g_assert_null (line);
  g_assert_cmpint (tz_data_streams_write (streams, 1, "a", TRUE, NULL), ==, 32);
  g_assert_cmpint (tz_data_streams_seek (streams, 1, 1), ==, 51);
  g_assert_cmpint (tz_data_streams_close (streams, 1, NULL), ==, 43);
}

static void
test_refused_files (void)
{
  g_autoptr (GFile) model = scratch_file ("inner/model.gps");
  g_autoptr (TzDataStreams) streams = new_streams_beside (model, TRUE);
  g_autofree char *long_name = g_strnfill (2000, 'a');
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (tz_data_streams_open (streams, 1, "../outer.txt", &error), ==, 11);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  g_assert_cmpint (tz_data_streams_write (streams, 1, "a", TRUE, NULL), ==, 32);
  g_assert_cmpint (tz_data_streams_close (streams, 1, NULL), ==, 11);
  g_assert_cmpint (tz_data_streams_open (streams, 1, long_name, NULL), ==, 10);
}

static void
test_one_failed_save_does_not_stop_others (void)
{
  g_autoptr (GFile) file = scratch_write ("out.txt", BYTES ("old\n"));
  g_autoptr (TzDataStreams) streams = new_streams_beside (file, TRUE);
  g_autoptr (GError) error = NULL;

  open_stream (streams, 1, "taken");
  open_stream (streams, 2, "out.txt");
  write_at (streams, 1, 1, "a", FALSE);
  write_at (streams, 2, 1, "b", FALSE);
  g_object_unref (scratch_file ("taken/by-a-folder"));

  g_assert_false (tz_data_streams_flush (streams, &error));
  g_assert_nonnull (error);
  scratch_assert_holds (file, BYTES ("b\n"));
  g_assert_cmpint (tz_data_streams_close (streams, 1, NULL), ==, 41);
}

static void
test_memory_limit (void)
{
  g_autoptr (TzDataStreams) streams = tz_data_streams_new (NULL, NULL);
  g_autoptr (GError) error = NULL;

  open_stream (streams, 1, "");
  tz_data_streams_seek (streams, 1, G_MAXINT64);
  g_assert_cmpint (tz_data_streams_write (streams, 1, "far", FALSE, &error), ==, 31);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
  write_at (streams, 1, 1, "near", FALSE);
  g_assert_cmpint (tz_data_streams_close (streams, 1, NULL), ==, 31);
}

static int
write_file (TzDataStreams *streams, guint number)
{
  g_autofree char *name = g_strdup_printf ("%u.txt", number);

  open_stream (streams, 1, name);
  write_at (streams, 1, 1, "a", FALSE);
  return tz_data_streams_close (streams, 1, NULL);
}

static void
test_file_limit (void)
{
  g_autoptr (GFile) file = scratch_file (G_STRINGIFY (TZ_LIMIT_FILES_WRITTEN) ".txt");
  g_autoptr (TzDataStreams) streams = new_streams_beside (file, FALSE);

  for (guint i = 0; i < TZ_LIMIT_FILES_WRITTEN; i++)
    g_assert_cmpint (write_file (streams, i), ==, 0);

  tz_data_streams_write_files (streams);
  g_assert_cmpint (write_file (streams, TZ_LIMIT_FILES_WRITTEN), ==, 41);
  g_assert_false (g_file_query_exists (file, NULL));
  g_assert_cmpint (write_file (streams, 0), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/data-streams/editing", test_editing);
  g_test_add_func ("/data-streams/reading-leaves-the-file-alone", test_reading_leaves_the_file_alone);
  g_test_add_func ("/data-streams/nothing-written-is-lost", test_nothing_written_is_lost);
  g_test_add_func ("/data-streams/files-kept-in-memory", test_files_kept_in_memory);
  g_test_add_func ("/data-streams/streams-that-are-not-open", test_streams_that_are_not_open);
  g_test_add_func ("/data-streams/refused-files", test_refused_files);
  g_test_add_func ("/data-streams/one-failed-save-does-not-stop-others",
                   test_one_failed_save_does_not_stop_others);
  g_test_add_func ("/data-streams/memory-limit", test_memory_limit);
  g_test_add_func ("/data-streams/file-limit", test_file_limit);
  return scratch_run_tests ();
}

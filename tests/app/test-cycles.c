/* Opening, running, exporting and closing, over and over, leave nothing behind. With -m thorough there are
 * 500 cycles, and the heap is weighed too. */

#include "driver.h"

#include "app/export/tz-export-dialog.h"

#include <malloc.h>

enum
{
  /* Every so many cycles are like the first. */
  N_KINDS = 2,
  /* Before these are over, GTK is still filling its caches. */
  N_FIRST_CYCLES = 2,
  /* Of any one thing that is not ours. */
  MOST_CACHED = 100,
  MOST_BYTES_PER_CYCLE = 4096,
};

#define SHOP                                                                                                 \
  "* tranzakt: dialect=world\nGENERATE 10,5\nQUEUE Line\nSEIZE Joe\nDEPART Line\nADVANCE 9,4\nRELEASE Joe\n" \
  "TERMINATE 1\nSTART 20\n"

static void
step_back_and_look (void)
{
  driver_press ("<Shift>F11");
  WAIT_UNTIL (driver_find_words ("tries to enter TERMINATE"));
  driver_press ("<Control>7");
  WAIT_UNTIL (driver_find_words ("Future events"));
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("The run is over"));
}

static void
cycle (guint number)
{
  g_autofree char *name = g_strdup_printf ("lab-%u.docx", number);
  g_autoptr (GFile) file = scratch_file (name);

  driver_open_text ("shop.gpss", SHOP);
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished"));
  if (number % N_KINDS == 1)
    step_back_and_look ();

  driver_press ("<Control><Shift>e");
  WAIT_UNTIL (driver_find (TZ_TYPE_EXPORT_DIALOG) && driver_find_words ("Block diagram"));
  driver_click ("Export…");
  driver_save_to (file);
  WAIT_UNTIL (driver_find_words (name));
  g_assert_true (g_file_delete (file, NULL, NULL));

  driver_press ("<Control>w");
  WAIT_UNTIL (driver_find_words ("Examples"));
}

/* GLib counts instances only in its debugging builds, so the test does. */
static GHashTable *live_objects;
static void (*real_constructed) (GObject *object);
G_LOCK_DEFINE_STATIC (live_objects);

static void
add_to_count (gpointer type_name, int change)
{
  G_LOCK (live_objects);
  g_hash_table_insert (
      live_objects, type_name,
      GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (live_objects, type_name)) + change));
  G_UNLOCK (live_objects);
}

static void
count_out (gpointer type_name)
{
  add_to_count (type_name, -1);
}

static void
count_in (GObject *object)
{
  gpointer type_name = (gpointer) G_OBJECT_TYPE_NAME (object);

  real_constructed (object);
  g_object_set_data_full (object, "counted", type_name, count_out);
  add_to_count (type_name, 1);
}

/* Before any other class is made, so that each inherits it. */
static void
count_objects (void)
{
  GObjectClass *base = g_type_class_ref (G_TYPE_OBJECT);

  live_objects = g_hash_table_new (g_str_hash, g_str_equal);
  real_constructed = base->constructed;
  base->constructed = count_in;
}

static void
copy_count (gpointer name, gpointer count, gpointer counts)
{
  g_hash_table_insert (counts, name, count);
}

static int
count_files (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  int n = 0;

  while (g_dir_read_name (folder) != NULL)
    n++;

  return n;
}

/* From the name of each thing to how many there are. */
static GHashTable *
take_stock (void)
{
  GHashTable *counts = g_hash_table_new (g_str_hash, g_str_equal);

  G_LOCK (live_objects);
  g_hash_table_foreach (live_objects, copy_count, counts);
  G_UNLOCK (live_objects);
  g_assert_cmpint (GPOINTER_TO_INT (g_hash_table_lookup (counts, "TzWindow")), ==, 1);

  g_hash_table_insert (counts, (char *) "threads", GINT_TO_POINTER (count_files ("/proc/self/task")));
  g_hash_table_insert (counts, (char *) "descriptors", GINT_TO_POINTER (count_files ("/proc/self/fd")));
  return counts;
}

/* Each thread of the pool gathers fonts of its own, as it happens to be given a figure. */
static gboolean
is_of_fonts (const char *name)
{
  return strstr (name, "Fc") != NULL;
}

/* Caches and pools come and go by dozens. What leaks does so in every cycle of its kind. */
static gboolean
has_leaked (GHashTable *before, guint n_cycles)
{
  g_autoptr (GHashTable) after = take_stock ();
  gboolean leaked = FALSE;
  GHashTableIter iter;
  gpointer name, count;

  for (g_hash_table_iter_init (&iter, after); g_hash_table_iter_next (&iter, &name, &count);)
    {
      int growth = GPOINTER_TO_INT (count) - GPOINTER_TO_INT (g_hash_table_lookup (before, name));

      if (growth > 0)
        g_test_message ("%s: %d more", (const char *) name, growth);
      leaked |= growth >= (int) (n_cycles / N_KINDS) && !is_of_fonts (name)
                && (g_str_has_prefix (name, "Tz") || growth > MOST_CACHED);
    }

  return leaked;
}

static gint64
weigh_heap (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (gint64) (heap.uordblks + heap.hblkhd);
}

static void
test_cycles (void)
{
  guint n_cycles = g_test_thorough () ? 500 : 6;
  g_autoptr (GHashTable) before = NULL;
  gint64 heap = 0;

  for (guint i = 0; i < N_FIRST_CYCLES; i++)
    cycle (i);
  before = take_stock ();

  for (guint i = 0; i < n_cycles; i++)
    {
      if (i == n_cycles / 2)
        heap = weigh_heap ();
      cycle (N_FIRST_CYCLES + i);
    }
  heap = (weigh_heap () - heap) / (n_cycles - n_cycles / 2);
  g_test_message ("The heap grew by %" G_GINT64_FORMAT " bytes a cycle in the second half.", heap);

  g_assert_false (has_leaked (before, n_cycles));
  if (g_test_thorough ())
    g_assert_cmpint (heap, <, MOST_BYTES_PER_CYCLE);
}

int
main (int argc, char **argv)
{
  count_objects ();
  driver_init (&argc, &argv, "en");
  driver_add_test ("/cycles/leave-nothing", test_cycles);

  return scratch_run_tests ();
}

/* The order of cells and of sections. */

#include "results/tz-row.h"

static void
test_cells (void)
{
  const TzCell cells[] = { TZ_CELL_NONE,           TZ_CELL_OF_NUMBER (-3),
                           TZ_CELL_OF_TEXT ("9"),  TZ_CELL_OF_NUMBER (9.5),
                           TZ_CELL_OF_TEXT ("10"), TZ_CELL_OF_TEXT ("A"),
                           TZ_CELL_OF_TEXT ("B") };

  for (int i = 0; i < (int) G_N_ELEMENTS (cells); i++)
    for (int j = 0; j < (int) G_N_ELEMENTS (cells); j++)
      g_assert_cmpint (CLAMP (tz_cell_compare (&cells[i], &cells[j]), -1, 1), ==, CLAMP (i - j, -1, 1));
}

static void
test_sections (void)
{
  gboolean seen[TZ_N_SECTIONS] = { FALSE };

  g_assert_cmpint (tz_section_get_nth_to_read (0), ==, TZ_SECTION_FACILITIES);
  for (guint i = 0; i < TZ_N_SECTIONS; i++)
    {
      g_assert_false (seen[tz_section_get_nth_to_read (i)]);
      seen[tz_section_get_nth_to_read (i)] = TRUE;
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rows/cells", test_cells);
  g_test_add_func ("/rows/sections", test_sections);

  return g_test_run ();
}

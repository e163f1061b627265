/* Myers's greedy algorithm. A path takes a line from either text for the price of one change, and then
 * follows equal lines for nothing. Its diagonal is the lines taken from the first less those from the second.
 */

#include "export/tz-line-diff.h"

enum
{
  MOST_CHANGES = 1000
};

typedef struct
{
  GStrv lines;
  int length;
} Side;

/* How far into the first text the best path with so many changes gets on a diagonal. */
static int *
locate_reach (const GArray *reaches, int n_changes, int diagonal)
{
  return &g_array_index (reaches, int, n_changes *(n_changes + 1) / 2 + (n_changes + diagonal) / 2);
}

static gboolean
ends_by_adding (const GArray *reaches, int n_changes, int diagonal)
{
  return diagonal == -n_changes
         || (diagonal != n_changes
             && *locate_reach (reaches, n_changes - 1, diagonal - 1)
                    < *locate_reach (reaches, n_changes - 1, diagonal + 1));
}

static int
follow_equal_lines (Side before, Side after, int reach, int diagonal)
{
  while (reach < before.length && reach - diagonal < after.length
         && g_str_equal (before.lines[reach], after.lines[reach - diagonal]))
    reach++;

  return reach;
}

/* Negative if there are too many. */
static int
count_changes (Side before, Side after, GArray *reaches)
{
  for (int n_changes = 0; n_changes <= MOST_CHANGES; n_changes++)
    for (int diagonal = -n_changes; diagonal <= n_changes; diagonal += 2)
      {
        int reach = 0;

        if (n_changes > 0)
          reach = ends_by_adding (reaches, n_changes, diagonal)
                      ? *locate_reach (reaches, n_changes - 1, diagonal + 1)
                      : *locate_reach (reaches, n_changes - 1, diagonal - 1) + 1;
        reach = follow_equal_lines (before, after, reach, diagonal);
        g_array_append_val (reaches, reach);

        if (reach >= before.length && reach - diagonal >= after.length)
          return n_changes;
      }

  return -1;
}

static TzChangedLine
take_line (Side side, int line, gboolean is_added)
{
  return (TzChangedLine){ is_added, line, g_strdup (side.lines[line]) };
}

static void
retrace (Side before, Side after, const GArray *reaches, GArray *changes)
{
  int diagonal = before.length - after.length;

  for (int n_changes = (int) changes->len; n_changes > 0; n_changes--)
    {
      gboolean is_added = ends_by_adding (reaches, n_changes, diagonal);
      int reach;

      diagonal += is_added ? 1 : -1;
      reach = *locate_reach (reaches, n_changes - 1, diagonal);
      g_array_index (changes, TzChangedLine, n_changes - 1) = is_added
                                                                  ? take_line (after, reach - diagonal, TRUE)
                                                                  : take_line (before, reach, FALSE);
    }
}

static void
take_rest (Side side, int first, gboolean is_added, GArray *changes)
{
  for (int i = first; i < side.length; i++)
    {
      TzChangedLine change = take_line (side, i, is_added);

      g_array_append_val (changes, change);
    }
}

static void
clear_change (gpointer data)
{
  g_free (((TzChangedLine *) data)->text);
}

GArray *
tz_diff_lines (const char *before_text, const char *after_text)
{
  g_auto (GStrv) before_lines = g_strsplit_set (before_text, "\n", -1);
  g_auto (GStrv) after_lines = g_strsplit_set (after_text, "\n", -1);
  g_autoptr (GArray) reaches = g_array_new (FALSE, FALSE, sizeof (int));
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (TzChangedLine));
  Side before = { before_lines, (int) g_strv_length (before_lines) };
  Side after = { after_lines, (int) g_strv_length (after_lines) };
  int first = follow_equal_lines (before, after, 0, 0);
  int n_changes;

  while (MIN (before.length, after.length) > first
         && g_str_equal (before.lines[before.length - 1], after.lines[after.length - 1]))
    before.length--, after.length--;

  if ((n_changes = count_changes (before, after, reaches)) >= 0)
    retrace (before, after, reaches, g_array_set_size (changes, n_changes));
  else
    {
      take_rest (before, first, FALSE, changes);
      take_rest (after, first, TRUE, changes);
    }

  g_array_set_clear_func (changes, clear_change);
  return changes;
}

char *
tz_changed_line_describe (const TzChangedLine *self)
{
  return g_strdup_printf ("%s %3u  %s", self->is_added ? "+" : "−", self->line + 1, self->text);
}

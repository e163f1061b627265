#include "lang/tz-spelling.h"

#include <string.h>

enum
{
  LONGEST_WORD = 40,
  SHORTEST_STEM = 4,
};

/* Fewest insertions, deletions, replacements and swaps of neighbours, ignoring letter case. */
static guint
measure_distance (const char *a, guint a_length, const char *b, guint b_length)
{
  guint8 cost[LONGEST_WORD + 1][LONGEST_WORD + 1];

  for (guint i = 0; i <= a_length; i++)
    for (guint j = 0; j <= b_length; j++)
      {
        guint best = i + j;

        if (i > 0 && j > 0)
          {
            best = MIN (cost[i - 1][j], cost[i][j - 1]) + 1U;
            best = MIN (best,
                        cost[i - 1][j - 1] + (guint) (g_ascii_strncasecmp (&a[i - 1], &b[j - 1], 1) != 0));
          }
        if (i > 1 && j > 1 && g_ascii_toupper (a[i - 1]) == g_ascii_toupper (b[j - 2])
            && g_ascii_toupper (a[i - 2]) == g_ascii_toupper (b[j - 1]))
          best = MIN (best, cost[i - 2][j - 2] + 1U);
        cost[i][j] = best;
      }

  return cost[a_length][b_length];
}

/* `surcharge` ranks a match with part of the candidate below one with all of another. */
static void
consider (TzSpelling *self, const char *candidate, guint candidate_length, guint surcharge)
{
  guint length = strlen (self->word);
  guint longer = MAX (length, candidate_length);
  guint shorter = MIN (length, candidate_length);
  guint tolerance = shorter >= 6 ? 2 : longer >= 3;
  guint distance;

  if (longer > LONGEST_WORD || longer - shorter > tolerance)
    return;

  distance = measure_distance (self->word, length, candidate, candidate_length);
  if (distance <= tolerance && (self->nearest == NULL || distance + surcharge < self->distance))
    {
      self->nearest = candidate;
      self->distance = distance + surcharge;
    }
}

void
tz_spelling_offer (TzSpelling *self, const char *candidate)
{
  guint length = strlen (candidate);

  consider (self, candidate, length, 0);

  /* A last digit is easily left out, so Exti is near Exit1. */
  if (length > SHORTEST_STEM && g_ascii_isdigit (candidate[length - 1])
      && strpbrk (self->word, "0123456789") == NULL)
    consider (self, candidate, length - 1, 1);
}

gboolean
tz_spelling_differs_in_digits (const char *a, const char *b)
{
  while (*a != '\0' && (*a == *b || (g_ascii_isdigit (*a) && g_ascii_isdigit (*b))))
    a++, b++;

  return *a == *b;
}

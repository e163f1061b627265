#include "lang/tz-spelling.h"

#include <string.h>

enum
{
  LONGEST_WORD = 40,
  SHORTEST_STEM = 4,
};

typedef struct
{
  gunichar letters[LONGEST_WORD + 1];
  /* More than LONGEST_WORD if the word is too long. */
  guint length;
} Word;

static void
read_word (Word *self, const char *text)
{
  for (self->length = 0; *text != '\0' && self->length <= LONGEST_WORD; text = g_utf8_next_char (text))
    self->letters[self->length++] = g_unichar_toupper (g_utf8_get_char (text));
}

/* Fewest insertions, deletions, replacements and swaps of neighbours. */
static guint
measure_distance (const Word *a, const Word *b)
{
  guint8 cost[LONGEST_WORD + 1][LONGEST_WORD + 1];

  for (guint i = 0; i <= a->length; i++)
    for (guint j = 0; j <= b->length; j++)
      {
        guint best = i + j;

        if (i > 0 && j > 0)
          {
            best = MIN (cost[i - 1][j], cost[i][j - 1]) + 1U;
            best = MIN (best, cost[i - 1][j - 1] + (guint) (a->letters[i - 1] != b->letters[j - 1]));
          }
        if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2]
            && a->letters[i - 2] == b->letters[j - 1])
          best = MIN (best, cost[i - 2][j - 2] + 1U);
        cost[i][j] = best;
      }

  return cost[a->length][b->length];
}

/* `surcharge` ranks a match with part of the candidate below one with all of another. */
static void
consider (TzSpelling *self, const Word *typed, const char *candidate, const Word *part, guint surcharge)
{
  guint longer = MAX (typed->length, part->length);
  guint shorter = MIN (typed->length, part->length);
  guint tolerance = shorter >= 6 ? 2 : longer >= 3;
  guint distance;

  if (longer > LONGEST_WORD || longer - shorter > tolerance)
    return;

  distance = measure_distance (typed, part);
  if (distance <= tolerance && (self->nearest == NULL || distance + surcharge < self->distance))
    {
      self->nearest = candidate;
      self->distance = distance + surcharge;
    }
}

void
tz_spelling_offer (TzSpelling *self, const char *candidate)
{
  Word typed, known;

  read_word (&typed, self->word);
  read_word (&known, candidate);
  consider (self, &typed, candidate, &known, 0);

  /* A last digit is easily left out, so Exti is near Exit1. */
  if (known.length > SHORTEST_STEM && g_unichar_isdigit (known.letters[--known.length])
      && strpbrk (self->word, "0123456789") == NULL)
    consider (self, &typed, candidate, &known, 1);
}

gboolean
tz_spelling_differs_in_digits (const char *a, const char *b)
{
  while (*a != '\0' && (*a == *b || (g_ascii_isdigit (*a) && g_ascii_isdigit (*b))))
    a++, b++;

  return *a == *b;
}

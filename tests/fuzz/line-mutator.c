/* Changes to a model or key file that mostly keep it readable, as libFuzzer's changes of bytes seldom do. */

#include <glib.h>
#include <string.h>

gsize LLVMFuzzerMutate (char *data, gsize size, gsize most);
gsize LLVMFuzzerCustomMutator (char *data, gsize size, gsize most, guint seed);
gsize LLVMFuzzerCustomCrossOver (const char *data, gsize size, const char *other, gsize other_size, char *out,
                                 gsize most, guint seed);

#define LINE_ENDS "\n"
#define WORD_ENDS "\n ,()$=;"
#define OPERAND_ENDS "\n ,="

static const char *const numbers[] = {
  "0",
  "1",
  "2",
  "3",
  "-1",
  "0.5",
  "17",
  "300",
  "1000",
  "65536",
  "2147483647",
  "2147483648",
  "4294967296",
  "1e19",
  "1e-300",
  "1e308",
  "-1e308",
  "9007199254740993",
  "5e-324",
  "1.7976931348623157e308",
  "9223372036854775807",
};

typedef struct
{
  const char *start;
  gsize length;
} Piece;

/* The stretch around a random place, between two of the characters `ends`. */
static Piece
pick (GRand *random, const char *data, gsize size, const char *ends)
{
  gsize start = g_rand_int_range (random, 0, (int) size + 1);
  gsize end = start;

  while (start > 0 && strchr (ends, data[start - 1]) == NULL)
    start--;
  while (end < size && strchr (ends, data[end]) == NULL)
    end++;

  return (Piece){ data + start, end - start };
}

static void
replace (GString *text, Piece old, Piece new)
{
  gssize place = old.start - text->str;

  g_string_erase (text, place, (gssize) old.length);
  g_string_insert_len (text, place, new.start, (gssize) new.length);
}

static void
replace_number (GRand *random, GString *text)
{
  const char *number = numbers[g_rand_int_range (random, 0, G_N_ELEMENTS (numbers))];
  Piece word = pick (random, text->str, text->len, WORD_ENDS);

  for (int tries = 0; tries < 50 && !g_ascii_isdigit (*word.start); tries++)
    word = pick (random, text->str, text->len, WORD_ENDS);

  replace (text, word, (Piece){ number, strlen (number) });
}

gsize
LLVMFuzzerCustomCrossOver (const char *data, gsize size, const char *other, gsize other_size, char *out,
                           gsize most, guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new_len (data, (gssize) size);
  Piece line = pick (random, text->str, size, LINE_ENDS);
  const char *ends = g_rand_boolean (random) ? WORD_ENDS : OPERAND_ENDS;
  gssize place = line.start - text->str;

  switch (g_rand_int_range (random, 0, 7))
    {
    case 0:
      replace (text, line, (Piece){ "", 0 });
      break;
    case 1:
    case 3:
      for (int i = g_rand_int_range (random, 0, 3); i >= 0; i--)
        replace_number (random, text);
      break;
    case 2:
      replace (text, pick (random, text->str, size, ends), pick (random, other, other_size, ends));
      break;
    default:
      line = pick (random, other, other_size, LINE_ENDS);
      g_string_insert_c (text, place, '\n');
      g_string_insert_len (text, place, line.start, (gssize) line.length);
    }

  memcpy (out, text->str, MIN (text->len, most));
  return MIN (text->len, most);
}

gsize
LLVMFuzzerCustomMutator (char *data, gsize size, gsize most, guint seed)
{
  return seed % 3 == 0 ? LLVMFuzzerMutate (data, size, most)
                       : LLVMFuzzerCustomCrossOver (data, size, data, size, data, most, seed);
}

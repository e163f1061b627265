/* Whatever is typed, the reader gives a tree that the engine can rely on or an error, with places that are in
 * the text. With -m thorough it tries a hundred times as many texts. */

#include "reading.h"
#include "soundness.h"

#include <string.h>

enum
{
  SEED = 1961,
  N_TEXTS = 4000,
  MOST_CHANGES = 6,
};

static const char *const models[] = {
  "* tranzakt: clock=real\nPool STORAGE 2\nLaw FUNCTION RN1,E3\n.2,P1/.7,(2#Q$Line)\n1,-4\nWait QTABLE Line,0,1,9\n"
  "Grid MATRIX ,2,2\nINITIAL MX$Grid(1,2),\"a\"\n10 In GENERATE (Exponential(1,0,5)),,,9 ; так\nASSIGN Left+,FN$Law\n"
  "TEST LE Q*Left,MX$Grid(1,P2) Out\nSELECT MIN 1,1,3,,Q\nTRANSFER BOTH,In,*+1\nOut: TERMINATE 1\nSTART 5,NP\n",

  "PROCEDURE Fee(a,b) BEGIN\nTEMPORARY Sum; TEMPORARY MATRIX m[2,3]; /* note */\nTop: IF (a>1 & NOT b) THEN GOTO Top;\n"
  "ELSE WHILE (a'L'3) DO m[1,a] = Abs(-b)^2;\nRETURN QueryXNParameter(1,Left);\nEND;\n"
  "EXPERIMENT Try() ANOVA(Grid,2,1);\nSHOW Fee(1,2)\nCONDUCT Try()\n",

  " SIMULATE 2\n STORAGE S1-S3,2/S$Bay,4\n INITIAL XH1-XH3,5/LS2\n1 TABLE RT,0,1,W12,5\n2 BVARIABLE FU1+SNF2*LR1\n"
  "IN GENE K5,,,,,2PF ARRIVALS\n Seize Stan1, q ! так\n ASSIGN 1-3,MB1(1,2),PH\n LOOP N$PH,IN\n GATESF 1\n"
  " TERMINATE DONE\n START 1\nIN GENERATE 2\n CLEAR X1-X2,F$Stan1\n END\n",
};

static const char *const scraps[] = {
  " ",    "\n",    ",",       "(",          ")",          "[",         "]",        "$",     "*",
  "/",    "/*",    "*/",      "-",          ";",          ":",         "!",        "\"",    "'",
  "&",    ".",     "=",       "0",          "1e999",      "Q1",        "MX",       "P",     "PH",
  "S(1)", " END ", " BEGIN ", "PROCEDURE ", " FUNCTION ", " STORAGE ", "INITIAL ", " EQU ", "С",
  "ї",    "«",     "\u00a0",  "\u200b",     "…",          "ßßß(",
};

static gssize
pick_place (GRand *rand, const GString *text)
{
  return g_utf8_offset_to_pointer (text->str, g_rand_int_range (rand, 0, g_utf8_strlen (text->str, -1) + 1))
         - text->str;
}

static void
mangle (GRand *rand, GString *text)
{
  gssize place = pick_place (rand, text);
  gssize from = pick_place (rand, text);
  g_autofree char *piece = g_utf8_substring (
      text->str + from, 0, MIN (g_utf8_strlen (text->str + from, -1), g_rand_int_range (rand, 1, 12)));

  switch (g_rand_int_range (rand, 0, 8))
    {
    case 0:
      g_string_truncate (text, MAX (place, from));
      break;
    case 1:
    case 2:
      g_string_erase (text, from, (gssize) strlen (piece));
      break;
    case 3:
      g_string_insert (text, place, piece);
      break;
    default:
      g_string_insert (text, place, scraps[g_rand_int_range (rand, 0, G_N_ELEMENTS (scraps))]);
    }
}

static void
check_text (const char *text, TzDialect dialect)
{
  g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ .dialect = dialect });

  assert_sound (model, text);
}

static void
test_mangled (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < G_N_ELEMENTS (models); i++)
    {
      g_autoptr (TzModel) model = read_model (models[i], TZ_DIALECT_UNSET);

      g_assert_false (model->has_errors);
    }

  for (guint i = 0; i < N_TEXTS * (g_test_thorough () ? 100 : 1); i++)
    {
      g_autoptr (GString) text = g_string_new (models[i % G_N_ELEMENTS (models)]);

      for (int n_changes = g_rand_int_range (rand, 1, MOST_CHANGES + 1); n_changes > 0; n_changes--)
        mangle (rand, text);
      if (g_test_verbose ())
        g_test_message ("%s", text->str);
      check_text (text->str, g_rand_int_range (rand, TZ_DIALECT_UNSET, TZ_DIALECT_CLASSIC + 1));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mangled/any-text", test_mangled);

  return g_test_run ();
}

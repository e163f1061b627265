/* Numbers as text. Nothing here depends on the C locale. */

#pragma once

#include <float.h>
#include <glib.h>

enum
{
  TZ_NUMBER_MOST_DECIMALS = 20,
  TZ_NUMBER_SIZE = DBL_MAX_10_EXP + TZ_NUMBER_MOST_DECIMALS + sizeof "-0.",
};

/* With a decimal point and that many decimals. An exact half goes away from zero, as in GPSS World. */
char *tz_number_to_fixed (double number, int decimals);

/* As tz_number_to_fixed(), but the text lies somewhere in `buffer`. */
const char *tz_number_spell_fixed (double number, int decimals, char buffer[TZ_NUMBER_SIZE], gsize *length);

/* With a decimal point and no needless digits: 3, 0.25, 1e+20. */
char *tz_number_to_text (double number);

/* With a decimal point. NAN unless all of the text, which may be NULL, is a finite number. */
double tz_number_from_text (const char *text);

/* As tz_number_to_fixed(), with the decimal separator of the user's language. */
char *tz_number_localize (double number, int decimals);

/* The decimals that show a number to four digits; at most nine. */
int tz_number_choose_decimals (double number);

/* As tz_number_localize(), to four digits and without zeros at the end of the fraction. */
char *tz_number_localize_briefly (double number);

/* As tz_number_to_text(), with the decimal separator of the user's language. */
char *tz_number_localize_exactly (double number);

/* Those that it needs, up to `most`. */
int tz_number_count_decimals (double number, int most);

/* As tz_number_localize(), with the decimals that it needs, up to `most`. What is too large or too small for
 * that gets an exponent. */
char *tz_number_localize_within (double number, int most);

/* A model time in a sentence: whole, or to the three decimals that a report gives it. */
char *tz_number_localize_time (double time);

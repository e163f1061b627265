#include "base/tz-number.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* printf takes ten times as long, and a report can have a million figures. NULL if the number is so large, or
 * so near a half, that scaling it might round it the wrong way. */
static char *
spell_quickly (double number, int decimals, char *end)
{
  char *start = end;
  double scaled = fabs (number);
  gint64 digits;

  for (int i = 0; i < decimals; i++)
    scaled *= 10;
  if (!(scaled < 1e12))
    return NULL;

  digits = (gint64) scaled;
  if (fabs (scaled - (double) digits - 0.5) < 0.01)
    return NULL;
  digits += scaled - (double) digits > 0.5;

  for (int place = -decimals; place <= 0 || digits > 0; place++, digits /= 10)
    {
      if (place == 0 && decimals > 0)
        *--start = '.';
      *--start = (char) ('0' + digits % 10);
    }
  if (number < 0)
    *--start = '-';

  return start;
}

const char *
tz_number_spell_fixed (double number, int decimals, char buffer[TZ_NUMBER_SIZE], gsize *length)
{
  char *end = buffer + TZ_NUMBER_SIZE - 1;
  const char *spelt;
  char format[sizeof "%.20f"];

  g_assert (decimals >= 0 && decimals <= TZ_NUMBER_MOST_DECIMALS);

  *end = '\0';
  if ((spelt = spell_quickly (number, decimals, end)) != NULL)
    {
      *length = end - spelt;
      return spelt;
    }

  /* printf takes an exact half to the even digit. Such a half is an odd multiple of 2^-(decimals+1). */
  if (fabs (fmod (ldexp (number, decimals + 1), 2)) == 1)
    number = nextafter (number, copysign (HUGE_VAL, number));

  g_snprintf (format, sizeof format, "%%.%df", decimals);
  /* Adding zero turns a negative zero into a plain one. */
  *length = strlen (g_ascii_formatd (buffer, TZ_NUMBER_SIZE, format, number + 0.0));
  return buffer;
}

char *
tz_number_to_fixed (double number, int decimals)
{
  char buffer[TZ_NUMBER_SIZE];
  gsize length;

  g_return_val_if_fail (decimals >= 0 && decimals <= TZ_NUMBER_MOST_DECIMALS, NULL);

  return g_strdup (tz_number_spell_fixed (number, decimals, buffer, &length));
}

char *
tz_number_to_text (double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (text, sizeof text, "%.15g", number + 0.0));
}

static char *
localize (char *text)
{
  /* Translators: one ASCII character, which parts the whole number from its fraction. */
  return g_strdelimit (text, ".", *C_ ("decimal separator", "."));
}

double
tz_number_from_text (const char *text)
{
  char *end = NULL;
  double number = text != NULL ? g_ascii_strtod (text, &end) : (double) NAN;

  return isfinite (number) && end != text && *end == '\0' ? number : (double) NAN;
}

char *
tz_number_localize (double number, int decimals)
{
  char *text = tz_number_to_fixed (number, decimals);

  /* What is rounded to zero has no sign. */
  if (*text == '-' && text[strspn (text, "-0.")] == '\0')
    memmove (text, text + 1, strlen (text));

  return localize (text);
}

char *
tz_number_localize_exactly (double number)
{
  return localize (tz_number_to_text (number));
}

int
tz_number_count_decimals (double number, int most)
{
  int decimals = 0;

  /* The tolerance hides the rounding of a sum such as 0.1 + 0.2. */
  for (; decimals < most && fabs (remainder (number, 1)) > 1e-12 * fabs (number); decimals++)
    number *= 10;

  return decimals;
}

char *
tz_number_localize_within (double number, int most)
{
  if (!(fabs (number) < 1e15) || (number != 0 && fabs (number) * pow (10, most) < 1))
    return tz_number_localize_exactly (number);

  return tz_number_localize (number, tz_number_count_decimals (number, most));
}

char *
tz_number_localize_time (double time)
{
  return tz_number_localize (time, time == floor (time) ? 0 : 3);
}

int
tz_number_choose_decimals (double number)
{
  return isnormal (number) ? (int) CLAMP (3 - floor (log10 (fabs (number))), 0, 9) : 0;
}

char *
tz_number_localize_briefly (double number)
{
  int decimals = tz_number_choose_decimals (number);
  g_autofree char *text = tz_number_to_fixed (number, decimals);

  for (gsize end = strlen (text); decimals > 0 && text[end - 1] == '0'; end--)
    decimals--;

  return tz_number_localize (number, decimals);
}

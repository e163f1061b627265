/* Reading the values of a factor. */

#include "study/tz-plan-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define NUMBER "[-+]?(?:[0-9]+(?:\\.[0-9]+)?|\\.[0-9]+)(?:e[-+]?[0-9]+)?"

/* A number or a range, and what parts it from the next. */
#define ITEM                                                                                                 \
  "\\G\\s*(" NUMBER ")(?:\\s*(?::|\\.{2,3}|…)\\s*(" NUMBER ")(?:\\s*(?::|step|крок|шаг)\\s*(" NUMBER "))?)?" \
  "(?:\\s*[,;]\\s*|\\s+|$)"

typedef struct
{
  double first;
  double last;
  double step;
} Range;

static double
fetch_number (const GMatchInfo *match, int group, double fallback)
{
  g_autofree char *text = g_match_info_fetch (match, group);

  return text != NULL && *text != '\0' ? g_ascii_strtod (text, NULL) : fallback;
}

static Range
fetch_range (const GMatchInfo *match)
{
  double first = fetch_number (match, 1, 0);
  double last = fetch_number (match, 2, first);

  return (Range){ first, last, copysign (fetch_number (match, 3, 1), last - first) };
}

/* Drops the error that binary fractions gather, so that 0.1:0.5:0.1 has 0.3 and -0.3:0.3:0.1 has 0. */
static double
find_level (Range range, guint index)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  double level = range.first + index * range.step;

  if (index > 0 && fabs (level) < fabs (range.step) * 1e-9)
    return 0;

  return g_ascii_strtod (g_ascii_formatd (text, sizeof text, index > 0 ? "%.13g" : "%.15g", level), NULL)
         + 0.0;
}

static gboolean
refuse_values (const TzFactor *self, GError **error)
{
  return tz_refuse_plan (
      error,
      _ ("%s cannot take the values “%s”. Write a list, such as 1,2,4, or a range and its step, such as 2:10:0.5."),
      self->name, self->values);
}

static gboolean
read_levels (const TzFactor *self, GArray *levels, GError **error)
{
  g_autoptr (GRegex) item = g_regex_new (ITEM, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_double_hash, g_double_equal, g_free, NULL);
  g_autofree char *text = g_utf8_make_valid (self->values, -1);
  g_autoptr (GMatchInfo) match = NULL;
  double n_written = 0;
  int end = 0;

  if (strchr (text, ';') != NULL)
    g_strdelimit (text, ",", '.');

  for (g_regex_match (item, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      Range range = fetch_range (match);
      double count = floor ((range.last - range.first) / range.step + 1e-9) + 1;

      if (!isfinite (range.first) || !isfinite (range.last) || !isfinite (range.step) || range.step == 0)
        return refuse_values (self, error);

      n_written += count;
      if (n_written > TZ_STUDY_MOST_POINTS)
        return tz_refuse_plan (error, _ ("%s has too many values. The limit is %u."), self->name,
                               TZ_STUDY_MOST_POINTS);

      for (guint i = 0; i < (guint) count; i++)
        {
          double level = find_level (range, i);

          if (g_hash_table_add (seen, g_memdup2 (&level, sizeof level)))
            g_array_append_val (levels, level);
        }
      g_match_info_fetch_pos (match, 0, NULL, &end);
    }

  return (levels->len > 0 && text[end] == '\0') || refuse_values (self, error);
}

GArray *
tz_factor_list_levels (const TzFactor *self, GError **error)
{
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (double));

  return read_levels (self, levels, error) ? g_steal_pointer (&levels) : NULL;
}

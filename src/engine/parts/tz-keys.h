/* Numbers as the keys of tables and trees. */

#pragma once

#include <glib.h>
#include <string.h>

/* 2⁶⁴ over the golden ratio spreads numbers evenly over the high bits, whatever their stride. */
static inline guint64
tz_spread (guint64 word)
{
  return word * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
}

/* For a key that points at a gint64 or a double. GLib 2.74 hashes the one by its low half and the other by
 * its whole part, so a table of fractions would be one long search. */
static inline guint
tz_hash_number (gconstpointer key)
{
  guint64 word;

  memcpy (&word, key, sizeof word);
  return (guint) (tz_spread (word ^ word >> 32) >> 32);
}

/* Both point at a gint64. */
static inline int
tz_compare_integers (gconstpointer a, gconstpointer b, gpointer unused)
{
  gint64 first = *(const gint64 *) a;
  gint64 second = *(const gint64 *) b;

  return (first > second) - (first < second);
}

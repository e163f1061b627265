/* Hashing numbers that a model chooses. GLib 2.74 hashes a gint64 by its low half and a double by its whole
 * part, so a table of fractions would be one long search. */

#pragma once

#include <glib.h>
#include <string.h>

/* 2⁶⁴ over the golden ratio spreads numbers evenly over the high bits, whatever their stride. */
static inline guint64
tz_spread (guint64 word)
{
  return word * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
}

/* For a key that points at a gint64 or a double. */
static inline guint
tz_hash_number (gconstpointer key)
{
  guint64 word;

  memcpy (&word, key, sizeof word);
  return (guint) (tz_spread (word ^ word >> 32) >> 32);
}

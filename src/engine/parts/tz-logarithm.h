/* The logarithm of a uniform random number, which is most of the cost of an exponential draw.
 *
 * Given many at once, this is twice as fast as the C library. It also gives the same bits on every system:
 * the nearest double for all but 158 of the 999,999 numbers, and the next one for those. */

#pragma once

#include <glib.h>

enum
{
  TZ_MOST_LOGARITHMS = 256
};

/* −log (millionths * 1e-6), for millionths from 1 to 999,999. */
double tz_exponential_of (gint32 millionths);
void tz_exponentials_of (const gint32 *millionths, double *results, gsize n);

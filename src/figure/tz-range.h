/* A stretch of an axis. An end that is NAN follows the data. */

#pragma once

#include <math.h>

typedef struct
{
  double low;
  double high;
} TzRange;

#define TZ_RANGE_AUTOMATIC ((TzRange){ (double) NAN, (double) NAN })

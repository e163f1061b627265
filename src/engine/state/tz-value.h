/* What a variable, savevalue, parameter or cell holds. */

#pragma once

#include "engine/parts/tz-hints.h"

#include <glib.h>
#include <math.h>

/* Zeroed memory is the integer 0. */
typedef enum
{
  TZ_VALUE_INTEGER,
  TZ_VALUE_REAL,
  TZ_VALUE_TEXT,
  /* A PLUS procedure's temporary matrix. */
  TZ_VALUE_MATRIX,
  TZ_VALUE_UNSPECIFIED,
} TzValueKind;

/* Plain data, copied freely. `number` is valid for every kind, so arithmetic need not look at the kind. */
typedef struct
{
  double number;
  TzValueKind kind;
  /* Where a text or matrix is in the heap. */
  guint32 object;
} TzValue;

#define TZ_INTEGER(value) ((TzValue){ (double) (value), TZ_VALUE_INTEGER })
#define TZ_REAL(value) ((TzValue){ (value), TZ_VALUE_REAL })
#define TZ_UNSPECIFIED ((TzValue){ 0, TZ_VALUE_UNSPECIFIED })

/* Every whole number up to this is exact as a double. */
#define TZ_LARGEST_INTEGER 9e15

/* A value just written field by field would stall a processor that read it back in one piece. */
static inline void
tz_value_copy (TzValue *to, const TzValue *from)
{
  to->number = from->number;
  to->kind = from->kind;
  to->object = from->object;
}

static inline gint64
tz_truncate (double number)
{
  return (gint64) (TZ_LIKELY (fabs (number) <= TZ_LARGEST_INTEGER) ? number
                                                                   : copysign (TZ_LARGEST_INTEGER, number));
}

/* The result of a sum or product stays an integer only if both operands are. */
static inline TzValue
tz_value_combine (TzValue left, TzValue right, double result)
{
  return (TzValue){ result, (left.kind | right.kind) == TZ_VALUE_INTEGER ? TZ_VALUE_INTEGER : TZ_VALUE_REAL };
}

static inline double
tz_ratio (double numerator, double denominator)
{
  return denominator != 0 ? numerator / denominator : 0;
}

/* The four operations of arithmetic over leaves whose values the caller knows. */

#pragma once

#include "lang/tz-constants.h"

/* Of a name, an SNA or any other node that is no number or operation. TZ_UNKNOWN if it has none. */
typedef double (*TzLeafFunc) (const TzNode *leaf, gconstpointer data);

/* TZ_UNKNOWN if any part is, and after a division by zero. */
double tz_arithmetic_evaluate (const TzNode *node, TzLeafFunc read, gconstpointer data);
double tz_arithmetic_evaluate_text (const char *expression, TzLeafFunc read, gconstpointer data);

/* "QT$LINE" or "QT1". NULL unless the entity is given by its name or number. */
char *tz_spell_sna (TzSna sna, const TzNode *entity);

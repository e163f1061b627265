/* The values that can be known without running a model. */

#pragma once

#include "lang/tz-model.h"
#include "lang/tz-tree.h"

#include <math.h>

/* Test for it with isnan; every comparison with it is false. */
#define TZ_UNKNOWN ((double) NAN)

/* Of the four operations of arithmetic. TZ_UNKNOWN for any other, and for a result that is not finite. */
double tz_operator_apply (TzOperator operation, double left, double right);

/* How TRANSFER reads its operand A: a whole number, or one above 1, is in thousandths. */
double tz_number_as_probability (double number, gboolean is_integer);

typedef struct _TzConstants TzConstants;

/* The model must outlive the result. */
TzConstants *tz_constants_new (const TzModel *model);
void tz_constants_free (TzConstants *self);

/* The value of a number, a block's label, a name that one EQU fixes, or plain arithmetic on those.
 * TZ_UNKNOWN for NULL and for anything else. `here` is the number of the block that the node is in, or 0. */
double tz_constants_evaluate (const TzConstants *self, const TzNode *node, guint here);

/* The statement that defines the name, or NULL if there is none or more than one. */
const TzStatement *tz_constants_get_definition (const TzConstants *self, const TzNode *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzConstants, tz_constants_free)

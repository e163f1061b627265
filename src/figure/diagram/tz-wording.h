/* The parts of a statement as a diagram writes them. They come from the tree, so included files have them
 * too.
 */

#pragma once

#include "lang/tz-flow.h"

/* As the model has it, less any outer parentheses. Empty for NULL. */
char *tz_word_operand (const TzNode *node, TzDialect dialect);
/* The operands from `first` to `last`, with their commas. */
char *tz_word_operands (const TzStatement *block, guint first, guint last, TzDialect dialect);
/* The verb with its condition: "GATE NU". */
char *tz_word_verb (const TzStatement *block);
/* What a TEST asks: "Q$Line < 5". */
char *tz_word_relation (const TzStatement *test, TzDialect dialect);

/* With the user's decimal separator. */
char *tz_word_number (double number);
/* When a transaction takes that edge of the block, in a word or a number. NULL if it always does. */
char *tz_word_edge (const TzFlowBlock *block, guint index, TzDialect dialect);

/* Its value if that is constant, or else its text. */
char *tz_word_value (const TzFlow *flow, const TzNode *node, TzDialect dialect);
/* The time of a GENERATE or an ADVANCE: "12 ± 4", "exp(5)". */
char *tz_word_time (const TzFlow *flow, const TzStatement *block, TzDialect dialect);

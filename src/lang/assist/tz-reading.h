/* GPSS in plain words, in the user's language and with no markup. */

#pragma once

#include "lang/assist/tz-source.h"

/* What the statement does with its own values: "Transactions arrive every 12 to 24 time units."
 * NULL if its verb is unknown. */
char *tz_read_statement (const TzSource *source, const TzStatement *statement);

/* What the SNA, call or name at that place is. NULL if there is none. */
char *tz_read_word (const TzSource *source, TzPosition position);

char *tz_read_sna (TzSna sna);
/* What the verb does with that condition or mode. NULL if the keyword has no words of its own. */
char *tz_read_keyword (TzVerb verb, TzKeyword keyword, gboolean is_condition);
/* As a clause: "the facility Joe is free". */
char *tz_read_condition (TzKeyword condition, const char *subject);

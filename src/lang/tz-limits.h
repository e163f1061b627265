/* The limits on a model and its run, each far above real use. docs/limits.md lists them for users.
 * They are macros so that messages can quote them. */

#pragma once

#define TZ_LIMIT_ERRORS 1000
#define TZ_LIMIT_NESTING 200
#define TZ_LIMIT_TREE_HEIGHT 2000
#define TZ_LIMIT_INCLUDE_DEPTH 5
#define TZ_LIMIT_INCLUDED_MEGABYTES 32
#define TZ_LIMIT_RANGE 10000

/* The window may hold a run and two replays of it, and the three must fit in 4 GB. */
#define TZ_LIMIT_TRANSACTIONS 2000000
#define TZ_LIMIT_PARAMETERS 12000000
#define TZ_LIMIT_PLACES 8000000
#define TZ_LIMIT_ENTITIES 1000000
#define TZ_LIMIT_GROUP_MEMBERS 4000000
#define TZ_LIMIT_CELLS 20000000
#define TZ_LIMIT_CALL_DEPTH 10000
#define TZ_LIMIT_COMMAND_DEPTH 100
#define TZ_LIMIT_STRING_LENGTH 1000000
#define TZ_LIMIT_STRING_MEGABYTES 256
#define TZ_LIMIT_STREAM_MEGABYTES 256
#define TZ_LIMIT_FILES_WRITTEN 1000
#define TZ_LIMIT_STEPS_AT_ONE_TIME 200000000
#define TZ_LIMIT_OPERAND_STEPS 10000000
/* Few enough that a watch never holds up Stop. */
#define TZ_LIMIT_WATCH_STEPS 100000
#define TZ_LIMIT_REPORTS 10000
#define TZ_LIMIT_LISTED_ROWS 3000000
#define TZ_LIMIT_JOURNAL_LINES 100000
#define TZ_LIMIT_JOURNAL_MEGABYTES 32

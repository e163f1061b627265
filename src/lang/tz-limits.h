/* The limits on a model and its run, each far above real use. docs/limits.md lists them for users.
 * They are macros so that messages can quote them. */

#pragma once

#define TZ_LIMIT_ERRORS 1000
#define TZ_LIMIT_NESTING 200
#define TZ_LIMIT_TREE_HEIGHT 2000
#define TZ_LIMIT_INCLUDE_DEPTH 5
#define TZ_LIMIT_INCLUDED_MEGABYTES 32
#define TZ_LIMIT_RANGE 10000

#define TZ_LIMIT_TRANSACTIONS 5000000
#define TZ_LIMIT_ENTITIES 1000000
#define TZ_LIMIT_PARAMETERS 10000
#define TZ_LIMIT_CELLS 20000000
#define TZ_LIMIT_CALL_DEPTH 10000
#define TZ_LIMIT_STRING_LENGTH 1000000
#define TZ_LIMIT_STRING_MEGABYTES 256
#define TZ_LIMIT_STREAM_MEGABYTES 256

/* What slow work counts for, in steps of at most about 50 ns. Budgets and limits are in steps, so whatever
 * can take longer than that must say so with tz_toil(), or Stop would lag and an endless loop outlast its
 * limit. tests/engine/test-endless.c has a loop for each kind of work. */

#pragma once

/* Steps for each. */
enum
{
  TZ_COST_OF_COMMAND = 200,
  /* Of a text that DoCommand reads. */
  TZ_COST_OF_SOURCE_BYTE = 3,
  /* At a RESET, CLEAR or START. */
  TZ_COST_OF_ENTITY = 4,
  /* With the printing of it. */
  TZ_COST_OF_REPORT_ROW = 40,
  TZ_COST_OF_STRING = 6,
  /* In a table that may be too large for the cache. */
  TZ_COST_OF_HASHING = 3,
  TZ_COST_OF_STREAM_LINE = 10,
  /* Of a draw that is made of gamma deviates, and of one that takes a discrete law's quantile. */
  TZ_COST_OF_GAMMA = 3,
  TZ_COST_OF_QUANTILE = 400,
  /* Of the remainder of numbers too large for integers. */
  TZ_COST_OF_LONG_DIVISION = 30,
  /* Of an evaluation of the derivatives, for each variable. */
  TZ_COST_OF_SLOPE = 4,
};

/* So many of each make a step. */
enum
{
  /* Bytes that are copied or cleared, and those that are read as characters. */
  TZ_BYTES_PER_STEP = 128,
  TZ_CHARACTERS_PER_STEP = 4,
  /* Of a list that is searched. */
  TZ_LINKS_PER_STEP = 4,
  /* Of the stack machine, if they are simple. */
  TZ_OPERATIONS_PER_STEP = 32,
  /* That a discrete law counts one by one. */
  TZ_TRIALS_PER_STEP = 8,
};

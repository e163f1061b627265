/* Hints for the layout of the inner loop. G_LIKELY passes its condition through a variable, where GCC loses
 * it. */

#pragma once

#define TZ_LIKELY(condition) __builtin_expect (!!(condition), 1)
#define TZ_UNLIKELY(condition) __builtin_expect (!!(condition), 0)

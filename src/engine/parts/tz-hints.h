/* Hints to the compiler, for the code that a run spends its time in. */

#pragma once

#include <glib.h>

/* G_LIKELY passes its condition through a variable, where GCC loses it. */
#define TZ_LIKELY(condition) __builtin_expect (!!(condition), 1)
#define TZ_UNLIKELY(condition) __builtin_expect (!!(condition), 0)

/* A second copy of the function for wider vectors, chosen when the program starts, which is before
 * ThreadSanitizer is ready. The arithmetic is the same. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__)
#define TZ_ALSO_WIDE __attribute__ ((target_clones ("avx2", "default")))
#else
#define TZ_ALSO_WIDE
#endif

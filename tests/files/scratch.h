/* Files for a test to work on. Each test has a folder of its own. */

#pragma once

#include "files/tz-text-file.h"

/* The bytes of a string literal, NULs included, and their number. */
#define BYTES(literal) literal, sizeof (literal) - 1

/* In place of g_test_run(). G_TEST_OPTION_ISOLATE_DIRS would do, but for its leaks, which the sanitizer
 * reports. */
int scratch_run_tests (void);

void scratch_remove_tree (const char *path);

/* The folders on the way are made; the file is not. */
GFile *scratch_file (const char *name);

GFile *scratch_write (const char *name, const char *data, gsize size);
GFile *scratch_link (const char *name, const char *target);
void scratch_assert_holds (GFile *file, const char *data, gsize size);

/* Loading these bytes, as model.gps, must succeed or must fail with that code and those words. */
TzTextFile *scratch_load (const char *data, gsize size);
void scratch_assert_refused (const char *data, gsize size, GIOErrorEnum code, const char *words);

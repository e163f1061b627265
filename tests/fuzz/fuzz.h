/* What the fuzzing targets share. docs/fuzzing.md says how to run them. */

#pragma once

#include <gio/gio.h>

/* Each target defines this, and aborts on a finding. It gives 0. */
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

/* Makes GLib's warnings fatal, and a scratch folder that is also the user's state folder. */
int LLVMFuzzerInitialize (int *argc, char ***argv);

/* The input as the editor could hold it. */
char *fuzz_dup_text (const guint8 *data, gsize size);

/* `name` is within the scratch folder. */
GFile *fuzz_locate (const char *name);
void fuzz_write (const char *name, gconstpointer data, gsize size);

/* Takes the text, which may be NULL. */
void fuzz_check_text (char *text);

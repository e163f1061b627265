/* Everything that the program prints. It is all UTF-8, whatever the locale. */

#pragma once

#include "cli/tz-cli.h"

#include <stdio.h>

/* A failure to write shows in ferror(), which main() looks at once, at the end. */
void tz_print (FILE *stream, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* On standard error, under the program's name. Gives TZ_EXIT_USAGE. */
TzExitStatus tz_print_failure (const char *message);

/* "FILE: severity: text [code]", for what concerns a model as a whole. */
void tz_print_remark (FILE *stream, const char *model_path, TzSeverity severity, const char *text,
                      const char *code);

/* "FILE:LINE:COLUMN: severity: text [code]" */
void tz_print_diagnostic (FILE *stream, const char *model_path, const TzDiagnostic *diagnostic);

/* The command line is two programs, because loading the libraries for pictures and documents takes several
 * times as long as a lab model does. tranzakt-cli does what needs none of them, and hands the rest over to
 * tranzakt-cli-full. */

#pragma once

#include "cli/tz-cli.h"

typedef struct
{
  /* Ends with NULL. */
  const TzSubcommand *const *subcommands;
  /* May be NULL. */
  TzSaveFunc save_workbook;
} TzProgram;

/* NULL if it has no subcommand of that name. */
const TzSubcommand *tz_program_find (const TzProgram *self, const char *name);

TzExitStatus tz_program_run (const TzProgram *self, char **argv);

/* The subcommands of tranzakt-cli, and what the command line asked of them. */

#pragma once

#include "export/tz-export.h"
#include "lang/tz-model.h"

/* Scripts rely on these numbers. */
typedef enum
{
  TZ_EXIT_DONE = 0,
  TZ_EXIT_MODEL_ERRORS = 1,
  /* Also a file that cannot be read or written. */
  TZ_EXIT_USAGE = 2,
  TZ_EXIT_STOPPED = 3,
  /* Scripts never see this one. Nothing has been done yet; see tz-program.h. */
  TZ_EXIT_NEEDS_FULL_PROGRAM,
} TzExitStatus;

/* Every subcommand takes the options that say how to read a model; these are the others. */
typedef enum
{
  TZ_TAKES_SEVERAL_MODELS = 1 << 0,
  TZ_TAKES_RUN_OPTIONS = 1 << 1,
  TZ_TAKES_FORMAT = 1 << 2,
} TzTakes;

typedef gboolean (*TzSaveFunc) (const TzReportList *list, TzExportFormat format, GFile *file, GError **error);

/* What was not given is zero. */
typedef struct
{
  /* At least one. */
  GStrv models;

  char *encoding;
  TzDialect dialect;
  TzClock clock;
  gboolean world_random;
  GStrv commands;
  GStrv assignments;

  /* The subcommand runs the model, so a missing START is an error and not a note. */
  gboolean needs_start;
  double time_limit;
  guint report_number;
  GFile *output;

  gboolean has_format;
  TzExportFormat format;
  /* NULL in the program that cannot. */
  TzSaveFunc save_workbook;

  /* From the name of each of the subcommand's own options to a GPtrArray of its values. */
  GHashTable *own;
} TzArguments;

/* An option that only one subcommand takes. Both texts are passed through gettext. */
typedef struct
{
  const char *name;
  /* NULL if it takes no value. */
  const char *value_name;
  const char *help;
  /* Listed after the help. Ends with NULL, and may be NULL. */
  const char *const *choices;
} TzOption;

typedef struct
{
  const char *name;
  /* Pass it through gettext. */
  const char *summary;
  TzTakes takes;
  /* Ends with an empty one. May be NULL. */
  const TzOption *options;
  TzExitStatus (*main) (const TzArguments *arguments);
} TzSubcommand;

/* What was given for one of the subcommand's own options, named without the dashes: every value in order,
 * or the last. NULL if it was not given; "" for an option that takes no value. */
const char *const *tz_arguments_get_all (const TzArguments *self, const char *name);
const char *tz_arguments_get (const TzArguments *self, const char *name);

/* Gives `is_valid`, and if that is FALSE, an error that says what the option takes. */
gboolean tz_arguments_require (gboolean is_valid, const char *option, const char *value, const char *choices,
                               GError **error);

extern const TzSubcommand tz_check_subcommand;
extern const TzSubcommand tz_run_subcommand;
extern const TzSubcommand tz_study_subcommand;
extern const TzSubcommand tz_chart_subcommand;
extern const TzSubcommand tz_document_subcommand;
extern const TzSubcommand tz_diagram_subcommand;

#include "cli/tz-program.h"

int
main (int argc, char **argv)
{
  static const TzSubcommand *const subcommands[] = {
    &tz_check_subcommand,
    &tz_run_subcommand,
    &tz_study_subcommand,
    &tz_chart_subcommand,
    &tz_diagram_subcommand,
    &tz_document_subcommand,
    NULL,
  };

  return (int) tz_program_run (&(TzProgram){ subcommands, tz_export_save }, argv);
}

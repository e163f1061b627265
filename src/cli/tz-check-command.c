#include "cli/tz-job.h"

#include <glib/gi18n.h>

static TzExitStatus
check (const TzArguments *arguments)
{
  TzExitStatus worst = TZ_EXIT_DONE;

  for (GStrv path = arguments->models; *path != NULL; path++)
    {
      g_autoptr (TzModel) model = NULL;
      TzExitStatus status = tz_job_load (arguments, *path, stdout, &model);

      worst = MAX (worst, status);
    }

  return worst;
}

const TzSubcommand tz_check_subcommand = {
  .name = "check",
  .takes = TZ_TAKES_SEVERAL_MODELS,
  .main = check,
  .summary = N_ ("List the mistakes in models, without running them"),
};

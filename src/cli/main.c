#include "base/tz-language.h"
#include "cli/tz-arguments.h"
#include "cli/tz-print.h"
#include "cli/tz-program.h"

#include <errno.h>
#include <glib/gi18n.h>

#ifdef G_OS_UNIX
#include <unistd.h>
#endif

#define FULL_PROGRAM "tranzakt-cli-full"

/* It stands beside this one. A bare name is searched for, and Windows begins with that folder. */
static char *
locate_full_program (void)
{
  g_autofree char *own_path = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = own_path != NULL ? g_path_get_dirname (own_path) : NULL;

  return folder != NULL ? g_build_filename (folder, FULL_PROGRAM, NULL) : g_strdup (FULL_PROGRAM);
}

/* Gives the program's exit status, or -1 with errno set. Where it can, it becomes that program, so that
 * signals reach the process that does the work. */
static int
execute (char **argv)
{
#ifdef G_OS_UNIX
  return execvp (argv[0], argv);
#else
  int status = -1;

  g_spawn_sync (NULL, argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_CHILD_INHERITS_STDIN, NULL, NULL, NULL, NULL,
                &status, NULL);
  return status;
#endif
}

static int
hand_over (char **argv)
{
  g_autofree char *path = locate_full_program ();
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *message = NULL;
  int status, cause;

  argv[0] = path;
  status = execute (argv);
  cause = errno;
  if (status >= 0)
    return status;

  tz_language_init (tz_arguments_peek_language (argv));
  message = g_strdup_printf (_ ("Cannot start “%s”, which is a part of Tranzakt: %s"), name,
                             g_strerror (cause));
  return (int) tz_print_failure (message);
}

/* Of the options that may come before it, all but --language leave no work for a subcommand. */
static const char *
peek_subcommand (char **argv)
{
  char **word = argv + 1;

  while (*word != NULL && (g_str_has_prefix (*word, "--language") || g_str_equal (word[-1], "--language")))
    word++;

  return *word;
}

int
main (int argc, char **argv)
{
  static const TzSubcommand *const subcommands[] = { &tz_check_subcommand, &tz_run_subcommand, NULL };
  const TzProgram program = { subcommands };
  TzExitStatus status = TZ_EXIT_NEEDS_FULL_PROGRAM;

  if (tz_program_find (&program, peek_subcommand (argv)) != NULL)
    status = tz_program_run (&program, argv);

  return status == TZ_EXIT_NEEDS_FULL_PROGRAM ? hand_over (argv) : (int) status;
}

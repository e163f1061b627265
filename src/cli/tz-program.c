#include "config.h"

#include "cli/tz-program.h"

#include "base/tz-language.h"
#include "cli/tz-arguments.h"
#include "cli/tz-print.h"

#include <glib/gi18n.h>

static TzExitStatus
print_misuse (const char *message, const char *program)
{
  tz_print_failure (message);
  tz_print (stderr, _ ("See “%s --help”."), program);
  tz_print (stderr, "\n");

  return TZ_EXIT_USAGE;
}

static TzExitStatus
start_subcommand (const TzProgram *self, const TzSubcommand *subcommand, char **argv)
{
  g_autofree char *program = g_strconcat ("tranzakt-cli ", subcommand->name, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (TzArguments) arguments = { 0 };

  g_set_prgname (program);
  if (!tz_arguments_parse (&arguments, subcommand, argv, &error))
    return print_misuse (error->message, program);

  arguments.save_workbook = self->save_workbook;
  return subcommand->main (&arguments);
}

static GOptionContext *
new_context (const TzProgram *self, gboolean *wants_version)
{
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, wants_version, N_ ("Print the version") },
    G_OPTION_ENTRY_NULL,
  };
  GOptionContext *context = g_option_context_new (_ ("SUBCOMMAND MODEL [OPTION…]"));
  g_autoptr (GString) summary = g_string_new (_ ("Subcommands, each with its own --help:"));

  for (const TzSubcommand *const *it = self->subcommands; *it != NULL; it++)
    g_string_append_printf (summary, "\n  %-8s %s", (*it)->name, _ ((*it)->summary));

  g_option_context_set_summary (context, summary->str);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, tz_language_entries, GETTEXT_PACKAGE);
  /* The options after the subcommand's name are its own. */
  g_option_context_set_strict_posix (context, TRUE);

  return context;
}

const TzSubcommand *
tz_program_find (const TzProgram *self, const char *name)
{
  const TzSubcommand *const *it = self->subcommands;

  while (*it != NULL && g_strcmp0 ((*it)->name, name) != 0)
    it++;

  return *it;
}

static TzExitStatus
dispatch (const TzProgram *self, char **argv)
{
  gboolean wants_version = FALSE;
  g_autoptr (GOptionContext) context = new_context (self, &wants_version);
  g_auto (GStrv) words = g_strdupv (argv);
  g_autoptr (GError) error = NULL;
  const TzSubcommand *subcommand;

  if (!g_option_context_parse_strv (context, &words, &error))
    return print_misuse (error->message, "tranzakt-cli");

  if (wants_version)
    {
      tz_print (stdout, "tranzakt-cli %s\n", PACKAGE_VERSION);
      return TZ_EXIT_DONE;
    }

  subcommand = tz_program_find (self, words[1]);
  if (subcommand != NULL)
    return start_subcommand (self, subcommand, words + 1);

  return print_misuse (_ ("Name a subcommand first, as in: tranzakt-cli run model.gpss"), "tranzakt-cli");
}

TzExitStatus
tz_program_run (const TzProgram *self, char **argv)
{
  TzExitStatus status;

  g_set_prgname ("tranzakt-cli");
  tz_language_init (tz_arguments_peek_language (argv));
  /* Every file is local, and GIO's search for other file systems takes longer than most runs. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  status = dispatch (self, argv);
  if (ferror (stdout))
    status = tz_print_failure (_ ("Cannot write to standard output."));

  return status;
}

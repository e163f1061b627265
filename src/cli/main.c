#include "config.h"

#include "base/tz-language.h"
#include "cli/tz-arguments.h"
#include "cli/tz-print.h"

#include <glib/gi18n.h>

static const TzSubcommand *const subcommands[] = {
  &tz_check_subcommand, &tz_run_subcommand,     &tz_study_subcommand,
  &tz_chart_subcommand, &tz_diagram_subcommand, &tz_document_subcommand,
};

static TzExitStatus
print_misuse (const char *message, const char *program)
{
  tz_print_failure (message);
  tz_print (stderr, _ ("See “%s --help”."), program);
  tz_print (stderr, "\n");

  return TZ_EXIT_USAGE;
}

static TzExitStatus
start_subcommand (const TzSubcommand *subcommand, char **argv)
{
  g_autofree char *program = g_strconcat ("tranzakt-cli ", subcommand->name, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (TzArguments) arguments = { 0 };

  g_set_prgname (program);
  if (!tz_arguments_parse (&arguments, subcommand, argv, &error))
    return print_misuse (error->message, program);

  return subcommand->main (&arguments);
}

static GOptionContext *
new_context (gboolean *wants_version)
{
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, wants_version, N_ ("Print the version") },
    G_OPTION_ENTRY_NULL,
  };
  GOptionContext *context = g_option_context_new (_ ("SUBCOMMAND MODEL [OPTION…]"));
  g_autoptr (GString) summary = g_string_new (_ ("Subcommands, each with its own --help:"));

  for (gsize i = 0; i < G_N_ELEMENTS (subcommands); i++)
    g_string_append_printf (summary, "\n  %-8s %s", subcommands[i]->name, _ (subcommands[i]->summary));

  g_option_context_set_summary (context, summary->str);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, tz_language_entries, GETTEXT_PACKAGE);
  /* The options after the subcommand's name are its own. */
  g_option_context_set_strict_posix (context, TRUE);

  return context;
}

static TzExitStatus
dispatch (char **argv)
{
  gboolean wants_version = FALSE;
  g_autoptr (GOptionContext) context = new_context (&wants_version);
  g_auto (GStrv) words = g_strdupv (argv);
  g_autoptr (GError) error = NULL;

  if (!g_option_context_parse_strv (context, &words, &error))
    return print_misuse (error->message, "tranzakt-cli");

  if (wants_version)
    {
      tz_print (stdout, "tranzakt-cli %s\n", PACKAGE_VERSION);
      return TZ_EXIT_DONE;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (subcommands); i++)
    if (g_strcmp0 (words[1], subcommands[i]->name) == 0)
      return start_subcommand (subcommands[i], words + 1);

  return print_misuse (_ ("Name a subcommand first, as in: tranzakt-cli run model.gpss"), "tranzakt-cli");
}

int
main (int argc, char **argv)
{
  TzExitStatus status;

  tz_language_init (tz_arguments_peek_language (argv));
  /* Every file is local, and GIO's search for other file systems takes longer than most runs. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  status = dispatch (argv);
  if (ferror (stdout))
    status = tz_print_failure (_ ("Cannot write to standard output."));

  return (int) status;
}

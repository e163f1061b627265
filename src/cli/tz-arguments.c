#include "config.h"
#include "languages.h"

#include "cli/tz-arguments.h"

#include "base/tz-language.h"
#include "base/tz-number.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean
tz_arguments_require (gboolean is_valid, const char *option, const char *value, const char *choices,
                      GError **error)
{
  if (!is_valid)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("%s cannot be “%s”. It takes: %s."),
                 option, value, choices);

  return is_valid;
}

static gboolean
take_language (const char *option, const char *value, gpointer data, GError **error)
{
  g_autofree char *choices = g_strjoinv (", ", (GStrv) (const char *[]){ LANGUAGE_CODES, NULL });

  return tz_arguments_require (tz_language_is_known (value), option, value, choices, error);
}

static gboolean
take_dialect (const char *option, const char *value, gpointer data, GError **error)
{
  TzArguments *self = data;

  self->dialect = tz_dialect_from_name (value);
  return tz_arguments_require (self->dialect != TZ_DIALECT_UNSET, option, value, "world, classic", error);
}

static gboolean
take_clock (const char *option, const char *value, gpointer data, GError **error)
{
  TzArguments *self = data;

  self->clock = tz_clock_from_name (value);
  return tz_arguments_require (self->clock != TZ_CLOCK_UNSET, option, value, "real, integer", error);
}

static gboolean
take_random (const char *option, const char *value, gpointer data, GError **error)
{
  TzArguments *self = data;

  self->world_random = g_ascii_strcasecmp (value, "world") == 0;
  return tz_arguments_require (self->world_random, option, value, "world", error);
}

static gboolean
take_time_limit (const char *option, const char *value, gpointer data, GError **error)
{
  TzArguments *self = data;

  self->time_limit = tz_number_from_text (value);
  return tz_arguments_require (self->time_limit > 0, option, value, _ ("a number above zero, such as 2.5"),
                               error);
}

static gboolean
take_report_number (const char *option, const char *value, gpointer data, GError **error)
{
  TzArguments *self = data;
  guint64 number = 0;
  gboolean is_valid = g_ascii_string_to_unsigned (value, 10, 1, G_MAXUINT, &number, NULL);

  self->report_number = (guint) number;
  return tz_arguments_require (is_valid, option, value, _ ("a whole number from 1"), error);
}

static gboolean
take_output (const char *option, const char *value, gpointer data, GError **error)
{
  TzArguments *self = data;

  g_clear_object (&self->output);
  self->output = g_file_new_for_path (value);
  return tz_arguments_require (*value != '\0', option, value, _ ("a file name"), error);
}

static gboolean
take_format (const char *option, const char *value, gpointer data, GError **error)
{
  TzArguments *self = data;

  self->has_format = tz_export_find_format (value, &self->format);
  return tz_arguments_require (self->has_format, option, value, "text, json, csv, xlsx", error);
}

static gboolean
take_own (const char *option, const char *value, gpointer data, GError **error)
{
  TzArguments *self = data;

  g_ptr_array_add (g_hash_table_lookup (self->own, option + strlen ("--")),
                   g_strdup (value != NULL ? value : ""));
  return TRUE;
}

static const char *
get_help (const TzOption *option)
{
  g_autofree char *choices = NULL;
  g_autofree char *help = NULL;

  if (option->choices == NULL)
    return option->help;

  choices = g_strjoinv (", ", (GStrv) option->choices);
  help = g_strconcat (_ (option->help), " ", choices, NULL);
  return g_intern_string (help);
}

static void
add_own_entries (GOptionGroup *group, TzArguments *self, const TzOption *option)
{
  self->own = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (; option != NULL && option->name != NULL; option++)
    {
      const GOptionEntry entries[] = {
        { option->name, 0, option->value_name == NULL ? G_OPTION_FLAG_NO_ARG : 0, G_OPTION_ARG_CALLBACK,
          take_own, get_help (option), option->value_name },
        G_OPTION_ENTRY_NULL,
      };

      g_hash_table_insert (self->own, (gpointer) option->name,
                           g_ptr_array_new_null_terminated (0, g_free, TRUE));
      g_option_group_add_entries (group, entries);
    }
}

const char *const *
tz_arguments_get_all (const TzArguments *self, const char *name)
{
  const GPtrArray *values = g_hash_table_lookup (self->own, name);

  return values->len > 0 ? (const char *const *) values->pdata : NULL;
}

const char *
tz_arguments_get (const TzArguments *self, const char *name)
{
  const GPtrArray *values = g_hash_table_lookup (self->own, name);

  return values->len > 0 ? values->pdata[values->len - 1] : NULL;
}

/* clang-format off */
const GOptionEntry tz_language_entries[] = {
  { "language", 0, 0, G_OPTION_ARG_CALLBACK, take_language, N_("The language of messages and charts"), LANGUAGE_CHOICES },
  G_OPTION_ENTRY_NULL
};

static void
add_entries (GOptionGroup *group, TzArguments *self, TzTakes takes)
{
  const GOptionEntry model_entries[] = {
    { "dialect", 0, 0, G_OPTION_ARG_CALLBACK, take_dialect,
      N_("Read the model in this dialect"), "world|classic" },
    { "clock", 0, 0, G_OPTION_ARG_CALLBACK, take_clock,
      N_("Use this kind of model time"), "real|integer" },
    { "encoding", 0, 0, G_OPTION_ARG_STRING, &self->encoding,
      N_("Read the file in this encoding, such as CP1251"), N_("NAME") },
    { "random", 0, 0, G_OPTION_ARG_CALLBACK, take_random,
      N_("Use GPSS World’s numbers on every stream, correlated or not"), "world" },
    { "command", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->commands,
      N_("Run this statement after the model’s own; may be repeated"), N_("TEXT") },
    { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->assignments,
      N_("Replace the value of an EQU or a storage’s capacity; may be repeated"), N_("NAME=VALUE") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->models },
    G_OPTION_ENTRY_NULL
  };
  const GOptionEntry run_entries[] = {
    { "time-limit", 0, 0, G_OPTION_ARG_CALLBACK, take_time_limit,
      N_("Stop a run that takes longer"), N_("SECONDS") },
    { "run", 0, 0, G_OPTION_ARG_CALLBACK, take_report_number,
      N_("Use only this report of several, counting from 1"), "N" },
    { "output", 'o', G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, take_output,
      N_("Write to this file, in the format that its extension names"), N_("FILE") },
    G_OPTION_ENTRY_NULL
  };
  const GOptionEntry format_entries[] = {
    { "format", 0, 0, G_OPTION_ARG_CALLBACK, take_format, N_("Write in this format"), "text|json|csv|xlsx" },
    G_OPTION_ENTRY_NULL
  };
  /* clang-format on */

  g_option_group_add_entries (group, model_entries);
  if (takes & TZ_TAKES_RUN_OPTIONS)
    g_option_group_add_entries (group, run_entries);
  if (takes & TZ_TAKES_FORMAT)
    g_option_group_add_entries (group, format_entries);
  g_option_group_add_entries (group, tz_language_entries);
}

static gboolean
is_same_file (GFile *file, const char *path)
{
  g_autoptr (GFile) other = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE,
                                                  NULL, NULL);
  g_autoptr (GFileInfo) other_info = g_file_query_info (other, G_FILE_ATTRIBUTE_ID_FILE,
                                                        G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL && other_info != NULL
         && g_strcmp0 (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE),
                       g_file_info_get_attribute_string (other_info, G_FILE_ATTRIBUTE_ID_FILE))
                == 0;
}

/* These are told now, not after a long run. */
static const char *
find_mistake (const TzArguments *self, TzTakes takes)
{
  g_autoptr (GFile) folder = self->output != NULL ? g_file_get_parent (self->output) : NULL;

  if (self->models == NULL)
    return _ ("Name a model file.");
  if (self->models[1] != NULL && !(takes & TZ_TAKES_SEVERAL_MODELS))
    return _ ("Name only one model file.");
  if (folder != NULL
      && g_file_query_file_type (folder, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_DIRECTORY)
    return _ ("The folder of the output file does not exist.");
  if (self->output != NULL && is_same_file (self->output, self->models[0]))
    return _ ("The output file is the model itself.");

  return NULL;
}

gboolean
tz_arguments_parse (TzArguments *self, const TzSubcommand *subcommand, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (
      subcommand->takes & TZ_TAKES_SEVERAL_MODELS ? _ ("MODEL…") : _ ("MODEL"));
  GOptionGroup *group = g_option_group_new (subcommand->name, "", "", self, NULL);
  g_auto (GStrv) words = g_strdupv (argv);
  const char *mistake;

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  self->needs_start = (subcommand->takes & TZ_TAKES_RUN_OPTIONS) != 0;
  add_own_entries (group, self, subcommand->options);
  add_entries (group, self, subcommand->takes);
  g_option_context_set_main_group (context, group);
  g_option_context_set_summary (context, _ (subcommand->summary));

  if (!g_option_context_parse_strv (context, &words, error))
    return FALSE;

  mistake = find_mistake (self, subcommand->takes);
  if (mistake != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, mistake);

  return mistake == NULL;
}

void
tz_arguments_clear (TzArguments *self)
{
  g_strfreev (self->models);
  g_free (self->encoding);
  g_strfreev (self->commands);
  g_strfreev (self->assignments);
  g_clear_object (&self->output);
  g_clear_pointer (&self->own, g_hash_table_unref);
}

const char *
tz_arguments_peek_language (char **argv)
{
  const char *language = NULL;

  for (; *argv != NULL; argv++)
    if (g_str_equal (*argv, "--language"))
      language = argv[1];
    else if (g_str_has_prefix (*argv, "--language="))
      language = strchr (*argv, '=') + 1;

  return language;
}

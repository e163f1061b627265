/* Reading the options. */

#pragma once

#include "cli/tz-cli.h"

/* `argv` starts with the subcommand's name. After --help, this prints the help and exits. */
gboolean tz_arguments_parse (TzArguments *self, const TzSubcommand *subcommand, char **argv, GError **error);
void tz_arguments_clear (TzArguments *self);

/* --language, which may stand before the subcommand or after it. */
extern const GOptionEntry tz_language_entries[];

/* Its value, found without parsing: the help and the parser's own errors are to be in that language. */
const char *tz_arguments_peek_language (char **argv);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TzArguments, tz_arguments_clear)

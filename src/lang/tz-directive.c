/* The comment line in which a model says how it is to be run:  * tranzakt: dialect=classic clock=integer */

#include "lang/tz-parser-private.h"

#include <string.h>

#define MARKER "tranzakt:"

static gboolean
read_setting (TzModelOptions *settings, const char *setting)
{
  g_auto (GStrv) parts = g_strsplit (setting, "=", 2);
  const char *value = parts[1] != NULL ? parts[1] : "";

  if (g_ascii_strcasecmp (parts[0], "dialect") == 0)
    return (settings->dialect = tz_dialect_from_name (value)) != TZ_DIALECT_UNSET;
  if (g_ascii_strcasecmp (parts[0], "clock") == 0)
    return (settings->clock = tz_clock_from_name (value)) != TZ_CLOCK_UNSET;
  if (g_ascii_strcasecmp (parts[0], "random") == 0)
    return settings->world_random = g_ascii_strcasecmp (value, "world") == 0;

  return FALSE;
}

/* What follows the marker, as it looks; NULL if this is an ordinary comment. */
static char *
read_after_marker (const TzToken *comment)
{
  const char *end = comment->start + comment->length;
  const char *awaited = MARKER;
  GString *rest = NULL;

  for (const char *at = g_utf8_next_char (comment->start); at < end; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (tz_is_invisible (character) || (rest == NULL && g_unichar_isspace (character)))
        continue;
      if (rest != NULL)
        g_string_append_unichar (rest, character);
      else if (g_ascii_tolower (*at) != *awaited++)
        break;
      else if (*awaited == '\0')
        rest = g_string_new (NULL);
    }

  return rest != NULL ? g_string_free (rest, FALSE) : NULL;
}

void
tz_parse_directive (TzParser *self, const TzToken *comment)
{
  g_autofree char *line = NULL;
  g_auto (GStrv) settings = NULL;

  if (comment->length <= strlen (MARKER) || comment->span.file != NULL || self->model->has_directive
      || (line = read_after_marker (comment)) == NULL)
    return;

  self->model->has_directive = TRUE;
  self->model->directive_span = comment->span;

  settings = g_regex_split_simple ("\\s+", line, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  for (guint i = 0; settings[i] != NULL; i++)
    if (*settings[i] != '\0' && !read_setting (&self->directive, settings[i]))
      tz_parser_report (self, BAD_SETTING, comment->span, settings[i]);

  self->model->directive_asks_world_random = self->directive.world_random;
}

TzEdit
tz_model_choose_dialect (const TzModel *self, TzDialect dialect, TzClock clock)
{
  GString *line = g_string_new ("* " MARKER " dialect=");

  g_string_append (line, tz_dialect_get_rules (dialect)->name);
  if (clock != TZ_CLOCK_UNSET)
    g_string_append_printf (line, " clock=%s", tz_clock_get_name (clock));
  if (self->directive_asks_world_random)
    g_string_append (line, " random=world");
  if (!self->has_directive)
    g_string_append_c (line, '\n');

  return (TzEdit){ self->directive_span, g_string_free (line, FALSE) };
}

#include "config.h"
#include "languages.h"
#include "paths.h"

#include "base/tz-language.h"

#include <glib/gi18n.h>
#include <locale.h>

gboolean
tz_language_is_known (const char *language)
{
  static const char *const languages[] = { LANGUAGE_CODES, NULL };

  return language != NULL && g_strv_contains (languages, language);
}

void
tz_language_init (const char *language)
{
  const char *catalogues = g_getenv ("TRANZAKT_LOCALEDIR");

  if (tz_language_is_known (language))
    g_setenv ("LANGUAGE", language, TRUE);

  /* gettext translates nothing in the C locale, which is also what a locale that was never generated
   * leaves us in. Under any other it obeys LANGUAGE, so that is where the user's wish goes. */
  if (setlocale (LC_ALL, "") == NULL || g_str_equal (setlocale (LC_MESSAGES, NULL), "C"))
    {
      g_autofree char *wanted = g_strjoinv (":", (GStrv) g_get_language_names ());

      g_setenv ("LANGUAGE", wanted, TRUE);
      (void) setlocale (LC_ALL, "C.UTF-8");
    }

  bindtextdomain (GETTEXT_PACKAGE, catalogues != NULL ? catalogues : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

#include "base/tz-language.h"
#include "base/tz-number.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *name;
  const char *variable;
  const char *value;
  const char *preference;
  const char *word;
  const char *number;
} Case;

static const Case cases[] = {
  { "bare", NULL, NULL, NULL, "Queues", "1.5" },
  { "preference", NULL, NULL, "uk", "Черги", "1,5" },
  { "preference-in-c", "LC_ALL", "C", "ru", "Очереди", "1,5" },
  { "preference-in-c-utf-8", "LANG", "C.UTF-8", "uk", "Черги", "1,5" },
  { "preference-over-locale", "LANG", "uk_UA.UTF-8", "en", "Queues", "1.5" },
  { "preference-over-language", "LANGUAGE", "uk", "ru", "Очереди", "1,5" },
  { "unknown-preference", "LANGUAGE", "uk", "", "Черги", "1,5" },
  { "locale", "LANG", "uk_UA.UTF-8", NULL, "Черги", "1,5" },
  { "locale-of-messages", "LC_MESSAGES", "ru_UA.UTF-8", NULL, "Очереди", "1,5" },
  { "locale-without-catalogue", "LANG", "de_DE.UTF-8", NULL, "Queues", "1.5" },
};

/* The language is set once in a process, so each case gets its own. */
static void
test_language (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *number = NULL;

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }

  g_unsetenv ("LANGUAGE");
  g_unsetenv ("LC_ALL");
  g_unsetenv ("LC_MESSAGES");
  g_unsetenv ("LANG");
  if (test->variable != NULL)
    g_setenv (test->variable, test->value, TRUE);

  tz_language_init (test->preference);
  number = tz_number_localize (1.5, 1);

  g_assert_cmpstr (_ ("Queues"), ==, test->word);
  g_assert_cmpstr (number, ==, test->number);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/language/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_language);
    }

  return g_test_run ();
}

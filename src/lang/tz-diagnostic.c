#include "lang/tz-diagnostic.h"

#include "base/tz-number.h"

#include <glib/gi18n.h>

enum
{
  MOST_ARGUMENTS = 4
};

static const struct
{
  const char *code;
  TzSeverity severity;
  const char *text;
} messages[] = {
#define MESSAGE(id, code, severity, text) { code, TZ_SEVERITY_##severity, text },
#include "lang/tz-messages.def"
};

TzDiagnostic *
tz_diagnostic_new (TzMessage message, TzSpan span, const char *const *arguments)
{
  TzDiagnostic *self = g_atomic_rc_box_new0 (TzDiagnostic);

  self->message = message;
  self->severity = messages[message].severity;
  self->span = span;
  self->arguments = g_strdupv ((char **) arguments);

  return self;
}

TzDiagnostic *
tz_diagnostic_ref (TzDiagnostic *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_diagnostic (gpointer data)
{
  TzDiagnostic *self = data;

  g_strfreev (self->arguments);
  g_clear_pointer (&self->fixes, g_array_unref);
}

void
tz_diagnostic_unref (TzDiagnostic *self)
{
  g_atomic_rc_box_release_full (self, clear_diagnostic);
}

void
tz_diagnostic_relate (TzDiagnostic *self, TzSpan related)
{
  self->has_related = TRUE;
  self->related = related;
}

static void
clear_edit (gpointer data)
{
  g_free (((TzEdit *) data)->replacement);
  g_free (((TzEdit *) data)->title);
}

void
tz_diagnostic_add_fix (TzDiagnostic *self, TzSpan span, const char *replacement)
{
  tz_diagnostic_add_titled_fix (self, span, replacement, NULL);
}

void
tz_diagnostic_add_titled_fix (TzDiagnostic *self, TzSpan span, const char *replacement, const char *title)
{
  TzEdit fix = { span, g_strdup (replacement), g_strdup (title) };

  if (self->fixes == NULL)
    {
      self->fixes = g_array_new (FALSE, FALSE, sizeof (TzEdit));
      g_array_set_clear_func (self->fixes, clear_edit);
    }
  g_array_append_val (self->fixes, fix);
}

const char *
tz_diagnostic_get_code (const TzDiagnostic *self)
{
  return messages[self->message].code;
}

static char *
fill_in (const TzDiagnostic *self)
{
  const char *arguments[MOST_ARGUMENTS] = { "", "", "", "" };

  for (guint i = 0; i < MOST_ARGUMENTS && self->arguments != NULL && self->arguments[i] != NULL; i++)
    arguments[i] = self->arguments[i];

/* The format is one of our own, and holds nothing but %s. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
  return g_strdup_printf (_ (messages[self->message].text), arguments[0], arguments[1], arguments[2],
                          arguments[3]);
#pragma GCC diagnostic pop
}

char *
tz_diagnostic_describe (const TzDiagnostic *self)
{
  g_autofree char *text = fill_in (self);
  g_autofree char *clock = NULL;
  g_autofree char *transaction = NULL;

  if (!self->at_run_time || self->severity == TZ_SEVERITY_NOTE)
    return g_steal_pointer (&text);

  clock = tz_number_localize_time (self->clock);
  if (self->transaction == 0)
    /* Translators: the model's clock, then a whole sentence. */
    return g_strdup_printf (_ ("At time %s: %s"), clock, text);

  transaction = tz_number_to_text ((double) self->transaction);
  /* Translators: the model's clock, the transaction's number, then a whole sentence. */
  return g_strdup_printf (_ ("At time %s, transaction %s: %s"), clock, transaction, text);
}

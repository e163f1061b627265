/* Mistakes, run-time stops and journal notes, as data that is put into words when shown. */

#pragma once

#include "lang/tz-span.h"

typedef enum
{
  TZ_SEVERITY_NOTE,
  TZ_SEVERITY_WARNING,
  TZ_SEVERITY_ERROR,
} TzSeverity;

typedef enum
{
#define MESSAGE(id, code, severity, text) TZ_MESSAGE_##id,
#include "lang/tz-messages.def"
#undef MESSAGE
} TzMessage;

/* Putting `replacement` in place of `span`; an empty span inserts. */
typedef struct
{
  TzSpan span;
  char *replacement;
  /* What a fix does, in the user's language; NULL where the replacement speaks for itself. */
  char *title;
} TzEdit;

/* Immutable once handed out, and counted atomically, so threads may share it. */
typedef struct
{
  TzMessage message;
  TzSeverity severity;
  TzSpan span;
  GStrv arguments;

  /* An earlier place that explains this one. */
  gboolean has_related;
  TzSpan related;

  /* Of TzEdit: each alone mends the mistake. NULL if the intent is not plain. */
  GArray *fixes;

  /* Set for what happened during a run. `transaction` is 0 if none was moving. */
  gboolean at_run_time;
  double clock;
  gint64 transaction;
} TzDiagnostic;

/* `arguments` fill the message's %s in order, and end with NULL. */
TzDiagnostic *tz_diagnostic_new (TzMessage message, TzSpan span, const char *const *arguments);
TzDiagnostic *tz_diagnostic_ref (TzDiagnostic *self);
void tz_diagnostic_unref (TzDiagnostic *self);

void tz_diagnostic_relate (TzDiagnostic *self, TzSpan related);
void tz_diagnostic_add_fix (TzDiagnostic *self, TzSpan span, const char *replacement);
void tz_diagnostic_add_titled_fix (TzDiagnostic *self, TzSpan span, const char *replacement,
                                   const char *title);

/* A stable name for scripts, such as "unknown-verb". */
const char *tz_diagnostic_get_code (const TzDiagnostic *self);

/* Plain text in the user's language, with the clock and transaction of a run-time stop or warning. */
char *tz_diagnostic_describe (const TzDiagnostic *self);

#define TZ_ARGUMENTS(...) ((const char *const[]){ __VA_ARGS__ __VA_OPT__ (, ) NULL })

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzDiagnostic, tz_diagnostic_unref)

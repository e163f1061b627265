/* What a tab's runs have said, with their beginnings, ends and breakpoints. It keeps the latest TZ_MOST_NOTES
 * entries. Emits "changed". */

#pragma once

#include "app/run/tz-runner.h"

#define TZ_TYPE_JOURNAL (tz_journal_get_type ())
G_DECLARE_FINAL_TYPE (TzJournal, tz_journal, TZ, JOURNAL, GObject)

TzJournal *tz_journal_new (TzRunner *runner);

/* Of TzDiagnostic. */
const TzLog *tz_journal_get_log (TzJournal *self);

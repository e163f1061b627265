/* What determines a run beside its text and settings: the files that it read, and the commands that it was
 * given. With it, the run can be repeated exactly. */

#pragma once

#include <glib.h>

/* A place at which a run can pause: a transaction is about to try a block, or the clock is about to move. */
typedef struct
{
  /* Block entries, commands and turns of PLUS loops. Moving the clock takes none. */
  guint64 steps;
  double clock;
} TzMoment;

static inline gboolean
tz_moment_is_before (TzMoment self, TzMoment other)
{
  return self.steps != other.steps ? self.steps < other.steps : self.clock < other.clock;
}

/* No run is ever there. */
#define TZ_NO_MOMENT ((TzMoment){ G_MAXUINT64 })

static inline gboolean
tz_moments_are_equal (TzMoment a, TzMoment b)
{
  return a.steps == b.steps && a.clock == b.clock;
}

/* Immutable and counted atomically, so threads may share it. */
typedef struct _TzRecord TzRecord;

TzRecord *tz_record_ref (TzRecord *self);
void tz_record_unref (TzRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzRecord, tz_record_unref)

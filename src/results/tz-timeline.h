/* What the first transactions of a run did, and when. */

#pragma once

#include <glib.h>

typedef enum
{
  /* In any block but ADVANCE, on a user chain, or preempted. */
  TZ_STAY_WAITING,
  /* In ADVANCE, with a facility or a part of a storage. */
  TZ_STAY_SERVED,
  /* In ADVANCE, with neither. */
  TZ_STAY_DELAYED,
} TzStayKind;

/* A transaction that left at once has a single stay, DELAYED and of no length. */
typedef struct
{
  /* An index into the timeline's transactions. */
  guint row;
  TzStayKind kind;
  /* If SERVED: of those that it holds, the one that it took last. */
  char *server;
  double start;
  double end;
} TzStay;

typedef struct
{
  /* Their numbers as gint64, in the order of arrival. */
  GArray *transactions;
  /* Of TzStay. Those of one transaction come in order and leave no gaps. */
  GArray *stays;
} TzTimeline;

TzTimeline *tz_timeline_new (void);
void tz_timeline_free (TzTimeline *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzTimeline, tz_timeline_free)

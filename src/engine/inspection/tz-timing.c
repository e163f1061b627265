#include "engine/inspection/tz-timing.h"

#include <math.h>

/* Transactions that circle for ever, or a timer, would otherwise squeeze the rest out of sight. */
enum
{
  MOST_STAYS_PER_ROW = 14,
  MOST_LATER_ARRIVALS_PER_ROW = 3,
};

typedef struct
{
  gint64 number;
  /* The names of its facilities and storages, in the order that it took them. */
  GPtrArray *held;
  gboolean advances;
  /* Preempted, and not moved since. */
  gboolean is_interrupted;
  gboolean has_left;
  /* Its latest, as an index into the timeline's. */
  guint stay;
} Follower;

struct _TzTiming
{
  guint n_wanted;
  /* Of Follower. */
  GArray *followers;
  guint n_left;
  guint n_later_arrivals;
  TzTimeline *timeline;

  /* When a stay last ended, and NAN or when it had seen enough. */
  double last_change;
  double end;
};

static void
clear_follower (gpointer data)
{
  Follower *follower = data;

  g_ptr_array_unref (follower->held);
}

TzTiming *
tz_timing_new (guint n_transactions)
{
  TzTiming *self = g_new0 (TzTiming, 1);

  self->n_wanted = n_transactions;
  self->followers = g_array_new (FALSE, FALSE, sizeof (Follower));
  g_array_set_clear_func (self->followers, clear_follower);
  self->timeline = tz_timeline_new ();
  self->end = (double) NAN;

  return self;
}

void
tz_timing_free (TzTiming *self)
{
  g_array_unref (self->followers);
  g_clear_pointer (&self->timeline, tz_timeline_free);
  g_free (self);
}

static TzStay *
get_stay (const TzTiming *self, const Follower *follower)
{
  return &g_array_index (self->timeline->stays, TzStay, follower->stay);
}

static void
begin_stay (TzTiming *self, Follower *follower, guint row, double clock)
{
  TzStay stay = { row, TZ_STAY_DELAYED, NULL, clock, clock };

  follower->stay = self->timeline->stays->len;
  g_array_append_val (self->timeline->stays, stay);
}

static Follower *
find_follower (TzTiming *self, const TzEvent *event)
{
  Follower follower = { event->transaction };

  for (guint i = 0; i < self->followers->len; i++)
    if (g_array_index (self->followers, Follower, i).number == event->transaction)
      return &g_array_index (self->followers, Follower, i);

  if (self->followers->len == self->n_wanted)
    {
      self->n_later_arrivals += event->kind == TZ_EVENT_ENTERS && event->verb == TZ_VERB_GENERATE;
      return NULL;
    }

  follower.held = g_ptr_array_new_with_free_func (g_free);
  begin_stay (self, &follower, self->followers->len, event->moment.clock);
  g_array_append_val (self->timeline->transactions, follower.number);
  g_array_append_val (self->followers, follower);

  return &g_array_index (self->followers, Follower, self->followers->len - 1);
}

/* Books the time since the follower's last event to the state that it was in. */
static void
catch_up (TzTiming *self, Follower *follower, double clock)
{
  const GPtrArray *held = follower->held;
  TzStayKind kind = !follower->advances || follower->is_interrupted ? TZ_STAY_WAITING
                    : held->len > 0                                 ? TZ_STAY_SERVED
                                                                    : TZ_STAY_DELAYED;
  const char *server = kind == TZ_STAY_SERVED ? held->pdata[held->len - 1] : NULL;
  TzStay *stay = get_stay (self, follower);

  if (clock <= stay->end)
    return;

  if (stay->end > stay->start && (stay->kind != kind || g_strcmp0 (stay->server, server) != 0))
    {
      begin_stay (self, follower, stay->row, stay->end);
      stay = get_stay (self, follower);
    }
  if (stay->end == stay->start)
    {
      stay->kind = kind;
      stay->server = g_strdup (server);
    }
  stay->end = self->last_change = clock;
}

static void
enter (Follower *follower, const TzEvent *event)
{
  TzVerb verb = event->verb;
  guint index;

  follower->advances = verb == TZ_VERB_ADVANCE;
  follower->is_interrupted = FALSE;
  if (!event->entity)
    return;

  if (verb == TZ_VERB_SEIZE || verb == TZ_VERB_PREEMPT || verb == TZ_VERB_ENTER)
    g_ptr_array_add (follower->held, g_strdup (event->entity));
  else if ((verb == TZ_VERB_RELEASE || verb == TZ_VERB_RETURN || verb == TZ_VERB_LEAVE)
           && g_ptr_array_find_with_equal_func (follower->held, event->entity, g_str_equal, &index))
    g_ptr_array_remove_index (follower->held, index);
}

/* While it is preempted, the facility is not its own. */
static void
lose_facility (Follower *follower, const TzEvent *event)
{
  guint index;

  follower->is_interrupted = TRUE;
  if (event->entity && g_ptr_array_find_with_equal_func (follower->held, event->entity, g_str_equal, &index))
    g_ptr_array_remove_index (follower->held, index);
}

static gboolean
are_all_delayed (const TzTiming *self)
{
  for (guint i = 0; i < self->followers->len; i++)
    {
      const Follower *follower = &g_array_index (self->followers, Follower, i);

      if (!follower->has_left && (!follower->advances || follower->is_interrupted || follower->held->len > 0))
        return FALSE;
    }

  return self->n_left > 0;
}

gboolean
tz_timing_take (TzTiming *self, const TzEvent *event)
{
  Follower *follower = find_follower (self, event);

  if (follower && !follower->has_left)
    {
      catch_up (self, follower, event->moment.clock);
      if (event->kind == TZ_EVENT_ENTERS)
        enter (follower, event);
      else if (event->kind == TZ_EVENT_WAITS)
        follower->advances = FALSE;
      else if (event->kind == TZ_EVENT_PREEMPTED)
        lose_facility (follower, event);
      else if (event->kind == TZ_EVENT_RESUMES)
        {
          follower->is_interrupted = FALSE;
          g_ptr_array_add (follower->held, g_strdup (event->entity));
        }
      else
        {
          follower->has_left = TRUE;
          self->n_left++;
        }
    }

  /* Those that wait are always waited for: only a delay is cut short. */
  if (self->n_left == self->n_wanted || self->timeline->stays->len >= MOST_STAYS_PER_ROW * self->n_wanted
      || (self->n_later_arrivals >= MOST_LATER_ARRIVALS_PER_ROW * self->n_wanted && are_all_delayed (self)))
    self->end = event->moment.clock;

  return isnan (self->end);
}

TzTimeline *
tz_timing_finish (TzTiming *self, double clock)
{
  double end = are_all_delayed (self) ? self->last_change : fmin (self->end, clock);

  for (guint i = 0; i < self->followers->len; i++)
    if (!g_array_index (self->followers, Follower, i).has_left)
      catch_up (self, &g_array_index (self->followers, Follower, i), end);

  return g_steal_pointer (&self->timeline);
}

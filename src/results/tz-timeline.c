#include "results/tz-timeline.h"

static void
clear_stay (gpointer data)
{
  TzStay *stay = data;

  g_free (stay->server);
}

TzTimeline *
tz_timeline_new (void)
{
  TzTimeline *self = g_new (TzTimeline, 1);

  self->transactions = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->stays = g_array_new (FALSE, FALSE, sizeof (TzStay));
  g_array_set_clear_func (self->stays, clear_stay);

  return self;
}

void
tz_timeline_free (TzTimeline *self)
{
  g_array_unref (self->transactions);
  g_array_unref (self->stays);
  g_free (self);
}

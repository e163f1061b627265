#include "debug/tz-biographer.h"

struct _TzBiographer
{
  TzSimulation *replay;
  gint64 transaction;

  /* A ring: incident N is at N % TZ_MOST_INCIDENTS. */
  TzIncident incidents[TZ_MOST_INCIDENTS];
  guint64 n_incidents;
  /* Of TzMention, some of them with no units left. */
  GArray *storages;
};

static void
add_mention (GArray *mentions, const char *storage, double units)
{
  TzMention mention = { TZ_CLASS_STORAGE, g_strdup (storage), TZ_CELL_OF_NUMBER (units) };

  g_array_append_val (mentions, mention);
}

static void
count_units (TzBiographer *self, const char *storage, double units)
{
  for (guint i = 0; i < self->storages->len; i++)
    {
      TzMention *held = &g_array_index (self->storages, TzMention, i);

      if (g_str_equal (held->name, storage))
        {
          held->value.number = MAX (0, held->value.number + units);
          return;
        }
    }

  /* A transaction may give back what another has taken. */
  if (units > 0)
    add_mention (self->storages, storage, units);
}

static gboolean
is_refused_again (const TzBiographer *self, const TzEvent *event)
{
  const TzIncident *last = &self->incidents[(self->n_incidents - 1) % TZ_MOST_INCIDENTS];

  return self->n_incidents > 0 && event->kind == TZ_EVENT_WAITS && last->kind == TZ_EVENT_WAITS
         && last->block == event->block;
}

static gboolean
observe (const TzEvent *event, gpointer data)
{
  TzBiographer *self = data;

  /* After CLEAR the number is another transaction's. */
  if (event->kind == TZ_EVENT_CLEARED)
    {
      self->n_incidents = 0;
      g_array_set_size (self->storages, 0);
    }
  if (event->transaction != self->transaction || is_refused_again (self, event))
    return FALSE;

  self->incidents[self->n_incidents++ % TZ_MOST_INCIDENTS] = tz_incident_of (event);
  if (event->kind == TZ_EVENT_ENTERS && event->entity_class == TZ_CLASS_STORAGE && event->units != 0)
    count_units (self, event->entity, event->verb == TZ_VERB_ENTER ? event->units : -event->units);

  return FALSE;
}

TzBiographer *
tz_biographer_new (const TzSimulation *simulation, gint64 transaction)
{
  TzBiographer *self = g_new0 (TzBiographer, 1);

  self->replay = tz_simulation_repeat (simulation);
  self->transaction = transaction;
  self->storages = tz_mentions_new ();
  tz_simulation_set_probe (self->replay, TZ_INCIDENT_EVENTS | TZ_EVENT_CLEARED, observe, self);

  return self;
}

void
tz_biographer_free (TzBiographer *self)
{
  tz_simulation_free (self->replay);
  g_array_unref (self->storages);
  g_free (self);
}

gint64
tz_biographer_get_transaction (const TzBiographer *self)
{
  return self->transaction;
}

gboolean
tz_biographer_run_to (TzBiographer *self, guint64 last_step, gint64 budget)
{
  return tz_simulation_run_to (self->replay, last_step, budget);
}

TzBiography *
tz_biographer_write (const TzBiographer *self)
{
  TzBiography *biography = g_new (TzBiography, 1);

  *biography = (TzBiography){ g_array_new (FALSE, FALSE, sizeof (TzIncident)),
                              self->n_incidents - MIN (self->n_incidents, TZ_MOST_INCIDENTS),
                              tz_mentions_new () };
  for (guint64 i = biography->n_dropped; i < self->n_incidents; i++)
    g_array_append_vals (biography->incidents, &self->incidents[i % TZ_MOST_INCIDENTS], 1);

  for (guint i = 0; i < self->storages->len; i++)
    {
      const TzMention *held = &g_array_index (self->storages, TzMention, i);

      if (held->value.number > 0)
        add_mention (biography->storages, held->name, held->value.number);
    }

  return biography;
}

void
tz_biography_free (TzBiography *self)
{
  g_array_unref (self->incidents);
  g_array_unref (self->storages);
  g_free (self);
}

#include "debug/tz-situation.h"

#include "debug/tz-biographer.h"

void
tz_focus_set (TzFocus *self, const TzFocus *other)
{
  GStrv old_watches = self->watches;

  *self = other != NULL ? *other : (TzFocus){ 0 };
  self->watches = g_strdupv (self->watches);
  g_strfreev (old_watches);
}

static void
clear_reading (gpointer data)
{
  TzWatchValue *reading = data;

  g_free (reading->expression);
  if (reading->value.kind == TZ_CELL_TEXT)
    g_free ((char *) reading->value.text);
  g_clear_pointer (&reading->mistake, tz_diagnostic_unref);
}

static GArray *
read_watches (TzSimulation *simulation, GStrv expressions)
{
  GArray *readings = g_array_new (FALSE, FALSE, sizeof (TzWatchValue));

  g_array_set_clear_func (readings, clear_reading);
  for (; *expressions != NULL; expressions++)
    {
      TzWatchValue reading = { g_strdup (*expressions) };
      TzWatch *watch = tz_simulation_watch (simulation, *expressions, &reading.mistake);

      if (watch != NULL && tz_watch_evaluate (watch, &reading.value, &reading.mistake)
          && reading.value.kind == TZ_CELL_TEXT)
        reading.value.text = g_strdup (reading.value.text);
      g_array_append_val (readings, reading);
    }

  return readings;
}

TzSituation *
tz_situation_new (TzSimulation *simulation, const TzFocus *focus)
{
  TzSituation *self = g_atomic_rc_box_new0 (TzSituation);

  self->moment = tz_simulation_get_moment (simulation);
  self->active = tz_simulation_view_transaction (simulation, 0);

  for (TzListing listing = 0; focus->lists_transactions && listing < TZ_N_LISTINGS; listing++)
    self->listings[listing] = tz_simulation_list_transactions (simulation, listing);
  if (focus->follows)
    {
      self->followed_view = tz_simulation_view_transaction (simulation, focus->transaction);
      self->followed = self->followed_view != NULL ? self->followed_view->row.number : focus->transaction;
    }
  if (focus->watches != NULL)
    self->watch_values = read_watches (simulation, focus->watches);

  return self;
}

TzSituation *
tz_situation_ref (TzSituation *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_situation (gpointer data)
{
  TzSituation *self = data;

  g_clear_pointer (&self->condition_mistake, tz_diagnostic_unref);
  g_clear_pointer (&self->active, tz_transaction_view_free);
  for (TzListing listing = 0; listing < TZ_N_LISTINGS; listing++)
    g_clear_pointer (&self->listings[listing], g_array_unref);
  g_clear_pointer (&self->followed_view, tz_transaction_view_free);
  g_clear_pointer (&self->biography, tz_biography_free);
  g_clear_pointer (&self->watch_values, g_array_unref);
}

void
tz_situation_unref (TzSituation *self)
{
  g_atomic_rc_box_release_full (self, clear_situation);
}

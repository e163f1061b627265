#include "app/inspector/tz-glimpse.h"

#include "base/tz-number.h"

#include <glib/gi18n.h>

void
tz_glimpse_clear (TzGlimpse *self)
{
  g_clear_pointer (&self->source, tz_analysis_unref);
  g_clear_pointer (&self->situation, tz_situation_unref);
  g_clear_pointer (&self->earlier, tz_situation_unref);
}

void
tz_glimpse_update (TzGlimpse *self, const TzRunStatus *status)
{
  if (status->source != self->source)
    {
      tz_glimpse_clear (self);
      self->source = tz_analysis_ref (status->source);
    }
  else if (!tz_moments_are_equal (self->situation->moment, status->situation->moment)
           || (status->situation->pause == TZ_PAUSE_AFTER_COMMAND
               && self->situation->pause != TZ_PAUSE_AFTER_COMMAND))
    {
      g_clear_pointer (&self->earlier, tz_situation_unref);
      self->earlier = g_steal_pointer (&self->situation);
    }

  g_clear_pointer (&self->situation, tz_situation_unref);
  self->situation = tz_situation_ref (status->situation);
  self->phase = status->phase;
}

const TzStatement *
tz_glimpse_find_block (const TzGlimpse *self, guint block)
{
  return tz_model_get_block (self->source->model, block);
}

char *
tz_glimpse_name_block (const TzGlimpse *self, guint block)
{
  const TzStatement *statement = tz_glimpse_find_block (self, block);

  if (statement == NULL)
    return g_strdup ("—");

  return g_strdup_printf ("%s (%u)", tz_verbs[statement->verb].name, statement->verb_span.start.line + 1);
}

char *
tz_glimpse_describe_clock (const TzGlimpse *self)
{
  g_autofree char *now = tz_number_localize_time (self->situation->moment.clock);
  g_autofree char *next = tz_number_localize_time (self->situation->next_clock);

  return self->situation->next_clock > self->situation->moment.clock ? g_strdup_printf ("%s → %s", now, next)
                                                                     : g_steal_pointer (&now);
}

char *
tz_describe_value (const TzCell *value)
{
  if (value->kind == TZ_CELL_NUMBER)
    return tz_number_localize_exactly (value->number);

  return value->kind == TZ_CELL_TEXT ? g_strdup_printf ("\"%s\"", value->text) : g_strdup ("—");
}

const char *
tz_describe_where (TzWhere where)
{
  static const char *const words[] = {
    [TZ_WHERE_ACTIVE] = NC_ ("transaction", "moving"),
    [TZ_WHERE_CURRENT_EVENTS] = NC_ ("transaction", "awaits its turn"),
    [TZ_WHERE_FUTURE_EVENTS] = NC_ ("transaction", "awaits its time"),
    [TZ_WHERE_DELAYED] = NC_ ("transaction", "awaits entry"),
    [TZ_WHERE_RETRYING] = NC_ ("transaction", "awaits a change"),
    [TZ_WHERE_PREEMPTED] = NC_ ("transaction", "preempted"),
    [TZ_WHERE_USER_CHAIN] = NC_ ("transaction", "on a user chain"),
    [TZ_WHERE_AWAITING_RELATIVES] = NC_ ("transaction", "awaits its set"),
  };

  return g_dpgettext2 (NULL, "transaction", words[where]);
}

#include "study/theory/tz-queueing.h"

#include "base/tz-number.h"

#include <glib/gi18n.h>
#include <math.h>

/* A load of 0.1 × 10 must count as 1, whichever way it was rounded. */
#define FULL_LOAD (1 - 1e-12)

static const char *const kind_names[TZ_N_QUEUEING_KINDS] = { "M/M/1", "M/M/c", "M/M/c/K", "M/D/1", "M/G/1" };

static const struct
{
  const char *name;
  const char *title;
} parameters[TZ_N_QUEUEING_PARAMETERS] = {
  [TZ_QUEUEING_INTERVAL] = { "interval", N_ ("Mean time between arrivals") },
  [TZ_QUEUEING_SERVICE] = { "service", N_ ("Mean service time") },
  [TZ_QUEUEING_DEVIATION] = { "deviation", N_ ("Standard deviation of the service time") },
  [TZ_QUEUEING_SERVERS] = { "servers", N_ ("Number of servers") },
  [TZ_QUEUEING_PLACES] = { "places", N_ ("Places in the queue") },
};

static const char *const quantity_titles[TZ_N_QUANTITIES] = {
  [TZ_QUANTITY_UTILIZATION] = N_ ("Utilization"),
  [TZ_QUANTITY_BUSY_SERVERS] = N_ ("Mean number of busy servers"),
  [TZ_QUANTITY_QUEUE_LENGTH] = N_ ("Mean queue length"),
  [TZ_QUANTITY_WAIT] = N_ ("Mean wait"),
  [TZ_QUANTITY_NUMBER_IN_SYSTEM] = N_ ("Mean number in the system"),
  [TZ_QUANTITY_STAY] = N_ ("Mean time in the system"),
  [TZ_QUANTITY_SERVICE] = N_ ("Mean service time"),
  [TZ_QUANTITY_WAITING_SHARE] = N_ ("Probability of waiting"),
  [TZ_QUANTITY_LOSS] = N_ ("Loss probability"),
  [TZ_QUANTITY_THROUGHPUT] = N_ ("Throughput"),
};

const char *
tz_queueing_kind_get_name (TzQueueingKind kind)
{
  return kind_names[kind];
}

gboolean
tz_queueing_kind_find (const char *name, TzQueueingKind *kind)
{
  for (TzQueueingKind each = 0; each < TZ_N_QUEUEING_KINDS; each++)
    if (g_ascii_strcasecmp (name, kind_names[each]) == 0)
      {
        *kind = each;
        return TRUE;
      }

  return FALSE;
}

gboolean
tz_queueing_kind_takes (TzQueueingKind kind, TzQueueingParameter parameter)
{
  switch (parameter)
    {
    case TZ_QUEUEING_DEVIATION:
      return kind == TZ_QUEUEING_MG1;
    case TZ_QUEUEING_SERVERS:
      return kind == TZ_QUEUEING_MMC || kind == TZ_QUEUEING_MMCK;
    case TZ_QUEUEING_PLACES:
      return kind == TZ_QUEUEING_MMCK;
    default:
      return TRUE;
    }
}

const char *
tz_queueing_parameter_get_name (TzQueueingParameter parameter)
{
  return parameters[parameter].name;
}

const char *
tz_queueing_parameter_get_title (TzQueueingParameter parameter)
{
  return _ (parameters[parameter].title);
}

gboolean
tz_queueing_parameter_accepts (TzQueueingParameter parameter, double value)
{
  switch (parameter)
    {
    case TZ_QUEUEING_DEVIATION:
      return isfinite (value) && value >= 0;
    case TZ_QUEUEING_SERVERS:
    case TZ_QUEUEING_PLACES:
      return value == trunc (value) && value >= (parameter == TZ_QUEUEING_SERVERS ? 1 : 0)
             && value <= TZ_MOST_QUEUEING_SIZE;
    default:
      return isfinite (value) && value > 0;
    }
}

const char *
tz_quantity_get_title (TzQuantity quantity)
{
  return _ (quantity_titles[quantity]);
}

static guint
count_servers (const TzQueueing *self)
{
  return tz_queueing_kind_takes (self->kind, TZ_QUEUEING_SERVERS)
             ? (guint) self->parameters[TZ_QUEUEING_SERVERS]
             : 1;
}

char *
tz_queueing_get_name (const TzQueueing *self)
{
  guint servers = count_servers (self);

  if (self->kind == TZ_QUEUEING_MMCK)
    return g_strdup_printf ("M/M/%u/%u", servers, servers + (guint) self->parameters[TZ_QUEUEING_PLACES]);

  return self->kind == TZ_QUEUEING_MMC ? g_strdup_printf ("M/M/%u", servers)
                                       : g_strdup (kind_names[self->kind]);
}

static void
append_figure (GString *text, const char *symbol, double value)
{
  g_autofree char *number = tz_number_localize_briefly (value);

  g_string_append_printf (text, "%s%s\u00a0=\u00a0%s", text->len > 0 ? "; " : "", symbol, number);
}

char *
tz_queueing_describe (const TzQueueing *self)
{
  gboolean is_erlang = self->kind == TZ_QUEUEING_MMCK && self->parameters[TZ_QUEUEING_PLACES] == 0;
  g_autofree char *name = tz_queueing_get_name (self);
  g_autoptr (GString) figures = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  append_figure (figures, "λ", 1 / self->parameters[TZ_QUEUEING_INTERVAL]);
  append_figure (figures, "μ", 1 / self->parameters[TZ_QUEUEING_SERVICE]);
  if (self->kind == TZ_QUEUEING_MG1)
    append_figure (figures, "σ", self->parameters[TZ_QUEUEING_DEVIATION]);
  append_figure (figures, "ρ", tz_queueing_get_load (self));

  g_string_printf (text, is_erlang ? _ ("Erlang’s loss system %s: %s.") : _ ("Queueing system %s: %s."), name,
                   figures->str);
  if (!tz_queueing_is_steady (self))
    g_string_append_printf (text, " %s",
                            _ ("The load is 1 or more, so the queue grows without bound and there is no "
                               "steady state."));

  return g_string_free (text, FALSE);
}

double
tz_queueing_get_load (const TzQueueing *self)
{
  return self->parameters[TZ_QUEUEING_SERVICE] / self->parameters[TZ_QUEUEING_INTERVAL]
         / count_servers (self);
}

gboolean
tz_queueing_is_steady (const TzQueueing *self)
{
  return self->kind == TZ_QUEUEING_MMCK || tz_queueing_get_load (self) < FULL_LOAD;
}

gboolean
tz_queueing_is_alike (const TzQueueing *self, const TzQueueing *other)
{
  return self->kind == other->kind && count_servers (self) == count_servers (other)
         && self->parameters[TZ_QUEUEING_PLACES] == other->parameters[TZ_QUEUEING_PLACES];
}

/* The share of time that the system is full, and the rest, which is kept apart because it may be tiny. */
typedef struct
{
  double full;
  double open;
} Occupancy;

/* The same system with room for one more, who arrives `ratio` times as fast as he leaves. Only probabilities
 * are carried from step to step, so nothing overflows as the textbook's powers and factorials do. */
static Occupancy
add_room (Occupancy before, double ratio)
{
  double weight = ratio * before.full;

  return (Occupancy){ weight / (1 + weight), 1 / (1 + weight) };
}

static Occupancy
solve_erlang_loss (guint servers, double load)
{
  Occupancy occupancy = { 1, 0 };

  for (guint i = 1; i <= servers; i++)
    occupancy = add_room (occupancy, load * servers / i);

  return occupancy;
}

/* Gives the share of customers that is let in. */
static double
solve_limited_queue (const TzQueueing *self, double *figures)
{
  double load = tz_queueing_get_load (self);
  Occupancy occupancy = solve_erlang_loss (count_servers (self), load);
  double all_busy = occupancy.full;

  figures[TZ_QUANTITY_QUEUE_LENGTH] = figures[TZ_QUANTITY_WAITING_SHARE] = 0;
  for (guint i = 1; i <= (guint) self->parameters[TZ_QUEUEING_PLACES]; i++)
    {
      /* Those who are let in see the system that has one place less. */
      figures[TZ_QUANTITY_WAITING_SHARE] = all_busy;
      occupancy = add_room (occupancy, load);
      all_busy = occupancy.open * all_busy + occupancy.full;
      figures[TZ_QUANTITY_QUEUE_LENGTH] = occupancy.open * figures[TZ_QUANTITY_QUEUE_LENGTH]
                                          + occupancy.full * i;
    }

  figures[TZ_QUANTITY_LOSS] = occupancy.full;
  return occupancy.open;
}

/* Erlang's delay formula, scaled by the variation of the service time as Pollaczek and Khinchine found. */
static double
solve_endless_queue (const TzQueueing *self, double *figures)
{
  double load = tz_queueing_get_load (self);
  Occupancy occupancy = solve_erlang_loss (count_servers (self), load);
  double waiting = occupancy.full / (1 - load * occupancy.open);
  double variation = self->kind == TZ_QUEUEING_MD1 ? 0 : 1;

  if (self->kind == TZ_QUEUEING_MG1)
    variation = self->parameters[TZ_QUEUEING_DEVIATION] / self->parameters[TZ_QUEUEING_SERVICE];

  figures[TZ_QUANTITY_WAITING_SHARE] = waiting;
  figures[TZ_QUANTITY_QUEUE_LENGTH] = waiting * load / (1 - load) * (1 + variation * variation) / 2;
  figures[TZ_QUANTITY_LOSS] = 0;
  return 1;
}

void
tz_queueing_solve (const TzQueueing *self, double figures[TZ_N_QUANTITIES])
{
  double service = self->parameters[TZ_QUEUEING_SERVICE];
  double throughput;

  if (!tz_queueing_is_steady (self))
    {
      for (TzQuantity quantity = 0; quantity < TZ_N_QUANTITIES; quantity++)
        figures[quantity] = NAN;
      return;
    }

  throughput = (self->kind == TZ_QUEUEING_MMCK ? solve_limited_queue : solve_endless_queue) (self, figures)
               / self->parameters[TZ_QUEUEING_INTERVAL];

  figures[TZ_QUANTITY_THROUGHPUT] = throughput;
  figures[TZ_QUANTITY_SERVICE] = service;
  figures[TZ_QUANTITY_BUSY_SERVERS] = throughput * service;
  figures[TZ_QUANTITY_UTILIZATION] = throughput * service / count_servers (self);
  figures[TZ_QUANTITY_WAIT] = figures[TZ_QUANTITY_QUEUE_LENGTH] / throughput;
  figures[TZ_QUANTITY_STAY] = figures[TZ_QUANTITY_WAIT] + service;
  figures[TZ_QUANTITY_NUMBER_IN_SYSTEM] = figures[TZ_QUANTITY_STAY] * throughput;
}

#include "engine/tz-engine.h"

enum
{
  /* Segments for all series together, and the fewest for one. */
  BUDGET = 1 << 18,
  SMALLEST_CAPACITY = 1 << 4,
  /* Every report keeps its series, so those of a model that prints many get coarser. */
  REPORTS_AT_FULL_SIZE = 16,
};

/* In the order of TzSeriesKind. */
static const struct
{
  TzClass entity_class;
  gboolean counts_waiters;
} sources[] = {
  { TZ_CLASS_QUEUE },         { TZ_CLASS_FACILITY },   { TZ_CLASS_STORAGE },   { TZ_CLASS_FACILITY, TRUE },
  { TZ_CLASS_STORAGE, TRUE }, { TZ_CLASS_USER_CHAIN }, { TZ_CLASS_SAVEVALUE },
};

G_STATIC_ASSERT (G_N_ELEMENTS (sources) == TZ_SERIES_SAVEVALUE + 1);

static TzRecorder **
get_recorder (TzEntity *entity, TzSeriesKind kind)
{
  return sources[kind].counts_waiters ? &((TzServer *) entity)->waiting_series : &entity->series;
}

static GPtrArray *
list_recorders (const TzSimulation *sim)
{
  GPtrArray *recorders = g_ptr_array_new ();

  for (TzSeriesKind kind = 0; kind < G_N_ELEMENTS (sources); kind++)
    {
      const GPtrArray *entities = sim->entities[sources[kind].entity_class].all;

      for (guint i = 0; i < entities->len; i++)
        if (*get_recorder (entities->pdata[i], kind) != NULL)
          g_ptr_array_add (recorders, *get_recorder (entities->pdata[i], kind));
    }

  return recorders;
}

static void
share_out (TzSimulation *sim)
{
  guint64 demand = (guint64) sim->n_series * (1 + sim->n_reports / REPORTS_AT_FULL_SIZE);
  guint capacity = TZ_LARGEST_SERIES;
  g_autoptr (GPtrArray) recorders = NULL;

  while (capacity > SMALLEST_CAPACITY && capacity * demand > BUDGET)
    capacity /= 2;
  if (capacity == sim->series_capacity)
    return;

  sim->series_capacity = capacity;
  recorders = list_recorders (sim);
  for (guint i = 0; i < recorders->len; i++)
    tz_recorder_set_capacity (recorders->pdata[i], capacity);
}

void
tz_recording_begin (TzSimulation *sim, TzEntity *entity)
{
  double value = entity->entity_class == TZ_CLASS_SAVEVALUE ? ((TzSavevalue *) entity)->value.number : 0;

  for (TzSeriesKind kind = 0; kind < G_N_ELEMENTS (sources) && sim->options.record_series; kind++)
    if (sources[kind].entity_class == entity->entity_class)
      {
        TzRecorder *recorder;

        sim->n_series++;
        share_out (sim);
        recorder = *get_recorder (entity, kind) = tz_recorder_new (0, value, sim->series_capacity);
        if (sim->start_time > 0)
          tz_recorder_reset (recorder, sim->start_time);
      }
}

void
tz_recording_begin_all (TzSimulation *sim)
{
  for (TzClass entity_class = 1; entity_class < TZ_N_CLASSES; entity_class++)
    for (guint i = 0; i < sim->entities[entity_class].all->len; i++)
      tz_recording_begin (sim, sim->entities[entity_class].all->pdata[i]);
}

void
tz_recording_reset (TzSimulation *sim)
{
  g_autoptr (GPtrArray) recorders = list_recorders (sim);

  for (guint i = 0; i < recorders->len; i++)
    tz_recorder_reset (recorders->pdata[i], sim->clock);
}

void
tz_recording_report (TzSimulation *sim, TzReport *report)
{
  if (!sim->options.record_series)
    return;

  share_out (sim);
  for (TzSeriesKind kind = 0; kind < G_N_ELEMENTS (sources); kind++)
    {
      g_autoptr (GPtrArray) entities = tz_entities_sort (sim, sources[kind].entity_class);

      for (guint i = 0; i < entities->len; i++)
        {
          TzEntity *entity = entities->pdata[i];
          TzSeries *series = tz_recorder_to_series (*get_recorder (entity, kind), sim->clock);

          series->kind = kind;
          series->name = g_strdup (entity->title);
          series->capacity = kind == TZ_SERIES_STORAGE ? (double) ((TzServer *) entity)->capacity : 1;
          g_ptr_array_add (report->series, series);
        }
    }
}

/* The system numerical attributes. */

#include "engine/tz-engine.h"

enum
{
  THOUSAND = 1000
};

gboolean
tz_sna_is_average (TzSna sna)
{
  switch (sna)
    {
    case TZ_SNA_FR:
    case TZ_SNA_FT:
    case TZ_SNA_SA:
    case TZ_SNA_SR:
    case TZ_SNA_ST:
    case TZ_SNA_QA:
    case TZ_SNA_QT:
    case TZ_SNA_QX:
    case TZ_SNA_CA:
    case TZ_SNA_CT:
    case TZ_SNA_TB:
    case TZ_SNA_TD:
      return TRUE;
    default:
      return FALSE;
    }
}

double
tz_sna_average (const TzSimulation *sim, TzSna sna, const TzEntity *entity)
{
  double area = tz_entity_get_area (entity, sim->clock);
  double mean_content = tz_ratio (area, sim->clock - entity->start_time);

  switch (sna)
    {
    case TZ_SNA_FR:
    case TZ_SNA_SR:
      return THOUSAND * mean_content / (double) ((const TzServer *) entity)->capacity;
    case TZ_SNA_FT:
    case TZ_SNA_ST:
    case TZ_SNA_QT:
    case TZ_SNA_CT:
      return tz_ratio (area, (double) entity->entries);
    case TZ_SNA_QX:
      return tz_ratio (area, (double) (entity->entries - ((const TzQueue *) entity)->zero_entries));
    case TZ_SNA_TB:
      return tz_table_get_mean ((const TzTable *) entity);
    case TZ_SNA_TD:
      return tz_table_get_deviation ((const TzTable *) entity);
    default:
      return mean_content;
    }
}

gint64
tz_sna_count (TzSimulation *sim, TzSna sna, TzEntity *entity)
{
  const TzServer *server = (TzServer *) entity;

  switch (sna)
    {
    case TZ_SNA_W:
      return tz_block_count_transactions (sim, (TzInstruction *) entity);
    case TZ_SNA_N:
    case TZ_SNA_FC:
    case TZ_SNA_SC:
    case TZ_SNA_QC:
    case TZ_SNA_CC:
    case TZ_SNA_TC:
      return entity->entries;
    case TZ_SNA_SM:
    case TZ_SNA_QM:
    case TZ_SNA_CM:
      return entity->maximum;
    case TZ_SNA_QZ:
      return ((TzQueue *) entity)->zero_entries;
    case TZ_SNA_FI:
    case TZ_SNA_FNI:
      return (entity->content > 0 && ((TzFacility *) entity)->owner.capture == TZ_CAPTURE_INTERRUPT)
             == (sna == TZ_SNA_FI);
    case TZ_SNA_FV:
    case TZ_SNA_SV:
      return !server->is_unavailable;
    case TZ_SNA_FNU:
    case TZ_SNA_SE:
    case TZ_SNA_LR:
      return entity->content == 0;
    case TZ_SNA_SNE:
      return entity->content > 0;
    case TZ_SNA_SF:
      return entity->content == server->capacity;
    case TZ_SNA_SNF:
      return entity->content < server->capacity;
    case TZ_SNA_R:
      return server->capacity - entity->content;
    default:
      return entity->content;
    }
}

static gboolean
read_clock (TzSimulation *sim, double since, TzValue *result)
{
  tz_entity_was_read (sim, &sim->scheduler.passing_time);
  *result = sim->has_whole_clock ? TZ_INTEGER (sim->clock - since) : TZ_REAL (sim->clock - since);
  return TRUE;
}

static gboolean
give (TzValue value, TzValue *result)
{
  *result = value;
  return TRUE;
}

static gboolean
read_of_transaction (TzSimulation *sim, TzSna sna, TzEntity *entity, TzTransaction *subject, TzValue *result)
{
  const TzValue *mark;

  if (subject == NULL)
    return tz_stop (sim, NO_ACTIVE_TRANSACTION, tz_snas[sna].name);

  switch (sna)
    {
    case TZ_SNA_XN1:
      return give (TZ_INTEGER (subject->number), result);
    case TZ_SNA_PR:
      return give (TZ_INTEGER (subject->priority), result);
    case TZ_SNA_A1:
      return give (TZ_INTEGER (subject->family), result);
    case TZ_SNA_M1:
      return read_clock (sim, subject->mark_time, result);
    case TZ_SNA_MP:
      return (mark = tz_transaction_read (sim, subject, entity)) != NULL
             && read_clock (sim, mark->number, result);
    default:
      tz_entity_was_read (sim, entity);
      return give (TZ_INTEGER (tz_block_holds_relative ((TzInstruction *) entity, subject)), result);
    }
}

G_GNUC_NO_INLINE gboolean
tz_sna_read (TzSimulation *sim, TzSna sna, TzEntity *entity, TzTransaction *subject, TzValue *result)
{
  switch (sna)
    {
    case TZ_SNA_AC1:
      return read_clock (sim, 0, result);
    case TZ_SNA_C1:
      return read_clock (sim, sim->start_time, result);
    case TZ_SNA_TG1:
      tz_entity_was_read (sim, &sim->scheduler.passing_time);
      return give (TZ_INTEGER (sim->termination_count), result);
    case TZ_SNA_Z1:
      return give (TZ_INTEGER (MAX (0, TZ_LIMIT_TRANSACTIONS - sim->pool.n_live) * sizeof (TzTransaction)),
                   result);
    case TZ_SNA_RN:
      return tz_may_change_model (sim)
             && give (TZ_INTEGER (tz_stream_below (((TzRandomStream *) entity)->stream, THOUSAND)), result);
    case TZ_SNA_XN1:
    case TZ_SNA_PR:
    case TZ_SNA_A1:
    case TZ_SNA_M1:
    case TZ_SNA_MP:
    case TZ_SNA_MB:
      return read_of_transaction (sim, sna, entity, subject, result);
    default:
      break;
    }

  tz_entity_was_read (sim, entity);
  if (sna == TZ_SNA_X)
    return give (((TzSavevalue *) entity)->value, result);
  if (entity->entity_class == TZ_CLASS_TABLE)
    tz_table_catch_up (sim, (TzTable *) entity);

  return give (tz_sna_is_average (sna) ? TZ_REAL (tz_sna_average (sim, sna, entity))
                                       : TZ_INTEGER (tz_sna_count (sim, sna, entity)),
               result);
}

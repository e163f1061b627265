/* QUEUE, DEPART and TABULATE. */

#include "engine/tz-engine.h"

static TzQueueTicket *
find_ticket (TzSimulation *sim, const TzTransaction *transaction, const TzQueue *queue)
{
  const GArray *tickets = transaction->extras != NULL ? transaction->extras->tickets : NULL;

  tz_toil_over_links (sim, tickets != NULL ? tickets->len : 0);
  for (guint i = 0; tickets != NULL && i < tickets->len; i++)
    if (g_array_index (tickets, TzQueueTicket, i).queue == &queue->entity)
      return &g_array_index (tickets, TzQueueTicket, i);

  return NULL;
}

/* Joining a queue again adds to the ticket, so that one who never departs does not gather them. */
G_GNUC_NO_INLINE static void
issue_further_ticket (TzSimulation *sim, TzTransaction *transaction, TzQueue *queue, gint64 units,
                      double clock)
{
  TzQueueTicket *held = find_ticket (sim, transaction, queue);
  TzQueueTicket ticket = { &queue->entity, units + (held != NULL ? held->units : 0), clock };

  if (held != NULL)
    *held = ticket;
  else
    {
      tz_pool_take_place (sim);
      g_array_append_val (tz_transaction_ensure_extras (transaction)->tickets, ticket);
    }
}

/* Gives the time of joining, or a negative one if there is no such ticket. */
G_GNUC_NO_INLINE static double
redeem_further_ticket (TzSimulation *sim, TzTransaction *transaction, const TzQueue *queue, gint64 units)
{
  TzQueueTicket *ticket = find_ticket (sim, transaction, queue);
  double since = ticket != NULL ? ticket->since : -1;

  if (ticket != NULL && (ticket->units -= units) <= 0)
    {
      sim->pool.n_places--;
      g_array_remove_index_fast (transaction->extras->tickets,
                                 ticket - &g_array_index (transaction->extras->tickets, TzQueueTicket, 0));
    }

  return since;
}

void
tz_queue_join (TzSimulation *sim, TzQueue *self, TzTransaction *transaction, gint64 units)
{
  if (TZ_LIKELY (transaction->ticket_queue == 0 && units == 1))
    {
      transaction->ticket_queue = self->entity.serial;
      transaction->ticket_time = sim->clock;
    }
  else
    issue_further_ticket (sim, transaction, self, units, sim->clock);

  self->entity.entries += units;
  tz_entity_occupy (&self->entity, units, sim->clock);
  tz_entity_changed (sim, &self->entity);
}

static inline void
tabulate_wait (TzSimulation *sim, const TzQueue *self, double wait)
{
  gint64 n_tables = 0;

  for (const GSList *link = self->tables; link != NULL; link = link->next, n_tables++)
    tz_table_record (sim, link->data, wait, 1);
  tz_toil_over_links (sim, n_tables);
}

gboolean
tz_queue_leave (TzSimulation *sim, TzQueue *self, TzTransaction *transaction, gint64 units)
{
  double since = transaction->ticket_time;

  if (TZ_LIKELY (transaction->ticket_queue == self->entity.serial))
    transaction->ticket_queue = 0;
  else
    since = redeem_further_ticket (sim, transaction, self, units);

  self->zero_entries += since == sim->clock ? units : 0;
  tz_entity_vacate (&self->entity, units, sim->clock);
  tz_entity_changed (sim, &self->entity);

  if (TZ_UNLIKELY (self->tables != NULL) && since >= 0)
    tabulate_wait (sim, self, sim->clock - since);

  return since >= 0;
}

static inline TzStep
queue_up (TzSimulation *sim, TzInstruction *self, TzTransaction *mover, gint64 units)
{
  if (TZ_UNLIKELY ((guint64) units > G_MAXINT32))
    return units < 0 ? tz_reject_count (sim, self, TZ_B, 0) : tz_stop (sim, OVERFLOW);

  tz_queue_join (sim, (TzQueue *) self->operands[TZ_A].entity, mover, units);
  return TZ_STEP_ON;
}

TzStep
tz_do_queue (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return queue_up (sim, self, mover, tz_operand_get_integer (&self->operands[TZ_B], 1));
}

TzStep
tz_do_queue_one (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return queue_up (sim, self, mover, 1);
}

static inline TzStep
depart (TzSimulation *sim, TzInstruction *self, TzTransaction *mover, gint64 units)
{
  TzEntity *queue = self->operands[TZ_A].entity;

  if (TZ_UNLIKELY ((guint64) units > (guint64) queue->content))
    return units < 0 ? tz_reject_count (sim, self, TZ_B, 0)
                     : tz_stop (sim, NEGATIVE_QUEUE, tz_spell (sim, (double) units), queue->title,
                                tz_spell (sim, (double) queue->content));

  if (TZ_UNLIKELY (!tz_queue_leave (sim, (TzQueue *) queue, mover, units)))
    tz_warn (sim, self, NOT_IN_QUEUE, queue->title);

  return TZ_STEP_ON;
}

TzStep
tz_do_depart (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return depart (sim, self, mover, tz_operand_get_integer (&self->operands[TZ_B], 1));
}

TzStep
tz_do_depart_one (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return depart (sim, self, mover, 1);
}

TzStep
tz_do_tabulate (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzTable *table = (TzTable *) self->operands[TZ_A].entity;
  gint64 weight = tz_operand_get_integer (&self->operands[TZ_B], 1);
  gint64 patience = TZ_LIMIT_OPERAND_STEPS;
  TzValue value = TZ_REAL (sim->clock);

  if (weight < 0)
    return tz_reject_count (sim, self, TZ_B, 0);
  if (table->queue != NULL)
    return tz_stop (sim, NOT_DEFINED_YET, table->entity.title, tz_verbs[TZ_VERB_TABLE].name);

  if (table->mode == TZ_KEYWORD_RT)
    {
      tz_table_catch_up (sim, table);
      table->entity.content = tz_truncate ((double) (table->entity.content + weight));
      return TZ_STEP_ON;
    }

  if (table->argument != NULL && !tz_machine_run_now (sim, table->argument, mover, &patience, &value))
    return TZ_STEP_BREAK;

  if (!table->takes_differences)
    tz_table_record (sim, table, value.number, weight);
  else if (table->has_previous)
    tz_table_record (sim, table, value.number - table->previous, weight);
  table->previous = value.number;
  table->has_previous = TRUE;

  return TZ_STEP_ON;
}

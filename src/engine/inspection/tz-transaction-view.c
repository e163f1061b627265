/* Transactions, as a debugger shows them. */

#include "engine/tz-engine.h"

static void
list_with_followers (TzTransaction *transaction, GPtrArray *list)
{
  g_ptr_array_add (list, transaction);
  tz_retry_list_followers (transaction, list);
}

GPtrArray *
tz_list_current_events (const TzSimulation *sim)
{
  GPtrArray *list = g_ptr_array_new ();

  if (sim->active != NULL)
    list_with_followers (sim->active, list);
  for (TzTransaction *each = sim->scheduler.passed_over.first; each != NULL; each = each->next)
    list_with_followers (each, list);
  for (TzTransaction *each = sim->scheduler.current_events.first; each != NULL; each = each->next)
    list_with_followers (each, list);

  return list;
}

static void
list_if_waiting (TzTransaction *transaction, gpointer list)
{
  if (transaction->place > TZ_PLACE_FUTURE_EVENTS)
    g_ptr_array_add (list, transaction);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const TzTransaction *const *) a)->number < (*(const TzTransaction *const *) b)->number ? -1 : 1;
}

static TzTransactionRow
describe (const TzSimulation *sim, const TzTransaction *transaction)
{
  static const TzWhere wheres[] = {
    [TZ_PLACE_CURRENT_EVENTS] = TZ_WHERE_CURRENT_EVENTS,
    [TZ_PLACE_PASSED_OVER] = TZ_WHERE_CURRENT_EVENTS,
    [TZ_PLACE_FUTURE_EVENTS] = TZ_WHERE_FUTURE_EVENTS,
    [TZ_PLACE_INTERRUPTED] = TZ_WHERE_PREEMPTED,
    [TZ_PLACE_RETRY] = TZ_WHERE_RETRYING,
    [TZ_PLACE_DELAY] = TZ_WHERE_DELAYED,
    [TZ_PLACE_PENDING] = TZ_WHERE_DELAYED,
    [TZ_PLACE_USER_CHAIN] = TZ_WHERE_USER_CHAIN,
    [TZ_PLACE_MATCH] = TZ_WHERE_AWAITING_RELATIVES,
  };

  return (TzTransactionRow){
    .number = transaction->number,
    .family = transaction->family,
    .mark_time = transaction->mark_time,
    .due_time = transaction->place == TZ_PLACE_FUTURE_EVENTS ? transaction->due_time : 0,
    .priority = transaction->priority,
    .block = transaction->block - sim->blocks,
    .next_block = transaction->next_block - sim->blocks,
    .where = wheres[transaction->place],
  };
}

GArray *
tz_simulation_list_transactions (TzSimulation *self, TzListing listing)
{
  g_autoptr (GPtrArray) list = NULL;
  GArray *rows;

  if (listing == TZ_LISTING_WAITING)
    {
      list = g_ptr_array_new ();
      tz_transactions_foreach (&self->pool, list_if_waiting, list);
      g_ptr_array_sort (list, compare_numbers);
    }
  else
    list = listing == TZ_LISTING_CURRENT_EVENTS ? tz_list_current_events (self)
                                                : tz_event_queue_list (&self->future_events);

  rows = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (TzTransactionRow)), list->len);
  for (guint i = 0; i < list->len; i++)
    g_array_index (rows, TzTransactionRow, i) = describe (self, list->pdata[i]);

  return rows;
}

static void
clear_mention (gpointer data)
{
  TzMention *mention = data;

  g_free (mention->name);
  if (mention->value.kind == TZ_CELL_TEXT)
    g_free ((char *) mention->value.text);
}

GArray *
tz_mentions_new (void)
{
  GArray *mentions = g_array_new (FALSE, FALSE, sizeof (TzMention));

  g_array_set_clear_func (mentions, clear_mention);
  return mentions;
}

static void
mention (GArray *mentions, const TzEntity *entity, TzCell value)
{
  TzMention added = { entity->entity_class, g_strdup (entity->title), value };

  g_array_append_val (mentions, added);
}

static void
mention_parameters (const TzSimulation *sim, const TzTransaction *transaction, GArray *mentions)
{
  for (guint i = 0; i < tz_transaction_count_parameters (transaction); i++)
    {
      const TzParameter *parameter = &transaction->parameters->items[i];

      mention (mentions, tz_entity_find (sim, TZ_CLASS_PARAMETER, parameter->key),
               parameter->value.kind == TZ_VALUE_TEXT
                   ? TZ_CELL_OF_TEXT (tz_heap_dup_text (&sim->heap, parameter->value))
                   : TZ_CELL_OF_NUMBER (parameter->value.number));
    }
}

static void
mention_held (const TzSimulation *sim, const TzTransaction *transaction, GArray *mentions)
{
  const GPtrArray *facilities = sim->entities[TZ_CLASS_FACILITY].all;
  const GPtrArray *queues = sim->entities[TZ_CLASS_QUEUE].all;
  const TzExtras *extras = transaction->extras;

  for (guint i = 0; i < facilities->len && transaction->n_claims > 0; i++)
    if (((TzFacility *) facilities->pdata[i])->owner.transaction == transaction)
      mention (mentions, facilities->pdata[i], TZ_CELL_NONE);

  for (guint i = 0; i < queues->len && transaction->ticket_queue != 0; i++)
    if (((TzEntity *) queues->pdata[i])->serial == transaction->ticket_queue)
      mention (mentions, queues->pdata[i], TZ_CELL_OF_NUMBER (1));

  if (extras == NULL)
    return;

  for (guint i = 0; i < extras->tickets->len; i++)
    {
      const TzQueueTicket *ticket = &g_array_index (extras->tickets, TzQueueTicket, i);

      mention (mentions, ticket->queue, TZ_CELL_OF_NUMBER (ticket->units));
    }
  for (const GSList *link = extras->memberships; link != NULL; link = link->next)
    mention (mentions, &((TzMembership *) link->data)->group->entity, TZ_CELL_NONE);
}

static void
mention_awaited (const TzSimulation *sim, const TzTransaction *transaction, GArray *mentions)
{
  g_autoptr (GPtrArray) awaited = g_ptr_array_new ();

  if (transaction->place >= TZ_PLACE_DELAY)
    g_ptr_array_add (awaited, transaction->entity);
  if (transaction->care & TZ_CARE_RETRYING)
    tz_retry_list_awaited (transaction, awaited);
  for (const GSList *link = transaction->is_preempted ? transaction->extras->preempted_at : NULL;
       link != NULL; link = link->next)
    g_ptr_array_add (awaited, link->data);

  for (guint i = 0; i < awaited->len; i++)
    {
      const TzEntity *entity = awaited->pdata[i];
      const TzTransaction *owner = entity->entity_class == TZ_CLASS_FACILITY
                                       ? ((const TzFacility *) entity)->owner.transaction
                                       : NULL;

      if (entity->entity_class == TZ_CLASS_BLOCK)
        {
          TzMention block = { TZ_CLASS_BLOCK,
                              g_strdup_printf ("%td", (const TzInstruction *) entity - sim->blocks) };

          g_array_append_val (mentions, block);
        }
      else if (entity->title != NULL)
        mention (mentions, entity, owner != NULL ? TZ_CELL_OF_NUMBER (owner->number) : TZ_CELL_NONE);
    }
}

TzTransactionView *
tz_simulation_view_transaction (TzSimulation *self, gint64 number)
{
  const TzTransaction *transaction = number != 0 ? tz_transaction_find (self, number) : self->active;
  TzTransactionView *view;

  if (transaction == NULL || transaction->next_block == NULL)
    return NULL;

  view = g_new (TzTransactionView, 1);
  *view = (TzTransactionView){ describe (self, transaction), tz_mentions_new (), tz_mentions_new (),
                               tz_mentions_new () };
  mention_parameters (self, transaction, view->parameters);
  mention_held (self, transaction, view->held);
  mention_awaited (self, transaction, view->awaited);

  return view;
}

void
tz_transaction_view_free (TzTransactionView *self)
{
  g_array_unref (self->parameters);
  g_array_unref (self->held);
  g_array_unref (self->awaited);
  g_free (self);
}

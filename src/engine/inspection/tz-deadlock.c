/* Finding a deadlock. Every facility and storage with waiters is first taken to be jammed. One that can
 * still admit somebody is let off, and with it whatever its waiters hold. Those that remain wait for one
 * another. */

#include "engine/inspection/tz-stall.h"
#include "engine/tz-engine.h"

enum
{
  /* Each costs a walk over the model and over all waiters. */
  MOST_STORAGES = 32
};

typedef struct
{
  const TzServer *server;
  gboolean is_jammed;
  /* The least that any waiter asks for, and the units of those who wait for something jammed. */
  gint64 least_request;
  gint64 stuck_units;
  /* Of Tie: who holds it, and what its waiters hold. */
  GSList *holders;
  GSList *holdings;
  /* From 1, its place on the path that is being followed. */
  guint step;
} Jam;

/* The units of `held` that belong to those who wait for `awaited`, and the oldest of them. */
typedef struct
{
  Jam *held;
  Jam *awaited;
  gint64 units;
  const TzTransaction *holder;
} Tie;

typedef struct
{
  const TzSimulation *sim;
  GPtrArray *jams;
  GHashTable *by_server;
  GQueue let_off;
} Search;

static void
free_jam (gpointer data)
{
  Jam *jam = data;

  g_slist_free_full (jam->holders, g_free);
  g_slist_free (jam->holdings);
  g_free (jam);
}

static gboolean
is_storage (const TzServer *server)
{
  return server->entity.entity_class == TZ_CLASS_STORAGE;
}

static void
list_jams (Search *self, TzClass entity_class)
{
  const GPtrArray *servers = self->sim->entities[entity_class].all;

  for (guint i = 0; i < servers->len; i++)
    {
      const TzServer *server = servers->pdata[i];
      Jam jam = { server, TRUE, is_storage (server) ? G_MAXINT64 : 1 };

      if (server->n_waiting == 0)
        continue;

      for (TzTransaction *each = server->delay.first; each != NULL && is_storage (server); each = each->next)
        jam.least_request = MIN (jam.least_request, tz_storage_count_awaited_units (each));
      g_ptr_array_add (self->jams, g_memdup2 (&jam, sizeof jam));
      g_hash_table_insert (self->by_server, servers->pdata[i], self->jams->pdata[self->jams->len - 1]);
    }
}

static Jam *
find_awaited (const Search *self, const TzTransaction *transaction)
{
  if (transaction == NULL || (transaction->place != TZ_PLACE_DELAY && transaction->place != TZ_PLACE_PENDING))
    return NULL;

  return g_hash_table_lookup (self->by_server, transaction->entity);
}

/* Who holds what */

static void
add_tie (Tie tie)
{
  if (tie.awaited == NULL || tie.units == 0)
    return;

  tie.held->stuck_units += tie.units;
  tie.held->holders = g_slist_prepend (tie.held->holders, g_memdup2 (&tie, sizeof tie));
  tie.awaited->holdings = g_slist_prepend (tie.awaited->holdings, tie.held->holders->data);
}

static void
count_holders (Tie *tie, const TzChain *chain, const gint64 *units, const TzInstruction *blocks)
{
  for (const TzTransaction *each = chain->first; each != NULL; each = each->next)
    if (units[each->next_block - blocks] > 0)
      {
        tie->units += units[each->next_block - blocks];
        if (tie->holder == NULL || each->number < tie->holder->number)
          tie->holder = each;
      }
}

static void
tie_storage (const Search *self, const TzFlow *flow, Jam *jam)
{
  g_autofree gint64 *units = tz_storage_trace_holdings (self->sim, flow, jam->server);

  for (guint i = 0; units != NULL && i < self->jams->len; i++)
    {
      Tie tie = { jam, self->jams->pdata[i] };
      const TzServer *awaited = tie.awaited->server;

      count_holders (&tie, &awaited->delay, units, self->sim->blocks);
      if (!is_storage (awaited))
        count_holders (&tie, &((const TzFacility *) awaited)->pending, units, self->sim->blocks);
      add_tie (tie);
    }
}

static void
tie_jams (const Search *self)
{
  g_autoptr (TzFlow) flow = NULL;
  guint n_storages = 0;

  for (guint i = 0; i < self->jams->len; i++)
    {
      Jam *jam = self->jams->pdata[i];

      if (!is_storage (jam->server))
        {
          const TzTransaction *owner = ((const TzFacility *) jam->server)->owner.transaction;

          add_tie ((Tie){ jam, find_awaited (self, owner), 1, owner });
        }
      else if (n_storages++ < MOST_STORAGES)
        {
          flow = flow != NULL ? flow : tz_flow_new (self->sim->model);
          tie_storage (self, flow, jam);
        }
    }
}

/* Who can still move */

static void
let_off (Search *self, Jam *jam)
{
  if (jam == NULL || !jam->is_jammed)
    return;

  jam->is_jammed = FALSE;
  g_queue_push_tail (&self->let_off, jam);
}

static void
let_off_unless_stuck (Search *self, Jam *jam)
{
  gint64 capacity = is_storage (jam->server) ? jam->server->capacity : 1;

  /* A LEAVE from the console can leave the storage with less than the block graph accounts for. */
  if (jam->stuck_units == 0 || capacity - jam->stuck_units >= jam->least_request
      || jam->stuck_units > jam->server->entity.content)
    let_off (self, jam);
}

/* PREEMPT and FUNAVAIL can take the facility away, and send its users and waiters elsewhere. */
static void
let_off_those_at_mercy_of (Search *self, const TzInstruction *block)
{
  const GPtrArray *facilities = self->sim->entities[TZ_CLASS_FACILITY].all;

  for (guint i = 0; i < facilities->len; i++)
    {
      const TzFacility *facility = facilities->pdata[i];

      if (!tz_block_may_name (block, &facility->server))
        continue;

      let_off (self, g_hash_table_lookup (self->by_server, facility));
      let_off (self, find_awaited (self, facility->owner.transaction));
      for (const GList *link = facility->interrupted.head; link != NULL; link = link->next)
        let_off (self, find_awaited (self, ((const TzClaim *) link->data)->transaction));
    }
}

static void
let_off_breakable (Search *self)
{
  const TzSimulation *sim = self->sim;
  gboolean displaces = FALSE;

  for (const TzInstruction *block = &sim->blocks[1]; block <= &sim->blocks[sim->n_blocks]; block++)
    if (block->verb == TZ_VERB_PREEMPT || block->verb == TZ_VERB_FUNAVAIL)
      let_off_those_at_mercy_of (self, block);
    else
      displaces |= block->verb == TZ_VERB_DISPLACE;

  for (guint i = 0; displaces && i < self->jams->len; i++)
    let_off (self, self->jams->pdata[i]);
}

static void
spread_relief (Search *self)
{
  const Jam *jam;

  for (guint i = 0; i < self->jams->len; i++)
    let_off_unless_stuck (self, self->jams->pdata[i]);

  while ((jam = g_queue_pop_head (&self->let_off)) != NULL)
    for (const GSList *link = jam->holdings; link != NULL; link = link->next)
      {
        const Tie *tie = link->data;

        tie->held->stuck_units -= tie->units;
        let_off_unless_stuck (self, tie->held);
      }
}

/* The cycle */

/* What is still jammed has units stuck, so there is always such a holder. */
static const Tie *
find_stuck_holder (const Jam *jam)
{
  const GSList *link = jam->holders;

  while (!((const Tie *) link->data)->awaited->is_jammed)
    link = link->next;

  return link->data;
}

static GArray *
follow_holders (Jam *jam)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (TzHold));
  GArray *cycle = g_array_new (FALSE, FALSE, sizeof (TzHold));
  const TzHold *holds;
  guint first, oldest;

  while (jam->step == 0)
    {
      const Tie *tie = find_stuck_holder (jam);
      TzHold hold = { tie->holder, jam->server };

      jam->step = g_array_append_val (path, hold)->len;
      jam = tie->awaited;
    }

  holds = &g_array_index (path, TzHold, 0);
  first = oldest = jam->step - 1;
  for (guint i = first; i < path->len; i++)
    if (holds[i].transaction->number < holds[oldest].transaction->number)
      oldest = i;

  g_array_append_vals (cycle, &holds[oldest], path->len - oldest);
  return g_array_append_vals (cycle, &holds[first], oldest - first);
}

GArray *
tz_deadlock_find (const TzSimulation *sim, gboolean others_move)
{
  g_autoptr (GPtrArray) jams = g_ptr_array_new_with_free_func (free_jam);
  g_autoptr (GHashTable) by_server = g_hash_table_new (NULL, NULL);
  Search self = { sim, jams, by_server };

  list_jams (&self, TZ_CLASS_FACILITY);
  list_jams (&self, TZ_CLASS_STORAGE);
  tie_jams (&self);
  spread_relief (&self);

  for (guint i = 0; i < jams->len; i++)
    {
      Jam *jam = jams->pdata[i];

      /* Most runs have no cycle, and so are spared the search for what could break one. */
      if (jam->is_jammed && others_move)
        {
          let_off_breakable (&self);
          spread_relief (&self);
          others_move = FALSE;
        }
      if (jam->is_jammed)
        return follow_holders (jam);
    }

  return NULL;
}

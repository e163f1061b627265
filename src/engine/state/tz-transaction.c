#include "engine/tz-engine.h"

#include <string.h>

enum
{
  CHUNK_LENGTH = 256,
  CACHE_LINE = 64,
  FIRST_CAPACITY = 2,
  /* Among this few, looking at each is quicker than halving. */
  FEW_PARAMETERS = 8,
};

G_STATIC_ASSERT (sizeof (TzTransaction) <= (gsize) 2 * CACHE_LINE);

static void
free_chunk (gpointer data)
{
  TzTransaction *chunk = data;

  for (guint i = 0; i < CHUNK_LENGTH; i++)
    {
      if (chunk[i].extras != NULL)
        {
          g_slist_free (chunk[i].extras->preempted_at);
          g_slist_free_full (chunk[i].extras->memberships, g_free);
          g_array_unref (chunk[i].extras->tickets);
        }
      g_free (chunk[i].extras);
      g_free (chunk[i].parameters);
    }
  g_aligned_free (chunk);
}

void
tz_pool_init (TzPool *self)
{
  *self = (TzPool){ g_ptr_array_new_with_free_func (free_chunk) };
}

void
tz_pool_clear (TzPool *self)
{
  g_ptr_array_unref (self->chunks);
  g_clear_pointer (&self->by_number, g_hash_table_unref);
  g_clear_pointer (&self->signposts, g_tree_unref);
}

gsize
tz_pool_get_capacity (const TzPool *self)
{
  return (gsize) self->chunks->len * CHUNK_LENGTH;
}

void
tz_transactions_foreach (const TzPool *pool, TzTransactionFunc func, gpointer data)
{
  for (guint i = 0; i < pool->chunks->len; i++)
    for (TzTransaction *chunk = pool->chunks->pdata[i], *each = chunk; each < chunk + CHUNK_LENGTH; each++)
      if (each->place > TZ_PLACE_DESTROYED)
        func (each, data);
}

G_GNUC_NO_INLINE static gboolean
grow_pool (TzSimulation *sim)
{
  TzTransaction *chunk;

  if (sim->pool.n_live >= TZ_LIMIT_TRANSACTIONS)
    return tz_stop (sim, TOO_MANY_TRANSACTIONS, G_STRINGIFY (TZ_LIMIT_TRANSACTIONS));

  chunk = g_aligned_alloc0 (CHUNK_LENGTH, sizeof (TzTransaction), CACHE_LINE);
  for (guint i = 1; i < CHUNK_LENGTH; i++)
    chunk[i - 1].next = &chunk[i];
  g_ptr_array_add (sim->pool.chunks, chunk);
  sim->pool.unused = chunk;

  return TRUE;
}

G_GNUC_NO_INLINE static void
index_transaction (TzTransaction *self, gpointer by_number)
{
  g_hash_table_insert (by_number, &self->number, self);
}

TzTransaction *
tz_transaction_new (TzSimulation *sim, TzInstruction *first_block)
{
  TzPool *pool = &sim->pool;
  TzTransaction *self;

  if (TZ_UNLIKELY (pool->unused == NULL) && !grow_pool (sim))
    return NULL;

  self = pool->unused;
  pool->unused = self->next;
  pool->n_live++;

  self->block = sim->blocks;
  self->next_block = first_block;
  self->priority = 0;
  self->place = TZ_PLACE_NONE;
  self->care = 0;
  self->was_refused = self->is_preempted = FALSE;
  self->number = self->family = ++pool->last_number;
  self->mark_time = sim->clock;
  self->ticket_queue = 0;

  if (TZ_UNLIKELY (pool->by_number != NULL))
    index_transaction (self, pool->by_number);

  return self;
}

G_GNUC_NO_INLINE static gboolean
grow_parameters (TzSimulation *sim, TzTransaction *self, guint wanted)
{
  guint length = tz_transaction_count_parameters (self);
  guint capacity = self->parameters != NULL ? self->parameters->capacity : 0;
  guint grown = MAX (MAX (wanted, FIRST_CAPACITY), capacity + capacity / 2);

  sim->pool.n_parameters += grown - capacity;
  if (sim->pool.n_parameters > TZ_LIMIT_PARAMETERS)
    return tz_stop (sim, TOO_MANY_PARAMETERS, G_STRINGIFY (TZ_LIMIT_PARAMETERS));

  self->parameters = g_realloc (self->parameters, sizeof (TzParameters) + grown * sizeof (TzParameter));
  self->parameters->length = length;
  self->parameters->capacity = grown;
  return TRUE;
}

static inline gboolean
reserve_parameters (TzSimulation *sim, TzTransaction *self, guint wanted)
{
  return TZ_LIKELY (wanted <= (self->parameters != NULL ? self->parameters->capacity : 0))
         || grow_parameters (sim, self, wanted);
}

TzTransaction *
tz_transaction_copy (TzSimulation *sim, const TzTransaction *parent)
{
  guint n_parameters = tz_transaction_count_parameters (parent);
  TzTransaction *self = tz_transaction_new (sim, NULL);

  if (self == NULL || !reserve_parameters (sim, self, n_parameters))
    return NULL;

  tz_toil_over_bytes (sim, n_parameters * sizeof (TzParameter));
  self->priority = parent->priority;
  self->family = parent->family;
  self->mark_time = parent->mark_time;
  self->care = parent->care & TZ_CARE_TRACED;

  for (guint i = 0; i < n_parameters; i++)
    {
      const TzParameter *original = &parent->parameters->items[i];
      TzParameter *item = &self->parameters->items[self->parameters->length++];

      item->key = original->key;
      /* GPSS World gives a copy its parameters in reverse order. */
      item->use = -original->use;
      tz_value_copy (&item->value, &original->value);
    }

  return self;
}

/* They stay allocated, for the next transaction that has this place in the pool. */
static void
retire_extras (TzSimulation *sim, TzTransaction *self)
{
  if (self->extras->memberships != NULL)
    tz_groups_forget (sim, self);
  self->extras->chooser = NULL;
  sim->pool.n_places -= self->extras->tickets->len;
  if (self->extras->tickets->len > 0)
    g_array_set_size (self->extras->tickets, 0);
}

/* FALSE if its place in the pool cannot be given up yet. */
G_GNUC_NO_INLINE static gboolean
retire (TzSimulation *sim, TzTransaction *self)
{
  if (self->extras != NULL)
    retire_extras (sim, self);
  if (sim->pool.by_number != NULL)
    g_hash_table_remove (sim->pool.by_number, &self->number);

  self->place = TZ_PLACE_DESTROYED;
  return self->n_claims == 0;
}

void
tz_transaction_destroy (TzSimulation *sim, TzTransaction *self)
{
  TzPool *pool = &sim->pool;

  if (self->parameters != NULL)
    self->parameters->length = 0;
  if (TZ_UNLIKELY (((guintptr) self->extras | (guintptr) pool->by_number | self->n_claims) != 0)
      && !retire (sim, self))
    return;

  self->place = TZ_PLACE_UNUSED;
  self->next = pool->unused;
  pool->unused = self;
  pool->n_live--;
}

TzTransaction *
tz_transaction_find (TzSimulation *sim, gint64 number)
{
  if (sim->pool.by_number == NULL)
    {
      sim->pool.by_number = g_hash_table_new (g_int64_hash, g_int64_equal);
      tz_transactions_foreach (&sim->pool, index_transaction, sim->pool.by_number);
    }

  return g_hash_table_lookup (sim->pool.by_number, &number);
}

gboolean
tz_pool_take_place (TzSimulation *sim)
{
  return TZ_LIKELY (++sim->pool.n_places <= TZ_LIMIT_PLACES)
         || tz_stop (sim, TOO_MANY_PLACES, G_STRINGIFY (TZ_LIMIT_PLACES));
}

G_GNUC_NO_INLINE TzExtras *
tz_transaction_ensure_extras (TzTransaction *self)
{
  if (self->extras == NULL)
    {
      self->extras = g_new (TzExtras, 1);
      *self->extras = (TzExtras){ .tickets = g_array_new (FALSE, FALSE, sizeof (TzQueueTicket)), .units = 1 };
    }

  return self->extras;
}

guint
tz_transaction_count_parameters (const TzTransaction *self)
{
  return self->parameters != NULL ? self->parameters->length : 0;
}

static inline TzParameter *
look_in_usual_place (const TzPool *pool, const TzTransaction *self, gint64 key)
{
  TzParameters *parameters = self->parameters;
  guint index = pool->usual_places[(guint8) key];

  return TZ_LIKELY (parameters != NULL && index < parameters->length && parameters->items[index].key == key)
             ? &parameters->items[index]
             : NULL;
}

/* Where the parameter is, or else where it belongs. */
static inline guint
find_place (TzPool *pool, const TzTransaction *self, gint64 key)
{
  guint length = tz_transaction_count_parameters (self);
  guint low = 0;

  for (guint high = length; high - low > FEW_PARAMETERS;)
    {
      guint middle = (low + high) / 2;

      if (self->parameters->items[middle].key <= key)
        low = middle;
      else
        high = middle;
    }

  while (low < length && self->parameters->items[low].key < key)
    low++;

  return pool->usual_places[(guint8) key] = low;
}

G_GNUC_NO_INLINE static TzParameter *
search (TzPool *pool, const TzTransaction *self, gint64 key)
{
  find_place (pool, self, key);
  return look_in_usual_place (pool, self, key);
}

static inline TzValue *
use_parameter (TzPool *pool, TzParameter *item)
{
  item->use = ++pool->last_use;
  return &item->value;
}

const TzValue *
tz_transaction_guess_parameter (TzSimulation *sim, TzTransaction *self, gint64 key)
{
  TzParameter *item = look_in_usual_place (&sim->pool, self, key);

  return item != NULL ? use_parameter (&sim->pool, item) : NULL;
}

const TzValue *
tz_transaction_find_parameter (TzSimulation *sim, TzTransaction *self, const TzEntity *parameter)
{
  TzParameter *item = look_in_usual_place (&sim->pool, self, parameter->key);

  if (TZ_UNLIKELY (item == NULL) && (item = search (&sim->pool, self, parameter->key)) == NULL)
    return NULL;

  return TZ_LIKELY (!sim->is_observed) ? use_parameter (&sim->pool, item) : &item->value;
}

const TzValue *
tz_transaction_read (TzSimulation *sim, TzTransaction *self, const TzEntity *parameter)
{
  static const TzValue zero;
  const TzValue *value = tz_transaction_find_parameter (sim, self, parameter);

  if (TZ_LIKELY (value != NULL))
    return value;
  if (sim->rules->unset_parameter_is_zero)
    return &zero;

  tz_stop (sim, ABSENT_PARAMETER, parameter->title);
  return NULL;
}

static inline TzParameter *
find_or_add (TzSimulation *sim, TzTransaction *self, gint64 key)
{
  guint length = tz_transaction_count_parameters (self);
  guint index = find_place (&sim->pool, self, key);
  TzParameter *item;

  if (index < length && self->parameters->items[index].key == key)
    return &self->parameters->items[index];
  if (!reserve_parameters (sim, self, length + 1))
    return NULL;

  item = &self->parameters->items[index];
  if (index < length)
    {
      memmove (item + 1, item, (length - index) * sizeof *item);
      tz_toil_over_bytes (sim, (length - index) * sizeof *item);
    }
  *item = (TzParameter){ key };
  self->parameters->length++;

  return item;
}

TzValue *
tz_transaction_open (TzSimulation *sim, TzTransaction *self, const TzEntity *parameter)
{
  TzParameter *item = look_in_usual_place (&sim->pool, self, parameter->key);

  if (item == NULL && (item = find_or_add (sim, self, parameter->key)) == NULL)
    return NULL;

  return use_parameter (&sim->pool, item);
}

gboolean
tz_transaction_write (TzSimulation *sim, TzTransaction *self, const TzEntity *parameter, TzValue value)
{
  TzValue *place = tz_transaction_open (sim, self, parameter);

  if (place != NULL)
    *place = tz_entity_fit (parameter, value);

  return place != NULL;
}

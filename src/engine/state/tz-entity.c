#include "base/tz-number.h"
#include "engine/parts/tz-keys.h"
#include "engine/state/tz-dense.h"
#include "engine/tz-engine.h"

#include <math.h>

enum
{
  SPACE_SHIFT = 56,
};

static const gsize sizes[TZ_N_CLASSES] = {
  [TZ_CLASS_FACILITY] = sizeof (TzFacility),    [TZ_CLASS_STORAGE] = sizeof (TzStorage),
  [TZ_CLASS_QUEUE] = sizeof (TzQueue),          [TZ_CLASS_TABLE] = sizeof (TzTable),
  [TZ_CLASS_USER_CHAIN] = sizeof (TzUserChain), [TZ_CLASS_TRANSACTION_GROUP] = sizeof (TzGroup),
  [TZ_CLASS_NUMERIC_GROUP] = sizeof (TzGroup),  [TZ_CLASS_SAVEVALUE] = sizeof (TzSavevalue),
  [TZ_CLASS_MATRIX] = sizeof (TzMatrix),        [TZ_CLASS_FUNCTION] = sizeof (TzFormula),
  [TZ_CLASS_VARIABLE] = sizeof (TzFormula),     [TZ_CLASS_BOOLEAN_VARIABLE] = sizeof (TzFormula),
  [TZ_CLASS_STREAM] = sizeof (TzRandomStream),
};

void
tz_entity_free (TzEntity *self)
{
  tz_entity_empty (self);

  switch (self->entity_class)
    {
    case TZ_CLASS_QUEUE:
      g_slist_free (((TzQueue *) self)->tables);
      break;
    case TZ_CLASS_TABLE:
      g_clear_pointer (&((TzTable *) self)->argument, tz_code_unref);
      g_free (((TzTable *) self)->frequencies);
      break;
    case TZ_CLASS_MATRIX:
      g_free (((TzMatrix *) self)->cells);
      break;
    case TZ_CLASS_FUNCTION:
    case TZ_CLASS_VARIABLE:
    case TZ_CLASS_BOOLEAN_VARIABLE:
      g_clear_pointer (&((TzFormula *) self)->code, tz_code_unref);
      break;
    default:
      break;
    }

  g_free (self->title);
  g_free (self);
}

void
tz_entities_init (TzSimulation *sim)
{
  for (TzClass i = 0; i < TZ_N_CLASSES; i++)
    sim->entities[i] = (TzEntitySet){ g_ptr_array_new_with_free_func ((GDestroyNotify) tz_entity_free),
                                      g_ptr_array_new (), g_hash_table_new (tz_hash_number, g_int64_equal) };
}

void
tz_entities_free (TzSimulation *sim)
{
  for (TzClass i = 0; i < TZ_N_CLASSES; i++)
    {
      g_hash_table_unref (sim->entities[i].sparse);
      g_ptr_array_unref (sim->entities[i].dense);
      g_ptr_array_unref (sim->entities[i].all);
    }
}

TzEntity *
tz_entity_find (const TzSimulation *sim, TzClass entity_class, gint64 key)
{
  const TzEntitySet *set = &sim->entities[entity_class];

  if (key < TZ_DENSE_KEYS)
    return tz_dense_get_index (key) < set->dense->len ? set->dense->pdata[tz_dense_get_index (key)] : NULL;

  return g_hash_table_lookup (set->sparse, &key);
}

static gboolean
has_own_space (const TzSimulation *sim, const TzReference *reference)
{
  return reference->store != TZ_STORE_UNTYPED
         && reference->store != sim->entities[reference->entity_class].default_store;
}

static gint64
make_key (const TzSimulation *sim, const TzReference *reference, gint64 number)
{
  return has_own_space (sim, reference) ? number | (gint64) reference->store << SPACE_SHIFT : number;
}

static char *
make_title (const TzSimulation *sim, const TzReference *reference, gint64 number)
{
  gboolean typed = has_own_space (sim, reference);
  const char *prefix = typed ? tz_store_get_prefix (reference->store, reference->entity_class) : "";

  if (reference->name != NULL)
    return g_strconcat (prefix, typed ? "$" : "", reference->name->text, NULL);

  return g_strdup_printf ("%s%" G_GINT64_FORMAT, prefix, number);
}

static void
enlist (TzSimulation *sim, TzEntity *self)
{
  TzEntitySet *set = &sim->entities[self->entity_class];

  g_ptr_array_add (set->all, self);
  if (self->key >= TZ_DENSE_KEYS)
    {
      g_hash_table_insert (set->sparse, &self->key, self);
      return;
    }

  if (tz_dense_get_index (self->key) >= set->dense->len)
    g_ptr_array_set_size (set->dense, (int) tz_dense_get_index (self->key) + 1);
  set->dense->pdata[tz_dense_get_index (self->key)] = self;
}

static TzEntity *
create (TzSimulation *sim, const TzReference *reference, gint64 number)
{
  TzClass entity_class = reference->entity_class;
  TzEntity *self;

  if (sim->n_entities >= TZ_LIMIT_ENTITIES)
    {
      tz_stop (sim, TOO_MANY_ENTITIES, G_STRINGIFY (TZ_LIMIT_ENTITIES));
      return NULL;
    }

  self = g_malloc0 (MAX (sizes[entity_class], sizeof (TzEntity)));
  self->entity_class = entity_class;
  self->store = has_own_space (sim, reference) ? reference->store : sim->entities[entity_class].default_store;
  self->key = make_key (sim, reference, number);
  self->name = reference->name;
  self->title = make_title (sim, reference, number);
  self->start_time = sim->start_time;

  if (entity_class == TZ_CLASS_FACILITY || entity_class == TZ_CLASS_STORAGE)
    ((TzServer *) self)->capacity = entity_class == TZ_CLASS_FACILITY ? 1 : G_MAXINT32;

  /* What is only looked at leaves no trace in the run. */
  if (sim->is_observed)
    {
      g_ptr_array_add (sim->entities[TZ_CLASS_NONE].all, self);
      return self;
    }

  if (entity_class == TZ_CLASS_STREAM)
    ((TzRandomStream *) self)->stream = tz_random_get_stream (sim->random, number);
  self->serial = ++sim->n_entities;
  enlist (sim, self);
  tz_recording_begin (sim, self);

  return self;
}

static gboolean
needs_definition (const TzSimulation *sim, TzClass entity_class)
{
  return tz_class_get_definer (entity_class) != TZ_VERB_NONE
         && !(entity_class == TZ_CLASS_STORAGE && sim->rules->undefined_storage_is_unlimited);
}

G_GNUC_NO_INLINE static TzEntity *
create_or_stop (TzSimulation *sim, const TzReference *reference, double number, gboolean defining)
{
  const char *title = reference->name != NULL ? reference->name->text : NULL;

  if (reference->entity_class == TZ_CLASS_BLOCK)
    tz_stop (sim, NO_SUCH_BLOCK, title != NULL ? title : tz_spell (sim, number));
  else if (number < 1 || number > TZ_LARGEST_INTEGER)
    tz_stop (sim, BAD_ENTITY_NUMBER, tz_spell (sim, number));
  else if (!defining && needs_definition (sim, reference->entity_class))
    tz_stop (sim, NOT_DEFINED_YET, title != NULL ? title : tz_spell (sim, trunc (number)),
             tz_verbs[tz_class_get_definer (reference->entity_class)].name);
  else
    return create (sim, reference, (gint64) number);

  return NULL;
}

G_GNUC_NO_INLINE static TzEntity *
obtain (TzSimulation *sim, const TzReference *reference, double number, gboolean defining)
{
  TzEntity *self = NULL;

  if (number >= TZ_DENSE_KEYS)
    tz_toil (sim, TZ_COST_OF_HASHING);
  if (reference->entity_class == TZ_CLASS_BLOCK)
    self = number >= 1 && number < sim->n_blocks + 1.0 ? &sim->blocks[(gsize) number].entity : NULL;
  else if (number >= 1 && number <= TZ_LARGEST_INTEGER)
    self = tz_entity_find (sim, reference->entity_class, make_key (sim, reference, (gint64) number));

  return TZ_LIKELY (self != NULL) ? self : create_or_stop (sim, reference, number, defining);
}

TzEntity *
tz_entity_pick (TzSimulation *sim, const TzReference *reference, double number)
{
  TzEntity *self = tz_dense_find (sim->entities[reference->entity_class].dense, number);

  return TZ_LIKELY (self != NULL && !has_own_space (sim, reference)) ? self
                                                                     : obtain (sim, reference, number, FALSE);
}

static TzEntity *
bind (TzSimulation *sim, TzReference *self, gboolean defining)
{
  TzEntity *entity = obtain (sim, self, tz_reference_get_number (sim, self), defining);

  if (!sim->is_observed)
    self->entity = entity;

  return entity;
}

G_GNUC_NO_INLINE TzEntity *
tz_reference_bind (TzSimulation *sim, TzReference *self)
{
  return bind (sim, self, FALSE);
}

TzEntity *
tz_reference_define (TzSimulation *sim, TzReference *self)
{
  return bind (sim, self, TRUE);
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return tz_compare_integers (&(*(const TzEntity *const *) a)->key, &(*(const TzEntity *const *) b)->key,
                              NULL);
}

GPtrArray *
tz_entities_sort (const TzSimulation *sim, TzClass entity_class)
{
  GPtrArray *sorted = g_ptr_array_new ();

  g_ptr_array_extend (sorted, sim->entities[entity_class].all, NULL, NULL);
  g_ptr_array_sort (sorted, compare_keys);

  return sorted;
}

TzValue
tz_entity_fit (const TzEntity *self, TzValue value)
{
  return TZ_LIKELY (self->store == TZ_STORE_UNTYPED) || self->store == TZ_STORE_REAL
             ? value
             : TZ_INTEGER (trunc (value.number));
}

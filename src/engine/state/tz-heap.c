#include "base/tz-number.h"
#include "engine/parts/tz-text.h"
#include "engine/tz-engine.h"

#include <string.h>

enum
{
  MEGABYTE = 1 << 20,
  OBJECT_OVERHEAD = 48,
};

typedef struct
{
  char *text;
  TzMatrix *matrix;
  gsize size;
  gsize digest;
  gboolean reached;
} Object;

static Object *
get_object (const TzHeap *self, guint32 index)
{
  return &g_array_index (self->objects, Object, index);
}

static void
clear_object (gpointer data)
{
  Object *object = data;

  g_free (object->text);
  if (object->matrix != NULL)
    tz_entity_free (&object->matrix->entity);
  *object = (Object){ 0 };
}

void
tz_heap_init (TzHeap *self)
{
  *self = (TzHeap){ g_array_new (FALSE, FALSE, sizeof (Object)), g_array_new (FALSE, FALSE, sizeof (guint32)),
                    .size_to_sweep_at = MEGABYTE };
  g_array_set_clear_func (self->objects, clear_object);
}

void
tz_heap_clear (TzHeap *self)
{
  g_array_unref (self->objects);
  g_array_unref (self->vacancies);
}

static gboolean
add_object (TzSimulation *sim, Object object, TzValue *value)
{
  TzHeap *self = &sim->heap;

  if (self->vacancies->len > 0)
    {
      value->object = g_array_index (self->vacancies, guint32, self->vacancies->len - 1);
      g_array_set_size (self->vacancies, self->vacancies->len - 1);
    }
  else
    {
      value->object = self->objects->len;
      g_array_set_size (self->objects, self->objects->len + 1);
    }

  object.size += OBJECT_OVERHEAD;
  *get_object (self, value->object) = object;
  self->size += object.size;

  if (self->size >= self->size_to_sweep_at)
    tz_interrupt (sim);

  /* Half of the heap may be waiting to be swept. */
  return self->size <= (gsize) 2 * TZ_LIMIT_STRING_MEGABYTES * MEGABYTE
         || tz_stop (sim, TOO_MUCH_TEXT, G_STRINGIFY (TZ_LIMIT_STRING_MEGABYTES));
}

G_GNUC_NO_INLINE gboolean
tz_heap_add_text (TzSimulation *sim, char *text, TzValue *value)
{
  gsize length = text != NULL ? strlen (text) : 0;

  if (text == NULL || length > TZ_LIMIT_STRING_LENGTH)
    {
      g_free (text);
      return tz_stop (sim, STRING_TOO_LONG, G_STRINGIFY (TZ_LIMIT_STRING_LENGTH));
    }

  tz_toil (sim, TZ_COST_OF_STRING);
  tz_toil_over_bytes (sim, length);
  *value = (TzValue){ tz_text_to_number (text), TZ_VALUE_TEXT };
  return add_object (sim, (Object){ .text = text, .size = length }, value);
}

G_GNUC_NO_INLINE gboolean
tz_heap_add_matrix (TzSimulation *sim, const char *name, const TzValue *sizes, guint n, TzValue *value)
{
  TzMatrix *matrix = g_new0 (TzMatrix, 1);

  matrix->entity = (TzEntity){ .entity_class = TZ_CLASS_MATRIX, .title = g_strdup (name) };
  if (!tz_matrix_define (sim, matrix, sizes, n, TZ_LIMIT_CELLS))
    {
      tz_entity_free (&matrix->entity);
      return FALSE;
    }

  *value = (TzValue){ 0, TZ_VALUE_MATRIX };
  return add_object (sim, (Object){ .matrix = matrix, .size = matrix->n_cells * sizeof (TzValue) }, value);
}

TzEntity *
tz_heap_get_matrix (const TzHeap *self, TzValue value)
{
  return &get_object (self, value.object)->matrix->entity;
}

const char *
tz_heap_get_text (const TzHeap *self, TzValue value)
{
  return get_object (self, value.object)->text;
}

gsize
tz_heap_measure_text (const TzHeap *self, TzValue value)
{
  return value.kind == TZ_VALUE_TEXT ? get_object (self, value.object)->size - OBJECT_OVERHEAD : 0;
}

gsize *
tz_heap_get_digest (const TzHeap *self, TzValue value)
{
  return &get_object (self, value.object)->digest;
}

char *
tz_heap_dup_text (const TzHeap *self, TzValue value)
{
  return value.kind == TZ_VALUE_TEXT ? g_strdup (tz_heap_get_text (self, value))
                                     : tz_number_to_text (value.number);
}

typedef struct
{
  TzHeap *heap;
  /* Matrices that were reached and whose cells are still to be looked at. */
  GPtrArray *matrices;
  gsize n_values;
} Sweep;

static void
reach (Sweep *sweep, const TzValue *values, gsize n)
{
  sweep->n_values += n;

  for (gsize i = 0; i < n; i++)
    if (values[i].kind == TZ_VALUE_TEXT || values[i].kind == TZ_VALUE_MATRIX)
      {
        Object *object = get_object (sweep->heap, values[i].object);

        if (!object->reached && object->matrix != NULL)
          g_ptr_array_add (sweep->matrices, object->matrix);
        object->reached = TRUE;
      }
}

static void
reach_operands (Sweep *sweep, const TzInstruction *instruction)
{
  for (guint i = 0; i < instruction->n_operands; i++)
    reach (sweep, &instruction->operands[i].value, 1);
}

static void
reach_parameters (TzTransaction *transaction, gpointer sweep)
{
  for (guint i = 0; i < tz_transaction_count_parameters (transaction); i++)
    reach (sweep, &transaction->parameters->items[i].value, 1);
}

static void
reach_everything (TzSimulation *sim, Sweep *sweep)
{
  const GPtrArray *savevalues = sim->entities[TZ_CLASS_SAVEVALUE].all;

  sweep->n_values += tz_pool_get_capacity (&sim->pool);
  reach (sweep, sim->machine.stack, sim->machine.height);
  tz_transactions_foreach (&sim->pool, reach_parameters, sweep);
  for (guint i = 0; i < sim->names.all->len; i++)
    reach (sweep, &((TzName *) sim->names.all->pdata[i])->value, 1);
  for (guint i = 0; i < savevalues->len; i++)
    reach (sweep, &((TzSavevalue *) savevalues->pdata[i])->value, 1);
  for (guint i = 1; i <= sim->model->n_blocks; i++)
    reach_operands (sweep, &sim->blocks[i]);
  for (const TzScript *script = sim->script; script != NULL; script = script->caller)
    reach_operands (sweep, &script->command);

  g_ptr_array_extend (sweep->matrices, sim->entities[TZ_CLASS_MATRIX].all, NULL, NULL);
  for (guint i = 0; i < sweep->matrices->len; i++)
    {
      const TzMatrix *matrix = sweep->matrices->pdata[i];

      reach (sweep, matrix->cells, matrix->n_cells);
    }
}

void
tz_heap_sweep_if_due (TzSimulation *sim)
{
  TzHeap *self = &sim->heap;
  Sweep sweep = { self };

  if (self->size < self->size_to_sweep_at)
    return;

  sweep.matrices = g_ptr_array_new ();
  reach_everything (sim, &sweep);
  g_ptr_array_unref (sweep.matrices);

  for (guint32 i = 0; i < self->objects->len; i++)
    {
      Object *object = get_object (self, i);

      if (!object->reached && object->size > 0)
        {
          self->size -= object->size;
          clear_object (object);
          g_array_append_val (self->vacancies, i);
        }
      object->reached = FALSE;
    }

  /* The pause grows with the work of a sweep, so that sweeping takes a fixed share of the time. */
  self->size_to_sweep_at = self->size + MEGABYTE
                           + MIN (self->size + (sweep.n_values + self->objects->len) * sizeof (TzValue),
                                  (gsize) TZ_LIMIT_STRING_MEGABYTES * MEGABYTE / 2);
}

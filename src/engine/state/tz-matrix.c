#include "engine/tz-engine.h"

#include <math.h>

gboolean
tz_matrix_define (TzSimulation *sim, TzMatrix *self, const TzValue *sizes, guint n, gsize room)
{
  double n_cells = 1;

  for (guint i = 0; i < n; i++)
    {
      if (sizes[i].number < 1)
        return tz_stop (sim, NOT_POSITIVE, tz_operand_letter (MIN (TZ_B + i, TZ_H)),
                        tz_verbs[TZ_VERB_MATRIX].name, tz_spell (sim, trunc (sizes[i].number)));
      n_cells *= trunc (sizes[i].number);
    }
  if (n_cells > (double) room || n > TZ_MOST_DIMENSIONS)
    return tz_stop (sim, TOO_MANY_CELLS, G_STRINGIFY (TZ_LIMIT_CELLS));

  self->n_dimensions = n;
  for (guint i = 0; i < n; i++)
    self->sizes[i] = (guint) sizes[i].number;
  self->n_cells = (gsize) n_cells;
  g_free (self->cells);
  self->cells = g_new0 (TzValue, self->n_cells);
  tz_toil (sim, TZ_COST_OF_ENTITY);
  tz_toil_over_bytes (sim, self->n_cells * sizeof (TzValue));

  return TRUE;
}

TzValue *
tz_matrix_get_cell (TzSimulation *sim, const TzMatrix *self, const TzValue *subscripts, guint n)
{
  gsize index = 0;

  for (guint i = 0; i < MAX (n, self->n_dimensions); i++)
    {
      gint64 subscript = i < n ? tz_truncate (subscripts[i].number) : 1;
      guint size = i < self->n_dimensions ? self->sizes[i] : 1;

      if (TZ_UNLIKELY (subscript < 1 || subscript > size))
        {
          tz_stop (sim, BAD_SUBSCRIPT, tz_spell (sim, (double) subscript), self->entity.title,
                   tz_spell (sim, size));
          return NULL;
        }
      index = index * size + (gsize) subscript - 1;
    }

  return &self->cells[index];
}

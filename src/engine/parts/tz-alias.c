#include "engine/parts/tz-alias.h"

static double
clip (double x)
{
  return CLAMP (x, 0, 1);
}

static void
weigh_steps (double *masses, const double *x, guint n)
{
  for (guint i = 0; i < n; i++)
    masses[i] = (i + 1 < n ? clip (x[i]) : 1) - (i > 0 ? clip (x[i - 1]) : 0);
}

/* A cell for each line between two points, one for what lies past the last point, and one for what lies
 * before the first, if anything does. */
static void
weigh_lines (TzAlias *self, double *masses, const double *x, const double *y, guint n)
{
  for (guint i = 0; i + 1 < n; i++)
    {
      double from = y[i];
      double to = y[i + 1];

      masses[i] = clip (x[i + 1]) - clip (x[i]);
      if (masses[i] > 0)
        {
          double gradient = (to - from) / (x[i + 1] - x[i]);

          from -= x[i] < 0 ? gradient * x[i] : 0;
          to -= x[i + 1] > 1 ? gradient * (x[i + 1] - 1) : 0;
        }

      self->cells[i].base = from;
      self->cells[i].slope = (to - from) / TZ_RANDOM_GRID;
    }

  masses[n - 1] = 1 - clip (x[n - 1]);
  self->cells[n - 1].base = y[n - 1];

  if (self->n_cells > n)
    {
      masses[n] = clip (x[0]);
      self->cells[n].base = y[0];
    }
}

/* Each heavy cell in turn tops up the first cells that are light and have no alias, until it is light
 * itself. Such a cell is either ahead of a cursor that never turns back, or a donor left behind it. */
static void
pair_cells (TzAlias *self, double *shares)
{
  g_autofree guint *passed = g_new (guint, self->n_cells);
  guint n_passed = 0;
  guint n_served = 0;
  guint cursor = 0;

  for (guint donor = 0; donor < self->n_cells; donor++)
    {
      if (shares[donor] <= 1)
        continue;

      while (shares[donor] >= 1)
        {
          guint light;

          while (cursor < self->n_cells && shares[cursor] >= 1)
            cursor++;

          if (n_served < n_passed)
            light = passed[n_served++];
          else if (cursor < self->n_cells)
            light = cursor++;
          else
            return;

          self->cells[light].alias = donor;
          shares[donor] = (shares[donor] + shares[light]) - 1;
        }

      if (donor < cursor)
        passed[n_passed++] = donor;
    }
}

TzAlias *
tz_alias_new (const double *x, const double *y, guint n)
{
  guint n_cells = y != NULL && x[0] > 0 ? n + 1 : n;
  TzAlias *self = g_malloc0 (sizeof (TzAlias) + n_cells * sizeof (TzAliasCell));
  g_autofree double *shares = g_new0 (double, n_cells);

  self->n_cells = n_cells;
  if (y != NULL)
    weigh_lines (self, shares, x, y, n);
  else
    weigh_steps (shares, x, n);

  for (guint i = 0; i < n_cells; i++)
    {
      shares[i] *= n_cells;
      self->cells[i].alias = i;
    }

  pair_cells (self, shares);
  for (guint i = 0; i < n_cells; i++)
    self->cells[i].threshold = shares[i] * TZ_RANDOM_GRID;

  return self;
}

void
tz_alias_free (TzAlias *self)
{
  g_free (self);
}

guint
tz_alias_pick (const TzAlias *self, TzStream *stream)
{
  double millionths = tz_stream_below (stream, TZ_RANDOM_GRID);
  guint index = tz_stream_below (stream, self->n_cells);
  guint alias = self->cells[index].alias;

  return millionths >= self->cells[index].threshold ? alias : index;
}

double
tz_alias_interpolate (const TzAlias *self, TzStream *stream)
{
  const TzAliasCell *cell = &self->cells[tz_alias_pick (self, stream)];

  return cell->base + cell->slope * tz_stream_below (stream, TZ_RANDOM_GRID);
}

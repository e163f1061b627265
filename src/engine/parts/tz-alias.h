/* A FUNCTION of a random number, sampled by Walker's alias method from the table that GPSS World builds. */

#pragma once

#include "engine/parts/tz-random.h"

typedef struct
{
  /* In millionths. A draw that reaches it goes to the cell `alias`, which may be this one. */
  double threshold;
  guint alias;
  /* For a continuous function: its value at the start of the cell, and its rise per millionth of the cell. */
  double base;
  double slope;
} TzAliasCell;

typedef struct
{
  guint n_cells;
  TzAliasCell cells[];
} TzAlias;

/* There is at least one point, and `x` does not descend. `y` is NULL for a discrete function.
 * The function keeps its end values beyond its ends, and only what lies between 0 and 1 is ever drawn. */
TzAlias *tz_alias_new (const double *x, const double *y, guint n);
void tz_alias_free (TzAlias *self);

/* For types D and E: the index of a point. */
guint tz_alias_pick (const TzAlias *self, TzStream *stream);

/* For type C. */
double tz_alias_interpolate (const TzAlias *self, TzStream *stream);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzAlias, tz_alias_free)

/* Lays a small directed graph out from left to right. Nodes stand in the cells of a grid, and every link has
 * a stretch of a row to itself, so that no wire crosses a node or runs along another. */

#pragma once

#include "figure/diagram/tz-scene.h"

typedef struct
{
  /* Wires arrive at (-half_width, 0) and leave at (half_width, 0). */
  TzScene *scene;
  double half_width;
  guint column;
} TzLatticeNode;

typedef struct
{
  /* Indices into the nodes. */
  guint from;
  guint to;
  TzItem caption;
} TzLatticeLink;

/* The first link out of a node is kept straight if it can be. Takes time quadratic in the graph. */
TzScene *tz_lattice_lay_out (const TzLatticeNode *nodes, guint n_nodes, const TzLatticeLink *links,
                             guint n_links);

/* The standard symbols of the GPSS blocks. */

#pragma once

#include "figure/diagram/tz-diagram-private.h"

typedef struct
{
  /* The line of flow enters at (0, 0) and leaves at (0, height). */
  TzScene *scene;
  double height;
  /* A side mark may reach above the entry and below the exit. */
  cairo_rectangle_t extents;
  /* Where a side exit starts, to go left. */
  double exit_x;
  double exit_y;
} TzBlockSymbol;

TzBlockSymbol tz_block_symbol_make (const TzSketch *sketch, guint block);

/* A block's symbol, in the block diagram or in the flowchart. */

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
  /* If the symbol asks a question: the answer that leads to the following block. */
  const char *answer;
} TzBlockSymbol;

TzBlockSymbol tz_block_symbol_make (const TzSketch *sketch, guint block);
/* A plain jump gets an empty symbol. */
TzBlockSymbol tz_flowchart_symbol_make (const TzSketch *sketch, guint block);

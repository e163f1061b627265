/* What the window goes on to do with a model. This is slow, so the targets do it for a share of their input.
 */

#pragma once

#include "figure/tz-drawing.h"
#include "lang/tz-model.h"

void view_drawing (const TzDrawing *drawing);

/* The model may have errors. */
void view_diagrams (TzModel *model);

/* Debugs it at random for a while, then exports, explains and charts its report. */
void view_run (TzModel *model, guint32 seed);

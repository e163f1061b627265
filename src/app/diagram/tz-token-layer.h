/* Lies over a block diagram, and shows transactions as numbered tokens. It is a widget of its own, so that
 * the diagram is not drawn again for each frame of a move. */

#pragma once

#include "app/diagram/tz-diagram-canvas.h"
#include "debug/tz-situation.h"

#define TZ_TYPE_TOKEN_LAYER (tz_token_layer_get_type ())
G_DECLARE_FINAL_TYPE (TzTokenLayer, tz_token_layer, TZ, TOKEN_LAYER, GtkWidget)

typedef struct
{
  gint64 transaction;
  /* Where it touches its block, in the canvas. */
  graphene_point_t point;
  double opacity;
} TzToken;

/* The canvas must have the layer's place and size, and live as long. */
void tz_token_layer_set_canvas (TzTokenLayer *self, TzDiagramCanvas *canvas);

/* A step that has not been shown yet is played. NULL takes the tokens away. */
void tz_token_layer_show (TzTokenLayer *self, TzSituation *situation);

/* The token of the last step when that part of it, from 0 to 1, is played. FALSE if there is none. */
gboolean tz_token_layer_trace_step (TzTokenLayer *self, double progress, TzToken *token);

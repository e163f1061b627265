#include "app/diagram/tz-token-layer.h"

#include <adwaita.h>

/* A move takes this part of the time between two steps, so that it is over before the next. */
#define BUSY_PART 0.8
/* The part of a move after which a token is at the block that destroys it. */
#define ARRIVAL 0.6
/* The part of the way that a refused token gets. */
#define BOUNCE_REACH 0.75
/* Of one that has stopped moving. */
#define RESTING_OPACITY 0.55

enum
{
  LONGEST_MOVE_MS = 450,
  TOKEN_HEIGHT = 22,
  TOKEN_PADDING = 10,
  /* How far a token lies over its block's edge. */
  OVERLAP = 4,
};

struct _TzTokenLayer
{
  GtkWidget parent_instance;

  TzDiagramCanvas *canvas;
  TzSituation *situation;
  AdwAnimation *move;
  gint64 last_step_time;
};

G_DEFINE_FINAL_TYPE (TzTokenLayer, tz_token_layer, GTK_TYPE_WIDGET)

static gboolean
find_perch (TzTokenLayer *self, guint block, graphene_point_t *point)
{
  graphene_rect_t box;

  if (block == 0 || !tz_diagram_canvas_locate (self->canvas, block, &box))
    return FALSE;

  *point = GRAPHENE_POINT_INIT (box.origin.x, box.origin.y + box.size.height / 2);
  return TRUE;
}

static gboolean
is_active (TzTokenLayer *self, gint64 transaction)
{
  return self->situation->active != NULL && self->situation->active->row.number == transaction;
}

gboolean
tz_token_layer_trace_step (TzTokenLayer *self, double progress, TzToken *token)
{
  const TzIncident *outcome = self->situation != NULL ? &self->situation->outcome : NULL;
  graphene_point_t from, to;
  double way = progress;

  if (outcome == NULL || outcome->kind == 0 || !find_perch (self, outcome->block, &to))
    return FALSE;

  token->transaction = outcome->transaction;
  token->opacity = is_active (self, outcome->transaction)
                       ? 1
                       : adw_lerp (1, RESTING_OPACITY, progress * progress);
  if (!find_perch (self, self->situation->outcome_origin, &from))
    {
      from = GRAPHENE_POINT_INIT (to.x, to.y - TOKEN_HEIGHT);
      token->opacity *= progress;
    }

  if (outcome->kind == TZ_EVENT_WAITS)
    way = BOUNCE_REACH * (1 - ABS (2 * progress - 1));
  else if (outcome->kind == TZ_EVENT_DESTROYED)
    {
      way = MIN (progress / ARRIVAL, 1);
      token->opacity = MIN ((1 - progress) / (1 - ARRIVAL), 1);
    }
  graphene_point_interpolate (&from, &to, way, &token->point);

  return TRUE;
}

static void
draw_token (GtkWidget *widget, GtkSnapshot *snapshot, const TzToken *token)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, token->transaction);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, number);
  int text_width, text_height, width, left, top = (int) token->point.y - TOKEN_HEIGHT / 2;
  GskRoundedRect pill;
  GdkRGBA color;

  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  width = MAX (text_width + TOKEN_PADDING, TOKEN_HEIGHT);
  left = (int) token->point.x + OVERLAP - width;
  gsk_rounded_rect_init_from_rect (&pill, &GRAPHENE_RECT_INIT (left, top, width, TOKEN_HEIGHT),
                                   TOKEN_HEIGHT / 2.0F);

  gtk_snapshot_push_opacity (snapshot, token->opacity);
  gtk_snapshot_push_rounded_clip (snapshot, &pill);
  gtk_style_context_lookup_color (style, "accent_bg_color", &color);
  gtk_snapshot_append_color (snapshot, &color, &pill.bounds);
  gtk_snapshot_pop (snapshot);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (left + (width - text_width) / 2.0F,
                                                          top + (TOKEN_HEIGHT - text_height) / 2.0F));
  gtk_style_context_lookup_color (style, "accent_fg_color", &color);
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
tz_token_layer_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TzTokenLayer *self = TZ_TOKEN_LAYER (widget);
  const TzTransactionView *active = self->situation != NULL ? self->situation->active : NULL;
  TzToken stepped = { 0 }, standing = { .opacity = 1 };

  if (tz_token_layer_trace_step (self, adw_animation_get_value (self->move), &stepped))
    draw_token (widget, snapshot, &stepped);

  if (active != NULL && active->row.number != stepped.transaction
      && find_perch (self, active->row.block, &standing.point))
    {
      standing.transaction = active->row.number;
      draw_token (widget, snapshot, &standing);
    }
}

static void
play_step (TzTokenLayer *self)
{
  gint64 now = g_get_monotonic_time ();
  double interval_ms = (double) (now - self->last_step_time) / G_TIME_SPAN_MILLISECOND;

  self->last_step_time = now;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->move),
                                    (guint) CLAMP (BUSY_PART * interval_ms, 1, LONGEST_MOVE_MS));
  adw_animation_play (self->move);
}

void
tz_token_layer_show (TzTokenLayer *self, TzSituation *situation)
{
  g_autoptr (TzSituation) old = self->situation;

  self->situation = situation != NULL ? tz_situation_ref (situation) : NULL;
  /* One moment may be told several times, as when a watch is added. */
  if (situation != NULL && (old == NULL || tz_moment_is_before (old->moment, situation->moment)))
    play_step (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tz_token_layer_set_canvas (TzTokenLayer *self, TzDiagramCanvas *canvas)
{
  self->canvas = canvas;
  g_signal_connect_object (canvas, "moved", G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

static void
on_frame (double progress, gpointer layer)
{
  gtk_widget_queue_draw (layer);
}

static void
tz_token_layer_dispose (GObject *object)
{
  TzTokenLayer *self = TZ_TOKEN_LAYER (object);

  g_clear_object (&self->move);
  g_clear_pointer (&self->situation, tz_situation_unref);

  G_OBJECT_CLASS (tz_token_layer_parent_class)->dispose (object);
}

static void
tz_token_layer_class_init (TzTokenLayerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tz_token_layer_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = tz_token_layer_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
tz_token_layer_init (TzTokenLayer *self)
{
  /* It skips to its end if animations are turned off, or the layer is out of view. */
  self->move = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, LONGEST_MOVE_MS,
                                        adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->move), ADW_EASE_IN_OUT_SINE);
}

/* Shapes, texts and wires with their places: a symbol, a part of a diagram, or a whole page. */

#pragma once

#include "figure/diagram/tz-form.h"
#include "lang/tz-catalogue.h"

/* Layouts aim at this size, which is scaled down to the paper. */
#define TZ_SCENE_WIDTH 790.0
#define TZ_SCENE_HEIGHT 1050.0

typedef enum
{
  TZ_ITEM_SHAPE,
  TZ_ITEM_TEXT,
  /* A straight piece of a line, from the box's corner by its width and height, which may be negative. */
  TZ_ITEM_WIRE,
  /* Room for a figure from a report. */
  TZ_ITEM_SLOT,
} TzItemKind;

typedef enum
{
  TZ_FONT_PLAIN,
  TZ_FONT_BOLD,
  TZ_FONT_SMALL,
  TZ_FONT_VERB,
  TZ_N_FONTS
} TzFont;

typedef enum
{
  TZ_WIRE_PLAIN,
  TZ_WIRE_ARROW,
  /* It ends on another wire and joins it. */
  TZ_WIRE_JOIN,
} TzWireEnd;

/* A shape's colour tells its purpose. */
typedef enum
{
  TZ_TINT_NONE,
  TZ_TINT_SERVER,
  TZ_TINT_QUEUE,
  TZ_TINT_END,
  TZ_TINT_CHOICE,
} TzTint;

typedef enum
{
  /* Of `block`. */
  TZ_SLOT_ENTRIES,
  TZ_SLOT_ENTRIES_AND_CURRENT,
  /* A load or a mean length, of the entity that `text` names. */
  TZ_SLOT_ENTITY,
  /* `text` itself, which explains the other figures. */
  TZ_SLOT_LEGEND,
} TzSlotKind;

typedef struct
{
  TzItemKind kind;
  cairo_rectangle_t box;
  /* The number of the block that it stands for, or 0. */
  guint block;

  TzForm form;
  TzTint tint;
  guint upside_down : 1;
  /* It is known only while the model runs. */
  guint dashed : 1;
  /* The shape is the block's own symbol, and not an addition or a reference to it. */
  guint is_body : 1;

  TzWireEnd end;

  const char *text;
  TzFont font;
  /* Lines are centred otherwise. */
  gboolean flush_left;

  TzSlotKind slot;
  TzClass entity_class;
} TzItem;

/* An array of TzItem. */
typedef GArray TzScene;

TzScene *tz_scene_new (void);
#define tz_scene_get(scene, index) (&g_array_index (scene, TzItem, index))

void tz_scene_add (TzScene *self, TzItem item);
/* Does nothing if the item has no text. (x, y) is the point at those fractions of its width and height. */
void tz_scene_add_text (TzScene *self, TzItem text, double x, double y, double x_align, double y_align);
/* Fits the shape around the text, and puts its top centre at (0, 0). Returns its box. */
cairo_rectangle_t tz_scene_add_framed (TzScene *self, TzItem shape, TzItem text);
void tz_scene_add_wire (TzScene *self, double x0, double y0, double x1, double y1, TzWireEnd end);
void tz_scene_add_scene (TzScene *self, const TzScene *other, double x, double y);

/* All zero if the scene is empty. */
cairo_rectangle_t tz_scene_measure (const TzScene *self);
/* The item's box with no negative size. */
cairo_rectangle_t tz_item_get_extents (const TzItem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzScene, g_array_unref)

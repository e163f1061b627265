#include "figure/diagram/tz-station-symbol.h"

#define SLOT_WIDTH 64.0
#define CLEARANCE 3.0

enum
{
  TITLE_LINE = 14,
  DETAIL_LINE = 16,
};

static const struct
{
  TzForm form;
  TzTint tint;
  double width;
  double height;
} designs[] = {
  [TZ_STATION_SOURCE] = { TZ_FORM_ELLIPSE, TZ_TINT_END, 34, 34 },
  [TZ_STATION_QUEUE] = { TZ_FORM_SLOTTED_BOX, TZ_TINT_QUEUE, 50, 26 },
  [TZ_STATION_SERVER] = { TZ_FORM_BOX, TZ_TINT_SERVER, 40, 34 },
  [TZ_STATION_DELAY] = { TZ_FORM_ROUNDED, TZ_TINT_NONE, 44, 22 },
  [TZ_STATION_CHOICE] = { TZ_FORM_DIAMOND, TZ_TINT_CHOICE, 22, 22 },
  [TZ_STATION_FAMILY] = { TZ_FORM_BOX, TZ_TINT_CHOICE, 8, 30 },
  [TZ_STATION_EXIT] = { TZ_FORM_ELLIPSE, TZ_TINT_END, 16, 16 },
  [TZ_STATION_REFUSAL] = { TZ_FORM_ELLIPSE, TZ_TINT_CHOICE, 16, 16 },
  [TZ_STATION_UNKNOWN] = { TZ_FORM_ELLIPSE, TZ_TINT_NONE, 24, 24 },
};

static void
add_slot (const TzSketch *sketch, TzScene *scene, const TzStation *station, double y)
{
  TzItem slot = { TZ_ITEM_SLOT,
                  { -SLOT_WIDTH / 2, y, SLOT_WIDTH, TZ_SLOT_HEIGHT },
                  station->block,
                  .font = TZ_FONT_SMALL,
                  .slot = TZ_SLOT_ENTRIES,
                  .entity_class = station->entity_class };

  if (station->entity != NULL)
    {
      slot.slot = TZ_SLOT_ENTITY;
      slot.text = g_string_chunk_insert (sketch->texts, station->entity);
    }
  else if (station->kind != TZ_STATION_SOURCE && station->kind != TZ_STATION_EXIT
           && station->kind != TZ_STATION_REFUSAL)
    return;

  tz_scene_add (scene, slot);
}

TzLatticeNode
tz_station_symbol_make (const TzSketch *sketch, const TzStation *station)
{
  double width = designs[station->kind].width, height = designs[station->kind].height;
  gboolean is_named = station->entity_class != TZ_CLASS_NONE;
  TzItem title = tz_typesetter_set (sketch->typesetter, station->title,
                                    is_named ? TZ_FONT_BOLD : TZ_FONT_PLAIN, TITLE_LINE, station->block);
  TzItem details = tz_typesetter_set (sketch->typesetter, station->details->str, TZ_FONT_SMALL, DETAIL_LINE,
                                      station->block);
  TzScene *scene = tz_scene_new ();

  tz_scene_add (
      scene,
      (TzItem){ TZ_ITEM_SHAPE,
                { -width / 2, -height / 2, width, height },
                station->block,
                station->entity_class == TZ_CLASS_STORAGE ? TZ_FORM_STACK : designs[station->kind].form,
                designs[station->kind].tint,
                .dashed = station->kind == TZ_STATION_UNKNOWN || (is_named && station->entity == NULL),
                .is_body = station->kind != TZ_STATION_UNKNOWN });
  if (station->kind == TZ_STATION_UNKNOWN && station->title == NULL)
    tz_scene_add_text (scene, tz_typesetter_set (sketch->typesetter, "?", TZ_FONT_BOLD, 1, station->block), 0,
                       0, 0.5, 0.5);

  tz_scene_add_text (scene, title, 0, -height / 2 - CLEARANCE, 0.5, 1);
  tz_scene_add_text (scene, details, 0, height / 2 + CLEARANCE, 0.5, 0);
  add_slot (sketch, scene, station, height / 2 + CLEARANCE + details.box.height);

  return (TzLatticeNode){ scene, width / 2 };
}

TzLatticeNode
tz_connector_make (const TzSketch *sketch, guint number, guint block)
{
  g_autofree char *text = g_strdup_printf ("%u", number);
  g_autoptr (TzScene) framed = tz_scene_new ();
  cairo_rectangle_t box = tz_scene_add_framed (
      framed, (TzItem){ .block = block, .form = TZ_FORM_ELLIPSE },
      tz_typesetter_set (sketch->typesetter, text, TZ_FONT_SMALL, TITLE_LINE, block));
  TzScene *scene = tz_scene_new ();

  tz_scene_add_scene (scene, framed, 0, -box.height / 2);
  return (TzLatticeNode){ scene, box.width / 2 };
}

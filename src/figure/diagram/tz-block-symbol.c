/* The standard symbols of the GPSS blocks. */

#include "figure/diagram/tz-block-symbol.h"

#include "figure/diagram/tz-wording.h"

#define LEAST_WIDTH 72.0
#define LEAST_HEIGHT 30.0

enum
{
  BODY_LINE = 26,
  DIAMOND_LINE = 16,
  MARK_LINE = 10,
};

/* Where a symbol has the small shape that holds operand A. */
typedef enum
{
  NOWHERE,
  RIGHT,
  ABOVE,
  BELOW,
} Side;

typedef struct
{
  TzForm body;
  TzTint tint;
  Side side;
  TzForm mark;
  /* A block that undoes another mirrors its symbol. */
  gboolean mirrored;
} Design;

#define DESIGN(verb, body, tint, side, mark, mirrored)                                                       \
  [TZ_VERB_##verb] = { TZ_FORM_##body, TZ_TINT_##tint, side, TZ_FORM_##mark, mirrored }

static const Design designs[TZ_N_VERBS] = {
  DESIGN (GENERATE, GENERATOR, END, NOWHERE, NONE, FALSE),
  DESIGN (TERMINATE, ELLIPSE, END, RIGHT, BOX, FALSE),
  DESIGN (SEIZE, BOX, SERVER, RIGHT, TRIANGLE, FALSE),
  DESIGN (RELEASE, BOX, SERVER, RIGHT, TRIANGLE, TRUE),
  DESIGN (PREEMPT, BOX, SERVER, RIGHT, DOUBLE_TRIANGLE, FALSE),
  DESIGN (RETURN, BOX, SERVER, RIGHT, DOUBLE_TRIANGLE, TRUE),
  DESIGN (ENTER, BOX, SERVER, RIGHT, DOME, FALSE),
  DESIGN (LEAVE, BOX, SERVER, RIGHT, DOME, TRUE),
  DESIGN (FAVAIL, TRIANGLE, SERVER, BELOW, BOX, FALSE),
  DESIGN (FUNAVAIL, TRIANGLE, SERVER, ABOVE, BOX, TRUE),
  DESIGN (SAVAIL, BOX, SERVER, ABOVE, DOME, TRUE),
  DESIGN (SUNAVAIL, BOX, SERVER, ABOVE, DOME, FALSE),
  DESIGN (QUEUE, BOX, QUEUE, RIGHT, STROKED_RING, FALSE),
  DESIGN (DEPART, BOX, QUEUE, RIGHT, STROKED_RING, TRUE),
  DESIGN (LINK, BOX, QUEUE, RIGHT, BOX, FALSE),
  DESIGN (UNLINK, BOX, QUEUE, RIGHT, BOX, TRUE),
  DESIGN (TRANSFER, DIAMOND, CHOICE, NOWHERE, NONE, FALSE),
  DESIGN (TEST, HALVED_DIAMOND, CHOICE, NOWHERE, NONE, FALSE),
  DESIGN (GATE, DIAMOND, CHOICE, RIGHT, BOX, FALSE),
  DESIGN (LOOP, POINTED_BOX, CHOICE, NOWHERE, NONE, FALSE),
  DESIGN (LOGIC, BOX, NONE, RIGHT, BOX, FALSE),
  DESIGN (ASSIGN, ROUNDED, NONE, ABOVE, BOX, FALSE),
  DESIGN (SAVEVALUE, ROUNDED, NONE, BELOW, BOX, FALSE),
  DESIGN (MSAVEVALUE, ROUNDED, NONE, BELOW, BOX, FALSE),
  DESIGN (PRIORITY, DASH_HALVED_BOX, NONE, ABOVE, BOX, FALSE),
  DESIGN (BUFFER, HALVED_BOX, NONE, NOWHERE, NONE, FALSE),
  DESIGN (SPLIT, ROOFED_BOX, NONE, NOWHERE, NONE, FALSE),
  DESIGN (ASSEMBLE, ENVELOPE, NONE, NOWHERE, NONE, FALSE),
  DESIGN (GATHER, CROSSED_BOX, NONE, NOWHERE, NONE, FALSE),
  DESIGN (MATCH, NOTCHED_BOX, NONE, NOWHERE, NONE, FALSE),
  DESIGN (TABULATE, BOX, NONE, RIGHT, BOX, FALSE),
  DESIGN (MARK, BOX, NONE, RIGHT, BOX, FALSE),
  DESIGN (SELECT, BOX, NONE, RIGHT, BOX, FALSE),
  DESIGN (COUNT, BOX, NONE, RIGHT, BOX, FALSE),
};

static TzItem
set_operands (const TzSketch *sketch, const TzStatement *block, const Design *design)
{
  gboolean is_diamond = design->body == TZ_FORM_DIAMOND || design->body == TZ_FORM_HALVED_DIAMOND;
  guint first = design->side == NOWHERE ? TZ_A : TZ_B;
  guint last = TZ_H;
  g_autofree char *text = NULL;

  /* Arrows show the destinations, except one that is computed. */
  if (!sketch->flow->blocks[block->block_number].has_unknown_target)
    {
      if (block->verb == TZ_VERB_TRANSFER)
        last = tz_node_get_keyword (block->operands[TZ_A]) == TZ_KEYWORD_FN
                       || tz_node_is_sna (block->operands[TZ_B], TZ_SNA_FN)
                   ? TZ_H
                   : TZ_A;
      else if (block->verb == TZ_VERB_GATE || block->verb == TZ_VERB_LOOP)
        last = TZ_A;
    }

  text = block->verb == TZ_VERB_TEST ? tz_word_relation (block, sketch->dialect)
                                     : tz_word_operands (block, first, last, sketch->dialect);
  return tz_typesetter_set (sketch->typesetter, text, TZ_FONT_PLAIN, is_diamond ? DIAMOND_LINE : BODY_LINE,
                            block->block_number);
}

/* The verb stands over the operands. Returns the body's box, whose top centre is (0, top). */
static cairo_rectangle_t
add_body (TzScene *scene, const Design *design, TzItem verb, TzItem operands, double top)
{
  TzItem shape = { TZ_ITEM_SHAPE,
                   .block = verb.block,
                   .form = design->body,
                   .tint = design->tint,
                   .upside_down = design->mirrored && design->body == TZ_FORM_TRIANGLE,
                   .is_body = TRUE };
  cairo_rectangle_t text = { 0, 0, MAX (verb.box.width, operands.box.width),
                             verb.box.height + operands.box.height };
  cairo_rectangle_t inside = tz_form_fit (shape.form, shape.upside_down, &text, &shape.box);
  double gap = 0;

  /* The line across these passes between the verb and the operands. */
  if (shape.form == TZ_FORM_HALVED_DIAMOND || shape.form == TZ_FORM_HALVED_BOX
      || shape.form == TZ_FORM_DASH_HALVED_BOX)
    {
      text.height = 2 * MAX (verb.box.height, operands.box.height) + 2;
      inside = tz_form_fit (shape.form, FALSE, &text, &shape.box);
      inside.y += text.height / 2 - verb.box.height - 1;
      gap = 3;
    }

  if (shape.form != TZ_FORM_TRIANGLE && shape.form != TZ_FORM_ELLIPSE && shape.box.width < LEAST_WIDTH)
    {
      inside.x += (LEAST_WIDTH - shape.box.width) / 2;
      shape.box.width = LEAST_WIDTH;
    }
  if (shape.box.height < LEAST_HEIGHT && design->side <= RIGHT)
    {
      inside.y += (LEAST_HEIGHT - shape.box.height) / 2;
      shape.box.height = LEAST_HEIGHT;
    }

  shape.box.x = -shape.box.width / 2;
  shape.box.y = top;
  tz_scene_add (scene, shape);
  inside.x += shape.box.x + inside.width / 2;
  tz_scene_add_text (scene, verb, inside.x, top + inside.y, 0.5, 0);
  tz_scene_add_text (scene, operands, inside.x, top + inside.y + verb.box.height + gap, 0.5, 0);

  return shape.box;
}

/* A triangle or a dome stands on the body's lower corner, or hangs from its upper one. */
static void
add_side_mark (TzScene *scene, const TzScene *mark, const Design *design, const cairo_rectangle_t *body)
{
  cairo_rectangle_t box = tz_scene_measure (mark);
  gboolean is_centred = design->mark == TZ_FORM_BOX || design->mark == TZ_FORM_STROKED_RING;
  double y_align = is_centred ? 0.5 : design->mirrored ? 0 : 1;

  tz_scene_add_scene (scene, mark, body->x + body->width - box.x,
                      body->y + (body->height - box.height) * y_align);
}

TzBlockSymbol
tz_block_symbol_make (const TzSketch *sketch, guint block)
{
  const TzStatement *statement = sketch->flow->blocks[block].statement;
  const Design *design = designs[statement->verb].body != TZ_FORM_NONE ? &designs[statement->verb]
                                                                       : &(const Design){ TZ_FORM_BOX };
  g_autofree char *verb = statement->verb == TZ_VERB_TEST ? g_strdup ("TEST") : tz_word_verb (statement);
  g_autofree char *name = tz_word_operands (statement, TZ_A, TZ_A, sketch->dialect);
  g_autoptr (TzScene) mark = tz_scene_new ();
  TzBlockSymbol self = { tz_scene_new () };
  cairo_rectangle_t mark_box = { 0 }, body;

  if (design->side != NOWHERE && *name != '\0')
    mark_box = tz_scene_add_framed (
        mark,
        (TzItem){
            .block = block, .form = design->mark, .tint = design->tint, .upside_down = design->mirrored },
        tz_typesetter_set (sketch->typesetter, name, TZ_FONT_SMALL,
                           design->side == RIGHT ? MARK_LINE : BODY_LINE, block));

  body = add_body (self.scene, design,
                   tz_typesetter_set (sketch->typesetter, verb, TZ_FONT_VERB, BODY_LINE, block),
                   set_operands (sketch, statement, design), design->side == ABOVE ? mark_box.height : 0);
  if (design->side == RIGHT)
    add_side_mark (self.scene, mark, design, &body);
  else
    tz_scene_add_scene (self.scene, mark, 0, design->side == BELOW ? body.height : 0);

  self.height = design->side == BELOW ? body.height + mark_box.height : body.y + body.height;
  self.extents = tz_scene_measure (self.scene);
  self.exit_x = body.x
                + (design->body == TZ_FORM_ROOFED_BOX ? TZ_FORM_ORNAMENT
                   : design->body == TZ_FORM_TRIANGLE ? body.width / 4
                                                      : 0);
  self.exit_y = body.y + body.height / 2;

  return self;
}

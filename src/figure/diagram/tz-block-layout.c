/* The block diagram and the flowchart. A column holds blocks in text order. Jumps within it run in lanes on
 * its left; any other jump ends in a tag that names its destination. So a column, which is never longer than
 * a page, is laid out on its own. */

#include "figure/diagram/tz-block-symbol.h"
#include "figure/diagram/tz-wording.h"

#include <glib/gi18n.h>

#define GAP 17.0
/* How far above a symbol a jump joins the line of flow. */
#define ARRIVAL 12.0
#define LANE 9.0
#define CLEARANCE 6.0
#define SLOT_WIDTH 64.0
/* A column leaves this much of the page for the tag that ends it, and for notes. */
#define SPARE_HEIGHT 70.0

enum
{
  MOST_LANES = 6,
  MOST_EXITS = 10,
  NAME_LINE = 14,
};

typedef struct
{
  guint target;
  TzItem caption;
  /* For when no lane takes it. */
  TzItem tag;
  /* From the top of the symbol. */
  double y;
} Exit;

typedef struct
{
  TzBlockSymbol symbol;
  TzItem label;
  /* The line of flow goes on to the following block, and this stands beside it. */
  gboolean falls_through;
  TzItem next_caption;
  Exit exits[MOST_EXITS];
  guint n_exits;
  /* The room that it takes above and below the top of its symbol. */
  double above;
  double below;

  double y;
  /* The jumps to this block share a lane, counted from 1, which runs between these heights. */
  guint lane;
  double lane_top;
  double lane_bottom;
} Row;

typedef struct
{
  TzSketch *sketch;
  gboolean is_flowchart;
  /* By block number: whether a side exit leads there. */
  gboolean *is_target;
  /* Of Row: those that are made and not yet in a column. The first is that of block `first`. */
  GArray *rows;
  guint first;
} Layout;

static Row *
get_row (const Layout *self, guint index)
{
  return &g_array_index (self->rows, Row, index);
}

static TzItem
set_name (const Layout *self, guint block, TzFont font)
{
  const TzFlow *flow = self->sketch->flow;
  g_autofree char *name = NULL;

  if (!tz_flow_has_block (flow, block))
    return tz_typesetter_set (self->sketch->typesetter, "?", font, NAME_LINE, 0);

  name = flow->blocks[block].statement->label != NULL
             ? tz_word_operand (flow->blocks[block].statement->label, self->sketch->dialect)
             : g_strdup_printf (_ ("block %u"), block);
  return tz_typesetter_set (self->sketch->typesetter, name, font, NAME_LINE, block);
}

/* The edge that is drawn straight down, or n_edges. */
static guint
find_fall_through (const TzFlow *flow, guint block)
{
  const TzFlowBlock *from = &flow->blocks[block];

  for (guint i = 0; i < from->n_edges; i++)
    if (from->edges[i].target == block + 1 && tz_edge_moves_entrant (&from->edges[i]))
      return i;

  return from->n_edges;
}

/* The first exit leaves the symbol's side, and the others a stem under it. */
static void
add_exit (Row *row, guint target, TzItem caption, TzItem tag)
{
  double reach = MAX (tag.box.height / 2 + CLEARANCE, caption.box.height + 2);
  double y = row->n_exits == 0 ? row->symbol.exit_y : row->below + reach;

  row->exits[row->n_exits++] = (Exit){ target, caption, tag, y };
  row->above = MAX (row->above, reach - y);
  row->below = MAX (row->below, y + tag.box.height / 2 + 3);
}

static void
add_exits (const Layout *self, Row *row, guint block)
{
  const TzFlowBlock *from = &self->sketch->flow->blocks[block];
  TzTypesetter *typesetter = self->sketch->typesetter;
  guint straight = find_fall_through (self->sketch->flow, block);
  guint n_exits = from->n_edges - (straight < from->n_edges);

  for (guint i = 0; i < from->n_edges; i++)
    {
      g_autofree char *words = NULL;
      TzItem caption;

      if (i != straight
          && (from->statement->broken || (row->n_exits == MOST_EXITS - 1 && n_exits > MOST_EXITS)))
        continue;

      words = from->edges[i].kind == TZ_EDGE_NEXT ? g_strdup (row->symbol.answer)
                                                  : tz_word_edge (from, i, self->sketch->dialect);
      caption = tz_typesetter_set (typesetter, words, TZ_FONT_SMALL, NAME_LINE, block);
      if (i == straight)
        row->next_caption = caption;
      else
        add_exit (row, from->edges[i].target, caption, set_name (self, from->edges[i].target, TZ_FONT_SMALL));
    }

  if (n_exits > MOST_EXITS)
    {
      g_autofree char *rest = g_strdup_printf (_ ("%u more"), n_exits - row->n_exits);

      add_exit (row, 0, (TzItem){ 0 }, tz_typesetter_set (typesetter, rest, TZ_FONT_SMALL, NAME_LINE, block));
    }
  row->falls_through = straight < from->n_edges;
}

static void
append_row (Layout *self, guint block)
{
  Row row = { self->is_flowchart ? tz_flowchart_symbol_make (self->sketch, block)
                                 : tz_block_symbol_make (self->sketch, block) };

  row.above = -row.symbol.extents.y;
  row.below = row.symbol.extents.y + row.symbol.extents.height;
  add_exits (self, &row, block);
  row.below += row.next_caption.box.height;
  if (self->is_target[block] || self->sketch->flow->blocks[block].statement->label != NULL)
    row.label = set_name (self, block, TZ_FONT_BOLD);
  row.above += row.label.text != NULL ? ARRIVAL + row.label.box.height + 3 : GAP;

  if (self->rows->len > 0)
    {
      const Row *previous = get_row (self, self->rows->len - 1);

      row.y = previous->y + previous->below + row.above + (previous->falls_through ? 0 : CLEARANCE);
    }
  g_array_append_val (self->rows, row);
}

static double
get_arrival_y (const Row *row)
{
  return row->y - row->above + row->label.box.height + 3;
}

/* NULL if the block is not in the column. */
static Row *
find_row (const Layout *self, guint n_rows, guint block)
{
  return block >= self->first && block < self->first + n_rows ? get_row (self, block - self->first) : NULL;
}

static int
compare_spans (gconstpointer a, gconstpointer b)
{
  const Row *first = *(Row *const *) a, *second = *(Row *const *) b;

  return (int) ((first->lane_bottom - first->lane_top) - (second->lane_bottom - second->lane_top));
}

/* Short jumps get the inner lanes, so that nested ones do not cross. */
static void
assign_lanes (Layout *self, guint n_rows)
{
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();

  for (guint i = 0; i < n_rows; i++)
    for (guint j = 0; j < get_row (self, i)->n_exits; j++)
      {
        const Exit *exit = &get_row (self, i)->exits[j];
        Row *target = find_row (self, n_rows, exit->target);

        if (target == NULL)
          continue;

        if (!g_ptr_array_find (targets, target, NULL))
          {
            g_ptr_array_add (targets, target);
            target->lane_top = target->lane_bottom = get_arrival_y (target);
          }
        target->lane_top = MIN (target->lane_top, get_row (self, i)->y + exit->y);
        target->lane_bottom = MAX (target->lane_bottom, get_row (self, i)->y + exit->y);
      }

  g_ptr_array_sort (targets, compare_spans);
  for (guint i = 0; i < targets->len; i++)
    {
      Row *row = targets->pdata[i];
      guint taken = 1;

      for (guint j = 0; j < i; j++)
        {
          const Row *other = targets->pdata[j];

          if (other->lane_top <= row->lane_bottom && other->lane_bottom >= row->lane_top)
            taken |= 1U << other->lane;
        }
      row->lane = g_bit_nth_lsf (~taken, 0);
      if (row->lane > MOST_LANES)
        row->lane = 0;
    }
}

static void
add_tag (TzScene *scene, TzItem name, double x, double y, double x_align, double y_align)
{
  g_autoptr (TzScene) tag = tz_scene_new ();
  cairo_rectangle_t box = tz_scene_add_framed (
      tag, (TzItem){ .block = name.block, .form = TZ_FORM_ROUNDED, .dashed = name.block == 0 }, name);

  tz_scene_add_scene (scene, tag, x + box.width * (0.5 - x_align), y - box.height * y_align);
}

static void
add_count (TzScene *scene, const Row *row, guint block)
{
  double top = row->y + row->symbol.extents.y - TZ_SLOT_HEIGHT - 1;

  tz_scene_add (scene, (TzItem){ TZ_ITEM_SLOT,
                                 { CLEARANCE, top, SLOT_WIDTH, TZ_SLOT_HEIGHT },
                                 block,
                                 .font = TZ_FONT_SMALL,
                                 .flush_left = TRUE,
                                 .slot = TZ_SLOT_ENTRIES_AND_CURRENT });
}

/* Everything but the lanes. `entered` says that the line of flow comes from another column. */
static void
draw_row (const Layout *self, TzScene *scene, guint n_rows, guint index, gboolean entered)
{
  const Row *row = get_row (self, index);
  const Row *previous = index > 0 ? row - 1 : NULL;
  guint block = self->first + index;
  double stem = row->n_exits > 1 ? row->exits[row->n_exits - 1].y : row->symbol.height;
  TzWireEnd entrance = row->symbol.height > 0 ? TZ_WIRE_ARROW : TZ_WIRE_PLAIN;

  tz_scene_add_scene (scene, row->symbol.scene, 0, row->y);
  tz_scene_add_text (scene, row->label, -CLEARANCE, get_arrival_y (row) - 1, 1, 1);
  tz_scene_add_text (scene, row->next_caption, CLEARANCE, row->y + row->below, 0, 1);
  if (!self->is_flowchart)
    add_count (scene, row, block);

  if (previous != NULL && previous->falls_through)
    tz_scene_add_wire (scene, 0, previous->y + previous->symbol.height, 0, row->y, entrance);
  else if (row->label.text != NULL && (entered || self->is_target[block]))
    tz_scene_add_wire (scene, 0, get_arrival_y (row), 0, row->y, entrance);
  if (!row->falls_through)
    tz_scene_add_wire (scene, 0, row->y + row->symbol.height, 0, row->y + stem, TZ_WIRE_PLAIN);

  for (guint i = 0; i < row->n_exits; i++)
    {
      const Exit *exit = &row->exits[i];
      const Row *target = find_row (self, n_rows, exit->target);
      double x = (i == 0 ? row->symbol.extents.x : 0) - CLEARANCE;
      double y = row->y + exit->y;

      tz_scene_add_text (scene, exit->caption, x, y - 1, 1, 1);
      if (i > 0 && (row->falls_through || i + 1 < row->n_exits))
        tz_scene_add_wire (scene, 0, y - 1, 0, y, TZ_WIRE_JOIN);
      if (target != NULL && target->lane != 0)
        continue;

      x -= exit->caption.box.width + ARRIVAL;
      tz_scene_add_wire (scene, i == 0 ? row->symbol.exit_x : 0, y, x, y, TZ_WIRE_ARROW);
      add_tag (scene, exit->tag, x, y, 1, 0.5);
    }
}

static void
draw_lanes (const Layout *self, TzScene *scene, guint n_rows)
{
  double left = tz_scene_measure (scene).x - CLEARANCE;

  for (guint i = 0; i < n_rows; i++)
    {
      const Row *row = get_row (self, i);
      double x = left - row->lane * LANE, arrival = get_arrival_y (row);

      if (row->lane != 0)
        {
          tz_scene_add_wire (scene, x, row->lane_top, x, row->lane_bottom, TZ_WIRE_PLAIN);
          if (arrival > row->lane_top && arrival < row->lane_bottom)
            tz_scene_add_wire (scene, x + 1, arrival, x, arrival, TZ_WIRE_JOIN);
          tz_scene_add_wire (scene, x, arrival, 0, arrival,
                             i > 0 && row[-1].falls_through ? TZ_WIRE_ARROW : TZ_WIRE_PLAIN);
        }

      for (guint j = 0; j < row->n_exits; j++)
        {
          const Row *target = find_row (self, n_rows, row->exits[j].target);
          double y = row->y + row->exits[j].y;

          if (target != NULL && target->lane != 0)
            tz_scene_add_wire (scene, j == 0 ? row->symbol.exit_x : 0, y, left - target->lane * LANE, y,
                               y > target->lane_top && y < target->lane_bottom ? TZ_WIRE_JOIN
                                                                               : TZ_WIRE_PLAIN);
        }
    }
}

/* Makes a column of the first rows, and forgets them. */
static void
finish_column (Layout *self, guint n_rows)
{
  const TzFlow *flow = self->sketch->flow;
  TzScene *scene = tz_scene_new ();
  const Row *last = get_row (self, n_rows - 1);
  Row *top = get_row (self, 0);
  gboolean entered = self->first > 1
                     && find_fall_through (flow, self->first - 1) < flow->blocks[self->first - 1].n_edges;

  if (entered && top->label.text == NULL)
    {
      top->label = set_name (self, self->first, TZ_FONT_BOLD);
      top->above += ARRIVAL + top->label.box.height + 3 - GAP;
    }

  assign_lanes (self, n_rows);
  for (guint i = 0; i < n_rows; i++)
    draw_row (self, scene, n_rows, i, entered && i == 0);
  if (last->falls_through)
    {
      double y = last->y + last->below + GAP;

      tz_scene_add_wire (scene, 0, last->y + last->symbol.height, 0, y, TZ_WIRE_ARROW);
      add_tag (scene, set_name (self, self->first + n_rows, TZ_FONT_SMALL), 0, y, 0.5, 0);
    }
  draw_lanes (self, scene, n_rows);

  g_ptr_array_add (self->sketch->parts, scene);
  g_array_remove_range (self->rows, 0, n_rows);
  self->first += n_rows;
}

static gboolean
is_too_long (const Layout *self)
{
  const Row *first = get_row (self, 0), *last = get_row (self, self->rows->len - 1);

  return last->y + last->below - (first->y - first->above) > TZ_SCENE_HEIGHT - SPARE_HEIGHT;
}

/* A column best ends where the line of flow does, unless that leaves it very short. */
static guint
choose_break (const Layout *self)
{
  for (guint n_rows = self->rows->len - 1; n_rows > self->rows->len / 3; n_rows--)
    if (!get_row (self, n_rows - 1)->falls_through)
      return n_rows;

  /* Nor should it leave a block or two on their own. */
  return self->rows->len > 6 ? self->rows->len - 3 : self->rows->len - 1;
}

static void
clear_row (gpointer row)
{
  g_array_unref (((Row *) row)->symbol.scene);
}

static void
lay_out (TzSketch *sketch, gboolean is_flowchart)
{
  const TzFlow *flow = sketch->flow;
  g_autofree gboolean *is_target = g_new0 (gboolean, flow->n_blocks + 2);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));
  Layout self = { sketch, is_flowchart, is_target, rows, 1 };
  gboolean has_unknown_target = FALSE;

  g_array_set_clear_func (rows, clear_row);
  for (guint block = 1; block <= flow->n_blocks; block++)
    {
      guint straight = find_fall_through (flow, block);

      has_unknown_target |= flow->blocks[block].has_unknown_target && !flow->blocks[block].statement->broken;
      for (guint i = 0; i < flow->blocks[block].n_edges; i++)
        is_target[flow->blocks[block].edges[i].target] |= i != straight;
    }

  for (guint block = 1; block <= flow->n_blocks; block++)
    {
      append_row (&self, block);
      while (rows->len > 1 && is_too_long (&self))
        finish_column (&self, choose_break (&self));
      if (block == flow->n_blocks || flow->blocks[block + 1].segment != flow->blocks[block].segment)
        finish_column (&self, rows->len);
    }

  if (has_unknown_target)
    g_ptr_array_add (sketch->notes, _ ("“?” is a destination that the text alone does not tell."));
}

void
tz_lay_out_blocks (TzSketch *sketch)
{
  lay_out (sketch, FALSE);
  sketch->legend = _ ("Over each block: entries (transactions in it now).");
}

void
tz_lay_out_flowchart (TzSketch *sketch)
{
  lay_out (sketch, TRUE);
}

#include "figure/diagram/tz-lattice.h"

#define CLEARANCE 5.0
#define TRACK 9.0
#define ARROW 11.0
#define ROW_GAP 10.0

enum
{
  /* Nodes stand on every so many rows. Those between are for links, and take no room unless one is there. */
  ROW_STEP = 4
};

enum
{
  FREE,
  WIRE,
  NODE,
};

/* A column of nodes has a channel on its right. From left to right, that holds a track for each node whose
 * links fan out, the captions, and a track for each node of the next column whose links fan in. */
typedef struct
{
  double half_width;
  double caption_width;
  guint n_out_tracks;
  guint n_in_tracks;
  double x;
} Column;

typedef struct
{
  gboolean is_used;
  double above;
  double below;
  double y;
} Row;

/* The rows that a node's track spans on one side. Tracks count from 1, outward. */
typedef struct
{
  guint top;
  guint bottom;
  guint track;
} Fan;

typedef struct
{
  gboolean is_placed;
  guint row;
  Fan out;
  Fan in;
} Place;

typedef struct
{
  const TzLatticeNode *nodes;
  guint n_nodes;
  const TzLatticeLink *links;
  guint n_links;

  Place *places;
  guint *link_rows;
  Column *columns;
  guint n_columns;
  Row *rows;
  guint n_rows;
  /* Row by row: the channel before the first column, then each column and its channel. */
  guint8 *taken;
} Lattice;

static guint
get_cell (const Lattice *self, guint node)
{
  return 2 * self->nodes[node].column + 1;
}

static guint8 *
get_taken (const Lattice *self, guint row)
{
  return &self->taken[(gsize) row * (2 * self->n_columns + 1)];
}

static gboolean
goes_back (const Lattice *self, const TzLatticeLink *link)
{
  return self->nodes[link->to].column <= self->nodes[link->from].column;
}

/* The cells of a row that a link runs through. */
static void
find_stretch (const Lattice *self, const TzLatticeLink *link, guint *first, guint *last)
{
  guint from = get_cell (self, link->from), to = get_cell (self, link->to);

  *first = goes_back (self, link) ? to - 1 : from + 1;
  *last = goes_back (self, link) ? from + 1 : to - 1;
}

static gboolean
is_free (const Lattice *self, const TzLatticeLink *link, guint row)
{
  const guint8 *taken = get_taken (self, row);
  guint first, last;

  /* Beside another node it would run along that node's own wire. */
  if ((taken[get_cell (self, link->from)] == NODE && self->places[link->from].row != row)
      || (taken[get_cell (self, link->to)] == NODE && self->places[link->to].row != row))
    return FALSE;

  find_stretch (self, link, &first, &last);
  while (first <= last && taken[first] == FREE)
    first++;

  return first > last;
}

/* The first link from the highest of the nearest placed nodes that lead to it, as a number that sorts. */
static gint64
rank_node (const Lattice *self, guint node, guint *row)
{
  gint64 best = G_MAXINT64;

  *row = 0;
  for (guint i = 0; i < self->n_links; i++)
    {
      const Place *from = &self->places[self->links[i].from];
      gint64 rank = (gint64) from->row * self->n_links + i;

      if (self->links[i].to == node && !goes_back (self, &self->links[i]) && rank < best)
        {
          best = rank;
          *row = from->row;
        }
    }

  return best;
}

static void
place_column (Lattice *self, guint column)
{
  for (guint free_row = 0;;)
    {
      guint next = self->n_nodes, next_row = 0;
      gint64 best = 0;

      for (guint node = 0; node < self->n_nodes; node++)
        if (self->nodes[node].column == column && !self->places[node].is_placed)
          {
            guint row;
            gint64 rank = rank_node (self, node, &row);

            if (next == self->n_nodes || rank < best)
              {
                next = node;
                next_row = row;
                best = rank;
              }
          }
      if (next == self->n_nodes)
        return;

      /* A node that nothing leads to starts under all else, clear of the wires that pass by. */
      next_row = best == G_MAXINT64 ? (self->n_rows + ROW_STEP - 1) / ROW_STEP * ROW_STEP
                                    : MAX (next_row, free_row);
      self->places[next] = (Place){ TRUE, next_row, { next_row, next_row }, { next_row, next_row } };
      get_taken (self, next_row)[get_cell (self, next)] = NODE;
      free_row = next_row + ROW_STEP;
      self->n_rows = MAX (self->n_rows, free_row);
    }
}

static void
widen (Fan *fan, guint row)
{
  fan->top = MIN (fan->top, row);
  fan->bottom = MAX (fan->bottom, row);
}

static Fan *
get_fan (const Lattice *self, guint node, gboolean out)
{
  return out ? &self->places[node].out : &self->places[node].in;
}

/* The upright wires of other nodes that the link would cross in that row, and the level ones that it would
 * cross on its way there. */
static guint
count_crossings (const Lattice *self, const TzLatticeLink *link, guint row)
{
  guint first, last, n = 0;

  find_stretch (self, link, &first, &last);
  for (int out = FALSE; out <= TRUE; out++)
    {
      guint end = out ? link->from : link->to;

      for (guint node = 0; node < self->n_nodes; node++)
        n += node != end && get_cell (self, node) >= first && get_cell (self, node) <= last
             && get_fan (self, node, out)->top < row && get_fan (self, node, out)->bottom > row;
      for (guint at = get_fan (self, end, out)->bottom + 1; at < row; at++)
        n += get_taken (self, at)[out ? get_cell (self, end) + 1 : get_cell (self, end) - 1] == WIRE;
    }

  return n;
}

/* The highest that is free; for a way back, the highest of those with the fewest crossings. */
static guint
choose_row (const Lattice *self, const TzLatticeLink *link)
{
  guint from = self->places[link->from].row, to = self->places[link->to].row;
  guint best = 0, fewest = G_MAXUINT;

  if (is_free (self, link, from) || is_free (self, link, to))
    return is_free (self, link, from) ? from : to;

  for (guint row = MIN (from, to); row <= self->n_rows && fewest > 0; row++)
    if (is_free (self, link, row))
      {
        guint n = goes_back (self, link) ? count_crossings (self, link, row) : 0;

        best = n < fewest ? row : best;
        fewest = MIN (fewest, n);
      }

  return best;
}

static void
route_link (Lattice *self, guint index)
{
  const TzLatticeLink *link = &self->links[index];
  guint row = choose_row (self, link), first, last;

  for (find_stretch (self, link, &first, &last); first <= last; first++)
    get_taken (self, row)[first] = WIRE;
  self->link_rows[index] = row;
  self->n_rows = MAX (self->n_rows, row + 1);
  widen (&self->places[link->from].out, row);
  widen (&self->places[link->to].in, row);
}

/* Straight links choose their rows first, then short ones, then those that go back. */
static void
route_links (Lattice *self)
{
  for (guint turn = 0; turn <= 2 * self->n_columns; turn++)
    for (guint i = 0; i < self->n_links; i++)
      {
        const TzLatticeLink *link = &self->links[i];
        guint from = self->nodes[link->from].column, to = self->nodes[link->to].column;
        gboolean is_straight = to == from + 1 && self->places[link->from].row == self->places[link->to].row;

        if (turn == (is_straight ? 0 : to > from ? to - from : self->n_columns + from - to))
          route_link (self, i);
      }
}

/* A track is further out than all those that it would touch. */
static void
assign_tracks (Lattice *self, gboolean out)
{
  for (guint node = self->n_nodes; node-- > 0;)
    {
      Column *column = &self->columns[self->nodes[node].column];
      guint *n_tracks = out ? &column->n_out_tracks : &column->n_in_tracks;
      Fan *fan = get_fan (self, node, out);

      if (fan->top == fan->bottom)
        continue;

      fan->track = 1;
      for (guint other = node + 1; other < self->n_nodes; other++)
        {
          const Fan *known = get_fan (self, other, out);

          if (self->nodes[other].column == self->nodes[node].column && known->top <= fan->bottom
              && known->bottom >= fan->top)
            fan->track = MAX (fan->track, known->track + 1);
        }
      *n_tracks = MAX (*n_tracks, fan->track);
    }
}

static void
measure (Lattice *self)
{
  double x = 0, y = 0;

  for (guint node = 0; node < self->n_nodes; node++)
    {
      cairo_rectangle_t box = tz_scene_measure (self->nodes[node].scene);
      Column *column = &self->columns[self->nodes[node].column];
      Row *row = &self->rows[self->places[node].row];

      column->half_width = MAX (column->half_width, MAX (-box.x, box.x + box.width));
      row->is_used = TRUE;
      row->above = MAX (row->above, -box.y);
      row->below = MAX (row->below, box.y + box.height);
    }

  for (guint i = 0; i < self->n_links; i++)
    {
      const cairo_rectangle_t *caption = &self->links[i].caption.box;
      Column *column = &self->columns[self->nodes[self->links[i].from].column];
      Row *row = &self->rows[self->link_rows[i]];

      if (goes_back (self, &self->links[i]))
        column->half_width = MAX (column->half_width, caption->width / 2);
      else
        column->caption_width = MAX (column->caption_width, caption->width + CLEARANCE);
      row->is_used = TRUE;
      row->above = MAX (row->above, caption->height + 2);
    }

  for (Column *column = self->columns; column < self->columns + self->n_columns; column++)
    {
      column->x = x + column->n_in_tracks * TRACK + ARROW + column->half_width;
      x = column->x + column->half_width + column->n_out_tracks * TRACK + column->caption_width;
    }
  for (Row *row = self->rows; row < self->rows + self->n_rows; row++)
    {
      row->y = y + row->above;
      y = row->y + row->below + (row->is_used ? ROW_GAP : 0);
    }
}

/* Where the links of one side of a node meet: on its track, or else at the node itself. */
static double
get_fan_x (const Lattice *self, guint node, gboolean out)
{
  const Column *column = &self->columns[self->nodes[node].column];
  guint track = get_fan (self, node, out)->track;
  double offset = track == 0 ? self->nodes[node].half_width
                             : column->half_width + (out ? track * TRACK : ARROW + (track - 1) * TRACK);

  return out ? column->x + offset : column->x - offset;
}

static void
draw_node (const Lattice *self, TzScene *scene, guint node)
{
  double x = self->columns[self->nodes[node].column].x, y = self->rows[self->places[node].row].y;
  double half_width = self->nodes[node].half_width;

  tz_scene_add_scene (scene, self->nodes[node].scene, x, y);
  tz_scene_add_wire (scene, get_fan_x (self, node, FALSE), y, x - half_width, y, TZ_WIRE_ARROW);
  tz_scene_add_wire (scene, x + half_width, y, get_fan_x (self, node, TRUE), y, TZ_WIRE_PLAIN);
}

/* A link that leaves or joins a track in its middle, or at the node's own row, gets a dot there. */
static void
draw_bend (const Lattice *self, TzScene *scene, guint node, gboolean out, guint row)
{
  const Fan *fan = get_fan (self, node, out);
  double x = get_fan_x (self, node, out), y = self->rows[row].y;

  if (fan->track == 0)
    return;

  tz_scene_add_wire (scene, x, self->rows[self->places[node].row].y, x, y,
                     row > fan->top && row < fan->bottom ? TZ_WIRE_JOIN : TZ_WIRE_PLAIN);
  if (row == self->places[node].row)
    tz_scene_add_wire (scene, x - 1, y, x, y, TZ_WIRE_JOIN);
}

static void
draw_link (const Lattice *self, TzScene *scene, guint index)
{
  const TzLatticeLink *link = &self->links[index];
  const Column *column = &self->columns[self->nodes[link->from].column];
  double from = get_fan_x (self, link->from, TRUE), to = get_fan_x (self, link->to, FALSE);
  double y = self->rows[self->link_rows[index]].y;

  draw_bend (self, scene, link->from, TRUE, self->link_rows[index]);
  draw_bend (self, scene, link->to, FALSE, self->link_rows[index]);
  if (goes_back (self, link))
    {
      tz_scene_add_wire (scene, from, y, (from + to) / 2, y, TZ_WIRE_ARROW);
      tz_scene_add_wire (scene, (from + to) / 2, y, to, y, TZ_WIRE_PLAIN);
      tz_scene_add_text (scene, link->caption, column->x, y - 2, 0.5, 1);
    }
  else
    {
      tz_scene_add_wire (scene, from, y, to, y,
                         self->places[link->to].in.track == 0 ? TZ_WIRE_ARROW : TZ_WIRE_PLAIN);
      tz_scene_add_text (scene, link->caption,
                         column->x + column->half_width + column->n_out_tracks * TRACK + CLEARANCE, y - 2, 0,
                         1);
    }
}

TzScene *
tz_lattice_lay_out (const TzLatticeNode *nodes, guint n_nodes, const TzLatticeLink *links, guint n_links)
{
  Lattice self = { nodes, n_nodes, links, n_links, g_new0 (Place, n_nodes), g_new0 (guint, n_links) };
  guint most_rows = n_nodes * ROW_STEP + n_links;
  TzScene *scene = tz_scene_new ();

  for (guint node = 0; node < n_nodes; node++)
    self.n_columns = MAX (self.n_columns, nodes[node].column + 1);
  self.columns = g_new0 (Column, self.n_columns);
  self.rows = g_new0 (Row, most_rows);
  self.taken = g_malloc0_n (most_rows, 2 * self.n_columns + 1);

  for (guint column = 0; column < self.n_columns; column++)
    place_column (&self, column);
  route_links (&self);
  assign_tracks (&self, TRUE);
  assign_tracks (&self, FALSE);
  measure (&self);

  for (guint node = 0; node < n_nodes; node++)
    draw_node (&self, scene, node);
  for (guint i = 0; i < n_links; i++)
    draw_link (&self, scene, i);

  g_free (self.places);
  g_free (self.link_rows);
  g_free (self.columns);
  g_free (self.rows);
  g_free (self.taken);

  return scene;
}

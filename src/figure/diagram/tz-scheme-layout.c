/* The structural scheme reads from left to right. It is cut into bands that fit a page, with numbered
 * connectors where a way is cut, and each band is laid out on its own. */

#include "figure/diagram/tz-station-symbol.h"

#include <glib/gi18n.h>

enum
{
  CAPTION_LINE = 12,
  MOST_IN_BAND = 32,
};

typedef struct
{
  const TzStation *station;
  TzLatticeNode symbol;
  /* Stations that ways join have the same root. */
  guint root;
  /* Its place in an order in which only the ways that close a loop go back. */
  guint order;
  int column;
  /* Bands are cut between these. */
  int sort_column;
  guint n_entrances;

  /* The last band that it was tried in, counted from 1. */
  guint band;
  guint index_in_band;
  guint connector;
} Node;

typedef struct
{
  TzSketch *sketch;
  Node *nodes;
  guint n_nodes;
  guint n_connectors;
  guint n_bands;
} Layout;

static const TzWay *
get_way (const Node *node, guint index)
{
  return &g_array_index (node->station->ways, TzWay, index);
}

static guint
find_root (Layout *self, guint node)
{
  while (self->nodes[node].root != node)
    node = self->nodes[node].root = self->nodes[self->nodes[node].root].root;

  return node;
}

static void
join_neighbours (Layout *self)
{
  for (guint i = 0; i < self->n_nodes; i++)
    for (guint j = 0; j < self->nodes[i].station->ways->len; j++)
      {
        guint to = get_way (&self->nodes[i], j)->to, a = find_root (self, i), b = find_root (self, to);

        self->nodes[to].n_entrances++;
        self->nodes[MAX (a, b)].root = MIN (a, b);
      }

  for (guint i = 0; i < self->n_nodes; i++)
    self->nodes[i].root = find_root (self, i);
}

/* A loop that leads back to a server's queue is to be cut before the queue, and not behind it. */
static gboolean
waits_for_open_node (const Node *node, const gboolean *is_open)
{
  return node->station->kind == TZ_STATION_QUEUE && node->station->ways->len > 0
         && is_open[get_way (node, 0)->to];
}

/* A depth-first search, with a stack of its own since a chain of stations can be very long. */
static void
order_nodes (Layout *self, Node **ordered)
{
  g_autofree guint *stack = g_new (guint, self->n_nodes);
  /* By node: one more than the ways that have been followed, or 0 before it is met. */
  g_autofree guint *progress = g_new0 (guint, self->n_nodes);
  g_autofree gboolean *is_open = g_new0 (gboolean, self->n_nodes);
  guint order = self->n_nodes;

  for (guint start = 0; start < self->n_nodes; start++)
    {
      guint depth = progress[start] == 0;

      stack[0] = start;
      progress[start] += depth;
      while (depth > 0)
        {
          guint at = stack[depth - 1], to;

          is_open[at] = progress[at] <= self->nodes[at].station->ways->len;
          if (!is_open[at])
            {
              self->nodes[at].order = --order;
              ordered[order] = &self->nodes[stack[--depth]];
              continue;
            }

          to = get_way (&self->nodes[at], progress[at]++ - 1)->to;
          if (progress[to] == 0 && !waits_for_open_node (&self->nodes[to], is_open))
            {
              progress[to] = 1;
              stack[depth++] = to;
            }
        }
    }
}

static void
assign_columns (Layout *self, Node **ordered)
{
  for (guint i = 0; i < self->n_nodes; i++)
    for (guint j = 0; j < ordered[i]->station->ways->len; j++)
      {
        Node *to = &self->nodes[get_way (ordered[i], j)->to];

        if (to->order > i)
          to->column = MAX (to->column, ordered[i]->column + 1);
      }

  /* A source or a queue stands right before what it feeds. */
  for (guint i = self->n_nodes; i-- > 0;)
    {
      Node *node = ordered[i];
      int nearest = G_MAXINT;

      for (guint j = 0; j < node->station->ways->len; j++)
        if (self->nodes[get_way (node, j)->to].order > i)
          nearest = MIN (nearest, self->nodes[get_way (node, j)->to].column);
      if (nearest != G_MAXINT && (node->n_entrances == 0 || node->station->kind == TZ_STATION_QUEUE))
        node->column = nearest - 1;
    }
}

static int
compare_places (gconstpointer a, gconstpointer b, gpointer data)
{
  const Node *first = *(Node *const *) a, *second = *(Node *const *) b;

  if (first->root != second->root)
    return first->root < second->root ? -1 : 1;
  if (first->sort_column != second->sort_column)
    return first->sort_column - second->sort_column;

  return first < second ? -1 : first > second;
}

/* A dead end goes into the band of the last station that leads to it, where it takes a connector's place. */
static void
sort_nodes (Layout *self, Node **ordered)
{
  for (guint i = 0; i < self->n_nodes; i++)
    self->nodes[i].sort_column = self->nodes[i].column - (self->nodes[i].station->ways->len == 0);

  g_qsort_with_data (ordered, (int) self->n_nodes, sizeof *ordered, compare_places, NULL);
}

static guint
add_connector (Layout *self, GArray *cells, Node *to, guint column, gboolean is_final)
{
  TzLatticeNode connector;

  if (is_final && to->connector == 0)
    to->connector = ++self->n_connectors;

  connector = tz_connector_make (self->sketch, to->connector != 0 ? to->connector : self->n_connectors + 1,
                                 to->station->block);
  connector.column = column;
  g_array_append_val (cells, connector);

  return cells->len - 1;
}

static void
clear_cell (gpointer cell)
{
  g_array_unref (((TzLatticeNode *) cell)->scene);
}

/* Connectors get their numbers only in the final layout of a band. */
static TzScene *
lay_out_band (Layout *self, Node **members, guint n_members, gboolean is_final)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (TzLatticeNode));
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (TzLatticeLink));
  g_autofree guint *n_inner_entrances = g_new0 (guint, n_members);
  int first_column = members[0]->sort_column - 1;

  g_array_set_clear_func (cells, clear_cell);
  self->n_bands++;
  for (guint i = 0; i < n_members; i++)
    {
      members[i]->band = self->n_bands;
      members[i]->index_in_band = i;
      g_array_append_vals (cells,
                           &(TzLatticeNode){ g_array_ref (members[i]->symbol.scene),
                                             members[i]->symbol.half_width,
                                             members[i]->column - first_column },
                           1);
    }

  for (guint i = 0; i < n_members; i++)
    for (guint j = 0; j < members[i]->station->ways->len; j++)
      if (self->nodes[get_way (members[i], j)->to].band == self->n_bands)
        n_inner_entrances[self->nodes[get_way (members[i], j)->to].index_in_band]++;

  for (guint i = 0; i < n_members; i++)
    if (n_inner_entrances[i] < members[i]->n_entrances)
      g_array_append_vals (
          links,
          &(TzLatticeLink){
              add_connector (self, cells, members[i], members[i]->column - first_column - 1, is_final), i },
          1);

  for (guint i = 0; i < n_members; i++)
    for (guint j = 0; j < members[i]->station->ways->len; j++)
      {
        const TzWay *way = get_way (members[i], j);
        Node *to = &self->nodes[way->to];
        TzLatticeLink link = { i,
                               to->band == self->n_bands
                                   ? to->index_in_band
                                   : add_connector (self, cells, to, members[i]->column - first_column + 1,
                                                    is_final),
                               tz_typesetter_set (self->sketch->typesetter, way->caption, TZ_FONT_SMALL,
                                                  CAPTION_LINE, members[i]->station->block) };

        g_array_append_val (links, link);
      }

  return tz_lattice_lay_out ((TzLatticeNode *) cells->data, cells->len, (TzLatticeLink *) links->data,
                             links->len);
}

static gboolean
fits (Layout *self, Node **members, guint n_members)
{
  g_autoptr (TzScene) scene = lay_out_band (self, members, n_members, FALSE);
  cairo_rectangle_t box = tz_scene_measure (scene);

  return box.width <= TZ_SCENE_WIDTH && box.height <= TZ_SCENE_HEIGHT;
}

/* How many of the nodes make the next band: whole columns while they fit, or else a part of one. */
static guint
choose_band (Layout *self, Node **nodes, guint n_nodes)
{
  guint most = 1, best = 0;

  while (most < MIN (n_nodes, MOST_IN_BAND) && nodes[most]->root == nodes[0]->root
         && nodes[most]->sort_column - nodes[0]->sort_column < MOST_IN_BAND)
    most++;

  for (guint n = 1; n <= most; n++)
    if (n == most || nodes[n]->sort_column != nodes[n - 1]->sort_column)
      {
        if (!fits (self, nodes, n))
          {
            most = n;
            break;
          }
        best = n;
      }
  if (best > 0)
    return best;

  while (most > 1 && !fits (self, nodes, most))
    most /= 2;

  return most;
}

static void
add_notes (TzSketch *sketch, const TzScheme *scheme, gboolean has_connectors)
{
  if (scheme->stations->len == 0)
    {
      g_ptr_array_add (sketch->notes, _ ("The model has no queues, servers or delays to show."));
      return;
    }

  if (has_connectors)
    g_ptr_array_add (sketch->notes, _ ("A way that ends in a number goes on from the same number."));
  if (scheme->has_picked_entities)
    g_ptr_array_add (sketch->notes, _ ("A dashed queue or server is picked while the model runs (indirect "
                                       "addressing), so it may stand for several."));
  if (scheme->has_unknown_ways)
    g_ptr_array_add (sketch->notes,
                     _ ("The text alone does not tell where some ways lead, so they are not drawn."));
  if (scheme->leaves_out_control)
    g_ptr_array_add (sketch->notes, _ ("Segments with no queue or server are left out."));
  sketch->legend = _ ("N: transactions; L: mean queue length; ρ: utilization.");
}

void
tz_lay_out_scheme (TzSketch *sketch)
{
  g_autoptr (TzScheme) scheme = tz_scheme_new (sketch->flow, sketch->dialect);
  guint n_nodes = scheme->stations->len;
  g_autofree Node *nodes = g_new0 (Node, n_nodes);
  g_autofree Node **ordered = g_new0 (Node *, n_nodes);
  Layout self = { sketch, nodes, n_nodes };

  for (guint i = 0; i < n_nodes; i++)
    nodes[i] = (Node){ scheme->stations->pdata[i],
                       tz_station_symbol_make (sketch, scheme->stations->pdata[i]), i };

  join_neighbours (&self);
  order_nodes (&self, ordered);
  assign_columns (&self, ordered);
  sort_nodes (&self, ordered);
  for (guint done = 0, n_members; done < n_nodes; done += n_members)
    {
      n_members = choose_band (&self, ordered + done, n_nodes - done);
      g_ptr_array_add (sketch->parts, lay_out_band (&self, ordered + done, n_members, TRUE));
    }

  for (guint i = 0; i < n_nodes; i++)
    g_array_unref (nodes[i].symbol.scene);
  sketch->parts_are_rows = TRUE;
  add_notes (sketch, scheme, self.n_connectors > 0);
}

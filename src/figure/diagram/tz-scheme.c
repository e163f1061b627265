#include "figure/diagram/tz-scheme.h"

#include "figure/diagram/tz-route.h"
#include "figure/diagram/tz-wording.h"
#include "lang/tz-room.h"

#include <glib/gi18n.h>

enum
{
  MOST_WAYS = 12,
  /* In bytes; more than a station shows. */
  LONGEST_DETAILS = 400,
};

#define NO_STATION G_MAXUINT

/* A block that is a stop. "SEIZE A,Q" and a queue with a limit are entered at one station and left at
 * another. */
typedef struct
{
  gboolean is_made;
  guint entrance;
  guint exit;
  guint source_number;
} Stop;

/* What is known of a station only while the scheme is made. */
typedef struct
{
  /* Where the transactions of the first block go next, and whether those of another go elsewhere. */
  guint next_station;
  guint source;
  gboolean parts_flows;
  gboolean has_several_sources;
  gboolean is_reached_by_the_refused;
  gboolean is_reached_by_the_served;
} Use;

typedef struct
{
  TzScheme *scheme;
  const TzFlow *flow;
  TzDialect dialect;
  const TzWaypoint *points;
  /* By block number. */
  Stop *stops;
  /* Of Use, by station. */
  GArray *uses;
  /* From a class and an entity to the station's index. */
  GHashTable *entities;
  guint n_sources;
} Builder;

static TzStation *
get_station (const Builder *self, guint index)
{
  return self->scheme->stations->pdata[index];
}

static Use *
get_use (const Builder *self, guint index)
{
  return &g_array_index (self->uses, Use, index);
}

static void
clear_way (gpointer way)
{
  g_free (((TzWay *) way)->caption);
}

static void
free_station (gpointer data)
{
  TzStation *station = data;

  g_free (station->title);
  g_string_free (station->details, TRUE);
  g_free (station->entity);
  g_array_unref (station->ways);
  g_free (station);
}

/* Takes `title`. */
static guint
add_station (Builder *self, TzStationKind kind, guint block, char *title)
{
  TzStation station = { kind, block, .details = g_string_new (NULL),
                        .ways = g_array_new (FALSE, FALSE, sizeof (TzWay)) };

  station.title = title;
  g_array_set_clear_func (station.ways, clear_way);
  g_ptr_array_add (self->scheme->stations, g_memdup2 (&station, sizeof station));
  g_array_set_size (self->uses, self->scheme->stations->len);

  return self->scheme->stations->len - 1;
}

/* Takes `value`, which follows the words. A fact is told once. */
static void
add_detail (Builder *self, guint station, const char *words, char *value)
{
  GString *details = get_station (self, station)->details;
  g_autofree char *line = g_strconcat (words, *words != '\0' && value != NULL ? " " : "", value, NULL);
  g_auto (GStrv) lines = g_strsplit (details->str, "\n", -1);

  g_free (value);
  if (*line != '\0' && details->len < LONGEST_DETAILS && !g_strv_contains ((const char *const *) lines, line))
    g_string_append_printf (details, "%s%s", details->len > 0 ? "\n" : "", line);
}

static void
add_operand_detail (Builder *self, guint station, const char *words, const TzNode *operand)
{
  if (operand != NULL)
    add_detail (self, station, words, tz_word_value (self->flow, operand, self->dialect));
}

static char *
make_key (TzClass entity_class, const TzNode *operand)
{
  g_autofree char *entity = tz_identify_entity (operand);

  return entity != NULL ? g_strdup_printf ("%u %s", entity_class, entity) : NULL;
}

static guint
find_entity (const Builder *self, TzClass entity_class, const TzNode *operand)
{
  g_autofree char *key = make_key (entity_class, operand);
  gpointer index;

  return key != NULL && g_hash_table_lookup_extended (self->entities, key, NULL, &index)
             ? GPOINTER_TO_UINT (index)
             : NO_STATION;
}

static guint
ensure_entity (Builder *self, TzStationKind kind, TzClass entity_class, const TzStatement *block)
{
  const TzNode *operand = block->operands[TZ_A];
  guint index = find_entity (self, entity_class, operand);
  TzStation *station;

  if (index != NO_STATION)
    return index;

  index = add_station (self, kind, block->block_number, tz_word_operands (block, TZ_A, TZ_A, self->dialect));
  station = get_station (self, index);
  station->entity_class = entity_class;
  station->entity = tz_identify_entity (operand);
  if (station->entity != NULL)
    g_hash_table_insert (self->entities, make_key (entity_class, operand), GUINT_TO_POINTER (index));
  else
    self->scheme->has_picked_entities = TRUE;

  return index;
}

static void
add_way (Builder *self, guint from, guint to, const char *caption)
{
  GArray *ways = get_station (self, from)->ways;

  for (guint i = 0; i < ways->len; i++)
    if (g_array_index (ways, TzWay, i).to == to && get_station (self, from)->kind != TZ_STATION_CHOICE
        && g_strcmp0 (g_array_index (ways, TzWay, i).caption, caption) == 0)
      return;

  if (ways->len == MOST_WAYS)
    {
      to = add_station (self, TZ_STATION_UNKNOWN, get_station (self, from)->block,
                        g_strdup (_ ("and others")));
      caption = NULL;
    }
  if (ways->len <= MOST_WAYS)
    g_array_append_vals (ways, &(TzWay){ to, g_strdup (caption) }, 1);
}

static guint
add_source (Builder *self, const TzStatement *block)
{
  guint number = self->stops[block->block_number].source_number;
  guint station = add_station (self, TZ_STATION_SOURCE, block->block_number,
                               self->n_sources > 1 ? g_strdup_printf (_ ("Source %u"), number)
                                                   : g_strdup (_ ("Source")));

  add_detail (self, station, "", tz_word_time (self->flow, block, self->dialect));
  add_operand_detail (self, station, C_ ("before a number", "in all"), block->operands[TZ_D]);
  add_operand_detail (self, station, C_ ("before a number", "priority"), block->operands[TZ_E]);

  return station;
}

static guint
add_queue (Builder *self, const TzStatement *block)
{
  guint station = ensure_entity (self, TZ_STATION_QUEUE, TZ_CLASS_QUEUE, block);
  guint guard = self->points[block->block_number].guard;

  if (guard != 0)
    {
      const TzStatement *test = self->flow->blocks[guard].statement;
      double bound = tz_constants_evaluate (self->flow->constants, test->operands[TZ_B], guard);
      gboolean admits_at_bound = test->condition == TZ_KEYWORD_LE || test->condition == TZ_KEYWORD_G;

      add_detail (self, station, C_ ("before a number", "places:"),
                  tz_word_number (admits_at_bound ? floor (bound) + 1 : ceil (bound)));
    }

  return station;
}

static guint
add_server (Builder *self, const TzStatement *block)
{
  const TzWaypoint *point = &self->points[block->block_number];
  gboolean is_storage = block->verb == TZ_VERB_ENTER;
  guint station = ensure_entity (self, TZ_STATION_SERVER, is_storage ? TZ_CLASS_STORAGE : TZ_CLASS_FACILITY,
                                 block);
  const TzStatement *storage = tz_constants_get_definition (self->flow->constants, block->operands[TZ_A]);
  GString *time = g_string_new (NULL);

  if (is_storage && storage != NULL && storage->verb == TZ_VERB_STORAGE)
    add_operand_detail (self, station, C_ ("before a number", "channels:"), storage->operands[TZ_A]);

  for (guint at = point->service; at != 0; at = self->points[at].more_service)
    {
      g_autofree char *part = tz_word_time (self->flow, self->flow->blocks[at].statement, self->dialect);

      g_string_append_printf (time, "%s%s", time->len > 0 ? ", " : "", part);
    }
  add_detail (self, station, "", g_string_free (time, FALSE));
  if (point->held)
    add_detail (self, station, C_ ("of a server", "stays taken"), NULL);

  return station;
}

static guint
add_choice (Builder *self, const TzStatement *block)
{
  g_autofree char *verb = tz_word_verb (block);
  g_autofree char *operand = tz_word_operands (block, TZ_A, TZ_A, self->dialect);
  char *title = NULL;

  if (block->verb == TZ_VERB_TEST)
    title = tz_word_relation (block, self->dialect);
  else if (block->verb != TZ_VERB_TRANSFER)
    title = g_strjoin (" ", verb, operand, NULL);
  else if (self->flow->blocks[block->block_number].edges[0].kind == TZ_EDGE_JUMP)
    title = tz_word_operand (block->operands[TZ_B], self->dialect);

  return add_station (self, TZ_STATION_CHOICE, block->block_number, title);
}

static guint
add_stop_station (Builder *self, const TzStatement *block)
{
  guint station;

  switch (block->verb)
    {
    case TZ_VERB_GENERATE:
      return add_source (self, block);
    case TZ_VERB_QUEUE:
      return add_queue (self, block);
    case TZ_VERB_LINK:
      return ensure_entity (self, TZ_STATION_QUEUE, TZ_CLASS_USER_CHAIN, block);
    case TZ_VERB_TERMINATE:
      return add_station (self, TZ_STATION_EXIT, block->block_number, NULL);
    case TZ_VERB_ADVANCE:
      station = add_station (self, TZ_STATION_DELAY, block->block_number, g_strdup (_ ("Delay")));
      add_detail (self, station, "", tz_word_time (self->flow, block, self->dialect));
      return station;
    case TZ_VERB_SPLIT:
    case TZ_VERB_ASSEMBLE:
    case TZ_VERB_GATHER:
    case TZ_VERB_MATCH:
      station = add_station (self, TZ_STATION_FAMILY, block->block_number, tz_word_verb (block));
      if (block->verb != TZ_VERB_MATCH)
        add_operand_detail (self, station, "", block->operands[TZ_A]);
      return station;
    default:
      return tz_verb_takes_server (block->verb) ? add_server (self, block) : add_choice (self, block);
    }
}

static const Stop *
ensure_stop (Builder *self, guint number)
{
  const TzStatement *block = self->flow->blocks[number].statement;
  Stop *stop = &self->stops[number];

  if (stop->is_made)
    return stop;

  stop->is_made = TRUE;
  if (tz_statement_has_own_queue (block))
    {
      stop->entrance = add_queue (self, block);
      stop->exit = add_stop_station (self, block);
      add_way (self, stop->entrance, stop->exit, NULL);
    }
  else if (self->points[number].guard != 0)
    {
      stop->entrance = add_station (self, TZ_STATION_CHOICE, self->points[number].guard, NULL);
      stop->exit = add_queue (self, block);
      add_way (self, stop->entrance, stop->exit, NULL);
    }
  else
    stop->entrance = stop->exit = add_stop_station (self, block);

  return stop;
}

static void
note_use (Builder *self, guint number)
{
  guint station = self->stops[number].exit, next_stop = self->points[number + 1].stop;
  guint next_station = next_stop != 0 ? ensure_stop (self, next_stop)->entrance : NO_STATION;
  Use *use = get_use (self, station);

  if (get_station (self, station)->block == number)
    *use = (Use){ next_station, self->points[number].source };
  use->parts_flows |= use->next_station != next_station;
  use->has_several_sources |= use->source != self->points[number].source;
}

/* `turns_away` says that the way is taken for want of room. */
static void
add_way_to_block (Builder *self, guint from, guint target, const char *caption, gboolean turns_away)
{
  guint stop = self->points[target].stop;
  g_autofree char *words = NULL;
  guint to;

  if (get_station (self, from)->ways->len > MOST_WAYS)
    return;

  if (stop == 0)
    {
      self->scheme->has_unknown_ways = TRUE;
      to = add_station (self, TZ_STATION_UNKNOWN, get_station (self, from)->block, NULL);
    }
  else
    {
      to = ensure_stop (self, stop)->entrance;
      if (self->flow->blocks[stop].statement->verb == TZ_VERB_PREEMPT)
        words = g_strconcat (caption != NULL ? caption : "", caption != NULL ? "\n" : "",
                             C_ ("way in a diagram", "preempts"), NULL);
    }

  get_use (self, to)->is_reached_by_the_refused |= turns_away;
  get_use (self, to)->is_reached_by_the_served |= !turns_away;
  add_way (self, from, to, words != NULL ? words : caption);
}

/* Where flows that share a station part again, each way says whose it is. */
static char *
word_flow (const Builder *self, guint number)
{
  const Use *use = get_use (self, self->stops[number].exit);
  guint source = self->points[number].source;

  if (!use->parts_flows)
    return NULL;
  if (use->has_several_sources && source != TZ_MANY_SOURCES && self->stops[source].source_number != 0)
    return g_strdup_printf (C_ ("way in a diagram", "flow %u"), self->stops[source].source_number);

  return g_strdup_printf (C_ ("way in a diagram", "line %u"),
                          self->flow->blocks[number].statement->span.start.line + 1);
}

/* The station that an UNLINK, a FUNAVAIL or the like takes others out of. */
static guint
find_holder (const Builder *self, const TzStatement *block)
{
  return find_entity (self, tz_verbs[block->verb].operands[TZ_A].entity_class, block->operands[TZ_A]);
}

static void
add_ways (Builder *self, guint number)
{
  const TzFlowBlock *block = &self->flow->blocks[number];
  const TzWaypoint *point = &self->points[number];

  for (guint i = 0; i < block->n_edges; i++)
    {
      const TzEdge *edge = &block->edges[i];
      gboolean moves_others = edge->kind > TZ_EDGE_COPIES;
      g_autofree char *caption = NULL;
      guint from;

      if (!moves_others && (!point->shown || point->stop != number))
        continue;

      from = moves_others ? find_holder (self, block->statement) : self->stops[number].exit;
      if (from == NO_STATION)
        {
          self->scheme->has_unknown_ways |= block->reached;
          continue;
        }

      if (edge->kind == TZ_EDGE_NEXT)
        caption = word_flow (self, number);
      else if (edge->kind != TZ_EDGE_UNLINKED)
        caption = tz_word_edge (block, i, self->dialect);
      add_way_to_block (self, from, edge->target, caption, tz_edge_finds_no_room (block, edge));
    }

  if (point->guard != 0 && point->shown)
    add_way_to_block (self, self->stops[number].entrance,
                      self->flow->blocks[point->guard].edges[point->refusal].target,
                      C_ ("way in a diagram", "no room"), TRUE);
}

static void
name_exits (Builder *self)
{
  for (guint i = 0; i < self->scheme->stations->len; i++)
    {
      TzStation *station = get_station (self, i);

      if (station->kind != TZ_STATION_EXIT)
        continue;

      if (get_use (self, i)->is_reached_by_the_refused && !get_use (self, i)->is_reached_by_the_served)
        station->kind = TZ_STATION_REFUSAL;
      station->title = g_strdup (station->kind == TZ_STATION_EXIT ? C_ ("of a scheme", "Exit")
                                                                  : _ ("Refused"));
    }
}

TzScheme *
tz_scheme_new (const TzFlow *flow, TzDialect dialect)
{
  TzScheme *scheme = g_new0 (TzScheme, 1);
  g_autoptr (TzRoute) route = tz_route_new (flow);
  g_autofree Stop *stops = g_new0 (Stop, flow->n_blocks + 1);
  g_autoptr (GArray) uses = g_array_new (FALSE, TRUE, sizeof (Use));
  g_autoptr (GHashTable) entities = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Builder self = { scheme, flow, dialect, route->points, stops, uses, entities };

  scheme->stations = g_ptr_array_new_with_free_func (free_station);
  scheme->leaves_out_control = route->leaves_out_control;

  for (guint number = 1; number <= flow->n_blocks; number++)
    if (route->points[number].shown && flow->blocks[number].statement->verb == TZ_VERB_GENERATE)
      stops[number].source_number = ++self.n_sources;
  for (guint number = 1; number <= flow->n_blocks; number++)
    if (route->points[number].shown && route->points[number].stop == number)
      ensure_stop (&self, number);
  for (guint number = 1; number <= flow->n_blocks; number++)
    if (stops[number].is_made && flow->blocks[number].n_edges > 0
        && flow->blocks[number].edges[0].kind == TZ_EDGE_NEXT)
      note_use (&self, number);
  for (guint number = 1; number <= flow->n_blocks; number++)
    add_ways (&self, number);
  name_exits (&self);

  return scheme;
}

void
tz_scheme_free (TzScheme *self)
{
  g_ptr_array_unref (self->stations);
  g_free (self);
}

#include "study/theory/tz-door.h"

#include "study/theory/tz-arithmetic.h"
#include "study/theory/tz-queueing.h"

/* What a customer finds on arriving. */
typedef struct
{
  const TzPassage *passage;
  /* By bracket. */
  const double *capacities;
  double servers;
  double n_inside;
} Arrival;

static double
get_content (const Arrival *self, const TzBracket *bracket)
{
  double busy = MIN (self->n_inside, self->servers);

  if (bracket->stretch.is_partial)
    return TZ_UNKNOWN;

  return (bracket->stretch.wait ? self->n_inside - busy : 0) + (bracket->stretch.service ? busy : 0)
         + (bracket->counts_refused ? 1 : 0);
}

/* TZ_UNKNOWN, like any arithmetic on it, stays so. */
static double
is_zero (double value)
{
  return isnan (value) ? value : value == 0;
}

static double
read_attribute (const Arrival *self, TzSna sna, const TzNode *name)
{
  for (guint i = 0; i < self->passage->brackets->len; i++)
    {
      const TzBracket *bracket = tz_passage_get_bracket (self->passage, i);
      double content = get_content (self, bracket);

      if (bracket->entity_class != tz_snas[sna].entity_class
          || !tz_passage_is_same_entity (self->passage, bracket->name, name))
        continue;

      switch (sna)
        {
        case TZ_SNA_Q:
        case TZ_SNA_S:
        case TZ_SNA_F:
        case TZ_SNA_FU:
          return content;
        case TZ_SNA_R:
        case TZ_SNA_FNU:
          return self->capacities[i] - content;
        case TZ_SNA_SF:
          return is_zero (self->capacities[i] - content);
        case TZ_SNA_SNF:
          return 1 - is_zero (self->capacities[i] - content);
        default:
          return TZ_UNKNOWN;
        }
    }

  return TZ_UNKNOWN;
}

static double
read_leaf (const TzNode *leaf, gconstpointer data)
{
  const Arrival *self = data;

  if (leaf->kind == TZ_NODE_SNA)
    return leaf->indirect ? TZ_UNKNOWN : read_attribute (self, leaf->sna, leaf->child);

  return tz_constants_evaluate (self->passage->flow->constants, leaf, 0);
}

static double
ask_test (const Arrival *self, const TzStatement *test)
{
  double left = tz_arithmetic_evaluate (test->operands[TZ_A], read_leaf, self);
  double right = tz_arithmetic_evaluate (test->operands[TZ_B], read_leaf, self);

  return isnan (left) || isnan (right) ? TZ_UNKNOWN : tz_compare (test->condition, left, right);
}

static double
ask_gate (const Arrival *self, const TzStatement *gate)
{
  static const TzSna attributes[TZ_N_KEYWORDS] = {
    [TZ_KEYWORD_U] = TZ_SNA_FU,    [TZ_KEYWORD_FU] = TZ_SNA_FU, [TZ_KEYWORD_NU] = TZ_SNA_FNU,
    [TZ_KEYWORD_FNU] = TZ_SNA_FNU, [TZ_KEYWORD_SF] = TZ_SNA_SF, [TZ_KEYWORD_SNF] = TZ_SNA_SNF,
  };

  return read_attribute (self, attributes[gate->condition], gate->operands[TZ_A]);
}

/* TRANSFER BOTH takes its first way if the block there accepts the customer. */
static double
ask_first_choice (const Arrival *self)
{
  const TzStatement *choice = tz_passage_get_step (self->passage, self->passage->door + 1);

  if (!self->passage->admits_if_true || (choice->verb != TZ_VERB_SEIZE && choice->verb != TZ_VERB_ENTER)
      || tz_statement_has_own_queue (choice))
    return TZ_UNKNOWN;

  return read_attribute (self, choice->verb == TZ_VERB_SEIZE ? TZ_SNA_FNU : TZ_SNA_SNF,
                         choice->operands[TZ_A]);
}

/* 1, 0 or TZ_UNKNOWN. */
static double
ask_door (const Arrival *self)
{
  const TzStatement *door = tz_passage_get_step (self->passage, self->passage->door);

  if (door->verb == TZ_VERB_TRANSFER)
    return ask_first_choice (self);

  return door->verb == TZ_VERB_TEST ? ask_test (self, door) : ask_gate (self, door);
}

static gboolean
rooms_have_space (const Arrival *self)
{
  for (guint i = 1; i < self->passage->brackets->len; i++)
    {
      const TzBracket *bracket = tz_passage_get_bracket (self->passage, i);

      if (bracket->entity_class != TZ_CLASS_QUEUE && !(get_content (self, bracket) < self->capacities[i]))
        return FALSE;
    }

  return TRUE;
}

double
tz_door_find_limit (const TzPassage *passage, double servers)
{
  g_autofree double *capacities = g_new (double, passage->brackets->len);
  Arrival arrival = { passage, capacities, servers };

  for (guint i = 0; i < passage->brackets->len; i++)
    capacities[i] = tz_passage_get_capacity (passage, tz_passage_get_bracket (passage, i)->entity_class,
                                             tz_passage_get_bracket (passage, i)->name);

  for (guint n_inside = 0; n_inside <= TZ_MOST_QUEUEING_SIZE; n_inside++)
    {
      double answer;

      arrival.n_inside = n_inside;
      answer = ask_door (&arrival);
      if (isnan (answer))
        break;
      if ((answer != 0) != passage->admits_if_true)
        return n_inside;
      if (!rooms_have_space (&arrival))
        break;
    }

  return TZ_UNKNOWN;
}

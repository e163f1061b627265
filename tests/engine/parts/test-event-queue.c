#include "engine/parts/tz-event-queue.h"

#include <math.h>

typedef enum
{
  EXPONENTIAL,
  FEW_VALUES,
  ALL_MAGNITUDES,
  LAST_BITS,
  CLUSTERS,
  OUTLIERS,
  LARGEST,
  DESCENDING,
  N_PATTERNS
} Pattern;

/* The queue, and a sorted list that must behave the same. */
typedef struct
{
  TzEventQueue queue;
  GArray *sorted;
  GRand *rand;
  Pattern pattern;
  double now;
  guint n_items;
} Pair;

static double
choose_time (const Pair *pair)
{
  switch (pair->pattern)
    {
    case EXPONENTIAL:
      return pair->now - log1p (-g_rand_double (pair->rand));
    case FEW_VALUES:
      return pair->now + g_rand_int_range (pair->rand, 0, 3);
    case ALL_MAGNITUDES:
      return pair->now + ldexp (g_rand_double (pair->rand), g_rand_int_range (pair->rand, -1080, 1000));
    case LAST_BITS:
      return fmax (pair->now, 1) + 0x1p-52 * g_rand_int_range (pair->rand, 0, 20);
    case CLUSTERS:
      return ceil (pair->now) + g_rand_int_range (pair->rand, 0, 4) + 1e-9 * g_rand_double (pair->rand);
    case OUTLIERS:
      return pair->now + g_rand_double (pair->rand) * (pair->n_items % 50 == 0 ? 1e9 : 1);
    case LARGEST:
      return fmin (pair->now + ldexp (g_rand_double (pair->rand), pair->n_items % 40 + 985), G_MAXDOUBLE);
    default:
      return fmax (pair->now, 3000.0 - pair->n_items % 3000) + (pair->n_items % 7 == 0);
    }
}

static TzDueItem
get_event (const Pair *pair, guint index)
{
  return g_array_index (pair->sorted, TzDueItem, index);
}

static void
add (Pair *pair, TzDueItem event)
{
  guint low = 0;

  for (guint high = pair->sorted->len; low < high;)
    if (get_event (pair, (low + high) / 2).time <= event.time)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;

  g_array_insert_val (pair->sorted, low, event);
  tz_event_queue_add (&pair->queue, event.time, event.item);
}

static void
take (Pair *pair, gboolean only_tied)
{
  TzDueItem first = pair->sorted->len > 0 ? get_event (pair, 0) : (TzDueItem){ pair->now, NULL };
  gpointer expected = only_tied && first.time != pair->now ? NULL : first.item;
  gpointer taken = only_tied ? tz_event_queue_take_tied (&pair->queue, pair->now)
                             : tz_event_queue_take (&pair->queue, &pair->now);

  g_assert_true (taken == expected);
  if (taken != NULL)
    {
      g_assert_cmpfloat (pair->now, ==, first.time);
      g_array_remove_index (pair->sorted, 0);
    }
}

/* The item may come back, at the same time or at another. */
static void
remove_any (Pair *pair)
{
  guint index = g_rand_int_range (pair->rand, 0, pair->sorted->len);
  TzDueItem event = get_event (pair, index);

  g_array_remove_index (pair->sorted, index);
  tz_event_queue_remove (&pair->queue, event.time, event.item);
  if (g_rand_boolean (pair->rand))
    add (pair, (TzDueItem){ g_rand_boolean (pair->rand) ? event.time : choose_time (pair), event.item });
}

static void
peek (Pair *pair)
{
  double time;

  g_assert_cmpint (tz_event_queue_peek (&pair->queue, &time), ==, pair->sorted->len > 0);
  if (pair->sorted->len > 0)
    g_assert_cmpfloat (time, ==, get_event (pair, 0).time);
}

static void
assert_lists_agree (const Pair *pair)
{
  g_autoptr (GPtrArray) items = tz_event_queue_list (&pair->queue);

  g_assert_cmpuint (items->len, ==, pair->sorted->len);
  for (guint i = 0; i < items->len; i++)
    g_assert_true (items->pdata[i] == get_event (pair, i).item);
}

static void
drift_towards (Pair *pair, guint size, gboolean takes, gboolean removes)
{
  for (guint i = 0; i < 3 * size + 3000; i++)
    {
      int choice = g_rand_int_range (pair->rand, 0, 10);

      if (choice < (pair->sorted->len < size ? 6 : 1))
        add (pair, (TzDueItem){ choose_time (pair), GUINT_TO_POINTER (++pair->n_items) });
      else if (choice < 8 && takes)
        take (pair, g_rand_boolean (pair->rand));
      else if (choice < 9 && removes && pair->sorted->len > 0)
        remove_any (pair);
      else
        peek (pair);
    }

  assert_lists_agree (pair);
}

static void
test_behaves_as_a_sorted_list (void)
{
  static const guint sizes[] = { 3, 6, 20, 70, 300, 2000, 9000 };

  for (guint seed = 0; seed < 8 * N_PATTERNS; seed++)
    {
      g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (TzDueItem));
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      Pair pair = { .sorted = sorted, .rand = rand, .pattern = seed % N_PATTERNS };

      tz_event_queue_init (&pair.queue);
      for (int phase = 0; phase < 12; phase++)
        {
          guint size = sizes[g_rand_int_range (rand, 0, G_N_ELEMENTS (sizes))];

          drift_towards (&pair, size, phase % 3 != 0, g_rand_boolean (rand));
        }

      while (seed % 2 == 0 && sorted->len > 0)
        take (&pair, FALSE);
      peek (&pair);
      tz_event_queue_clear (&pair.queue);
    }
}

static void
test_many_ties_keep_their_order (void)
{
  TzEventQueue queue;
  double time;

  tz_event_queue_init (&queue);
  for (guint i = 1; i <= 200000; i++)
    tz_event_queue_add (&queue, i % 2 == 0 ? 0.0 : -0.0, GUINT_TO_POINTER (i));

  for (guint i = 1; i <= 400000; i++)
    {
      g_assert_cmpuint (GPOINTER_TO_UINT (tz_event_queue_take_tied (&queue, 0)), ==, i);
      if (i <= 200000)
        tz_event_queue_add (&queue, 0, GUINT_TO_POINTER (i + 200000));
    }

  g_assert_null (tz_event_queue_take (&queue, &time));
  tz_event_queue_clear (&queue);
}

static void
test_removed_events_do_not_pile_up (void)
{
  TzEventQueue queue;

  tz_event_queue_init (&queue);
  for (guint i = 1; i <= 100000; i++)
    {
      tz_event_queue_add (&queue, i, GUINT_TO_POINTER (i));
      if (i > 500)
        tz_event_queue_remove (&queue, i - 500, GUINT_TO_POINTER (i - 500));
      g_assert_cmpuint (queue.far.n_events, <=, 1001);
    }

  tz_event_queue_clear (&queue);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/event-queue/behaves-as-a-sorted-list", test_behaves_as_a_sorted_list);
  g_test_add_func ("/event-queue/many-ties-keep-their-order", test_many_ties_keep_their_order);
  g_test_add_func ("/event-queue/removed-events-do-not-pile-up", test_removed_events_do_not_pile_up);
  return g_test_run ();
}

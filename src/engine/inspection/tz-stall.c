/* Putting a stall into words. */

#include "engine/inspection/tz-stall.h"
#include "engine/tz-engine.h"

#include <glib/gi18n.h>

enum
{
  MOST_CROWDS = 12,
  MOST_LINKS = 6,
  MOST_NAMES = 4,
  /* A START that prints no report may be one of thousands, so the search must be a small share of the run. */
  STEPS_PER_WAITER_BETWEEN_SEARCHES = 100,
};

/* Those who wait at one block for one thing. */
typedef struct
{
  const TzInstruction *block;
  const TzEntity *entity;
  TzPlace place;
  const TzTransaction *oldest;
  guint count;
} Crowd;

static char *
name_line (const TzInstruction *block)
{
  const TzSpan *span = block->span;

  return span->file == NULL ? g_strdup_printf (_ ("line %u"), span->start.line + 1)
                            : g_strdup_printf (_ ("%s, line %u"), span->file, span->start.line + 1);
}

static const char *
spell_number (TzSimulation *sim, const TzTransaction *transaction)
{
  return tz_spell (sim, (double) transaction->number);
}

/* Deadlocks */

static char *
describe_cycle (TzSimulation *sim, const GArray *cycle)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (cycle->len, MOST_LINKS); i++)
    {
      const TzHold *hold = &g_array_index (cycle, TzHold, i);
      g_autofree char *line = name_line (hold->transaction->next_block);

      /* Translators: one link of a deadlock; the last is a place such as “line 5”. */
      g_string_append_printf (text, _ ("transaction %s holds %s and waits for %s (%s)"),
                              spell_number (sim, hold->transaction), hold->held->entity.title,
                              hold->transaction->entity->title, line);
      g_string_append (text, " → ");
    }

  if (cycle->len > MOST_LINKS)
    {
      guint n_more = cycle->len - MOST_LINKS;

      g_string_append_printf (text, ngettext ("%u more transaction", "%u more transactions", n_more), n_more);
      g_string_append (text, " → ");
    }
  /* Translators: the end of a deadlock’s cycle, with the number of the transaction that began it. */
  g_string_append_printf (text, _ ("back to %s"),
                          spell_number (sim, g_array_index (cycle, TzHold, 0).transaction));

  return g_string_free (text, FALSE);
}

void
tz_stall_warn_of_deadlock (TzSimulation *sim)
{
  gint64 *next_search = &sim->observer.next_deadlock_search;
  g_autoptr (GArray) cycle = NULL;
  g_autofree char *text = NULL;
  TzInstruction *block;

  if (!sim->run.prints_report && tz_count_steps (sim) < *next_search)
    return;

  tz_toil_over_model (sim);
  *next_search = tz_count_steps (sim)
                 + (sim->pool.n_live + sim->n_blocks + sim->n_entities) * STEPS_PER_WAITER_BETWEEN_SEARCHES;
  if ((cycle = tz_deadlock_find (sim, TRUE)) == NULL)
    return;

  text = describe_cycle (sim, cycle);
  block = g_array_index (cycle, TzHold, 0).transaction->next_block;
  tz_warn (sim, block, DEADLOCKED, text);
}

/* Crowds */

static guint
hash_crowd (gconstpointer data)
{
  const Crowd *crowd = data;

  return g_direct_hash (crowd->block) * 31 + g_direct_hash (crowd->entity);
}

static gboolean
is_same_crowd (gconstpointer a, gconstpointer b)
{
  const Crowd *first = a, *second = b;

  return first->block == second->block && first->entity == second->entity && first->place == second->place;
}

static Crowd
place_waiter (const TzTransaction *waiter)
{
  switch (waiter->place)
    {
    case TZ_PLACE_INTERRUPTED:
      return (Crowd){ waiter->block, waiter->extras->preempted_at->data, waiter->place, waiter };
    case TZ_PLACE_RETRY:
      return (Crowd){ tz_transaction_is_choosing (waiter) ? waiter->block : waiter->next_block, NULL,
                      waiter->place, waiter };
    case TZ_PLACE_DELAY:
    case TZ_PLACE_PENDING:
      return (Crowd){ waiter->next_block, waiter->entity, TZ_PLACE_DELAY, waiter };
    default:
      return (Crowd){ waiter->block, waiter->entity, waiter->place, waiter };
    }
}

static void
join_crowd (TzTransaction *transaction, gpointer crowds)
{
  Crowd key, *crowd;

  if (transaction->place <= TZ_PLACE_FUTURE_EVENTS)
    return;

  key = place_waiter (transaction);
  if ((crowd = g_hash_table_lookup (crowds, &key)) == NULL)
    g_hash_table_add (crowds, crowd = g_memdup2 (&key, sizeof key));

  crowd->count++;
  if (transaction->number < crowd->oldest->number)
    crowd->oldest = transaction;
}

static int
compare_crowds (gconstpointer a, gconstpointer b)
{
  const Crowd *first = a, *second = b;

  if (first->block != second->block)
    return first->block < second->block ? -1 : 1;

  return first->oldest->number < second->oldest->number ? -1 : 1;
}

/* What they wait for */

static char *
describe_facility (TzSimulation *sim, const TzFacility *facility)
{
  const TzTransaction *owner = facility->owner.transaction;
  const char *title = facility->server.entity.title;

  if (owner == NULL || facility->server.is_unavailable)
    return g_strdup_printf (_ ("for facility %s, which is unavailable"), title);
  if (owner->place == TZ_PLACE_DESTROYED)
    return g_strdup_printf (
        _ ("for facility %s, which transaction %s did not release before it was destroyed"), title,
        spell_number (sim, owner));

  return g_strdup_printf (_ ("for facility %s, which transaction %s holds"), title,
                          spell_number (sim, owner));
}

static char *
describe_storage (TzSimulation *sim, const TzServer *storage)
{
  if (storage->is_unavailable)
    return g_strdup_printf (_ ("for storage %s, which is unavailable"), storage->entity.title);

  return g_strdup_printf (_ ("for storage %s, which has %s of %s in use"), storage->entity.title,
                          tz_spell (sim, (double) storage->entity.content),
                          tz_spell (sim, (double) storage->capacity));
}

static char *
describe_condition (const Crowd *crowd)
{
  g_autoptr (GPtrArray) awaited = g_ptr_array_new ();
  g_autoptr (GString) names = g_string_new (NULL);
  guint n_names = 0;

  if (tz_transaction_is_choosing (crowd->oldest))
    return g_strdup (_ ("for entry to any of the blocks that it leads to"));

  /* Where the condition reads parameters, each may depend on entities of its own. */
  if (crowd->count == 1 || crowd->block->is_impartial)
    tz_retry_list_awaited (crowd->oldest, awaited);
  for (guint i = 0; i < awaited->len; i++)
    {
      const char *title = ((const TzEntity *) awaited->pdata[i])->title;

      if (title != NULL && ++n_names <= MOST_NAMES + 1)
        g_string_append_printf (names, "%s%s", n_names > 1 ? ", " : "", n_names > MOST_NAMES ? "…" : title);
    }

  return n_names > 0 ? g_strdup_printf (_ ("for its condition, which depends on %s"), names->str)
                     : g_strdup (_ ("for its condition"));
}

static char *
describe_awaited (TzSimulation *sim, const Crowd *crowd)
{
  if (crowd->place == TZ_PLACE_RETRY)
    return describe_condition (crowd);
  if (crowd->place == TZ_PLACE_USER_CHAIN)
    return g_strdup_printf (_ ("for an UNLINK from user chain %s"), crowd->entity->title);
  if (crowd->place == TZ_PLACE_MATCH)
    return g_strdup (crowd->block->verb == TZ_VERB_MATCH
                         ? _ ("for a member of the same assembly set to reach the other MATCH")
                         : _ ("for more members of the same assembly set"));

  return crowd->entity->entity_class == TZ_CLASS_FACILITY
             ? describe_facility (sim, (const TzFacility *) crowd->entity)
             : describe_storage (sim, (const TzServer *) crowd->entity);
}

static char *
describe_crowd (TzSimulation *sim, const Crowd *crowd)
{
  g_autofree char *line = name_line (crowd->block);
  g_autofree char *awaited = describe_awaited (sim, crowd);
  const char *verb = tz_verbs[crowd->block->verb].name;

  if (crowd->count == 1)
    /* Translators: a number, a block, its place, and a phrase such as “for its condition”. */
    return g_strdup_printf (_ ("Transaction %s waits at %s (%s) %s."), spell_number (sim, crowd->oldest),
                            verb, line, awaited);

  return g_strdup_printf (
      ngettext ("%u transaction waits at %s (%s) %s.", "%u transactions wait at %s (%s) %s.", crowd->count),
      crowd->count, verb, line, awaited);
}

/* The stop */

/* The larger, the likelier that these hold up the others and not the other way round. */
static int
rate_as_cause (const Crowd *crowd)
{
  const TzServer *server = (const TzServer *) crowd->entity;
  const TzTransaction *owner;

  if (crowd->place != TZ_PLACE_DELAY && crowd->place != TZ_PLACE_INTERRUPTED)
    return 2;
  if (server->entity.entity_class == TZ_CLASS_STORAGE)
    return server->is_unavailable ? 3 : 1;

  owner = ((const TzFacility *) server)->owner.transaction;
  return owner == NULL || owner->place == TZ_PLACE_DESTROYED ? 3 : 0;
}

static const Crowd *
find_cause (const GList *crowds)
{
  const Crowd *cause = crowds->data;

  for (const GList *link = crowds; link != NULL; link = link->next)
    if (rate_as_cause (link->data) > rate_as_cause (cause))
      cause = link->data;

  return cause;
}

static void
note_crowds (TzSimulation *sim, const GList *crowds)
{
  guint n_noted = 0, n_others = 0;

  for (const GList *link = crowds; link != NULL; link = link->next)
    {
      const Crowd *crowd = link->data;
      g_autofree char *text = n_noted++ < MOST_CROWDS ? describe_crowd (sim, crowd) : NULL;

      if (text != NULL)
        tz_note (sim, crowd->block, WAITS, text);
      else
        n_others += crowd->count;
    }

  if (n_others > 0)
    tz_note (sim, &sim->run, OTHERS_WAIT, tz_spell (sim, n_others));
}

static void
stop_at (TzSimulation *sim, const TzInstruction *block, TzMessage message, const char *gist)
{
  tz_journal_stop (sim, message, TZ_ARGUMENTS (tz_spell (sim, (double) sim->termination_count), gist));
  tz_journal_place_stop (sim, block->span);
}

G_GNUC_NO_INLINE void
tz_stall_stop (TzSimulation *sim)
{
  g_autoptr (GHashTable) table = g_hash_table_new_full (hash_crowd, is_same_crowd, g_free, NULL);
  g_autoptr (GArray) cycle = tz_deadlock_find (sim, FALSE);
  g_autoptr (GList) crowds = NULL;
  g_autofree char *gist = NULL;

  tz_transactions_foreach (&sim->pool, join_crowd, table);
  crowds = g_list_sort (g_hash_table_get_keys (table), compare_crowds);
  note_crowds (sim, crowds);

  if (cycle != NULL)
    {
      gist = describe_cycle (sim, cycle);
      stop_at (sim, g_array_index (cycle, TzHold, 0).transaction->next_block, TZ_MESSAGE_DEADLOCK, gist);
    }
  else if (crowds != NULL)
    {
      const Crowd *cause = find_cause (crowds);

      gist = describe_crowd (sim, cause);
      stop_at (sim, cause->block, TZ_MESSAGE_ALL_WAIT, gist);
    }
  else
    tz_stop (sim, NO_TRANSACTIONS_LEFT, tz_spell (sim, (double) sim->termination_count));
}

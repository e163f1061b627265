#include "engine/state/tz-signposts.h"
#include "engine/tz-engine.h"

enum
{
  RANKS_BETWEEN_SIGNPOSTS = 8,
  TRANSACTIONS_PER_SIGNPOST = 4,
};

/* `first` was the first of that rank on that chain. It may be anywhere by now, but is still in the pool. */
typedef struct
{
  const TzChain *chain;
  double rank;
  const TzTransaction *first;
} Signpost;

/* By chain, and then from front to back. */
static int
compare (gconstpointer a, gconstpointer b, gpointer unused)
{
  const Signpost *one = a;
  const Signpost *other = b;

  if (one->chain != other->chain)
    return (guintptr) one->chain < (guintptr) other->chain ? -1 : 1;

  return (one->rank < other->rank) - (one->rank > other->rank);
}

static gboolean
is_still_true (const Signpost *self, const TzTransaction *added)
{
  const TzTransaction *first = self->first;

  return first != added && first->place == added->place && first->entity == added->entity
         && first->rank == self->rank && (first->previous == NULL || first->previous->rank != self->rank);
}

/* The last of some rank, at or behind the newcomer's place; NULL if that place is the front. */
static TzTransaction *
follow (GTree *signposts, const TzChain *chain, const TzTransaction *added)
{
  GTreeNode *node;

  while ((node = g_tree_upper_bound (signposts, &(Signpost){ chain, added->rank })) != NULL)
    {
      const Signpost *signpost = g_tree_node_key (node);

      if (signpost->chain != chain)
        break;
      if (is_still_true (signpost, added))
        return signpost->first->previous;

      g_tree_remove (signposts, signpost);
    }

  return chain->last;
}

G_GNUC_NO_INLINE void
tz_signposts_insert (TzSimulation *sim, TzChain *chain, TzTransaction *added)
{
  TzPool *pool = &sim->pool;
  gint64 n_passed = 1;
  TzTransaction *previous;

  /* Those that no search comes to any more would pile up. */
  if (pool->signposts == NULL)
    pool->signposts = g_tree_new_full (compare, NULL, g_free, NULL);
  else if (g_tree_nnodes (pool->signposts) > pool->n_live / TRANSACTIONS_PER_SIGNPOST)
    g_tree_remove_all (pool->signposts);

  previous = follow (pool->signposts, chain, added);
  for (; previous != NULL && previous->rank < added->rank; n_passed++)
    {
      const TzTransaction *first = previous->other_end;

      if (n_passed % RANKS_BETWEEN_SIGNPOSTS == 0)
        g_tree_replace (pool->signposts,
                        g_memdup2 (&(Signpost){ chain, first->rank, first }, sizeof (Signpost)), NULL);
      previous = first->previous;
    }

  tz_toil_over_links (sim, n_passed + g_tree_height (pool->signposts));
  tz_chain_insert (chain, previous, added);
}

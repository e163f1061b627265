#include "engine/state/tz-bookmarks.h"
#include "engine/tz-engine.h"

enum
{
  /* A shorter search is not worth remembering. */
  LONG_SEARCH = 32,
  MOST_BOOKMARKS = 1024,
};

/* All up to and including `last_read`, which is NULL for nobody, ask for more than `free_units`. */
typedef struct
{
  gint64 free_units;
  TzTransaction *last_read;
} Bookmark;

/* What is true for more free units is true for fewer. */
static Bookmark *
find_bookmark (const GArray *bookmarks, gint64 free_units)
{
  Bookmark *nearest = NULL;

  for (guint i = 0; bookmarks != NULL && i < bookmarks->len; i++)
    {
      Bookmark *each = &g_array_index (bookmarks, Bookmark, i);

      if (each->free_units >= free_units && (nearest == NULL || each->free_units < nearest->free_units))
        nearest = each;
    }

  return nearest;
}

G_GNUC_NO_INLINE TzTransaction *
tz_bookmarks_find_waiter (TzSimulation *sim, TzStorage *storage, gint64 free_units)
{
  const TzChain *chain = &storage->server.delay;
  Bookmark *known = find_bookmark (storage->bookmarks, free_units);
  TzTransaction *waiter = known != NULL && known->last_read != NULL ? known->last_read->next : chain->first;
  Bookmark reached = { free_units };
  gint64 n_read = 0;

  for (; waiter != NULL && tz_storage_count_awaited_units (waiter) > free_units; waiter = waiter->next)
    n_read++;
  tz_toil_over_links (sim, n_read + (storage->bookmarks != NULL ? storage->bookmarks->len : 0));
  reached.last_read = waiter != NULL ? waiter->previous : chain->last;

  if (known != NULL && known->free_units == free_units)
    *known = reached;
  else if (n_read >= LONG_SEARCH)
    {
      if (storage->bookmarks != NULL && storage->bookmarks->len == MOST_BOOKMARKS)
        tz_bookmarks_forget (storage);
      if (storage->bookmarks == NULL)
        storage->bookmarks = g_array_new (FALSE, FALSE, sizeof (Bookmark));
      g_array_append_val (storage->bookmarks, reached);
    }

  return waiter;
}

G_GNUC_NO_INLINE void
tz_bookmarks_release (TzStorage *storage, const TzTransaction *waiter)
{
  for (guint i = 0; i < storage->bookmarks->len; i++)
    if (g_array_index (storage->bookmarks, Bookmark, i).last_read == waiter)
      g_array_index (storage->bookmarks, Bookmark, i).last_read = waiter->previous;
}

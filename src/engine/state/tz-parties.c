#include "engine/state/tz-parties.h"

#include "engine/parts/tz-keys.h"

enum
{
  FIRST_BITS = 6,
  /* So few share a bucket that the processor can foresee the outcome of a search. */
  BUCKETS_PER_PARTY = 4,
};

struct _TzParties
{
  TzParty **buckets;
  guint bits;
  TzParty *unused;
  /* Owns them, in use or not. */
  GPtrArray *all;
};

G_GNUC_NO_INLINE TzParties *
tz_parties_new (void)
{
  TzParties *self = g_new (TzParties, 1);

  *self = (TzParties){ g_new0 (TzParty *, 1 << FIRST_BITS), FIRST_BITS,
                       .all = g_ptr_array_new_with_free_func (g_free) };
  return self;
}

void
tz_parties_free (TzParties *self)
{
  g_ptr_array_unref (self->all);
  g_free (self->buckets);
  g_free (self);
}

static inline TzParty **
get_bucket (const TzParties *self, gint64 family)
{
  return &self->buckets[tz_spread (family) >> (64 - self->bits)];
}

static inline void
push (TzParty **list, TzParty *party)
{
  party->next = *list;
  *list = party;
}

TzParty *
tz_parties_find (const TzParties *self, gint64 family)
{
  TzParty *party = *get_bucket (self, family);

  while (party != NULL && party->family != family)
    party = party->next;

  return party;
}

/* For when all are in use. */
G_GNUC_NO_INLINE static void
grow (TzParties *self)
{
  if ((gsize) self->all->len * BUCKETS_PER_PARTY >= (gsize) 1 << self->bits)
    {
      g_free (self->buckets);
      self->buckets = g_new0 (TzParty *, (gsize) 1 << ++self->bits);
      for (guint i = 0; i < self->all->len; i++)
        push (get_bucket (self, ((TzParty *) self->all->pdata[i])->family), self->all->pdata[i]);
    }

  self->unused = g_new0 (TzParty, 1);
  g_ptr_array_add (self->all, self->unused);
}

TzParty *
tz_parties_add (TzParties *self, gint64 family, gint64 n_awaited)
{
  TzParty *party;

  if (self->unused == NULL)
    grow (self);

  party = self->unused;
  self->unused = party->next;
  *party = (TzParty){ family, n_awaited };
  push (get_bucket (self, family), party);

  return party;
}

void
tz_parties_remove (TzParties *self, TzParty *party)
{
  TzParty **link = get_bucket (self, party->family);

  while (*link != party)
    link = &(*link)->next;

  *link = party->next;
  push (&self->unused, party);
}

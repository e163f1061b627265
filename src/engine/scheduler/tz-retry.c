#include "engine/tz-engine.h"

enum
{
  /* How far back along a retry chain a newcomer looks for a cohort of its priority. */
  LONGEST_SEARCH = 16
};

/* A cohort's place on one entity's retry chain. The link's data is the cohort. */
typedef struct _Berth
{
  GList link;
  TzEntity *entity;
  struct _Berth *next;
} Berth;

struct _TzCohort
{
  TzTransaction *leader;
  TzChain followers;
  /* Those followers who were waiting at the last change, and so count as woken with the leader. */
  gint64 n_woken;
  /* The block that others may join it in waiting for, or NULL. */
  const TzInstruction *open_for;
  Berth *berths;
};

void
tz_entity_list_restart (TzSimulation *sim, TzEntityList *self)
{
  self->number = ++sim->scheduler.n_lists;
  /* It owns nothing, and g_ptr_array_set_size() would take longer than the attempt that it is emptied for. */
  self->entities->len = 0;
}

void
tz_entity_list_add (TzEntityList *self, TzEntity *entity)
{
  if (entity->listed_in != self->number)
    g_ptr_array_add (self->entities, entity);
  entity->listed_in = self->number;
}

static TzCohort *
find_last_of_priority (const TzEntity *entity, gint32 priority)
{
  guint n_passed = 0;

  for (const GList *link = entity->retry.tail; link != NULL && n_passed++ < LONGEST_SEARCH; link = link->prev)
    if (((TzCohort *) link->data)->leader->priority == priority)
      return link->data;

  return NULL;
}

/* Joining must not carry the newcomer past a peer on any chain. */
static TzCohort *
find_cohort (const TzTransaction *newcomer, const GPtrArray *entities)
{
  TzCohort *cohort = entities->len > 0 ? find_last_of_priority (entities->pdata[0], newcomer->priority)
                                       : NULL;

  for (guint i = 1; i < entities->len && cohort != NULL; i++)
    if (find_last_of_priority (entities->pdata[i], newcomer->priority) != cohort)
      return NULL;

  return cohort != NULL && cohort->open_for == newcomer->next_block ? cohort : NULL;
}

static void
add_berths (TzSimulation *sim, TzCohort *cohort, const GPtrArray *entities)
{
  guint64 joined = ++sim->scheduler.n_lists;
  gint64 n_berths = 0;

  for (const Berth *berth = cohort->berths; berth != NULL; berth = berth->next, n_berths++)
    berth->entity->listed_in = joined;
  tz_toil_over_links (sim, n_berths);

  for (guint i = 0; i < entities->len; i++)
    {
      TzEntity *entity = entities->pdata[i];
      Berth *berth;

      if (entity->listed_in == joined)
        continue;

      entity->listed_in = joined;
      if (!tz_pool_take_place (sim))
        tz_journal_place_stop (sim, cohort->leader->next_block->span);
      berth = g_new (Berth, 1);
      *berth = (Berth){ { cohort }, entity, cohort->berths };
      cohort->berths = berth;
      g_queue_push_tail_link (&entity->retry, &berth->link);

      /* Only careful moves tell a block that its counts have changed. */
      if (entity->entity_class == TZ_CLASS_BLOCK)
        sim->scheduler.n_cautions++;
    }
}

G_GNUC_NO_INLINE void
tz_retry_wait (TzSimulation *sim, TzTransaction *transaction, const TzEntityList *list, gboolean is_impartial)
{
  TzExtras *extras = tz_transaction_ensure_extras (transaction);

  transaction->place = TZ_PLACE_RETRY;
  transaction->care |= TZ_CARE_RETRYING;

  if (extras->cohort == NULL && is_impartial
      && (extras->cohort = find_cohort (transaction, list->entities)) != NULL)
    {
      tz_chain_append (&extras->cohort->followers, transaction);
      return;
    }

  if (extras->cohort == NULL)
    {
      extras->cohort = g_new (TzCohort, 1);
      *extras->cohort = (TzCohort){ transaction, .open_for = is_impartial ? transaction->next_block : NULL };
    }
  extras->cohort->n_woken = 0;
  add_berths (sim, extras->cohort, list->entities);
}

G_GNUC_NO_INLINE void
tz_retry_wake (TzSimulation *sim, TzEntity *entity)
{
  /* The original scan might notice a changed queue or savevalue only at some later event; no modeller means
   * that. */
  sim->scheduler.must_rescan |= entity != &sim->scheduler.passing_time;
  for (const GList *link = entity->retry.head; link != NULL; link = link->next)
    {
      TzCohort *cohort = link->data;
      TzTransaction *leader = cohort->leader;

      cohort->n_woken = cohort->followers.length;
      sim->fuel--;

      /* GPSS World sends one that is already awake to the back again. */
      if (leader->place == TZ_PLACE_CURRENT_EVENTS && !sim->scheduler.scans)
        tz_unchain (sim, leader);
      else if (leader->place != TZ_PLACE_RETRY)
        continue;
      tz_wake (sim, leader);
    }
}

static void
part_from_cohort (TzTransaction *transaction)
{
  transaction->care &= ~TZ_CARE_RETRYING;
  transaction->extras->cohort = NULL;
}

void
tz_retry_dissolve (TzSimulation *sim, TzTransaction *transaction)
{
  TzCohort *cohort = transaction->extras->cohort;

  part_from_cohort (cohort->leader);
  for (TzTransaction *follower = cohort->followers.first; follower != NULL; follower = follower->next)
    part_from_cohort (follower);

  while (cohort->berths != NULL)
    {
      Berth *berth = cohort->berths;

      cohort->berths = berth->next;
      g_queue_unlink (&berth->entity->retry, &berth->link);
      if (berth->entity->entity_class == TZ_CLASS_BLOCK)
        sim->scheduler.n_cautions--;
      sim->pool.n_places--;
      g_free (berth);
    }

  g_free (cohort);
}

G_GNUC_NO_INLINE void
tz_retry_leave (TzSimulation *sim, TzTransaction *transaction)
{
  TzCohort *cohort = transaction->extras->cohort;
  TzTransaction *successor = cohort->followers.first;

  if (successor == NULL)
    {
      tz_retry_dissolve (sim, transaction);
      return;
    }

  part_from_cohort (transaction);
  if (transaction != cohort->leader)
    {
      tz_chain_remove (&cohort->followers, transaction);
      cohort->n_woken = MIN (cohort->n_woken, cohort->followers.length);
      return;
    }

  tz_chain_remove (&cohort->followers, successor);
  cohort->leader = successor;
  if (cohort->n_woken > 0)
    {
      cohort->n_woken--;
      successor->place = TZ_PLACE_CURRENT_EVENTS;
      tz_chain_add_ahead_of_peers (sim, &sim->scheduler.current_events, successor);
    }
}

gint64
tz_retry_count (const TzEntity *entity)
{
  gint64 count = 0;

  for (const GList *link = entity->retry.head; link != NULL; link = link->next)
    count += 1 + ((TzCohort *) link->data)->followers.length;

  return count;
}

void
tz_retry_list_followers (const TzTransaction *transaction, GPtrArray *list)
{
  const TzCohort *cohort = (transaction->care & TZ_CARE_RETRYING) ? transaction->extras->cohort : NULL;
  TzTransaction *follower = cohort != NULL ? cohort->followers.first : NULL;

  for (gint64 i = 0; follower != NULL && i < cohort->n_woken; i++, follower = follower->next)
    g_ptr_array_add (list, follower);
}

void
tz_retry_list_awaited (const TzTransaction *transaction, GPtrArray *list)
{
  for (const Berth *berth = transaction->extras->cohort->berths; berth != NULL; berth = berth->next)
    g_ptr_array_insert (list, 0, berth->entity);
}

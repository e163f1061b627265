/* SEIZE, RELEASE, PREEMPT, RETURN, FUNAVAIL and FAVAIL. */

#include "engine/tz-engine.h"

static inline TzFacility *
get_facility (const TzInstruction *self)
{
  return (TzFacility *) self->operands[TZ_A].entity;
}

static inline TzCapture
get_capture (const TzInstruction *block)
{
  if (TZ_LIKELY (block->verb != TZ_VERB_PREEMPT))
    return TZ_CAPTURE_SEIZE;

  return block->operands[TZ_B].keyword == TZ_KEYWORD_PR ? TZ_CAPTURE_PRIORITY : TZ_CAPTURE_INTERRUPT;
}

static inline void
occupy (TzSimulation *sim, TzFacility *self, TzClaim claim)
{
  self->owner = claim;
  tz_entity_occupy (&self->server.entity, 1, sim->clock);
}

static inline TzClaim
vacate (TzSimulation *sim, TzFacility *self)
{
  TzClaim claim = self->owner;

  self->owner.transaction = NULL;
  tz_entity_vacate (&self->server.entity, 1, sim->clock);
  return claim;
}

static inline void
capture (TzSimulation *sim, TzFacility *self, TzTransaction *transaction, TzCapture how)
{
  transaction->n_claims++;
  self->server.entity.entries++;
  occupy (sim, self, (TzClaim){ transaction, how });
}

/* Preemption */

G_GNUC_NO_INLINE static GList *
find_claim (TzSimulation *sim, const TzFacility *self, const TzTransaction *transaction)
{
  GList *link = transaction->is_preempted ? self->interrupted.head : NULL;
  gint64 n_links = 0;

  for (; link != NULL && ((TzClaim *) link->data)->transaction != transaction; link = link->next)
    n_links++;

  tz_toil_over_links (sim, n_links);
  return link;
}

/* Among equal priorities, the last to be preempted comes back first. */
static void
add_claim (TzSimulation *sim, TzFacility *self, TzClaim claim)
{
  TzTransaction *victim = claim.transaction;
  TzExtras *extras = tz_transaction_ensure_extras (victim);
  GList *link = self->interrupted.head;
  gint64 n_links = 0;

  for (; link != NULL && ((TzClaim *) link->data)->transaction->priority > victim->priority;
       link = link->next)
    n_links++;
  tz_toil_over_links (sim, n_links);
  g_queue_insert_before (&self->interrupted, link, g_memdup2 (&claim, sizeof claim));

  extras->preempted_at = g_slist_prepend (extras->preempted_at, self);
  victim->is_preempted = TRUE;

  if (victim->place == TZ_PLACE_FUTURE_EVENTS)
    {
      victim->remaining_time = tz_unchain (sim, victim);
      victim->place = TZ_PLACE_INTERRUPTED;
    }
}

/* A transaction with no other such claim takes up what it was doing. */
static TzClaim
remove_claim (TzSimulation *sim, TzFacility *self, GList *link)
{
  TzClaim claim = *(TzClaim *) link->data;
  TzTransaction *victim = claim.transaction;

  g_free (link->data);
  g_queue_delete_link (&self->interrupted, link);
  tz_toil_over_links (sim, victim->n_claims);
  victim->extras->preempted_at = g_slist_remove (victim->extras->preempted_at, self);
  victim->is_preempted = victim->extras->preempted_at != NULL;

  if (!victim->is_preempted && victim->place == TZ_PLACE_INTERRUPTED)
    {
      if (victim->remaining_time > 0)
        tz_schedule (sim, victim, sim->clock + victim->remaining_time);
      else
        tz_make_ready (sim, victim);
    }

  return claim;
}

static gboolean
may_continue (const TzFacility *self, const TzTransaction *transaction)
{
  return TZ_LIKELY (!self->server.is_unavailable)
         || (self->continuing != NULL && g_hash_table_contains (self->continuing, &transaction->number));
}

static TzTransaction *
find_waiter (const TzFacility *self, const TzChain *chain)
{
  TzTransaction *waiter = chain->first;

  while (waiter != NULL && !may_continue (self, waiter))
    waiter = waiter->next;

  return waiter;
}

static gboolean
resume_claim (TzSimulation *sim, TzFacility *self)
{
  for (GList *link = self->interrupted.head; link != NULL; link = link->next)
    if (may_continue (self, ((TzClaim *) link->data)->transaction))
      {
        occupy (sim, self, remove_claim (sim, self, link));
        tz_observer_tell (sim, TZ_EVENT_RESUMES, self->owner.transaction, NULL, &self->server.entity);
        return TRUE;
      }

  return FALSE;
}

static void
toil_over_contenders (TzSimulation *sim, const TzFacility *self)
{
  tz_toil (sim, self->server.n_waiting + self->interrupted.length);
}

/* NULL if nobody may have it, or if one who was preempted has taken it back. */
G_GNUC_NO_INLINE static TzTransaction *
choose_successor (TzSimulation *sim, TzFacility *self)
{
  TzTransaction *waiter;

  if (self->server.is_unavailable && self->continuing == NULL)
    return NULL;
  if (self->server.is_unavailable)
    toil_over_contenders (sim, self);

  waiter = find_waiter (self, &self->pending);
  return waiter != NULL || resume_claim (sim, self) ? waiter : find_waiter (self, &self->server.delay);
}

void
tz_facility_offer (TzSimulation *sim, TzFacility *self)
{
  TzTransaction *waiter = self->server.delay.first;

  if (self->owner.transaction != NULL)
    return;
  if (TZ_UNLIKELY (self->server.is_unavailable | self->pending.length | self->interrupted.length))
    waiter = choose_successor (sim, self);

  if (waiter != NULL && tz_server_call_waiter (sim, &self->server, waiter))
    {
      capture (sim, self, waiter, get_capture (waiter->next_block));
      tz_admit (sim, waiter);
    }
}

/* The operands of PREEMPT and FUNAVAIL that say what becomes of a transaction. */
typedef struct
{
  TzKeyword mode;
  TzInstruction *destination;
  const TzEntity *time_parameter;
} Fate;

static gboolean
redirect (TzSimulation *sim, TzTransaction *transaction, Fate fate)
{
  const TzEntity *parameter = fate.time_parameter;

  if (fate.destination != NULL && transaction != sim->active)
    return tz_displace (sim, transaction, fate.destination, parameter);

  if (parameter == NULL || transaction->place != TZ_PLACE_INTERRUPTED || transaction->remaining_time < 0)
    return TRUE;

  return tz_transaction_write (sim, transaction, parameter, TZ_REAL (transaction->remaining_time));
}

static gboolean
oust_owner (TzSimulation *sim, TzFacility *self, Fate fate)
{
  TzClaim claim = vacate (sim, self);

  tz_observer_tell (sim, TZ_EVENT_PREEMPTED, claim.transaction, NULL, &self->server.entity);
  if (fate.mode == TZ_KEYWORD_RE)
    claim.transaction->n_claims--;
  else
    add_claim (sim, self, claim);

  return redirect (sim, claim.transaction, fate);
}

/* The blocks */

static inline TzStep
take_if_free (TzSimulation *sim, TzFacility *self, TzTransaction *mover, TzCapture how)
{
  if (TZ_UNLIKELY (mover->n_claims > 0)
      && (self->owner.transaction == mover || find_claim (sim, self, mover) != NULL))
    return tz_stop (sim, OWN_FACILITY, self->server.entity.title);

  if (self->owner.transaction != NULL || TZ_UNLIKELY (self->server.is_unavailable))
    return tz_refuse (sim, how == TZ_CAPTURE_INTERRUPT ? TZ_PLACE_PENDING : TZ_PLACE_DELAY,
                      &self->server.entity);

  capture (sim, self, mover, how);
  tz_entity_changed_state (sim, &self->server.entity);
  return TZ_STEP_ON;
}

TzStep
tz_do_seize_directly (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return take_if_free (sim, get_facility (self), mover, TZ_CAPTURE_SEIZE);
}

TzStep
tz_do_seize (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzStep outcome = tz_do_seize_directly (sim, self, mover);

  return TZ_LIKELY (self->operands[TZ_B].keyword == TZ_KEYWORD_NONE)
             ? outcome
             : tz_server_queue_up (sim, &get_facility (self)->server, mover, outcome);
}

static gboolean
may_preempt (const TzSimulation *sim, const TzFacility *self, const TzTransaction *mover, TzCapture how)
{
  if (self->server.is_unavailable)
    return FALSE;
  if (how == TZ_CAPTURE_PRIORITY)
    return mover->priority > self->owner.transaction->priority;

  return sim->rules->preempt_needs_return ? self->owner.capture == TZ_CAPTURE_SEIZE
                                          : self->interrupted.length == 0;
}

TzStep
tz_do_preempt (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzFacility *facility = get_facility (self);
  const TzOperand *operands = self->operands;
  TzCapture how = get_capture (self);
  TzStep outcome = take_if_free (sim, facility, mover, how);

  if (outcome != TZ_STEP_REFUSED || !may_preempt (sim, facility, mover, how))
    return outcome;
  if (!oust_owner (sim, facility,
                   (Fate){ operands[TZ_E].keyword, operands[TZ_C].block, operands[TZ_D].entity }))
    return TZ_STEP_BREAK;

  return take_if_free (sim, facility, mover, how);
}

static gboolean
check_pairing (TzSimulation *sim, const TzInstruction *self, TzCapture how)
{
  gboolean was_seized = how == TZ_CAPTURE_SEIZE;

  return TZ_LIKELY (was_seized == (self->verb == TZ_VERB_RELEASE)) || !sim->rules->preempt_needs_return
         || tz_stop (sim, WRONG_RELEASE, get_facility (self)->server.entity.title,
                     tz_verbs[was_seized ? TZ_VERB_SEIZE : TZ_VERB_PREEMPT].name,
                     tz_verbs[was_seized ? TZ_VERB_RELEASE : TZ_VERB_RETURN].name);
}

G_GNUC_NO_INLINE static TzStep
withdraw_claim (TzSimulation *sim, const TzInstruction *self, TzTransaction *mover)
{
  TzFacility *facility = get_facility (self);
  const TzTransaction *owner = facility->owner.transaction;
  GList *link = find_claim (sim, facility, mover);

  if (link == NULL && owner == NULL)
    return tz_stop (sim, RELEASES_IDLE, facility->server.entity.title);
  if (link == NULL)
    return tz_stop (sim, RELEASES_ANOTHERS, facility->server.entity.title,
                    tz_spell (sim, (double) owner->number));
  if (!check_pairing (sim, self, ((TzClaim *) link->data)->capture))
    return TZ_STEP_BREAK;

  remove_claim (sim, facility, link);
  mover->n_claims--;
  tz_entity_changed_state (sim, &facility->server.entity);
  return TZ_STEP_ON;
}

TzStep
tz_do_release (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzFacility *facility = get_facility (self);

  if (TZ_UNLIKELY (facility->owner.transaction != mover))
    return withdraw_claim (sim, self, mover);
  if (TZ_UNLIKELY (sim->rules->preempt_needs_return) && !check_pairing (sim, self, facility->owner.capture))
    return TZ_STEP_BREAK;

  vacate (sim, facility);
  mover->n_claims--;
  tz_facility_offer (sim, facility);
  tz_entity_changed_state (sim, &facility->server.entity);
  return TZ_STEP_ON;
}

static const char *
name_owned_facility (const TzSimulation *sim, const TzTransaction *owner)
{
  const GPtrArray *facilities = sim->entities[TZ_CLASS_FACILITY].all;

  for (guint i = 0; i < facilities->len; i++)
    if (((TzFacility *) facilities->pdata[i])->owner.transaction == owner)
      return ((TzEntity *) facilities->pdata[i])->title;

  g_return_val_if_reached ("");
}

G_GNUC_NO_INLINE gboolean
tz_facilities_forget (TzSimulation *sim, TzInstruction *block, TzTransaction *transaction)
{
  while (transaction->is_preempted)
    {
      TzFacility *facility = transaction->extras->preempted_at->data;

      if (!facility->server.is_unavailable)
        return tz_stop (sim, TERMINATE_PREEMPTED, facility->server.entity.title);

      remove_claim (sim, facility, find_claim (sim, facility, transaction));
      transaction->n_claims--;
    }

  if (transaction->n_claims > 0)
    tz_warn (sim, block, HOLDS_FACILITY, name_owned_facility (sim, transaction));

  return TRUE;
}

/* Availability */

static void
let_continue (TzFacility *self, const TzTransaction *transaction)
{
  if (self->continuing == NULL)
    self->continuing = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_hash_table_add (self->continuing, g_memdup2 (&transaction->number, sizeof transaction->number));
}

static gboolean
deal_with_claims (TzSimulation *sim, TzFacility *self, Fate fate)
{
  for (GList *link = self->interrupted.head, *next; link != NULL; link = next)
    {
      TzTransaction *victim = ((TzClaim *) link->data)->transaction;

      next = link->next;
      if (!redirect (sim, victim, fate))
        return FALSE;

      if (fate.mode == TZ_KEYWORD_CO)
        let_continue (self, victim);
      else if (fate.mode == TZ_KEYWORD_RE)
        remove_claim (sim, self, link).transaction->n_claims--;
    }

  return TRUE;
}

static gboolean
deal_with_waiters (TzSimulation *sim, TzFacility *self, const TzChain *chain, Fate fate)
{
  for (TzTransaction *waiter = chain->first, *next; waiter != NULL && fate.mode != TZ_KEYWORD_NONE;
       waiter = next)
    {
      next = waiter->next;
      if (fate.mode == TZ_KEYWORD_CO)
        let_continue (self, waiter);
      else if (!redirect (sim, waiter, fate))
        return FALSE;
    }

  return TRUE;
}

static gboolean
close_facility (TzSimulation *sim, const TzInstruction *block, TzServer *server)
{
  TzFacility *self = (TzFacility *) server;
  const TzOperand *operands = block->operands;
  Fate of_owner = { operands[TZ_B].keyword, operands[TZ_C].block, operands[TZ_D].entity };
  Fate of_waiters = { operands[TZ_G].keyword, operands[TZ_H].block };

  if (server->is_unavailable)
    return TRUE;

  server->is_unavailable = TRUE;
  toil_over_contenders (sim, self);
  if (!deal_with_claims (sim, self, (Fate){ operands[TZ_E].keyword, operands[TZ_F].block }))
    return FALSE;
  if (self->owner.transaction != NULL
      && !(of_owner.mode == TZ_KEYWORD_CO ? redirect (sim, self->owner.transaction, of_owner)
                                          : oust_owner (sim, self, of_owner)))
    return FALSE;

  return deal_with_waiters (sim, self, &self->pending, of_waiters)
         && deal_with_waiters (sim, self, &server->delay, of_waiters);
}

TzStep
tz_do_funavail (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  const TzFacility *facility = get_facility (self);
  /* An owner that closes its own facility is moving, so it goes to its new block by a jump. */
  gboolean is_sent_away = facility->owner.transaction == mover && !facility->server.is_unavailable;

  if (!tz_servers_change (sim, self, close_facility))
    return TZ_STEP_BREAK;

  return is_sent_away ? tz_jump (sim, &self->operands[TZ_C]) : TZ_STEP_ON;
}

static gboolean
open_facility (TzSimulation *sim, const TzInstruction *block, TzServer *server)
{
  server->is_unavailable = FALSE;
  g_clear_pointer (&((TzFacility *) server)->continuing, g_hash_table_unref);
  return TRUE;
}

TzStep
tz_do_favail (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return tz_servers_change (sim, self, open_facility) ? TZ_STEP_ON : TZ_STEP_BREAK;
}

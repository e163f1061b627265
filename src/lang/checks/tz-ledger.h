/* The blocks that take and give back the entities of one class, and searches of the paths between them.
 * To set a parameter counts as taking it.
 *
 * Not every path in the graph can be travelled: one TEST may send to RELEASE just those that another sent to
 * SEIZE. So no search goes through a deciding block that both holders and others may come to. */

#pragma once

#include "lang/checks/tz-checker.h"

typedef enum
{
  TZ_DEED_TAKES,
  TZ_DEED_GIVES,
  TZ_DEED_READS,
  TZ_N_DEEDS
} TzDeed;

typedef struct
{
  guint block;
  const TzNode *name;
} TzMention;

/* One entity. */
typedef struct
{
  /* Of TzMention, in text order. */
  GArray *uses[TZ_N_DEEDS];
  /* A check has spoken about it, or cannot judge it. */
  gboolean is_settled;
} TzAccount;

typedef struct
{
  TzChecker *checker;
  TzClass entity_class;
  /* Of TzAccount, in the order of first use. */
  GPtrArray *accounts;
  /* Some block does this to an entity that it computes, which may be any. */
  gboolean has_computed[TZ_N_DEEDS];

  /*< private >*/
  GHashTable *by_entity;
  gboolean has_names;
  gboolean has_numbers;
  guint8 *marks;
  GArray *marked;
  guint *visits;
  guint visit;
  GArray *pending;
  gboolean holders_stray;
} TzLedger;

/* Whether the entity that an operand picks is known only in a run. */
gboolean tz_checker_is_computed (const TzChecker *checker, const TzNode *operand);
/* Whether two operands are sure to pick the same entity. */
gboolean tz_checker_same_entity (const TzChecker *checker, const TzNode *a, const TzNode *b);

TzLedger *tz_ledger_new (TzChecker *checker, TzClass entity_class);
void tz_ledger_free (TzLedger *self);

/* Both give NULL for an entity that is computed. */
TzAccount *tz_ledger_note (TzLedger *self, TzDeed deed, guint block, const TzNode *name);
TzAccount *tz_ledger_find (const TzLedger *self, const TzNode *name);

/* Classic GPSS numbers names from 1, so a name and a number may be one entity. */
gboolean tz_ledger_is_ambiguous (const TzLedger *self);

/* The taken entity that a name is a slip for, or NULL. */
TzAccount *tz_ledger_guess (TzLedger *self, const TzNode *name);
/* If there is such an entity, gives `message` with both names, and offers the other. */
gboolean tz_ledger_report_slip (TzLedger *self, const TzNode *name, TzMessage message);

/* Chooses the entity that the searches below are about. FALSE if the allowance has run out. */
gboolean tz_ledger_open (TzLedger *self, const TzAccount *account);

/* Whether all who come to the block hold the entity. */
gboolean tz_ledger_is_surely_held (const TzLedger *self, guint block);

typedef struct
{
  /* Blocks that the taker can come to while it holds the entity, or 0. */
  guint giver;
  guint taker;
  guint terminate;
} TzFate;

TzFate tz_ledger_follow (TzLedger *self, guint taker);

/* A GENERATE, SPLIT or giver from which a transaction can come to one of `uses` without the entity, or 0. */
guint tz_ledger_find_lack (TzLedger *self, const GArray *uses, const TzMention **lacking);

static inline const TzMention *
tz_account_get_use (const TzAccount *self, TzDeed deed, guint index)
{
  return &g_array_index (self->uses[deed], TzMention, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzLedger, tz_ledger_free)

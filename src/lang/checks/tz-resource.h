/* A class of entities that transactions take and give back. */

#pragma once

#include "lang/checks/tz-ledger.h"

typedef struct
{
  TzClass entity_class;
  TzVerb taker;
  TzVerb giver;
  /* The attribute that tells how much is taken, and the states that are false while nothing is. */
  TzSna content;
  TzKeyword busy[2][2];
  TzMessage ends_holding;
  TzMessage not_taken_here;
} TzResource;

/* For an entity that just one block takes. */
void tz_check_only_taker (TzLedger *ledger, const TzResource *resource, const TzAccount *account);

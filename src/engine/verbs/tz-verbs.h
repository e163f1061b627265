/* An action for each verb of the catalogue, and what the actions' files offer to the rest of the engine. */

#pragma once

#include "engine/evaluator/tz-instruction.h"

/* Several verbs may share an action, and so declare it again. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wredundant-decls"
/* NOLINTBEGIN(readability-redundant-declaration) */
#define VERB(verb, action, ...)                                                                              \
  TzStep tz_do_##action (TzSimulation *sim, TzInstruction *self, TzTransaction *mover);
#include "lang/tz-verbs.def"
#undef VERB
#define SHORTCUT(verb, action, next)                                                                         \
  TzStep action (TzSimulation *sim, TzInstruction *self, TzTransaction *mover);
#include "engine/evaluator/tz-shortcuts.def"
#undef SHORTCUT
/* NOLINTEND(readability-redundant-declaration) */
#pragma GCC diagnostic pop

/* Stops the run over an integer operand that is below `least`. */
__attribute__ ((cold)) TzStep tz_reject_count (TzSimulation *sim, const TzInstruction *self, guint index,
                                               gint64 least);

/* tz-time-blocks.c */
/* Fills in the `interval` of a GENERATE or ADVANCE. FALSE if its operands do not allow that. */
gboolean tz_interval_settle (TzSimulation *sim, TzInstruction *block);
void tz_sources_prime (TzSimulation *sim);
void tz_source_owe_arrival (TzSimulation *sim, TzInstruction *source);
/* FALSE also if an operand has been put aside. */
gboolean tz_sources_settle_debts (TzSimulation *sim);
void tz_source_cancel (TzSimulation *sim, TzInstruction *source);

/* tz-facility-blocks.c */
void tz_facility_offer (TzSimulation *sim, TzFacility *self);
/* For a transaction about to be destroyed that still has claims. */
gboolean tz_facilities_forget (TzSimulation *sim, TzInstruction *block, TzTransaction *transaction);

/* tz-storage-blocks.c */
gint64 tz_storage_count_awaited_units (const TzTransaction *waiter);
void tz_storage_offer (TzSimulation *sim, TzStorage *self);

/* tz-servers.c: what SEIZE and ENTER share. */
/* Lets in the waiters who can now have the facility or storage. */
void tz_server_offer (TzSimulation *sim, TzServer *self);
/* Takes a waiter off its chain. TRUE if it is to have the server at once, FALSE if it will try for it. */
gboolean tz_server_call_waiter (TzSimulation *sim, TzServer *self, TzTransaction *waiter);
/* For SEIZE x,Q and ENTER x,Q: turns the outcome of trying for the server into that of the block. */
TzStep tz_server_queue_up (TzSimulation *sim, TzServer *self, TzTransaction *mover, TzStep outcome);
void tz_server_end_queueing (TzSimulation *sim, TzServer *self, TzTransaction *transaction);
/* Changes the server of operand A, or each of its range, and offers it to its waiters. */
typedef gboolean (*TzServerChange) (TzSimulation *sim, const TzInstruction *block, TzServer *server);
gboolean tz_servers_change (TzSimulation *sim, const TzInstruction *block, TzServerChange change);

/* tz-statistics-blocks.c */
void tz_queue_join (TzSimulation *sim, TzQueue *self, TzTransaction *transaction, gint64 units);
/* FALSE, with no stop, if the transaction was not in it. */
gboolean tz_queue_leave (TzSimulation *sim, TzQueue *self, TzTransaction *transaction, gint64 units);

/* tz-data-blocks.c */
void tz_savevalue_set (TzSimulation *sim, TzSavevalue *self, TzValue value);

/* tz-family-blocks.c */
gboolean tz_block_holds_relative (const TzInstruction *block, const TzTransaction *transaction);
void tz_party_remove (TzSimulation *sim, TzInstruction *block, TzTransaction *transaction);

/* tz-chain-blocks.c */
void tz_user_chain_remove (TzSimulation *sim, TzUserChain *self, TzTransaction *transaction);

/* tz-group-blocks.c */
void tz_groups_forget (TzSimulation *sim, TzTransaction *transaction);

/* tz-stream-blocks.c. Takes the error. */
void tz_data_stream_done (TzSimulation *sim, TzInstruction *instruction, gboolean reached_file,
                          GError *error);

/* tz-run-commands.c */
/* `n_entries` is 0 unless it is a STEP. */
void tz_run_begin (TzSimulation *sim, const TzSpan *span, gint64 n_entries);
void tz_run_end (TzSimulation *sim);
void tz_run_go_on (TzSimulation *sim);
void tz_run_halt (TzSimulation *sim);
/* 0 if it cannot be known. */
double tz_run_predict_end (const TzSimulation *sim);

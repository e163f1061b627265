/* What the checks share. */

#pragma once

#include "lang/tz-flow.h"

/* An edge, seen from its target. */
typedef struct
{
  guint source;
  TzEdgeKind kind;
} TzEntry;

typedef struct
{
  TzModel *model;
  const TzDialectRules *rules;
  TzFlow *flow;
  /* Where each line of the model's own text begins. */
  GPtrArray *lines;

  /* The edges from reached blocks into block n are those from first_entry[n] up to first_entry[n + 1]. */
  TzEntry *entries;
  guint *first_entry;

  gboolean has_verb[TZ_N_VERBS];
  gboolean displaces;
  /* A destination or an entity is not the one meant, so following the paths would only give false alarms. */
  gboolean is_misread;

  /* Steps left. Searches could be quadratic in a model made for that; the checks then fall silent. */
  gint64 allowance;
} TzChecker;

/* tz-checker.c */

/* FALSE once the allowance is used up. */
gboolean tz_checker_spend (TzChecker *self, gsize steps);

TzDiagnostic *tz_checker_report_message (TzChecker *self, TzMessage message, TzSpan span,
                                         const char *const *arguments);
#define tz_checker_report(self, message, span, ...)                                                          \
  tz_checker_report_message (self, TZ_MESSAGE_##message, span, TZ_ARGUMENTS (__VA_ARGS__))

/* The model keeps these strings. */
const char *tz_checker_print (TzChecker *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
const char *tz_checker_spell (TzChecker *self, double number);
const char *tz_checker_spell_pair (TzChecker *self, double first, double second);
const char *tz_checker_spell_line (TzChecker *self, const TzStatement *statement);

double tz_checker_evaluate (const TzChecker *self, const TzNode *node);

/* Whether the way out of a block depends on the state of the model or of the transaction. */
gboolean tz_checker_decides (const TzChecker *self, guint block);
/* Whether every transaction in the block has come straight from the one above it. */
gboolean tz_checker_only_follows (const TzChecker *self, guint block);
/* Whether a transaction always goes through the block at once, and on to the next. */
gboolean tz_checker_passes_at_once (const TzChecker *self, guint block);

static inline const TzStatement *
tz_checker_get_block (const TzChecker *self, guint block)
{
  return self->flow->blocks[block].statement;
}

/* tz-fixes.c: the text of included files is not at hand, so it is quoted as empty and gets no fixes. */

const char *tz_checker_quote (TzChecker *self, TzSpan span);
/* A name or number as it was typed, in any file. */
const char *tz_checker_quote_node (TzChecker *self, const TzNode *node);

/* `title` may be NULL. */
void tz_checker_offer (TzDiagnostic *mistake, TzSpan span, const char *replacement, const char *title);
/* The new statement takes over the label of `block`, so that jumps pass through it too. */
void tz_checker_offer_before (TzChecker *self, TzDiagnostic *mistake, const TzStatement *block,
                              const char *statement);
/* The new statement goes below `line`, and in the column of the verb of `like`. */
void tz_checker_offer_below (TzChecker *self, TzDiagnostic *mistake, guint line, const TzStatement *like,
                             const char *statement);
/* Swaps the lines of two blocks, unless a label would go with one. */
void tz_checker_offer_swap (TzChecker *self, TzDiagnostic *mistake, const TzStatement *upper,
                            const TzStatement *lower, const char *title);
/* Makes one fix out of an array of TzEdit, which it sorts. Of edits that overlap, the first counts. */
void tz_checker_offer_all (TzChecker *self, TzDiagnostic *mistake, GArray *edits, const char *title);

/* These look at single statements, and bear with errors elsewhere. */

void tz_check_numbers (TzChecker *self);
void tz_check_distributions (TzChecker *self);
void tz_check_kinds (TzChecker *self);
void tz_check_names (TzChecker *self);
void tz_check_portability (TzChecker *self);

/* These need a graph that is whole. */

void tz_check_paths (TzChecker *self);
void tz_check_ending (TzChecker *self);
void tz_check_holdings (TzChecker *self);
void tz_check_parameters (TzChecker *self);
void tz_check_unchanged (TzChecker *self);
void tz_check_tables (TzChecker *self);

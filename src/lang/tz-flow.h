/* The block graph: where a transaction can go from each block. */

#pragma once

#include "lang/tz-constants.h"

typedef enum
{
  /* On to the following block; after a block that can branch, this is the true branch. */
  TZ_EDGE_NEXT,
  /* A TRANSFER that always goes there, or one of the blocks that its function gives. */
  TZ_EDGE_JUMP,
  /* A statistical TRANSFER, or one through a function of a random number. */
  TZ_EDGE_CHANCE,
  /* The side exit of TEST, GATE, LOOP, SELECT, LINK, UNLINK and the like. */
  TZ_EDGE_OTHERWISE,
  /* One of the blocks of TRANSFER BOTH, ALL, PICK or SIM, in the order that they are tried. */
  TZ_EDGE_ALTERNATIVE,

  /* These carry other transactions than the one that entered the block. */
  TZ_EDGE_COPIES,
  TZ_EDGE_UNLINKED,
  TZ_EDGE_DISPLACED,
} TzEdgeKind;

typedef struct
{
  TzEdgeKind kind;
  /* A block's number. It is 0 if the destination is computed or undefined, and n_blocks + 1 if the
   * transaction falls off the end of the model. */
  guint target;
  /* For CHANCE and for PICK, if it is constant; otherwise TZ_UNKNOWN. */
  double probability;
  /* What names the destination; NULL where it is the following block by default. */
  const TzNode *operand;
} TzEdge;

typedef struct
{
  const TzStatement *statement;
  const TzEdge *edges;
  guint n_edges;
  /* The target of some edge is 0. */
  gboolean has_unknown_target;
  /* Known edges lead here from a GENERATE or from a threshold of INTEGRATE. */
  gboolean reached;
  /* An index into the segments. */
  guint segment;
} TzFlowBlock;

/* A GENERATE and the blocks written below it, up to the next one. Only the first segment can begin with
 * another block. Edges may lead from one segment into another. */
typedef struct
{
  guint first;
  guint last;
} TzFlowSegment;

typedef struct
{
  /* By block number, from 1 to n_blocks. */
  TzFlowBlock *blocks;
  guint n_blocks;
  /* Of TzFlowSegment, in text order. */
  GArray *segments;
  /* Of guint: the blocks where transactions start, which are those of GENERATE and of thresholds. */
  GArray *sources;

  /* A reached block or a threshold has an unknown target, so any block may be reached after all. */
  gboolean has_unknown_target;
  /* A classic model replaces blocks between its runs. The graph is that of the blocks first written. */
  gboolean has_replaced_blocks;

  TzConstants *constants;

  /*< private >*/
  GArray *edges;
} TzFlow;

/* Takes time in proportion to the model, which may have errors and must outlive the result. */
TzFlow *tz_flow_new (const TzModel *model);
void tz_flow_free (TzFlow *self);

/* A TEST of two constants with a side exit, which switches between variants of a model, keeps only the edge
 * that it always takes. */
void tz_flow_settle_tests (TzFlow *self);

static inline gboolean
tz_flow_has_block (const TzFlow *self, guint number)
{
  return number >= 1 && number <= self->n_blocks;
}

/* Whether the transaction that entered the block is the one that takes the edge. */
static inline gboolean
tz_edge_moves_entrant (const TzEdge *self)
{
  return self->kind < TZ_EDGE_COPIES;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzFlow, tz_flow_free)

/* A text with its model, indexed for questions about a place in it. */

#pragma once

#include "lang/tz-model.h"
#include "lang/tz-tree.h"

/* One occurrence of a name. */
typedef struct
{
  TzSpan span;
  const TzStatement *statement;
  const TzNode *node;
  /* The SNA, if the name stands for it as well: Q1 is the length of a queue that is named Q1. */
  const TzNode *implied_sna;
  gboolean is_definition;
} TzUse;

typedef struct
{
  char *text;
  TzModel *model;
  /* Where each line starts in `text`. */
  GPtrArray *lines;
  /* Of TzUse, statement by statement, those of included files too. */
  GArray *uses;
} TzSource;

/* `model` is what parsing `text` gave. */
TzSource *tz_source_new (const char *text, TzModel *model);
void tz_source_free (TzSource *self);

char *tz_source_quote (const TzSource *self, TzSpan span);
/* Without its line end. */
char *tz_source_dup_line (const TzSource *self, guint line);

/* These give NULL if there is none. */
const TzStatement *tz_source_find_statement (const TzSource *self, guint line);
const TzUse *tz_source_find_use (const TzSource *self, TzPosition position);

/* The case of Latin letters does not matter. */
gboolean tz_source_has_name (const TzSource *self, const char *name);

/* Of TzUse, in text order: every occurrence of the same name. */
GPtrArray *tz_source_list_uses (const TzSource *self, const TzUse *use);
/* For an entity that needs no definition, its first use. */
const TzUse *tz_source_find_definition (const TzSource *self, const TzUse *use);

/* An array of TzEdit that owns the replacements. Edits are kept in text order and never overlap. */
GArray *tz_edits_new (void);
/* Takes `replacement`. */
void tz_edits_add (GArray *edits, TzSpan span, char *replacement);
char *tz_source_apply (const TzSource *self, const GArray *edits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzSource, tz_source_free)

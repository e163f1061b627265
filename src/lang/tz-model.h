/* A model's text, understood: its statements, names and mistakes. */

#pragma once

#include "files/tz-folder.h"
#include "lang/tz-diagnostic.h"
#include "lang/tz-dialect.h"

/* All zero is a valid choice. */
typedef struct
{
  /* These override what the text implies. */
  TzDialect dialect;
  TzClock clock;
  gboolean world_random;

  /* For a text that shows no sign of its dialect; GPSS World if unset. */
  TzDialect preferred_dialect;
  gboolean from_world_container;

  /* Where INCLUDE and the data streams look; may be NULL. */
  TzFolder *folder;

  /* Statements to run after the model's own. */
  const char *const *commands;
  /* "NAME=VALUE", each replacing the value of an EQU or the capacity of a storage. */
  const char *const *assignments;

  /* Only read the text, and look for no mistakes in what it means. */
  gboolean skip_checks;
} TzModelOptions;

typedef enum
{
  TZ_HIGHLIGHT_COMMENT,
  TZ_HIGHLIGHT_LABEL,
  TZ_HIGHLIGHT_BLOCK,
  TZ_HIGHLIGHT_COMMAND,
  TZ_HIGHLIGHT_KEYWORD,
  TZ_HIGHLIGHT_SNA,
  TZ_HIGHLIGHT_PROCEDURE,
  TZ_HIGHLIGHT_NUMBER,
  TZ_HIGHLIGHT_STRING,
  TZ_N_HIGHLIGHTS
} TzHighlightKind;

/* A stretch of one line of the model's own text. */
typedef struct
{
  TzPosition start;
  guint length;
  TzHighlightKind kind;
} TzHighlight;

/* Immutable and counted atomically, so threads may share it. */
typedef struct
{
  /* Never UNSET. */
  TzDialect dialect;
  TzClock clock;
  /* GPSS World's numbers on every stream, correlated or not. */
  gboolean world_random;
  /* Nothing but the user's preference chose the dialect. */
  gboolean dialect_undecided;

  /* Of TzDiagnostic, in text order. */
  GPtrArray *diagnostics;
  gboolean has_errors;
  /* Whether anything starts a run. If not, the caller supplies a START among the commands. */
  gboolean has_start;
  /* The first of the options' assignments that names no EQU or storage, or has no number; else NULL. */
  const char *bad_assignment;

  /* Of TzHighlight, in text order. */
  GArray *highlights;

  /* Of TzStatement and TzSymbol (tz-tree.h), in text order. */
  GPtrArray *statements;
  GPtrArray *symbols;

  /* Of the text and the files that it includes. */
  gsize n_bytes;
  guint n_blocks;
  /* It calls DoCommand, which can define and redefine what the text does not. */
  gboolean runs_commands;

  TzFolder *folder;

  /*< private >*/
  guint n_errors;
  gboolean has_directive;
  gboolean directive_asks_world_random;
  TzSpan directive_span;
  /* Of TzStatement, by number less 1. */
  GPtrArray *blocks;
  GPtrArray *nodes;
  GStringChunk *texts;
} TzModel;

/* `text` is UTF-8 with "\n" line ends. This never fails: mistakes are among the diagnostics. */
TzModel *tz_model_parse (const char *text, const TzModelOptions *options);
TzModel *tz_model_ref (TzModel *self);
void tz_model_unref (TzModel *self);

/* NULL if it has none. */
TzDiagnostic *tz_model_find_first_error (const TzModel *self);

/* As first written, or NULL if there is none of that number. */
const struct _TzStatement *tz_model_get_block (const TzModel *self, guint number);

/* The edit that records a choice in the model's "* tranzakt:" comment line, adding the line if there is none.
 * An unset clock is left to the dialect. The caller frees the replacement. */
TzEdit tz_model_choose_dialect (const TzModel *self, TzDialect dialect, TzClock clock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzModel, tz_model_unref)

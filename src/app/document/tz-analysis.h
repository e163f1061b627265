/* A document's text at one moment, and the model parsed from it. */

#pragma once

#include "app/document/tz-document.h"
#include "lang/tz-model.h"

/* What the user has said beside the text. All zero is a valid choice. */
typedef struct
{
  /* Stands in for the preference. */
  TzDialect preferred_dialect;
  gboolean world_random;
  /* For a model that has no START. */
  guint start_count;
} TzAnswers;

/* Immutable and counted atomically. */
typedef struct
{
  char *text;
  guint64 revision;
  TzModel *model;
  /* What it was parsed with. */
  TzModelOptions options;

  /*< private >*/
  char *commands[2];
} TzAnalysis;

/* This one parses on the calling thread. */
TzAnalysis *tz_analysis_new (TzDocument *document);

void tz_analysis_new_async (TzDocument *document, TzAnswers answers, GAsyncReadyCallback callback,
                            gpointer data);
TzAnalysis *tz_analysis_new_finish (GAsyncResult *result);

TzAnalysis *tz_analysis_ref (TzAnalysis *self);
void tz_analysis_unref (TzAnalysis *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzAnalysis, tz_analysis_unref)

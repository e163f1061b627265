/* A model's figures: those that a report gives, as the user has styled them, and then the user's own.
 * What the user chose is kept in the "Chart ID" groups of the model's sidecar. */

#pragma once

#include "figure/tz-figure-spec.h"
#include "results/tz-report.h"

typedef struct
{
  /* tz_figure_spec_get_id() of the default that it began as; for the user's own, "own-1" and so on. */
  char *id;
  gboolean is_own;
  TzFigureSpec *spec;
} TzListedFigure;

/* Of TzListedFigure, never empty. */
GPtrArray *tz_figure_list_new (const TzReport *report, GKeyFile *keys);

/* Takes the spec, and gives it an id that the keys do not have. */
TzListedFigure *tz_listed_figure_new_own (TzFigureSpec *spec, GKeyFile *keys);
TzListedFigure *tz_listed_figure_copy (const TzListedFigure *self);
void tz_listed_figure_free (TzListedFigure *self);

void tz_listed_figure_keep (const TzListedFigure *self, GKeyFile *keys);
gboolean tz_listed_figure_is_kept (const TzListedFigure *self, GKeyFile *keys);
/* A default figure gets its first look back, and one of the user's own is gone. */
void tz_listed_figure_forget (const TzListedFigure *self, GKeyFile *keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzListedFigure, tz_listed_figure_free)

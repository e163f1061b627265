/* All about one transaction: the active one, or one that the user has picked. Emits "picked" when the choice
 * changes. */

#pragma once

#include "app/inspector/tz-glimpse.h"
#include "app/run/tz-runner.h"

#include <adwaita.h>

#define TZ_TYPE_DOSSIER (tz_dossier_get_type ())
G_DECLARE_FINAL_TYPE (TzDossier, tz_dossier, TZ, DOSSIER, AdwBin)

/* Both are borrowed, so call this after each change to the glimpse. */
void tz_dossier_show (TzDossier *self, const TzGlimpse *glimpse, TzRunner *runner);

/* 0 stands for whichever is active. */
void tz_dossier_pick (TzDossier *self, gint64 transaction);
gint64 tz_dossier_get_picked (TzDossier *self);

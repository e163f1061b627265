/* A live list under a title, its length and column headings. Emits "activated" with a row's index. */

#pragma once

#include "app/inspector/tz-text-row.h"

#include <adwaita.h>

#define TZ_TYPE_ROSTER (tz_roster_get_type ())
G_DECLARE_FINAL_TYPE (TzRoster, tz_roster, TZ, ROSTER, AdwBin)

typedef struct
{
  const char *title;
  /* Tells what such a list is, while it is empty. */
  const char *explanation;
  /* As for a TzTextRow. */
  const char *headings;
  const double *shares;

  void (*fill) (gpointer owner, TzTextRow *row, guint index);
  gpointer owner;
  /* It stays at its last row unless the user has scrolled away. */
  gboolean keeps_to_end;
} TzRosterPlan;

/* Call it once. The plan's texts are copied. */
void tz_roster_set_up (TzRoster *self, const TzRosterPlan *plan);

/* `n_dropped` rows came before these. */
void tz_roster_refill (TzRoster *self, guint n_rows, guint64 n_dropped);

/* Queueing theory beside the selected report. It hides while no formula applies. */

#pragma once

#include "app/results/tz-view-context.h"

#include <adwaita.h>

#define TZ_TYPE_THEORY_NOTE (tz_theory_note_get_type ())
G_DECLARE_FINAL_TYPE (TzTheoryNote, tz_theory_note, TZ, THEORY_NOTE, GtkBox)

/* Once. */
void tz_theory_note_follow (TzTheoryNote *self, TzViewContext *context);

/* Saves the selected report as text, in a file that it asks for. */

#pragma once

#include "app/results/tz-view-context.h"

void tz_save_report (GtkWidget *parent, TzViewContext *context);

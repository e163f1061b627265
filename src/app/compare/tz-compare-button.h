/* Keeps the finished runs of a tab from the moment that it is made, and opens their comparison. */

#pragma once

#include "app/results/tz-view-context.h"

#define TZ_TYPE_COMPARE_BUTTON (tz_compare_button_get_type ())
G_DECLARE_FINAL_TYPE (TzCompareButton, tz_compare_button, TZ, COMPARE_BUTTON, GtkButton)

GtkWidget *tz_compare_button_new (TzViewContext *context);

/* Shared by the two halves of a layout: the one sizes the plots, the other sets text around them. */

#pragma once

#include "figure/tz-layout.h"

/* In font sizes. */
#define MARGIN 0.8
#define GAP 0.4
#define HEADING_GAP 1.5
#define LINE_HEIGHT 1.4

static inline double
ems (const TzLayout *self, double count)
{
  return count * self->style->font_size;
}

/* The layout owns the label. */
TzLabel *tz_layout_add_label (TzLayout *self, TzLabelRole role, const char *text);

/* The caller owns this one. The panel's plot must have its place. */
TzLabel *tz_layout_create_value_title (const TzLayout *self, const TzPanel *panel);

void tz_layout_place_labels (TzLayout *self);

/* Shared by the parts of a layout, which size the plots, fit their axes and set text around them. */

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

/* Gives the width of the widest tick's label. */
double tz_layout_fit_x_axis (TzLayout *self, double left);
char *tz_layout_format_x_tick (const TzLayout *self, guint index);

/* Both of a panel's upright axes. Its plot must have its place. */
void tz_layout_fit_value_axis (const TzLayout *self, TzPanel *panel);
TzLabel *tz_layout_create_tick (const TzLayout *self, const TzPanel *panel, const TzAxis *axis, guint index);
double tz_layout_measure_ticks (const TzLayout *self, const TzPanel *panel, const TzAxis *axis);

/* Without the legend's own rows. A legend that has them needs no empty line above it. */
static inline double
get_heading_height (const TzLayout *self, const TzPanel *panel)
{
  return *panel->chart->title || panel->note || (panel->n_legend_rows == 0 && panel->curves->len > 0)
             ? ems (self, LINE_HEIGHT)
             : 0;
}

void tz_layout_place_labels (TzLayout *self);

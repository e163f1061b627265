/* A piece of plain text with its place in a figure. */

#pragma once

#include "figure/tz-style.h"

#include <pango/pangocairo.h>

typedef enum
{
  TZ_LABEL_TITLE,
  TZ_LABEL_AXIS_TITLE,
  /* An axis title that reads from the bottom up. */
  TZ_LABEL_UPRIGHT_TITLE,
  /* A tick's value or a curve's name. */
  TZ_LABEL_ITEM,
  TZ_LABEL_NOTE,
  /* As small as a note, but not faint. */
  TZ_LABEL_SMALL,
} TzLabelRole;

typedef struct
{
  TzLabelRole role;
  PangoLayout *layout;
  /* As drawn, so after turning. The caller sets x and y. */
  cairo_rectangle_t box;
  /* It stands on a patch of the background, to be read over hatching or a grid. */
  gboolean backed;
} TzLabel;

/* Text set in this context measures the same on every surface and at every scale. */
PangoContext *tz_label_context_new (const TzStyle *style);

TzLabel *tz_label_new (PangoContext *context, TzLabelRole role, const char *text);
void tz_label_free (TzLabel *self);

/* Makes the text no longer than `length`. An upright title first takes a second line. Other text loses its
 * middle, since names often differ only at the end. */
void tz_label_limit (TzLabel *self, double length);

void tz_label_draw (const TzLabel *self, const TzStyle *style, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzLabel, tz_label_free)

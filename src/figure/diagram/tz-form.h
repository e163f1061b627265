/* The outlines that symbols are made of. */

#pragma once

#include <cairo.h>
#include <glib.h>

/* How far the ornament of a form reaches into its box. */
#define TZ_FORM_ORNAMENT 10.0

typedef enum
{
  TZ_FORM_NONE,
  TZ_FORM_BOX,
  TZ_FORM_ROUNDED,
  TZ_FORM_STADIUM,
  TZ_FORM_ELLIPSE,
  TZ_FORM_DIAMOND,
  TZ_FORM_HALVED_DIAMOND,
  TZ_FORM_HALVED_BOX,
  TZ_FORM_DASH_HALVED_BOX,
  TZ_FORM_TRIANGLE,
  TZ_FORM_DOUBLE_TRIANGLE,
  TZ_FORM_DOME,
  TZ_FORM_STROKED_RING,
  TZ_FORM_GENERATOR,
  TZ_FORM_POINTED_BOX,
  TZ_FORM_ROOFED_BOX,
  TZ_FORM_ENVELOPE,
  TZ_FORM_CROSSED_BOX,
  TZ_FORM_NOTCHED_BOX,
  TZ_FORM_SLOTTED_BOX,
  TZ_FORM_STRIPED_BOX,
  TZ_FORM_STACK,
} TzForm;

/* Adds the form to the path, within the box. Its inner lines enclose nothing, so the path can be filled. */
void tz_form_trace (TzForm form, const cairo_rectangle_t *box, gboolean upside_down, cairo_t *cr);

/* Sets `box` to a size of the form that holds the text, at (0, 0). Returns the text's place in it. */
cairo_rectangle_t tz_form_fit (TzForm form, gboolean upside_down, const cairo_rectangle_t *text,
                               cairo_rectangle_t *box);

/* What the layouts, the painter and the tests share. */

#pragma once

#include "figure/diagram/tz-diagram.h"
#include "figure/diagram/tz-typesetter.h"
#include "lang/tz-flow.h"

#define TZ_SLOT_HEIGHT 14.0

typedef struct
{
  TzScene *scene;
  cairo_rectangle_t box;
} TzDiagramPage;

struct _TzDiagram
{
  TzModel *model;
  TzFlow *flow;
  char *font_family;
  GStringChunk *texts;
  /* Of TzDiagramPage. */
  GArray *pages;
};

/* A diagram before it is put on pages. */
typedef struct
{
  const TzFlow *flow;
  TzDialect dialect;
  TzTypesetter *typesetter;
  GStringChunk *texts;

  /* Of TzScene, each with its own origin and about a page at most. */
  GPtrArray *parts;
  /* Each part takes the whole width of a page. */
  gboolean parts_are_rows;
  /* Static texts, already translated: remarks for the end, and what the figures from a report mean. */
  GPtrArray *notes;
  const char *legend;
} TzSketch;

void tz_lay_out_blocks (TzSketch *sketch);
void tz_lay_out_flowchart (TzSketch *sketch);
void tz_lay_out_scheme (TzSketch *sketch);

static inline const TzDiagramPage *
tz_diagram_get_page (const TzDiagram *self, guint page)
{
  return &g_array_index (self->pages, TzDiagramPage, page);
}

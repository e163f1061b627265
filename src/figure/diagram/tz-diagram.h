/* A model drawn from its text, laid out on pages. */

#pragma once

#include "figure/tz-drawing.h"
#include "lang/tz-model.h"
#include "lang/tz-tree.h"
#include "results/tz-report.h"

typedef enum
{
  /* The GPSS block diagram. */
  TZ_DIAGRAM_BLOCKS,
  /* The structural scheme: sources, queues and servers. */
  TZ_DIAGRAM_SCHEME,
  /* The blocks as the steps of an algorithm, in words. */
  TZ_DIAGRAM_FLOWCHART,
  TZ_N_DIAGRAM_KINDS
} TzDiagramKind;

/* What can change with no new layout. All zero shows the bare diagram. */
typedef struct
{
  /* Gives the counts and loads. It must come from the model that the diagram was made of. */
  TzReport *report;
  /* A block's number. */
  guint highlighted_block;
  /* The block that the active transaction is about to try. */
  guint active_block;
} TzDiagramOverlay;

/* Immutable and counted atomically, so threads may share it. */
typedef struct _TzDiagram TzDiagram;

/* Takes time in proportion to the model, which may have errors. Only the style's font matters here.
 * A model with no blocks gives no pages. */
TzDiagram *tz_diagram_new (TzModel *model, TzDiagramKind kind, const TzStyle *style);
TzDiagram *tz_diagram_ref (TzDiagram *self);
void tz_diagram_unref (TzDiagram *self);

/* For options and the names of files. */
const char *tz_diagram_kind_get_name (TzDiagramKind kind);
/* In the user's language, fit for a caption. */
const char *tz_diagram_kind_get_title (TzDiagramKind kind);

/* Of TzDrawing, one for each page, none larger than the text of an A4 page. They keep what they need of the
 * arguments. `report` may be NULL. */
GPtrArray *tz_diagram_create_drawings (TzDiagram *self, const TzStyle *style, TzReport *report);

guint tz_diagram_count_pages (const TzDiagram *self);
/* From (0, 0). Lengths, here and below, are in pixels. */
cairo_rectangle_t tz_diagram_get_page_box (const TzDiagram *self, guint page);
/* Leaves the background alone. */
void tz_diagram_draw_page (const TzDiagram *self, guint page, const TzStyle *style, TzDiagramOverlay overlay,
                           cairo_t *cr);

/* The block that the symbol or text at that point stands for, or NULL. */
const TzStatement *tz_diagram_pick (const TzDiagram *self, guint page, double x, double y);
/* Where a block's symbol is. The scheme has none for most blocks, nor the flowchart for a plain jump. */
gboolean tz_diagram_locate (const TzDiagram *self, guint block, guint *page, cairo_rectangle_t *box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzDiagram, tz_diagram_unref)

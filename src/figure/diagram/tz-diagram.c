#include "figure/diagram/tz-diagram-private.h"

#include <glib/gi18n.h>

/* In millimetres: the text of an A4 page, less room for a caption. */
#define PAGE_HEIGHT 225.0
#define LARGEST_SCALE 0.95
#define MARGIN 6.0
#define GUTTER 24.0

enum
{
  NOTE_LENGTH = 72
};

static const struct
{
  const char *name;
  const char *title;
  void (*lay_out) (TzSketch *sketch);
} kinds[] = {
  [TZ_DIAGRAM_BLOCKS] = { "blocks", N_ ("Block diagram"), tz_lay_out_blocks },
  [TZ_DIAGRAM_SCHEME] = { "scheme", N_ ("Structural scheme"), tz_lay_out_scheme },
  [TZ_DIAGRAM_FLOWCHART] = { "flowchart", N_ ("Flowchart"), tz_lay_out_flowchart },
};

/* Parts stand side by side on shelves, and shelves one under another. */
typedef struct
{
  TzDiagram *diagram;
  TzScene *page;
  double x;
  double top;
  double bottom;
} Packer;

typedef struct
{
  TzDiagram *diagram;
  guint page;
  TzStyle style;
  TzReport *report;
} Print;

static void
finish_page (Packer *self)
{
  cairo_rectangle_t box = tz_scene_measure (self->page);
  TzDiagramPage page = { self->page, { 0, 0, box.x + box.width + MARGIN, box.y + box.height + MARGIN } };

  g_array_append_val (self->diagram->pages, page);
  *self = (Packer){ self->diagram };
}

static void
pack (Packer *self, const TzScene *part, gboolean on_new_shelf)
{
  cairo_rectangle_t box = tz_scene_measure (part);

  if (self->page != NULL && (on_new_shelf || self->x + box.width > TZ_SCENE_WIDTH))
    {
      self->x = 0;
      self->top = self->bottom + GUTTER;
    }
  if (self->top > 0 && self->top + box.height > TZ_SCENE_HEIGHT)
    finish_page (self);
  if (self->page == NULL)
    self->page = tz_scene_new ();

  tz_scene_add_scene (self->page, part, MARGIN + self->x - box.x, MARGIN + self->top - box.y);
  self->x += box.width + GUTTER;
  self->bottom = MAX (self->bottom, self->top + box.height);
}

/* The notes stay on the last page, even if that makes it a little long. */
static void
add_notes (Packer *self, const TzSketch *sketch)
{
  double y = self->page != NULL ? self->bottom + GUTTER : MARGIN;
  TzItem legend = tz_typesetter_set (sketch->typesetter, sketch->legend, TZ_FONT_SMALL, NOTE_LENGTH, 0);

  if (self->page == NULL)
    self->page = tz_scene_new ();

  for (guint i = 0; i < sketch->notes->len; i++)
    {
      TzItem note = tz_typesetter_set (sketch->typesetter, sketch->notes->pdata[i], TZ_FONT_SMALL,
                                       NOTE_LENGTH, 0);

      note.flush_left = TRUE;
      tz_scene_add_text (self->page, note, MARGIN, y, 0, 0);
      y += note.box.height + MARGIN;
    }

  legend.kind = TZ_ITEM_SLOT;
  legend.slot = TZ_SLOT_LEGEND;
  legend.flush_left = TRUE;
  tz_scene_add_text (self->page, legend, MARGIN, y, 0, 0);
}

static void
clear_page (gpointer page)
{
  g_array_unref (((TzDiagramPage *) page)->scene);
}

static void
lay_out (TzDiagram *self, TzDiagramKind kind)
{
  g_autoptr (TzTypesetter) typesetter = tz_typesetter_new (self->font_family, self->texts);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GPtrArray) notes = g_ptr_array_new ();
  TzSketch sketch = { self->flow, self->model->dialect, typesetter, self->texts, parts, .notes = notes };
  Packer packer = { self };

  kinds[kind].lay_out (&sketch);
  if (self->flow->has_replaced_blocks)
    g_ptr_array_add (notes,
                     _ ("The model replaces blocks between its runs. These are the ones first written."));
  if (self->model->has_errors)
    g_ptr_array_add (notes, _ ("The model has errors, so the diagram may be incomplete."));

  for (guint i = 0; i < parts->len; i++)
    pack (&packer, parts->pdata[i], sketch.parts_are_rows);
  add_notes (&packer, &sketch);
  finish_page (&packer);
}

TzDiagram *
tz_diagram_new (TzModel *model, TzDiagramKind kind, const TzStyle *style)
{
  TzDiagram *self = g_atomic_rc_box_new0 (TzDiagram);

  self->model = tz_model_ref (model);
  self->flow = tz_flow_new (model);
  self->font_family = g_strdup (style->font_family);
  self->texts = g_string_chunk_new (4096);
  self->pages = g_array_new (FALSE, FALSE, sizeof (TzDiagramPage));
  g_array_set_clear_func (self->pages, clear_page);
  if (model->n_blocks > 0)
    lay_out (self, kind);

  return self;
}

TzDiagram *
tz_diagram_ref (TzDiagram *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  TzDiagram *self = data;

  g_array_unref (self->pages);
  g_string_chunk_free (self->texts);
  g_free (self->font_family);
  tz_flow_free (self->flow);
  tz_model_unref (self->model);
}

void
tz_diagram_unref (TzDiagram *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const char *
tz_diagram_kind_get_name (TzDiagramKind kind)
{
  return kinds[kind].name;
}

const char *
tz_diagram_kind_get_title (TzDiagramKind kind)
{
  return _ (kinds[kind].title);
}

guint
tz_diagram_count_pages (const TzDiagram *self)
{
  return self->pages->len;
}

cairo_rectangle_t
tz_diagram_get_page_box (const TzDiagram *self, guint page)
{
  return tz_diagram_get_page (self, page)->box;
}

const TzStatement *
tz_diagram_pick (const TzDiagram *self, guint page, double x, double y)
{
  const TzScene *scene = tz_diagram_get_page (self, page)->scene;

  for (guint i = 0; i < scene->len; i++)
    {
      const TzItem *item = tz_scene_get (scene, i);

      if (item->block != 0 && item->kind != TZ_ITEM_SLOT && x >= item->box.x && y >= item->box.y
          && x <= item->box.x + item->box.width && y <= item->box.y + item->box.height)
        return self->flow->blocks[item->block].statement;
    }

  return NULL;
}

gboolean
tz_diagram_locate (const TzDiagram *self, guint block, guint *page, cairo_rectangle_t *box)
{
  for (*page = 0; *page < self->pages->len; ++*page)
    {
      const TzScene *scene = tz_diagram_get_page (self, *page)->scene;

      for (guint i = 0; i < scene->len; i++)
        if (tz_scene_get (scene, i)->is_body && tz_scene_get (scene, i)->block == block)
          {
            *box = tz_scene_get (scene, i)->box;
            return TRUE;
          }
    }

  return FALSE;
}

static void
draw_print (gconstpointer data, cairo_t *cr, double width, double height)
{
  const Print *print = data;
  double scale = width / tz_diagram_get_page_box (print->diagram, print->page).width;

  cairo_save (cr);
  tz_set_source_color (cr, print->style.background, 1);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_fill (cr);
  cairo_scale (cr, scale, scale);
  tz_diagram_draw_page (print->diagram, print->page, &print->style, (TzDiagramOverlay){ print->report }, cr);
  cairo_restore (cr);
}

static void
free_print (gpointer data)
{
  Print *print = data;

  tz_diagram_unref (print->diagram);
  g_clear_pointer (&print->report, tz_report_unref);
  g_free (print);
}

GPtrArray *
tz_diagram_create_drawings (TzDiagram *self, const TzStyle *style, TzReport *report)
{
  GPtrArray *drawings = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_drawing_free);
  /* Millimetres to a pixel. Pages that follow each other should look alike. */
  double usual_scale = self->pages->len > 1 ? TZ_PAGE_WIDTH / (TZ_SCENE_WIDTH + 2 * MARGIN)
                                            : LARGEST_SCALE / TZ_PIXELS_PER_MILLIMETRE;

  for (guint page = 0; page < self->pages->len; page++)
    {
      cairo_rectangle_t box = tz_diagram_get_page_box (self, page);
      double scale = MIN (usual_scale, MIN (TZ_PAGE_WIDTH / box.width, PAGE_HEIGHT / box.height));
      Print print = { tz_diagram_ref (self), page, *style, report != NULL ? tz_report_ref (report) : NULL };

      g_ptr_array_add (drawings, tz_drawing_new (box.width * scale, box.height * scale, draw_print,
                                                 g_memdup2 (&print, sizeof print), free_print));
    }

  return drawings;
}

#include "app/debug/tz-run-gutter.h"

#include "lang/tz-tree.h"

#include <glib/gi18n.h>

enum
{
  /* After the marks of problems. */
  POSITION = GTK_SOURCE_VIEW_GUTTER_POSITION_MARKS + 1,
  PADDING = 3,
};

struct _TzRunGutter
{
  GtkSourceGutterRenderer parent_instance;

  TzRunner *runner;
  /* For each line up to the last block, its block's number or 0. */
  GArray *blocks;
  /* NULL while there is nothing to show. */
  TzReport *figures;
  /* The columns only grow during a run, and stay after an edit, so that the text does not jump about. */
  TzBlockCounts largest;
  int current_width;

  GtkTextTag *active_tag;
  GtkTextMark *active_place;
  TzMoment revealed;
};

G_DEFINE_FINAL_TYPE (TzRunGutter, tz_run_gutter, GTK_SOURCE_TYPE_GUTTER_RENDERER)

static TzBlockCounts
read_counts (const TzReport *figures, guint row)
{
  const TzCell *cells = tz_report_get_row (figures, TZ_SECTION_BLOCKS, row);

  return (TzBlockCounts){ (guint64) cells[tz_section_find_column (TZ_SECTION_BLOCKS, "entries")].number,
                          (guint64) cells[tz_section_find_column (TZ_SECTION_BLOCKS, "current")].number };
}

gboolean
tz_run_gutter_get_counts (TzRunGutter *self, guint line, TzBlockCounts *counts)
{
  guint block = self->figures != NULL && line < self->blocks->len ? g_array_index (self->blocks, guint, line)
                                                                  : 0;

  if (block == 0 || block > tz_report_count_rows (self->figures, TZ_SECTION_BLOCKS))
    return FALSE;

  *counts = read_counts (self->figures, block - 1);
  return TRUE;
}

static PangoLayout *
lay_out (TzRunGutter *self, guint64 count, graphene_size_t *size)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, count);
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  *size = GRAPHENE_SIZE_INIT (width + 2 * PADDING, height);
  return layout;
}

static int
measure_count (TzRunGutter *self, guint64 count)
{
  graphene_size_t size;

  g_object_unref (lay_out (self, count, &size));
  return (int) size.width;
}

static void
tz_run_gutter_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  TzRunGutter *self = TZ_RUN_GUTTER (widget);

  self->current_width = measure_count (self, MAX (self->largest.current, 10));
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? measure_count (self, MAX (self->largest.entries, 100)) + self->current_width
                            : 0;
}

static void
draw_count (TzRunGutter *self, GtkSnapshot *snapshot, guint line, guint64 count, gboolean is_current)
{
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (self));
  graphene_rect_t box;
  g_autoptr (PangoLayout) layout = lay_out (self, count, &box.size);
  GskRoundedRect pill;
  GdkRGBA color;

  gtk_source_gutter_renderer_align_cell (GTK_SOURCE_GUTTER_RENDERER (self), line, box.size.width,
                                         box.size.height, &box.origin.x, &box.origin.y);
  if (is_current)
    {
      gtk_style_context_lookup_color (style, "accent_bg_color", &color);
      gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&pill, &box, 2 * PADDING));
      gtk_snapshot_append_color (snapshot, &color, &box);
      gtk_snapshot_pop (snapshot);
    }
  else
    box.origin.x -= (float) self->current_width;

  gtk_style_context_lookup_color (style, is_current ? "accent_fg_color" : "accent_color", &color);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (box.origin.x + PADDING, box.origin.y));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
}

static void
tz_run_gutter_snapshot_line (GtkSourceGutterRenderer *renderer, GtkSnapshot *snapshot,
                             GtkSourceGutterLines *lines, guint line)
{
  TzRunGutter *self = TZ_RUN_GUTTER (renderer);
  TzBlockCounts counts;

  if (!tz_run_gutter_get_counts (self, line, &counts))
    return;

  draw_count (self, snapshot, line, counts.entries, FALSE);
  if (counts.current > 0)
    draw_count (self, snapshot, line, counts.current, TRUE);
}

static void
show_counts (TzRunGutter *self, TzReport *figures)
{
  guint entries = tz_section_find_column (TZ_SECTION_BLOCKS, "entries");
  guint current = tz_section_find_column (TZ_SECTION_BLOCKS, "current");

  g_clear_pointer (&self->figures, tz_report_unref);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  if (figures == NULL)
    return;

  self->figures = tz_report_ref (figures);
  for (guint row = 0; row < tz_report_count_rows (figures, TZ_SECTION_BLOCKS); row++)
    {
      const TzCell *cells = tz_report_get_row (figures, TZ_SECTION_BLOCKS, row);

      self->largest.entries = MAX (self->largest.entries, (guint64) cells[entries].number);
      self->largest.current = MAX (self->largest.current, (guint64) cells[current].number);
    }
  gtk_widget_show (GTK_WIDGET (self));
}

/* `status` is NULL if the run is not of this text. */
static void
mark_active_line (TzRunGutter *self, const TzRunStatus *status)
{
  GtkTextView *view = GTK_TEXT_VIEW (gtk_source_gutter_renderer_get_view (GTK_SOURCE_GUTTER_RENDERER (self)));
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  const TzSituation *situation = status != NULL ? status->situation : NULL;
  const TzStatement *block = situation != NULL && situation->active != NULL ? tz_model_get_block (
                                 status->source->model, situation->active->row.next_block)
                                                                            : NULL;
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_tag (buffer, self->active_tag, &start, &end);
  if (block == NULL || block->span.file != NULL || status->phase == TZ_PHASE_FINISHED)
    return;

  gtk_text_buffer_get_iter_at_line (buffer, &start, (int) block->span.start.line);
  gtk_text_buffer_get_iter_at_line (buffer, &end, (int) block->span.start.line + 1);
  gtk_text_buffer_apply_tag (buffer, self->active_tag, &start, &end);

  /* News of the same moment leaves the view where the user has scrolled it. */
  if (status->phase == TZ_PHASE_RUNNING || tz_moments_are_equal (self->revealed, situation->moment))
    return;

  self->revealed = situation->moment;
  gtk_text_buffer_move_mark (buffer, self->active_place, &start);
  gtk_text_view_scroll_to_mark (view, self->active_place, 0.15, FALSE, 0, 0);
}

static void
update (TzRunGutter *self)
{
  TzRun *run = tz_runner_is_stale (self->runner) ? NULL : tz_runner_get_run (self->runner);

  show_counts (self, run != NULL ? tz_run_get_figures (run) : NULL);
  mark_active_line (self, run != NULL ? tz_run_get_status (run) : NULL);
}

static void
on_started (TzRunGutter *self)
{
  const GPtrArray *statements =
      tz_run_get_status (tz_runner_get_run (self->runner))->source->model->statements;

  self->largest = (TzBlockCounts){ 0 };
  self->revealed = TZ_NO_MOMENT;
  g_array_set_size (self->blocks, 0);
  for (guint i = 0; i < statements->len; i++)
    {
      const TzStatement *statement = statements->pdata[i];

      if (statement->span.file == NULL && tz_statement_is_block (statement))
        {
          g_array_set_size (self->blocks, MAX (self->blocks->len, statement->span.start.line + 1));
          g_array_index (self->blocks, guint, statement->span.start.line) = statement->block_number;
        }
    }
}

static void
tz_run_gutter_finalize (GObject *object)
{
  TzRunGutter *self = TZ_RUN_GUTTER (object);

  g_clear_pointer (&self->figures, tz_report_unref);
  g_array_unref (self->blocks);
  g_object_unref (self->runner);

  G_OBJECT_CLASS (tz_run_gutter_parent_class)->finalize (object);
}

static void
tz_run_gutter_class_init (TzRunGutterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_run_gutter_finalize;
  GTK_WIDGET_CLASS (klass)->measure = tz_run_gutter_measure;
  GTK_SOURCE_GUTTER_RENDERER_CLASS (klass)->snapshot_line = tz_run_gutter_snapshot_line;
}

static void
tz_run_gutter_init (TzRunGutter *self)
{
  self->blocks = g_array_new (FALSE, TRUE, sizeof (guint));
  gtk_widget_add_css_class (GTK_WIDGET (self), "block-counts");
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self), _ ("How many transactions have entered the block, and how many are in it now"));
}

void
tz_run_gutter_attach (GtkSourceView *view, TzRunner *runner)
{
  TzRunGutter *self = g_object_new (TZ_TYPE_RUN_GUTTER, "xalign", 1.0, "yalign", 0.5, "visible", FALSE, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  GtkTextIter start;

  gtk_text_buffer_get_start_iter (buffer, &start);
  self->runner = g_object_ref (runner);
  self->active_place = gtk_text_buffer_create_mark (buffer, NULL, &start, TRUE);
  /* Translucent, so that it suits both styles. */
  self->active_tag = gtk_text_buffer_create_tag (buffer, "gpss:active", "paragraph-background",
                                                 "rgba(246, 211, 45, 0.22)", NULL);
  gtk_source_gutter_insert (gtk_source_view_get_gutter (view, GTK_TEXT_WINDOW_LEFT),
                            GTK_SOURCE_GUTTER_RENDERER (self), POSITION);

  g_signal_connect_object (runner, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "stale-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

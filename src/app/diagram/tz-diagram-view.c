#include "app/diagram/tz-diagram-view.h"

#include "app/common/tz-output.h"
#include "app/diagram/tz-diagram-canvas.h"
#include "app/diagram/tz-token-layer.h"

#include <glib/gi18n.h>

/* What a diagram is made from. */
typedef struct
{
  TzAnalysis *analysis;
  TzDiagramKind kind;
  gboolean for_print;
} Order;

struct _TzDiagramView
{
  AdwBin parent_instance;

  GtkDropDown *kinds;
  GtkInscription *page_label;
  GtkStack *presence;
  TzDiagramCanvas *canvas;
  TzTokenLayer *tokens;

  TzViewContext *context;
  gboolean for_print;
  gboolean shows_counts;

  Order shown;
  /* Its analysis is NULL unless a thread is at work. */
  Order pending;
};

enum
{
  PROP_FOR_PRINT = 1,
  PROP_SHOWS_COUNTS,
};

G_DEFINE_FINAL_TYPE (TzDiagramView, tz_diagram_view, ADW_TYPE_BIN)

static void follow_text (TzDiagramView *self);

static const TzStyle *
get_paper_style (const Order *order)
{
  return order->for_print ? tz_style_get_print () : tz_style_get_light ();
}

static void
show_style (TzDiagramView *self)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ()) && !self->shown.for_print;

  tz_diagram_canvas_set_style (self->canvas, dark ? tz_style_get_dark () : get_paper_style (&self->shown));
}

/* The counts and tokens of another text would stand at the wrong blocks. */
static gboolean
is_drawn (TzDiagramView *self, const TzAnalysis *source)
{
  const TzAnalysis *drawn = self->shown.analysis;

  return source != NULL && drawn != NULL && g_str_equal (source->text, drawn->text)
         && source->model->n_blocks == drawn->model->n_blocks;
}

static void
show_counts (TzDiagramView *self)
{
  const TzShownReport *run = tz_view_context_get_report (self->context);
  TzDiagramOverlay overlay = tz_diagram_canvas_get_overlay (self->canvas);

  overlay.report = self->shows_counts && is_drawn (self, run->source) ? run->report : NULL;
  tz_diagram_canvas_set_overlay (self->canvas, overlay);
}

/* NULL unless the block diagram in view is that of a run in which something may move. */
static const TzRunStatus *
find_live_run (TzDiagramView *self)
{
  TzRun *run = tz_runner_get_run (tz_view_context_get_runner (self->context));
  const TzRunStatus *status = run != NULL ? tz_run_get_status (run) : NULL;

  if (status == NULL || status->situation == NULL || status->phase == TZ_PHASE_STOPPED_BY_USER
      || self->shown.kind != TZ_DIAGRAM_BLOCKS || !is_drawn (self, status->source))
    return NULL;

  return status;
}

static void
show_transactions (TzDiagramView *self)
{
  TzDiagramOverlay overlay = tz_diagram_canvas_get_overlay (self->canvas);
  const TzRunStatus *status;
  TzSituation *situation;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  status = find_live_run (self);
  situation = status != NULL ? status->situation : NULL;
  overlay.active_block = situation != NULL && situation->active != NULL && status->phase != TZ_PHASE_FINISHED
                             ? situation->active->row.next_block
                             : 0;
  tz_diagram_canvas_set_overlay (self->canvas, overlay);
  tz_token_layer_show (self->tokens, situation);

  /* At full speed the diagram would only jump about. A step is shown where it happens. */
  if (situation != NULL && status->phase != TZ_PHASE_RUNNING)
    tz_diagram_canvas_reveal (self->canvas,
                              situation->outcome.kind != 0 ? situation->outcome.block : overlay.active_block);
}

static guint
count_pages (TzDiagramView *self)
{
  TzDiagram *diagram = tz_diagram_canvas_get_diagram (self->canvas);

  return diagram != NULL ? tz_diagram_count_pages (diagram) : 0;
}

static void
on_moved (TzDiagramView *self)
{
  g_autofree char *text = g_strdup_printf (
      _ ("Page %u of %u"), tz_diagram_canvas_get_page_in_view (self->canvas) + 1, count_pages (self));

  gtk_inscription_set_text (self->page_label, count_pages (self) > 1 ? text : "");
}

static void
on_picked (TzDiagramView *self, const TzStatement *block)
{
  TzDiagramOverlay overlay = tz_diagram_canvas_get_overlay (self->canvas);

  overlay.highlighted_block = block->block_number;
  tz_diagram_canvas_set_overlay (self->canvas, overlay);
  tz_view_context_go_to (self->context, block->verb_span);
}

static void
enable_output (TzDiagramView *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "diagram.copy", count_pages (self) > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "diagram.save", count_pages (self) > 0);
}

static void
lay_out_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;

  g_task_return_pointer (task, tz_diagram_new (order->analysis->model, order->kind, get_paper_style (order)),
                         (GDestroyNotify) tz_diagram_unref);
}

static void
on_laid_out (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzDiagramView) self = data;
  g_autoptr (TzDiagram) diagram = g_task_propagate_pointer (G_TASK (result), NULL);

  /* The tab has been closed meanwhile. */
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    {
      g_clear_pointer (&self->pending.analysis, tz_analysis_unref);
      return;
    }

  g_clear_pointer (&self->shown.analysis, tz_analysis_unref);
  self->shown = self->pending;
  self->pending.analysis = NULL;

  tz_diagram_canvas_set_diagram (self->canvas, diagram);
  tz_diagram_canvas_set_overlay (self->canvas, (TzDiagramOverlay){ 0 });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  tz_diagram_kind_get_title (self->shown.kind), -1);
  gtk_stack_set_visible_child_name (self->presence, count_pages (self) > 0 ? "diagram" : "empty");
  enable_output (self);
  show_style (self);
  show_counts (self);
  show_transactions (self);
  follow_text (self);
}

/* One layout runs at a time, and the old diagram stays until it is done. */
static void
follow_text (TzDiagramView *self)
{
  g_autoptr (GTask) task = NULL;
  Order order;

  if (self->pending.analysis != NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  order = (Order){ tz_checker_get_analysis (tz_view_context_get_checker (self->context)),
                   gtk_drop_down_get_selected (self->kinds), self->for_print };
  if (order.analysis == NULL
      || (order.analysis == self->shown.analysis && order.kind == self->shown.kind
          && order.for_print == self->shown.for_print))
    return;

  self->pending = order;
  tz_analysis_ref (order.analysis);
  task = g_task_new (NULL, NULL, on_laid_out, g_object_ref (self));
  g_task_set_task_data (task, &self->pending, NULL);
  g_task_run_in_thread (task, lay_out_in_thread);
}

/* Of TzDrawing: all the pages, or the one in view. */
static GPtrArray *
create_drawings (TzDiagramView *self, gboolean all)
{
  GPtrArray *pages = tz_diagram_create_drawings (tz_diagram_canvas_get_diagram (self->canvas),
                                                 get_paper_style (&self->shown),
                                                 tz_diagram_canvas_get_overlay (self->canvas).report);

  if (!all)
    {
      g_ptr_array_remove_range (pages, 0, tz_diagram_canvas_get_page_in_view (self->canvas));
      g_ptr_array_set_size (pages, 1);
    }

  return pages;
}

static GBytes *
encode_page (gpointer data, GError **error)
{
  return tz_drawing_encode (((GPtrArray *) data)->pdata[0], TZ_IMAGE_PNG, error);
}

static gboolean
write_pages (gpointer data, GFile *file, GError **error)
{
  GPtrArray *pages = data;

  return tz_drawing_save_pages ((TzDrawing **) pages->pdata, pages->len, file, error);
}

static void
activate_copy (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tz_output_copy_picture (widget, encode_page, create_drawings (TZ_DIAGRAM_VIEW (widget), FALSE),
                          (GDestroyNotify) g_ptr_array_unref);
}

static void
activate_save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TzDiagramView *self = TZ_DIAGRAM_VIEW (widget);
  const char *extension = g_variant_get_string (parameter, NULL);
  gboolean all = g_str_equal (extension, "pdf") || count_pages (self) == 1;
  const char *kind = tz_diagram_kind_get_name (self->shown.kind);
  g_autofree char *page = g_strdup_printf ("%s-%u", kind,
                                           tz_diagram_canvas_get_page_in_view (self->canvas) + 1);

  tz_output_save (widget, tz_view_context_get_document (self->context), _ ("Save Diagram"), all ? kind : page,
                  extension, write_pages, create_drawings (self, all), (GDestroyNotify) g_ptr_array_unref);
}

static void
activate_zoom (GtkWidget *widget, const char *name, GVariant *steps)
{
  tz_diagram_canvas_zoom (TZ_DIAGRAM_VIEW (widget)->canvas, g_variant_get_int32 (steps));
}

GtkWidget *
tz_diagram_view_new (TzViewContext *context)
{
  TzDiagramView *self = g_object_new (TZ_TYPE_DIAGRAM_VIEW, NULL);

  self->context = g_object_ref (context);
  g_signal_connect_object (tz_view_context_get_checker (context), "checked", G_CALLBACK (follow_text), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "report-changed", G_CALLBACK (show_counts), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tz_view_context_get_runner (context), "changed", G_CALLBACK (show_transactions),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (show_style), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

static void
tz_diagram_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TzDiagramView *self = TZ_DIAGRAM_VIEW (object);

  *(id == PROP_FOR_PRINT ? &self->for_print : &self->shows_counts) = g_value_get_boolean (value);
  show_counts (self);
  follow_text (self);
}

static void
tz_diagram_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TzDiagramView *self = TZ_DIAGRAM_VIEW (object);

  g_value_set_boolean (value, id == PROP_FOR_PRINT ? self->for_print : self->shows_counts);
}

static void
tz_diagram_view_finalize (GObject *object)
{
  TzDiagramView *self = TZ_DIAGRAM_VIEW (object);

  g_clear_pointer (&self->shown.analysis, tz_analysis_unref);
  g_clear_object (&self->context);

  G_OBJECT_CLASS (tz_diagram_view_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    int steps;
  } zoom_keys[] = { { GDK_KEY_plus, 1 },   { GDK_KEY_equal, 1 },        { GDK_KEY_KP_Add, 1 },
                    { GDK_KEY_minus, -1 }, { GDK_KEY_KP_Subtract, -1 }, { GDK_KEY_0, 0 } };

  gtk_widget_class_install_action (widget_class, "diagram.copy", NULL, activate_copy);
  gtk_widget_class_install_action (widget_class, "diagram.save", "s", activate_save);
  gtk_widget_class_install_action (widget_class, "diagram.zoom", "i", activate_zoom);
  gtk_widget_class_install_property_action (widget_class, "diagram.for-print", "for-print");
  gtk_widget_class_install_property_action (widget_class, "diagram.shows-counts", "shows-counts");

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "diagram.copy", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (zoom_keys); i++)
    gtk_widget_class_add_binding_action (widget_class, zoom_keys[i].key, GDK_CONTROL_MASK, "diagram.zoom",
                                         "i", zoom_keys[i].steps);
}

static void
tz_diagram_view_class_init (TzDiagramViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = tz_diagram_view_set_property;
  object_class->get_property = tz_diagram_view_get_property;
  object_class->finalize = tz_diagram_view_finalize;

  g_object_class_install_property (object_class, PROP_FOR_PRINT,
                                   g_param_spec_boolean ("for-print", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_SHOWS_COUNTS,
                                   g_param_spec_boolean ("shows-counts", NULL, NULL, TRUE, flags));
  install_actions (widget_class);

  g_type_ensure (TZ_TYPE_DIAGRAM_CANVAS);
  g_type_ensure (TZ_TYPE_TOKEN_LAYER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/diagram/tz-diagram-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TzDiagramView, kinds);
  gtk_widget_class_bind_template_child (widget_class, TzDiagramView, page_label);
  gtk_widget_class_bind_template_child (widget_class, TzDiagramView, presence);
  gtk_widget_class_bind_template_child (widget_class, TzDiagramView, canvas);
  gtk_widget_class_bind_template_child (widget_class, TzDiagramView, tokens);
  gtk_widget_class_bind_template_callback (widget_class, follow_text);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
}

static void
tz_diagram_view_init (TzDiagramView *self)
{
  self->shows_counts = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (follow_text), NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (show_transactions), NULL);
  tz_token_layer_set_canvas (self->tokens, self->canvas);
  enable_output (self);
  show_style (self);
}

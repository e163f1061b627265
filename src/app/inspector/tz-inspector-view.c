#include "app/inspector/tz-inspector-view.h"

#include "app/common/tz-long-text.h"
#include "app/inspector/tz-chains.h"
#include "app/inspector/tz-dossier.h"
#include "app/inspector/tz-text-row.h"
#include "app/inspector/tz-watch-list.h"
#include "app/results/tz-section-table.h"

struct _TzInspectorView
{
  AdwBin parent_instance;

  GtkStack *presence;
  GtkLabel *clock;
  TzChains *chains;
  TzDossier *dossier;
  GtkWidget *entities;
  GtkWidget *no_entities;
  TzWatchList *watches;

  TzViewContext *context;
  TzRunner *runner;
  TzGlimpse glimpse;
};

G_DEFINE_FINAL_TYPE (TzInspectorView, tz_inspector_view, ADW_TYPE_BIN)

static void
show_entities (TzInspectorView *self)
{
  TzRun *run = gtk_widget_get_mapped (self->entities) ? tz_runner_get_run (self->runner) : NULL;
  TzReport *figures = run != NULL ? tz_run_get_figures (run) : NULL;
  gboolean has_any = FALSE;

  if (figures == NULL)
    return;

  if (gtk_widget_get_first_child (self->entities) == NULL)
    for (TzSectionKind kind = TZ_SECTION_FACILITIES; kind < TZ_SECTION_CEC; kind++)
      gtk_box_append (GTK_BOX (self->entities),
                      tz_section_table_new (self->context, kind, kind != TZ_SECTION_TABLE_CLASSES));

  for (GtkWidget *table = gtk_widget_get_first_child (self->entities); table != NULL;
       table = gtk_widget_get_next_sibling (table))
    {
      tz_section_table_show (TZ_SECTION_TABLE (table), figures);
      has_any |= gtk_widget_get_visible (table);
    }
  gtk_widget_set_visible (self->no_entities, !has_any);
}

static void
show_clock (TzInspectorView *self)
{
  const TzGlimpse *glimpse = &self->glimpse;
  g_autofree char *clock = tz_glimpse_describe_clock (glimpse);

  tz_label_update (self->clock, clock);
  tz_widget_set_css_class (self->clock, "changed",
                           glimpse->phase == TZ_PHASE_PAUSED && glimpse->earlier != NULL
                               && glimpse->earlier->moment.clock != glimpse->situation->moment.clock);
}

/* What is shown stays until the run has answered the focus, so that nothing blinks. */
static void
show_run (TzInspectorView *self)
{
  TzRun *run = tz_runner_get_run (self->runner);
  const TzRunStatus *status = run != NULL ? tz_run_get_status (run) : NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || status == NULL || status->situation == NULL
      || status->situation->listings[TZ_LISTING_CURRENT_EVENTS] == NULL)
    return;

  tz_glimpse_update (&self->glimpse, status);
  show_clock (self);
  tz_chains_show (self->chains, &self->glimpse);
  tz_dossier_show (self->dossier, &self->glimpse, self->runner);
  tz_watch_list_show (self->watches, &self->glimpse);
  gtk_stack_set_visible_child_name (self->presence, "run");
  show_entities (self);
}

static void
ask_for_focus (TzInspectorView *self)
{
  g_auto (GStrv) watches = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      tz_runner_set_focus (self->runner, &(TzFocus){ 0 });
      return;
    }

  watches = tz_watch_list_dup_expressions (self->watches);
  tz_runner_set_focus (self->runner, &(TzFocus){ .lists_transactions = TRUE,
                                                 .follows = TRUE,
                                                 .transaction = tz_dossier_get_picked (self->dossier),
                                                 .watches = watches });
}

static void
on_transaction_picked (TzInspectorView *self, const TzTransactionRow *transaction)
{
  /* One in ADVANCE is where it spends its time; any other is best found at the block that it wants. */
  gboolean stays = transaction->where == TZ_WHERE_FUTURE_EVENTS || transaction->where >= TZ_WHERE_PREEMPTED;
  const TzStatement *block = tz_glimpse_find_block (
      &self->glimpse, stays && transaction->block != 0 ? transaction->block : transaction->next_block);

  tz_dossier_pick (self->dossier, transaction->number);
  if (block != NULL && !tz_runner_is_stale (self->runner))
    tz_view_context_go_to (self->context, block->verb_span);
}

GtkWidget *
tz_inspector_view_new (TzViewContext *context)
{
  TzInspectorView *self = g_object_new (TZ_TYPE_INSPECTOR_VIEW, NULL);

  self->context = g_object_ref (context);
  self->runner = tz_view_context_get_runner (context);
  g_signal_connect_object (self->runner, "changed", G_CALLBACK (show_run), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->runner, "stale-changed", G_CALLBACK (show_run), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

static void
tz_inspector_view_finalize (GObject *object)
{
  TzInspectorView *self = TZ_INSPECTOR_VIEW (object);

  tz_glimpse_clear (&self->glimpse);
  g_clear_object (&self->context);

  G_OBJECT_CLASS (tz_inspector_view_parent_class)->finalize (object);
}

static void
tz_inspector_view_class_init (TzInspectorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_inspector_view_finalize;

  g_type_ensure (TZ_TYPE_CHAINS);
  g_type_ensure (TZ_TYPE_DOSSIER);
  g_type_ensure (TZ_TYPE_WATCH_LIST);
  gtk_widget_class_set_css_name (widget_class, "inspector");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/inspector/tz-inspector-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TzInspectorView, presence);
  gtk_widget_class_bind_template_child (widget_class, TzInspectorView, clock);
  gtk_widget_class_bind_template_child (widget_class, TzInspectorView, chains);
  gtk_widget_class_bind_template_child (widget_class, TzInspectorView, dossier);
  gtk_widget_class_bind_template_child (widget_class, TzInspectorView, entities);
  gtk_widget_class_bind_template_child (widget_class, TzInspectorView, no_entities);
  gtk_widget_class_bind_template_child (widget_class, TzInspectorView, watches);
  gtk_widget_class_bind_template_callback (widget_class, ask_for_focus);
  gtk_widget_class_bind_template_callback (widget_class, on_transaction_picked);
  gtk_widget_class_bind_template_callback (widget_class, show_entities);
}

static void
tz_inspector_view_init (TzInspectorView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (ask_for_focus), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (ask_for_focus), NULL);
}

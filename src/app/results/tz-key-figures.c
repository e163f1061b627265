#include "app/results/tz-key-figures.h"

#include "app/common/tz-long-text.h"
#include "app/results/tz-row-popover.h"
#include "insight/tz-origin.h"
#include "lang/tz-room.h"

#include <glib/gi18n.h>

enum
{
  N_TILES = 4
};

typedef struct
{
  GtkWidget *button;
  GtkLabel *value;
  GtkLabel *title;
  GtkLabel *source;

  /* Of the context's report. */
  TzRow row;
  guint column;
} Tile;

struct _TzKeyFigures
{
  GtkBox parent_instance;

  TzViewContext *context;
  Tile tiles[N_TILES];
  guint n_filled;
};

/* The row with the greatest value of some column. */
typedef struct
{
  TzRow row;
  double value;
  guint n_rivals;
} Leader;

G_DEFINE_FINAL_TYPE (TzKeyFigures, tz_key_figures, GTK_TYPE_BOX)

static void
compete (Leader *leader, const TzReport *report, TzSectionKind section, const char *key)
{
  TZ_FOR_EACH_ROW (row, report, section)
    {
      double value = tz_row_get_number (row, key);

      leader->n_rivals++;
      if (leader->row.report == NULL || value > leader->value)
        *leader = (Leader){ row, value, leader->n_rivals };
    }
}

/* Without a `title`, it has the column's. */
static void
add_figure (TzKeyFigures *self, const Leader *leader, const char *key, const char *rank, const char *title)
{
  guint index = tz_section_find_column (leader->row.section, key);
  const TzColumn *column = &tz_section_get (leader->row.section)->columns[index];
  const char *name = tz_row_get_name (leader->row);
  g_autofree char *value = tz_cell_describe (tz_row_get_cell (leader->row, key), column->decimals);
  g_autofree char *source = name != NULL ? g_strdup_printf ("%s · %s", name, column->heading)
                                         : g_strdup (column->heading);
  g_autofree char *caption = leader->n_rivals > 1 ? g_strconcat (source, "\n", rank, NULL)
                                                  : g_strdup (source);
  Tile *tile;

  if (self->n_filled == N_TILES)
    return;

  tile = &self->tiles[self->n_filled++];
  tile->row = leader->row;
  tile->column = index;
  tz_label_update (tile->value, value);
  tz_label_update (tile->title, title != NULL ? title : _ (column->title));
  tz_label_update (tile->source, caption);
}

static gboolean
holds_the_served (TzKeyFigures *self, TzRow queue)
{
  const TzModel *model = tz_view_context_get_report (self->context)->source->model;
  const TzStatement *origin = tz_row_find_origin (queue, model);

  return origin != NULL && origin->verb == TZ_VERB_QUEUE && tz_queue_spans_service (model, origin);
}

static void
update (TzKeyFigures *self)
{
  const TzReport *report = tz_view_context_get_report (self->context)->report;
  Leader server = { 0 }, queue = { 0 }, summary = { 0 };
  TzRow table = { report, TZ_SECTION_TABLES, 0 };
  g_autofree char *busiest = NULL;
  g_autofree char *longest = NULL;

  compete (&server, report, TZ_SECTION_FACILITIES, "utilization");
  compete (&server, report, TZ_SECTION_STORAGES, "utilization");
  compete (&queue, report, TZ_SECTION_QUEUES, "mean_content");
  compete (&queue, report, TZ_SECTION_USER_CHAINS, "mean_content");
  compete (&summary, report, TZ_SECTION_SUMMARY, "end_time");
  /* Translators: said of a facility or storage. */
  busiest = g_strdup_printf (_ ("busiest of %u"), server.n_rivals);
  /* Translators: said of a queue. */
  longest = g_strdup_printf (_ ("longest of %u"), queue.n_rivals);

  self->n_filled = 0;
  if (server.row.report != NULL)
    add_figure (self, &server, "utilization", busiest, NULL);
  if (queue.row.report != NULL)
    {
      gboolean is_system = holds_the_served (self, queue.row);

      add_figure (self, &queue, "mean_time", longest, is_system ? _ ("Mean time in the system") : NULL);
      add_figure (self, &queue, "mean_content", longest, is_system ? _ ("Mean number in the system") : NULL);
      add_figure (self, &queue, "maximum", longest, is_system ? _ ("Most in the system") : NULL);
    }
  if (server.row.report != NULL)
    {
      add_figure (self, &server, server.row.section == TZ_SECTION_FACILITIES ? "mean_time" : "mean_content",
                  busiest, NULL);
      add_figure (self, &server, "entries", busiest, NULL);
    }
  if (tz_report_count_rows (report, table.section) > 0)
    {
      add_figure (self, &(Leader){ table }, "mean", NULL, NULL);
      add_figure (self, &(Leader){ table }, "deviation", NULL, NULL);
    }
  if (summary.row.report != NULL)
    add_figure (self, &summary, "end_time", NULL, NULL);

  for (guint i = 0; i < N_TILES; i++)
    gtk_widget_set_visible (self->tiles[i].button, i < self->n_filled);
}

static TzViewContext *
get_context (const Tile *tile)
{
  return TZ_KEY_FIGURES (gtk_widget_get_parent (tile->button))->context;
}

static gboolean
on_query_tooltip (GtkWidget *button, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip,
                  const Tile *tile)
{
  g_autofree char *markup = tz_row_explain_in_markup (tile->row, tile->column, get_context (tile));

  gtk_tooltip_set_markup (tooltip, markup);
  return TRUE;
}

static void
on_clicked (GtkWidget *button, const Tile *tile)
{
  tz_row_popover_show (button, button, get_context (tile), tile->row, (int) tile->column);
}

void
tz_key_figures_follow (TzKeyFigures *self, TzViewContext *context)
{
  self->context = g_object_ref (context);
  g_signal_connect_object (context, "report-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
tz_key_figures_finalize (GObject *object)
{
  g_clear_object (&TZ_KEY_FIGURES (object)->context);

  G_OBJECT_CLASS (tz_key_figures_parent_class)->finalize (object);
}

static void
tz_key_figures_class_init (TzKeyFiguresClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_key_figures_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "keyfigures");
}

static void
tz_key_figures_init (TzKeyFigures *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);

  for (guint i = 0; i < N_TILES; i++)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RESOURCE_PATH
                                                                      "/results/tz-key-figure.ui");

      self->tiles[i] = (Tile){
        GTK_WIDGET (gtk_builder_get_object (builder, "tile")),
        GTK_LABEL (gtk_builder_get_object (builder, "value")),
        GTK_LABEL (gtk_builder_get_object (builder, "title")),
        GTK_LABEL (gtk_builder_get_object (builder, "source")),
      };
      gtk_box_append (GTK_BOX (self), self->tiles[i].button);
      gtk_widget_set_has_tooltip (self->tiles[i].button, TRUE);
      g_signal_connect (self->tiles[i].button, "query-tooltip", G_CALLBACK (on_query_tooltip),
                        &self->tiles[i]);
      g_signal_connect (self->tiles[i].button, "clicked", G_CALLBACK (on_clicked), &self->tiles[i]);
    }
}

#include "app/results/tz-key-figures.h"

#include "app/common/tz-long-text.h"
#include "app/results/tz-section-table.h"

#include <glib/gi18n.h>

enum
{
  N_TILES = 4
};

typedef struct
{
  GtkWidget *box;
  GtkLabel *value;
  GtkLabel *title;
  GtkLabel *source;
} Tile;

struct _TzKeyFigures
{
  GtkBox parent_instance;

  Tile tiles[N_TILES];
  guint n_filled;
};

/* The row with the greatest value of some column. */
typedef struct
{
  TzSectionKind section;
  const TzCell *row;
  double value;
  guint n_rivals;
} Leader;

G_DEFINE_FINAL_TYPE (TzKeyFigures, tz_key_figures, GTK_TYPE_BOX)

static void
compete (Leader *leader, const TzReport *report, TzSectionKind section, const char *key)
{
  guint column = tz_section_find_column (section, key);

  for (guint i = 0; i < tz_report_count_rows (report, section); i++)
    {
      const TzCell *row = tz_report_get_row (report, section, i);

      leader->n_rivals++;
      if (leader->row == NULL || row[column].number > leader->value)
        *leader = (Leader){ section, row, row[column].number, leader->n_rivals };
    }
}

static void
add_figure (TzKeyFigures *self, const Leader *leader, const char *key, const char *rank)
{
  guint index = tz_section_find_column (leader->section, key);
  const TzColumn *column = &tz_section_get (leader->section)->columns[index];
  gboolean named = leader->row[0].kind == TZ_CELL_TEXT;
  g_autofree char *value = tz_cell_describe (&leader->row[index], column);
  g_autofree char *source = named ? g_strdup_printf ("%s · %s", leader->row[0].text, column->heading)
                                  : g_strdup (column->heading);
  g_autofree char *caption = leader->n_rivals > 1 ? g_strconcat (source, "\n", rank, NULL)
                                                  : g_strdup (source);
  const Tile *tile;

  if (self->n_filled == N_TILES)
    return;

  tile = &self->tiles[self->n_filled++];
  tz_label_update (tile->value, value);
  tz_label_update (tile->title, _ (column->title));
  tz_label_update (tile->source, caption);
}

void
tz_key_figures_show (TzKeyFigures *self, const TzReport *report)
{
  Leader server = { 0 }, queue = { 0 }, summary = { 0 };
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
  if (server.row != NULL)
    add_figure (self, &server, "utilization", busiest);
  if (queue.row != NULL)
    {
      add_figure (self, &queue, "mean_time", longest);
      add_figure (self, &queue, "mean_content", longest);
      add_figure (self, &queue, "maximum", longest);
    }
  if (server.row != NULL)
    {
      add_figure (self, &server, server.section == TZ_SECTION_FACILITIES ? "mean_time" : "mean_content",
                  busiest);
      add_figure (self, &server, "entries", busiest);
    }
  if (summary.row != NULL)
    add_figure (self, &summary, "end_time", NULL);

  for (guint i = 0; i < N_TILES; i++)
    gtk_widget_set_visible (self->tiles[i].box, i < self->n_filled);
}

static void
tz_key_figures_class_init (TzKeyFiguresClass *klass)
{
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
      gtk_box_append (GTK_BOX (self), self->tiles[i].box);
    }
}

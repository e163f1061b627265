#include "app/inspector/tz-watch-list.h"

#include "app/inspector/tz-watch-row.h"

struct _TzWatchList
{
  AdwBin parent_instance;

  GtkEditable *entry;
  GtkWidget *scroller;
  GtkWidget *rows;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE (TzWatchList, tz_watch_list, ADW_TYPE_BIN)

static void
on_row_edited (TzWatchList *self, TzWatchRow *row)
{
  if (*tz_watch_row_get_expression (row) == '\0')
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->entry));
      gtk_box_remove (GTK_BOX (self->rows), GTK_WIDGET (row));
    }

  gtk_widget_set_visible (self->scroller, gtk_widget_get_first_child (self->rows) != NULL);
  g_signal_emit (self, edited_signal, 0);
}

/* The newest comes first, where it is in view however many there are. */
static void
on_entered (TzWatchList *self)
{
  GtkWidget *row = tz_watch_row_new (gtk_editable_get_text (self->entry));

  gtk_editable_set_text (self->entry, "");
  gtk_box_prepend (GTK_BOX (self->rows), row);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
  g_signal_connect_object (row, "edited", G_CALLBACK (on_row_edited), self, G_CONNECT_SWAPPED);
  on_row_edited (self, TZ_WATCH_ROW (row));
}

GStrv
tz_watch_list_dup_expressions (TzWatchList *self)
{
  g_autoptr (GStrvBuilder) expressions = g_strv_builder_new ();

  for (GtkWidget *row = gtk_widget_get_first_child (self->rows); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    g_strv_builder_add (expressions, tz_watch_row_get_expression (TZ_WATCH_ROW (row)));

  return g_strv_builder_end (expressions);
}

void
tz_watch_list_show (TzWatchList *self, const TzGlimpse *glimpse)
{
  for (GtkWidget *row = gtk_widget_get_first_child (self->rows); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    tz_watch_row_show (TZ_WATCH_ROW (row), glimpse);
}

static void
tz_watch_list_class_init (TzWatchListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = g_signal_new ("edited", TZ_TYPE_WATCH_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "watchlist");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/inspector/tz-watch-list.ui");
  gtk_widget_class_bind_template_child (widget_class, TzWatchList, entry);
  gtk_widget_class_bind_template_child (widget_class, TzWatchList, scroller);
  gtk_widget_class_bind_template_child (widget_class, TzWatchList, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
}

static void
tz_watch_list_init (TzWatchList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

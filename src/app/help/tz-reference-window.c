#include "app/help/tz-reference-window.h"

#include "app/help/tz-help-index.h"
#include "lang/tz-spelling.h"

#include <glib/gi18n.h>

typedef struct
{
  const TzReferenceEntry *entry;
  TzChapter chapter;
  TzMatch match;
  GtkListBoxRow *row;
} Item;

struct _TzReferenceWindow
{
  AdwWindow parent_instance;

  GtkEditable *search;
  GtkListBox *list;
  GtkStack *stack;
  GtkWidget *article;
  GtkWidget *nothing;
  GtkLabel *place;
  GtkLabel *syntax;
  GtkLabel *help;
  GtkListBox *operands;
  GtkWidget *sample_section;
  GtkLabel *sample;
  GtkLabel *introduction;

  GPtrArray *entries;
  /* Of Item, in the order of the reference. */
  GPtrArray *items;
  /* What the list is filtered by. */
  char *query;
};

G_DEFINE_FINAL_TYPE (TzReferenceWindow, tz_reference_window, ADW_TYPE_WINDOW)

static Item *
get_item (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), "tz-item");
}

static GtkWidget *
new_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
new_operand_row (const TzReferenceOperand *operand)
{
  g_autofree char *keywords = g_markup_escape_text (operand->keywords, -1);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", operand->help,
                                    "subtitle", keywords, NULL);

  adw_action_row_add_prefix (row, new_label (operand->name, "operand"));
  return GTK_WIDGET (row);
}

static void
on_row_selected (TzReferenceWindow *self, GtkListBoxRow *row)
{
  const Item *item = row != NULL ? get_item (row) : NULL;
  g_autofree char *place = NULL;
  g_autofree char *samples = NULL;

  if (item == NULL)
    return;

  place = g_strdup_printf ("%s › %s", tz_chapter_get_title (item->chapter), item->entry->group);
  samples = tz_help_dup_samples (item->entry, item->chapter);
  gtk_label_set_text (self->place, place);
  gtk_label_set_text (self->syntax, item->entry->syntax);
  gtk_label_set_text (self->help, item->entry->help);
  gtk_label_set_text (self->sample, samples);
  gtk_widget_set_visible (self->sample_section, *samples != '\0');
  gtk_label_set_text (self->introduction, tz_chapter_get_introduction (item->chapter));

  for (GtkListBoxRow *old; (old = gtk_list_box_get_row_at_index (self->operands, 0)) != NULL;)
    gtk_list_box_remove (self->operands, GTK_WIDGET (old));
  for (guint i = 0; i < item->entry->n_operands; i++)
    gtk_list_box_append (self->operands, new_operand_row (&item->entry->operands[i]));
  gtk_widget_set_visible (GTK_WIDGET (self->operands), item->entry->n_operands > 0);
}

/* A row has no place until the list is laid out, which happens after the first tick. */
static gboolean
reveal_selection (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (GTK_LIST_BOX (list)));
  GtkAdjustment *scroll = gtk_list_box_get_adjustment (GTK_LIST_BOX (list));
  gboolean *is_laid_out = data;
  graphene_rect_t bounds;

  if (!*is_laid_out)
    {
      *is_laid_out = TRUE;
      return G_SOURCE_CONTINUE;
    }

  if (row != NULL && gtk_widget_compute_bounds (row, list, &bounds))
    gtk_adjustment_set_value (scroll, (double) bounds.origin.y - gtk_adjustment_get_page_size (scroll) / 3);
  return G_SOURCE_REMOVE;
}

static void
select_item (TzReferenceWindow *self, const Item *item)
{
  gtk_stack_set_visible_child (self->stack, item != NULL ? self->article : self->nothing);
  gtk_list_box_select_row (self->list, item != NULL ? item->row : NULL);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->list), reveal_selection, g_new0 (gboolean, 1), g_free);
}

static const Item *
find_best (TzReferenceWindow *self, const char *query)
{
  const Item *best = NULL;

  for (guint i = 0; i < self->items->len; i++)
    {
      Item *item = self->items->pdata[i];

      item->match = tz_help_match (item->entry, query);
      if (item->match < (best != NULL ? best->match : TZ_MATCH_NONE))
        best = item;
    }

  return best;
}

static const Item *
find_misspelt (TzReferenceWindow *self, const char *query)
{
  TzSpelling spelling = { .word = query };

  for (guint i = 0; i < self->items->len; i++)
    tz_spelling_offer (&spelling, ((Item *) self->items->pdata[i])->entry->title);

  return spelling.nearest != NULL ? find_best (self, spelling.nearest) : NULL;
}

static void
on_search_changed (TzReferenceWindow *self)
{
  const char *query = gtk_editable_get_text (self->search);
  const Item *best;

  /* The entry reports a change after a delay, by when the list may have caught up. */
  if (g_strcmp0 (query, self->query) == 0)
    return;

  g_free (self->query);
  self->query = g_strdup (query);
  best = find_best (self, query);
  if (best == NULL)
    best = find_misspelt (self, query);

  gtk_list_box_invalidate_filter (self->list);
  select_item (self, best);
}

void
tz_reference_window_explain (TzReferenceWindow *self, TzDocument *document)
{
  TzChapter chapter = TZ_N_CHAPTERS;
  g_autofree char *subject = document != NULL ? tz_help_dup_subject (document, &chapter) : g_strdup ("");

  gtk_editable_set_text (self->search, chapter == TZ_N_CHAPTERS ? subject : "");
  on_search_changed (self);
  for (guint i = 0; i < self->items->len; i++)
    {
      const Item *item = self->items->pdata[i];

      if (item->chapter == chapter && g_str_equal (item->entry->title, subject))
        select_item (self, item);
    }

  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

static gboolean
is_found (GtkListBoxRow *row, gpointer data)
{
  return get_item (row)->match != TZ_MATCH_NONE;
}

static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const Item *item = get_item (row);
  const Item *previous = before != NULL ? get_item (before) : NULL;
  gboolean starts_chapter = previous == NULL || previous->chapter != item->chapter;
  GtkWidget *heading = NULL;

  if (starts_chapter || !g_str_equal (previous->entry->group, item->entry->group))
    {
      heading = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      if (starts_chapter)
        gtk_box_append (GTK_BOX (heading), new_label (tz_chapter_get_title (item->chapter), "chapter"));
      gtk_box_append (GTK_BOX (heading), new_label (item->entry->group, "group"));
    }
  gtk_list_box_row_set_header (row, heading);
}

static void
add_chapter (TzReferenceWindow *self, TzChapter chapter)
{
  GPtrArray *entries = tz_reference_list (chapter);

  g_ptr_array_add (self->entries, entries);
  for (guint i = 0; i < entries->len; i++)
    {
      Item *item = g_new0 (Item, 1);

      item->entry = entries->pdata[i];
      item->chapter = chapter;
      item->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", new_label (item->entry->title, "monospace"),
                                NULL);
      g_object_set_data (G_OBJECT (item->row), "tz-item", item);
      g_ptr_array_add (self->items, item);
      gtk_list_box_append (self->list, GTK_WIDGET (item->row));
    }
}

static void
tz_reference_window_finalize (GObject *object)
{
  TzReferenceWindow *self = TZ_REFERENCE_WINDOW (object);

  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->entries);
  g_free (self->query);

  G_OBJECT_CLASS (tz_reference_window_parent_class)->finalize (object);
}

static void
tz_reference_window_class_init (TzReferenceWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_reference_window_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/help/tz-reference-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TzReferenceWindow, search);
  gtk_widget_class_bind_template_child (widget_class, TzReferenceWindow, list);
  gtk_widget_class_bind_template_child (widget_class, TzReferenceWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, TzReferenceWindow, article);
  gtk_widget_class_bind_template_child (widget_class, TzReferenceWindow, nothing);
  gtk_widget_class_bind_template_child (widget_class, TzReferenceWindow, place);
  gtk_widget_class_bind_template_child (widget_class, TzReferenceWindow, syntax);
  gtk_widget_class_bind_template_child (widget_class, TzReferenceWindow, help);
  gtk_widget_class_bind_template_child (widget_class, TzReferenceWindow, operands);
  gtk_widget_class_bind_template_child (widget_class, TzReferenceWindow, sample_section);
  gtk_widget_class_bind_template_child (widget_class, TzReferenceWindow, sample);
  gtk_widget_class_bind_template_child (widget_class, TzReferenceWindow, introduction);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
tz_reference_window_init (TzReferenceWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "reference");
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));

  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  self->items = g_ptr_array_new_with_free_func (g_free);
  for (TzChapter chapter = 0; chapter < TZ_N_CHAPTERS; chapter++)
    add_chapter (self, chapter);

  gtk_list_box_set_filter_func (self->list, is_found, NULL, NULL);
  gtk_list_box_set_header_func (self->list, update_heading, NULL, NULL);
}

TzReferenceWindow *
tz_reference_window_new (GtkWindow *parent)
{
  return g_object_new (TZ_TYPE_REFERENCE_WINDOW, "transient-for", parent, NULL);
}

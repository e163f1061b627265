#include "app/editor/tz-find-bar.h"

#include "app/common/tz-dialogs.h"

#include <glib/gi18n.h>

enum
{
  MOST_SEPARATE_EDITS = 100
};

struct _TzFindBar
{
  AdwBin parent_instance;

  GtkSearchBar *bar;
  GtkEditable *entry;
  GtkLabel *count;
  GtkEditable *replacement;
  GtkWidget *replace_row;

  GtkTextView *view;
  GtkSourceSearchContext *search;
  /* Of the text, within the present user action. */
  guint n_edits;
};

typedef enum
{
  /* The selected match stays if it still fits. */
  MOVE_STAY,
  MOVE_FORWARD,
  MOVE_BACKWARD,
} Move;

G_DEFINE_FINAL_TYPE (TzFindBar, tz_find_bar, ADW_TYPE_BIN)

static void
show_count (TzFindBar *self)
{
  int total = gtk_source_search_context_get_occurrences_count (self->search);
  g_autofree char *text = NULL;
  GtkTextIter start, end;

  gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (self->view), &start, &end);
  if (total > 0)
    /* Translators: which match is selected, of how many. */
    text = g_strdup_printf (
        _ ("%d of %d"),
        MAX (0, gtk_source_search_context_get_occurrence_position (self->search, &start, &end)), total);
  else if (total == 0 && *gtk_editable_get_text (self->entry) != '\0')
    text = g_strdup (_ ("Not found"));

  gtk_label_set_text (self->count, text != NULL ? text : "");
}

static void
find (TzFindBar *self, Move move)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkTextIter from, to, start, end;
  gboolean found;

  gtk_source_search_settings_set_search_text (gtk_source_search_context_get_settings (self->search),
                                              gtk_editable_get_text (self->entry));
  gtk_text_buffer_get_selection_bounds (buffer, &from, &to);
  if (move == MOVE_BACKWARD)
    found = gtk_source_search_context_backward (self->search, &from, &start, &end, NULL);
  else
    found = gtk_source_search_context_forward (self->search, move == MOVE_STAY ? &from : &to, &start, &end,
                                               NULL);

  if (found)
    {
      gtk_text_buffer_select_range (buffer, &start, &end);
      gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (buffer), 0.15, FALSE, 0, 0);
    }
  show_count (self);
}

static void
on_search_changed (TzFindBar *self)
{
  const char *sought = gtk_source_search_settings_get_search_text (
      gtk_source_search_context_get_settings (self->search));

  /* The entry tells of changes after a delay, by which time the user may be back in the text. And selecting a
   * match anew would take the selection from the entry. */
  if (gtk_search_bar_get_search_mode (self->bar)
      && g_strcmp0 (sought, gtk_editable_get_text (self->entry)) != 0)
    find (self, MOVE_STAY);
}

static void
on_entry_activated (TzFindBar *self)
{
  find (self, MOVE_FORWARD);
}

static void
on_replace (TzFindBar *self)
{
  GtkTextIter start, end;

  /* If no match is selected, nothing is replaced and the next one is shown first. */
  if (gtk_text_view_get_editable (self->view)
      && gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (self->view), &start, &end))
    gtk_source_search_context_replace (self->search, &start, &end, gtk_editable_get_text (self->replacement),
                                       -1, NULL);
  find (self, MOVE_FORWARD);
}

static void
on_replace_all (TzFindBar *self)
{
  g_autofree char *outcome = NULL;

  if (!gtk_text_view_get_editable (self->view))
    return;

  find (self, MOVE_STAY);
  outcome = g_strdup_printf (_ ("Matches replaced: %u"),
                             gtk_source_search_context_replace_all (
                                 self->search, gtk_editable_get_text (self->replacement), -1, NULL));
  tz_toast (GTK_WIDGET (self), outcome);
}

static void
on_stop_search (TzFindBar *self)
{
  gtk_search_bar_set_search_mode (self->bar, FALSE);
}

static gboolean
on_escape (GtkWidget *self, GVariant *arguments, gpointer data)
{
  on_stop_search (TZ_FIND_BAR (self));
  return GDK_EVENT_STOP;
}

static void
on_mode_changed (TzFindBar *self)
{
  gboolean shown = gtk_search_bar_get_search_mode (self->bar);

  gtk_source_search_context_set_highlight (self->search, shown);
  if (!shown)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
activate_find (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzFindBar *self = data;
  GtkTextIter start, end;

  gtk_widget_set_visible (self->replace_row, g_str_equal (g_action_get_name (G_ACTION (action)), "replace"));
  gtk_search_bar_set_search_mode (self->bar, TRUE);
  if (gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (self->view), &start, &end)
      && gtk_text_iter_get_line (&start) == gtk_text_iter_get_line (&end))
    {
      g_autofree char *selected = gtk_text_iter_get_slice (&start, &end);

      gtk_editable_set_text (self->entry, selected);
      find (self, MOVE_STAY);
    }

  /* In this order, or an entry that is still sliding into view blinks its selection, and GTK warns. */
  gtk_editable_select_region (self->entry, 0, -1);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
activate_find_next (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  find (self, MOVE_FORWARD);
}

static void
activate_find_previous (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  find (self, MOVE_BACKWARD);
}

static void
count_edit (TzFindBar *self)
{
  self->n_edits++;
}

/* The search goes over each edited place anew, in a time that grows as the square of their number. A change
 * of its settings makes it go over the whole text once instead. */
static void
on_edits_done (TzFindBar *self)
{
  if (self->n_edits > MOST_SEPARATE_EDITS && self->search != NULL)
    g_object_notify (G_OBJECT (gtk_source_search_context_get_settings (self->search)), "search-text");
  self->n_edits = 0;
}

void
tz_find_bar_attach (TzFindBar *self, GtkTextView *view, GtkSourceBuffer *buffer, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "find", activate_find },
    { "replace", activate_find },
    { "find-next", activate_find_next },
    { "find-previous", activate_find_previous },
  };

  self->view = view;
  self->search = gtk_source_search_context_new (buffer, NULL);
  gtk_source_search_settings_set_wrap_around (gtk_source_search_context_get_settings (self->search), TRUE);
  g_signal_connect_object (self->search, "notify::occurrences-count", G_CALLBACK (show_count), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (count_edit), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "end-user-action", G_CALLBACK (on_edits_done), self, G_CONNECT_SWAPPED);
}

static void
tz_find_bar_dispose (GObject *object)
{
  g_clear_object (&TZ_FIND_BAR (object)->search);

  G_OBJECT_CLASS (tz_find_bar_parent_class)->dispose (object);
}

static void
tz_find_bar_class_init (TzFindBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_find_bar_dispose;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/editor/tz-find-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TzFindBar, bar);
  gtk_widget_class_bind_template_child (widget_class, TzFindBar, entry);
  gtk_widget_class_bind_template_child (widget_class, TzFindBar, count);
  gtk_widget_class_bind_template_child (widget_class, TzFindBar, replacement);
  gtk_widget_class_bind_template_child (widget_class, TzFindBar, replace_row);
  gtk_widget_class_bind_template_callback (widget_class, on_replace);
  gtk_widget_class_bind_template_callback (widget_class, on_replace_all);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_changed);
}

static void
tz_find_bar_init (TzFindBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

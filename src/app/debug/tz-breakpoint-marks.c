#include "app/debug/tz-breakpoint-marks.h"

#include "export/tz-line-diff.h"

typedef struct
{
  GtkTextMark *anchor;
  TzBreakpoint breakpoint;
} Mark;

struct _TzBreakpointMarks
{
  GObject parent_instance;

  TzDocument *document;
  TzRunner *runner;
  /* Of Mark. */
  GArray *marks;

  /* While the file is read again: the text that it replaces, and that text's breakpoints. */
  char *former_text;
  GArray *former_breakpoints;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TzBreakpointMarks, tz_breakpoint_marks, G_TYPE_OBJECT)

static void
clear_mark (gpointer data)
{
  Mark *mark = data;

  gtk_text_buffer_delete_mark (gtk_text_mark_get_buffer (mark->anchor), mark->anchor);
  g_free (mark->breakpoint.condition);
}

static GArray *
dup_breakpoints (TzBreakpointMarks *self)
{
  GArray *breakpoints = tz_breakpoints_new ();

  for (guint i = 0; i < self->marks->len; i++)
    {
      TzBreakpoint copy = g_array_index (self->marks, Mark, i).breakpoint;

      copy.condition = g_strdup (copy.condition);
      g_array_append_val (breakpoints, copy);
    }

  return breakpoints;
}

static void
publish (TzBreakpointMarks *self)
{
  g_autoptr (GArray) breakpoints = dup_breakpoints (self);

  tz_runner_set_breakpoints (self->runner, breakpoints);
  g_signal_emit (self, changed_signal, 0);
}

/* An anchor stands before the line's first word, so that a line break in front of it takes it along. */
static GtkTextIter
find_first_word (TzBreakpointMarks *self, guint line)
{
  GtkTextIter place = tz_document_locate (self->document, (TzPosition){ line });

  while (!gtk_text_iter_ends_line (&place) && g_unichar_isspace (gtk_text_iter_get_char (&place)))
    gtk_text_iter_forward_char (&place);

  return place;
}

const TzBreakpoint *
tz_breakpoint_marks_find (TzBreakpointMarks *self, guint line)
{
  for (guint i = 0; i < self->marks->len; i++)
    if (g_array_index (self->marks, Mark, i).breakpoint.line == line)
      return &g_array_index (self->marks, Mark, i).breakpoint;

  return NULL;
}

void
tz_breakpoint_marks_remove (TzBreakpointMarks *self, guint first, guint last)
{
  guint n_before = self->marks->len;

  for (guint i = self->marks->len; i > 0; i--)
    {
      guint line = g_array_index (self->marks, Mark, i - 1).breakpoint.line;

      if (first <= line && line <= last)
        g_array_remove_index (self->marks, i - 1);
    }

  if (self->marks->len != n_before)
    publish (self);
}

void
tz_breakpoint_marks_set (TzBreakpointMarks *self, const TzBreakpoint *breakpoint)
{
  GtkTextIter place = find_first_word (self, breakpoint->line);
  Mark mark = { gtk_text_buffer_create_mark (GTK_TEXT_BUFFER (self->document), NULL, &place, FALSE),
                { breakpoint->line, breakpoint->transaction, g_strdup (breakpoint->condition) } };

  tz_breakpoint_marks_remove (self, mark.breakpoint.line, mark.breakpoint.line);
  g_array_append_val (self->marks, mark);
  publish (self);
}

/* A line that goes as a whole takes its breakpoint with it. */
static void
on_deleting (TzBreakpointMarks *self, const GtkTextIter *start, const GtkTextIter *end)
{
  guint first = gtk_text_iter_get_line (start);
  guint after_last = gtk_text_iter_get_line (end);
  GtkTextIter word = find_first_word (self, first);

  if (first == after_last)
    return;

  first += gtk_text_iter_compare (start, &word) > 0;
  after_last += gtk_text_iter_ends_line (end) && !gtk_text_iter_starts_line (end);
  tz_breakpoint_marks_remove (self, first, after_last - 1);
}

static void
follow_text (TzBreakpointMarks *self)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->document);

  if (self->marks->len == 0)
    return;

  for (guint i = 0; i < self->marks->len; i++)
    {
      Mark *mark = &g_array_index (self->marks, Mark, i);
      GtkTextIter place;

      gtk_text_buffer_get_iter_at_mark (buffer, &place, mark->anchor);
      mark->breakpoint.line = gtk_text_iter_get_line (&place);
      place = find_first_word (self, mark->breakpoint.line);
      gtk_text_buffer_move_mark (buffer, mark->anchor, &place);
    }

  /* Two lines may have been joined. */
  for (guint i = self->marks->len; i > 0; i--)
    {
      const TzBreakpoint *breakpoint = &g_array_index (self->marks, Mark, i - 1).breakpoint;

      if (tz_breakpoint_marks_find (self, breakpoint->line) != breakpoint)
        g_array_remove_index (self->marks, i - 1);
    }

  publish (self);
}

/* Takes the changes of one kind that begin at `line` and follow one another, and counts them. */
static guint
take_stretch (const GArray *changes, guint *next, gboolean is_added, guint line)
{
  guint length = 0;

  for (; *next < changes->len; ++*next, length++)
    {
      const TzChangedLine *change = &g_array_index (changes, TzChangedLine, *next);

      if (change->is_added != is_added || change->line != line + length)
        break;
    }

  return length;
}

/* A line that was rewritten is the one that took its place. FALSE if none did. */
static gboolean
follow_line (const GArray *changes, guint *line)
{
  for (guint before = 0, after = 0, next = 0;; before++, after++)
    {
      guint n_removed = take_stretch (changes, &next, FALSE, before);
      guint n_added = take_stretch (changes, &next, TRUE, after);
      guint offset = *line - before;

      if (offset <= n_removed)
        {
          *line = after + (offset < n_removed ? offset : n_added);
          return offset == n_removed || offset < n_added;
        }
      before += n_removed;
      after += n_added;
    }
}

static void
carry_over (TzBreakpointMarks *self)
{
  g_autoptr (GArray) breakpoints = g_steal_pointer (&self->former_breakpoints);
  g_autofree char *before = g_steal_pointer (&self->former_text);
  g_autofree char *after = tz_document_dup_text (self->document);
  g_autoptr (GArray) changes = tz_diff_lines (before, after);

  tz_breakpoint_marks_remove (self, 0, G_MAXUINT);
  for (guint i = 0; i < breakpoints->len; i++)
    {
      TzBreakpoint moved = g_array_index (breakpoints, TzBreakpoint, i);

      if (follow_line (changes, &moved.line))
        tz_breakpoint_marks_set (self, &moved);
    }
}

/* Reading replaces the whole text, which leaves no anchor in its place. */
static void
on_file_changed (TzBreakpointMarks *self)
{
  gboolean is_being_read = !tz_document_is_editable (self->document);

  if (is_being_read && self->former_text == NULL && self->marks->len > 0)
    {
      self->former_text = tz_document_dup_text (self->document);
      self->former_breakpoints = dup_breakpoints (self);
    }
  else if (!is_being_read && self->former_text != NULL)
    carry_over (self);
}

static void
tz_breakpoint_marks_finalize (GObject *object)
{
  TzBreakpointMarks *self = TZ_BREAKPOINT_MARKS (object);

  g_array_unref (self->marks);
  g_free (self->former_text);
  g_clear_pointer (&self->former_breakpoints, g_array_unref);
  g_object_unref (self->runner);
  g_object_unref (self->document);

  G_OBJECT_CLASS (tz_breakpoint_marks_parent_class)->finalize (object);
}

static void
tz_breakpoint_marks_class_init (TzBreakpointMarksClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_breakpoint_marks_finalize;

  changed_signal = g_signal_new ("changed", TZ_TYPE_BREAKPOINT_MARKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tz_breakpoint_marks_init (TzBreakpointMarks *self)
{
  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  g_array_set_clear_func (self->marks, clear_mark);
}

TzBreakpointMarks *
tz_breakpoint_marks_new (TzChecker *checker, TzRunner *runner)
{
  TzBreakpointMarks *self = g_object_new (TZ_TYPE_BREAKPOINT_MARKS, NULL);

  self->document = g_object_ref (tz_checker_get_document (checker));
  self->runner = g_object_ref (runner);
  g_signal_connect_object (self->document, "delete-range", G_CALLBACK (on_deleting), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (follow_text), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->document, "file-changed", G_CALLBACK (on_file_changed), self,
                           G_CONNECT_SWAPPED);
  /* An undo may make a run good again, which has missed the changes in between. */
  g_signal_connect_object (runner, "stale-changed", G_CALLBACK (publish), self, G_CONNECT_SWAPPED);

  return self;
}

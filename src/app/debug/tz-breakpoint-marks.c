#include "app/debug/tz-breakpoint-marks.h"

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

static void
publish (TzBreakpointMarks *self)
{
  g_autoptr (GArray) breakpoints = tz_breakpoints_new ();

  for (guint i = 0; i < self->marks->len; i++)
    {
      TzBreakpoint copy = g_array_index (self->marks, Mark, i).breakpoint;

      copy.condition = g_strdup (copy.condition);
      g_array_append_val (breakpoints, copy);
    }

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

static void
tz_breakpoint_marks_finalize (GObject *object)
{
  TzBreakpointMarks *self = TZ_BREAKPOINT_MARKS (object);

  g_array_unref (self->marks);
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
  /* An undo may make a run good again, which has missed the changes in between. */
  g_signal_connect_object (runner, "stale-changed", G_CALLBACK (publish), self, G_CONNECT_SWAPPED);

  return self;
}

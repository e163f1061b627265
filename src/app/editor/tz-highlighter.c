#include "app/editor/tz-highlighter.h"

#include "app/editor/tz-severity.h"

#include <adwaita.h>

enum
{
  /* Tagged above and below the view, so that a short scroll needs no work. */
  SPARE_LINES = 30,
  /* Finding a column takes time in proportion to it. */
  LAST_COLUMN = 1000,

  TAG_WARNING = TZ_N_HIGHLIGHTS,
  TAG_ERROR,
  N_TAGS
};

/* Not a style scheme, since GtkSourceView 5.6 cannot read one from a resource. */
static const struct
{
  const char *name;
  const char *light;
  const char *dark;
  gboolean bold;
} styles[N_TAGS] = {
  [TZ_HIGHLIGHT_COMMENT] = { "gpss:comment", "#5f7550", "#8d9c83" },
  [TZ_HIGHLIGHT_LABEL] = { "gpss:label", "#8a3ea6", "#dc8add", .bold = TRUE },
  [TZ_HIGHLIGHT_BLOCK] = { "gpss:block", "#1a5fb4", "#78aeed", .bold = TRUE },
  [TZ_HIGHLIGHT_COMMAND] = { "gpss:command", "#a54a00", "#ffa348", .bold = TRUE },
  [TZ_HIGHLIGHT_KEYWORD] = { "gpss:keyword", "#1a5fb4", "#78aeed" },
  [TZ_HIGHLIGHT_SNA] = { "gpss:sna", "#0b7261", "#5bc8af" },
  [TZ_HIGHLIGHT_PROCEDURE] = { "gpss:procedure", "#0b7261", "#5bc8af" },
  [TZ_HIGHLIGHT_NUMBER] = { "gpss:number", "#9c2d6b", "#f5a9c8" },
  [TZ_HIGHLIGHT_STRING] = { "gpss:string", "#865e3c", "#cdab8f" },
  [TAG_WARNING] = { "gpss:warning", "#c88800", "#f8e45c" },
  [TAG_ERROR] = { "gpss:error", "#e01b24", "#ff7b63" },
};

/* From `first` up to but not including `end`. */
typedef struct
{
  guint first;
  guint end;
} Lines;

struct _TzHighlighter
{
  GObject parent_instance;

  GtkTextView *view;
  TzChecker *checker;
  TzDocument *document;
  GtkTextTag *tags[N_TAGS];

  /* These are up to date. Others may keep older tags until they come into view. */
  Lines painted;
  guint idle;
};

G_DEFINE_FINAL_TYPE (TzHighlighter, tz_highlighter, G_TYPE_OBJECT)

static Lines
get_visible_lines (TzHighlighter *self)
{
  GdkRectangle area;
  GtkTextIter top, bottom;

  gtk_text_view_get_visible_rect (self->view, &area);
  gtk_text_view_get_line_at_y (self->view, &top, area.y, NULL);
  gtk_text_view_get_line_at_y (self->view, &bottom, area.y + area.height, NULL);

  /* Lines that are not laid out yet have no height, and all would seem to be in view. None is under 8 pixels.
   */
  return (Lines){ gtk_text_iter_get_line (&top),
                  MIN (gtk_text_iter_get_line (&bottom), gtk_text_iter_get_line (&top) + area.height / 8)
                      + 1 };
}

static guint
find_first_highlight (const GArray *highlights, guint line)
{
  guint low = 0;

  for (guint high = highlights->len; low < high;)
    {
      guint middle = low + (high - low) / 2;

      if (g_array_index (highlights, TzHighlight, middle).start.line < line)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

static void
paint_syntax (TzHighlighter *self, const GArray *highlights, Lines lines)
{
  for (guint i = find_first_highlight (highlights, lines.first); i < highlights->len; i++)
    {
      const TzHighlight *highlight = &g_array_index (highlights, TzHighlight, i);
      GtkTextIter start, end;

      if (highlight->start.line >= lines.end)
        break;
      if (highlight->start.column > LAST_COLUMN)
        continue;

      start = end = tz_document_locate (self->document, highlight->start);
      gtk_text_iter_forward_chars (&end, highlight->length);
      gtk_text_buffer_apply_tag (GTK_TEXT_BUFFER (self->document), self->tags[highlight->kind], &start, &end);
    }
}

static void
paint_problem (TzHighlighter *self, const TzDiagnostic *problem)
{
  GtkSourceBuffer *buffer = GTK_SOURCE_BUFFER (self->document);
  const char *category = tz_severity_get_icon_name (problem->severity);
  GtkTextIter line = tz_document_locate (self->document, (TzPosition){ problem->span.start.line });
  g_autoptr (GSList) marks = gtk_source_buffer_get_source_marks_at_iter (buffer, &line, category);
  GtkTextIter start, end;

  if (marks == NULL)
    gtk_source_buffer_create_source_mark (buffer, NULL, category, &line);
  if (problem->span.start.column > LAST_COLUMN)
    return;

  start = tz_document_locate (self->document, problem->span.start);
  end = tz_document_locate (self->document, problem->span.end);
  /* Something is missing here, and an underline needs a character to stand under. */
  if (gtk_text_iter_equal (&start, &end) && !gtk_text_iter_starts_line (&start))
    gtk_text_iter_backward_char (&start);
  gtk_text_buffer_apply_tag (GTK_TEXT_BUFFER (buffer),
                             self->tags[problem->severity == TZ_SEVERITY_ERROR ? TAG_ERROR : TAG_WARNING],
                             &start, &end);
}

static void
erase (TzHighlighter *self, Lines lines)
{
  GtkTextIter start = tz_document_locate (self->document, (TzPosition){ lines.first });
  GtkTextIter end = tz_document_locate (self->document, (TzPosition){ lines.end - 1, G_MAXINT });

  for (guint i = 0; i < N_TAGS; i++)
    gtk_text_buffer_remove_tag (GTK_TEXT_BUFFER (self->document), self->tags[i], &start, &end);
  for (TzSeverity severity = TZ_SEVERITY_NOTE; severity <= TZ_SEVERITY_ERROR; severity++)
    gtk_source_buffer_remove_source_marks (GTK_SOURCE_BUFFER (self->document), &start, &end,
                                           tz_severity_get_icon_name (severity));
}

static gboolean
paint (gpointer data)
{
  TzHighlighter *self = data;
  const TzAnalysis *analysis = tz_checker_get_analysis (self->checker);
  const GPtrArray *problems = tz_checker_get_problems (self->checker);
  Lines lines = get_visible_lines (self);

  self->idle = 0;
  /* Until an edit is parsed, the old tags move along with the text. */
  if (analysis == NULL || (lines.first >= self->painted.first && lines.end <= self->painted.end))
    return G_SOURCE_REMOVE;

  lines = (Lines){ lines.first - MIN (lines.first, SPARE_LINES), lines.end + SPARE_LINES };
  self->painted = lines;
  erase (self, lines);
  paint_syntax (self, analysis->model->highlights, lines);
  for (guint i = 0; i < problems->len; i++)
    {
      const TzDiagnostic *problem = problems->pdata[i];

      if (problem->span.file == NULL && problem->span.start.line >= lines.first
          && problem->span.start.line < lines.end)
        paint_problem (self, problem);
    }

  return G_SOURCE_REMOVE;
}

static void
queue_paint (TzHighlighter *self)
{
  /* Tags may not change while the view is laid out. This priority still comes before the next frame. */
  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, paint, self, NULL);
}

static void
on_checked (TzHighlighter *self)
{
  self->painted = (Lines){ 0 };
  queue_paint (self);
}

static void
follow_style (TzHighlighter *self)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  GtkSourceStyleScheme *scheme = gtk_source_style_scheme_manager_get_scheme (
      gtk_source_style_scheme_manager_get_default (), dark ? "Adwaita-dark" : "Adwaita");

  gtk_source_buffer_set_style_scheme (GTK_SOURCE_BUFFER (self->document), scheme);
  for (guint i = 0; i < N_TAGS; i++)
    {
      GdkRGBA color;

      gdk_rgba_parse (&color, dark ? styles[i].dark : styles[i].light);
      if (i >= TAG_WARNING)
        g_object_set (self->tags[i], "underline", PANGO_UNDERLINE_ERROR, "underline-rgba", &color, NULL);
      else
        g_object_set (self->tags[i], "foreground-rgba", &color, "weight",
                      styles[i].bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL, NULL);
    }
}

static void
tz_highlighter_finalize (GObject *object)
{
  TzHighlighter *self = TZ_HIGHLIGHTER (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_object_unref (self->checker);

  G_OBJECT_CLASS (tz_highlighter_parent_class)->finalize (object);
}

static void
tz_highlighter_class_init (TzHighlighterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_highlighter_finalize;
}

static void
tz_highlighter_init (TzHighlighter *self)
{
}

TzHighlighter *
tz_highlighter_new (GtkSourceView *view, TzChecker *checker)
{
  TzHighlighter *self = g_object_new (TZ_TYPE_HIGHLIGHTER, NULL);
  GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  self->view = GTK_TEXT_VIEW (view);
  self->checker = g_object_ref (checker);
  self->document = tz_checker_get_document (checker);

  for (guint i = 0; i < N_TAGS; i++)
    self->tags[i] = gtk_text_buffer_create_tag (GTK_TEXT_BUFFER (self->document), styles[i].name, NULL);
  follow_style (self);

  for (TzSeverity severity = TZ_SEVERITY_NOTE; severity <= TZ_SEVERITY_ERROR; severity++)
    {
      g_autoptr (GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new ();

      gtk_source_mark_attributes_set_icon_name (attributes, tz_severity_get_icon_name (severity));
      gtk_source_view_set_mark_attributes (view, tz_severity_get_icon_name (severity), attributes, severity);
    }

  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (follow_style), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (checker, "checked", G_CALLBACK (on_checked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (scrolling, "changed", G_CALLBACK (queue_paint), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (scrolling, "value-changed", G_CALLBACK (queue_paint), self, G_CONNECT_SWAPPED);

  return self;
}

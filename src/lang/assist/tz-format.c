#include "lang/assist/tz-format.h"

#include "lang/assist/tz-meaning.h"

#include <string.h>

enum
{
  FIELD_NUMBER,
  FIELD_LABEL,
  FIELD_VERB,
  FIELD_OPERANDS,
  FIELD_COMMENT,
  N_FIELDS,

  /* Leaving a line alone can change how the next is read, but hardly ever twice. */
  MOST_ATTEMPTS = 4,
};

/* A field that is wider than `most` pushes the rest of its own line, not the column. */
static const struct
{
  guint least, most, gap;
} widths[FIELD_COMMENT] = { { 0, 10, 1 }, { 8, 20, 1 }, { 10, 12, 1 }, { 8, 28, 2 } };

typedef struct
{
  guint line;
  char *fields[N_FIELDS];
} Row;

static void
clear_row (gpointer data)
{
  for (guint i = 0; i < N_FIELDS; i++)
    g_free (((Row *) data)->fields[i]);
}

static gboolean
is_space (const char *character)
{
  return g_unichar_isspace (g_utf8_get_char (character));
}

static char *
cut_field (const TzSource *source, guint line, guint from, guint to)
{
  const char *start = tz_lines_locate (source->lines, (TzPosition){ line, from });
  const char *end = tz_lines_locate (source->lines, (TzPosition){ line, MAX (from, to) });

  while (start < end && is_space (start))
    start = g_utf8_next_char (start);
  while (start < end && is_space (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);

  return g_strndup (start, end - start);
}

static gboolean
starts_marked_comment (const char *text)
{
  return *text == ';' || *text == '!' || g_str_has_prefix (text, "/*");
}

/* Where a statement's condition ends and its comment starts. `next` walks the highlights along. */
static void
find_boundaries (const TzSource *source, const TzStatement *statement, guint *next, guint *verb_end,
                 guint *comment_start)
{
  const GArray *highlights = source->model->highlights;
  TzPosition verb = statement->verb_span.end;
  gboolean awaits_condition = statement->condition != TZ_KEYWORD_NONE;

  *verb_end = verb.column;
  *comment_start = G_MAXUINT;
  for (; *next < highlights->len; ++*next)
    {
      const TzHighlight *highlight = &g_array_index (highlights, TzHighlight, *next);
      const char *text;

      if (highlight->start.line > verb.line)
        break;
      if (highlight->start.line < verb.line || highlight->start.column < verb.column
          || *comment_start != G_MAXUINT || !(awaits_condition || highlight->kind == TZ_HIGHLIGHT_COMMENT))
        continue;

      text = tz_lines_locate (source->lines, highlight->start);
      if (awaits_condition && highlight->kind == TZ_HIGHLIGHT_KEYWORD)
        *verb_end = highlight->start.column + highlight->length;
      else if (highlight->kind == TZ_HIGHLIGHT_COMMENT
               && (starts_marked_comment (text) || is_space (g_utf8_prev_char (text))))
        *comment_start = highlight->start.column;
      awaits_condition = FALSE;
    }
}

static Row
cut_row (const TzSource *source, const TzStatement *statement, guint *next_highlight)
{
  TzSpan verb = statement->verb_span;
  guint line = verb.start.line;
  guint label_start = statement->span.start.line == line ? statement->span.start.column : verb.start.column;
  g_autofree char *name = tz_source_quote (source, verb);
  g_autofree char *condition = NULL;
  g_autofree char *comment = NULL;
  guint verb_end, comment_start;

  find_boundaries (source, statement, next_highlight, &verb_end, &comment_start);
  condition = cut_field (source, line, verb.end.column, verb_end);
  comment = cut_field (source, line, comment_start, G_MAXUINT);

  return (
      Row){ line,
            {
                cut_field (source, line, 0, label_start),
                cut_field (source, line, label_start, verb.start.column),
                g_strconcat (name, *condition != '\0' ? " " : "", condition, NULL),
                cut_field (source, line, verb_end, comment_start),
                g_strconcat (*comment == '\0' || starts_marked_comment (comment) ? "" : "; ", comment, NULL),
            } };
}

static GArray *
cut_rows (const TzSource *source)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));
  guint next_highlight = 0;

  g_array_set_clear_func (rows, clear_row);
  for (guint i = 0; i < source->model->statements->len; i++)
    {
      const TzStatement *statement = source->model->statements->pdata[i];
      Row row;

      /* One line of classic GPSS, such as INITIAL X1,5/X2,7, can hold several statements. */
      if (statement->span.file != NULL || statement->broken || tz_statement_is_procedure (statement)
          || (rows->len > 0
              && g_array_index (rows, Row, rows->len - 1).line == statement->verb_span.start.line))
        continue;

      row = cut_row (source, statement, &next_highlight);
      if (row.fields[FIELD_NUMBER][strspn (row.fields[FIELD_NUMBER], "0123456789. \t")] == '\0')
        g_array_append_val (rows, row);
      else
        clear_row (&row);
    }

  return rows;
}

static guint
measure (const Row *row, guint field)
{
  return *row->fields[field] != '\0' ? g_utf8_strlen (row->fields[field], -1) + widths[field].gap : 0;
}

static void
place_columns (const GArray *rows, guint columns[N_FIELDS])
{
  columns[0] = 0;
  for (guint field = 0; field < FIELD_COMMENT; field++)
    {
      guint width = widths[field].least;

      for (guint i = 0; i < rows->len; i++)
        {
          const Row *row = &g_array_index (rows, Row, i);

          if (measure (row, field) <= widths[field].most
              && (field != FIELD_OPERANDS || *row->fields[FIELD_COMMENT] != '\0'))
            width = MAX (width, measure (row, field));
        }
      columns[field + 1] = columns[field] + width;
    }
}

static char *
lay_out (const Row *row, const guint columns[N_FIELDS])
{
  GString *line = g_string_new (NULL);

  for (guint field = 0, column = 0; field < N_FIELDS; field++)
    if (*row->fields[field] != '\0')
      {
        guint start = MAX (columns[field], column + (column > 0));

        g_string_append_printf (line, "%*s%s", (int) (start - column), "", row->fields[field]);
        column = start + g_utf8_strlen (row->fields[field], -1);
      }

  return g_string_free (line, FALSE);
}

static GArray *
list_edits (const TzSource *source, const GArray *rows, const gboolean *is_kept)
{
  GArray *edits = tz_edits_new ();
  guint columns[N_FIELDS];

  place_columns (rows, columns);
  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);
      g_autofree char *before = tz_source_dup_line (source, row->line);
      g_autofree char *after = lay_out (row, columns);

      if (!is_kept[row->line] && !g_str_equal (before, after))
        tz_edits_add (edits, (TzSpan){ NULL, { row->line, 0 }, { row->line, g_utf8_strlen (before, -1) } },
                      g_steal_pointer (&after));
    }

  return edits;
}

GArray *
tz_format (const TzSource *source)
{
  g_autoptr (GArray) rows = cut_rows (source);
  g_autofree gboolean *is_kept = g_new0 (gboolean, source->lines->len);

  for (guint attempt = 0; attempt < MOST_ATTEMPTS; attempt++)
    {
      g_autoptr (GArray) edits = list_edits (source, rows, is_kept);
      g_autoptr (GArray) changes = edits->len > 0 ? tz_meaning_list_changes (source, edits) : NULL;

      if (changes == NULL || changes->len == 0)
        return g_steal_pointer (&edits);

      for (guint i = 0; i < changes->len; i++)
        is_kept[g_array_index (changes, guint, i)] = TRUE;
    }

  return tz_edits_new ();
}

GArray *
tz_toggle_comment (const TzSource *source, guint first, guint last)
{
  g_autoptr (GArray) adding = tz_edits_new ();
  g_autoptr (GArray) removing = tz_edits_new ();

  for (guint line = first; line <= last && line < source->lines->len; line++)
    {
      const char *text = source->lines->pdata[line];
      guint indent = strspn (text, " \t");

      if (text[indent] == '\n' || text[indent] == '\0')
        continue;

      /* Within PLUS, only a star in the first column starts a comment. */
      tz_edits_add (adding, (TzSpan){ NULL, { line, 0 }, { line, 0 } }, g_strdup ("* "));
      if (text[indent] == '*' || text[indent] == ';')
        tz_edits_add (removing,
                      (TzSpan){ NULL, { line, indent }, { line, indent + 1 + (text[indent + 1] == ' ') } },
                      g_strdup (""));
    }

  return removing->len == adding->len ? g_steal_pointer (&removing) : g_steal_pointer (&adding);
}

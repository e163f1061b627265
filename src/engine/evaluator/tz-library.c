/* The procedures of the library, other than its distributions. */

#include "engine/parts/tz-anova.h"
#include "engine/parts/tz-text.h"
#include "engine/tz-engine.h"

#include <math.h>
#include <string.h>

enum
{
  /* No procedure but PolyCatenate takes more. */
  MOST_ARGUMENTS = 3
};

G_GNUC_NO_INLINE gboolean
tz_library_reject (TzSimulation *sim, TzProcedure procedure, const TzValue *arguments, guint n)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < n; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", tz_spell (sim, arguments[i].number));

  return tz_stop (sim, BAD_ARGUMENT, tz_procedures[procedure].name, tz_procedures[procedure].parameters,
                  list->str);
}

static gboolean
give_integer (gint64 number, TzValue *result)
{
  *result = TZ_INTEGER (number);
  return TRUE;
}

static gboolean
call_math (TzSimulation *sim, TzProcedure procedure, TzValue *argument)
{
  static double (*const functions[TZ_N_PROCEDURES]) (double) = {
    [TZ_PROCEDURE_ABS] = fabs, [TZ_PROCEDURE_ATN] = atan,  [TZ_PROCEDURE_COS] = cos,
    [TZ_PROCEDURE_EXP] = exp,  [TZ_PROCEDURE_INT] = trunc, [TZ_PROCEDURE_LOG] = log,
    [TZ_PROCEDURE_SIN] = sin,  [TZ_PROCEDURE_SQR] = sqrt,  [TZ_PROCEDURE_TAN] = tan,
  };
  double number = functions[procedure](argument->number);

  if (!isfinite (number))
    return procedure == TZ_PROCEDURE_EXP ? tz_stop (sim, OVERFLOW)
                                         : tz_library_reject (sim, procedure, argument, 1);

  if (procedure == TZ_PROCEDURE_ABS)
    *argument = tz_value_combine (*argument, *argument, number);
  else
    *argument = procedure == TZ_PROCEDURE_INT ? TZ_INTEGER (number) : TZ_REAL (number);

  return TRUE;
}

static const char *
name_type (TzValue value)
{
  if (value.kind == TZ_VALUE_TEXT)
    return "STRING";
  if (value.kind == TZ_VALUE_INTEGER && value.number >= G_MININT32 && value.number <= G_MAXINT32)
    return "INTEGER";

  return value.kind == TZ_VALUE_INTEGER || value.kind == TZ_VALUE_REAL ? "REAL" : "UNSPECIFIED";
}

static char *
make_text (TzProcedure procedure, char **texts, const TzValue *arguments, guint n)
{
  gint64 last = tz_truncate (arguments[n - 1].number);

  switch (procedure)
    {
    case TZ_PROCEDURE_ALIGN:
      return tz_text_align (texts[0], texts[1], last);
    case TZ_PROCEDURE_PLACE:
      return tz_text_place (texts[0], texts[1], last);
    case TZ_PROCEDURE_COPIES:
      return tz_text_copies (texts[0], last);
    case TZ_PROCEDURE_DATATYPE:
      return g_strdup (name_type (arguments[0]));
    case TZ_PROCEDURE_LEFT:
      return tz_text_substring (texts[0], 1, last);
    case TZ_PROCEDURE_RIGHT:
      return tz_text_right (texts[0], last);
    case TZ_PROCEDURE_SUBSTRING:
      return tz_text_substring (texts[0], tz_truncate (arguments[1].number), last);
    case TZ_PROCEDURE_LOWERCASE:
      return g_utf8_strdown (texts[0], -1);
    case TZ_PROCEDURE_UPPERCASE:
      return g_utf8_strup (texts[0], -1);
    case TZ_PROCEDURE_TRIM:
      return g_strstrip (g_strdup (texts[0]));
    case TZ_PROCEDURE_WORD:
      return tz_text_word (texts[0], last);
    default:
      return g_strjoinv ("", texts);
    }
}

/* Joining and comparing take a text as bytes, and the rest go through its characters. */
static void
toil_over_text (TzSimulation *sim, TzProcedure procedure, gsize length)
{
  if (procedure == TZ_PROCEDURE_CATENATE || procedure == TZ_PROCEDURE_POLYCATENATE
      || procedure == TZ_PROCEDURE_STRINGCOMPARE)
    tz_toil_over_bytes (sim, length);
  else
    tz_toil (sim, (gint64) (length / TZ_CHARACTERS_PER_STEP));
}

static gboolean
call_text (TzSimulation *sim, TzProcedure procedure, TzValue *arguments, guint n)
{
  g_auto (GStrv) texts = g_new0 (char *, MAX (n, MOST_ARGUMENTS) + 1);
  gsize length = 0;
  int order;

  for (guint i = 0; i < n; i++)
    {
      texts[i] = tz_heap_dup_text (&sim->heap, arguments[i]);
      length += strlen (texts[i]);
      if (length > (gsize) MOST_ARGUMENTS * TZ_LIMIT_STRING_LENGTH)
        return tz_stop (sim, STRING_TOO_LONG, G_STRINGIFY (TZ_LIMIT_STRING_LENGTH));
    }
  tz_toil (sim, (gint64) n * TZ_COST_OF_STRING);
  toil_over_text (sim, procedure, length);

  switch (procedure)
    {
    case TZ_PROCEDURE_FIND:
      return give_integer (tz_text_find (texts[0], texts[1]), arguments);
    case TZ_PROCEDURE_LENGTH:
      return give_integer (g_utf8_strlen (texts[0], -1), arguments);
    case TZ_PROCEDURE_STRINGCOMPARE:
      order = g_strcmp0 (texts[0], texts[1]);
      return give_integer (CLAMP (order, -1, 1), arguments);
    case TZ_PROCEDURE_VALUE:
      *arguments = tz_value_combine (*arguments, *arguments, arguments->number);
      return TRUE;
    default:
      if (!tz_heap_add_text (sim, make_text (procedure, texts, arguments, n), arguments))
        return FALSE;
      toil_over_text (sim, procedure, tz_heap_measure_text (&sim->heap, *arguments));
      return TRUE;
    }
}

static gboolean
call_query (TzSimulation *sim, TzProcedure procedure, TzValue *arguments)
{
  static const TzReference any_parameter = { .entity_class = TZ_CLASS_PARAMETER };
  TzTransaction *transaction = tz_transaction_find (sim, tz_truncate (arguments[0].number));
  const TzEntity *parameter;
  const TzValue *value;

  if (procedure == TZ_PROCEDURE_QUERYXNEXIST)
    return give_integer (transaction != NULL, arguments);
  if (transaction == NULL)
    return tz_stop (sim, NO_SUCH_TRANSACTION, tz_spell (sim, arguments[0].number));

  switch (procedure)
    {
    case TZ_PROCEDURE_QUERYXNPRIORITY:
      return give_integer (transaction->priority, arguments);
    case TZ_PROCEDURE_QUERYXNASSEMBLYSET:
      return give_integer (transaction->family, arguments);
    case TZ_PROCEDURE_QUERYXNM1:
      *arguments = TZ_REAL (transaction->mark_time);
      return TRUE;
    default:
      if ((parameter = tz_entity_pick (sim, &any_parameter, arguments[1].number)) == NULL
          || (value = tz_transaction_read (sim, transaction, parameter)) == NULL)
        return FALSE;
      *arguments = *value;
      return TRUE;
    }
}

/* What is at work, for a note that has no block of its own. */
static TzInstruction *
get_instruction (TzSimulation *sim)
{
  return sim->run.is_on && sim->active != NULL ? sim->active->block : &sim->script->command;
}

static gboolean
call_data_stream (TzSimulation *sim, TzProcedure procedure, TzValue *arguments, guint n)
{
  gint64 stream = tz_truncate (arguments[0].number);
  g_autofree char *text = tz_heap_dup_text (&sim->heap, arguments[n - 1]);
  const char *line = NULL;
  GError *error = NULL;
  int code;

  switch (procedure)
    {
    case TZ_PROCEDURE_READ:
      tz_data_streams_read (sim->data_streams, stream, &line);
      tz_toil (sim, TZ_COST_OF_STREAM_LINE);
      return tz_heap_add_text (sim, g_strdup (line != NULL ? line : ""), arguments);
    case TZ_PROCEDURE_OPEN:
      code = tz_data_streams_open (sim->data_streams, stream, text, &error);
      break;
    case TZ_PROCEDURE_WRITE:
      code = tz_data_streams_write (sim->data_streams, stream, text, TRUE, &error);
      break;
    case TZ_PROCEDURE_SEEK:
      code = tz_data_streams_seek (sim->data_streams, stream, tz_truncate (arguments[1].number));
      break;
    default:
      code = tz_data_streams_close (sim->data_streams, stream, &error);
    }

  tz_toil_over_bytes (sim, strlen (text));
  tz_data_stream_done (sim, get_instruction (sim),
                       procedure == TZ_PROCEDURE_OPEN || procedure == TZ_PROCEDURE_CLOSE, error);
  return give_integer (code, arguments);
}

static gboolean
call_anova (TzSimulation *sim, TzValue *arguments)
{
  static const TzReference any_matrix = { .entity_class = TZ_CLASS_MATRIX };
  const TzMatrix *matrix = (TzMatrix *) (arguments[0].kind == TZ_VALUE_MATRIX
                                             ? tz_heap_get_matrix (&sim->heap, arguments[0])
                                             : tz_entity_pick (sim, &any_matrix, arguments[0].number));
  gint64 replicates = tz_truncate (arguments[1].number);
  gint64 depth = tz_truncate (arguments[2].number);
  g_autofree double *cells = NULL;
  g_autoptr (TzAnova) anova = NULL;
  g_autofree char *table = NULL;

  if (matrix == NULL)
    return FALSE;

  cells = g_new (double, matrix->n_cells);
  for (gsize i = 0; i < matrix->n_cells; i++)
    cells[i] = matrix->cells[i].kind == TZ_VALUE_UNSPECIFIED ? (double) NAN : matrix->cells[i].number;

  if (replicates >= 0 && replicates <= matrix->n_dimensions && depth >= 1)
    anova = tz_anova_new (cells, matrix->sizes, matrix->n_dimensions,
                          replicates > 0 ? replicates - 1 : matrix->n_dimensions,
                          MIN (depth, TZ_MOST_DIMENSIONS));
  if (anova == NULL)
    return tz_library_reject (sim, TZ_PROCEDURE_ANOVA, arguments, MOST_ARGUMENTS);

  /* A treatment is a row of the table, and an effect takes a quantile and a pass over all treatments. */
  tz_toil (sim, (gint64) matrix->n_cells
                    + (gint64) anova->treatments->len * (TZ_COST_OF_REPORT_ROW + anova->effects->len)
                    + (gint64) (anova->effects->len + 1) * TZ_COST_OF_QUANTILE
                    + anova->n_multiplications / TZ_OPERATIONS_PER_STEP);
  table = tz_anova_to_text (anova);
  tz_note (sim, get_instruction (sim), SHOW, table);
  *arguments = TZ_REAL (anova->standard_error);
  return TRUE;
}

static gboolean
call_experiment (TzSimulation *sim, TzProcedure procedure, TzValue *arguments)
{
  g_autofree char *text = tz_heap_dup_text (&sim->heap, *arguments);

  if (procedure == TZ_PROCEDURE_ANOVA)
    return call_anova (sim, arguments);

  if (procedure == TZ_PROCEDURE_EXIT)
    tz_script_exit (sim);
  else if (!tz_script_call (sim, text))
    return FALSE;

  return give_integer (0, arguments);
}

G_GNUC_NO_INLINE gboolean
tz_library_call (TzSimulation *sim, TzProcedure procedure, TzValue *arguments, guint n)
{
  switch (tz_procedures[procedure].family)
    {
    case TZ_FAMILY_MATH:
      return call_math (sim, procedure, arguments);
    case TZ_FAMILY_TEXT:
      return call_text (sim, procedure, arguments, n);
    case TZ_FAMILY_QUERY:
      return call_query (sim, procedure, arguments);
    case TZ_FAMILY_DATA_STREAM:
      return tz_may_change_model (sim) && call_data_stream (sim, procedure, arguments, n);
    default:
      return tz_may_change_model (sim) && call_experiment (sim, procedure, arguments);
    }
}

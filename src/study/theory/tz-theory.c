#include "study/theory/tz-theory.h"

#include "study/theory/tz-arithmetic.h"
#include "study/theory/tz-long-run.h"
#include "study/theory/tz-recognition.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static TzTheory *
theory_new (const TzQueueing *system, const TzPassage *passage)
{
  TzTheory *self = g_new0 (TzTheory, 1);

  self->system = *system;
  tz_queueing_solve (system, self->figures);
  tz_long_run_bind (self, passage);

  return self;
}

void
tz_theory_free (TzTheory *self)
{
  for (TzQuantity quantity = 0; quantity < TZ_N_QUANTITIES; quantity++)
    g_free (self->expressions[quantity]);
  g_hash_table_unref (self->limits);
  g_free (self);
}

TzTheory *
tz_theory_recognize (const TzModel *model, gboolean replicated, char **reason)
{
  g_autoptr (TzPassage) passage = tz_passage_trace (model, reason);
  TzQueueing system;

  if (passage == NULL || !tz_recognize_system (passage, &system, replicated, reason))
    return NULL;

  return theory_new (&system, passage);
}

/* A system that the user picked */

static double
read_name (const TzNode *leaf, gconstpointer data)
{
  const TzPassage *passage = data;

  for (guint i = 0; leaf->kind == TZ_NODE_NAME && i < passage->model->symbols->len; i++)
    {
      TzNode name = { TZ_NODE_NAME, .symbol = passage->model->symbols->pdata[i] };

      if (g_str_equal (name.symbol->name, leaf->text))
        return name.symbol->defined_as & TZ_CLASS_BIT (TZ_CLASS_STORAGE)
                   ? tz_passage_get_capacity (passage, TZ_CLASS_STORAGE, &name)
                   : tz_constants_evaluate (passage->flow->constants, &name, 0);
    }

  return TZ_UNKNOWN;
}

static gboolean
read_parameter (const TzPassage *passage, const char *given, TzQueueingParameter parameter, double *value,
                GError **error)
{
  const char *title = tz_queueing_parameter_get_title (parameter);
  g_autofree char *text = g_strdelimit (g_strstrip (g_strdup (given != NULL ? given : "")), ",", '.');

  *value = tz_arithmetic_evaluate_text (text, read_name, passage);
  if (tz_queueing_parameter_accepts (parameter, *value))
    return TRUE;

  if (isnan (*value))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("%s: give a number, or arithmetic on the names of EQU and STORAGE statements."), title);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("%s: “%s” is out of range."), title,
                 given);

  return FALSE;
}

TzTheory *
tz_theory_choose (const TzModel *model, const TzTheoryChoice *choice, GError **error)
{
  g_autoptr (TzPassage) passage = tz_passage_trace (model, NULL);
  TzQueueing system = { choice->kind };

  if (passage == NULL)
    passage = tz_passage_assume (model);

  for (TzQueueingParameter each = 0; each < TZ_N_QUEUEING_PARAMETERS; each++)
    if (tz_queueing_kind_takes (choice->kind, each)
        && !read_parameter (passage, choice->parameters[each], each, &system.parameters[each], error))
      return NULL;

  return theory_new (&system, passage);
}

/* Predictions */

typedef struct
{
  const TzTheory *theory;
  double duration;
} LongRun;

static double
read_limit (const TzNode *leaf, gconstpointer data)
{
  const LongRun *run = data;

  return tz_long_run_read (run->theory, leaf, run->duration);
}

double
tz_theory_predict (const TzTheory *self, const char *expression)
{
  /* What depends on the length of the run, as a count does, has no limit. Doubling changes no digit of the
   * rest. */
  double first = tz_arithmetic_evaluate_text (expression, read_limit, &(LongRun){ self, 1 });
  double second = tz_arithmetic_evaluate_text (expression, read_limit, &(LongRun){ self, 2 });

  return first == second && isfinite (first) && tz_queueing_is_steady (&self->system) ? first : TZ_UNKNOWN;
}

double
tz_theory_compare (double simulated, double predicted)
{
  return predicted != 0 ? 100 * (simulated - predicted) / fabs (predicted) : TZ_UNKNOWN;
}

/* Reports */

static const struct
{
  TzSectionKind section;
  const char *key;
} columns[TZ_N_SNAS] = {
  [TZ_SNA_N] = { TZ_SECTION_BLOCKS, "entries" },
  [TZ_SNA_FC] = { TZ_SECTION_FACILITIES, "entries" },
  [TZ_SNA_FR] = { TZ_SECTION_FACILITIES, "utilization" },
  [TZ_SNA_FT] = { TZ_SECTION_FACILITIES, "mean_time" },
  [TZ_SNA_QA] = { TZ_SECTION_QUEUES, "mean_content" },
  [TZ_SNA_QC] = { TZ_SECTION_QUEUES, "entries" },
  [TZ_SNA_QT] = { TZ_SECTION_QUEUES, "mean_time" },
  [TZ_SNA_QZ] = { TZ_SECTION_QUEUES, "zero_entries" },
  [TZ_SNA_SA] = { TZ_SECTION_STORAGES, "mean_content" },
  [TZ_SNA_SC] = { TZ_SECTION_STORAGES, "entries" },
  [TZ_SNA_SR] = { TZ_SECTION_STORAGES, "utilization" },
  [TZ_SNA_TB] = { TZ_SECTION_TABLES, "mean" },
};

static gboolean
is_row_of (const TzCell *row, TzSectionKind section, const TzNode *entity)
{
  if (section == TZ_SECTION_BLOCKS && entity->kind == TZ_NODE_NUMBER)
    return row[tz_section_find_column (section, "number")].number == entity->number;
  if (row[0].kind != TZ_CELL_TEXT)
    return FALSE;

  return entity->kind == TZ_NODE_NAME ? g_str_equal (row[0].text, entity->text)
                                      : g_ascii_strtod (row[0].text, NULL) == entity->number;
}

static double
read_cell (const TzReport *report, TzSna sna, const TzNode *entity)
{
  TzSectionKind section = columns[sna].section;

  for (guint i = 0; columns[sna].key != NULL && i < tz_report_count_rows (report, section); i++)
    {
      const TzCell *row = tz_report_get_row (report, section, i);

      if (is_row_of (row, section, entity))
        return row[tz_section_find_column (section, columns[sna].key)].number;
    }

  return TZ_UNKNOWN;
}

static double
read_report (const TzNode *leaf, gconstpointer data)
{
  const TzReport *report = data;
  double duration = report->end_time - report->start_time;

  if (leaf->kind != TZ_NODE_SNA)
    return TZ_UNKNOWN;

  switch (leaf->sna)
    {
    case TZ_SNA_C1:
      return duration;
    case TZ_SNA_FR:
    case TZ_SNA_SR:
      return 1000 * read_cell (report, leaf->sna, leaf->child);
    case TZ_SNA_ST:
      return tz_operator_apply (TZ_OPERATOR_DIVIDE, duration * read_cell (report, TZ_SNA_SA, leaf->child),
                                read_cell (report, TZ_SNA_SC, leaf->child));
    default:
      return read_cell (report, leaf->sna, leaf->child);
    }
}

double
tz_theory_measure (const TzTheory *self, TzQuantity quantity, const TzReport *report)
{
  const char *expression = self->expressions[quantity];

  return expression != NULL ? tz_arithmetic_evaluate_text (expression, read_report, report) : TZ_UNKNOWN;
}

/* Expressions that only look. */

#include "engine/tz-engine.h"

#include <string.h>

#define PREFIX "SHOW "

struct _TzWatch
{
  TzSimulation *sim;
  char *expression;
  TzCode *code;
  char *last_text;
  TzRecorder *recorder;
};

void
tz_watch_free (TzWatch *self)
{
  g_clear_pointer (&self->recorder, tz_recorder_free);
  tz_code_unref (self->code);
  g_free (self->last_text);
  g_free (self->expression);
  g_free (self);
}

static gboolean
reject (TzDiagnostic **mistake, TzMessage message, TzSpan span, const char *const *arguments)
{
  const guint offset = strlen (PREFIX);

  span.start.column = MAX (span.start.column, offset) - offset;
  span.end.column = MAX (span.end.column, offset) - offset;
  if (mistake != NULL)
    *mistake = tz_diagnostic_new (message, span, arguments);

  return FALSE;
}

static gboolean
is_known (const TzSimulation *sim, const char *text, TzClass entity_class)
{
  const TzName *name = g_hash_table_lookup (sim->names.by_text, text);
  TzClassSet fitting = TZ_CLASS_BIT (entity_class) | TZ_CLASS_BIT (TZ_CLASS_USER_VARIABLE);

  /* SEIZE x,Q and ENTER x,Q make a queue of that name. */
  if (entity_class == TZ_CLASS_QUEUE)
    fitting |= TZ_CLASS_BIT (TZ_CLASS_FACILITY) | TZ_CLASS_BIT (TZ_CLASS_STORAGE);

  return name != NULL && (entity_class == TZ_CLASS_NONE || (name->classes & fitting));
}

static gboolean
check_names (const TzSimulation *sim, const TzNode *first, TzDiagnostic **mistake)
{
  for (const TzNode *node = first; node != NULL; node = node->next)
    {
      gboolean is_call = node->kind == TZ_NODE_CALL && node->procedure == TZ_PROCEDURE_NONE;

      if ((is_call || node->kind == TZ_NODE_NAME)
          && !is_known (sim, node->text, is_call ? TZ_CLASS_PROCEDURE : node->entity_class))
        return reject (mistake, TZ_MESSAGE_NOT_IN_MODEL, node->span, TZ_ARGUMENTS (node->text));
      if (!check_names (sim, node->child, mistake))
        return FALSE;
    }

  return TRUE;
}

static gboolean
check_expression (const TzSimulation *sim, const TzModel *model, TzDiagnostic **mistake)
{
  const TzDiagnostic *error = tz_model_find_first_error (model);

  if (error != NULL)
    return reject (mistake, error->message, error->span, (const char *const *) error->arguments);

  return check_names (sim, ((TzStatement *) model->statements->pdata[0])->operands[TZ_A], mistake);
}

TzWatch *
tz_simulation_watch (TzSimulation *self, const char *expression, TzDiagnostic **mistake)
{
  TzWatch *watch = g_hash_table_lookup (self->observer.watches, expression);
  g_autofree char *text = g_strdelimit (g_strconcat (PREFIX, expression, NULL), "\r\n", ' ');
  g_autoptr (TzModel) model = NULL;
  TzStatement statement;

  if (watch != NULL)
    return watch;

  /* GPSS World's reading allows blanks anywhere in it, and takes the classic forms that conflict with
   * nothing. */
  model = tz_model_parse (text, &(TzModelOptions){ TZ_DIALECT_WORLD });
  if (!check_expression (self, model, mistake))
    return NULL;

  statement = *(TzStatement *) model->statements->pdata[0];
  self->is_observed = TRUE;
  watch = g_new (TzWatch, 1);
  *watch = (TzWatch){ self, g_strdup (expression),
                      tz_compile_operand (self, &statement, TZ_A, statement.operands[TZ_A]) };
  self->is_observed = FALSE;
  g_hash_table_insert (self->observer.watches, watch->expression, watch);

  return watch;
}

gboolean
tz_watch_evaluate (TzWatch *self, TzCell *value, TzDiagnostic **mistake)
{
  TzSimulation *sim = self->sim;
  TzDiagnostic *stop = g_steal_pointer (&sim->stop);
  gboolean stop_has_place = sim->stop_has_place;
  gint64 steps_when_empty = sim->steps_when_empty;
  gint64 fuel = sim->fuel;
  gint64 toil = sim->toil;
  gint64 patience = TZ_LIMIT_WATCH_STEPS;
  gboolean evaluated;
  TzValue result;

  sim->is_observed = TRUE;
  evaluated = tz_machine_run_now (sim, self->code, sim->active, &patience, &result);
  sim->is_observed = FALSE;
  g_ptr_array_set_size (sim->entities[TZ_CLASS_NONE].all, 0);

  if (evaluated && result.kind == TZ_VALUE_TEXT)
    {
      g_free (self->last_text);
      self->last_text = tz_heap_dup_text (&sim->heap, result);
      *value = TZ_CELL_OF_TEXT (self->last_text);
    }
  else if (evaluated)
    *value = TZ_CELL_OF_NUMBER (result.number);
  else if (mistake != NULL)
    *mistake = tz_diagnostic_new (sim->stop->message, (TzSpan){ 0 },
                                  (const char *const *) sim->stop->arguments);

  g_clear_pointer (&sim->stop, tz_diagnostic_unref);
  sim->stop = stop;
  sim->stop_has_place = stop_has_place;
  sim->steps_when_empty = steps_when_empty;
  sim->fuel = fuel;
  sim->toil = toil;

  return evaluated;
}

TzDiagnostic *
tz_simulation_show (TzSimulation *self, const char *text)
{
  g_autofree char *command = g_strstrip (g_strdelimit (g_strdup (text), "\t", ' '));
  g_autoptr (TzDiagnostic) mistake = NULL;
  TzWatch *watch;
  TzCell value;

  if (g_ascii_strncasecmp (command, PREFIX, strlen (PREFIX)) != 0 || strchr (command, '\n') != NULL)
    return NULL;

  watch = tz_simulation_watch (self, command + strlen (PREFIX), &mistake);
  if (watch != NULL && tz_watch_evaluate (watch, &value, &mistake))
    return tz_journal_compose (
        self, (TzSpan){ TZ_CONSOLE_FILE }, TZ_MESSAGE_SHOW,
        TZ_ARGUMENTS (value.kind == TZ_CELL_TEXT ? value.text : tz_spell (self, value.number)));

  /* The model's own dialect may well read what a watch cannot. */
  if (watch != NULL ? mistake->message == TZ_MESSAGE_ONLY_LOOKS : mistake->message != TZ_MESSAGE_NOT_IN_MODEL)
    return NULL;

  mistake->span = (TzSpan){ TZ_CONSOLE_FILE };
  return g_steal_pointer (&mistake);
}

/* Recording */

static void
restart (gpointer data, gpointer user_data)
{
  TzWatch *self = data;

  g_clear_pointer (&self->recorder, tz_recorder_free);
  self->recorder = tz_recorder_new (self->sim->clock, 0, TZ_LARGEST_SERIES);
}

void
tz_watch_record (TzWatch *self)
{
  if (self->recorder != NULL)
    return;

  restart (self, NULL);
  g_ptr_array_add (self->sim->observer.recorded, self);
  tz_scheduler_review_clock_work (self->sim);
}

void
tz_watches_restart (TzSimulation *sim)
{
  g_ptr_array_foreach (sim->observer.recorded, restart, NULL);
}

void
tz_watches_sample (TzSimulation *sim)
{
  for (guint i = 0; i < sim->observer.recorded->len; i++)
    {
      TzWatch *self = sim->observer.recorded->pdata[i];
      TzCell value;

      if (tz_watch_evaluate (self, &value, NULL) && value.kind == TZ_CELL_NUMBER)
        tz_recorder_note (self->recorder, sim->clock, value.number);
    }
}

void
tz_watches_reset (TzSimulation *sim)
{
  for (guint i = 0; i < sim->observer.recorded->len; i++)
    tz_recorder_reset (((TzWatch *) sim->observer.recorded->pdata[i])->recorder, sim->clock);
}

void
tz_watches_report (TzSimulation *sim, TzReport *report)
{
  for (guint i = 0; i < sim->observer.recorded->len; i++)
    {
      const TzWatch *self = sim->observer.recorded->pdata[i];
      TzSeries *series = tz_recorder_to_series (self->recorder, sim->clock);

      series->kind = TZ_SERIES_EXPRESSION;
      series->name = g_strdup (self->expression);
      series->capacity = 1;
      g_ptr_array_add (report->series, series);
    }
}

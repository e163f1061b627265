#include "lang/checks/tz-checker.h"

#include "lang/checks/tz-checks.h"

#include <string.h>

enum
{
  STEPS_PER_BYTE = 8,
  SPARE_STEPS = 1000000,
};

gboolean
tz_checker_spend (TzChecker *self, gsize steps)
{
  self->allowance -= (gint64) steps;

  return self->allowance > 0;
}

TzDiagnostic *
tz_checker_report_message (TzChecker *self, TzMessage message, TzSpan span, const char *const *arguments)
{
  TzDiagnostic *diagnostic = tz_diagnostic_new (message, span, arguments);

  g_ptr_array_add (self->model->diagnostics, diagnostic);

  return diagnostic;
}

const char *
tz_checker_print (TzChecker *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return g_string_chunk_insert (self->model->texts, text);
}

const char *
tz_checker_spell (TzChecker *self, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  /* Twelve digits hide the rounding of a sum such as 0.1 + 0.2. */
  return g_string_chunk_insert (self->model->texts, g_ascii_formatd (text, sizeof text, "%.12g", number));
}

const char *
tz_checker_spell_line (TzChecker *self, const TzStatement *statement)
{
  return tz_checker_spell (self, statement->span.start.line + 1);
}

const char *
tz_checker_spell_pair (TzChecker *self, double first, double second)
{
  return tz_checker_print (self, "%s,%s", tz_checker_spell (self, first), tz_checker_spell (self, second));
}

double
tz_checker_evaluate (const TzChecker *self, const TzNode *node)
{
  return tz_constants_evaluate (self->flow->constants, node, 0);
}

gboolean
tz_checker_decides (const TzChecker *self, guint block)
{
  const TzFlowBlock *from = &self->flow->blocks[block];

  return from->n_edges > 1 && tz_edge_moves_entrant (&from->edges[from->n_edges - 1])
         && isnan (from->edges[0].probability);
}

gboolean
tz_checker_only_follows (const TzChecker *self, guint block)
{
  if (!tz_flow_has_block (self->flow, block) || self->first_entry[block + 1] - self->first_entry[block] != 1)
    return FALSE;

  return self->entries[self->first_entry[block]].kind == TZ_EDGE_NEXT
         && !(self->flow->has_unknown_target && tz_checker_get_block (self, block)->label != NULL);
}

gboolean
tz_checker_passes_at_once (const TzChecker *self, guint block)
{
  switch (tz_checker_get_block (self, block)->verb)
    {
    case TZ_VERB_ASSIGN:
    case TZ_VERB_DEPART:
    case TZ_VERB_LEAVE:
    case TZ_VERB_LOGIC:
    case TZ_VERB_MARK:
    case TZ_VERB_MSAVEVALUE:
    case TZ_VERB_PRIORITY:
    case TZ_VERB_QUEUE:
    case TZ_VERB_RELEASE:
    case TZ_VERB_RETURN:
    case TZ_VERB_SAVEVALUE:
    case TZ_VERB_TABULATE:
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
is_taken (const TzFlow *flow, guint source, const TzEdge *edge)
{
  return flow->blocks[source].reached && tz_flow_has_block (flow, edge->target) && edge->probability != 0;
}

/* A counting sort of the edges by their targets. */
static void
index_entries (TzChecker *self)
{
  const TzFlow *flow = self->flow;

  self->first_entry = g_new0 (guint, flow->n_blocks + 2);
  for (guint source = 1; source <= flow->n_blocks; source++)
    for (guint i = 0; i < flow->blocks[source].n_edges; i++)
      if (is_taken (flow, source, &flow->blocks[source].edges[i]))
        self->first_entry[flow->blocks[source].edges[i].target]++;
  for (guint block = 1; block <= flow->n_blocks + 1; block++)
    self->first_entry[block] += self->first_entry[block - 1];

  self->entries = g_new (TzEntry, self->first_entry[flow->n_blocks + 1] + 1);
  for (guint source = 1; source <= flow->n_blocks; source++)
    for (guint i = 0; i < flow->blocks[source].n_edges; i++)
      {
        const TzEdge *edge = &flow->blocks[source].edges[i];

        self->displaces |= edge->kind == TZ_EDGE_DISPLACED;
        if (is_taken (flow, source, edge))
          self->entries[--self->first_entry[edge->target]] = (TzEntry){ source, edge->kind };
      }
}

void
tz_check_model (TzModel *model, const char *text)
{
  g_autoptr (TzFlow) flow = tz_flow_new (model);
  g_autoptr (GPtrArray) lines = tz_lines_new (text);
  TzChecker self = { model, tz_dialect_get_rules (model->dialect), flow, lines };

  self.allowance = SPARE_STEPS + STEPS_PER_BYTE * (gint64) strlen (text);
  for (guint i = 0; i < model->statements->len; i++)
    self.has_verb[((const TzStatement *) model->statements->pdata[i])->verb] = TRUE;

  tz_check_numbers (&self);
  tz_check_distributions (&self);
  tz_check_kinds (&self);
  tz_check_names (&self);
  tz_check_portability (&self);

  if (flow->sources->len == 0 && flow->n_blocks > 0 && self.has_verb[TZ_VERB_START] && !model->has_errors
      && !model->runs_commands)
    tz_checker_report (&self, NO_GENERATE, tz_checker_get_block (&self, 1)->verb_span);

  /* EXECUTE can do the work of any block. */
  if (model->has_errors || self.is_misread || flow->has_replaced_blocks || flow->sources->len == 0
      || self.has_verb[TZ_VERB_EXECUTE])
    return;

  index_entries (&self);
  tz_check_paths (&self);
  tz_check_ending (&self);
  tz_check_holdings (&self);
  tz_check_parameters (&self);
  tz_check_unchanged (&self);
  tz_check_tables (&self);

  g_free (self.entries);
  g_free (self.first_entry);
}

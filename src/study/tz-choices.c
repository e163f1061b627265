#include "study/tz-choices.h"

#include "base/tz-number.h"
#include "lang/tz-room.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  /* The GENERATEs that reach a block are kept as the bits of a word. */
  MOST_SOURCES = 64,
};

typedef struct
{
  TzMeasureKind kind;
  const char *title;
  /* With @ for the entity, as it follows an SNA. */
  const char *expression;
} Template;

/* clang-format off */
static const struct
{
  TzClass entity_class;
  Template measure;
} templates[] = {
  { TZ_CLASS_QUEUE, { TZ_MEASURE_WAIT, N_("Mean wait"), "QT@" } },
  { TZ_CLASS_QUEUE, { TZ_MEASURE_QUEUE_LENGTH, N_("Mean queue length"), "QA@" } },
  { TZ_CLASS_QUEUE, { TZ_MEASURE_LONGEST_QUEUE, N_("Maximum queue length"), "QM@" } },
  { TZ_CLASS_QUEUE, { TZ_MEASURE_SHARE_WAITING, N_("Share that waits"), "1-QZ@/QC@" } },
  { TZ_CLASS_USER_CHAIN, { TZ_MEASURE_WAIT, N_("Mean wait"), "CT@" } },
  { TZ_CLASS_USER_CHAIN, { TZ_MEASURE_QUEUE_LENGTH, N_("Mean length"), "CA@" } },
  { TZ_CLASS_USER_CHAIN, { TZ_MEASURE_LONGEST_QUEUE, N_("Maximum length"), "CM@" } },
  { TZ_CLASS_FACILITY, { TZ_MEASURE_UTILIZATION, N_("Utilization"), "FR@/1000" } },
  { TZ_CLASS_FACILITY, { TZ_MEASURE_SERVICE_TIME, N_("Mean service time"), "FT@" } },
  { TZ_CLASS_FACILITY, { TZ_MEASURE_THROUGHPUT, N_("Throughput"), "FC@/C1" } },
  { TZ_CLASS_STORAGE, { TZ_MEASURE_UTILIZATION, N_("Utilization"), "SR@/1000" } },
  { TZ_CLASS_STORAGE, { TZ_MEASURE_SERVICE_TIME, N_("Mean service time"), "ST@" } },
  { TZ_CLASS_STORAGE, { TZ_MEASURE_BUSY_UNITS, N_("Mean units in use"), "SA@" } },
  { TZ_CLASS_STORAGE, { TZ_MEASURE_THROUGHPUT, N_("Throughput"), "SC@/C1" } },
};
/* clang-format on */

typedef struct
{
  const TzModel *model;
  TzFlow *flow;
  GPtrArray *measures;
  /* The expressions so far, in capitals. */
  GHashTable *listed;
  /* A queue measures the time in the system. */
  gboolean has_stay;
} Survey;

static Survey
begin_survey (const TzModel *model)
{
  return (Survey){ model, tz_flow_new (model), NULL,
                   g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
}

static void
end_survey (Survey *self)
{
  tz_flow_free (self->flow);
  g_hash_table_unref (self->listed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Survey, end_survey)

static char *
spell (const TzNode *node)
{
  return node->kind == TZ_NODE_NUMBER ? tz_number_to_text (node->number) : g_strdup (node->spelling);
}

/* Puts "$Line" or "2" in place of each @. */
static char *
fill_in (const char *pattern, const TzNode *entity)
{
  g_autofree char *name = spell (entity);
  g_autofree char *suffix = g_strconcat (entity->kind == TZ_NODE_NAME ? "$" : "", name, NULL);
  GString *expression = g_string_new (pattern);

  g_string_replace (expression, "@", suffix, 0);
  return g_string_free (expression, FALSE);
}

/* Factors */

static void
free_choice (gpointer data)
{
  TzFactorChoice *choice = data;

  g_free (choice->name);
  g_free (choice);
}

static gboolean
defines_factor (const TzStatement *statement)
{
  const TzNode *label = statement->label;

  if (statement->broken || label == NULL || label->kind != TZ_NODE_NAME)
    return FALSE;
  if (statement->verb == TZ_VERB_STORAGE)
    return TRUE;

  return statement->verb == TZ_VERB_EQU && !(label->symbol->defined_as & TZ_CLASS_BIT (TZ_CLASS_STORAGE))
         && (label->symbol->used_as == 0 || (label->symbol->used_as & TZ_CLASS_BIT (TZ_CLASS_NONE)));
}

static gboolean
is_bit (const TzNode *node)
{
  return node != NULL && node->kind == TZ_NODE_NUMBER && (node->number == 0 || node->number == 1);
}

/* The operand in which 0 and 1 would make two variants of the model, or NULL. */
static const TzNode *
get_switching_operand (const TzStatement *block)
{
  if (block->verb == TZ_VERB_GENERATE)
    return block->operands[TZ_E];

  return block->verb == TZ_VERB_PRIORITY || (block->verb == TZ_VERB_TEST && is_bit (block->operands[TZ_B]))
             ? block->operands[TZ_A]
             : NULL;
}

/* Of TzSymbol. */
static GHashTable *
find_switches (const TzFlow *flow)
{
  GHashTable *names = g_hash_table_new (NULL, NULL);

  for (guint i = 1; i <= flow->n_blocks; i++)
    {
      const TzNode *operand = get_switching_operand (flow->blocks[i].statement);

      if (operand != NULL && operand->kind == TZ_NODE_NAME)
        g_hash_table_add (names, (gpointer) operand->symbol);
    }

  return names;
}

GPtrArray *
tz_list_factors (const TzModel *model)
{
  g_auto (Survey) survey = begin_survey (model);
  g_autoptr (GHashTable) switches = find_switches (survey.flow);
  GPtrArray *choices = g_ptr_array_new_with_free_func (free_choice);

  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];
      const TzNode *value = statement->operands[TZ_A];
      TzFactorChoice choice;

      if (!defines_factor (statement) || !g_hash_table_add (survey.listed, g_strdup (statement->label->text)))
        continue;

      choice = (TzFactorChoice){
        .name = spell (statement->label),
        .is_capacity = statement->verb == TZ_VERB_STORAGE,
        .value = tz_constants_evaluate (survey.flow->constants, value, 0),
        .is_alias = value != NULL && value->kind == TZ_NODE_NAME,
        .is_switch = is_bit (value) && g_hash_table_contains (switches, statement->label->symbol),
      };
      g_ptr_array_add (choices, g_memdup2 (&choice, sizeof choice));
    }

  return choices;
}

/* Measures */

static void
add_measure (Survey *self, const Template *template, const TzNode *entity)
{
  g_autofree char *expression = fill_in (template->expression, entity);
  g_autofree char *name = spell (entity);
  g_autofree char *title = g_strdup_printf ("%s (%s)", _ (template->title), name);

  if (g_hash_table_add (self->listed, g_utf8_strup (expression, -1)))
    g_ptr_array_add (self->measures, tz_measure_copy (&(TzMeasure){ expression, title, template->kind,
                                                                    _ (template->title), name }));
}

static void
add_entity (Survey *self, TzClass entity_class, const TzNode *entity)
{
  for (gsize i = 0; i < G_N_ELEMENTS (templates) && tz_node_is_fixed_entity (entity); i++)
    if (templates[i].entity_class == entity_class)
      add_measure (self, &templates[i].measure, entity);
}

/* `server` is the block that takes a facility or storage for those in the queue. Of several
 * servers, each with its queue is only a station. */
static void
add_system (Survey *self, const TzNode *queue, const TzStatement *server, gboolean is_whole)
{
  gboolean is_storage = server->verb == TZ_VERB_ENTER;
  const TzNode *name = server->operands[TZ_A];
  g_autofree char *service = fill_in (is_storage ? "ST@" : "FT@", name);
  g_autofree char *served = fill_in (is_storage ? "SA@" : "FR@/1000", name);
  g_autofree char *time = g_strconcat ("QT@+", service, NULL);
  g_autofree char *number = g_strconcat ("QA@+", served, NULL);

  add_measure (self,
               &(Template){ TZ_MEASURE_TIME_IN_SYSTEM,
                            is_whole ? N_ ("Mean time in the system") : N_ ("Mean time at the station"),
                            time },
               queue);
  add_measure (self,
               &(Template){ TZ_MEASURE_NUMBER_IN_SYSTEM,
                            is_whole ? N_ ("Mean number in the system") : N_ ("Mean number at the station"),
                            number },
               queue);
}

static char *
name_in_capitals (const TzNode *entity)
{
  return entity->kind == TZ_NODE_NUMBER ? tz_number_to_text (entity->number) : g_strdup (entity->text);
}

static void
add_stay (Survey *self, const TzNode *queue)
{
  self->has_stay = TRUE;
  add_measure (self, &(Template){ TZ_MEASURE_STAY, N_ ("Mean time in the system"), "QT@" }, queue);
  add_measure (self, &(Template){ TZ_MEASURE_NUMBER_STAYING, N_ ("Mean number in the system"), "QA@" },
               queue);
}

static void
add_table (Survey *self, const TzStatement *table)
{
  static const Template of_times = { TZ_MEASURE_TABLE_TIME, N_ ("Mean time"), "TB@" };
  static const Template of_others = { TZ_MEASURE_TABLE_MEAN, N_ ("Mean"), "TB@" };
  const TzNode *argument = table->operands[TZ_A];
  gboolean has_times = table->verb == TZ_VERB_QTABLE
                       || (argument != NULL
                           && (tz_node_is_sna (argument, TZ_SNA_M1) || tz_node_is_sna (argument, TZ_SNA_MP)));

  add_measure (self, has_times ? &of_times : &of_others, table->label);
}

static void
add_entities (Survey *self, const TzStatement *statement)
{
  const TzNode *entity = statement->operands[TZ_A];

  if (statement->verb == TZ_VERB_QUEUE && tz_queue_spans_service (self->model, statement))
    add_stay (self, entity);
  else if (statement->verb == TZ_VERB_QUEUE || tz_statement_has_own_queue (statement))
    add_entity (self, TZ_CLASS_QUEUE, entity);

  if (tz_verb_takes_server (statement->verb))
    add_entity (self, statement->verb == TZ_VERB_ENTER ? TZ_CLASS_STORAGE : TZ_CLASS_FACILITY, entity);
  else if (statement->verb == TZ_VERB_LINK)
    add_entity (self, TZ_CLASS_USER_CHAIN, entity);
  else if ((statement->verb == TZ_VERB_TABLE || statement->verb == TZ_VERB_QTABLE)
           && tz_node_is_fixed_entity (statement->label))
    add_table (self, statement);
  else if (statement->verb == TZ_VERB_SAVEVALUE && tz_node_is_fixed_entity (entity))
    {
      const char *prefix = tz_store_get_prefix (statement->store, TZ_CLASS_SAVEVALUE);
      g_autofree char *pattern = g_strconcat (prefix != NULL ? prefix : "X", "@", NULL);

      add_measure (self, &(Template){ TZ_MEASURE_SAVEVALUE, N_ ("Last value"), pattern }, entity);
    }
}

/* The queue that holds just those who wait at the block, which takes a server a unit at a time; or NULL. */
static const TzNode *
find_queue (const Survey *self, guint number)
{
  const TzStatement *server = self->flow->blocks[number].statement;
  const TzStatement *queue = self->flow->blocks[number - 1].statement;

  if (tz_statement_has_own_queue (server))
    return server->operands[TZ_A];
  if (queue->verb != TZ_VERB_QUEUE || server->operands[TZ_B] != NULL
      || tz_queue_spans_service (self->model, queue))
    return NULL;

  return tz_node_is_fixed_entity (queue->operands[TZ_A]) ? queue->operands[TZ_A] : NULL;
}

/* A server's figures add to a queue's only if it serves that queue alone. */
static void
add_systems (Survey *self)
{
  const TzFlow *flow = self->flow;
  /* By server: the number of the last block that takes it. */
  g_autoptr (GHashTable) takers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree gboolean *is_sole_taker = g_new0 (gboolean, flow->n_blocks + 1);
  gboolean is_whole;

  for (guint i = 1; i <= flow->n_blocks; i++)
    if (tz_verb_takes_server (flow->blocks[i].statement->verb)
        && tz_node_is_fixed_entity (flow->blocks[i].statement->operands[TZ_A]))
      {
        char *name = name_in_capitals (flow->blocks[i].statement->operands[TZ_A]);

        is_sole_taker[GPOINTER_TO_UINT (g_hash_table_lookup (takers, name))] = FALSE;
        is_sole_taker[i] = g_hash_table_insert (takers, name, GUINT_TO_POINTER (i));
      }

  is_whole = g_hash_table_size (takers) == 1;
  if (is_whole && self->has_stay)
    return;

  for (guint i = 2; i <= flow->n_blocks; i++)
    if (is_sole_taker[i] && find_queue (self, i) != NULL)
      add_system (self, find_queue (self, i), flow->blocks[i].statement, is_whole);
}

/* By block number: bit s is set if transactions of source s can get there. */
static guint64 *
trace_sources (const TzFlow *flow)
{
  guint64 *sources = g_new0 (guint64, flow->n_blocks + 1);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint source = 0; source < flow->sources->len && flow->sources->len <= MOST_SOURCES; source++)
    {
      guint64 bit = G_GUINT64_CONSTANT (1) << source;

      g_array_append_val (pending, g_array_index (flow->sources, guint, source));
      while (pending->len > 0)
        {
          guint number = g_array_index (pending, guint, pending->len - 1);

          g_array_set_size (pending, pending->len - 1);
          if (!tz_flow_has_block (flow, number) || (sources[number] & bit))
            continue;

          sources[number] |= bit;
          for (guint i = 0; i < flow->blocks[number].n_edges; i++)
            if (flow->blocks[number].edges[i].kind <= TZ_EDGE_UNLINKED)
              g_array_append_val (pending, flow->blocks[number].edges[i].target);
        }
    }

  return sources;
}

/* A label, where there is one, stays right when lines are added above it. */
static const TzNode *
name_block (const TzStatement *block, TzNode *number)
{
  *number = (TzNode){ TZ_NODE_NUMBER, .number = block->block_number };
  return tz_node_is_fixed_entity (block->label) ? block->label : number;
}

/* What a block's entries come to, when they are divided by the arrivals. */
typedef enum
{
  SHARE,
  LOSS,
  VISITS,
} Ratio;

/* By block number. */
static Ratio *
name_ratios (const TzFlow *flow)
{
  Ratio *ratios = g_new0 (Ratio, flow->n_blocks + 2);
  g_autofree guint *n_entrances = g_new0 (guint, flow->n_blocks + 2);
  guint loop_start = G_MAXUINT, exit;

  for (guint number = flow->n_blocks; number >= 1; number--)
    {
      const TzFlowBlock *block = &flow->blocks[number];

      for (const TzEdge *edge = block->edges; edge < block->edges + block->n_edges; edge++)
        {
          n_entrances[edge->target]++;
          if (tz_flow_has_block (flow, edge->target))
            loop_start = MIN (loop_start, edge->target);
        }
      if (number >= loop_start && block->statement->verb != TZ_VERB_TERMINATE)
        ratios[number] = VISITS;
    }

  for (guint number = 1; number <= flow->n_blocks; number++)
    {
      const TzEdge *away = tz_flow_find_refusal (flow, number, &exit);

      if (away != NULL && n_entrances[away->target] == 1)
        ratios[away->target] = LOSS;
    }

  return ratios;
}

static void
add_ratio (Survey *self, Ratio ratio, const TzNode *block, guint64 sources)
{
  static const Template ratios[] = {
    [SHARE] = { TZ_MEASURE_BLOCK_SHARE, N_ ("Share that reaches the block") },
    [LOSS] = { TZ_MEASURE_LOSS, N_ ("Loss probability") },
    [VISITS] = { TZ_MEASURE_BLOCK_VISITS, N_ ("Entries for each arrival") },
  };
  g_autoptr (GString) sum = g_string_new (NULL);
  g_autofree char *pattern = NULL;

  for (guint i = 0; i < self->flow->sources->len; i++)
    if (sources >> i & 1)
      {
        const TzStatement *source =
            self->flow->blocks[g_array_index (self->flow->sources, guint, i)].statement;
        TzNode number;
        g_autofree char *entries = fill_in (sum->len > 0 ? "+N@" : "N@", name_block (source, &number));

        g_string_append (sum, entries);
      }

  pattern = g_strdup_printf (strchr (sum->str, '+') != NULL ? "N@/(%s)" : "N@/%s", sum->str);
  add_measure (self, &(Template){ ratios[ratio].kind, ratios[ratio].title, pattern }, block);
}

/* Whether all who come from the GENERATE above get to the block at once. */
static gboolean
ends_timer (const TzFlow *flow, guint number)
{
  while (--number > 0)
    {
      const TzFlowBlock *above = &flow->blocks[number];
      TzVerb verb = above->statement->verb;

      if (verb == TZ_VERB_GENERATE)
        return TRUE;
      if (above->n_edges != 1 || above->statement->label != NULL || verb == TZ_VERB_ADVANCE
          || verb == TZ_VERB_TRANSFER)
        break;
    }

  return FALSE;
}

/* Those that are labelled, the exits, and where the refused go. */
static void
add_blocks (Survey *self)
{
  static const Template entries = { TZ_MEASURE_BLOCK_ENTRIES, N_ ("Entries into the block"), "N@" };
  static const Template rate = { TZ_MEASURE_THROUGHPUT, N_ ("Throughput"), "N@/C1" };
  g_autofree guint64 *sources = trace_sources (self->flow);
  g_autofree Ratio *ratios = name_ratios (self->flow);
  /* The transactions of other sources go round for ever, so their entries are laps and no share of them. */
  guint64 open_sources = 0;

  for (guint i = 1; i <= self->flow->n_blocks; i++)
    if (self->flow->blocks[i].statement->verb == TZ_VERB_TERMINATE
        || self->flow->blocks[i].has_unknown_target)
      open_sources |= sources[i];

  for (guint i = 1; i <= self->flow->n_blocks; i++)
    {
      const TzStatement *block = self->flow->blocks[i].statement;
      TzNode number;

      if (block->broken
          || (block->label == NULL && ratios[i] != LOSS
              && (block->verb != TZ_VERB_TERMINATE || ends_timer (self->flow, i))))
        continue;

      if ((sources[i] & open_sources) != 0 && block->verb != TZ_VERB_GENERATE)
        add_ratio (self, ratios[i], name_block (block, &number), sources[i]);
      else if (sources[i] != 0 && block->verb != TZ_VERB_GENERATE)
        add_measure (self, &rate, name_block (block, &number));
      add_measure (self, &entries, name_block (block, &number));
    }
}

static int
rank (gconstpointer item)
{
  static const TzMeasureKind first[] = {
    TZ_MEASURE_WAIT,        TZ_MEASURE_STAY,       TZ_MEASURE_QUEUE_LENGTH,   TZ_MEASURE_NUMBER_STAYING,
    TZ_MEASURE_UTILIZATION, TZ_MEASURE_LOSS,       TZ_MEASURE_TIME_IN_SYSTEM, TZ_MEASURE_NUMBER_IN_SYSTEM,
    TZ_MEASURE_TABLE_TIME,  TZ_MEASURE_TABLE_MEAN, TZ_MEASURE_BLOCK_SHARE,
  };
  TzMeasureKind kind = (*(TzMeasure *const *) item)->kind;

  for (gsize i = 0; i < G_N_ELEMENTS (first); i++)
    if (first[i] == kind)
      return (int) i;

  return (int) (G_N_ELEMENTS (first) + kind);
}

static int
compare_measures (gconstpointer a, gconstpointer b)
{
  return rank (a) - rank (b);
}

GPtrArray *
tz_list_measures (const TzModel *model)
{
  g_auto (Survey) survey = begin_survey (model);

  survey.measures = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_measure_free);
  for (guint i = 0; i < model->statements->len; i++)
    add_entities (&survey, model->statements->pdata[i]);
  add_systems (&survey);
  add_blocks (&survey);
  g_ptr_array_sort (survey.measures, compare_measures);

  return survey.measures;
}

gboolean
tz_measure_is_usual (const TzMeasure *self)
{
  return self->kind == TZ_MEASURE_WAIT || self->kind == TZ_MEASURE_QUEUE_LENGTH
         || self->kind == TZ_MEASURE_STAY || self->kind == TZ_MEASURE_NUMBER_STAYING
         || self->kind == TZ_MEASURE_UTILIZATION;
}

void
tz_plan_name_measures (TzPlan *self, const TzModel *model)
{
  g_autoptr (GPtrArray) listed = tz_list_measures (model);

  for (guint i = 0; i < listed->len; i++)
    {
      TzMeasure named = *(TzMeasure *) listed->pdata[i];
      int index = tz_plan_find_measure (self, named.expression);
      TzMeasure *unnamed;

      if (index < 0)
        continue;

      unnamed = self->measures->pdata[index];
      named.expression = unnamed->expression;
      self->measures->pdata[index] = tz_measure_copy (&named);
      tz_measure_free (unnamed);
    }
}

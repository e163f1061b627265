#include "study/theory/tz-long-run.h"

#include "study/theory/tz-arithmetic.h"

typedef struct
{
  TzTheory *theory;
  const TzPassage *passage;
  const double *figures;
  double arrival_rate;
} Binder;

/* The attributes that mean the same of a queue, a facility and a storage. */
typedef struct
{
  TzSna entries;
  TzSna time;
  /* A facility has no mean content but its utilization, which is in thousandths. */
  TzSna content;
  TzSna utilization;
} Attributes;

static Attributes
get_attributes (const TzBracket *bracket)
{
  if (bracket->entity_class == TZ_CLASS_QUEUE)
    return (Attributes){ TZ_SNA_QC, TZ_SNA_QT, TZ_SNA_QA };

  return bracket->entity_class == TZ_CLASS_STORAGE
             ? (Attributes){ TZ_SNA_SC, TZ_SNA_ST, TZ_SNA_SA, TZ_SNA_SR }
             : (Attributes){ TZ_SNA_FC, TZ_SNA_FT, TZ_SNA_FR, TZ_SNA_FR };
}

/* The limits */

static gboolean
is_count (TzSna sna)
{
  return sna == TZ_SNA_N || sna == TZ_SNA_QC || sna == TZ_SNA_QZ || sna == TZ_SNA_FC || sna == TZ_SNA_SC
         || sna == TZ_SNA_TC;
}

double
tz_long_run_read (const TzTheory *theory, const TzNode *attribute, double duration)
{
  g_autofree char *key = NULL;
  const double *limit;

  if (attribute->kind != TZ_NODE_SNA || attribute->indirect)
    return TZ_UNKNOWN;
  if (attribute->sna == TZ_SNA_C1)
    return duration;

  key = tz_spell_sna (attribute->sna, attribute->child);
  limit = key != NULL ? g_hash_table_lookup (theory->limits, key) : NULL;
  if (limit == NULL)
    return TZ_UNKNOWN;

  return is_count (attribute->sna) ? *limit * duration : *limit;
}

/* That of a count is its rate. */
static void
set_limit (const Binder *self, TzSna sna, const TzNode *entity, double limit)
{
  char *key = tz_spell_sna (sna, entity);

  if (key != NULL)
    g_hash_table_insert (self->theory->limits, key, g_memdup2 (&limit, sizeof limit));
}

static double
get_time (const Binder *self, TzStretch stretch)
{
  if (stretch.is_partial || (!stretch.wait && !stretch.service))
    return TZ_UNKNOWN;

  return (stretch.wait ? self->figures[TZ_QUANTITY_WAIT] : 0)
         + (stretch.service ? self->figures[TZ_QUANTITY_SERVICE] : 0);
}

static void
limit_queue (const Binder *self, const TzBracket *queue, double content, double rate)
{
  const GPtrArray *statements = self->passage->model->statements;
  double rate_of_stays = self->figures[TZ_QUANTITY_THROUGHPUT]
                         * (queue->stretch.service ? 1 : self->figures[TZ_QUANTITY_WAITING_SHARE]);

  set_limit (self, TZ_SNA_QZ, queue->name, rate - rate_of_stays);
  set_limit (self, TZ_SNA_QX, queue->name, content / rate_of_stays);

  for (guint i = 0; i < statements->len; i++)
    {
      const TzStatement *table = statements->pdata[i];

      if (table->verb == TZ_VERB_QTABLE
          && tz_passage_is_same_entity (self->passage, table->operands[TZ_A], queue->name)
          && tz_constants_get_definition (self->passage->flow->constants, table->label) == table)
        set_limit (self, TZ_SNA_TB, table->label, content / rate);
    }
}

static void
limit_bracket (const Binder *self, const TzBracket *bracket)
{
  Attributes attributes = get_attributes (bracket);
  double content = get_time (self, bracket->stretch) * self->figures[TZ_QUANTITY_THROUGHPUT];
  double rate = bracket->counts_refused ? self->arrival_rate : self->figures[TZ_QUANTITY_THROUGHPUT];
  double capacity = bracket == tz_passage_get_bracket (self->passage, 0)
                        ? self->figures[TZ_QUANTITY_BUSY_SERVERS] / self->figures[TZ_QUANTITY_UTILIZATION]
                        : tz_passage_get_capacity (self->passage, bracket->entity_class, bracket->name);

  if (isnan (content))
    return;

  set_limit (self, attributes.entries, bracket->name, rate);
  set_limit (self, attributes.time, bracket->name, content / rate);
  set_limit (self, attributes.content, bracket->name, content);
  if (bracket->entity_class == TZ_CLASS_QUEUE)
    limit_queue (self, bracket, content, rate);
  else
    set_limit (self, attributes.utilization, bracket->name, 1000 * content / capacity);
}

/* Those who are served and those who are refused may end in the same blocks. */
static void
limit_block (const Binder *self, const TzStatement *block)
{
  TzNode number = { TZ_NODE_NUMBER, .number = block->block_number };
  double rate = 0;
  guint step;

  if (g_ptr_array_find (self->passage->steps, block, &step))
    rate += step <= self->passage->door ? self->arrival_rate : self->figures[TZ_QUANTITY_THROUGHPUT];
  if (g_ptr_array_find (self->passage->refusal, block, NULL))
    rate += self->arrival_rate * self->figures[TZ_QUANTITY_LOSS];

  set_limit (self, TZ_SNA_N, &number, rate);
  set_limit (self, TZ_SNA_N, block->label, rate);
}

/* The tables */

static gboolean
is_only_writer (const TzPassage *passage, const TzStatement *tabulate)
{
  const TzNode *table = tabulate->operands[TZ_A];

  for (guint number = 1; number <= passage->flow->n_blocks; number++)
    {
      const TzStatement *other = passage->flow->blocks[number].statement;
      const TzNode *name = other->operands[TZ_A];

      if (other != tabulate && other->verb == TZ_VERB_TABULATE
          && (!tz_passage_is_same_entity (passage, name, name)
              || tz_passage_is_same_entity (passage, name, table)))
        return FALSE;
    }

  return !g_ptr_array_find (passage->refusal, tabulate, NULL);
}

/* What a TABULATE of M1 or of MP times. It covers nothing if the block records anything else. */
static TzStretch
get_tabulated_stretch (const TzPassage *passage, guint step)
{
  const TzStatement *block = tz_passage_get_step (passage, step);
  const TzStatement *table = NULL;
  const TzNode *argument;

  if (block->verb == TZ_VERB_TABULATE && block->operands[TZ_B] == NULL && is_only_writer (passage, block))
    table = tz_passage_find_definition (passage, TZ_VERB_TABLE, block->operands[TZ_A]);
  if (table == NULL || table->sign != 0 || table->operands[TZ_A]->kind != TZ_NODE_SNA)
    return (TzStretch){ 0 };

  argument = table->operands[TZ_A];
  for (guint from = step; from-- > 0;)
    {
      const TzStatement *mark = tz_passage_get_step (passage, from);
      gboolean sets_parameter = argument->sna == TZ_SNA_MP && !argument->indirect
                                && tz_passage_is_same_entity (passage, mark->operands[TZ_A], argument->child);

      if (mark->verb == TZ_VERB_ASSIGN && sets_parameter)
        break;
      if (argument->sna == TZ_SNA_M1
              ? from == 0 || (mark->verb == TZ_VERB_MARK && mark->operands[TZ_A] == NULL)
              : mark->verb == TZ_VERB_MARK && sets_parameter)
        return tz_passage_get_stretch (passage, from, step);
    }

  return (TzStretch){ 0 };
}

/* The expressions */

/* The first offer for a quantity stands. One with a part that is NULL is ignored. */
static void
offer (const Binder *self, TzQuantity quantity, const char *left, const char *operation, const char *right)
{
  if (self->theory->expressions[quantity] == NULL && left != NULL && right != NULL)
    self->theory->expressions[quantity] = g_strconcat (left, operation, right, NULL);
}

static void
offer_stretch (const Binder *self, TzStretch stretch, const char *time, const char *content)
{
  if (!stretch.wait || stretch.is_partial)
    return;

  offer (self, stretch.service ? TZ_QUANTITY_STAY : TZ_QUANTITY_WAIT, time, "", "");
  offer (self, stretch.service ? TZ_QUANTITY_NUMBER_IN_SYSTEM : TZ_QUANTITY_QUEUE_LENGTH, content, "", "");
}

static void
offer_bracket (const Binder *self, const TzBracket *bracket, const char *n_served)
{
  Attributes attributes = get_attributes (bracket);
  g_autofree char *entries = tz_spell_sna (attributes.entries, bracket->name);
  g_autofree char *time = tz_spell_sna (attributes.time, bracket->name);
  g_autofree char *content = tz_spell_sna (attributes.content, bracket->name);
  /* AVE.TIME averages over the refused too, if they enter. */
  g_autofree char *time_of_served = g_strdup_printf ("%s/(%s/%s)", time, n_served, entries);

  offer_stretch (self, bracket->stretch, bracket->counts_refused ? time_of_served : time,
                 bracket->entity_class != TZ_CLASS_FACILITY ? content : NULL);

  if (bracket->entity_class == TZ_CLASS_QUEUE && bracket->stretch.wait && !bracket->stretch.service)
    {
      g_autofree char *zero_entries = tz_spell_sna (TZ_SNA_QZ, bracket->name);
      g_autofree char *n_waited = g_strdup_printf ("(%s-%s)", entries, zero_entries);

      offer (self, TZ_QUANTITY_WAITING_SHARE, n_waited, "/", n_served);
    }
}

static char *
spell_entries (const TzStatement *block)
{
  TzNode number = { TZ_NODE_NUMBER, .number = block->block_number };

  return tz_spell_sna (TZ_SNA_N, block->label != NULL ? block->label : &number);
}

static void
offer_loss (const Binder *self)
{
  const TzPassage *passage = self->passage;
  gboolean is_shared = g_ptr_array_find (passage->steps, passage->refusal->pdata[0], NULL);
  g_autofree char *n_arrived = spell_entries (tz_passage_get_step (passage, 0));
  g_autofree char *n_let_in = spell_entries (tz_passage_get_step (passage, passage->door + 1));
  g_autofree char *n_refused = is_shared ? g_strdup_printf ("1-%s", n_let_in)
                                         : spell_entries (passage->refusal->pdata[0]);

  offer (self, TZ_QUANTITY_LOSS, n_refused, "/", n_arrived);
}

static void
bind_table (const Binder *self, guint step)
{
  TzStretch stretch = get_tabulated_stretch (self->passage, step);
  const TzNode *table = tz_passage_get_step (self->passage, step)->operands[TZ_A];

  if (stretch.wait || stretch.service)
    {
      g_autofree char *mean = tz_spell_sna (TZ_SNA_TB, table);

      set_limit (self, TZ_SNA_TB, table, get_time (self, stretch));
      set_limit (self, TZ_SNA_TC, table, self->figures[TZ_QUANTITY_THROUGHPUT]);
      offer_stretch (self, stretch, mean, NULL);
    }
}

static void
bind_station (const Binder *self)
{
  const TzPassage *passage = self->passage;
  const TzBracket *server = tz_passage_get_bracket (passage, 0);
  Attributes attributes = get_attributes (server);
  char *const *expressions = self->theory->expressions;
  g_autofree char *n_served = tz_spell_sna (attributes.entries, server->name);
  g_autofree char *service = tz_spell_sna (attributes.time, server->name);
  g_autofree char *content = tz_spell_sna (attributes.content, server->name);
  g_autofree char *thousandths = tz_spell_sna (attributes.utilization, server->name);
  gboolean is_storage = server->entity_class == TZ_CLASS_STORAGE;
  const char *busy;

  for (guint i = 0; i < passage->brackets->len; i++)
    {
      limit_bracket (self, tz_passage_get_bracket (passage, i));
      offer_bracket (self, tz_passage_get_bracket (passage, i), n_served);
    }
  for (guint step = 0; step < passage->steps->len; step++)
    bind_table (self, step);

  offer (self, TZ_QUANTITY_UTILIZATION, thousandths, "/", "1000");
  offer (self, TZ_QUANTITY_BUSY_SERVERS, is_storage ? content : NULL, "", "");
  offer (self, TZ_QUANTITY_SERVICE, service, "", "");
  offer (self, TZ_QUANTITY_THROUGHPUT, n_served, "/", "C1");

  busy = expressions[is_storage ? TZ_QUANTITY_BUSY_SERVERS : TZ_QUANTITY_UTILIZATION];
  offer (self, TZ_QUANTITY_STAY, expressions[TZ_QUANTITY_WAIT], "+", service);
  offer (self, TZ_QUANTITY_WAIT, expressions[TZ_QUANTITY_STAY], "-", service);
  offer (self, TZ_QUANTITY_NUMBER_IN_SYSTEM, expressions[TZ_QUANTITY_QUEUE_LENGTH], "+", busy);
  offer (self, TZ_QUANTITY_QUEUE_LENGTH, expressions[TZ_QUANTITY_NUMBER_IN_SYSTEM], "-", busy);
}

void
tz_long_run_bind (TzTheory *theory, const TzPassage *passage)
{
  Binder binder = { theory, passage, theory->figures,
                    tz_queueing_is_steady (&theory->system)
                        ? 1 / theory->system.parameters[TZ_QUEUEING_INTERVAL]
                        : TZ_UNKNOWN };

  theory->limits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < passage->steps->len; i++)
    limit_block (&binder, passage->steps->pdata[i]);
  for (guint i = 0; i < passage->refusal->len; i++)
    limit_block (&binder, passage->refusal->pdata[i]);

  if (passage->door != 0)
    offer_loss (&binder);
  if (passage->brackets->len > 0)
    bind_station (&binder);
}

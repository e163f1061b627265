/* From the state of a simulation to the rows of a report. */

#include "engine/tz-engine.h"

#include <string.h>

#define NUMBER TZ_CELL_OF_NUMBER
#define TEXT TZ_CELL_OF_TEXT
#define ADD_ROW(section, ...) tz_report_add_row (report, (section), (const TzCell[]){ __VA_ARGS__ })

#define TITLE TEXT (entity->title)
#define RETRY NUMBER (tz_retry_count (entity))
#define AVERAGE(sna) NUMBER (tz_sna_average (sim, TZ_SNA_##sna, entity))

enum
{
  /* GPSS World keeps these parameters apart, and lists them first. */
  N_FIXED_PARAMETERS = 3,
  /* A long chain is scattered over memory, so its transactions are fetched this many rows early. */
  ROWS_AHEAD = 16,
  BYTES_PER_ROW = 64,
};

typedef void (*RowWriter) (TzSimulation *sim, TzReport *report, TzEntity *entity);

/* Any number of cells may share one long string, and each gets a copy, so it takes the room of many rows. */
static TzCell
make_cell (TzSimulation *sim, TzValue value)
{
  gint64 n_rows = (gint64) (tz_heap_measure_text (&sim->heap, value) / BYTES_PER_ROW);

  if (n_rows > 0 && (sim->room_in_report -= n_rows) < 0)
    return TEXT ("…");
  if (value.kind == TZ_VALUE_TEXT)
    return TEXT (tz_heap_get_text (&sim->heap, value));

  return value.kind == TZ_VALUE_UNSPECIFIED ? TZ_CELL_NONE : NUMBER (value.number);
}

/* Counts a row of one of the lists that may run to millions. */
static gboolean
take_room (TzSimulation *sim)
{
  return sim->room_in_report-- > 0;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(const TzName *const *) a)->text, (*(const TzName *const *) b)->text);
}

static void
add_names (TzSimulation *sim, TzReport *report)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  g_ptr_array_extend (names, sim->names.all, NULL, NULL);
  g_ptr_array_sort (names, compare_names);
  for (guint i = 0; i < names->len; i++)
    {
      const TzName *name = names->pdata[i];

      ADD_ROW (TZ_SECTION_NAMES, TEXT (name->text), make_cell (sim, name->value));
    }
}

static void
add_blocks (const TzSimulation *sim, TzReport *report)
{
  for (guint i = 1; i <= sim->n_blocks; i++)
    {
      const TzInstruction *block = &sim->blocks[i];
      const TzEntity *entity = &block->entity;
      const TzNode *label = block->statement->label;

      ADD_ROW (TZ_SECTION_BLOCKS, label != NULL ? TEXT (label->text) : TZ_CELL_NONE, NUMBER (i),
               TEXT (tz_verbs[block->verb].name), NUMBER (entity->entries),
               NUMBER (tz_block_count_transactions (sim, block)), RETRY);
      g_array_append_val (report->carried, block->n_carried);
    }
}

static void
add_facility (TzSimulation *sim, TzReport *report, TzEntity *entity)
{
  const TzFacility *facility = (TzFacility *) entity;
  const TzTransaction *owner = facility->owner.transaction;

  ADD_ROW (TZ_SECTION_FACILITIES, TITLE, NUMBER (entity->entries), AVERAGE (SA), AVERAGE (FT),
           NUMBER (!facility->server.is_unavailable), NUMBER (owner != NULL ? owner->number : 0),
           NUMBER (facility->pending.length), NUMBER (facility->interrupted.length), RETRY,
           NUMBER (facility->server.delay.length));
}

static void
add_queue (TzSimulation *sim, TzReport *report, TzEntity *entity)
{
  ADD_ROW (TZ_SECTION_QUEUES, TITLE, NUMBER (entity->maximum), NUMBER (entity->content),
           NUMBER (entity->entries), NUMBER (((TzQueue *) entity)->zero_entries), AVERAGE (QA), AVERAGE (QT),
           AVERAGE (QX), RETRY);
}

static void
add_storage (TzSimulation *sim, TzReport *report, TzEntity *entity)
{
  const TzServer *server = (TzServer *) entity;

  ADD_ROW (TZ_SECTION_STORAGES, TITLE, NUMBER (server->capacity), NUMBER (server->capacity - entity->content),
           NUMBER (((TzStorage *) entity)->minimum), NUMBER (entity->maximum), NUMBER (entity->entries),
           NUMBER (!server->is_unavailable), AVERAGE (SA),
           NUMBER (tz_sna_average (sim, TZ_SNA_SA, entity) / (double) server->capacity), RETRY,
           NUMBER (server->delay.length));
}

static void
add_table (TzSimulation *sim, TzReport *report, TzEntity *entity)
{
  TzTable *table = (TzTable *) entity;
  double total = 0;
  double so_far = 0;

  tz_table_catch_up (sim, table);
  ADD_ROW (TZ_SECTION_TABLES, TITLE, AVERAGE (TB), AVERAGE (TD), RETRY);

  for (gsize i = 0; i < table->n_classes; i++)
    total += (double) table->frequencies[i];

  for (gsize i = 0; i < table->n_classes && so_far < total; i++)
    if ((so_far += (double) table->frequencies[i]) > 0 && take_room (sim))
      ADD_ROW (TZ_SECTION_TABLE_CLASSES, TITLE,
               i > 0 ? NUMBER (table->first_bound + (double) (i - 1) * table->width) : TZ_CELL_NONE,
               i + 1 < table->n_classes ? NUMBER (table->first_bound + (double) i * table->width)
                                        : TZ_CELL_NONE,
               NUMBER (table->frequencies[i]), NUMBER (100 * so_far / total));
}

static void
add_user_chain (TzSimulation *sim, TzReport *report, TzEntity *entity)
{
  ADD_ROW (TZ_SECTION_USER_CHAINS, TITLE, NUMBER (entity->content), RETRY, AVERAGE (CA),
           NUMBER (entity->entries), NUMBER (entity->maximum), AVERAGE (CT));
}

static void
add_group (TzSimulation *sim, TzReport *report, TzEntity *entity)
{
  ADD_ROW (entity->entity_class == TZ_CLASS_NUMERIC_GROUP ? TZ_SECTION_NUMERIC_GROUPS
                                                          : TZ_SECTION_TRANSACTION_GROUPS,
           TITLE, NUMBER (entity->content), RETRY);
}

static void
add_logic_switch (TzSimulation *sim, TzReport *report, TzEntity *entity)
{
  ADD_ROW (TZ_SECTION_LOGIC_SWITCHES, TITLE, NUMBER (entity->content), RETRY);
}

static void
add_savevalue (TzSimulation *sim, TzReport *report, TzEntity *entity)
{
  ADD_ROW (TZ_SECTION_SAVEVALUES, TITLE, RETRY, make_cell (sim, ((TzSavevalue *) entity)->value));
}

static void
add_matrix (TzSimulation *sim, TzReport *report, TzEntity *entity)
{
  const TzMatrix *matrix = (TzMatrix *) entity;
  g_autoptr (GString) indices = g_string_new (NULL);

  ADD_ROW (TZ_SECTION_MATRICES, TITLE, RETRY);

  for (gsize i = 0; i < matrix->n_cells; i++)
    if ((matrix->cells[i].number != 0 || matrix->cells[i].kind == TZ_VALUE_TEXT) && take_room (sim))
      {
        gsize stride = matrix->n_cells;

        g_string_truncate (indices, 0);
        for (guint d = 0; d < matrix->n_dimensions; d++)
          {
            stride /= matrix->sizes[d];
            g_string_append_printf (indices, "%s%u", d > 0 ? " " : "",
                                    (guint) (i / stride % matrix->sizes[d]) + 1);
          }
        ADD_ROW (TZ_SECTION_MATRIX_CELLS, TITLE, TEXT (indices->str), make_cell (sim, matrix->cells[i]));
      }
}

static void
add_entities (TzSimulation *sim, TzReport *report, TzClass entity_class, RowWriter add)
{
  g_autoptr (GPtrArray) entities = tz_entities_sort (sim, entity_class);

  for (guint i = 0; i < entities->len; i++)
    add (sim, report, entities->pdata[i]);
}

static int
compare_parameters (const void *a, const void *b)
{
  const TzParameter *first = a;
  const TzParameter *second = b;

  if (first->key <= N_FIXED_PARAMETERS || second->key <= N_FIXED_PARAMETERS)
    return first->key < second->key ? -1 : 1;

  return first->use > second->use ? -1 : 1;
}

static void
add_parameters (TzSimulation *sim, TzReport *report, TzSectionKind section, const TzTransaction *transaction)
{
  guint n = tz_transaction_count_parameters (transaction);
  g_autofree TzParameter *parameters = NULL;

  if (n == 0)
    return;

  parameters = g_memdup2 (transaction->parameters->items, n * sizeof *parameters);
  qsort (parameters, n, sizeof *parameters, compare_parameters);
  for (guint i = 0; i < n && take_room (sim); i++)
    {
      const TzEntity *entity = tz_entity_find (sim, TZ_CLASS_PARAMETER, parameters[i].key);

      ADD_ROW (section, NUMBER (transaction->number),
               g_ascii_isdigit (entity->title[0]) ? NUMBER (entity->key) : TITLE,
               make_cell (sim, parameters[i].value));
    }
}

static void
add_events (TzSimulation *sim, TzReport *report, TzSectionKind section, const GPtrArray *transactions)
{
  for (guint i = 0; i < transactions->len && take_room (sim); i++)
    {
      const TzTransaction *each = transactions->pdata[i];
      const TzTransaction *ahead = transactions->pdata[MIN (i + ROWS_AHEAD, transactions->len - 1)];
      /* GPSS World shows one that TRANSFER BOTH or ALL has held as about to try that block again. */
      gboolean is_held = (each->care & TZ_CARE_RETRYING) && tz_transaction_is_choosing (each);

      __builtin_prefetch (&ahead->block);
      __builtin_prefetch (&ahead->number);
      ADD_ROW (section, NUMBER (each->number), NUMBER (each->priority),
               NUMBER (section == TZ_SECTION_FEC ? each->due_time : each->mark_time), NUMBER (each->family),
               NUMBER (each->block - sim->blocks),
               NUMBER ((is_held ? each->block : each->next_block) - sim->blocks));
      add_parameters (sim, report, section + 1, each);
    }
}

static void
add_chains (TzSimulation *sim, TzReport *report)
{
  g_autoptr (GPtrArray) future = tz_event_queue_list (&sim->future_events);
  g_autoptr (GPtrArray) current = tz_list_current_events (sim);

  add_events (sim, report, TZ_SECTION_CEC, current);
  add_events (sim, report, TZ_SECTION_FEC, future);
}

static TzReport *
make_report (TzSimulation *sim, gboolean with_details, gint64 room)
{
  TzReport *report = tz_report_new ();

  sim->room_in_report = room;
  report->model = sim->console.n_given == 0 ? tz_model_ref (sim->model) : NULL;
  report->dialect = sim->model->dialect;
  report->clock = sim->model->clock;
  report->start_time = sim->start_time;
  report->end_time = sim->clock;
  report->n_clears = sim->n_clears;
  report->setup = sim->setup.has_started ? sim->setup.current : (TzSetup){ 0 };
  tz_random_list_moved (sim->random, report->moved_streams);

  ADD_ROW (TZ_SECTION_SUMMARY, NUMBER (sim->start_time), NUMBER (sim->clock), NUMBER (sim->n_blocks),
           NUMBER (sim->entities[TZ_CLASS_FACILITY].all->len),
           NUMBER (sim->entities[TZ_CLASS_STORAGE].all->len));
  add_names (sim, report);
  add_blocks (sim, report);
  add_entities (sim, report, TZ_CLASS_FACILITY, add_facility);
  add_entities (sim, report, TZ_CLASS_QUEUE, add_queue);
  add_entities (sim, report, TZ_CLASS_STORAGE, add_storage);
  add_entities (sim, report, TZ_CLASS_TABLE, add_table);
  add_entities (sim, report, TZ_CLASS_USER_CHAIN, add_user_chain);
  add_entities (sim, report, TZ_CLASS_TRANSACTION_GROUP, add_group);
  add_entities (sim, report, TZ_CLASS_NUMERIC_GROUP, add_group);
  add_entities (sim, report, TZ_CLASS_LOGIC_SWITCH, add_logic_switch);
  add_entities (sim, report, TZ_CLASS_SAVEVALUE, add_savevalue);
  tz_recording_report (sim, report);
  tz_watches_report (sim, report);

  if (with_details)
    {
      add_entities (sim, report, TZ_CLASS_MATRIX, add_matrix);
      add_chains (sim, report);
    }

  return report;
}

TzReport *
tz_simulation_snapshot (TzSimulation *self, gboolean with_chains)
{
  return make_report (self, with_chains, TZ_LIMIT_LISTED_ROWS);
}

static void
toil_over_report (TzSimulation *sim, const TzReport *report)
{
  /* A whole slice, so that the caller takes each report before the next comes. */
  tz_toil (sim, TZ_RUN_SLICE);
  tz_toil_over_model (sim);
  tz_toil_over_links (sim, (gint64) sim->n_cells);
  for (TzSectionKind section = 0; section < TZ_N_SECTIONS; section++)
    tz_toil (sim, (gint64) tz_report_count_rows (report, section) * TZ_COST_OF_REPORT_ROW);
}

gboolean
tz_print_report (TzSimulation *sim)
{
  gint64 room = TZ_LIMIT_LISTED_ROWS - sim->n_listed_rows;

  tz_watches_sample (sim);
  tz_observer_tell (sim, TZ_EVENT_REPORT, NULL, NULL, NULL);
  if (sim->options.prints_no_reports)
    return TRUE;

  if (++sim->n_reports > TZ_LIMIT_REPORTS)
    return tz_stop (sim, TOO_MANY_REPORTS, G_STRINGIFY (TZ_LIMIT_REPORTS));

  g_queue_push_tail (&sim->reports, make_report (sim, TRUE, room));
  sim->n_listed_rows += room - sim->room_in_report;
  if (room >= 0 && sim->room_in_report < 0)
    tz_note (sim, &sim->script->command, LISTS_CUT, G_STRINGIFY (TZ_LIMIT_LISTED_ROWS));

  toil_over_report (sim, g_queue_peek_tail (&sim->reports));
  return TRUE;
}

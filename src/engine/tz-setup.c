/* A digest is of what is in force, and not of how it came to be. So a definition may be repeated, or undone,
 * and a CLEAR that erases what INITIAL gave is a change. */

#include "engine/parts/tz-keys.h"
#include "engine/tz-engine.h"

static gsize
mix (gsize digest, guint64 word)
{
  guint64 mixed = tz_spread (digest ^ word) + 1;

  mixed = tz_spread (mixed ^ mixed >> 32);
  return (gsize) (mixed ^ mixed >> 32);
}

static gsize
mix_number (gsize digest, double number)
{
  union
  {
    double number;
    guint64 bits;
  } both = { number };

  return mix (digest, both.bits);
}

static gsize
mix_text (gsize digest, const char *text)
{
  for (; text != NULL && *text != '\0'; text++)
    digest = mix (digest, (guchar) *text);

  return digest;
}

static gsize
mix_value (const TzSimulation *sim, gsize digest, TzValue value)
{
  gsize *of_text;

  if (value.kind != TZ_VALUE_TEXT)
    return mix_number (digest, value.number);

  of_text = tz_heap_get_digest (&sim->heap, value);
  if (*of_text == 0)
    *of_text = mix_text (1, tz_heap_get_text (&sim->heap, value));

  return mix (digest, *of_text);
}

static gsize
mix_nodes (gsize digest, const TzNode *first)
{
  for (const TzNode *node = first; node != NULL; node = node->next)
    {
      digest = mix (digest,
                    (guint64) node->slot << 32 | node->kind << 16 | node->store << 1 | node->indirect);
      digest = mix_nodes (mix_text (mix_number (digest, node->number), node->text), node->child);
    }

  return mix (digest, 0);
}

static gsize
digest_statement (const TzStatement *statement)
{
  const gint64 traits[] = { statement->verb,         statement->condition, statement->sign,
                            statement->range_end,    statement->store,     statement->weighted,
                            statement->function_type };
  gsize digest = mix_nodes (mix_nodes (0, statement->list), statement->body);

  for (gsize i = 0; i < G_N_ELEMENTS (traits); i++)
    digest = mix (digest, traits[i]);
  for (guint i = 0; i < TZ_MOST_OPERANDS; i++)
    digest = mix_nodes (digest, statement->operands[i]);

  return digest;
}

/* Data */

/* Zero counts for nothing, since an entity may not exist until its first use. */
static gsize
digest_datum (const TzSimulation *sim, gsize place, TzValue value)
{
  return value.kind == TZ_VALUE_TEXT || value.number != 0 ? mix_value (sim, place, value) : 0;
}

static gsize
digest_entity (const TzSimulation *sim, const TzEntity *entity)
{
  const TzMatrix *matrix = (const TzMatrix *) entity;
  gsize place = mix (mix (0, entity->entity_class), entity->key);
  gsize sum = 0;

  if (entity->entity_class == TZ_CLASS_SAVEVALUE)
    return digest_datum (sim, place, ((const TzSavevalue *) entity)->value);
  if (entity->entity_class == TZ_CLASS_LOGIC_SWITCH)
    return digest_datum (sim, place, TZ_INTEGER (entity->content));

  for (gsize i = 0; i < matrix->n_cells; i++)
    sum += digest_datum (sim, place + i, matrix->cells[i]);

  return sum;
}

static gsize
digest_data (const TzSimulation *sim)
{
  static const TzClass classes[] = { TZ_CLASS_SAVEVALUE, TZ_CLASS_LOGIC_SWITCH, TZ_CLASS_MATRIX };
  gsize sum = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (classes); i++)
    for (guint k = 0; k < sim->entities[classes[i]].all->len; k++)
      sum += digest_entity (sim, sim->entities[classes[i]].all->pdata[k]);

  for (guint i = 0; i < sim->names.all->len; i++)
    {
      const TzName *name = sim->names.all->pdata[i];

      if (name->is_variable)
        sum += digest_datum (sim, mix_text (0, name->text), name->value);
    }

  return sum;
}

/* The log */

static gsize
digest_seed (guint stream, gint64 seed)
{
  return mix (mix (0, stream), seed);
}

void
tz_setup_log_init (TzSetupLog *self)
{
  /* The first run is seeded as if by RMULT 1. */
  *self = (TzSetupLog){ .definitions = g_hash_table_new (NULL, NULL), .seeds = digest_seed (1, 1) };
}

void
tz_setup_log_clear (TzSetupLog *self)
{
  g_hash_table_unref (self->definitions);
}

static void
define (TzSetupLog *self, const TzStatement *statement, gsize digest)
{
  gsize subject = tz_statement_is_block (statement) ? mix (0, statement->block_number)
                                                    : mix_nodes (2 * tz_verbs[statement->verb].label_class
                                                                     + (statement->verb == TZ_VERB_INTEGRATE),
                                                                 statement->label);

  digest = mix (digest, subject);
  self->sum += digest
               - GPOINTER_TO_SIZE (g_hash_table_lookup (self->definitions, GSIZE_TO_POINTER (subject)));
  g_hash_table_insert (self->definitions, GSIZE_TO_POINTER (subject), GSIZE_TO_POINTER (digest));
}

void
tz_setup_note_statement (TzSimulation *sim, const TzStatement *statement)
{
  define (&sim->setup, statement, digest_statement (statement));
}

static void
note_start (TzSimulation *sim, const TzInstruction *command)
{
  TzSetupLog *self = &sim->setup;

  if (!self->has_started)
    self->current = (TzSetup){ .data = digest_data (sim) };
  self->has_started = TRUE;

  self->current.definitions = mix (self->current.definitions, self->sum);
  self->current.course = mix (mix (self->current.course, command->verb), command->operands[TZ_A].integer);
  self->current.seeds += self->seeds;
  self->seeds = 0;
}

static void
note_seeds (TzSetupLog *self, const TzInstruction *command)
{
  self->seeds = 0;
  for (guint i = 0; i < command->n_operands; i++)
    if (command->operands[i].is_given)
      self->seeds += digest_seed (i + 1, command->operands[i].integer);
}

static gsize
digest_command (const TzSimulation *sim, const TzInstruction *command)
{
  gsize digest = digest_statement (command->statement);

  for (guint i = 0; i < command->n_operands; i++)
    digest = mix_value (sim, digest, command->operands[i].value);

  return digest;
}

void
tz_setup_note_command (TzSimulation *sim, const TzInstruction *command)
{
  TzSetupLog *self = &sim->setup;

  if (command->verb == TZ_VERB_START || command->verb == TZ_VERB_STEP)
    note_start (sim, command);
  else if (command->verb == TZ_VERB_RMULT && !sim->script->is_repeating)
    note_seeds (self, command);
  else if (command->verb == TZ_VERB_RESET && self->has_started)
    self->current.course = mix (self->current.course, digest_statement (command->statement));
  else if (command->verb == TZ_VERB_INITIAL || tz_statement_is_block (command->statement))
    /* What comes before the first START is in the data that it finds. */
    self->current.data += self->has_started ? digest_command (sim, command) : 0;
  else if (tz_verbs[command->verb].label_class != TZ_CLASS_NONE)
    define (self, command->statement, digest_command (sim, command));
}

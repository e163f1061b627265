#include "engine/tz-engine.h"

static void
free_name (gpointer data)
{
  TzName *self = data;

  g_slist_free_full (self->references, g_free);
  g_clear_pointer (&self->procedure, tz_code_unref);
  g_free (self->text);
  g_free (self);
}

void
tz_names_init (TzNames *self)
{
  *self = (TzNames){ g_ptr_array_new_with_free_func (free_name), g_hash_table_new (g_str_hash, g_str_equal),
                     TZ_FIRST_AUTOMATIC_NUMBER, .taken = g_hash_table_new (NULL, NULL) };
}

void
tz_names_clear (TzNames *self)
{
  g_hash_table_unref (self->taken);
  g_hash_table_unref (self->by_text);
  g_ptr_array_unref (self->all);
}

gint64
tz_names_take_number (TzNames *self)
{
  return self->next_number++;
}

TzName *
tz_name_get (TzSimulation *sim, const char *text)
{
  TzName *self = g_hash_table_lookup (sim->names.by_text, text);

  if (self == NULL)
    {
      self = g_new (TzName, 1);
      *self = (TzName){ TZ_UNSPECIFIED, g_strdup (text) };
      g_ptr_array_add (sim->names.all, self);
      g_hash_table_insert (sim->names.by_text, self->text, self);
    }

  return self;
}

void
tz_names_learn (TzSimulation *sim, const TzModel *model)
{
  for (guint i = 0; i < model->symbols->len; i++)
    {
      const TzSymbol *symbol = model->symbols->pdata[i];
      TzName *self = tz_name_get (sim, symbol->name);

      if (symbol->varies && !self->varies)
        {
          sim->has_stale_operands = TRUE;
          sim->machine.edition++;
        }
      self->varies |= symbol->varies;
      self->classes |= symbol->defined_as | symbol->used_as;
      self->is_variable |= (symbol->defined_as & TZ_CLASS_BIT (TZ_CLASS_USER_VARIABLE)) != 0;
    }
}

TzReference *
tz_name_refer (TzName *self, TzClass entity_class, TzStore store)
{
  TzReference *reference;

  for (const GSList *link = self->references; link != NULL; link = link->next)
    {
      reference = link->data;
      if (reference->entity_class == entity_class && reference->store == store)
        return reference;
    }

  reference = g_new (TzReference, 1);
  *reference = (TzReference){ .name = self, .entity_class = entity_class, .store = store };
  self->references = g_slist_prepend (self->references, reference);

  return reference;
}

TzValue
tz_name_ensure_value (TzSimulation *sim, TzName *self)
{
  if (self->value.kind != TZ_VALUE_UNSPECIFIED)
    return self->value;
  if (sim->is_observed)
    return TZ_INTEGER (sim->names.next_number);

  return self->value = TZ_INTEGER (tz_names_take_number (&sim->names));
}

void
tz_name_assign (TzName *self, TzValue value)
{
  self->value = value;
  self->is_variable = TRUE;
  for (const GSList *link = self->references; link != NULL; link = link->next)
    {
      TzReference *reference = link->data;

      reference->entity = NULL;
      reference->number = 0;
    }
}

static gpointer
pack_number (TzClass entity_class, gint64 number)
{
  return GSIZE_TO_POINTER (number * TZ_N_CLASSES + entity_class);
}

/* In classic GPSS a name has a number of its own in each class, the same for all types. */
static gint64
number_in_class (TzNames *names, TzName *name, TzClass entity_class)
{
  TzReference *untyped = tz_name_refer (name, entity_class, TZ_STORE_UNTYPED);

  while (untyped->number == 0)
    if (!g_hash_table_contains (names->taken,
                                pack_number (entity_class, ++names->last_in_class[entity_class])))
      untyped->number = names->last_in_class[entity_class];

  if (name->value.kind == TZ_VALUE_UNSPECIFIED)
    name->value = TZ_INTEGER (untyped->number);

  return untyped->number;
}

G_GNUC_NO_INLINE double
tz_reference_get_number (TzSimulation *sim, TzReference *self)
{
  if (self->name == NULL || self->number != 0)
    return (double) self->number;

  if (!sim->rules->names_numbered_by_class || self->name->is_variable || self->entity_class >= TZ_CLASS_BLOCK)
    return tz_name_ensure_value (sim, self->name).number;

  if (sim->is_observed)
    return TZ_LARGEST_INTEGER;

  return (double) (self->number = number_in_class (&sim->names, self->name, self->entity_class));
}

/* The survey */

typedef struct
{
  TzSimulation *sim;
  /* Of TzReference, in text order. */
  GPtrArray *named;
  /* For each class, a bit for each type that the model mentions. */
  guint stores[TZ_N_CLASSES];
} Survey;

static void
reserve_number (Survey *survey, TzClass entity_class, const TzNode *node)
{
  if (node != NULL && node->kind == TZ_NODE_NUMBER && node->number <= TZ_LIMIT_ENTITIES)
    g_hash_table_add (survey->sim->names.taken, pack_number (entity_class, tz_truncate (node->number)));
}

static void
survey_node (Survey *survey, const TzNode *node, TzClass entity_class, TzStore store)
{
  if (node == NULL)
    return;

  survey->stores[entity_class] |= 1U << store | (node->kind != TZ_NODE_SNA ? 1U << node->store : 0);

  if (entity_class != TZ_CLASS_NONE && node->kind == TZ_NODE_NAME && node->symbol != NULL)
    {
      const TzStatement *definition = node->symbol->definition;

      if (definition != NULL && definition->verb == TZ_VERB_EQU)
        reserve_number (survey, entity_class, definition->operands[TZ_A]);
      else if (entity_class < TZ_CLASS_BLOCK)
        g_ptr_array_add (survey->named, tz_name_refer (tz_name_get (survey->sim, node->text), entity_class,
                                                       TZ_STORE_UNTYPED));
    }
  reserve_number (survey, entity_class, node);

  for (const TzNode *child = node->child; child != NULL; child = child->next)
    if (node->kind == TZ_NODE_SNA && child == node->child)
      survey_node (survey, child, tz_snas[node->sna].entity_class, node->store);
    else
      survey_node (survey, child, TZ_CLASS_NONE, TZ_STORE_UNTYPED);
}

static void
survey_statement (Survey *survey, const TzStatement *statement)
{
  if (tz_statement_is_block (statement) && statement->label != NULL)
    {
      TzName *label = tz_name_get (survey->sim, statement->label->text);

      label->value = TZ_INTEGER (statement->block_number);
      label->labels_block = TRUE;
    }

  survey_node (survey, statement->label, tz_verbs[statement->verb].label_class, statement->store);
  for (guint i = 0; i < TZ_MOST_OPERANDS; i++)
    if (statement->operands[i] != NULL)
      survey_node (survey, statement->operands[i], tz_statement_describe_operand (statement, i).entity_class,
                   i == TZ_A ? statement->store : TZ_STORE_UNTYPED);
  for (const TzNode *item = statement->list; item != NULL; item = item->next)
    survey_node (survey, item, TZ_CLASS_NONE, TZ_STORE_UNTYPED);
}

/* A model with one type of parameter or matrix means that type by a plain P or MX. */
static TzStore
choose_default_store (guint stores, TzStore usual, gboolean takes_only_type)
{
  for (TzStore store = TZ_STORE_FULLWORD; store <= TZ_STORE_REAL && takes_only_type; store++)
    if ((stores & ~(1U << TZ_STORE_UNTYPED)) == 1U << store)
      return store;

  return (stores & 1U << usual) ? usual : TZ_STORE_UNTYPED;
}

void
tz_names_survey (TzSimulation *sim)
{
  g_autoptr (GPtrArray) named = g_ptr_array_new ();
  Survey survey = { sim, named };

  for (guint i = 0; i < sim->model->statements->len; i++)
    survey_statement (&survey, sim->model->statements->pdata[i]);

  for (guint i = 0; i < named->len && sim->rules->names_numbered_by_class; i++)
    tz_reference_get_number (sim, named->pdata[i]);

  sim->entities[TZ_CLASS_PARAMETER].default_store = choose_default_store (survey.stores[TZ_CLASS_PARAMETER],
                                                                          TZ_STORE_HALFWORD, TRUE);
  sim->entities[TZ_CLASS_MATRIX].default_store = choose_default_store (survey.stores[TZ_CLASS_MATRIX],
                                                                       TZ_STORE_FULLWORD, TRUE);
  sim->entities[TZ_CLASS_SAVEVALUE].default_store = choose_default_store (survey.stores[TZ_CLASS_SAVEVALUE],
                                                                          TZ_STORE_FULLWORD, FALSE);
}

#include "insight/tz-origin.h"

typedef struct
{
  TzClass entity_class;
  /* The block that is most to do with such an entity. */
  TzVerb main_verb;
} Subject;

static const Subject subjects[TZ_N_SECTIONS] = {
  [TZ_SECTION_FACILITIES] = { TZ_CLASS_FACILITY, TZ_VERB_SEIZE },
  [TZ_SECTION_QUEUES] = { TZ_CLASS_QUEUE, TZ_VERB_QUEUE },
  [TZ_SECTION_STORAGES] = { TZ_CLASS_STORAGE, TZ_VERB_ENTER },
  [TZ_SECTION_TABLES] = { TZ_CLASS_TABLE, TZ_VERB_TABULATE },
  [TZ_SECTION_TABLE_CLASSES] = { TZ_CLASS_TABLE, TZ_VERB_TABULATE },
  [TZ_SECTION_USER_CHAINS] = { TZ_CLASS_USER_CHAIN, TZ_VERB_LINK },
  [TZ_SECTION_TRANSACTION_GROUPS] = { TZ_CLASS_TRANSACTION_GROUP, TZ_VERB_JOIN },
  [TZ_SECTION_NUMERIC_GROUPS] = { TZ_CLASS_NUMERIC_GROUP, TZ_VERB_JOIN },
  [TZ_SECTION_LOGIC_SWITCHES] = { TZ_CLASS_LOGIC_SWITCH, TZ_VERB_LOGIC },
  [TZ_SECTION_SAVEVALUES] = { TZ_CLASS_SAVEVALUE, TZ_VERB_SAVEVALUE },
  [TZ_SECTION_MATRICES] = { TZ_CLASS_MATRIX, TZ_VERB_MSAVEVALUE },
  [TZ_SECTION_MATRIX_CELLS] = { TZ_CLASS_MATRIX, TZ_VERB_MSAVEVALUE },
};

/* How well a statement serves as an entity's origin; the later, the better. */
typedef enum
{
  UNRELATED,
  /* The entity is picked at run time. */
  MAY_USE,
  MENTIONS,
  USES,
  DEFINES,
} Relation;

static Relation
relate (const TzStatement *statement, Subject subject, const char *name)
{
  const TzNode *first = statement->operands[TZ_A];
  gboolean is_any = subject.entity_class == TZ_CLASS_NONE;
  gboolean is_main =
      !is_any
      && (statement->verb == subject.main_verb
          || (subject.entity_class == TZ_CLASS_QUEUE && tz_statement_has_own_queue (statement)));

  if (tz_node_spells (statement->label, name)
      && (is_any || tz_verbs[statement->verb].label_class == subject.entity_class))
    return DEFINES;
  if (is_main && tz_node_spells (first, name))
    return USES;

  for (guint i = 0; i < TZ_MOST_OPERANDS; i++)
    if (tz_node_spells (statement->operands[i], name)
        && (is_any || tz_statement_describe_operand (statement, i).entity_class == subject.entity_class))
      return MENTIONS;

  return is_main && first != NULL && first->kind != TZ_NODE_NAME && first->kind != TZ_NODE_NUMBER ? MAY_USE
                                                                                                  : UNRELATED;
}

static const TzStatement *
find_entity (const TzModel *model, Subject subject, const char *name)
{
  const TzStatement *found = NULL;
  Relation best = UNRELATED;
  guint n_guesses = 0;

  for (guint i = 0; i < model->statements->len && best != DEFINES; i++)
    {
      Relation relation = relate (model->statements->pdata[i], subject, name);

      n_guesses += relation == MAY_USE;
      if (relation > best)
        {
          best = relation;
          found = model->statements->pdata[i];
        }
    }

  return best == MAY_USE && n_guesses > 1 ? NULL : found;
}

static const TzStatement *
find_transaction (const TzModel *model, const TzReport *report, TzSectionKind chain, double number)
{
  TZ_FOR_EACH_ROW (row, report, chain)
    if (tz_row_get_number (row, "transaction") == number)
      return tz_model_get_block (
          model, tz_row_get_number (row, tz_row_get_number (row, "current") > 0 ? "current" : "next"));

  return NULL;
}

const TzStatement *
tz_row_find_origin (TzRow row, const TzModel *model)
{
  switch (row.section)
    {
    case TZ_SECTION_SUMMARY:
      return NULL;
    case TZ_SECTION_BLOCKS:
      return tz_model_get_block (model, tz_row_get_number (row, "number"));
    case TZ_SECTION_CEC:
    case TZ_SECTION_CEC_PARAMETERS:
      return find_transaction (model, row.report, TZ_SECTION_CEC, tz_row_get_number (row, "transaction"));
    case TZ_SECTION_FEC:
    case TZ_SECTION_FEC_PARAMETERS:
      return find_transaction (model, row.report, TZ_SECTION_FEC, tz_row_get_number (row, "transaction"));
    default:
      return find_entity (model, subjects[row.section], tz_row_get_name (row));
    }
}

/* The one table of names, and how names get their numbers. */

#pragma once

#include "engine/state/tz-types.h"
#include "engine/state/tz-value.h"

#define TZ_FIRST_AUTOMATIC_NUMBER 10000

struct _TzName
{
  TzValue value;
  char *text;
  /* Of TzReference: one for each class and type that it is used in. */
  GSList *references;
  TzCode *procedure;
  /* It can change while transactions move. */
  gboolean varies;
  TzClassSet classes;
  gboolean labels_block;
  /* An EQU or a procedure gives it its value. */
  gboolean is_variable;
};

typedef struct
{
  GPtrArray *all;
  GHashTable *by_text;
  gint64 next_number;
  /* For the classic numbering: the last number given in each class, and the set of those not to give. */
  gint64 last_in_class[TZ_N_CLASSES];
  GHashTable *taken;
} TzNames;

void tz_names_init (TzNames *self);
void tz_names_clear (TzNames *self);
gint64 tz_names_take_number (TzNames *self);

/* Takes in the names of the model, or of a text that DoCommand runs. */
void tz_names_learn (TzSimulation *sim, const TzModel *model);
/* Settles what follows from the whole text: block labels, classic numbers and default types. */
void tz_names_survey (TzSimulation *sim);

TzName *tz_name_get (TzSimulation *sim, const char *text);
/* The name owns the reference. */
TzReference *tz_name_refer (TzName *self, TzClass entity_class, TzStore store);

/* Gives the name the next free number if it has no value yet. */
TzValue tz_name_ensure_value (TzSimulation *sim, TzName *self);
void tz_name_assign (TzName *self, TzValue value);

double tz_reference_get_number (TzSimulation *sim, TzReference *self);

#include "insight/tz-explanation.h"

#include <glib/gi18n.h>

#define IN(name) (1U << TZ_SECTION_##name)
#define ANYWHERE G_MAXUINT
#define EVENTS (IN (CEC) | IN (FEC))
#define PARAMETERS (IN (CEC_PARAMETERS) | IN (FEC_PARAMETERS))
#define LINES (IN (QUEUES) | IN (USER_CHAINS))

/* The first that fits is taken. */
/* clang-format off */
static const struct
{
  guint sections;
  const char *key;
  const char *text;
} meanings[] = {
  { IN (SUMMARY), "start_time", N_("The model time from which the statistics are gathered: 0, or that of the last RESET.") },
  { IN (SUMMARY), "end_time", N_("The model time at which this report was made.") },
  { IN (SUMMARY), "blocks", N_("How many blocks the model has.") },
  { IN (SUMMARY), "facilities", N_("How many facilities the run has used.") },
  { IN (SUMMARY), "storages", N_("How many storages the model has.") },

  { IN (NAMES), "name", N_("A name that the model uses.") },
  { IN (NAMES), "value", N_("What the name stands for: the number of a block or an entity, or a value given to it. It is not a statistic.") },

  { IN (BLOCKS), "label", N_("The label written before the block.") },
  { IN (BLOCKS), "number", N_("The block’s place among the blocks, which is not its line in the text.") },
  { IN (BLOCKS), "type", N_("The kind of block.") },
  { IN (BLOCKS), "entries", N_("How many times transactions have entered the block. RESET starts the count from those that are in it.") },
  { IN (BLOCKS), "current", N_("How many transactions are in the block now. One that the next block refuses stays here.") },

  { IN (FACILITIES), "entries", N_("How many times the facility has been seized or preempted, the present owner included. RESET starts the count from that owner.") },
  { IN (FACILITIES), "utilization", N_("The share of the time for which the facility was busy, from 0 to 1.") },
  { IN (FACILITIES), "mean_time", N_("How long a transaction held the facility, on average. An unfinished service counts as far as it has got.") },
  { IN (FACILITIES), "available", N_("1 if the facility is in service, 0 after FUNAVAIL. A busy facility is available too.") },
  { IN (FACILITIES), "owner", N_("The number of the transaction that holds the facility now, or 0 if it is free. It is not the number of arrivals.") },
  { IN (FACILITIES), "pending", N_("How many transactions are waiting now to take the facility by PREEMPT without PR.") },
  { IN (FACILITIES), "interrupted", N_("How many transactions have lost the facility and are waiting now to get it back.") },
  { IN (FACILITIES) | IN (STORAGES), "delay", N_("How many transactions it has refused that are still waiting for it. It is a count, not a time.") },

  { LINES, "maximum", N_("The greatest length that it has had, even for no time at all.") },
  { LINES, "content", N_("Its length now.") },
  { LINES, "entries", N_("How many have joined it, whether or not they had to wait. RESET starts the count from its length.") },
  { LINES, "mean_content", N_("Its length, averaged over time.") },
  { LINES, "mean_time", N_("The mean wait of all who joined it, with those who did not wait. An unfinished wait counts as far as it has got.") },
  { IN (QUEUES), "zero_entries", N_("How many did not wait: they left the queue at the moment they joined it.") },
  { IN (QUEUES), "mean_nonzero_time", N_("The mean wait, leaving out those who did not wait.") },

  { IN (STORAGES), "capacity", N_("How many units the storage has.") },
  { IN (STORAGES), "remaining", N_("How many units are free now.") },
  { IN (STORAGES), "minimum", N_("The fewest units that were in use at once.") },
  { IN (STORAGES), "maximum", N_("The most units that were in use at once.") },
  { IN (STORAGES), "entries", N_("How many units have been taken; a transaction may take several. RESET starts the count from those in use.") },
  { IN (STORAGES), "available", N_("1 if the storage is in service, 0 after SUNAVAIL. A full storage is available too.") },
  { IN (STORAGES), "mean_content", N_("The number of units in use, averaged over time.") },
  { IN (STORAGES), "utilization", N_("The share of the capacity that was in use on average, from 0 to 1.") },

  { IN (TABLES), "mean", N_("The mean of the values themselves. The choice of classes does not affect it.") },
  { IN (TABLES), "deviation", N_("How widely the values scatter around their mean. It is not the error of the mean.") },
  { IN (TABLE_CLASSES), "low", N_("The class holds the values above this bound. The first class has none.") },
  { IN (TABLE_CLASSES), "high", N_("The class holds the values up to and including this bound. The last class has none.") },
  { IN (TABLE_CLASSES), "frequency", N_("How many values fell into the class, each counted with its weight.") },
  { IN (TABLE_CLASSES), "cumulative_percent", N_("The percentage of the values that fell into this class or a lower one.") },

  { IN (TRANSACTION_GROUPS) | IN (NUMERIC_GROUPS), "size", N_("How many members the group has now.") },
  { IN (LOGIC_SWITCHES), "value", N_("1 if the switch is set, 0 if it is reset.") },
  { IN (MATRIX_CELLS), "indices", N_("The cell’s row, column and any further indices. Cells that hold 0 are not listed.") },

  { EVENTS | PARAMETERS, "transaction", N_("The transaction’s number.") },
  { EVENTS, "priority", N_("Of transactions that can move at the same time, the one with the higher priority goes first.") },
  { EVENTS, "mark_time", N_("The model time at which the transaction was created or last passed MARK. The attribute M1 is the time since then.") },
  { EVENTS, "due_time", N_("The model time at which the transaction will move on.") },
  { EVENTS, "family", N_("The number that the transaction shares with its copies made by SPLIT.") },
  { EVENTS, "current", N_("The number of the block that the transaction is in; 0 if it has yet to enter the model.") },
  { EVENTS, "next", N_("The number of the block that the transaction will try to enter.") },
  { PARAMETERS, "parameter", N_("The name or number of one of the transaction’s parameters.") },

  { ANYWHERE, "name", N_("Its name in the model, or its number if it has no name.") },
  { ANYWHERE, "value", N_("The value that it holds now.") },
  { ANYWHERE, "retry", N_("How many transactions are waiting now, at a block such as TEST or GATE, for it to change.") },
};
/* clang-format on */

const char *
tz_column_explain (TzSectionKind section, guint column)
{
  const char *key = tz_section_get (section)->columns[column].key;

  for (gsize i = 0; i < G_N_ELEMENTS (meanings); i++)
    if ((meanings[i].sections >> section & 1) && g_str_equal (meanings[i].key, key))
      return _ (meanings[i].text);

  g_return_val_if_reached ("");
}

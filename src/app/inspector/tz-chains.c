#include "app/inspector/tz-chains.h"

#include "app/inspector/tz-roster.h"
#include "base/tz-number.h"

#include <glib/gi18n.h>

enum
{
  /* A longer chain is not searched for newcomers. */
  MOST_COMPARED = 1000
};

typedef struct
{
  TzChains *chains;
  TzListing listing;
  TzRoster *roster;
} Chain;

struct _TzChains
{
  GtkBox parent_instance;

  Chain chains[TZ_N_LISTINGS];
  const TzGlimpse *glimpse;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (TzChains, tz_chains, GTK_TYPE_BOX)

static const TzTransactionRow *
get_transaction (const Chain *chain, guint index)
{
  return &g_array_index (chain->chains->glimpse->situation->listings[chain->listing], TzTransactionRow,
                         index);
}

static gboolean
is_newcomer (const Chain *chain, gint64 number)
{
  const TzGlimpse *glimpse = chain->chains->glimpse;
  const GArray *before = glimpse->earlier != NULL ? glimpse->earlier->listings[chain->listing] : NULL;

  if (before == NULL || before->len > MOST_COMPARED || glimpse->phase == TZ_PHASE_RUNNING)
    return FALSE;

  for (guint i = 0; i < before->len; i++)
    if (g_array_index (before, TzTransactionRow, i).number == number)
      return FALSE;

  return TRUE;
}

static void
fill_row (gpointer owner, TzTextRow *row, guint index)
{
  const Chain *chain = owner;
  const TzGlimpse *glimpse = chain->chains->glimpse;
  const TzTransactionRow *transaction = get_transaction (chain, index);
  gboolean is_active = transaction->where == TZ_WHERE_ACTIVE;
  g_autofree char *block = tz_glimpse_name_block (glimpse, transaction->block);
  g_autofree char *next = tz_glimpse_name_block (glimpse, transaction->next_block);
  g_autofree char *state = transaction->where == TZ_WHERE_FUTURE_EVENTS
                               ? tz_number_localize_time (transaction->due_time)
                               : g_strdup (tz_describe_where (transaction->where));
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT "\t%d\t%s\t%s\t%s", transaction->number,
                                           transaction->priority, block, next, state);

  tz_text_row_set_text (row, text);
  tz_widget_set_css_class (row, "active", is_active);
  tz_widget_set_css_class (row, "followed", transaction->number == glimpse->situation->followed);
  tz_widget_set_css_class (row, "changed", is_newcomer (chain, transaction->number));
}

static void
on_activated (Chain *chain, guint index)
{
  g_signal_emit (chain->chains, picked_signal, 0, get_transaction (chain, index));
}

void
tz_chains_show (TzChains *self, const TzGlimpse *glimpse)
{
  self->glimpse = glimpse;
  for (TzListing listing = 0; listing < TZ_N_LISTINGS; listing++)
    tz_roster_refill (self->chains[listing].roster, glimpse->situation->listings[listing]->len, 0);
}

static void
tz_chains_class_init (TzChainsClass *klass)
{
  picked_signal = g_signal_new ("picked", TZ_TYPE_CHAINS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                1, G_TYPE_POINTER);
}

static void
tz_chains_init (TzChains *self)
{
  static const double shares[] = { 0.13, 0.155, 0.23, 0.245, 0.24, 0 };
  const struct
  {
    const char *title;
    const char *last_heading;
    const char *explanation;
  } words[] = {
    [TZ_LISTING_CURRENT_EVENTS] = { _ ("Current events chain"), _ ("State"),
                                    _ ("Transactions that move at the present time, by priority.") },
    [TZ_LISTING_FUTURE_EVENTS] = { _ ("Future events chain"), _ ("Due at"),
                                   _ ("Transactions that move at a later time, earliest first.") },
    [TZ_LISTING_WAITING] = { _ ("Waiting elsewhere"), _ ("State"),
                             _ ("Transactions that cannot move until another lets them.") },
  };

  for (TzListing listing = 0; listing < TZ_N_LISTINGS; listing++)
    {
      Chain *chain = &self->chains[listing];
      g_autofree char *headings = g_strjoin ("\t", _ ("Number"), _ ("Priority"), _ ("In block (line)"),
                                             _ ("Next block"), words[listing].last_heading, NULL);

      *chain = (Chain){ self, listing, g_object_new (TZ_TYPE_ROSTER, NULL) };
      tz_roster_set_up (chain->roster, &(TzRosterPlan){ words[listing].title, words[listing].explanation,
                                                        headings, shares, fill_row, chain });
      g_signal_connect_swapped (chain->roster, "activated", G_CALLBACK (on_activated), chain);
      if (listing > 0)
        gtk_box_append (GTK_BOX (self), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (chain->roster));
    }
}

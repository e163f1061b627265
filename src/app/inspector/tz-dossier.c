#include "app/inspector/tz-dossier.h"

#include "app/common/tz-long-text.h"
#include "app/inspector/tz-roster.h"
#include "base/tz-number.h"

#include <glib/gi18n.h>

enum
{
  MOST_MENTIONS = 100
};

struct _TzDossier
{
  AdwBin parent_instance;

  GtkEditable *number;
  GtkLabel *facts;
  TzRoster *history;

  const TzGlimpse *glimpse;
  TzRunner *runner;
  gint64 picked;
  /* The one whose number was last put in the entry. */
  gint64 shown;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (TzDossier, tz_dossier, ADW_TYPE_BIN)

/* Facts */

static char *
describe_mention (const TzMention *mention)
{
  gboolean has_value = mention->value.kind != TZ_CELL_EMPTY;
  g_autofree char *value = tz_describe_value (&mention->value);

  switch (mention->entity_class)
    {
    case TZ_CLASS_PARAMETER:
      return g_strdup_printf ("%s = %s", mention->name, value);
    case TZ_CLASS_FACILITY:
      return has_value ? g_strdup_printf (_ ("facility %s, owned by transaction %s"), mention->name, value)
                       : g_strdup_printf (_ ("facility %s"), mention->name);
    case TZ_CLASS_STORAGE:
      return has_value ? g_strdup_printf (_ ("storage %s, units: %s"), mention->name, value)
                       : g_strdup_printf (_ ("storage %s"), mention->name);
    case TZ_CLASS_QUEUE:
      return g_strdup_printf (_ ("queue %s"), mention->name);
    case TZ_CLASS_TRANSACTION_GROUP:
      return g_strdup_printf (_ ("group %s"), mention->name);
    case TZ_CLASS_BLOCK:
      return g_strdup_printf (_ ("block number %s"), mention->name);
    default:
      return g_strdup (mention->name);
    }
}

static void
add_fact (GString *markup, const char *name, const char *value)
{
  g_autoptr (GString) shortened = g_string_new (NULL);
  g_autofree char *line = NULL;

  tz_text_append_shortened (shortened, value, strlen (value));
  line = g_markup_printf_escaped ("%s<span alpha='65%%'>%s:</span> %s", markup->len > 0 ? "\n" : "", name,
                                  shortened->str);
  g_string_append (markup, line);
}

static void
add_mentions (GString *markup, const char *name, const GArray *mentions)
{
  for (guint i = 0; i < MIN (mentions->len, MOST_MENTIONS); i++)
    {
      g_autofree char *words = describe_mention (&g_array_index (mentions, TzMention, i));

      add_fact (markup, name, words);
    }
  if (mentions->len > MOST_MENTIONS)
    {
      g_autofree char *rest = g_strdup_printf (_ ("%u more"), mentions->len - MOST_MENTIONS);

      add_fact (markup, name, rest);
    }
}

static void
add_time (GString *markup, const char *name, double time)
{
  g_autofree char *words = tz_number_localize_time (time);

  add_fact (markup, name, words);
}

static const TzIncident *
get_last_incident (const TzBiography *biography)
{
  return biography != NULL && biography->incidents->len > 0
             ? &g_array_index (biography->incidents, TzIncident, biography->incidents->len - 1)
             : NULL;
}

static void
add_facts (GString *markup, const TzTransactionView *view, const TzBiography *biography)
{
  const TzIncident *last = get_last_incident (biography);
  g_autofree char *priority = g_strdup_printf ("%d", view->row.priority);
  g_autofree char *family = g_strdup_printf ("%" G_GINT64_FORMAT, view->row.family);

  add_fact (markup, _ ("State"), tz_describe_where (view->row.where));
  if (view->row.where == TZ_WHERE_FUTURE_EVENTS)
    add_time (markup, _ ("Due at"), view->row.due_time);
  add_mentions (markup, _ ("Waits for"), view->awaited);
  if (last != NULL && view->row.where != TZ_WHERE_ACTIVE)
    add_time (markup, _ ("Waits since"), last->moment.clock);

  add_mentions (markup, _ ("Holds"), view->held);
  if (biography != NULL)
    add_mentions (markup, _ ("Holds"), biography->storages);

  add_fact (markup, _ ("Priority"), priority);
  add_time (markup, _ ("Mark time"), view->row.mark_time);
  if (view->row.family != view->row.number)
    add_fact (markup, _ ("Assembly set"), family);
  add_mentions (markup, _ ("Parameter"), view->parameters);
}

static const char *
explain_absence (const TzSituation *situation)
{
  if (situation->followed == 0)
    return _ ("No transaction is active. Pick one from a list, or type its number.");

  return get_last_incident (situation->biography) != NULL
             ? _ ("It has left the model.")
             : _ ("There is no such transaction at this moment.");
}

static void
show_facts (TzDossier *self)
{
  const TzSituation *situation = self->glimpse->situation;
  g_autoptr (GString) markup = g_string_new (NULL);

  if (situation->followed_view == NULL)
    {
      gtk_label_set_text (self->facts, explain_absence (situation));
      return;
    }

  add_facts (markup, situation->followed_view, situation->biography);
  gtk_label_set_markup (self->facts, markup->str);
}

/* History */

static const TzIncident *
get_incident (TzDossier *self, guint index)
{
  return &g_array_index (self->glimpse->situation->biography->incidents, TzIncident, index);
}

static const char *
describe_event (TzEventKind kind)
{
  switch (kind)
    {
    case TZ_EVENT_WAITS:
      return C_ ("transaction", "waits");
    case TZ_EVENT_PREEMPTED:
      return C_ ("transaction", "preempted");
    case TZ_EVENT_RESUMES:
      return C_ ("transaction", "resumes");
    case TZ_EVENT_DESTROYED:
      return C_ ("transaction", "leaves");
    default:
      return C_ ("transaction", "enters");
    }
}

static void
fill_row (gpointer owner, TzTextRow *row, guint index)
{
  TzDossier *self = owner;
  const TzIncident *incident = get_incident (self, index);
  g_autofree char *time = tz_number_localize_time (incident->moment.clock);
  g_autofree char *block = tz_glimpse_name_block (self->glimpse, incident->block);
  g_autofree char *text = g_strjoin ("\t", time, block, describe_event (incident->kind), NULL);

  tz_text_row_set_text (row, text);
}

/* It stays in view wherever the run goes, even if another is active there. */
static void
travel (TzDossier *self, const TzGoal *goal)
{
  tz_dossier_pick (self, self->shown);
  tz_runner_go (self->runner, goal);
}

static void
on_incident_activated (TzDossier *self, guint index)
{
  travel (self, &(TzGoal){ TZ_GOAL_MOMENT, .backward = TRUE, .moment = get_incident (self, index)->moment });
}

static void
activate_step (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TzDossier *self = TZ_DOSSIER (widget);

  travel (self, &(TzGoal){ TZ_GOAL_BLOCK, g_str_equal (name, "dossier.back"), self->shown });
}

/* The choice */

static void
activate_follow_active (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tz_dossier_pick (TZ_DOSSIER (widget), 0);
}

static void
on_number_edited (TzDossier *self)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self->number), "error");
}

static void
on_number_entered (TzDossier *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->number)));
  gint64 number = 0;

  if (*text == '\0' || g_ascii_string_to_signed (text, 10, 1, G_MAXINT64, &number, NULL))
    tz_dossier_pick (self, number);
  else
    gtk_widget_add_css_class (GTK_WIDGET (self->number), "error");
}

void
tz_dossier_pick (TzDossier *self, gint64 transaction)
{
  if (transaction == self->picked)
    return;

  self->picked = transaction;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dossier.follow-active", transaction != 0);
  g_signal_emit (self, picked_signal, 0);
}

gint64
tz_dossier_get_picked (TzDossier *self)
{
  return self->picked;
}

static void
show_number (TzDossier *self, gint64 number)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, number);
  g_autofree char *old = g_strdup_printf ("%" G_GINT64_FORMAT, self->shown);
  const char *typed = gtk_editable_get_text (self->number);
  gboolean is_being_typed = gtk_widget_get_state_flags (GTK_WIDGET (self->number))
                                & GTK_STATE_FLAG_FOCUS_WITHIN
                            && self->picked == 0 && *typed != '\0' && !g_str_equal (typed, old);

  if (number != self->shown && !is_being_typed)
    gtk_editable_set_text (self->number, number != 0 ? text : "");
  self->shown = number;
}

void
tz_dossier_show (TzDossier *self, const TzGlimpse *glimpse, TzRunner *runner)
{
  const TzSituation *situation = glimpse->situation;
  const TzBiography *biography = situation->biography;
  const TzIncident *last = get_last_incident (biography);
  gboolean can_step = situation->followed != 0 && !tz_runner_is_stale (runner);
  gboolean has_left = situation->followed_view == NULL && last != NULL;

  self->glimpse = glimpse;
  self->runner = runner;
  show_number (self, situation->followed);
  show_facts (self);
  tz_roster_refill (self->history, biography != NULL ? biography->incidents->len : 0,
                    biography != NULL ? biography->n_dropped : 0);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dossier.back",
                                 can_step && (biography == NULL || last != NULL));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dossier.forward",
                                 can_step && !has_left && glimpse->phase < TZ_PHASE_FINISHED);
}

static void
tz_dossier_class_init (TzDossierClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  picked_signal = g_signal_new ("picked", TZ_TYPE_DOSSIER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "dossier.back", NULL, activate_step);
  gtk_widget_class_install_action (widget_class, "dossier.forward", NULL, activate_step);
  gtk_widget_class_install_action (widget_class, "dossier.follow-active", NULL, activate_follow_active);

  g_type_ensure (TZ_TYPE_ROSTER);
  gtk_widget_class_set_css_name (widget_class, "dossier");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/inspector/tz-dossier.ui");
  gtk_widget_class_bind_template_child (widget_class, TzDossier, number);
  gtk_widget_class_bind_template_child (widget_class, TzDossier, facts);
  gtk_widget_class_bind_template_child (widget_class, TzDossier, history);
  gtk_widget_class_bind_template_callback (widget_class, on_incident_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_number_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_number_entered);
}

static void
tz_dossier_init (TzDossier *self)
{
  static const double shares[] = { 0.27, 0.44, 0.29, 0 };
  g_autofree char *headings = g_strjoin ("\t", _ ("Time"), _ ("Block (line)"), _ ("Event"), NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dossier.follow-active", FALSE);
  tz_roster_set_up (
      self->history,
      &(TzRosterPlan){
          _ ("Its path"),
          _ ("The blocks that it has passed, shown while the run stands still. Click one to go back to that moment."),
          headings, shares, fill_row, self, .keeps_to_end = TRUE });
}

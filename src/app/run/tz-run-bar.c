#include "app/run/tz-run-bar.h"

#include "base/tz-number.h"

#include <glib/gi18n.h>

struct _TzRunBar
{
  AdwBin parent_instance;

  GtkLabel *phase;
  GtkProgressBar *progress;
  GtkLabel *clock;
};

G_DEFINE_FINAL_TYPE (TzRunBar, tz_run_bar, ADW_TYPE_BIN)

static char *
describe_time (double time, TzPhase phase)
{
  /* The decimals of a large, racing clock are only flicker. */
  return phase == TZ_PHASE_RUNNING && time >= 1000 ? tz_number_localize (time, 0)
                                                   : tz_number_localize_time (time);
}

static char *
describe_clock (const TzRunStatus *status)
{
  g_autofree char *clock = describe_time (status->progress.clock, status->phase);
  g_autofree char *end = describe_time (status->progress.end_time, status->phase);

  if (status->phase != TZ_PHASE_FINISHED && status->progress.end_time > 0)
    return g_strdup_printf (_ ("Model time %s of %s"), clock, end);

  return g_strdup_printf (_ ("Model time %s"), clock);
}

void
tz_run_bar_show (TzRunBar *self, const TzRunStatus *status)
{
  static const char *const phases[] = {
    [TZ_PHASE_RUNNING] = NC_ ("run", "Running"),
    [TZ_PHASE_PAUSED] = NC_ ("run", "Paused"),
    [TZ_PHASE_FINISHED] = NC_ ("run", "Finished"),
    [TZ_PHASE_STOPPED_BY_USER] = NC_ ("run", "Stopped"),
    [TZ_PHASE_STOPPED_BY_MISTAKE] = NC_ ("run", "Stopped by an error"),
  };
  g_autofree char *clock = describe_clock (status);

  gtk_label_set_text (self->phase, g_dpgettext2 (NULL, "run", phases[status->phase]));
  gtk_label_set_text (self->clock, clock);

  if (status->phase == TZ_PHASE_RUNNING && status->progress.fraction == 0 && status->progress.steps > 0)
    gtk_progress_bar_pulse (self->progress);
  else
    gtk_progress_bar_set_fraction (self->progress,
                                   status->phase == TZ_PHASE_FINISHED ? 1 : status->progress.fraction);
}

static void
tz_run_bar_class_init (TzRunBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "runbar");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/run/tz-run-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TzRunBar, phase);
  gtk_widget_class_bind_template_child (widget_class, TzRunBar, progress);
  gtk_widget_class_bind_template_child (widget_class, TzRunBar, clock);
}

static void
tz_run_bar_init (TzRunBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

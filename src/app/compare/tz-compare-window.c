#include "app/compare/tz-compare-window.h"

#include "app/common/tz-choice.h"
#include "app/common/tz-output.h"
#include "app/compare/tz-changed-lines.h"
#include "app/compare/tz-comparison-chart.h"
#include "app/compare/tz-comparison-table.h"
#include "app/export/tz-copying.h"
#include "export/tz-comparison.h"
#include "export/tz-line-diff.h"

#include <glib/gi18n.h>

enum
{
  WIDEST_RUN_CHARS = 44
};

/* What is asked for, and what another thread makes of it. */
typedef struct
{
  GPtrArray *runs;
  guint first;
  guint second;
  gboolean only_changed;

  GStrv labels;
  TzSheet *sheet;
  GArray *changes;
} Comparison;

struct _TzCompareWindow
{
  AdwWindow parent_instance;

  GtkDropDown *first_choice;
  GtkDropDown *second_choice;
  GtkCheckButton *only_changed;
  TzComparisonTable *table;
  TzChangedLines *lines;
  TzComparisonChart *chart;

  TzDocument *model;
  /* The task whose comparison is on the screen, and the one that is to replace it. */
  GTask *shown;
  GTask *awaited;
  gboolean is_refilling;
};

G_DEFINE_FINAL_TYPE (TzCompareWindow, tz_compare_window, ADW_TYPE_WINDOW)

static void
free_comparison (gpointer data)
{
  g_autofree Comparison *self = data;

  g_ptr_array_unref (self->runs);
  g_strfreev (self->labels);
  tz_sheet_free (self->sheet);
  g_array_unref (self->changes);
}

static void
compare_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Comparison *self = data;
  const TzKeptRun *first = self->runs->pdata[self->first];
  const TzKeptRun *second = self->runs->pdata[self->second];

  self->labels = tz_kept_runs_tell_apart (self->runs);
  self->sheet = tz_comparison_sheet_new (first, second, self->only_changed);
  self->changes = tz_diff_lines (first->text, second->text);
  g_task_return_boolean (task, TRUE);
}

static void
offer_runs (TzCompareWindow *self, GtkDropDown *choice, GStrv labels, guint selected)
{
  self->is_refilling = TRUE;
  tz_drop_down_offer (choice, (const char *const *) labels);
  gtk_drop_down_set_selected (choice, selected);
  self->is_refilling = FALSE;
}

static void
enable_table_actions (TzCompareWindow *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "table.copy", self->shown != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "table.save", self->shown != NULL);
}

static void
on_compared (GObject *source, GAsyncResult *result, gpointer data)
{
  TzCompareWindow *self = data;
  const Comparison *comparison = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  offer_runs (self, self->first_choice, comparison->labels, comparison->first);
  offer_runs (self, self->second_choice, comparison->labels, comparison->second);
  tz_comparison_table_show (self->table, comparison->sheet);
  tz_changed_lines_show (self->lines, comparison->changes);
  tz_comparison_chart_show (self->chart, comparison->runs->pdata[comparison->first],
                            comparison->runs->pdata[comparison->second]);

  /* Only now has the table let go of the old sheet. */
  g_set_object (&self->shown, self->awaited);
  g_clear_object (&self->awaited);
  enable_table_actions (self);
}

/* The task holds no reference, since GTK lets no window outlive the one that it is transient for. */
static void
stop_waiting (TzCompareWindow *self)
{
  if (self->awaited != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->awaited));
  g_clear_object (&self->awaited);
}

static void
compare (TzCompareWindow *self, GPtrArray *runs, guint first, guint second)
{
  Comparison comparison = { tz_kept_runs_copy (runs), first, second,
                            gtk_check_button_get_active (self->only_changed) };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  stop_waiting (self);
  self->awaited = g_task_new (NULL, cancellable, on_compared, self);
  g_task_set_task_data (self->awaited, g_memdup2 (&comparison, sizeof comparison), free_comparison);
  g_task_run_in_thread (self->awaited, compare_in_thread);
}

static const Comparison *
get_latest (TzCompareWindow *self)
{
  return g_task_get_task_data (self->awaited != NULL ? self->awaited : self->shown);
}

static void
on_run_chosen (TzCompareWindow *self)
{
  const Comparison *latest;

  if (self->is_refilling)
    return;

  /* A newer list of runs that is on its way may be shorter than the one that was picked from. */
  latest = get_latest (self);
  compare (self, latest->runs, MIN (gtk_drop_down_get_selected (self->first_choice), latest->runs->len - 1),
           MIN (gtk_drop_down_get_selected (self->second_choice), latest->runs->len - 1));
}

static void
on_filter_toggled (TzCompareWindow *self)
{
  const Comparison *latest = get_latest (self);

  compare (self, latest->runs, latest->first, latest->second);
}

void
tz_compare_window_offer (TzCompareWindow *self, GPtrArray *runs)
{
  g_autofree char *title = g_strdup_printf (_ ("Runs of %s"), tz_document_get_name (self->model));

  gtk_window_set_title (GTK_WINDOW (self), title);
  compare (self, runs, runs->len - 2, runs->len - 1);
}

/* The table's commands */

static TzSheet *
copy_shown_sheet (TzCompareWindow *self)
{
  return tz_sheet_copy (((const Comparison *) g_task_get_task_data (self->shown))->sheet);
}

static void
copy_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TzCompareWindow *self = TZ_COMPARE_WINDOW (widget);

  tz_copy_sheet (GTK_WIDGET (self->table), copy_shown_sheet (self));
}

static gboolean
write_table (gpointer sheet, GFile *file, GError **error)
{
  return tz_sheet_save (sheet, file, error);
}

static void
save_table (GtkWidget *widget, const char *action, GVariant *extension)
{
  TzCompareWindow *self = TZ_COMPARE_WINDOW (widget);

  tz_output_save (GTK_WIDGET (self->table), self->model, _ ("Save the Table"), C_ ("file name", "comparison"),
                  g_variant_get_string (extension, NULL), write_table, copy_shown_sheet (self),
                  (GDestroyNotify) tz_sheet_free);
}

static void
tz_compare_window_dispose (GObject *object)
{
  TzCompareWindow *self = TZ_COMPARE_WINDOW (object);

  stop_waiting (self);
  self->is_refilling = TRUE;

  G_OBJECT_CLASS (tz_compare_window_parent_class)->dispose (object);
}

static void
tz_compare_window_finalize (GObject *object)
{
  TzCompareWindow *self = TZ_COMPARE_WINDOW (object);

  g_clear_object (&self->shown);
  g_object_unref (self->model);

  G_OBJECT_CLASS (tz_compare_window_parent_class)->finalize (object);
}

static void
tz_compare_window_class_init (TzCompareWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_compare_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = tz_compare_window_finalize;

  gtk_widget_class_install_action (widget_class, "table.copy", NULL, copy_table);
  gtk_widget_class_install_action (widget_class, "table.save", "s", save_table);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (TZ_TYPE_CHANGED_LINES);
  g_type_ensure (TZ_TYPE_COMPARISON_CHART);
  g_type_ensure (TZ_TYPE_COMPARISON_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/compare/tz-compare-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TzCompareWindow, first_choice);
  gtk_widget_class_bind_template_child (widget_class, TzCompareWindow, second_choice);
  gtk_widget_class_bind_template_child (widget_class, TzCompareWindow, only_changed);
  gtk_widget_class_bind_template_child (widget_class, TzCompareWindow, table);
  gtk_widget_class_bind_template_child (widget_class, TzCompareWindow, lines);
  gtk_widget_class_bind_template_child (widget_class, TzCompareWindow, chart);
  gtk_widget_class_bind_template_callback (widget_class, on_run_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_toggled);
}

static void
tz_compare_window_init (TzCompareWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tz_drop_down_shorten (self->first_choice, WIDEST_RUN_CHARS);
  tz_drop_down_shorten (self->second_choice, WIDEST_RUN_CHARS);
  enable_table_actions (self);
}

TzCompareWindow *
tz_compare_window_new (GtkWindow *parent, TzDocument *model)
{
  TzCompareWindow *self = g_object_new (TZ_TYPE_COMPARE_WINDOW, "transient-for", parent, NULL);

  self->model = g_object_ref (model);
  tz_comparison_chart_set_model (self->chart, model);

  return self;
}

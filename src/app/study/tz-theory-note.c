#include "app/study/tz-theory-note.h"

#include "app/common/tz-notice.h"
#include "app/common/tz-refresh.h"
#include "app/results/tz-section-table.h"
#include "export/tz-theory-sheet.h"
#include "study/tz-plan.h"

struct _TzTheoryNote
{
  GtkBox parent_instance;

  TzNotice *warning;
  TzSectionTable *table;

  TzViewContext *context;
};

/* A question to another thread, and its answer. */
typedef struct
{
  TzShownReport shown;
  /* May be NULL. */
  TzPlan *plan;

  TzSheet *sheet;
  char *warning;
} Inquiry;

G_DEFINE_FINAL_TYPE (TzTheoryNote, tz_theory_note, GTK_TYPE_BOX)

static gpointer
new_inquiry (gpointer self)
{
  TzViewContext *context = TZ_THEORY_NOTE (self)->context;
  Inquiry *inquiry;

  if (tz_view_context_get_report (context)->report == NULL)
    return NULL;

  inquiry = g_new0 (Inquiry, 1);
  tz_shown_report_set (&inquiry->shown, tz_view_context_get_report (context));
  inquiry->plan = tz_plan_load (tz_model_keys_get (tz_view_context_get_keys (context)));
  return inquiry;
}

static gpointer
inquire (gpointer data)
{
  Inquiry *inquiry = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (TzTheory) theory = tz_plan_find_theory (inquiry->plan, inquiry->shown.source->model, FALSE,
                                                     &error);

  if (error != NULL)
    inquiry->warning = g_strdup (error->message);
  else if (theory != NULL && !tz_queueing_is_steady (&theory->system))
    inquiry->warning = tz_queueing_describe (&theory->system);
  else if (theory != NULL)
    inquiry->sheet = tz_theory_sheet_new (theory, inquiry->shown.report);

  return inquiry;
}

static void
free_inquiry (gpointer data)
{
  g_autofree Inquiry *inquiry = data;

  tz_shown_report_set (&inquiry->shown, NULL);
  g_clear_pointer (&inquiry->plan, tz_plan_free);
  g_clear_pointer (&inquiry->sheet, tz_sheet_free);
  g_free (inquiry->warning);
}

static void
show_answer (gpointer widget, gpointer data)
{
  TzTheoryNote *self = widget;
  Inquiry *inquiry = data;

  tz_notice_set_text (self->warning, inquiry->warning);
  tz_section_table_show_sheet (self->table, g_steal_pointer (&inquiry->sheet));
  free_inquiry (inquiry);
}

static void
update (TzTheoryNote *self)
{
  static const TzRefresh inquiring = { new_inquiry, inquire, show_answer, free_inquiry };

  tz_refresh (self, &inquiring);
}

void
tz_theory_note_follow (TzTheoryNote *self, TzViewContext *context)
{
  TzModelKeys *keys = tz_view_context_get_keys (context);

  self->context = g_object_ref (context);
  g_signal_connect_object (context, "report-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "loaded", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "edited", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
tz_theory_note_finalize (GObject *object)
{
  g_clear_object (&TZ_THEORY_NOTE (object)->context);

  G_OBJECT_CLASS (tz_theory_note_parent_class)->finalize (object);
}

static void
tz_theory_note_class_init (TzTheoryNoteClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_theory_note_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "theorynote");
}

static void
tz_theory_note_init (TzTheoryNote *self)
{
  self->warning = g_object_new (TZ_TYPE_NOTICE, "css-classes", (const char *[]){ "caution", NULL }, NULL);
  self->table = TZ_SECTION_TABLE (tz_section_table_new_for_sheets (FALSE));
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->warning));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->table));
}

#include "results/tz-report.h"

TzReport *
tz_report_new (void)
{
  TzReport *self = g_atomic_rc_box_new0 (TzReport);

  self->moved_streams = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->carried = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->series = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_series_free);
  self->texts = g_string_chunk_new (1024);
  for (guint i = 0; i < TZ_N_SECTIONS; i++)
    self->cells[i] = g_array_new (FALSE, FALSE, sizeof (TzCell));

  return self;
}

TzReport *
tz_report_ref (TzReport *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_report (gpointer data)
{
  TzReport *self = data;

  g_clear_pointer (&self->model, tz_model_unref);
  g_array_unref (self->moved_streams);
  g_array_unref (self->carried);
  g_ptr_array_unref (self->series);
  g_clear_pointer (&self->timeline, tz_timeline_free);
  g_string_chunk_free (self->texts);
  for (guint i = 0; i < TZ_N_SECTIONS; i++)
    g_array_unref (self->cells[i]);
}

void
tz_report_unref (TzReport *self)
{
  g_atomic_rc_box_release_full (self, clear_report);
}

void
tz_report_add_row (TzReport *self, TzSectionKind section, const TzCell *cells)
{
  GArray *all = self->cells[section];
  guint first = all->len;

  g_array_append_vals (all, cells, tz_section_get (section)->n_columns);
  for (guint i = first; i < all->len; i++)
    {
      TzCell *cell = &g_array_index (all, TzCell, i);

      if (cell->kind == TZ_CELL_TEXT)
        cell->text = g_string_chunk_insert (self->texts, cell->text);
    }
}

guint
tz_report_count_rows (const TzReport *self, TzSectionKind section)
{
  return self->cells[section]->len / tz_section_get (section)->n_columns;
}

const TzCell *
tz_report_get_row (const TzReport *self, TzSectionKind section, guint row)
{
  g_return_val_if_fail (row < tz_report_count_rows (self, section), NULL);

  return &g_array_index (self->cells[section], TzCell, (gsize) row * tz_section_get (section)->n_columns);
}

const TzSeries *
tz_report_find_series (const TzReport *self, TzSeriesKind kind, const char *name)
{
  g_autofree char *wanted = g_utf8_strup (name, -1);

  for (guint i = 0; i < self->series->len; i++)
    {
      const TzSeries *series = self->series->pdata[i];

      if (series->kind == kind && g_str_equal (series->name, kind == TZ_SERIES_EXPRESSION ? name : wanted))
        return series;
    }

  return NULL;
}

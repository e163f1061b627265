#include "export/tz-theory-sheet.h"

#include "export/tz-filler.h"

#include <glib/gi18n.h>
#include <math.h>

/* With blanks around its operators, at which a narrow column can break it. */
static char *
loosen (const char *expression)
{
  GString *text = g_string_new (expression);

  g_string_replace (text, "+", " + ", 0);
  g_string_replace (text, "-", " - ", 0);
  g_string_replace (text, "/", " / ", 0);

  return g_string_free (text, text->len == 0);
}

TzSheet *
tz_theory_sheet_new (const TzTheory *theory, const TzReport *report)
{
  g_autofree char *name = tz_queueing_get_name (&theory->system);
  g_autofree char *title = g_strdup_printf (_ ("Simulation and theory for %s"), name);
  gboolean has_loss = theory->system.kind == TZ_QUEUEING_MMCK;
  int decimals = tz_choose_decimals (
      MIN (theory->figures[TZ_QUANTITY_SERVICE], theory->figures[TZ_QUANTITY_THROUGHPUT]));
  TzFiller filler = tz_filler_begin (title);

  tz_filler_add_column (&filler, _ ("Measure"), 0);
  tz_filler_add_column (&filler, _ ("Expression"), 0);
  tz_filler_add_column (&filler, _ ("Simulation"), decimals);
  tz_filler_add_theory_columns (&filler, decimals);

  for (TzQuantity quantity = 0; quantity < TZ_N_QUANTITIES; quantity++)
    {
      double simulated = tz_theory_measure (theory, quantity, report);
      double predicted = theory->figures[quantity];
      g_autofree char *expression = loosen (theory->expressions[quantity]);

      /* With one server, the number that is busy only repeats the utilization. */
      if (isnan (predicted) || (quantity == TZ_QUANTITY_LOSS && !has_loss)
          || (quantity == TZ_QUANTITY_BUSY_SERVERS && predicted == theory->figures[TZ_QUANTITY_UTILIZATION]))
        continue;

      tz_filler_put_text (&filler, tz_quantity_get_title (quantity));
      tz_filler_put_text (&filler, expression);
      tz_filler_put_number (&filler, simulated);
      tz_filler_put_theory (&filler, simulated, predicted);
    }

  return tz_filler_finish (&filler);
}

#include "app/common/tz-scrolled-windows.h"

#include <math.h>

/* As in GTK. */
#define PIXELS_TO_TOUCHPAD_UNIT 2.5

/* In GTK 4.8 a scrolled window listens to the desktop's choice of scroll bars for ever. A change of that
 * choice would call into those that have been freed. */
static gboolean
on_unrealize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_SCROLLED_WINDOW (widget))
    g_signal_handlers_disconnect_by_data (gtk_widget_get_settings (widget), widget);
  return TRUE;
}

void
tz_scrolled_windows_mend (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("unrealize", G_TYPE_FROM_CLASS (widget_class)), 0,
                              on_unrealize, NULL, NULL);
}

static gboolean
can_scroll (GtkAdjustment *adjustment, double delta)
{
  double value = gtk_adjustment_get_value (adjustment);

  return delta < 0
             ? value > gtk_adjustment_get_lower (adjustment)
             : value + gtk_adjustment_get_page_size (adjustment) + 1 <= gtk_adjustment_get_upper (adjustment);
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, GtkScrolledWindow *inner)
{
  GtkWidget *outer = gtk_widget_get_ancestor (gtk_widget_get_parent (GTK_WIDGET (inner)),
                                              GTK_TYPE_SCROLLED_WINDOW);
  GdkModifierType state = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  GtkAdjustment *page;
  double step;

  if (outer == NULL || (state & GDK_SHIFT_MASK) || fabs (dy) <= fabs (dx)
      || can_scroll (gtk_scrolled_window_get_vadjustment (inner), dy))
    return GDK_EVENT_PROPAGATE;

  page = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (outer));
  step = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL
             ? pow (gtk_adjustment_get_page_size (page), 2.0 / 3)
             : PIXELS_TO_TOUCHPAD_UNIT;
  gtk_adjustment_set_value (page, gtk_adjustment_get_value (page) + dy * step);
  return GDK_EVENT_STOP;
}

void
tz_scrolled_window_pass_wheel_on (GtkScrolledWindow *self)
{
  GtkEventController *controller = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

/* Keeps a widget up to date with something that another thread must work out. One question is asked at a
 * time, however fast the changes come, and none while the widget is out of view. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  /* NULL if there is nothing to work out. */
  gpointer (*ask) (gpointer widget);
  /* On the other thread. It uses up the question. */
  gpointer (*answer) (gpointer question);
  /* Takes the answer. */
  void (*show) (gpointer widget, gpointer answer);
  /* In place of `show`, if the widget has been closed, or is both out of view and outdated again. */
  GDestroyNotify drop;
} TzRefresh;

/* Call it whenever what the widget shows is outdated, always with the same static `how`. */
void tz_refresh (gpointer widget, const TzRefresh *how);

/* The models that come with the program. Each is written once, in English, and its comments are translated
 * when it is read. */

#pragma once

#include <glib.h>

typedef struct
{
  /* The first two paragraphs of its comments. */
  const char *title;
  const char *summary;
  char *text;
} TzExample;

/* File names, in the order of a course; ends with NULL. */
extern const char *const tz_example_names[];

/* `name` must be one of the above. */
TzExample *tz_example_read (const char *name);
void tz_example_free (TzExample *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzExample, tz_example_free)

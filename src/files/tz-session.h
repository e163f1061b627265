/* The window as it was left: its size and its tabs. docs/files.md describes the format. */

#pragma once

#include <glib.h>

/* In pixels; 0 for the default. */
typedef struct
{
  int editor_width;
  int editor_height;
} TzPanes;

typedef struct
{
  /* One of these two is set. */
  char *uri;
  char *example;
  /* NULL unless the user chose it. */
  char *encoding;
  /* Of the cursor, from 0. */
  int line;
  int column;
  gboolean is_in_front;
} TzSessionTab;

typedef struct
{
  /* 0 for the default. */
  int width;
  int height;
  gboolean is_maximized;
  TzPanes panes;
  /* Of TzSessionTab, whose strings it owns. */
  GArray *tabs;
} TzSession;

TzSession *tz_session_new (void);
void tz_session_free (TzSession *self);

/* Empty if none is stored, or if it is damaged or in the format of a later release. */
TzSession *tz_session_load (void);

/* A failure costs only convenience, so it is not reported. */
void tz_session_save (const TzSession *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzSession, tz_session_free)

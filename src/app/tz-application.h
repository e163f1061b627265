/* The IDE as a process: its style, its keys and its one window. */

#pragma once

#include <adwaita.h>

#define TZ_TYPE_APPLICATION (tz_application_get_type ())
G_DECLARE_FINAL_TYPE (TzApplication, tz_application, TZ, APPLICATION, AdwApplication)

/* This also sets the language of the process, so call it before anything is translated. */
TzApplication *tz_application_new (void);

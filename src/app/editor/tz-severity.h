/* How the weight of a message is shown. */

#pragma once

#include "lang/tz-diagnostic.h"

#include <glib/gi18n.h>

/* It is also the category of the marks in the gutter. */
static inline const char *
tz_severity_get_icon_name (TzSeverity severity)
{
  return (const char *[]){ "tz-note", "tz-warning", "tz-error" }[severity];
}

static inline const char *
tz_severity_get_title (TzSeverity severity)
{
  return (const char *[]){ _ ("Note"), _ ("Warning"), _ ("Error") }[severity];
}

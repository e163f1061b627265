/* Feeds the view's completion list. */

#pragma once

#include "app/editor/tz-editing.h"

#define TZ_TYPE_COMPLETER (tz_completer_get_type ())
G_DECLARE_FINAL_TYPE (TzCompleter, tz_completer, TZ, COMPLETER, GObject)

TzCompleter *tz_completer_new (TzEditing *editing);

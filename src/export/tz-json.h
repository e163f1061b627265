/* What every JSON document of ours does alike. */

#pragma once

#include "results/tz-report.h"

#include <json-glib/json-glib.h>

/* A whole number has no fraction; an empty cell, NAN and an infinity are null. */
void tz_json_set_cell (JsonObject *object, const char *key, const TzCell *cell);

char *tz_json_to_text (JsonObject *document);

/* The view's tooltip: a line's problems, its statement in plain words, and the word under the pointer. */

#pragma once

#include "app/editor/tz-editing.h"

void tz_hover_attach (TzEditing *editing);

/* What holds for a model whatever its text. */

#pragma once

#include "lang/tz-model.h"

/* It has errors or a tree that the engine can rely on, and all its places are in the text. */
void assert_sound (const TzModel *model, const char *text);

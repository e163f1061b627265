/* The engine's structures refer to one another, so they are all named here first. */

#pragma once

#include "engine/parts/tz-hints.h"
#include "engine/tz-simulation.h"
#include "lang/tz-limits.h"
#include "lang/tz-tree.h"

typedef struct _TzCode TzCode;
typedef struct _TzCohort TzCohort;
typedef struct _TzEntity TzEntity;
typedef struct _TzInstruction TzInstruction;
typedef struct _TzName TzName;
typedef struct _TzOperand TzOperand;
typedef struct _TzReference TzReference;
typedef struct _TzTransaction TzTransaction;

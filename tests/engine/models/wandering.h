/* A user who does everything that a debugger offers, at random. */

#pragma once

#include "debug/tz-debugger.h"

/* Gives one order, follows it for a while, and looks around. */
void wander (TzDebugger *debugger, GRand *random);

/* `natural`, the default method. docs/gait.md explains it. */
#pragma once

#include "walk/method.h"

extern const method NATURAL_METHOD;

/* The `rest` method. */
#pragma once

#include "walk/method.h"

extern const method REST_METHOD;

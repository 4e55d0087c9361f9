/* The `predict` method. */
#pragma once

#include "walk/method.h"

extern const method PREDICT_METHOD;

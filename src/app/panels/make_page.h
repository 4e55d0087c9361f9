/* The side panel's page for making a creature: surprises, parts, coat and colours. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/column.h"

void make_page(column *c, workspace *w);

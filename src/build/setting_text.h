/* A setting's value to and from text. */
#pragma once

#include "build/settings.h"

/* Fills setting_width(s) doubles, or says why not. `key` is only for the message. */
bool setting_parse(const setting *s, const char *key, const char *text, double *value,
                   char message[SETTING_MESSAGE_SIZE]);
/* A given value is written in full, so that it reads back the same; a derived one is rounded. */
void setting_format(const setting *s, const double *value, bool given,
                    char text[SETTING_VALUE_SIZE]);

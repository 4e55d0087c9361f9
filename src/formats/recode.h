/* Other encodings to UTF-8: through iconv, or in a browser through TextDecoder. */
#pragma once

#include "text/buffer.h"

/* `unit_size` is the bytes in the encoding's shortest character. What is not valid in it becomes
 * U+FFFD. False if the system lacks the encoding. */
bool recode(const char *bytes, size_t size, const char *encoding, size_t unit_size, buffer *out);

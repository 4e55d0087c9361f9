/* The one function of inih that creature_file.c calls. */
#pragma once

typedef char *ini_reader(char *line, int size, void *stream);
typedef int ini_handler(void *user, const char *section, const char *name, const char *value);

/* Returns the number of the first line that is wrong, or 0. */
int ini_parse_stream(ini_reader *read, void *stream, ini_handler *handle, void *user);

/* The lines come already tidied, with no comments and only single spaces, so all that is left is to
 * split them. */
#include "formats/web/ini.h"

#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 200 }; /* as in inih */

int ini_parse_stream(ini_reader *read, void *stream, ini_handler *handle, void *user)
{
    char line[LINE_SIZE], section[LINE_SIZE] = "";
    for (int number = 1; read(line, LINE_SIZE, stream); number++) {
        char *mark = strpbrk(line, "=:");
        if (line[0] == '[') {
            snprintf(section, sizeof section, "%.*s", (int)strcspn(line + 1, "]"), line + 1);
        } else if (mark) {
            const char *value = mark + 1 + (mark[1] == ' ');
            *(mark > line && mark[-1] == ' ' ? mark - 1 : mark) = '\0';
            if (!handle(user, section, line, value))
                return number;
        } else if (line[0]) {
            return number;
        }
    }
    return 0;
}

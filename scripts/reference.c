/* Prints the tables at the end of docs/creatures.md. `make reference` runs it. */
#include "../tests/support/reference.h"

#include <stdio.h>

int main(void)
{
    buffer text = {0};
    creature_write_reference(&text);
    bool written = !text.failed && fputs(buffer_text(&text), stdout) >= 0;
    buffer_free(&text);
    return !written;
}

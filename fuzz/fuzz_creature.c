/* Creature files, and the raw keys and values that --set and gp_build_set take. */
#include "harness.h"

#include "formats/creature_file.h"

#include <string.h>

static void require_round_trip(const gp_build *build)
{
    buffer first = {0}, second = {0};
    source in;
    creature_write(&first, build, NULL);
    require(source_from_bytes(&in, "again", first.data, first.length, NULL));
    gp_build *again = creature_read(&in, NULL);
    require(again != NULL);
    creature_write(&second, again, NULL);
    require(strcmp(first.data, second.data) == 0);
    gp_build_destroy(again);
    source_close(&in);
    buffer_free(&first);
    buffer_free(&second);
}

static void set_each_line(char *text)
{
    gp_build *build = gp_build_create();
    for (char *key = strtok(text, "\n"); key; key = strtok(NULL, "\n")) {
        char *equals = strchr(key, '='), value[200];
        if (equals)
            *equals = '\0';
        gp_build_set(build, key, equals ? equals + 1 : NULL);
        gp_build_get(build, key, value, sizeof value);
    }
    gp_build_problem(build);
    gp_build_destroy(build);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    source in;
    failure why = {""};
    if (!open_input(&in, data, size))
        return 0;
    gp_build *build = creature_read(&in, &why);
    if (!build)
        require_message(&why);
    else if (hash_input(data, size) >> 28 == 0) /* slow, so only now and then */
        require_round_trip(build);
    gp_build_destroy(build);
    set_each_line(in.text.data);
    source_close(&in);
    return 0;
}

#include "support/check.h"

#include "base/vec.h"
#include "terrain/terrain.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void check_numbers(double actual, double expected, double tolerance, const char *file, int line)
{
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%.12g is not within %g of %.12g\n", actual, tolerance, expected);
    _fail(file, line);
}

void check_points(gp_vec2 actual, gp_vec2 expected, double tolerance, const char *file, int line)
{
    if (vec_distance(actual, expected) <= tolerance)
        return;
    print_error("(%.12g, %.12g) is not within %g of (%.12g, %.12g)\n", actual.x, actual.y,
                tolerance, expected.x, expected.y);
    _fail(file, line);
}

void check_between(double actual, double low, double high, const char *file, int line)
{
    if (actual >= low && actual <= high)
        return;
    print_error("%.12g is not between %.12g and %.12g\n", actual, low, high);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%.600s\"\n", part, text ? text : "(null)");
    _fail(file, line);
}

/* SplitMix64. */
uint64_t dice_bits(dice *d)
{
    uint64_t bits = d->state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

double dice_between(dice *d, double low, double high)
{
    return mix(low, high, (double)(dice_bits(d) >> 11) * 0x1p-53);
}

size_t dice_below(dice *d, size_t count) { return (size_t)(dice_bits(d) % count); }

bool dice_chance(dice *d, double probability) { return dice_between(d, 0, 1) < probability; }

static scratch_path joined(const char *folder, const char *name)
{
    scratch_path path;
    int length = snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    assert_in_range(length, 1, sizeof path.text - 1);
    return path;
}

scratch_path scratch_create(void)
{
    const char *parent = getenv("TMPDIR");
    scratch_path folder = joined(parent && *parent ? parent : "/tmp", "gaitpad-test-XXXXXX");
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void scratch_remove(const scratch_path *folder)
{
    enum { OPEN_FOLDERS = 16 };
    assert_int_equal(nftw(folder->text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
}

scratch_path scratch_file(const scratch_path *folder, const char *name)
{
    return joined(folder->text, name);
}

scratch_path scratch_write(const scratch_path *folder, const char *name, const void *bytes,
                           size_t size)
{
    scratch_path path = scratch_file(folder, name);
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

char *scratch_read(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        fail_msg("cannot read %s", path);
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    size_t length = (size_t)ftell(file);
    rewind(file);
    char *bytes = calloc(length + 1, 1);
    assert_non_null(bytes);
    assert_int_equal(fread(bytes, 1, length, file), length);
    fclose(file);
    if (size)
        *size = length;
    return bytes;
}

size_t terrain_point_count(const gp_terrain *terrain)
{
    size_t count = 0;
    for (size_t i = 0; i < terrain_shape_count(terrain); i++) {
        gp_shape_id id = terrain_shape_at(terrain, i);
        for (size_t k = 0; terrain_ring_size(terrain, id, k) > 0; k++)
            count += terrain_ring_size(terrain, id, k);
    }
    return count;
}

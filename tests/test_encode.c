/* PNG, SVG and GIF, each read back by a library that did not write it. */
#include "draw/picture_text.h"
#include "formats/source.h"
#include "render/gif.h"
#include "render/png.h"
#include "render/renderer.h"
#include "render/svg.h"
#include "support/pixels.h"
#include "text/buffer.h"

#include <expat.h>
#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { WIDTH = 240, HEIGHT = 150, FRAMES = 30 };

static const char AWKWARD_TEXT[] = "<b> & \"é\"  ]]>";
static const colour LATECOMER = RGB(0xff00c8);

/* One of every kind of item. A disc moves with the frame, and another comes half way through. */
static void draw_sampler(picture *p, renderer *r, bool transparent, int frame)
{
    picture_begin(p, WIDTH, HEIGHT, 1.5, renderer_ruler(r));
    if (!transparent)
        picture_rect(p, p->area, 0, colour_of(0xf8f6f0));
    picture_clipped_group(p, "1 <clipped> & named", (rect){4, 4, 120, 60});
    picture_capsule(p, vec(10, 10), vec(60, 70), 12, 4, colour_of(0x2060c0));
    picture_circle(p, vec(100, 40), 30, (pen){colour_of(0xdd8800), 2, 5});
    picture_end_group(p);
    picture_faded_group(p, "faded", 0.6);
    picture_rect(p, (rect){100, 60, 50, 30}, 6, colour_of(0x0b9a82));
    picture_arrow(p, vec(90, 90), vec(150, 50), (pen){colour_of(0x202020), 3, 0});
    picture_end_group(p);
    picture_sector(p, vec(30, 80), 15, 0, 4, (colour){200, 0, 0, 128});
    picture_disc(p, vec(60 + 0.7 * frame, 85), 6, colour_of(0x502080));
    if (frame >= FRAMES / 2)
        picture_disc(p, vec(145, 12), 8, LATECOMER);
    picture_text(p, vec(85, 22), AWKWARD_TEXT,
                 (text_style){colour_of(0), 12, ALIGN_CENTRE, FACE_PLAIN});
}

static image sampler_image(renderer *r, bool transparent, int frame)
{
    picture p = {0};
    draw_sampler(&p, r, transparent, frame);
    image im = rendered(r, &p);
    picture_free(&p);
    return im;
}

static FILE *create(const scratch_path *path)
{
    FILE *file = fopen(path->text, "wb");
    assert_non_null(file);
    return file;
}

/* ---- PNG ---- */

static char *png_bytes(const scratch_path *path, const image *im, const char *text, size_t *size)
{
    FILE *file = create(path);
    assert_true(encode_png(file, im, text));
    fclose(file);
    return scratch_read(path->text, size);
}

static void a_png_holds_the_same_pixels_and_always_the_same_bytes(void **state)
{
    scratch_path folder = scratch_create(), path = scratch_file(&folder, "a.png");
    for (int transparent = 0; transparent <= 1; transparent++) {
        image im = sampler_image(*state, transparent, 0);
        size_t size, size_again;
        char *bytes = png_bytes(&path, &im, "{}", &size),
             *again = png_bytes(&path, &im, "{}", &size_again);
        assert_int_equal(size, size_again);
        assert_memory_equal(bytes, again, size);
        image read = png_as_cairo_reads_it(path.text);
        assert_int_equal(pixels_apart(&im, &read, 1), 0);
        assert_int_equal(colour_at(&read, WIDTH - 1, HEIGHT - 1).a, transparent ? 0 : 255);
        free(bytes);
        free(again);
        image_destroy(&im);
        image_destroy(&read);
    }
    scratch_remove(&folder);
}

static void a_png_carries_its_scene_compressed(void **state)
{
    const struct {
        const char *text, *chunk;
        size_t header; /* from the chunk's type to its zlib stream */
    } cases[] = {{"{\"version\": 1}", "zTXtgaitpad", 13},
                 {"{\"caption\": \"Größe\"}", "iTXtgaitpad", 16}};
    scratch_path folder = scratch_create(), path = scratch_file(&folder, "a.png");
    image im = sampler_image(*state, false, 0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        size_t size, at = 0;
        char *bytes = png_bytes(&path, &im, cases[i].text, &size), text[64] = "";
        while (at + 32 < size && strcmp(bytes + at, cases[i].chunk) != 0)
            at++;
        at += cases[i].header;
        uLongf length = sizeof text - 1;
        assert_int_equal(uncompress((Bytef *)text, &length, (Bytef *)bytes + at, size - at), Z_OK);
        assert_string_equal(text, cases[i].text);
        free(bytes);
    }
    image_destroy(&im);
    scratch_remove(&folder);
}

static void a_large_scene_goes_outside_the_text_chunk_and_comes_back_whole(void **state)
{
    scratch_path folder = scratch_create(), path = scratch_file(&folder, "a.png");
    image im = sampler_image(*state, false, 0);
    buffer text = {0};
    for (dice d = {1}; text.length < 3 << 20;) /* enough for two chunks once deflated */
        buffer_printf(&text, "%llx", (unsigned long long)dice_bits(&d));
    size_t size;
    char *bytes = png_bytes(&path, &im, text.data, &size);
    for (size_t at = 0; at + 12 < size; at++)
        assert_true(memcmp(bytes + at, "Xtgaitpad", 9) != 0);
    source in;
    assert_true(source_open(&in, path.text, NULL) && strcmp(in.text.data, text.data) == 0);
    source_close(&in);
    buffer_free(&text);
    free(bytes);
    image_destroy(&im);
    scratch_remove(&folder);
}

/* ---- SVG ---- */

static void note_element(void *context, const char *name, const char **attributes)
{
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, "inkscape:label") == 0)
            buffer_printf(context, "[%s %s]", name, attributes[1]);
}

static void note_text(void *context, const char *text, int length)
{
    buffer_add_bytes(context, text, (size_t)length);
}

static void write_sampler_svg(renderer *r, bool transparent, const scratch_path *path)
{
    picture p = {0};
    draw_sampler(&p, r, transparent, 0);
    FILE *file = create(path);
    assert_true(encode_svg(file, &p));
    fclose(file);
    picture_free(&p);
}

static void an_svg_has_real_text_and_named_groups(void **state)
{
    scratch_path folder = scratch_create(), path = scratch_file(&folder, "a.svg");
    write_sampler_svg(*state, false, &path);
    size_t size;
    char *bytes = scratch_read(path.text, &size);
    buffer found = {0};
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, &found);
    XML_SetStartElementHandler(parser, note_element);
    XML_SetCharacterDataHandler(parser, note_text);
    assert_int_equal(XML_Parse(parser, bytes, (int)size, true), XML_STATUS_OK);
    assert_contains(buffer_text(&found), AWKWARD_TEXT);
    assert_contains(buffer_text(&found), "[g 1 <clipped> & named]");
    assert_contains(buffer_text(&found), "[g faded]");
    XML_ParserFree(parser);
    buffer_free(&found);
    free(bytes);
    scratch_remove(&folder);
}

static void an_svg_looks_like_the_png(void **state)
{
    scratch_path folder = scratch_create();
    scratch_path svg = scratch_file(&folder, "a.svg"), png = scratch_file(&folder, "a.png");
    for (int transparent = 0; transparent <= 1; transparent++) {
        write_sampler_svg(*state, transparent, &svg);
        char command[3 * SCRATCH_PATH_SIZE];
        snprintf(command, sizeof command, "rsvg-convert -o '%s' '%s'", png.text, svg.text);
        assert_int_equal(system(command), 0);
        image ours = sampler_image(*state, transparent, 0),
              theirs = png_as_cairo_reads_it(png.text);
        /* Only the letters differ, for each has its own way to fit them to pixels. */
        assert_in_range(pixels_apart(&ours, &theirs, 128), 0, 300);
        const int BELOW_TEXT = 48;
        image a = {ours.pixels + (ptrdiff_t)BELOW_TEXT * WIDTH, WIDTH, HEIGHT - BELOW_TEXT, WIDTH},
              b = a;
        b.pixels = theirs.pixels + (ptrdiff_t)BELOW_TEXT * WIDTH;
        assert_int_equal(pixels_apart(&a, &b, 48), 0);
        image_destroy(&ours);
        image_destroy(&theirs);
    }
    scratch_remove(&folder);
}

/* ---- GIF ---- */

static GifFileType *sampler_gif(renderer *r, bool transparent, const scratch_path *path)
{
    FILE *file = create(path);
    gif *g = gif_begin(file, WIDTH, HEIGHT, transparent);
    assert_non_null(g);
    for (int frame = 0; frame < FRAMES; frame++) {
        image im = sampler_image(r, transparent, frame);
        assert_true(gif_add_frame(g, &im, 1.0 / FRAMES));
        image_destroy(&im);
    }
    assert_true(gif_end(g));
    fclose(file);
    int error;
    GifFileType *read = DGifOpenFileName(path->text, &error);
    assert_non_null(read);
    assert_int_equal(DGifSlurp(read), GIF_OK);
    assert_true(read->SWidth == WIDTH && read->SHeight == HEIGHT && read->ImageCount == FRAMES);
    return read;
}

/* Plays a frame on the screen as a viewer would, and returns its delay. */
static int play_frame(GifFileType *read, int frame, image *screen)
{
    GraphicsControlBlock control, before = {0};
    assert_int_equal(DGifSavedExtensionToGCB(read, frame, &control), GIF_OK);
    if (frame > 0)
        DGifSavedExtensionToGCB(read, frame - 1, &before);
    if (before.DisposalMode == DISPOSE_BACKGROUND)
        memset(screen->pixels, 0, sizeof(uint32_t[HEIGHT][WIDTH]));
    const SavedImage *part = &read->SavedImages[frame];
    GifImageDesc at = part->ImageDesc;
    for (int i = 0; i < at.Width * at.Height; i++) {
        GifColorType c = read->SColorMap->Colors[part->RasterBits[i]];
        if (part->RasterBits[i] != control.TransparentColor)
            screen->pixels[(at.Top + i / at.Width) * WIDTH + at.Left + i % at.Width] =
                0xff000000U | (uint32_t)(c.Red << 16 | c.Green << 8 | c.Blue);
    }
    return control.DelayTime;
}

static void assert_screen_shows(const image *screen, const image *im)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        colour wanted = colour_at(im, i % WIDTH, i / WIDTH),
               shown = colour_at(screen, i % WIDTH, i / WIDTH);
        wanted = wanted.a < 128 ? (colour){0} : (colour){wanted.r, wanted.g, wanted.b, 255};
        assert_true(colour_gap(wanted, shown) <= 72);
    }
}

static void a_gif_plays_back_its_frames_in_their_time(void **state)
{
    scratch_path folder = scratch_create(), path = scratch_file(&folder, "a.gif");
    for (int transparent = 0; transparent <= 1; transparent++) {
        GifFileType *read = sampler_gif(*state, transparent, &path);
        image screen = image_create(WIDTH, HEIGHT);
        int hundredths = 0, error;
        for (int frame = 0; frame < FRAMES; frame++) {
            hundredths += play_frame(read, frame, &screen);
            assert_within((double)hundredths, 100.0 * (frame + 1) / FRAMES, 0.5);
            image im = sampler_image(*state, transparent, frame);
            assert_screen_shows(&screen, &im);
            image_destroy(&im);
        }
        /* Flat colours are exact, even one that the first frame lacked. */
        assert_int_equal(colour_gap(colour_at(&screen, 217, 18), LATECOMER), 0);
        assert_int_equal(colour_gap(colour_at(&screen, 20, 20), colour_of(0x2060c0)), 0);
        if (!transparent) /* only the moving disc is stored again */
            assert_in_range(read->SavedImages[3].ImageDesc.Width, 1, 24);
        image_destroy(&screen);
        DGifCloseFile(read, &error);
    }
    scratch_remove(&folder);
}

static void a_failed_write_is_reported(void **state)
{
    char little[64];
    picture p = {0};
    draw_sampler(&p, *state, false, 0);
    image im = rendered(*state, &p);
    FILE *full = fmemopen(little, sizeof little, "w");
    assert_non_null(full);
    setvbuf(full, NULL, _IONBF, 0);
    assert_false(encode_png(full, &im, NULL));
    assert_false(encode_svg(full, &p));
    gif *g = gif_begin(full, WIDTH, HEIGHT, false);
    assert_true(gif_add_frame(g, &im, 1));
    assert_false(gif_end(g));
    assert_false(gif_end(gif_begin(full, WIDTH, HEIGHT, false))); /* with no frames */
    fclose(full);
    image_destroy(&im);
    picture_free(&p);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_holds_the_same_pixels_and_always_the_same_bytes),
        cmocka_unit_test(a_png_carries_its_scene_compressed),
        cmocka_unit_test(an_svg_has_real_text_and_named_groups),
        cmocka_unit_test(an_svg_looks_like_the_png),
        cmocka_unit_test(a_gif_plays_back_its_frames_in_their_time),
        cmocka_unit_test(a_failed_write_is_reported),
        cmocka_unit_test(a_large_scene_goes_outside_the_text_chunk_and_comes_back_whole),
    };
    return cmocka_run_group_tests(tests, with_renderer, without_renderer);
}

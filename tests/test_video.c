/* Videos, read back by ffprobe. These are the only tests that need ffmpeg. */
#include "support/program.h"

#include "cli/cli.h"
#include "support/desktop.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define PROBE "ffprobe -v error -count_frames -of csv=p=0 -show_entries "
#define STREAM "stream=codec_name,width,height,pix_fmt,r_frame_rate,nb_read_frames "
#define SHORT "gaitpad record --from 1 --time 1.2 --fps 30 "

static void each_format_has_the_size_rate_and_length_asked_for(void **state)
{
    shell *sh = *state;
    shell_ok(sh, SHORT "--size 160x90 -o a.mp4");
    assert_contains(shell_ok(sh, PROBE STREAM "a.mp4"), "h264,160,90,yuv420p,30/1,6");
    shell_ok(sh, SHORT "--size 161x91 -o a.webm");
    assert_contains(shell_ok(sh, PROBE STREAM "a.webm"), "vp9,161,91,yuv420p,30/1,6");
    shell_run(sh, SHORT "--size 161x91 -o odd.mp4");
    assert_contains(sh->errors, "even width");
    assert_contains(shell_ok(sh, PROBE STREAM "odd.mp4"), "h264,161,91,");
    /* ffprobe cannot read an animated WebP. */
    shell_ok(sh, SHORT "--size 161x91 -o a.webp");
    assert_string_equal(shell_ok(sh, "identify -format %s,%W,%H; a.webp"),
                        "0,161,91;1,161,91;2,161,91;3,161,91;4,161,91;5,161,91;");
}

static void a_frame_looks_like_the_picture_of_its_moment(void **state)
{
    shell *sh = *state;
    shell_ok(sh, SHORT "--size 320x180 -o a.mp4");
    shell_ok(sh, "gaitpad shot --time 1 --size 320x180 -o shot.png");
    shell_ok(sh, "ffmpeg -v error -i a.mp4 -frames:v 1 frame.png");
    assert_between(shell_difference(sh, "frame.png", "shot.png", 12), 0, 0.02);

    shell_ok(sh, SHORT "--size 160x90 --transparent -o a.webm");
    shell_ok(sh, "ffmpeg -v error -c:v libvpx-vp9 -i a.webm -frames:v 1 clear.png");
    decoded clear = shell_decode(sh, "clear.png");
    assert_true(decoded_pixel(&clear, 2, 2)[3] < 4 && decoded_pixel(&clear, 2, 88)[3] > 250);
    free(clear.bytes);
}

static void a_name_is_never_an_option_or_a_protocol(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "mkdir -- -an:a");
    shell_ok(sh, SHORT "--size 32x32 '--output=-an:a/-y $(b):%d.mp4'");
    assert_string_equal(shell_ok(sh, "ls -A -- -an:a"), "-y $(b):%d.mp4\n");
}

static bool has_begun(const void *sh) { return strstr(shell_listing((shell *)sh), ".gaitpad-"); }

static void a_failure_or_ctrl_c_leaves_the_old_file_and_nothing_else(void **state)
{
    shell *sh = *state;
    shell_write(sh, "old.mp4", "old");
    pid_t process = shell_start(sh, "gaitpad record --time 3000 -o old.mp4");
    desktop_await(has_begun, sh, "the export to begin");
    kill(process, SIGINT);
    assert_int_equal(shell_wait(sh, process), 128 + SIGINT);

    sh->file_size_limit = 3000;
    shell_fails(sh, SHORT "-o old.mp4", STATUS_FAILED, "ffmpeg failed");
    sh->variables[0] = "PATH=/nonexistent";
    shell_fails(sh, SHORT "-o old.mp4", STATUS_FAILED, "apt install ffmpeg");
    sh->variables[0] = NULL;
    assert_string_equal(shell_listing(sh), "old.mp4 ");
    assert_string_equal(shell_ok(sh, "cat old.mp4"), "old");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(each_format_has_the_size_rate_and_length_asked_for),
        SHELL_TEST(a_frame_looks_like_the_picture_of_its_moment),
        SHELL_TEST(a_name_is_never_an_option_or_a_protocol),
        SHELL_TEST(a_failure_or_ctrl_c_leaves_the_old_file_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Runs a command line: opens the window, or does one of the headless commands. */
#pragma once

enum { STATUS_DONE, STATUS_FAILED /* bad input or a failed write */, STATUS_WRONG_USAGE };

/* Returns the exit status. */
int cli_main(int argc, char **argv);

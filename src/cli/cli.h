/* The whole program, apart from main so that tests can link it. */
#ifndef GAITPAD_CLI_CLI_H
#define GAITPAD_CLI_CLI_H

enum { STATUS_DONE, STATUS_FAILED /* bad input or a failed write */, STATUS_WRONG_USAGE };

/* Returns the exit status. */
int cli_main(int argc, char **argv);

#endif

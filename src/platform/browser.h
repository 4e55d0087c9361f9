/* What only a browser has. These functions exist nowhere else, so call them under IN_BROWSER. */
#pragma once

#include "text/failure.h"

#ifdef __wasm__
#define IN_BROWSER 1
#else
#define IN_BROWSER 0
#endif

/* Shows the browser's own dialog. The file that is picked arrives as a dropped one. */
void browser_ask_for_file(void);
void browser_show_tutorial(void);
/* Puts a scene's text in the page's address, and that on the clipboard. False if it is too long. */
bool browser_share(const char *scene_text);

enum { LIMIT_LINK_CHARACTERS = 500000 }; /* web/sandbox/link.ts repeats it */

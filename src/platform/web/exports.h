/* How the module and the page call each other.
 *
 * A function that is declared but never defined is imported from the page, by its name. So web/host
 * implements much of src/platform's headers directly, and the C files in folders named web hold
 * only what would need a struct's layout. */
#pragma once

/* Goes before the definition of a function that the page calls. web/host/module.ts lists them. */
#define EXPORTED(name) __attribute__((export_name(#name))) name

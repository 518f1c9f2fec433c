/* The sandtable program.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "sand-application.h"
#include "sand-formats.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

#ifdef M_TOP_PAD
  /* Left alone, a worker's heap grows a page at a time, and each system call stalls the main thread too.
   * Setting that also fixes the size from which blocks are mapped apart, which is too low for tiles. */
  mallopt (M_TOP_PAD, 32 << 20);
  mallopt (M_MMAP_THRESHOLD, 4 << 20);
#endif

  sand_init ();
  application = sand_application_new ();
  return g_application_run (application, argc, argv);
}

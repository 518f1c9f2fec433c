/* What each program does first.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <locale.h>
#include <signal.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "sand-formats.h"

void
sand_init (void)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* A limit on the size of files should be a failed write, like any other. */
  signal (SIGXFSZ, SIG_IGN);
#ifdef M_MXFAST
  /* Sweeping up the fast bins after a large tree is freed took half the time of reading a great battle. */
  mallopt (M_MXFAST, 0);
#endif
}

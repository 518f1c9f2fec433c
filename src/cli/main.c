/* sandtable-cli.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <signal.h>

#include "sand-cli.h"

int
main (int argc, char **argv)
{
  sand_init ();
  /* A limit on the size of files should be a failed write, like any other. */
  signal (SIGXFSZ, SIG_IGN);

  return sand_cli_run (argc, argv);
}

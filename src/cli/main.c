/* sandtable-cli.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-cli.h"
#include "sand-workers.h"

int
main (int argc, char **argv)
{
  int status;

  sand_init ();
  status = sand_cli_run (argc, argv);
  sand_workers_finish ();
  return status;
}

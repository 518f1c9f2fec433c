/* sandtable-cli.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-cli.h"
#include "sand-workers.h"

int
main (int argc, char **argv)
{
  sand_init ();

  return sand_workers_finish (sand_cli_run (argc, argv));
}

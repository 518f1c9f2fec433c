/* The sandtable program.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-application.h"
#include "sand-formats.h"
#include "sand-workers.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  sand_init ();
  application = sand_application_new ();
  return sand_workers_finish (g_application_run (application, argc, argv));
}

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
  int status;

  sand_init ();
  application = sand_application_new ();
  status = g_application_run (application, argc, argv);
  sand_workers_finish ();
  return status;
}

/* The networks on which phones could reach this computer. Finding them sends nothing.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gio/gio.h>

typedef struct
{
  char *interface; /* such as "wlan0" */
  GInetAddress *address;
  gboolean wireless;
} SandLocalAddress;

/* An array of SandLocalAddress: IPv4 only, the likeliest first, and loopback last. */
GArray *sand_dup_local_addresses (void);

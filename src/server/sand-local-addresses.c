/* Listing this computer's networks.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-local-addresses.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

static void
clear_address (gpointer data)
{
  SandLocalAddress *self = data;

  g_free (self->interface);
  g_object_unref (self->address);
}

/* Phones are on the wireless network or behind the cable, and not among containers or in a tunnel. */
static int
rank (const SandLocalAddress *self)
{
  if (g_inet_address_get_is_loopback (self->address))
    return 3;

  return self->wireless ? 0 : self->interface[0] == 'e' ? 1 : 2;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return rank (a) - rank (b);
}

GArray *
sand_dup_local_addresses (void)
{
  GArray *addresses = g_array_new (FALSE, FALSE, sizeof (SandLocalAddress));
  struct ifaddrs *all;

  g_array_set_clear_func (addresses, clear_address);
  if (getifaddrs (&all) != 0)
    return addresses;

  for (const struct ifaddrs *each = all; each != NULL; each = each->ifa_next)
    if (each->ifa_addr != NULL && each->ifa_addr->sa_family == AF_INET && (each->ifa_flags & IFF_RUNNING))
      {
        const struct sockaddr_in *socket_address = (gconstpointer) each->ifa_addr;
        SandLocalAddress address = {
          g_strdup (each->ifa_name),
          g_inet_address_new_from_bytes ((const guint8 *) &socket_address->sin_addr, G_SOCKET_FAMILY_IPV4),
          g_str_has_prefix (each->ifa_name, "wl"),
        };

        g_array_append_val (addresses, address);
      }

  freeifaddrs (all);
  g_array_sort (addresses, compare_ranks);
  return addresses;
}

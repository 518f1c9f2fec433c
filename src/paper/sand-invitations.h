/* The players’ codes on paper, to be cut apart and handed out.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <cairo.h>

#include "sand-geometry.h"

#define SAND_INVITATIONS_A_PAGE 6

typedef struct
{
  char *name;
  char *url;
} SandInvitation;

/* One page of an array of SandInvitation, on a sheet of @size points. */
void sand_invitations_draw (GArray *invitations, const char *title, guint page, SandPoint size, cairo_t *cr);

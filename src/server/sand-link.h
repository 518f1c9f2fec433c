/* The way in for one seat, for the table or for the umpire.
 *
 * Properties: "name", "url", "connected" and "done", which are read-only; and "mode", a SandLinkMode as a
 * guint, for a drop-down to bind to.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

typedef enum
{
  SAND_LINK_WATCH,
  SAND_LINK_PROPOSE, /* all that it asks goes to the queue */
  SAND_LINK_ACT,     /* what draws no objection happens at once */
} SandLinkMode;

extern const SandChoice sand_link_modes[];

#define SAND_TYPE_LINK (sand_link_get_type ())
G_DECLARE_FINAL_TYPE (SandLink, sand_link, SAND, LINK, GObject)

/* The seat's id, "table" or "umpire". */
const char *sand_link_get_id (SandLink *self);
const char *sand_link_get_name (SandLink *self);
/* NULL for the table and the umpire. */
SandSide *sand_link_get_side (SandLink *self);
/* It holds the token, so it is a key. NULL while the server is not running. */
const char *sand_link_get_url (SandLink *self);
gboolean sand_link_is_connected (SandLink *self);
/* Whether its player has said that he is done with this phase. */
gboolean sand_link_is_done (SandLink *self);

void sand_link_set_mode (SandLink *self, SandLinkMode mode);
/* Gives it a new token, and drops whoever came with the old one. */
void sand_link_revoke (SandLink *self);

/* One link in the Invite Players dialog: whose it is, how he stands, and what he may do.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-link.h"

#define SAND_TYPE_LINK_ROW (sand_link_row_get_type ())
G_DECLARE_FINAL_TYPE (SandLinkRow, sand_link_row, SAND, LINK_ROW, GtkListBoxRow)

GtkWidget *sand_link_row_new (SandLink *link, SandView *view);
SandLink *sand_link_row_get_link (SandLinkRow *self);

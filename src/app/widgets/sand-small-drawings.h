/* The small drawings that panels show: a playing card, dice, a piece's badge and a side's colour.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-render.h"

/* The theme now in force. @widget is redrawn when that changes, once it has been passed to the second. */
SandTheme sand_theme_get (void);
void sand_theme_follow (GtkWidget *widget);

GtkWidget *sand_card_picture_new (int height);
void sand_card_picture_set (GtkWidget *picture, SandCard card);

/* Up to @most of the real dice of @roll, from the one at @first. NULL if it has none to show. */
GtkWidget *sand_dice_picture_new (const SandRoll *roll, int size, int first, int most);

GtkWidget *sand_badge_new (int height);
/* A piece's symbol, a side's colour or, for NULL, nothing. Call it again to redraw. */
void sand_badge_set (GtkWidget *badge, SandView *view, SandAnyEntity entity);

/* A popover that takes a real card in two clicks, rank and suit in either order. "picked" carries the
 * SandCard.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-model.h"

#define SAND_TYPE_CARD_PICKER (sand_card_picker_get_type ())
G_DECLARE_FINAL_TYPE (SandCardPicker, sand_card_picker, SAND, CARD_PICKER, GtkPopover)

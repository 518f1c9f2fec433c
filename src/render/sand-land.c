/* The colours of a table of sand, grass or snow.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-land.h"

static const SandLandColours lands[] = {
[SAND_LAND_DESERT] = {
.ground = 0xe4cf9f,
.low = 0xd8bd85,
.high = 0xf0e1b9,
.paper = 0xf2e6c8,
.hill_foot = 0xdec38b,
.hill_top = 0xb98a52,
.contour = 0x86592b,
.shade = 0x3d2a10,
.road = 0xf2e6c6,
.rut = 0xbfa26d,
.verge = 0xa98a56,
.town = 0xc7b48c,
.rough = 0xa8936f,
.rock = 0xc9bca4,
.marsh = 0x93b088,
.scrub = 0xaaab68,
.wood = 0x6e8645,
.bush = 0x6c7a3c,
.tree = 0x3c6134,
.tree_other = 0x5f7c38,
.leaf_light = 0xdbe58c,
.bank = 0x93aa62,
.shore = 0xd9c797,
.shallows = 0x93c6c6,
.deeps = 0x4f93b0,
.earth = 0xbf9d66,
.headland = 0x8b7c45,
.crops = { 0xb9bf72, 0xd6bf6a, 0xa7b56c, 0xc9c47c },
.furrow = 0x44561e,
},
[SAND_LAND_GRASS] = {
.ground = 0xadc47c,
.low = 0x93b366,
.high = 0xc8d794,
.paper = 0xdde8bf,
.hill_foot = 0xb4c87c,
.hill_top = 0xd9d398,
.contour = 0x5f6f30,
.shade = 0x26340f,
.road = 0xeadcb4,
.rut = 0xb59b68,
.verge = 0x86814a,
.town = 0xcbc29c,
.rough = 0xa3a27a,
.rock = 0xcfcab8,
.marsh = 0x7fae94,
.scrub = 0x86a055,
.wood = 0x527a3c,
.bush = 0x52763a,
.tree = 0x2f5c32,
.tree_other = 0x4f7c36,
.leaf_light = 0xd3e58a,
.bank = 0x6f9c52,
.shore = 0xb9b783,
.shallows = 0x8fc2cc,
.deeps = 0x4a8cb4,
.earth = 0xab9364,
.headland = 0x62793a,
.crops = { 0xe2c968, 0xb99a6a, 0xdcc672, 0xa9bd62 },
.furrow = 0x5a4a1c,
},
[SAND_LAND_SNOW] = {
.ground = 0xeaf0f5,
.low = 0xd3dfeb,
.high = 0xffffff,
.paper = 0xfafcfe,
.hill_foot = 0xe0e9f2,
.hill_top = 0xffffff,
.contour = 0x6f8aa8,
.shade = 0x274468,
.road = 0xd3ccc2,
.rut = 0x8f8578,
.verge = 0x9aa5b1,
.town = 0xcfd0d0,
.rough = 0xaeb8c2,
.rock = 0xf4f7fa,
.marsh = 0xb7cfd6,
.scrub = 0xc2c6c0,
.wood = 0xaebfc4,
.bush = 0x7d7565,
.tree = 0x2a4f45,
.tree_other = 0x3c6252,
.leaf_light = 0xffffff,
.bank = 0xb4c8d8,
.shore = 0xfbfdff,
.shallows = 0xcfe5ee,
.deeps = 0x74a5c4,
.earth = 0xb5b1ab,
.headland = 0x8e949a,
.crops = { 0xe9edef, 0xdfe3e4, 0xeceae2, 0xe2e8ee },
.furrow = 0x6b5f52,
},
};

SandLand
sand_board_get_land (const SandBoard *board)
{
  SandMapStyle style = board != NULL ? sand_board_get_style (board) : SAND_STYLE_SAND;

  return style == SAND_STYLE_GRASS  ? SAND_LAND_GRASS
         : style == SAND_STYLE_SNOW ? SAND_LAND_SNOW
                                    : SAND_LAND_DESERT;
}

const SandLandColours *
sand_land_get_colours (SandLand land)
{
  return &lands[land];
}

gboolean
sand_board_is_country (const SandBoard *board)
{
  return sand_board_is_grid (board)
         && sand_board_get_legend (board)->grounds != sand_legend_get_usual (FALSE).grounds;
}

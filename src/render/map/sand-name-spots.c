/* Where a name may stand among pieces that are packed close.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-name-spots.h"

#include <math.h>

#include "sand-country-art.h"

#define SPOTS_IN_RING 12
#define RING_PITCH 11 /* pixels */
/* How much of a cell's edge a name may cover, in cells. */
#define OVERHANG 0.1
/* Another piece must be this much further from a name than its own is, in the widths of its own. */
#define CLEARANCE 0.3

gboolean
sand_board_is_close_packed (const SandBoard *board)
{
  return sand_board_get_style (board) == SAND_STYLE_TOWN_PLAN
         || (sand_board_is_grid (board) && !sand_board_is_country (board));
}

gboolean
sand_spot_covers (const SandBoard *board, SandBounds label, SandSquareType ground)
{
  if (!sand_board_is_grid (board))
    return FALSE;

  for (int y = (int) lround (label.top + OVERHANG); y <= lround (label.bottom - OVERHANG); y++)
    for (int x = (int) lround (label.left + OVERHANG); x <= lround (label.right - OVERHANG); x++)
      if (sand_board_get_square (board, x, y) == ground)
        return TRUE;

  return FALSE;
}

static double
measure (const SandBox *label, const SandCounter *counter)
{
  return sand_box_distance (label, &counter->box, NULL, NULL);
}

/* A figure's name could be taken only for a figure's, a door's for a door's, and so on. */
static gboolean
are_alike (const SandCounter *a, const SandCounter *b)
{
  return a->family == b->family
         && sand_symbol_is_door (a->look.symbol) == sand_symbol_is_door (b->look.symbol);
}

gboolean
sand_spot_is_plainly_for (const SandScene *scene, const SandBox *label, const SandCounter *counter)
{
  double least = measure (label, counter) + CLEARANCE * counter->box.width;
  g_autoptr (GPtrArray) near =
    sand_scene_query (scene, sand_bounds_grow (sand_box_get_bounds (label), least), G_MAXUINT);

  for (guint i = 0; i < near->len; i++)
    {
      const SandCounter *other = near->pdata[i];

      if (other != counter && are_alike (other, counter) && other->nesting == 0
          && !sand_symbol_fills_zone (other->look.symbol) && measure (label, other) < least)
        return FALSE;
    }

  return TRUE;
}

SandPoint
sand_spot_find_far (const SandBox *piece, const SandLabel *label, int spot)
{
  int ring = spot / SPOTS_IN_RING, place = spot % SPOTS_IN_RING;
  /* Straight down, up and to the sides come before the slants between. */
  int twelfths = (6 + 3 * (place % 4) + place / 4) % SPOTS_IN_RING;
  SandPoint way = sand_point_advance ((SandPoint){ 0, 0 }, 360.0 * twelfths / SPOTS_IN_RING, 1);
  double gap = RING_PITCH * (ring + 1), reach = MAX (fabs (way.x), fabs (way.y));

  return (SandPoint){ piece->centre.x + way.x / reach * ((piece->width + label->width) / 2 + gap),
                      piece->centre.y + way.y / reach * ((piece->depth + label->height) / 2 + gap) };
}

void
sand_spot_find_leader (SandBounds label, const SandBox *piece, SandPoint ends[2])
{
  ends[0] = (SandPoint){ CLAMP (piece->centre.x, label.left, label.right),
                         CLAMP (piece->centre.y, label.top, label.bottom) };
  ends[1] =
    sand_point_advance (piece->centre, sand_point_bearing (piece->centre, ends[0]), piece->width * 0.35);
}

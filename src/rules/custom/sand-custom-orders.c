/* What the automatic player makes of written orders: the place that they name, and nothing else.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-bounds.h"
#include "sand-custom-autoplay.h"

/* The piece's first message that is not empty, folded for comparing; or NULL. */
static char *
dup_orders (SandPiece *piece)
{
  GPtrArray *values = custom_get (piece)->values;

  for (guint i = 0; i < values->len; i++)
    {
      const CustomValue *value = values->pdata[i];
      const char *text =
        (value->property.flags & SAND_PROSE) && sand_find_property (piece, &value->key) != NULL
          ? sand_value_get_text (sand_get (piece, &value->key))
          : NULL;

      if (text != NULL && *text != '\0')
        return g_utf8_casefold (text, -1);
    }

  return NULL;
}

/* The end of the last place where @orders have @name as whole words, or NULL. */
static const char *
find_mention (const char *orders, const char *name)
{
  g_autofree char *folded = name != NULL && *name != '\0' ? g_utf8_casefold (name, -1) : NULL;
  const char *last = NULL;

  for (const char *at = orders; folded != NULL && (at = strstr (at, folded)) != NULL; at++)
    if ((at == orders || !g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (at))))
        && !g_unichar_isalnum (g_utf8_get_char (at + strlen (folded))))
      last = at + strlen (folded);

  return last;
}

/* The last that is named. “The old mill” names the Old Mill, and not the Mill. */
static const SandTerrain *
find_place (SandGame *game, const char *orders)
{
  const SandBoard *board = sand_game_get_board (game);
  const SandTerrain *place = NULL;
  const char *latest = NULL;

  for (guint i = 0; orders != NULL && i < sand_board_get_n_terrain (board); i++)
    {
      const SandTerrain *terrain = sand_board_get_terrain (board, i);
      const char *end =
        sand_terrain_kind_is_line (terrain->kind) ? NULL : find_mention (orders, terrain->name);

      if (end != NULL
          && (place == NULL || end > latest
              || (end == latest && strlen (terrain->name) > strlen (place->name))))
        {
          latest = end;
          place = terrain;
        }
    }

  return place;
}

gboolean
custom_read_orders (SandPiece *piece, SandGoal *goal)
{
  SandGame *game = sand_get_game (piece);
  g_autofree char *orders = dup_orders (piece);
  const SandTerrain *place = find_place (game, orders);

  for (guint i = 0; orders != NULL && place == NULL && i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *other = sand_game_get_piece (game, i);
      g_autofree char *theirs = sand_piece_get_side (other) == sand_piece_get_side (piece)
                                    && find_mention (orders, sand_get_name (other)) != NULL
                                  ? dup_orders (other)
                                  : NULL;

      place = find_place (game, theirs);
    }
  if (place != NULL)
    *goal = (SandGoal){ sand_bounds_to_box (place->bounds).centre, .terrain = place };

  return place != NULL;
}

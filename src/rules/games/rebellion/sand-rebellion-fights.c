/* Which charge or melee comes next. In the melee phase the game keeps how many pieces, from the first, have
 * none to come, so that the prompt need not look at them all after every step.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

static const SandProperty game_properties[] = {
  { "charges-settled", N_ ("Pieces Before the Next Charge"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_INTERNAL },
  { "melees-settled", N_ ("Pieces Before the Next Melee"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_INTERNAL },
  { "settled-among", N_ ("Pieces When Those Were Counted"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_INTERNAL },
  /* Saved games may hold this, and nothing reads it. */
  { "unsettled", N_ ("Unsettled Fights"), .type = SAND_VALUE_LIST, .flags = SAND_INTERNAL,
    .item = &sand_piece_item },
  {},
};

static gboolean
has_melee_to_fight (SandPiece *piece)
{
  return sand_has (piece, KEY_FIGHTING) && !sand_is_set (piece, KEY_FOUGHT);
}

/* A count is void once a piece has come or gone. */
static guint
count_settled (SandGame *game, const SandIntKey *key)
{
  return (guint) sand_get_int (game, KEY_SETTLED_AMONG) == sand_game_get_n_pieces (game)
           ? (guint) sand_get_int (game, key)
           : 0;
}

static void
recount (SandResolution *r,
         SandPiece *changed,
         const SandIntKey *key,
         gboolean (*is_waiting) (SandPiece *piece))
{
  SandGame *game = sand_get_game (changed);
  guint count = count_settled (game, key);

  if (is_waiting (changed))
    count = MIN (count, sand_piece_get_index (changed));
  while (count < sand_game_get_n_pieces (game) && !is_waiting (sand_game_get_piece (game, count)))
    count++;

  sand_set_int (r, game, key, (int) count);
}

static void
settle (SandResolution *r, SandEntity *entity)
{
  SandGame *game = sand_get_game (entity);

  if (rebellion_get_phase (game) != REBELLION_PHASE_MELEE)
    sand_unset (r, game, KEY_SETTLED_AMONG);
  else if (SAND_IS_PIECE (entity))
    {
      recount (r, SAND_PIECE (entity), KEY_CHARGES_SETTLED, rebellion_has_charge_to_settle);
      recount (r, SAND_PIECE (entity), KEY_MELEES_SETTLED, has_melee_to_fight);
      sand_set_int (r, game, KEY_SETTLED_AMONG, (int) sand_game_get_n_pieces (game));
    }
}

/* The first unit that is @wanted, and whose @enemy is in sight. */
static SandPiece *
find (SandView *view,
      const SandIntKey *settled,
      gboolean (*wanted) (SandPiece *unit),
      const SandPieceKey *enemy)
{
  SandGame *game = sand_view_get_game (view);

  for (guint i = count_settled (game, settled); i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);

      if (wanted (unit) && sand_get_piece (unit, enemy) != NULL)
        return unit;
    }

  return NULL;
}

/* A melee is told from the side of a unit that charged into it, if there is one. */
static SandPiece *
find_attacker (SandView *view, SandPiece *unit)
{
  g_autoptr (GPtrArray) fighters = rebellion_dup_fighters (unit, sand_get_piece (unit, KEY_FIGHTING));

  for (guint i = 0; i < fighters->len; i++)
    {
      SandPiece *fighter = g_ptr_array_index (fighters, i);

      if (rebellion_melee_is_due (fighter) && sand_is_set (fighter, KEY_CHARGED)
          && sand_get_piece (fighter, KEY_CHARGING) == sand_get_piece (fighter, KEY_FIGHTING)
          && sand_get_piece (fighter, KEY_FIGHTING) != NULL)
        return fighter;
    }

  return unit;
}

SandPiece *
rebellion_find_next_fight (SandView *view)
{
  SandPiece *unit = find (view, KEY_CHARGES_SETTLED, rebellion_charge_is_due, KEY_CHARGING);

  if (unit != NULL)
    return unit;

  unit = find (view, KEY_MELEES_SETTLED, rebellion_melee_is_due, KEY_FIGHTING);
  return unit != NULL ? find_attacker (view, unit)
                      : find (view, KEY_CHARGES_SETTLED, rebellion_has_charge_to_settle, KEY_CHARGING);
}

void
rebellion_add_fights (SandRules *rules)
{
  static const SandChapter chapter = { .settle = settle };

  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_chapter (rules, &chapter);
}

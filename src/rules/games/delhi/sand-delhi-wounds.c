/* Wounds (D8, D10).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

static const SandProperty wounding_columns[] = {
  { "officer", N_ ("Needed Against an Officer"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 6 },
  { "other", N_ ("Needed Against Anyone Else"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 6 },
  {},
};

static const SandTable wounding_table = { "wounding", N_ ("Wounding"), "D8 T", NULL, wounding_columns };

/* D8. A blast has no attacker, so its victim rolls. */
gboolean
delhi_roll_to_wound (SandResolution *r, SandPiece *roller, SandPiece *target)
{
  int need = sand_figure_int (sand_get_game (target), &wounding_table, 0,
                              sand_is_kind (target, KIND_OFFICER) ? COLUMN_OFFICER : COLUMN_OTHER);

  if (roller != target)
    return sand_roll_test (r, roller, "D8 T", N_ ("To wound"), need);

  return sand_roll_favouring (r, SAND_FAVOURS_ENEMY, roller, "D8 T", N_ ("To wound"),
                              &(SandDice){ SAND_DICE_TEST, 1, 6, need, .bonus = 0 })
         >= need;
}

void
delhi_wound (SandResolution *r, SandPiece *target)
{
  if (sand_is_kind (target, KIND_OFFICER) && sand_deed_is_secret (r))
    {
      sand_add_int (r, target, KEY_WOUNDS, 1);
      sand_announce (r, "D13 R", N_ ("{piece} takes a wound, which will show in the mob phase"), target);
    }
  else if (sand_is_kind (target, KIND_OFFICER))
    {
      sand_add_int (r, target, KEY_WOUNDS, 1);
      sand_announce_as (r, SAND_WEIGHT_SETBACK, "D8 T",
                        NP_ ("{piece} now has {n} wound", "{piece} now has {n} wounds"), target,
                        delhi_count_wounds (target));

      /* Nobody else may go for a man who has fallen earlier in the same step. */
      if (delhi_count_wounds (target) >= delhi_officer_figure (target, COLUMN_OUT_AT))
        sand_settle (r);
    }
  else if (sand_is_kind (target, KIND_MOB))
    {
      sand_add_int (r, target, KEY_FIGURES, -1);
      sand_announce (r, "D8 R", NP_ ("{piece}: down to {n} figure", "{piece}: down to {n} figures"), target,
                     sand_get_seeming_int (target, KEY_FIGURES));
    }
  else
    {
      sand_set_choice (r, target, KEY_STATUS, DELHI_STATUS_OUT);
      sand_announce_as (r, SAND_WEIGHT_LOSS, "D8 R", N_ ("{piece} is killed"), target);
    }
}

void
delhi_hit_every_figure (SandResolution *r, SandPiece *roller, SandPiece *target)
{
  if (delhi_is_blind (target))
    delhi_reveal (r, target);

  for (int left = sand_has (target, KEY_FIGURES) ? sand_get_int (target, KEY_FIGURES) : 1; left > 0; left--)
    if (delhi_roll_to_wound (r, roller, target))
      delhi_wound (r, target);
}

void
delhi_add_wounds (SandRules *rules)
{
  sand_rules_add_table (rules, &wounding_table);
}

/* Small arms and gunfire, at troops and at structures (B6, B12, B13, B19, B22).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-bundok-private.h"

const SandChoice bundok_weapons[] = {
  { "hand-weapons", N_ ("Hand weapons") }, { "musket", N_ ("Muskets") },
  { "carbine", N_ ("Carbines") },          { "rifle", N_ ("Rifles") },
  { "machine-gun", N_ ("Machine gun") },   { "light-gun", N_ ("Light gun") },
  { "field-gun", N_ ("Field gun") },       { "medium-gun", N_ ("Medium gun") },
  { "heavy-gun", N_ ("Heavy gun") },       {},
};

static const SandProperty weapon_columns[] = {
  { "range", N_ ("Range"), .type = SAND_VALUE_DISTANCE, .max = 1000 },
  { "dice", N_ ("Dice"), N_ ("Left empty for small arms, which roll by the figure."), SAND_VALUE_INTEGER,
    .max = 100 },
  {},
};

static const SandProperty fire_columns[] = {
  { "figures-per-die", N_ ("Figures per Die"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 100 },
  { "short", N_ ("Needed up to Half Range"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 6 },
  { "long", N_ ("Needed Beyond"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 6 },
  { "soft", N_ ("Penalty for Soft Cover"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "hard", N_ ("Penalty for Hard Cover"), .type = SAND_VALUE_INTEGER, .max = 6 },
  {},
};

static const SandTable weapon_table = { "weapons", N_ ("Weapons"), "B6 S", bundok_weapons, weapon_columns };
static const SandTable fire_table = { "fire", N_ ("Fire"), "B6 S", NULL, fire_columns };

static double
get_range (SandGame *game, int weapon)
{
  return sand_figure_number (game, &weapon_table, weapon, COLUMN_RANGE);
}

void
bundok_add_ranges (SandGame *game, int weapon, SandReach *reach)
{
  reach->long_range = MAX (reach->long_range, get_range (game, weapon));
  reach->short_range = reach->long_range / 2;
}

/* B6 */
static int
count_dice (SandResolution *r, SandPiece *firer, int weapon)
{
  SandGame *game = sand_get_game (firer);
  int dice = sand_figure_int (game, &weapon_table, weapon, COLUMN_DICE);
  int figures = sand_is_unit (firer) ? sand_get_int (firer, KEY_FIGURES) : 1;

  if (dice == 0)
    {
      int share = MAX (1, sand_figure_int (game, &fire_table, 0, COLUMN_FIGURES_PER_DIE));

      dice = (figures + share - 1) / share;
      sand_explain (r, "B6 S",
                    NP_ ("{weapon}, {figures} figures: {n} die", "{weapon}, {figures} figures: {n} dice"),
                    &bundok_weapons[weapon], figures, dice);
    }
  else if (sand_is_unit (firer) && bundok_count_quarters_lost (firer) >= 2)
    {
      dice = (dice + 1) / 2;
      sand_explain (
        r, "B6 S",
        NP_ ("{weapon} with half its crew lost: {n} die", "{weapon} with half its crew lost: {n} dice"),
        &bundok_weapons[weapon], dice);
    }
  else
    sand_explain (r, "B6 S", NP_ ("{weapon}: {n} die", "{weapon}: {n} dice"), &bundok_weapons[weapon], dice);

  return dice;
}

static int
count_most_dice (SandResolution *r, const SandShot *shot, const SandWeapon *weapon)
{
  return count_dice (r, weapon->crew, weapon->type);
}

const SandFireRules bundok_fire_rules = {
  .weapons = bundok_weapons,
  .first_gun = BUNDOK_WEAPON_LIGHT_GUN,
  .get_range = get_range,
  .count_most_dice = count_most_dice,
  .aim_citation = "B6 S",
  .range_citation = "B6 S",
  .weapon_citation = "B19 T",
};

static int
get_cover_penalty (const SandShot *shot)
{
  if (shot->at_structure || shot->cover == SAND_COVER_NONE)
    return 0;

  return sand_figure_int (sand_get_game (shot->firer), &fire_table, 0,
                          shot->cover == SAND_COVER_HARD ? COLUMN_HARD : COLUMN_SOFT);
}

/* B6 */
static int
roll_weapon (SandResolution *r, const SandShot *shot, const SandWeapon *weapon, gconstpointer data)
{
  const BundokSway *sway = data;
  SandGame *game = sand_get_game (shot->firer);
  gboolean is_short = shot->range <= get_range (game, weapon->type) / 2;
  int dice = count_dice (r, weapon->crew, weapon->type);
  int penalty = get_cover_penalty (shot);
  int need = sand_figure_int (game, &fire_table, 0, is_short ? COLUMN_SHORT : COLUMN_LONG);

  sand_explain (r, "B6 S",
                is_short ? N_ ("{range} is short range: {need}+") : N_ ("{range} is long range: {need}+"),
                sand_inches (shot->range), need);
  if (penalty > 0)
    sand_explain (r, "B6 S", N_ ("{cover}: −{penalty}"), &sand_covers[shot->cover], penalty);

  need += penalty - sway->bonus;
  if (need > 6)
    sand_explain (r, "B6 S", N_ ("A 6 always hits"));

  return bundok_roll_pool (r, shot->firer, *sway, "B6 S", N_ ("Fire"), dice, MIN (6, need));
}

double
bundok_estimate_fire (SandPiece *firer, GArray *weapons, double range, SandCover cover, gboolean at_structure)
{
  SandGame *game = sand_get_game (firer);
  double hits = 0;

  for (guint i = 0; i < weapons->len; i++)
    {
      int weapon = g_array_index (weapons, SandWeapon, i).type,
          dice = sand_figure_int (game, &weapon_table, weapon, COLUMN_DICE);
      int need = sand_figure_int (game, &fire_table, 0,
                                  range <= get_range (game, weapon) / 2 ? COLUMN_SHORT : COLUMN_LONG)
                 + (int) cover;

      if (range <= get_range (game, weapon) && (!at_structure || weapon >= BUNDOK_WEAPON_LIGHT_GUN))
        hits += (dice > 0 || !sand_is_unit (firer) ? dice : sand_get_int (firer, KEY_FIGURES) / 2.0)
                * MAX (1, 7 - need) / 6;
    }

  return hits;
}

/* Casualties inside a structure are dealt round its units, and none is wasted while any of them has figures.
 */
static void
hit_occupants (SandResolution *r, SandPiece *structure, int hits)
{
  g_autoptr (GPtrArray) occupants = sand_dup_occupants (structure);
  g_autofree int *shares = g_new0 (int, occupants->len + 1);

  for (int dealt = 0, round = 0; dealt < hits && round < hits; round++)
    for (guint i = 0; i < occupants->len && dealt < hits; i++)
      if (shares[i] < sand_get_int (g_ptr_array_index (occupants, i), KEY_FIGURES))
        {
          shares[i]++;
          dealt++;
        }

  for (guint i = 0; i < occupants->len; i++)
    bundok_take_casualties (r, g_ptr_array_index (occupants, i), shares[i]);
}

static void
fire (SandResolution *r)
{
  SandPiece *victim;
  BundokSway sway;
  SandShot shot;
  int hits;

  if (!sand_shot_read (r, &shot))
    return;

  victim = sand_find_occupant (shot.target);
  if (victim == NULL)
    victim = shot.target;
  sand_attack_openly (r, shot.firer, shot.at_structure ? shot.target : victim);
  sand_shot_check (r, &shot, victim);
  if (!bundok_take_turn (r, shot.firer))
    {
      sand_outcome_int (r, 0);
      return;
    }

  sway = bundok_use_sway (r, shot.firer, BUNDOK_ROLL_FIRE);
  hits = sand_shot_roll (r, &shot, roll_weapon, &sway);
  if (sand_outcome_int (r, hits))
    return;

  sand_shot_headline (r, &shot, hits);
  if (shot.at_structure)
    sand_damage_structure (r, shot.target, hits);
  else if (sand_is_structure (shot.target))
    hit_occupants (r, shot.target, hits);
  else
    bundok_take_casualties (r, shot.target, hits);
}

/* B12: a loaded gun fires as its vehicle does. A train's guns can still fire when its locomotive is wrecked.
 */
static void
check_fire (SandResolution *r, SandPiece *piece)
{
  SandPiece *vehicle = sand_get_activated (piece);

  if (sand_is_vehicle (vehicle) && sand_was_activated (vehicle) && sand_has (vehicle, KEY_ALLOWANCE))
    sand_require (r, FALSE, "B12 T", N_ ("{piece} can fire only when stationary."), vehicle);

  if (sand_is_kind (piece, KIND_TRAIN) && sand_is_lost (piece))
    sand_check_activation (r, piece);
  else
    bundok_check_turn (r, piece);
}

static const SandArgument fire_arguments[] = {
  { { "piece", N_ ("Firer"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (BUNDOK_UNITS, KIND_TRAIN, KIND_WAGON, KIND_BOAT) },
    .suits = sand_suits_firer },
  { { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (BUNDOK_TROOPS, KIND_TRAIN, KIND_WAGON, KIND_BOAT, KIND_BUILDING) },
    .suits = sand_suits_target,
    .recall = SAND_RECALL_OF_PIECE },
  SAND_RANGE_ARGUMENT (1000),
  SAND_AIM_ARGUMENT,
  SAND_COVER_ARGUMENT,
  SAND_SIGHT_ARGUMENT,
  SAND_HITS_ARGUMENT,
  SAND_REVEAL_ARGUMENT,
  SAND_TOGETHER_ARGUMENT,
  {},
};

static const SandAction fire_action = {
  .name = "fire",
  .label = N_ ("Fire"),
  .blurb = N_ ("Shoot at troops, or shell a building, a boat or a train."),
  .key = 'f',
  .arguments = fire_arguments,
  .check = check_fire,
  .run = fire,
};

void
bundok_add_fire (SandRules *rules)
{
  sand_rules_add_table (rules, &weapon_table);
  sand_rules_add_table (rules, &fire_table);
  sand_rules_add_action (rules, &fire_action);
}

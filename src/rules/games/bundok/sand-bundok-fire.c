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

typedef struct
{
  SandPiece *firer, *target;
  double range;
  gboolean at_structure;
  int penalty; /* for cover */
  BundokSway sway;
} Shot;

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

/* The range of a piece's longest weapon, or of its longest that can harm a structure (B19). */
static double
get_longest_range (SandPiece *firer, gboolean at_structure)
{
  g_autoptr (GArray) weapons = sand_dup_weapons (firer);
  double longest = 0;

  for (guint i = 0; i < weapons->len; i++)
    if (!at_structure || g_array_index (weapons, int, i) >= BUNDOK_WEAPON_LIGHT_GUN)
      longest = MAX (longest, get_range (sand_get_game (firer), g_array_index (weapons, int, i)));

  return longest;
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
roll_weapon (SandResolution *r, const Shot *shot, SandPiece *crew, int weapon)
{
  SandGame *game = sand_get_game (shot->firer);
  gboolean is_short = shot->range <= get_range (game, weapon) / 2;
  int dice = count_dice (r, crew, weapon);
  int need = sand_figure_int (game, &fire_table, 0, is_short ? COLUMN_SHORT : COLUMN_LONG);

  sand_explain (r, "B6 S",
                is_short ? N_ ("{range} is short range: {need}+") : N_ ("{range} is long range: {need}+"),
                sand_inches (shot->range), need);
  if (shot->penalty > 0)
    sand_explain (r, "B6 S", N_ ("{cover}: −{penalty}"), &sand_covers[sand_argument_choice (r, ARG_COVER)],
                  shot->penalty);

  need += shot->penalty - shot->sway.bonus;
  if (need > 6)
    sand_explain (r, "B6 S", N_ ("A 6 always hits"));

  return bundok_roll_pool (r, shot->firer, shot->sway, "B6 S", N_ ("Fire"), dice, MIN (6, need));
}

/* B12, B19: each weapon that can bear rolls its own pool. If none can, the umpire has allowed them all. */
static int
roll_shot (SandResolution *r, const Shot *shot)
{
  g_autoptr (GArray) weapons = sand_dup_weapons (shot->firer);
  g_autoptr (GPtrArray) crews = sand_dup_gun_crews (shot->firer);
  double longest = get_longest_range (shot->firer, shot->at_structure);
  guint first_crewed = weapons->len - crews->len;
  int hits = 0;

  for (guint i = 0; i < weapons->len; i++)
    {
      int weapon = g_array_index (weapons, int, i);

      if (longest > 0 && shot->at_structure && weapon < BUNDOK_WEAPON_LIGHT_GUN)
        sand_explain (r, "B19 R", N_ ("{weapon}: cannot harm a structure"), &bundok_weapons[weapon]);
      else if (shot->range <= longest && shot->range > get_range (sand_get_game (shot->firer), weapon))
        sand_explain (r, "B19 T", N_ ("{weapon}: out of range"), &bundok_weapons[weapon]);
      else
        hits +=
          roll_weapon (r, shot, i < first_crewed ? shot->firer : crews->pdata[i - first_crewed], weapon);
    }

  return hits;
}

double
bundok_estimate_fire (SandPiece *firer, double range, SandCover cover, gboolean at_structure)
{
  SandGame *game = sand_get_game (firer);
  g_autoptr (GArray) weapons = sand_dup_weapons (firer);
  double hits = 0;

  for (guint i = 0; i < weapons->len; i++)
    {
      int weapon = g_array_index (weapons, int, i),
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

static void
check_shot (SandResolution *r, const Shot *shot)
{
  SandPiece *occupant = sand_find_occupant (shot->target);
  SandPiece *victim = occupant != NULL ? occupant : shot->target;
  double longest = get_longest_range (shot->firer, shot->at_structure);

  sand_attack_openly (r, shot->firer, shot->at_structure ? shot->target : victim);
  sand_require_in_play (r, shot->target);
  sand_require (r,
                sand_piece_get_side (victim) == NULL
                  || sand_piece_get_side (victim) != sand_piece_get_side (shot->firer),
                "B6 S", N_ ("That would be firing on a friend, {target}."), victim);
  sand_require (r, !sand_has (shot->target, KEY_WITH), "B24 R",
                N_ ("{target} cannot be picked out from a unit."), shot->target);
  sand_require (r, sand_argument_boolean (r, ARG_IN_SIGHT), "B6 S", N_ ("{piece} cannot see {target}."),
                shot->firer, shot->target);
  if (sand_is_structure (shot->target) && !shot->at_structure)
    sand_require (r, occupant != NULL, "B22 R", N_ ("There is nobody in {target}."), shot->target);

  if (sand_require (r, get_longest_range (shot->firer, FALSE) > 0, "B6 S",
                    N_ ("There is nothing for {piece} to fire."), shot->firer)
      && sand_require (r, longest > 0, "B19 R", N_ ("Only artillery can harm a structure.")))
    sand_require (r, shot->range <= longest, "B6 S",
                  N_ ("{range} is out of range; {piece} can reach {longest}."), sand_inches (shot->range),
                  shot->firer, sand_inches (longest));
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
  Shot shot = { sand_argument_piece (r, ARG_PIECE), sand_argument_piece (r, ARG_TARGET),
                .range = sand_argument_number (r, ARG_RANGE) };
  SandCover cover = sand_argument_choice (r, ARG_COVER);
  int hits;

  shot.at_structure = sand_argument_choice (r, ARG_AIM) == SAND_AIM_STRUCTURE;
  if (shot.at_structure && sand_is_unit (shot.target) && sand_get_shelter (shot.target) != NULL)
    shot.target = sand_get_shelter (shot.target);
  if (shot.at_structure && !sand_is_structure (shot.target))
    {
      sand_refuse (r, N_ ("There is no structure to aim at in {target}."), shot.target);
      return;
    }

  check_shot (r, &shot);
  if (!bundok_take_turn (r, shot.firer))
    {
      sand_outcome_int (r, 0);
      return;
    }

  if (!shot.at_structure && cover != SAND_COVER_NONE)
    shot.penalty = sand_figure_int (sand_get_game (shot.firer), &fire_table, 0,
                                    cover == SAND_COVER_HARD ? COLUMN_HARD : COLUMN_SOFT);
  shot.sway = bundok_use_sway (r, shot.firer, BUNDOK_ROLL_FIRE);
  hits = roll_shot (r, &shot);
  if (sand_outcome_int (r, hits))
    return;

  sand_headline (r, NP_ ("{piece} fired at {target}: {n} hit", "{piece} fired at {target}: {n} hits"),
                 shot.firer, shot.target, hits);
  if (shot.at_structure)
    sand_damage_structure (r, shot.target, hits);
  else if (sand_is_structure (shot.target))
    hit_occupants (r, shot.target, hits);
  else
    bundok_take_casualties (r, shot.target, hits);
}

static gboolean
can_fire (SandRequest *request, SandPiece *candidate)
{
  return !sand_has_left_table (candidate)
         && (sand_is_kind (candidate, KIND_TRAIN) || !sand_is_lost (candidate))
         && get_longest_range (candidate, FALSE) > 0;
}

static gboolean
is_target (SandRequest *request, SandPiece *candidate)
{
  SandPiece *firer = sand_request_get_piece (request, ARG_PIECE);

  if (firer == NULL || !sand_is_hostile (firer, candidate) || sand_has (candidate, KEY_WITH)
      || !sand_knows_of (firer, candidate))
    return FALSE;

  return sand_may_be_within (
           firer, candidate,
           get_longest_range (firer, sand_is_structure (candidate) && sand_find_occupant (candidate) == NULL))
         && (sand_is_unit (candidate) || sand_find_occupant (candidate) != NULL
             || get_longest_range (firer, TRUE) > 0);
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
    .suits = can_fire },
  { { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (BUNDOK_TROOPS, KIND_TRAIN, KIND_WAGON, KIND_BOAT, KIND_BUILDING) },
    .suits = is_target },
  SAND_SHOT_ARGUMENTS,
  SAND_REVEAL_ARGUMENT,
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

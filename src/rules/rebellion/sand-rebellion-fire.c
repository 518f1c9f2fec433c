/* Musketry and gunfire (R13, R14), also at trains, boats and buildings.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

enum
{
  WEAPON_HAND,
  WEAPON_MUSKET,
  WEAPON_RIFLE,
  WEAPON_JEZAIL,
  WEAPON_LIGHT_GUN,
};

const SandChoice rebellion_weapons[] = {
  { "hand-weapons", N_ ("Hand weapons") },
  { "musket", N_ ("Muskets") },
  { "rifle", N_ ("Rifles") },
  { "jezail", N_ ("Jezails") },
  { "light-gun", N_ ("Light gun") },
  { "field-gun", N_ ("Field gun") },
  { "heavy-gun", N_ ("Heavy gun") },
  {},
};

static const SandProperty weapon_columns[] = {
  { "close", N_ ("Close Range"), .type = SAND_VALUE_DISTANCE, .max = 1000 },
  { "maximum", N_ ("Maximum Range"), N_ ("Left empty for anything in sight."), SAND_VALUE_DISTANCE,
    .max = 1000 },
  { "extra-dice", N_ ("Extra Dice"), .type = SAND_VALUE_INTEGER, .max = 20 },
  {},
};

static const SandProperty fire_columns[] = {
  { "close", N_ ("Needed at Close Range"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 10 },
  { "long", N_ ("Needed Beyond"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 10 },
  { "soft", N_ ("Penalty for Soft Cover"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "hard", N_ ("Penalty for Hard Cover"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "mounted-gun-ce", N_ ("CE of a Gun on a Boat or Train"), .type = SAND_VALUE_INTEGER, .max = 20 },
  {},
};

static const SandTable weapon_table = { "weapons", N_ ("Weapons"), "R13 T", rebellion_weapons,
                                        weapon_columns };
static const SandTable fire_table = { "fire", N_ ("Fire"), "R14 T", NULL, fire_columns };

static double
get_maximum (SandGame *game, int weapon)
{
  SandValue *maximum = sand_figure (game, &weapon_table, weapon, "maximum");

  return maximum != NULL ? sand_value_get_number (maximum) : G_MAXDOUBLE;
}

void
rebellion_add_ranges (SandGame *game, int weapon, SandReach *reach)
{
  reach->short_range = MAX (reach->short_range, sand_figure_number (game, &weapon_table, weapon, "close"));
  reach->long_range = MAX (reach->long_range, sand_figure_number (game, &weapon_table, weapon, "maximum"));
}

double
rebellion_get_longest_range (SandPiece *firer, gboolean at_structure)
{
  g_autoptr (GArray) weapons = sand_dup_weapons (firer);
  double longest = 0;

  for (guint i = 0; i < weapons->len; i++)
    if (!at_structure || g_array_index (weapons, int, i) >= WEAPON_LIGHT_GUN)
      longest = MAX (longest, get_maximum (sand_get_game (firer), g_array_index (weapons, int, i)));

  return longest;
}

static int
modify (SandResolution *r, gboolean applies, int amount, const char *reason)
{
  return sand_explain_modifier (r, "R14 T", sand_term (reason), applies ? amount : 0);
}

/* R14 */
static int
add_up_modifiers (SandResolution *r, const RebellionVolley *volley)
{
  SandPiece *firer = volley->firer, *target = volley->target;
  gboolean at_unit = rebellion_is_unit (target);
  gboolean charging = sand_has (target, "charging");
  int disorder = rebellion_is_unit (firer) ? sand_get_int (firer, "disorder") : 0;
  int total = 0;

  if (at_unit)
    total += modify (r, TRUE, sand_get_int (target, "ranks") * (sand_is_kind (target, "cavalry") ? 2 : 1) - 1,
                     N_ ("Depth of the target"));
  total +=
    modify (r, !charging && !sand_is_set (sand_get_actor (target), "moved"), 1, N_ ("The target stood"));
  total += modify (r, disorder > 0, -1, N_ ("The firer has Ds"));
  total += modify (r, disorder > 0 && disorder > sand_get_int (firer, "ce"), -1, N_ ("More Ds than CE"));
  total += modify (r, charging, -1, N_ ("The target is charging"));
  if (at_unit && volley->cover != SAND_COVER_NONE)
    total += modify (
      r, TRUE, -sand_figure_int (sand_get_game (firer), &fire_table, 0, sand_covers[volley->cover].name),
      sand_covers[volley->cover].label);
  total += modify (r, sand_is_set (firer, "moved") || sand_is_set (firer, "reformed"), -1,
                   N_ ("The firer moved or changed formation"));

  return total;
}

/* R13, R15 */
static int
roll_weapon (SandResolution *r, const RebellionVolley *volley, int weapon)
{
  SandGame *game = sand_get_game (volley->firer);
  const char *citation = volley->point_blank ? "R15 T" : "R13 T";
  gboolean close =
    volley->point_blank || volley->range <= sand_figure_number (game, &weapon_table, weapon, "close");
  gboolean doubled =
    volley->point_blank || (close && weapon >= WEAPON_LIGHT_GUN && rebellion_is_regular (volley->firer));
  int ce = rebellion_is_unit (volley->firer) ? sand_get_int (volley->firer, "ce")
                                             : sand_figure_int (game, &fire_table, 0, "mounted-gun-ce");
  int dice = ce * (doubled ? 2 : 1) + sand_figure_int (game, &weapon_table, weapon, "extra-dice");
  int need = sand_figure_int (game, &fire_table, 0, close ? "close" : "long");

  sand_explain (r, citation,
                doubled ? NP_ ("{weapon}, CE {ce} doubled: {n} die", "{weapon}, CE {ce} doubled: {n} dice")
                        : NP_ ("{weapon}, CE {ce}: {n} die", "{weapon}, CE {ce}: {n} dice"),
                &rebellion_weapons[weapon], ce, dice);
  if (volley->point_blank)
    sand_explain (r, "R15 R", N_ ("Point blank: {need}+"), need);
  else
    sand_explain (r, "R13 T",
                  close ? N_ ("{range} ({paces} paces) is close range: {need}+")
                        : N_ ("{range} ({paces} paces) is long range: {need}+"),
                  sand_inches (volley->range), volley->range * 10, need);

  need -= add_up_modifiers (r, volley);
  if (need > 6 && sand_house_rule (game, "six-always-hits"))
    need = 6;
  if (need > 6)
    sand_explain (r, "R14 R", N_ ("Needing {need}, it cannot hit"), need);

  return sand_roll_pool (r, volley->firer, citation,
                         volley->point_blank ? N_ ("Point-blank fire") : N_ ("Fire"), dice, need);
}

/* Each weapon that can bear rolls its own pool. If none can, the umpire has allowed them all. */
int
rebellion_roll_volley (SandResolution *r, const RebellionVolley *volley)
{
  g_autoptr (GArray) weapons = sand_dup_weapons (volley->firer);
  double longest = rebellion_get_longest_range (volley->firer, volley->at_structure);
  int hits = 0;

  for (guint i = 0; i < weapons->len; i++)
    {
      int weapon = g_array_index (weapons, int, i);

      if (longest > 0 && volley->at_structure && weapon < WEAPON_LIGHT_GUN)
        sand_explain (r, "B19 R", N_ ("{weapon}: cannot harm a structure"), &rebellion_weapons[weapon]);
      else if (volley->range <= longest
               && volley->range > get_maximum (sand_get_game (volley->firer), weapon))
        sand_explain (r, "B19 T", N_ ("{weapon}: out of range"), &rebellion_weapons[weapon]);
      else
        hits += roll_weapon (r, volley, weapon);
    }

  sand_set_boolean (r, sand_get_actor (volley->firer), "fired", TRUE);
  return hits;
}

/* R3 */
void
rebellion_land_hits (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);

      if (sand_has (unit, "pending-hits"))
        rebellion_add_disorder (r, unit, sand_get_int (unit, "pending-hits"), "R3 R");
      sand_unset (r, unit, "pending-hits");
    }
}

static void
check_volley (SandResolution *r, const RebellionVolley *volley)
{
  SandPiece *firer = volley->firer, *target = volley->target;
  double longest = rebellion_get_longest_range (firer, volley->at_structure);

  sand_require_in_play (r, target);
  sand_require (
    r, sand_piece_get_side (target) == NULL || sand_piece_get_side (target) != sand_piece_get_side (firer),
    "R13 T", N_ ("That would be firing on a friend, {target}."), target);
  sand_require (r, sand_argument_boolean (r, "in-sight"), "R13 S", N_ ("{piece} cannot see {target}."), firer,
                target);
  if (sand_require (r, rebellion_get_longest_range (firer, FALSE) > 0, "R13 T",
                    N_ ("There is nothing for {piece} to fire."), firer)
      && sand_require (r, longest > 0, "B19 R", N_ ("Only artillery can harm a structure.")))
    sand_require (r, volley->range <= longest, "R13 T",
                  N_ ("{range} is out of range; {piece} can reach {longest}."), sand_inches (volley->range),
                  firer, sand_inches (longest));
}

/* R15 */
static void
warn_of_chargers (SandResolution *r, SandPiece *firer)
{
  g_autoptr (GPtrArray) chargers = sand_piece_dup_referrers (firer, "charging");

  if (chargers->len > 0 && !sand_is_set (firer, "moved") && !sand_is_set (chargers->pdata[0], "charged"))
    sand_announce (r, "R15 R", N_ ("By firing now, {piece} will have no shot at the charge of {charger}"),
                   firer, (SandPiece *) chargers->pdata[0]);
}

static void
strike (SandResolution *r, SandPiece *target, int hits)
{
  RebellionPhase phase = rebellion_get_phase (sand_get_game (target));

  if (sand_is_structure (target))
    sand_damage_structure (r, target, hits);
  else if (phase != REBELLION_PHASE_STATIONARY_FIRE && phase != REBELLION_PHASE_MOVING_FIRE)
    rebellion_add_disorder (r, target, hits, "R13 R");
  else if (hits > 0)
    {
      sand_add_int (r, target, "pending-hits", hits);
      sand_explain (r, "R3 R", N_ ("The hits become Ds when this phase ends"));
    }
}

static void
fire (SandResolution *r)
{
  SandPiece *mark = sand_argument_piece (r, "target");
  RebellionVolley volley = {
    .firer = sand_argument_piece (r, "piece"),
    .range = sand_argument_number (r, "range"),
    .cover = sand_argument_choice (r, "cover"),
    .at_structure = sand_argument_choice (r, "aim") == SAND_AIM_STRUCTURE,
  };
  int hits;

  if (volley.at_structure)
    volley.target = sand_is_structure (mark) ? mark : sand_get_shelter (mark);
  else
    volley.target = sand_is_structure (mark) ? sand_find_occupant (mark) : mark;
  if (volley.target == NULL || sand_is_kind (volley.target, "leader"))
    {
      sand_refuse (r,
                   volley.at_structure ? N_ ("There is no structure to aim at in {target}.")
                                       : N_ ("There is no unit in {target}."),
                   mark);
      return;
    }

  check_volley (r, &volley);
  warn_of_chargers (r, volley.firer);
  hits = rebellion_roll_volley (r, &volley);
  if (sand_outcome_int (r, hits))
    return;

  rebellion_act (r, volley.firer);
  strike (r, volley.target, hits);
  sand_headline (r, NP_ ("{piece} fired at {target}: {n} hit", "{piece} fired at {target}: {n} hits"),
                 volley.firer, volley.target, hits);
}

/* R10: on the map, a unit that went no further than half speed would have taken it is let fire. */
static gboolean
kept_to_half_speed (SandPiece *unit)
{
  double gone;

  return sand_is_set (unit, "half-speed") || !rebellion_is (unit, REBELLION_OK)
         || sand_get_number (unit, "allowance") <= 0
         || (rebellion_measure_move (unit, &gone)
             && gone <= sand_get_number (unit, "pace") / 2 - sand_get_int (unit, "disorder") + 0.1);
}

static void
check_fire (SandResolution *r, SandPiece *piece)
{
  SandPiece *actor = sand_get_actor (piece);
  gboolean moved = sand_is_set (actor, "moved");

  if (!rebellion_require_phase (r,
                                moved || sand_is_set (actor, "reformed") ? REBELLION_PHASE_MOVING_FIRE
                                                                         : REBELLION_PHASE_STATIONARY_FIRE,
                                REBELLION_PHASE_MOVING_FIRE)
      || !sand_require (r, !sand_is_set (actor, "fired"), "R15 R", N_ ("{piece} already fired this turn."),
                        actor))
    return;

  if (sand_is_vehicle (piece))
    sand_require (r, !moved, "B12 T", N_ ("{piece} can fire only when stationary."), actor);
  else if (sand_require_in_play (r, piece)
           && sand_require (r, !rebellion_is (piece, REBELLION_BROKEN), "R8 S",
                            N_ ("{piece} cannot fire while fleeing."), piece)
           && sand_require (r, !sand_has (piece, "fighting"), "R21 S",
                            N_ ("{piece} must finish the melee first."), piece))
    sand_require (r, !moved || kept_to_half_speed (piece), "R10 T",
                  N_ ("{piece} moved at full speed, and cannot fire too."), piece);

  if (rebellion_uses_cards (sand_get_game (piece)))
    sand_check_activation (r, piece);
}

static gboolean
can_fire (SandRequest *request, SandPiece *candidate)
{
  return !sand_has_left_table (candidate) && (sand_is_kind (candidate, "train") || !sand_is_lost (candidate))
         && rebellion_get_longest_range (candidate, FALSE) > 0;
}

static gboolean
is_target (SandRequest *request, SandPiece *candidate)
{
  SandPiece *firer = sand_request_get_piece (request, "piece");
  double longest;

  if (firer == NULL || !sand_is_hostile (firer, candidate))
    return FALSE;

  longest = rebellion_get_longest_range (firer, sand_is_structure (candidate)
                                                  && sand_find_occupant (candidate) == NULL);
  return longest > 0 && sand_may_be_within (firer, candidate, longest);
}

static const SandArgument fire_arguments[] = {
  { { "piece", N_ ("Firer"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = REBELLION_UNITS " train wagon boat" },
    .suits = can_fire },
  { { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = REBELLION_UNITS " train wagon boat building" },
    .suits = is_target },
  SAND_SHOT_ARGUMENTS,
  {},
};

static const SandAction fire_action = {
  .name = "fire",
  .label = N_ ("Fire"),
  .blurb = N_ ("Roll a die for each point of CE; every hit is a D."),
  .key = 'f',
  .arguments = fire_arguments,
  .check = check_fire,
  .run = fire,
};

void
rebellion_add_fire (SandRules *rules)
{
  sand_rules_add_table (rules, &weapon_table);
  sand_rules_add_table (rules, &fire_table);
  sand_rules_add_action (rules, &fire_action);
}

/* Shooting, resolved or merely recorded (P15).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

/* Each is one more on the number needed. */
static const SandChoice covers[] = {
  { "none", N_ ("No cover") },
  { "partial", N_ ("Partial cover") },
  { "full", N_ ("Full cover") },
  {},
};

static int
get_figure (SandPiece *fighter, PrisonWeapon weapon, const SandIntKey *column)
{
  return sand_figure_int (sand_get_game (fighter), &prison_weapon_table, weapon, column);
}

static int
get_modifier (SandPiece *fighter, PrisonWeapon weapon, int range)
{
  return get_figure (fighter, weapon,
                     range <= get_figure (fighter, weapon, COLUMN_SHORT) ? COLUMN_AT_SHORT : COLUMN_AT_LONG);
}

int
prison_get_range (SandPiece *fighter)
{
  SandValue *weapons = sand_get (fighter, KEY_WEAPONS);
  int longest = 0;

  for (guint i = 0; i < sand_value_get_length (weapons); i++)
    longest = MAX (
      longest, get_figure (fighter, sand_value_get_choice (sand_value_get_item (weapons, i)), COLUMN_LONG));

  return longest;
}

/* Of his guns that reach, the likeliest to hit; else his longest. */
static PrisonWeapon
choose_gun (SandPiece *fighter, int range)
{
  SandValue *weapons = sand_get (fighter, KEY_WEAPONS);
  PrisonWeapon best = PRISON_REVOLVER;
  int best_merit = G_MININT;

  for (guint i = 0; i < sand_value_get_length (weapons); i++)
    {
      PrisonWeapon weapon = sand_value_get_choice (sand_value_get_item (weapons, i));
      int longest = get_figure (fighter, weapon, COLUMN_LONG);
      int merit = range <= longest ? get_modifier (fighter, weapon, range) : longest - range - 12;

      if (longest > 0 && merit > best_merit)
        {
          best = weapon;
          best_merit = merit;
        }
    }

  return best;
}

static gboolean
may_see (SandPiece *firer, SandPiece *target)
{
  g_autoptr (SandGrid) grid = NULL;

  if (sand_count_cells (firer, target) == SAND_NO_ROUTE)
    return TRUE;

  grid = prison_grid_new (firer, NULL, NULL);
  return prison_sees (grid, firer, target);
}

static gboolean
roll_to_hit (SandResolution *r, SandPiece *firer, PrisonWeapon weapon, int range)
{
  int skill = prison_get_skill (firer, KEY_BALLISTIC_SKILL), cover = sand_argument_choice (r, ARG_COVER),
      modifier = get_modifier (firer, weapon, range);
  int need = MAX (2, 7 - skill + cover - modifier);

  sand_explain (r, "P15 S", N_ ("Ballistic skill {skill}: {need}+"), skill, 7 - skill);
  sand_explain (r, "P17 S",
                modifier >= 0
                  ? NP_ ("{weapon} at {n} square: +{modifier}", "{weapon} at {n} squares: +{modifier}")
                  : NP_ ("{weapon} at {n} square: −{modifier}", "{weapon} at {n} squares: −{modifier}"),
                &prison_weapons[weapon], range, ABS (modifier));
  if (cover > 0)
    sand_explain (r, "P15 S", N_ ("{cover}: −{penalty}"), &covers[cover], cover);
  if (need <= 6)
    return sand_roll_test (r, firer, "P15 S", N_ ("To hit"), need);

  sand_explain (
    r, "P15 S",
    need <= 9 ? N_ ("Needing {need} takes a 6 and a second die") : N_ ("Needing {need} cannot hit"), need);
  return need <= 9 && sand_roll_test (r, firer, "P15 S", N_ ("To hit"), 6)
         && sand_roll_test (r, firer, "P15 S", N_ ("To hit, the second die"), need - 3);
}

static PrisonResult
resolve (SandResolution *r, SandPiece *firer, SandPiece *target)
{
  int range = sand_argument_int (r, ARG_RANGE);
  PrisonWeapon weapon = sand_has_argument (r, ARG_WEAPON)
                          ? (PrisonWeapon) sand_argument_choice (r, ARG_WEAPON)
                          : choose_gun (firer, range);
  PrisonResult result;

  sand_require (r, !sand_has_argument (r, ARG_WEAPON) || prison_carries (firer, weapon), NULL,
                N_ ("{piece} does not carry that weapon."), firer);
  sand_require (r, range <= get_figure (firer, weapon, COLUMN_LONG),
                sand_table_cite (&prison_weapon_table, weapon, COLUMN_LONG),
                NP_ ("{n} square is out of range. {firearm}: {longest}.",
                     "{n} squares is out of range. {firearm}: {longest}."),
                range, &prison_weapons[weapon], get_figure (firer, weapon, COLUMN_LONG));
  sand_require (r, may_see (firer, target), "P5 R", N_ ("{piece} cannot see {target}."), firer, target);
  if (!roll_to_hit (r, firer, weapon, range))
    return PRISON_RESULT_MISS;

  result = prison_resolve_hit (r, firer, target, weapon);
  return MAX (result, PRISON_RESULT_PINNED);
}

static void
shoot (SandResolution *r)
{
  SandPiece *firer = sand_argument_piece (r, ARG_PIECE), *target = sand_argument_piece (r, ARG_TARGET);
  PrisonResult result;

  prison_begin_attack (r, firer, target);
  sand_set_boolean (r, firer, KEY_FIRED, TRUE);
  if (sand_has_argument (r, ARG_RESULT))
    {
      result = sand_argument_choice (r, ARG_RESULT);
      prison_record_result (r, firer, target, result);
    }
  else
    result = resolve (r, firer, target);
  if (sand_outcome (r, &prison_results[result]))
    return;

  if (result != PRISON_RESULT_MISS)
    prison_record_result (r, firer, target, PRISON_RESULT_PINNED);
  sand_headline (r, N_ ("{piece} shoots at {target}: {outcome}"), firer, target, &prison_results[result]);
  prison_roll_for_noise (r, firer);
}

static void
check_shoot (SandResolution *r, SandPiece *fighter)
{
  if (sand_require (r, prison_get_range (fighter) > 0, "P15 S", N_ ("{piece} has nothing to fire."), fighter)
      && prison_require_turn (r, fighter, PRISON_PHASE_SHOOT, PRISON_OK)
      && sand_require (r, sand_get_choice (fighter, KEY_PACE) <= PRISON_PACE_WALK, "P15 S",
                       N_ ("A fighter who runs or charges cannot shoot.")))
    sand_require (r, !sand_get_boolean (fighter, KEY_FIRED), "P15 S", N_ ("{piece} has shot this turn."),
                  fighter);
}

static gboolean
suits_firer (SandRequest *request, SandPiece *fighter)
{
  return prison_is_on_board (fighter) && prison_get_range (fighter) > 0;
}

static gboolean
suits_target (SandRequest *request, SandPiece *candidate)
{
  SandPiece *firer = sand_request_get_piece (request, ARG_PIECE);

  return firer != NULL && prison_is_on_board (candidate)
         && prison_get_camp (candidate) != prison_get_camp (firer) && sand_knows_of (firer, candidate)
         && may_see (firer, candidate);
}

static SandValue *
supply_cover (SandRequest *request)
{
  return sand_value_new_choice (covers, sand_stands_in_cover (sand_request_get_piece (request, ARG_TARGET)));
}

static gboolean
matters_unrecorded (SandRequest *request)
{
  return sand_request_get (request, ARG_RESULT) == NULL;
}

/* That of the gun that he has chosen, or else of his longest. */
static SandReach
find_reach (SandRequest *request)
{
  SandPiece *firer = sand_request_get_piece (request, ARG_PIECE);
  SandValue *chosen = sand_request_get (request, ARG_WEAPON);
  PrisonWeapon gun;

  if (firer == NULL)
    return (SandReach){ 0 };

  gun = chosen != NULL ? (PrisonWeapon) sand_value_get_choice (chosen)
                       : choose_gun (firer, prison_get_range (firer));
  return (SandReach){ .short_range = get_figure (firer, gun, COLUMN_SHORT),
                      .long_range = get_figure (firer, gun, COLUMN_LONG) };
}

static const SandArgument arguments[] = {
  { { "piece", N_ ("Firer"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_FIGHTER) },
    .suits = suits_firer },
  { { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_FIGHTER) },
    .suits = suits_target },
  { { "range", N_ ("Range in Squares"), .type = SAND_VALUE_INTEGER, .max = 1000 },
    .supply = sand_supply_cells,
    .reach = find_reach,
    .called = TRUE,
    .matters = matters_unrecorded },
  { { "cover", N_ ("Cover"), .type = SAND_VALUE_CHOICE, .choices = covers },
    .supply = supply_cover,
    .matters = matters_unrecorded },
  { { "weapon", N_ ("Weapon"), .type = SAND_VALUE_CHOICE, .choices = prison_weapons }, .asked = TRUE },
  { .property = { "result", N_ ("Result on the Table"),
                  N_ ("Give it to record an attack that was settled by other rules."),
                  .type = SAND_VALUE_CHOICE, .choices = prison_results } },
  SAND_REVEAL_ARGUMENT,
  {},
};

void
prison_add_shooting (SandRules *rules)
{
  static const SandAction action = { "shoot",
                                     N_ ("Shoot"),
                                     N_ ("Fire his best gun. Before the alarm, it may be heard."),
                                     's',
                                     .arguments = arguments,
                                     .outcomes = prison_results,
                                     .check = check_shoot,
                                     .run = shoot };

  sand_rules_add_action (rules, &action);
}

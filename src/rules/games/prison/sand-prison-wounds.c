/* What a hit does, and getting over it (P15, P16).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

/* How near a friend must be to help a pinned fighter up. */
#define HELP_WITHIN 2
#define CARAPACE_SAVE 4

const SandChoice prison_results[] = {
  { "miss", N_ ("Miss") }, { "pinned", N_ ("Pinned") }, { "flesh-wound", N_ ("Flesh wound") },
  { "down", N_ ("Down") }, { "out", N_ ("Out") },       {},
};
const SandChoice prison_outcomes[] = {
  { "miss", N_ ("No wound") },
  { "pinned", N_ ("Pinned") },
  { "flesh-wound", N_ ("Flesh wound") },
  { "down", N_ ("Down") },
  { "out", N_ ("Out") },
  { "repulsed", N_ ("Beaten back") },
  {},
};

/* The text gives the range of a pistol, and of no other weapon. */
static const SandCellCitation long_ranges[] = {
  { "revolver", "P15 T" },
  { "auto-pistol", "P15 T" },
  { "laser-pistol", "P15 T" },
  {},
};
static const SandProperty weapon_columns[] = {
  { "short", N_ ("Short Range"), .type = SAND_VALUE_INTEGER, .max = 500 },
  { "long", N_ ("Long Range"), .type = SAND_VALUE_INTEGER, .max = 500, .citation = "P15 S",
    .cells = long_ranges },
  { "at-short", N_ ("To Hit, Short"), .type = SAND_VALUE_INTEGER, .min = -6, .max = 6 },
  { "at-long", N_ ("To Hit, Long"), .type = SAND_VALUE_INTEGER, .min = -6, .max = 6 },
  { "strength", N_ ("Strength"), N_ ("Leave it empty for the fighter’s own."), .type = SAND_VALUE_INTEGER,
    .min = 1, .max = 10 },
  { "save", N_ ("Save"), .type = SAND_VALUE_INTEGER, .min = -6, .max = 6 },
  {},
};

const SandTable prison_weapon_table = { "weapons", N_ ("Weapons"), "P17 S", prison_weapons, weapon_columns };

void
prison_begin_attack (SandResolution *r, SandPiece *attacker, SandPiece *target)
{
  sand_attack_openly (r, attacker, target);
  sand_require_present (r, target, prison_is_on_board (target));
  sand_require (r, prison_get_camp (target) != prison_get_camp (attacker), NULL,
                N_ ("{target} is on the same side."), target);
  sand_set_boolean (r, target, KEY_ATTACKED, TRUE);
}

static void
suffer (SandResolution *r, SandPiece *fighter, PrisonResult result)
{
  static const PrisonStatus statuses[] = { PRISON_OK, PRISON_PINNED, PRISON_OK, PRISON_DOWN, PRISON_OUT };

  if (result == PRISON_RESULT_FLESH_WOUND)
    sand_add_int (r, fighter, KEY_FLESH_WOUNDS, 1);
  if (result == PRISON_RESULT_OUT && prison_is_on_board (fighter))
    sand_announce_as (r, SAND_WEIGHT_LOSS, "P16 S", N_ ("{piece} is out of action"), fighter);
  if (prison_is_on_board (fighter))
    sand_set_choice (r, fighter, KEY_STATUS, MAX (prison_get_status (fighter), statuses[result]));
}

void
prison_tell_injury (SandResolution *r, SandPiece *fighter, PrisonResult result)
{
  static const char *const sentences[PRISON_RESULT_REPULSED + 1] = {
    [PRISON_RESULT_PINNED] = N_ ("{piece} is pinned"),
    [PRISON_RESULT_FLESH_WOUND] = N_ ("{piece} has a flesh wound"),
    [PRISON_RESULT_DOWN] = N_ ("{piece} is down"),
  };

  if (sentences[result] != NULL)
    sand_announce (r, "P16 S", sentences[result], fighter);
}

void
prison_record_result (SandResolution *r, SandPiece *attacker, SandPiece *target, PrisonResult result)
{
  if (result >= PRISON_RESULT_FLESH_WOUND)
    sand_add_int (r, attacker, KEY_WOUNDING_HITS, 1);
  suffer (r, target, result);
}

static PrisonResult
roll_injury (SandResolution *r, SandPiece *fighter)
{
  int face = sand_roll_sum (r, fighter, "P16 S", N_ ("Injury: 1 flesh wound, 2–5 down, 6 out"), 1, 6);

  return face == 1 ? PRISON_RESULT_FLESH_WOUND : face < 6 ? PRISON_RESULT_DOWN : PRISON_RESULT_OUT;
}

static int
get_need_to_wound (int strength, int toughness)
{
  int below = toughness - strength;

  return below <= 1 ? MAX (2, 4 + below) : below <= 3 ? 6 : 7;
}

PrisonResult
prison_resolve_hit (SandResolution *r, SandPiece *attacker, SandPiece *target, PrisonWeapon weapon)
{
  SandGame *game = sand_get_game (target);
  SandValue *own = sand_figure (game, &prison_weapon_table, weapon, COLUMN_STRENGTH);
  int strength = own != NULL ? sand_value_get_int (own) : sand_get_int (attacker, KEY_STRENGTH);
  int need = get_need_to_wound (strength, sand_get_int (target, KEY_TOUGHNESS));
  PrisonResult result;

  sand_explain (r, "P16 S", N_ ("Strength {strength} against toughness {toughness}"), strength,
                sand_get_int (target, KEY_TOUGHNESS));
  if (!sand_roll_test (r, attacker, "P16 S", N_ ("To wound"), need)
      || (sand_get_boolean (target, KEY_CARAPACE)
          && sand_roll_test (r, target, "P16 S", N_ ("Armour save"),
                             CARAPACE_SAVE
                               - sand_figure_int (game, &prison_weapon_table, weapon, COLUMN_SAVE))))
    return PRISON_RESULT_MISS;

  if (sand_get_int (target, KEY_WOUNDS_LEFT) > 1)
    {
      sand_add_int (r, target, KEY_WOUNDS_LEFT, -1);
      sand_add_int (r, attacker, KEY_WOUNDING_HITS, 1);
      sand_announce_as (r, SAND_WEIGHT_SETBACK, "P16 S", N_ ("{piece} loses a wound"), target);
      return PRISON_RESULT_MISS;
    }

  result = roll_injury (r, target);
  prison_record_result (r, attacker, target, result);
  return result;
}

gboolean
prison_needs_recovery (SandGame *game, PrisonCamp camp)
{
  g_autoptr (GPtrArray) fighters = prison_dup_on_board (game, camp);

  for (guint i = 0; i < fighters->len; i++)
    if (prison_get_status (fighters->pdata[i]) != PRISON_OK)
      return TRUE;

  return FALSE;
}

void
prison_recover (SandResolution *r, PrisonCamp camp)
{
  g_autoptr (GPtrArray) fighters = prison_dup_on_board (sand_resolution_get_game (r), camp);

  for (guint i = 0; i < fighters->len; i++)
    {
      SandPiece *fighter = fighters->pdata[i];
      PrisonResult result;

      if (prison_get_status (fighter) == PRISON_PINNED)
        {
          sand_set_choice (r, fighter, KEY_STATUS, PRISON_OK);
          sand_announce (r, "P15 S", N_ ("{piece} gets up"), fighter);
        }
      else if (prison_get_status (fighter) == PRISON_DOWN)
        {
          result = roll_injury (r, fighter);
          if (result == PRISON_RESULT_FLESH_WOUND)
            sand_set_choice (r, fighter, KEY_STATUS, PRISON_PINNED);
          suffer (r, fighter, result);
          prison_tell_injury (r, fighter, result);
        }
    }
}

static gboolean
may_have_friend_near (SandPiece *fighter)
{
  g_autoptr (GPtrArray) friends = prison_dup_on_board (fighter, prison_get_camp (fighter));
  SandCell square;

  for (guint i = 0; i < friends->len; i++)
    if (prison_get_status (friends->pdata[i]) == PRISON_OK
        && sand_count_cells (fighter, friends->pdata[i]) <= HELP_WITHIN)
      return TRUE;

  return !sand_get_cell (fighter, &square);
}

static void
check_get_up (SandResolution *r, SandPiece *fighter)
{
  if (prison_require_turn (r, fighter, PRISON_PHASE_MOVE, PRISON_PINNED)
      && sand_require (
        r, prison_get_status (fighter) == PRISON_PINNED && !sand_get_boolean (fighter, KEY_TRIED_TO_RISE),
        "P15 S", N_ ("A pinned fighter has one try a turn at getting up.")))
    sand_require (r, may_have_friend_near (fighter), "P15 S",
                  N_ ("{piece} has no friend within two squares."), fighter);
}

static void
get_up (SandResolution *r)
{
  SandPiece *fighter = sand_argument_piece (r, ARG_PIECE);
  gboolean up =
    sand_roll_test_under (r, fighter, "P15 S", N_ ("Initiative"), prison_get_initiative (fighter));

  sand_set_boolean (r, fighter, KEY_TRIED_TO_RISE, TRUE);
  if (up)
    sand_set_choice (r, fighter, KEY_STATUS, PRISON_OK);
  sand_headline (r, up ? N_ ("{piece} gets up") : N_ ("{piece} stays pinned"), fighter);
}

static gboolean
suits_pinned (SandRequest *request, SandPiece *fighter)
{
  return prison_get_status (fighter) == PRISON_PINNED;
}

static const SandArgument get_up_arguments[] = {
  { { "piece", N_ ("Fighter"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_FIGHTER) },
    .suits = suits_pinned },
  {},
};

void
prison_add_wounds (SandRules *rules)
{
  static const SandAction action = { "get-up",
                                     N_ ("Get Up"),
                                     N_ ("With a friend near, try to shake off a pin."),
                                     'g',
                                     .arguments = get_up_arguments,
                                     .check = check_get_up,
                                     .run = get_up };

  sand_rules_add_table (rules, &prison_weapon_table);
  sand_rules_add_action (rules, &action);
}

/* The dice of musketry and gunfire (R13, R14).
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

static const SandCellCitation close_citations[] = { { "hand-weapons", "R13 R" }, {} };
static const SandCellCitation maximum_citations[] = {
  { "hand-weapons", "R13 R" },
  { "field-gun", "R13 R" },
  { "heavy-gun", "R13 R" },
  {},
};

static const SandProperty weapon_columns[] = {
  { "close", N_ ("Close Range"), .type = SAND_VALUE_DISTANCE, .max = 1000, .cells = close_citations },
  { "maximum", N_ ("Maximum Range"), N_ ("Left empty for anything in sight."), SAND_VALUE_DISTANCE,
    .max = 1000, .cells = maximum_citations },
  { "extra-dice", N_ ("Extra Dice"), .type = SAND_VALUE_INTEGER, .max = 20 },
  {},
};

static const SandProperty fire_columns[] = {
  { "close", N_ ("Needed at Close Range"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 10,
    .citation = "R13 T" },
  { "long", N_ ("Needed Beyond"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 10, .citation = "R13 T" },
  { "soft", N_ ("Penalty for Soft Cover"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "hard", N_ ("Penalty for Hard Cover"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "mounted-gun-ce", N_ ("CE of a Gun on a Boat or Train"), .type = SAND_VALUE_INTEGER, .max = 20,
    .citation = "R13 S" },
  {},
};

static const SandTable weapon_table = { "weapons", N_ ("Weapons"), "R13 T", rebellion_weapons,
                                        weapon_columns };
static const SandTable fire_table = { "fire", N_ ("Fire"), "R14 T", NULL, fire_columns };

static double
get_maximum (SandGame *game, int weapon)
{
  SandValue *maximum = sand_figure (game, &weapon_table, weapon, COLUMN_MAXIMUM);

  return maximum != NULL ? sand_value_get_number (maximum) : G_MAXDOUBLE;
}

static int
get_ce (SandPiece *crew)
{
  return rebellion_is_unit (crew)
           ? sand_get_int (crew, KEY_CE)
           : sand_figure_int (sand_get_game (crew), &fire_table, 0, COLUMN_MOUNTED_GUN_CE);
}

/* R13, R15 */
static gboolean
is_doubled (const SandShot *volley, const SandWeapon *weapon, gboolean close)
{
  return volley->point_blank
         || (close && weapon->type >= WEAPON_LIGHT_GUN && rebellion_is_regular (weapon->crew));
}

static int
count_most_dice (SandResolution *r, const SandShot *volley, const SandWeapon *weapon)
{
  return get_ce (weapon->crew) * (is_doubled (volley, weapon, TRUE) ? 2 : 1)
         + sand_figure_int (sand_get_game (weapon->crew), &weapon_table, weapon->type, COLUMN_EXTRA_DICE);
}

const SandFireRules rebellion_fire_rules = {
  .weapons = rebellion_weapons,
  .first_gun = WEAPON_LIGHT_GUN,
  .get_range = get_maximum,
  .count_most_dice = count_most_dice,
  .aim_citation = "R13 R",
  .range_citation = "R13 T",
  .weapon_citation = "R13 T",
};

void
rebellion_add_ranges (SandGame *game, int weapon, SandReach *reach)
{
  reach->short_range =
    MAX (reach->short_range, sand_figure_number (game, &weapon_table, weapon, COLUMN_CLOSE));
  reach->long_range =
    MAX (reach->long_range, sand_figure_number (game, &weapon_table, weapon, COLUMN_MAXIMUM));
}

/* B12, B19 */
SandPiece *
rebellion_get_firing_actor (SandPiece *firer)
{
  SandPiece *mount = sand_get_mount (firer);

  return sand_get_actor (mount != NULL ? mount : firer);
}

/* With no @r, it only adds up. */
static int
modify (SandResolution *r, int amount, const char *citation, const char *reason)
{
  return r != NULL ? sand_explain_modifier (r, citation, sand_term (reason), amount) : amount;
}

/* R14. A loaded gun has its own crew's CE and Ds, so @firer is the crew. */
static int
add_up_modifiers (SandResolution *r, const SandShot *volley, SandPiece *firer)
{
  SandPiece *target = volley->target;
  gboolean at_unit = rebellion_is_unit (target);
  gboolean at_horse = sand_is_kind (target, KIND_CAVALRY);
  gboolean charging = sand_has (target, KEY_CHARGING);
  int disorder = rebellion_is_unit (firer) ? sand_get_int (firer, KEY_DISORDER) : 0;
  int total = 0;

  if (at_unit)
    total += modify (r, sand_get_int (target, KEY_RANKS) * (at_horse ? 2 : 1) - 1,
                     at_horse ? "R14 R" : "R14 T", N_ ("Depth of the target"));
  total += modify (r, !charging && !sand_is_set (sand_get_actor (target), KEY_MOVED), "R14 T",
                   N_ ("The target stood"));
  total += modify (r, -(disorder > 0), "R14 T", N_ ("The firer has Ds"));
  total +=
    modify (r, -(disorder > 0 && disorder > sand_get_int (firer, KEY_CE)), "R14 T", N_ ("More Ds than CE"));
  total += modify (r, -charging, "R14 T", N_ ("The target is charging"));
  if (at_unit && volley->cover != SAND_COVER_NONE)
    total += modify (r,
                     -sand_figure_int (sand_get_game (firer), &fire_table, 0,
                                       volley->cover == SAND_COVER_HARD ? COLUMN_HARD : COLUMN_SOFT),
                     "R14 T", sand_covers[volley->cover].label);
  total += modify (r, -(sand_is_set (firer, KEY_MOVED) || sand_is_set (firer, KEY_REFORMED)), "R14 T",
                   N_ ("The firer moved or changed formation"));

  return total;
}

static gboolean
is_close (const SandShot *volley, int weapon)
{
  return volley->point_blank
         || volley->range
              <= sand_figure_number (sand_get_game (volley->firer), &weapon_table, weapon, COLUMN_CLOSE);
}

static int
get_basic_need (const SandShot *volley, int weapon)
{
  return sand_figure_int (sand_get_game (volley->firer), &fire_table, 0,
                          is_close (volley, weapon) ? COLUMN_CLOSE : COLUMN_LONG);
}

gboolean
rebellion_volley_can_hit (const SandShot *volley)
{
  g_autoptr (GArray) weapons = sand_dup_weapons (volley->firer);
  gboolean can_hit =
    volley->called || sand_house_rule (sand_get_game (volley->firer), HOUSE_RULE_SIX_ALWAYS_HITS);

  for (guint i = 0; i < weapons->len && !can_hit; i++)
    {
      const SandWeapon *weapon = &g_array_index (weapons, SandWeapon, i);

      can_hit = get_basic_need (volley, weapon->type) - add_up_modifiers (NULL, volley, weapon->crew) <= 6;
    }

  return can_hit;
}

/* R13, R15 */
static int
roll_weapon (SandResolution *r, const SandShot *volley, const SandWeapon *weapon, gconstpointer data)
{
  SandPiece *crew = weapon->crew;
  SandGame *game = sand_get_game (crew);
  const char *citation = volley->point_blank ? "R15 T" : "R13 T";
  gboolean close = is_close (volley, weapon->type);
  gboolean doubled = is_doubled (volley, weapon, close);
  int ce = get_ce (crew);
  int extra = sand_figure_int (game, &weapon_table, weapon->type, COLUMN_EXTRA_DICE);
  int dice = ce * (doubled ? 2 : 1) + extra;
  int need = get_basic_need (volley, weapon->type);

  if (!rebellion_is_unit (crew))
    sand_explain (r, "R13 S", N_ ("A mounted gun fires with CE {ce}"), ce);
  if (doubled && extra > 0)
    sand_explain (r, "R13 R", N_ ("Its extra die is not doubled"));
  sand_explain (r, citation,
                doubled ? NP_ ("{weapon}, CE {ce} doubled: {n} die", "{weapon}, CE {ce} doubled: {n} dice")
                        : NP_ ("{weapon}, CE {ce}: {n} die", "{weapon}, CE {ce}: {n} dice"),
                &rebellion_weapons[weapon->type], ce, dice);
  if (volley->point_blank)
    sand_explain (r, "R15 R", N_ ("Point blank: {need}+"), need);
  else
    sand_explain (r, "R13 T",
                  close ? N_ ("{range} ({paces} paces) is close range: {need}+")
                        : N_ ("{range} ({paces} paces) is long range: {need}+"),
                  sand_inches (volley->range), volley->range * 10, need);

  need -= add_up_modifiers (r, volley, crew);
  if (need > 6 && sand_house_rule (game, HOUSE_RULE_SIX_ALWAYS_HITS))
    need = 6;
  if (need > 6)
    sand_explain (r, "R14 R", N_ ("Needing {need}, it cannot hit"), need);

  return sand_roll_pool (r, crew, citation, volley->point_blank ? N_ ("Point-blank fire") : N_ ("Fire"), dice,
                         need);
}

int
rebellion_roll_volley (SandResolution *r, const SandShot *volley)
{
  int hits = sand_shot_roll (r, volley, roll_weapon, NULL);

  if (rebellion_volley_can_hit (volley))
    sand_set_boolean (r, rebellion_get_firing_actor (volley->firer), KEY_FIRED, TRUE);
  return hits;
}

void
rebellion_add_volleys (SandRules *rules)
{
  sand_rules_add_table (rules, &weapon_table);
  sand_rules_add_table (rules, &fire_table);
}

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

/* With no @r, it only adds up. */
static int
modify (SandResolution *r, int amount, const char *citation, const char *reason)
{
  return r != NULL ? sand_explain_modifier (r, citation, sand_term (reason), amount) : amount;
}

/* R14 */
static int
add_up_modifiers (SandResolution *r, const RebellionVolley *volley)
{
  SandPiece *firer = volley->firer, *target = volley->target;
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
is_close (const RebellionVolley *volley, int weapon)
{
  return volley->point_blank
         || volley->range
              <= sand_figure_number (sand_get_game (volley->firer), &weapon_table, weapon, COLUMN_CLOSE);
}

static int
get_basic_need (const RebellionVolley *volley, int weapon)
{
  return sand_figure_int (sand_get_game (volley->firer), &fire_table, 0,
                          is_close (volley, weapon) ? COLUMN_CLOSE : COLUMN_LONG);
}

/* @volley as the weapon at @index fires it: a loaded gun has its own crew's CE and Ds. */
static RebellionVolley
get_part (const RebellionVolley *volley, GArray *weapons, GPtrArray *crews, guint index)
{
  RebellionVolley part = *volley;

  if (index + crews->len >= weapons->len)
    part.firer = g_ptr_array_index (crews, index + crews->len - weapons->len);
  return part;
}

gboolean
rebellion_volley_can_hit (const RebellionVolley *volley)
{
  g_autoptr (GArray) weapons = sand_dup_weapons (volley->firer);
  g_autoptr (GPtrArray) crews = sand_dup_gun_crews (volley->firer);
  gboolean can_hit = sand_house_rule (sand_get_game (volley->firer), HOUSE_RULE_SIX_ALWAYS_HITS);

  for (guint i = 0; i < weapons->len && !can_hit; i++)
    {
      RebellionVolley part = get_part (volley, weapons, crews, i);

      can_hit = get_basic_need (&part, g_array_index (weapons, int, i)) - add_up_modifiers (NULL, &part) <= 6;
    }

  return can_hit;
}

/* R13, R15 */
static int
roll_weapon (SandResolution *r, const RebellionVolley *volley, int weapon)
{
  SandGame *game = sand_get_game (volley->firer);
  const char *citation = volley->point_blank ? "R15 T" : "R13 T";
  gboolean close = is_close (volley, weapon);
  gboolean doubled =
    volley->point_blank || (close && weapon >= WEAPON_LIGHT_GUN && rebellion_is_regular (volley->firer));
  int ce = rebellion_is_unit (volley->firer) ? sand_get_int (volley->firer, KEY_CE)
                                             : sand_figure_int (game, &fire_table, 0, COLUMN_MOUNTED_GUN_CE);
  int extra = sand_figure_int (game, &weapon_table, weapon, COLUMN_EXTRA_DICE);
  int dice = ce * (doubled ? 2 : 1) + extra;
  int need = get_basic_need (volley, weapon);

  if (!rebellion_is_unit (volley->firer))
    sand_explain (r, "R13 S", N_ ("A mounted gun fires with CE {ce}"), ce);
  if (doubled && extra > 0)
    sand_explain (r, "R13 R", N_ ("Its extra die is not doubled"));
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
  if (need > 6 && sand_house_rule (game, HOUSE_RULE_SIX_ALWAYS_HITS))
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
  g_autoptr (GPtrArray) crews = sand_dup_gun_crews (volley->firer);
  double longest = rebellion_get_longest_range (volley->firer, volley->at_structure);
  int hits = 0;

  for (guint i = 0; i < weapons->len; i++)
    {
      RebellionVolley part = get_part (volley, weapons, crews, i);
      int weapon = g_array_index (weapons, int, i);

      if (longest > 0 && volley->at_structure && weapon < WEAPON_LIGHT_GUN)
        sand_explain (r, "B19 R", N_ ("{weapon}: cannot harm a structure"), &rebellion_weapons[weapon]);
      else if (volley->range <= longest
               && volley->range > get_maximum (sand_get_game (volley->firer), weapon))
        sand_explain (r, "R13 T", N_ ("{weapon}: out of range"), &rebellion_weapons[weapon]);
      else
        hits += roll_weapon (r, &part, weapon);
    }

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

/* The troops of Bundok and Bayonet: what they are, how they look, and how they take losses.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-bundok-private.h"

static const SandChoice statuses[] = {
  { "ok", N_ ("In action") },
  { "routed", N_ ("Routed") },
  { "destroyed", N_ ("Destroyed") },
  {},
};

enum
{
  COMPANY,
  BATTALION,
  SQUADRON,
  REGIMENT,
  MACHINE_GUN,
  MOUNTAIN_BATTERY,
  FIELD_BATTERY,
  MEDIUM_BATTERY,
  HEAVY_BATTERY,
};

/* The last five are in the order of the guns among the weapons. */
static const SandChoice establishments[] = {
  { "company", N_ ("Company") },
  { "battalion", N_ ("Battalion") },
  { "squadron", N_ ("Squadron") },
  { "regiment", N_ ("Regiment") },
  { "machine-gun", N_ ("Machine gun") },
  { "mountain-battery", N_ ("Mountain battery") },
  { "field-battery", N_ ("Field battery") },
  { "medium-battery", N_ ("Medium battery") },
  { "heavy-battery", N_ ("Heavy battery") },
  {},
};

static const SandProperty establishment_columns[] = {
  { "figures", N_ ("Figures"), .type = SAND_VALUE_INTEGER, .min = 1, .max = SAND_MAX_DICE },
  {},
};

static const SandTable establishment_table = { "establishments", N_ ("Regular Units"), "B4 S", establishments,
                                               establishment_columns };

static const SandProperty troop_properties[] = {
  { "figures", N_ ("Figures"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_CARRIES_OVER,
    .max = SAND_MAX_DICE, .role = SAND_ROLE_FIGURES },
  { "status", N_ ("Status"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "ok",
    .choices = statuses },
  { "starting-figures", N_ ("Starting Figures"), N_ ("Morale is checked against this strength."),
    SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_MINOR, .min = 1, .max = SAND_MAX_DICE,
    .role = SAND_ROLE_FULL_FIGURES },
  {},
};

static const SandProperty unit_properties[] = {
  { "weapon", N_ ("Weapon"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_CARRIES_OVER,
    .choices = bundok_weapons, .role = SAND_ROLE_WEAPON },
  { "regular", N_ ("Regular"), N_ ("Regulars add 1 to morale checks."), SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC | SAND_CARRIES_OVER, .initial = "false" },
  { "establishment", N_ ("Standard Size"),
    N_ ("Gives the usual number of figures for such a unit, if the scenario gives none."), SAND_VALUE_CHOICE,
    .flags = SAND_PUBLIC | SAND_MINOR, .choices = establishments },
  { "failed-morale", N_ ("Failed Its Last Morale Check"), N_ ("If it fails the next one too, it routs."),
    SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_MINOR, .initial = "false" },
  {},
};

static const SandProperty gun_item = { .type = SAND_VALUE_CHOICE, .choices = bundok_weapons };

static const SandProperty armament[] = {
  { "guns", N_ ("Guns"), N_ ("The weapons mounted on it, which need no crew."), SAND_VALUE_LIST,
    .flags = SAND_PUBLIC, .item = &gun_item },
  {},
};

static int
count_figures (SandPiece *unit)
{
  return sand_get_int (unit, KEY_FIGURES);
}

static SandBulk
get_bulk (SandPiece *unit)
{
  if (sand_is_kind (unit, KIND_ARTILLERY))
    return SAND_BULK_GUN;

  return sand_is_kind (unit, KIND_CAVALRY, KIND_TRANSPORT) ? SAND_BULK_MOUNTED : SAND_BULK_FOOT;
}

static gboolean
is_lost (SandPiece *unit)
{
  return sand_get_choice (unit, KEY_STATUS) != BUNDOK_STATUS_OK;
}

int
bundok_count_quarters_lost (SandPiece *unit)
{
  int start = MAX (1, sand_get_int (unit, KEY_STARTING_FIGURES));

  return MAX (0, start - count_figures (unit)) * 4 / start;
}

static int
get_establishment (SandPiece *unit)
{
  if (sand_has (unit, KEY_ESTABLISHMENT))
    return sand_get_choice (unit, KEY_ESTABLISHMENT);
  if (sand_is_kind (unit, KIND_ARTILLERY))
    return MACHINE_GUN + MAX (0, sand_get_choice (unit, KEY_WEAPON) - BUNDOK_WEAPON_MACHINE_GUN);

  return sand_is_kind (unit, KIND_INFANTRY)  ? BATTALION
         : sand_is_kind (unit, KIND_CAVALRY) ? REGIMENT
                                             : SQUADRON;
}

static BundokWeapon
get_usual_weapon (SandPiece *unit)
{
  int establishment = sand_get_choice (unit, KEY_ESTABLISHMENT);

  if (sand_is_kind (unit, KIND_ARTILLERY))
    return establishment >= MACHINE_GUN ? BUNDOK_WEAPON_MACHINE_GUN + establishment - MACHINE_GUN
                                        : BUNDOK_WEAPON_FIELD_GUN;
  if (sand_is_kind (unit, KIND_INFANTRY))
    return BUNDOK_WEAPON_RIFLE;

  return sand_is_kind (unit, KIND_CAVALRY) ? BUNDOK_WEAPON_CARBINE : BUNDOK_WEAPON_HAND;
}

static void
fill_in (SandResolution *r, SandPiece *unit)
{
  gboolean character = sand_is_kind (unit, KIND_CHARACTER);

  if (!character && !sand_has (unit, KEY_WEAPON))
    sand_set_choice (r, unit, KEY_WEAPON, get_usual_weapon (unit));

  if (!sand_has (unit, KEY_FIGURES) && sand_has (unit, KEY_STARTING_FIGURES))
    sand_set_int (r, unit, KEY_FIGURES, sand_get_int (unit, KEY_STARTING_FIGURES));
  else if (!sand_has (unit, KEY_FIGURES))
    sand_set_int (r, unit, KEY_FIGURES,
                  character ? 1
                            : sand_figure_int (sand_get_game (unit), &establishment_table,
                                               get_establishment (unit), COLUMN_FIGURES));

  if (!sand_has (unit, KEY_STARTING_FIGURES)
      || count_figures (unit) > sand_get_int (unit, KEY_STARTING_FIGURES))
    sand_set_int (r, unit, KEY_STARTING_FIGURES, count_figures (unit));
}

/* Keeps figures and status in step, and leaves a lost unit's characters standing. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  g_autoptr (GPtrArray) characters = NULL;
  SandPiece *unit;

  if (!sand_is_unit (entity))
    return;

  unit = SAND_PIECE (entity);
  fill_in (r, unit);
  if (count_figures (unit) == 0 && !is_lost (unit))
    {
      sand_set_choice (r, unit, KEY_STATUS, BUNDOK_STATUS_DESTROYED);
      sand_announce_as (
        r, SAND_WEIGHT_LOSS, NULL,
        sand_is_kind (unit, KIND_CHARACTER) ? N_ ("{piece} fell") : N_ ("Nobody is left of {piece}"), unit);
    }
  else if (count_figures (unit) > 0 && sand_get_choice (unit, KEY_STATUS) == BUNDOK_STATUS_DESTROYED
           && sand_has_changed (r, unit, KEY_FIGURES) && !sand_has_changed (r, unit, KEY_STATUS))
    sand_set_choice (r, unit, KEY_STATUS, BUNDOK_STATUS_OK);

  if (!is_lost (unit))
    return;

  characters = sand_piece_dup_referrers (unit, KEY_WITH);
  for (guint i = 0; i < characters->len; i++)
    {
      sand_set_down (r, g_ptr_array_index (characters, i));
      sand_set_reference (r, g_ptr_array_index (characters, i), KEY_IN, sand_get_piece (unit, KEY_IN));
    }
}

void
bundok_take_casualties (SandResolution *r, SandPiece *unit, int figures)
{
  int lost = MIN (figures, count_figures (unit));

  if (lost == 0)
    return;

  sand_add_int (r, unit, KEY_FIGURES, -lost);
  if (count_figures (unit) > 0)
    sand_announce_as (
      r, SAND_WEIGHT_SETBACK, NULL,
      NP_ ("{piece} lost {n} figure, leaving {left}", "{piece} lost {n} figures, leaving {left}"), unit, lost,
      count_figures (unit));

  settle (r, SAND_ENTITY (unit));
}

/* Each part keeps its share of the losses, so dividing neither shakes a unit nor steadies it. */
static void
divide (SandResolution *r, SandPiece *unit, SandPiece *part, int figures)
{
  int start = sand_get_int (unit, KEY_STARTING_FIGURES);
  int share = (start * figures + count_figures (unit) / 2) / count_figures (unit);

  sand_set_int (r, part, KEY_FIGURES, figures);
  sand_set_int (r, part, KEY_STARTING_FIGURES, share);
  sand_add_int (r, unit, KEY_FIGURES, -figures);
  sand_add_int (r, unit, KEY_STARTING_FIGURES, -share);
}

static void
unite (SandResolution *r, SandPiece *unit, SandPiece *part)
{
  sand_add_int (r, unit, KEY_FIGURES, count_figures (part));
  sand_add_int (r, unit, KEY_STARTING_FIGURES, sand_get_int (part, KEY_STARTING_FIGURES));
}

static gboolean
is_warband (SandPiece *unit)
{
  return sand_is_kind (unit, KIND_INFANTRY) && !sand_get_boolean (unit, KEY_REGULAR);
}

/* Regular foot stand in two ranks, warbands in three, and horse in one until there are too many. */
static void
measure (SandPiece *unit, double *width, double *depth)
{
  int figures = MAX (1, count_figures (unit));
  int ranks = sand_is_kind (unit, KIND_INFANTRY) ? MIN (is_warband (unit) ? 3 : 2, (figures + 5) / 6)
                                                 : 1 + (figures > 6);
  int files = (figures + ranks - 1) / ranks;

  if (sand_is_kind (unit, KIND_CHARACTER))
    {
      *width = *depth = 1.2;
    }
  else if (sand_is_kind (unit, KIND_ARTILLERY, KIND_TRANSPORT))
    {
      *width = 2;
      *depth = 2.2;
    }
  else
    {
      *width = MAX (2, files * (sand_is_kind (unit, KIND_CAVALRY) ? 0.8 : 0.5));
      *depth = sand_is_kind (unit, KIND_CAVALRY) ? 0.8 + 0.8 * ranks : 0.8 + 0.4 * ranks;
    }
}

static void
look (SandView *view, SandPiece *unit, SandLook *look)
{
  gboolean character = sand_is_kind (unit, KIND_CHARACTER);

  if (is_warband (unit))
    look->symbol = SAND_SYMBOL_WARBAND;
  else if (sand_is_kind (unit, KIND_ARTILLERY)
           && sand_get_choice (unit, KEY_WEAPON) == BUNDOK_WEAPON_MACHINE_GUN)
    look->symbol = SAND_SYMBOL_MACHINE_GUN;

  look->strength = character ? 0 : count_figures (unit);
  look->full_strength = character ? 0 : sand_get_int (unit, KEY_STARTING_FIGURES);
  look->acted = sand_must_wait (unit);
  if (!sand_is_in_play (unit))
    {
      look->condition = SAND_CONDITION_GONE;
      look->safe = !is_lost (unit);
      look->state = !is_lost (unit) ? N_ ("Left the table")
                    : character     ? N_ ("Fallen")
                                    : sand_get_term (unit, KEY_STATUS)->label;
    }
  else if (!character
           && (sand_get_boolean (unit, KEY_FAILED_MORALE) || bundok_count_quarters_lost (unit) > 0))
    {
      look->condition = SAND_CONDITION_TROUBLED;
      look->state = sand_get_boolean (unit, KEY_FAILED_MORALE) ? N_ ("Wavering") : N_ ("Shaken");
    }
}

static void
reach (SandView *view, SandPiece *unit, SandReach *reach)
{
  if (sand_has (unit, KEY_WEAPON))
    bundok_add_ranges (sand_get_game (unit), sand_get_choice (unit, KEY_WEAPON), reach);
  if (sand_was_activated (unit))
    sand_reach_add_allowance (unit, reach);
}

static char *
describe (SandView *view, SandPiece *unit)
{
  SandArg kind = sand_term (sand_kind_get_info (sand_get_kind (unit))->label);
  SandPiece *carrier = sand_piece_get_carrier (unit);

  if (sand_is_kind (unit, KIND_CHARACTER))
    return carrier != NULL && sand_is_unit (carrier) && sand_view_shows (view, carrier)
             ? sand_format (N_ ("Character with {unit}"), carrier)
             : g_strdup (_ ("Character"));

  return sand_format (sand_get_boolean (unit, KEY_REGULAR) ? N_ ("{kind} · Regular · {weapon}")
                                                           : N_ ("{kind} · Irregular · {weapon}"),
                      kind, sand_get_term (unit, KEY_WEAPON));
}

static const SandKindInfo kinds[] = {
  { "infantry", N_ ("Infantry"), SAND_SYMBOL_INFANTRY, measure, look, reach, .describe = describe },
  { "cavalry", N_ ("Cavalry"), SAND_SYMBOL_CAVALRY, measure, look, reach, .describe = describe },
  { "artillery", N_ ("Artillery"), SAND_SYMBOL_ARTILLERY, measure, look, reach, .describe = describe },
  { "transport", N_ ("Transport"), SAND_SYMBOL_TRANSPORT, measure, look, reach, .describe = describe },
  { "character", N_ ("Character"), SAND_SYMBOL_LEADER, measure, look, reach, .describe = describe },
};

static int
get_weapon (SandPiece *unit)
{
  return sand_has (unit, KEY_WEAPON) ? sand_get_choice (unit, KEY_WEAPON) : -1;
}

static const SandTroops troops = {
  .kinds = SAND_KINDS (BUNDOK_TROOPS),
  .armament = armament,
  .count_figures = count_figures,
  .get_bulk = get_bulk,
  .is_lost = is_lost,
  .take_casualties = bundok_take_casualties,
  .divide = divide,
  .unite = unite,
  .check_turn = bundok_check_turn,
  .take_turn = bundok_take_turn,
  .has_acted = sand_must_wait,
  .get_weapon = get_weapon,
  .add_ranges = bundok_add_ranges,
  .fire = &bundok_fire_rules,
};

/* Men who routed come back. */
static SandFate
find_fate (SandPiece *veteran, SandPiece **heir)
{
  return sand_get_choice (veteran, KEY_STATUS) == BUNDOK_STATUS_DESTROYED ? SAND_FATE_LOST
                                                                          : SAND_FATE_SURVIVES;
}

/* A unit is smaller for its losses, but is no longer shaken by them. */
static void
carry_over (SandResolution *r, SandPiece *unit, SandPiece *veteran)
{
  sand_set_int (r, unit, KEY_STARTING_FIGURES, count_figures (unit));
}

void
bundok_add_troops (SandRules *rules)
{
  static const SandChapter chapter = {
    .prepare = settle, .settle = settle, .fate = find_fate, .carry_over = carry_over
  };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    sand_rules_add_kind (rules, &kinds[i], troop_properties);

  sand_extend_kinds (rules, SAND_KINDS (BUNDOK_UNITS), unit_properties);
  sand_rules_add_table (rules, &establishment_table);
  sand_rules_add_chapter (rules, &chapter);
  sand_add_measured_table (rules, &troops);
}

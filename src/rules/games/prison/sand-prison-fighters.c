/* The cult, the prisoners and the staff: their roles, arms and figures (P2, P3, P14).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

/* See sand-numbers.h. */
#define FIRST_SCATTERED_NUMBER 700

const SandChoice prison_roles[] = {
  { "cult-leader", N_ ("Cult leader") },   { "cultist", N_ ("Cultist") },
  { "prisoner", N_ ("Prisoner") },         { "warden", N_ ("Warden") },
  { "chief-warden", N_ ("Chief warden") }, { "guard", N_ ("Guard") },
  { "commander", N_ ("Commander") },       {},
};
static const SandChoice statuses[] = {
  { "ok", N_ ("Standing") },
  { "pinned", N_ ("Pinned") },
  { "down", N_ ("Down") },
  { "out", N_ ("Out") },
  { "escaped", N_ ("Escaped") },
  { "reserve", N_ ("In reserve") },
  {},
};
const SandChoice prison_paces[] = {
  { "none", N_ ("Has not moved") },
  { "walk", N_ ("Walk") },
  { "run", N_ ("Run") },
  { "charge", N_ ("Charge") },
  {},
};
const SandChoice prison_ways[] = {
  { "far", N_ ("The far end") },
  { "side", N_ ("A side corridor") },
  { "cult", N_ ("The cult’s end") },
  {},
};
const SandChoice prison_weapons[] = {
  { "revolver", N_ ("Revolver") },
  { "auto-pistol", N_ ("Auto pistol") },
  { "laser-pistol", N_ ("Laser pistol") },
  { "plasma-pistol", N_ ("Plasma pistol") },
  { "auto-rifle", N_ ("Auto rifle") },
  { "laser-rifle", N_ ("Laser rifle") },
  { "heavy-rifle", N_ ("Heavy rifle") },
  { "shotgun", N_ ("Shotgun") },
  { "power-maul", N_ ("Power maul") },
  { "shock-staff", N_ ("Shock staff") },
  { "knife", N_ ("Knife") },
  { "sword", N_ ("Sword") },
  {},
};

/* P3 */
static const char *const usual_weapons[] = {
  [PRISON_ROLE_CULT_LEADER] = "auto-pistol, sword",
  [PRISON_ROLE_CULTIST] = "revolver, knife",
  [PRISON_ROLE_PRISONER] = "knife",
  [PRISON_ROLE_WARDEN] = "shock-staff",
  [PRISON_ROLE_CHIEF_WARDEN] = "laser-pistol, sword",
  [PRISON_ROLE_GUARD] = "shotgun",
  [PRISON_ROLE_COMMANDER] = "plasma-pistol, power-maul",
};

#define FIGURES(extra)                                                                                        \
  {                                                                                                           \
    "weapon-skill", N_ ("Weapon Skill"), .type = SAND_VALUE_INTEGER, .flags = (extra), .min = 1, .max = 10    \
  },                                                                                                          \
    { "ballistic-skill", N_ ("Ballistic Skill"), .type = SAND_VALUE_INTEGER, .flags = (extra), .min = 1,      \
      .max = 10 },                                                                                            \
    { "strength", N_ ("Strength"), .type = SAND_VALUE_INTEGER, .flags = (extra), .min = 1, .max = 10 },       \
    { "toughness", N_ ("Toughness"), .type = SAND_VALUE_INTEGER, .flags = (extra), .min = 1, .max = 10 },     \
    { "wounds-left", N_ ("Wounds Left"), .type = SAND_VALUE_INTEGER, .flags = (extra), .min = 1, .max = 10 }, \
    { "initiative", N_ ("Initiative"), .type = SAND_VALUE_INTEGER, .flags = (extra), .min = 1, .max = 10 },   \
  {                                                                                                           \
    "attacks", N_ ("Attacks"), .type = SAND_VALUE_INTEGER, .flags = (extra), .min = 1, .max = 10              \
  }

static const SandChoice ranks[] = {
  { "fighter", N_ ("Fighter") },
  { "leader", N_ ("Leader") },
  {},
};
static const SandProperty profile_columns[] = {
  FIGURES (0),
  {},
};
static const SandTable profile_table = { "profiles", N_ ("Fighters"), "P14 S", ranks, profile_columns };

static const SandProperty weapon_item = { .type = SAND_VALUE_CHOICE, .choices = prison_weapons };
static const SandProperty advance_item = { .type = SAND_VALUE_CHOICE, .choices = prison_advances };

static const SandProperty fighter_properties[] = {
  { "role", N_ ("Role"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_CARRIES_OVER,
    .initial = "cultist", .choices = prison_roles },
  { "status", N_ ("Status"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "ok",
    .choices = statuses },
  { "weapons", N_ ("Weapons"), N_ ("Those usual for his role when left out."), SAND_VALUE_LIST,
    .flags = SAND_PUBLIC | SAND_CARRIES_OVER, .item = &weapon_item },
  SAND_COUNT ("flesh-wounds",
              N_ ("Flesh Wounds"),
              N_ ("Each takes one from both his skills."),
              SAND_CARRIES_OVER),
  SAND_COUNT ("experience", N_ ("Experience"), NULL, SAND_CARRIES_OVER),
  { "making-for", N_ ("Making For"), N_ ("The way out that he runs on towards each turn."), SAND_VALUE_PIECE,
    .flags = SAND_PUBLIC | SAND_MINOR, .kinds = SAND_KINDS (KIND_ENTRY) },
  { "advances", N_ ("Bought With Experience"), .type = SAND_VALUE_LIST,
    .flags = SAND_PUBLIC | SAND_MINOR | SAND_CARRIES_OVER, .item = &advance_item },
  { "fate", N_ ("After the Raid"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR,
    .choices = prison_fates },
  SAND_SWITCH ("sentry", N_ ("Sentry"), N_ ("He walks his corridor until the alarm."), SAND_MINOR),
  { "carapace", N_ ("Carapace Armour"), N_ ("Guards and the commander wear it."), SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC | SAND_MINOR },
  FIGURES (SAND_PUBLIC | SAND_MINOR),
  { "entry", N_ ("Arrived By"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR,
    .choices = prison_ways },
  SAND_SWITCH ("old-wound", N_ ("Kept Out by an Old Wound"), N_ ("He misses the next game."), SAND_MINOR),
  SAND_SWITCH ("resting", N_ ("Missing This Game"), NULL, SAND_INTERNAL),
  SAND_SWITCH ("spared",
               N_ ("Spared"),
               N_ ("A maul or a staff took him out, so he has no serious injury."),
               SAND_MINOR),
  SAND_COUNT ("wounding-hits", N_ ("Wounding Hits"), NULL, SAND_MINOR),
  { "earned", N_ ("Experience Earned"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_INTERNAL },
  { "pace", N_ ("Pace This Turn"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR,
    .initial = "none", .choices = prison_paces },
  SAND_COUNT ("squares-moved", N_ ("Squares Moved"), NULL, SAND_INTERNAL),
  SAND_COUNT ("attackers", N_ ("Attackers This Phase"), NULL, SAND_INTERNAL),
  SAND_SWITCH ("tried-door", N_ ("Has Tried a Door"), NULL, SAND_INTERNAL),
  SAND_SWITCH ("tried-to-rise", N_ ("Has Tried to Get Up"), NULL, SAND_INTERNAL),
  SAND_SWITCH ("fired", N_ ("Has Shot"), NULL, SAND_INTERNAL),
  SAND_SWITCH ("fought", N_ ("Has Fought"), NULL, SAND_INTERNAL),
  SAND_SWITCH ("attacked", N_ ("Attacked This Phase"), NULL, SAND_INTERNAL),
  SAND_SWITCH ("counted", N_ ("Counted as Escaped"), NULL, SAND_INTERNAL),
  {},
};

static const SandProperty game_properties[] = {
  { "cult-side", N_ ("The Cult’s Side"), .type = SAND_VALUE_SIDE, .flags = SAND_PUBLIC | SAND_INTERNAL },
  { "prison-side", N_ ("The Prison’s Side"), .type = SAND_VALUE_SIDE, .flags = SAND_PUBLIC | SAND_INTERNAL },
  {},
};

GPtrArray *
prison_get_fighters (SandAnyEntity entity)
{
  return sand_game_get_pieces_of_kind (sand_get_game (entity), KIND_FIGHTER);
}

PrisonCamp
prison_get_camp (SandPiece *fighter)
{
  return sand_get_choice (fighter, KEY_ROLE) <= PRISON_ROLE_PRISONER ? PRISON_CULT : PRISON_STAFF;
}

PrisonStatus
prison_get_status (SandPiece *fighter)
{
  return sand_get_choice (fighter, KEY_STATUS);
}

gboolean
prison_is_on_board (SandPiece *fighter)
{
  return prison_get_status (fighter) <= PRISON_DOWN;
}

GPtrArray *
prison_dup_on_board (SandAnyEntity entity, PrisonCamp camp)
{
  GPtrArray *all = prison_get_fighters (entity), *fighters = g_ptr_array_sized_new (all->len);

  for (guint i = 0; i < all->len; i++)
    if (prison_is_on_board (all->pdata[i]) && prison_get_camp (all->pdata[i]) == camp)
      g_ptr_array_add (fighters, all->pdata[i]);

  return fighters;
}

SandSide *
prison_get_side (SandGame *game, PrisonCamp camp)
{
  SandSide *side = sand_get_side (game, camp == PRISON_CULT ? KEY_CULT_SIDE : KEY_PRISON_SIDE);
  GPtrArray *fighters = prison_get_fighters (game);

  for (guint i = 0; side == NULL && i < fighters->len; i++)
    if (prison_get_camp (fighters->pdata[i]) == camp)
      side = sand_piece_get_side (fighters->pdata[i]);

  return side != NULL ? side
                      : sand_game_get_side (game, camp == PRISON_CULT ? 0 : sand_game_get_n_sides (game) - 1);
}

int
prison_get_skill (SandPiece *fighter, const SandIntKey *key)
{
  return MAX (0, sand_get_int (fighter, key) - sand_get_int (fighter, KEY_FLESH_WOUNDS));
}

/* P16 */
int
prison_get_initiative (SandPiece *fighter)
{
  int initiative = sand_get_int (fighter, KEY_INITIATIVE);

  return sand_get_boolean (fighter, KEY_CARAPACE) ? (initiative + 1) / 2 : initiative;
}

gboolean
prison_carries (SandPiece *fighter, PrisonWeapon weapon)
{
  return sand_value_find_text (sand_get (fighter, KEY_WEAPONS), prison_weapons[weapon].name) >= 0;
}

int
prison_give_number (SandResolution *r, SandPiece *fighter)
{
  SandGame *game = sand_get_game (fighter);
  g_autoptr (GHashTable) promised = sand_game_dup_promised_numbers (game);
  GPtrArray *fighters = prison_get_fighters (game);
  int number = 1;

  for (guint i = 0; i < fighters->len; i++)
    if (fighters->pdata[i] != fighter && sand_is_known_to_all (fighters->pdata[i])
        && sand_piece_get_number (fighters->pdata[i]) < FIRST_SCATTERED_NUMBER)
      number = MAX (number, sand_piece_get_number (fighters->pdata[i]) + 1);
  while (sand_game_lookup_number (game, number) != NULL
         || g_hash_table_contains (promised, GINT_TO_POINTER (number)))
    number++;

  sand_set_int (r, fighter, sand_key_named (sand_kind_get_number_property (sand_get_kind (fighter))->name),
                number);
  return number;
}

void
prison_arm (SandResolution *r, SandPiece *fighter, const char *weapons)
{
  SandValue *value = NULL;

  sand_property_parse (sand_find_property (fighter, KEY_WEAPONS), weapons, NULL, &value, NULL);
  sand_set (r, fighter, KEY_WEAPONS, value);
}

gboolean
prison_suits_on_board (SandRequest *request, SandPiece *candidate)
{
  return prison_is_on_board (candidate);
}

static gboolean
has_acted (SandPiece *fighter)
{
  PrisonCamp camp = prison_get_camp (fighter);

  return (prison_is_phase (fighter, camp, PRISON_PHASE_MOVE)
          && sand_get_choice (fighter, KEY_PACE) != PRISON_PACE_NONE)
         || (prison_is_phase (fighter, camp, PRISON_PHASE_SHOOT)
             && (sand_get_boolean (fighter, KEY_FIRED)
                 || sand_get_choice (fighter, KEY_PACE) >= PRISON_PACE_RUN))
         || (prison_is_phase (fighter, camp, PRISON_PHASE_FIGHT) && sand_get_boolean (fighter, KEY_FOUGHT));
}

static void
look (SandView *view, SandPiece *fighter, SandLook *look)
{
  static const SandSymbol symbols[] = { SAND_SYMBOL_SWORDSMAN, SAND_SYMBOL_GUNMAN,    SAND_SYMBOL_CIVILIAN,
                                        SAND_SYMBOL_GUARD,     SAND_SYMBOL_SWORDSMAN, SAND_SYMBOL_GUNMAN,
                                        SAND_SYMBOL_SWORDSMAN };
  PrisonStatus status = prison_get_status (fighter);

  look->symbol = symbols[sand_get_choice (fighter, KEY_ROLE)];
  if (look->symbol == SAND_SYMBOL_GUNMAN && prison_get_range (fighter) == 0)
    look->symbol = SAND_SYMBOL_SWORDSMAN;
  look->directed = status == PRISON_OK;
  look->armoured = sand_get_boolean (fighter, KEY_CARAPACE);
  look->markers = MIN (9, sand_get_int (fighter, KEY_FLESH_WOUNDS));
  look->tally = NP_ ("{n} flesh wound", "{n} flesh wounds");
  look->acted = has_acted (fighter);
  look->safe = status == PRISON_ESCAPED || status == PRISON_RESERVE;
  look->state = sand_has (fighter, KEY_FATE) ? sand_get_term (fighter, KEY_FATE)->label
                : status != PRISON_OK        ? statuses[status].label
                                             : NULL;
  look->condition = status == PRISON_OK     ? SAND_CONDITION_FIT
                    : status <= PRISON_DOWN ? SAND_CONDITION_TROUBLED
                                            : SAND_CONDITION_GONE;
}

static char *
describe (SandView *view, SandPiece *fighter)
{
  g_autofree char *weapons = sand_property_display (sand_find_property (fighter, KEY_WEAPONS),
                                                    sand_get (fighter, KEY_WEAPONS), sand_get_game (fighter));

  return sand_format (N_ ("{person} · {arms}"), sand_get_term (fighter, KEY_ROLE), weapons);
}

static void
prepare_fighter (SandResolution *r, SandPiece *fighter)
{
  SandGame *game = sand_get_game (fighter);
  PrisonRole role = sand_get_choice (fighter, KEY_ROLE);
  gboolean leader =
    role == PRISON_ROLE_CULT_LEADER || role == PRISON_ROLE_CHIEF_WARDEN || role == PRISON_ROLE_COMMANDER;

  for (const SandProperty *column = profile_columns; column->name != NULL; column++)
    if (!sand_has (fighter, sand_key_named (column->name)))
      sand_set_int (r, fighter, sand_key_named (column->name),
                    sand_figure_int (game, &profile_table, leader, sand_key_named (column->name)));

  if (!sand_has (fighter, KEY_WEAPONS))
    prison_arm (r, fighter, usual_weapons[role]);
  if (!sand_has (fighter, KEY_CARAPACE))
    sand_set_boolean (r, fighter, KEY_CARAPACE, role >= PRISON_ROLE_GUARD);
  if (!sand_has (fighter, KEY_SIDE))
    sand_set_reference (r, fighter, KEY_SIDE, prison_get_side (game, prison_get_camp (fighter)));
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  if (sand_is_kind (entity, KIND_FIGHTER))
    prepare_fighter (r, SAND_PIECE (entity));
  if (!SAND_IS_GAME (entity))
    return;

  sand_set_reference (r, entity, KEY_CULT_SIDE, prison_get_side (SAND_GAME (entity), PRISON_CULT));
  sand_set_reference (r, entity, KEY_PRISON_SIDE, prison_get_side (SAND_GAME (entity), PRISON_STAFF));
}

void
prison_add_fighters (SandRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare };
  static const SandKindInfo kind = { "fighter",
                                     N_ ("Fighter"),
                                     SAND_SYMBOL_GUNMAN,
                                     .look = look,
                                     .describe = describe,
                                     .grid_marks = prison_grid_marks,
                                     .count_steps = prison_count_steps };

  sand_rules_add_kind (rules, &kind, fighter_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_table (rules, &profile_table);
  sand_rules_add_chapter (rules, &chapter);
}

/* What else an officer can do with a point: load, shrug, pick up, use, recruit and improvise (D4, D9, D11).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

typedef enum
{
  SHRUG_WORSE,
  SHRUG_SAME,
  SHRUG_HEALED,
} Shrug;

static const SandChoice shrugs[] = {
  { "worse", N_ ("It is worse than he thought") },
  { "same", N_ ("No change") },
  { "healed", N_ ("Only a scratch") },
  {},
};
static const SandChoice shrug_rows[] = {
  { "one", N_ ("One wound") },
  { "two", N_ ("Two wounds") },
  { "three", N_ ("Three wounds") },
  {},
};
static const SandProperty shrug_columns[] = {
  { "worsens", N_ ("Worsens Up To"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "heals", N_ ("Heals From"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 7 },
  {},
};
static const SandTable shrug_table = { "shrugging", N_ ("Shrugging Off a Wound"), "D9 T", shrug_rows,
                                       shrug_columns };

static void
check_load (SandResolution *r, SandPiece *officer)
{
  delhi_check_point (r, officer);
  if (sand_require (r,
                    sand_get_int (officer, KEY_BULLETS) > 0
                      && sand_get_choice (officer, KEY_FIREARM) != DELHI_FIREARM_NONE,
                    "D6 T", N_ ("{piece} has nothing to load."), officer))
    sand_require (r, !sand_get_boolean (officer, KEY_LOADED), "D6 R", N_ ("{piece} is loaded already."),
                  officer);
}

static void
load (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE);

  /* D13: loading a gun that seems loaded would give an accident away. */
  if (sand_get_boolean (officer, KEY_SECRETLY_EMPTY))
    sand_confide (r, SAND_UMPIRE_ONLY);
  delhi_spend (r, officer, 1);
  sand_set_boolean (r, officer, KEY_LOADED, TRUE);
  sand_set_boolean (r, officer, KEY_SECRETLY_EMPTY, FALSE);
  sand_headline (r, N_ ("{piece} loads"), officer);
}

static void
check_shrug (SandResolution *r, SandPiece *officer)
{
  delhi_check_point (r, officer);
  sand_require (r, sand_get_int (officer, KEY_WOUNDS) > 0, "D9 T", N_ ("{piece} has no wound."), officer);
}

/* D9 */
static void
shrug (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE);
  int row = CLAMP (sand_get_int (officer, KEY_WOUNDS), 1, 3) - 1;
  int worsens = sand_figure_int (sand_get_game (officer), &shrug_table, row, COLUMN_WORSENS);
  int heals = sand_figure_int (sand_get_game (officer), &shrug_table, row, COLUMN_HEALS);
  Shrug result;
  int face;

  delhi_spend (r, officer, 1);
  sand_explain (r, "D9 T", N_ ("{wounds}: {worsens} worsens, {heals}+ heals"), &shrug_rows[row], worsens,
                heals);
  face = sand_roll_sum (r, officer, "D9 T", N_ ("Shrug off a wound"), 1, 6);
  result = face <= worsens ? SHRUG_WORSE : face >= heals ? SHRUG_HEALED : SHRUG_SAME;
  sand_outcome (r, &shrugs[result]);
  sand_add_int (r, officer, KEY_WOUNDS, SHRUG_SAME - (int) result);
  sand_headline (r, N_ ("{piece} looks at his wound: {outcome}"), officer, &shrugs[result]);
}

static gboolean
is_portable (SandPiece *item)
{
  return sand_get_choice (item, KEY_USE) != DELHI_USE_CANNON
         && sand_get_choice (item, KEY_USE) != DELHI_USE_POWDER;
}

static void
require_at_hand (SandResolution *r, SandPiece *officer, SandPiece *piece)
{
  SandPiece *holder = sand_piece_get_carrier (piece);

  sand_require_present (r, piece, delhi_is_in_play (piece));
  sand_require (r, sand_may_touch (officer, piece), "D4 R", N_ ("{piece} is not next to {target}."), officer,
                piece);
  if (holder != NULL && holder != officer)
    sand_require (r, FALSE, "D4 R", N_ ("{piece} is with {holder}."), piece, holder);
}

static void
take_along (SandResolution *r, SandPiece *officer, SandPiece *piece)
{
  sand_set_reference (r, piece, KEY_WITH, officer);
  sand_set (r, piece, KEY_AT, NULL);
  sand_set (r, piece, KEY_HIDDEN_FROM, NULL);
}

static void
pick_up (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE), *item = sand_argument_piece (r, ARG_ITEM);

  require_at_hand (r, officer, item);
  sand_require (r, is_portable (item), "D2 S", N_ ("{item} is too heavy to carry."), item);
  delhi_spend (r, officer, 1);
  take_along (r, officer, item);
  sand_headline (r, N_ ("{piece} picks up {item}"), officer, item);
}

static void
equip (SandResolution *r, SandPiece *officer, DelhiUse use)
{
  switch (use)
    {
    case DELHI_USE_PISTOL:
    case DELHI_USE_MUSKET:
    case DELHI_USE_RIFLED_MUSKET:
      sand_set_choice (r, officer, KEY_FIREARM, use);
      sand_set_boolean (r, officer, KEY_LOADED, TRUE);
      sand_set_boolean (r, officer, KEY_SECRETLY_EMPTY, FALSE);
      sand_add_int (r, officer, KEY_BULLETS, 1);
      break;
    case DELHI_USE_SWORD:
      sand_set_choice (r, officer, KEY_HAND_WEAPON, DELHI_HAND_SWORD);
      break;
    case DELHI_USE_SHIELD:
      sand_set_boolean (r, officer, KEY_SHIELD, TRUE);
      break;
    case DELHI_USE_BULLETS:
      sand_add_int (r, officer, KEY_BULLETS, delhi_officer_figure (officer, COLUMN_BULLETS_FOUND));
      break;
    case DELHI_USE_DRESSING:
      sand_add_int (r, officer, KEY_WOUNDS, -1);
      break;
    default:
      break;
    }
}

static void
use (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE), *item = sand_argument_piece (r, ARG_ITEM);
  DelhiUse what = sand_get_choice (item, KEY_USE);

  require_at_hand (r, officer, item);
  if (what == DELHI_USE_CANNON)
    {
      if (sand_argument (r, ARG_TARGET) != NULL)
        delhi_fire_cannon (r, officer, item, sand_argument_piece (r, ARG_TARGET));
      return;
    }

  delhi_spend (r, officer, 1);
  sand_set (r, item, KEY_HIDDEN_FROM, NULL);
  sand_headline (r, N_ ("{piece} uses {item}"), officer, item);
  equip (r, officer, what);
  if (what == DELHI_USE_POWDER)
    {
      sand_set_int (r, item, KEY_FUSE,
                    sand_has (item, KEY_FUSE) ? MIN (2, sand_get_int (item, KEY_FUSE)) : 2);
      sand_announce (r, "D2 S",
                     N_ ("{piece} lights the powder train. He has until the end of next turn at best"),
                     officer);
    }
  else if (what != DELHI_USE_LOOT)
    sand_set_choice (r, item, KEY_STATUS, DELHI_STATUS_OUT);
}

/* D11 */
static void
recruit (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE), *person = sand_argument_piece (r, ARG_TARGET);
  SandPiece *mob;

  require_at_hand (r, officer, person);
  delhi_spend (r, officer, 1);
  if (sand_get_choice (person, KEY_LOYALTY) != DELHI_DISLOYAL)
    {
      take_along (r, officer, person);
      sand_headline (r, N_ ("{target} follows {piece}"), person, officer);
      return;
    }

  sand_set_choice (r, person, KEY_STATUS, DELHI_STATUS_OUT);
  mob = delhi_add_mob (r, person);
  sand_set_text (r, mob, KEY_NAME, sand_get_name (person));
  sand_set_int (r, mob, KEY_FIGURES, 1);
  sand_set_boolean (r, mob, KEY_MUTINEERS, sand_get_choice (person, KEY_ARMS) == DELHI_ARMS_MUSKET);
  sand_set_boolean (r, mob, KEY_REVEALED, TRUE);
  sand_headline (r, N_ ("{target} turns on {piece}"), mob, officer);
}

/* D4 */
static void
improvise (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE);
  const char *deed = sand_has_argument (r, ARG_TEXT) ? sand_argument_text (r, ARG_TEXT) : NULL;
  int points = sand_argument_int (r, ARG_POINTS);

  sand_require (r, points <= sand_get_int (officer, KEY_ACTION_POINTS), "D4 T",
                N_ ("{piece} has too few action points."), officer);
  delhi_spend (r, officer, points);
  if (deed != NULL)
    sand_headline (r, N_ ("{piece}: {deed}"), officer, deed);
  else
    sand_headline (r, N_ ("{piece} tries something"), officer);

  if (sand_has_argument (r, ARG_NEED))
    {
      gboolean done =
        sand_roll_test (r, officer, "D4 R", N_ ("The attempt"), sand_argument_int (r, ARG_NEED));

      sand_announce (r, "D4 R", done ? N_ ("It works") : N_ ("It does not work"));
    }
}

static gboolean
suits_portable (SandRequest *request, SandPiece *item)
{
  return is_portable (item) && delhi_suits_at_hand (request, item);
}

static gboolean
suits_usable (SandRequest *request, SandPiece *item)
{
  return sand_get_choice (item, KEY_USE) != DELHI_USE_LOOT
         && (delhi_suits_at_hand (request, item)
             || (delhi_is_in_play (item)
                 && sand_piece_get_carrier (item) == sand_request_get_piece (request, ARG_PIECE)));
}

static gboolean
suits_cannon_target (SandRequest *request, SandPiece *candidate)
{
  SandPiece *officer = sand_request_get_piece (request, ARG_PIECE);

  return delhi_is_in_play (candidate) && !delhi_is_blind (candidate) && candidate != officer
         && delhi_may_see (officer, candidate);
}

static gboolean
matters_with_cannon (SandRequest *request)
{
  SandPiece *item = sand_request_get_piece (request, ARG_ITEM);

  return item != NULL && sand_get_choice (item, KEY_USE) == DELHI_USE_CANNON;
}

static const SandArgument officer_alone[] = {
  DELHI_OFFICER_ARGUMENT,
  {},
};

static const SandArgument pick_up_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  { { "item", N_ ("Item"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_ITEM) },
    .suits = suits_portable },
  {},
};

static const SandArgument use_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  { { "item", N_ ("Item"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_ITEM) },
    .suits = suits_usable },
  { { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (DELHI_FIGURES) },
    .suits = suits_cannon_target,
    .matters = matters_with_cannon },
  { { "range", N_ ("Range in Squares"), .type = SAND_VALUE_INTEGER, .max = 1000 },
    .supply = sand_supply_cells,
    .matters = matters_with_cannon },
  DELHI_COVER_ARGUMENT (matters_with_cannon),
  DELHI_MOVING_ARGUMENT (matters_with_cannon),
  SAND_REVEAL_ARGUMENT,
  {},
};

static const SandArgument recruit_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  { { "target", N_ ("Townsperson"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_TOWNSPERSON) },
    .suits = delhi_suits_at_hand },
  {},
};

static const SandArgument improvise_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  { .property = { "text", N_ ("What He Does"), .type = SAND_VALUE_TEXT } },
  { .property = { "points", N_ ("Points Spent"), .type = SAND_VALUE_INTEGER, .initial = "1", .max = 20 } },
  { .property = { "need", N_ ("Number Needed"), N_ ("Leave it empty if it cannot fail."),
                  .type = SAND_VALUE_INTEGER, .min = 1, .max = 6 } },
  {},
};

static const SandAction actions[] = {
  { "load", N_ ("Load"), N_ ("Load his gun."), 'l', .arguments = officer_alone, .check = check_load,
    .run = load },
  { "shrug", N_ ("Shrug It Off"), N_ ("Try to shrug off a wound, at the risk of finding it worse."), 'h',
    .arguments = officer_alone, .outcomes = shrugs, .check = check_shrug, .run = shrug },
  { "pick-up", N_ ("Pick Up"), N_ ("Take an item that is within reach."), 'p', .arguments = pick_up_arguments,
    .check = delhi_check_point, .run = pick_up },
  { "use", N_ ("Use"), N_ ("Use an item that he has, or one within reach."), 'u', .arguments = use_arguments,
    .outcomes = delhi_outcomes, .check = delhi_check_point, .run = use },
  { "recruit", N_ ("Recruit"), N_ ("Persuade a townsperson to follow him."), 'c',
    .arguments = recruit_arguments, .check = delhi_check_point, .run = recruit },
  { "improvise", N_ ("Improvise"), N_ ("Anything else that the umpire allows."), 'i', SAND_ACTION_DECIDES,
    .arguments = improvise_arguments, .check = delhi_check_point, .run = improvise },
};

void
delhi_add_deeds (SandRules *rules)
{
  sand_rules_add_table (rules, &shrug_table);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}

/* What each item does, and using one (D2, D4).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

/* The longest that a fuse burns once it has been lit by hand. */
#define LIT_FUSE 2

static gboolean
is_gun (DelhiUse use)
{
  return use >= DELHI_USE_PISTOL && use <= DELHI_USE_RIFLED_MUSKET;
}

static char *
describe_use (SandPiece *item)
{
  DelhiUse use = sand_get_choice (item, KEY_USE);

  switch (use)
    {
    case DELHI_USE_LOOT:
      return g_strdup (_ ("A point picks it up."));
    case DELHI_USE_CANNON:
      return sand_format (N_ ("A point fires it, once, at everyone in a square up to {range} away."),
                          delhi_get_range (item, DELHI_FIREARM_CANNON));
    case DELHI_USE_SWORD:
      return g_strdup (_ ("A point arms him with it."));
    case DELHI_USE_SHIELD:
      return g_strdup (_ ("A point takes it up, and another officer then finds him harder to strike."));
    case DELHI_USE_BULLETS:
      return sand_format (NP_ ("A point gives him {n} bullet.", "A point gives him {n} bullets."),
                          delhi_officer_figure (item, COLUMN_BULLETS_FOUND));
    case DELHI_USE_DRESSING:
      return g_strdup (_ ("A point heals a wound."));
    case DELHI_USE_POWDER:
      return g_strdup (_ ("A point lights it, and it blows up by the end of the next turn."));
    default:
      return sand_format (N_ ("A point swaps it, loaded, for his own gun. Its range is {range}."),
                          delhi_get_range (item, (DelhiFirearm) use));
    }
}

char *
delhi_describe_item (SandView *view, SandPiece *item)
{
  g_autofree char *use = describe_use (item);

  if (!delhi_is_in_play (item))
    return g_strdup (_ (sand_get_term (item, KEY_USE)->label));
  if (sand_get_int (item, KEY_VALUE) > 0)
    return sand_format (N_ ("{use}, worth {value}. {cost}"), sand_get_term (item, KEY_USE),
                        sand_get_int (item, KEY_VALUE), use);
  return sand_format (N_ ("{use}. {cost}"), sand_get_term (item, KEY_USE), use);
}

static gboolean
would_help (SandPiece *officer, DelhiUse use)
{
  switch (use)
    {
    case DELHI_USE_LOOT:
      return FALSE;
    case DELHI_USE_SWORD:
      return sand_get_choice (officer, KEY_HAND_WEAPON) != DELHI_HAND_SWORD;
    case DELHI_USE_SHIELD:
      return !sand_get_boolean (officer, KEY_SHIELD);
    case DELHI_USE_BULLETS:
      return sand_get_choice (officer, KEY_FIREARM) != DELHI_FIREARM_NONE;
    case DELHI_USE_DRESSING:
      return delhi_count_wounds (officer) > 0;
    default:
      return TRUE;
    }
}

static void
equip (SandResolution *r, SandPiece *officer, DelhiUse use)
{
  if (is_gun (use))
    {
      sand_set_choice (r, officer, KEY_FIREARM, use);
      delhi_load_gun (r, officer);
      sand_add_int (r, officer, KEY_BULLETS, 1);
      sand_announce (r, "D2 S", N_ ("{piece} has a loaded gun in place of his own: {firearm}"), officer,
                     &delhi_firearms[use]);
    }
  else if (use == DELHI_USE_SWORD)
    sand_set_choice (r, officer, KEY_HAND_WEAPON, DELHI_HAND_SWORD);
  else if (use == DELHI_USE_SHIELD)
    sand_set_boolean (r, officer, KEY_SHIELD, TRUE);
  else if (use == DELHI_USE_BULLETS)
    delhi_find_bullets (r, officer);
  else if (use == DELHI_USE_DRESSING)
    delhi_dress_wound (r, officer);
}

void
delhi_find_bullets (SandResolution *r, SandPiece *officer)
{
  int found = delhi_officer_figure (officer, COLUMN_BULLETS_FOUND);

  sand_add_int (r, officer, KEY_BULLETS, found);
  sand_announce (r, "D2 S", NP_ ("{piece} gains {n} bullet", "{piece} gains {n} bullets"), officer, found);
}

void
delhi_dress_wound (SandResolution *r, SandPiece *officer)
{
  sand_add_int (r, officer, KEY_WOUNDS, -1);
  sand_announce (r, "D2 S", N_ ("{piece} has one wound fewer"), officer);
}

/* A fine weapon is worth no less for being worn. */
static void
use_up (SandResolution *r, SandPiece *officer, SandPiece *item, DelhiUse what)
{
  if (sand_get_int (item, KEY_VALUE) > 0 && what <= DELHI_USE_SHIELD)
    {
      sand_set_choice (r, item, KEY_USE, DELHI_USE_LOOT);
      delhi_take_along (r, officer, item);
    }
  else if (what != DELHI_USE_LOOT)
    sand_set_choice (r, item, KEY_STATUS, DELHI_STATUS_OUT);
}

static void
use (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE), *item = sand_argument_piece (r, ARG_ITEM);
  DelhiUse what = sand_get_choice (item, KEY_USE);

  if (!delhi_reach_for (r, officer, item))
    return;
  if (what == DELHI_USE_CANNON)
    {
      if (sand_argument (r, ARG_TARGET) != NULL)
        delhi_fire_cannon (r, officer, item, sand_argument_piece (r, ARG_TARGET));
      return;
    }

  sand_require (r, would_help (officer, what), "D2 S", N_ ("Using {item} would do nothing for {piece}."),
                item, officer);
  delhi_spend (r, officer, 1);
  sand_set (r, item, KEY_HIDDEN_FROM, NULL);
  sand_headline (r, N_ ("{piece} uses {item}"), officer, item);
  if (what == DELHI_USE_POWDER)
    {
      sand_set_int (r, item, KEY_FUSE,
                    sand_has (item, KEY_FUSE) ? MIN (LIT_FUSE, sand_get_int (item, KEY_FUSE)) : LIT_FUSE);
      sand_announce (r, "D2 S",
                     N_ ("{piece} lights the powder train. He has until the end of next turn at best"),
                     officer);
      return;
    }

  equip (r, officer, what);
  use_up (r, officer, item, what);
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
  SAND_SECRET_ARGUMENT,
  {},
};

void
delhi_add_items (SandRules *rules)
{
  static const SandAction action = { "use",
                                     N_ ("Use"),
                                     N_ ("Use an item that he has, or one within reach, for a point."),
                                     'u',
                                     .arguments = use_arguments,
                                     .outcomes = delhi_outcomes,
                                     .check = delhi_check_point,
                                     .run = use };

  sand_rules_add_action (rules, &action);
}

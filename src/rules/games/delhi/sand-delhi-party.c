/* An officer's party: picking up, recruiting, giving and leaving behind (D4, D11, D20).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

/* A family comes together from this far round the one who is asked. */
#define EARSHOT 3

gboolean
delhi_is_portable (SandPiece *item)
{
  return sand_get_choice (item, KEY_USE) != DELHI_USE_CANNON
         && sand_get_choice (item, KEY_USE) != DELHI_USE_POWDER;
}

/* D20: it only seemed to be lying there. */
static gboolean
has_been_taken (SandPiece *officer, SandPiece *item)
{
  SandPiece *holder = sand_piece_get_carrier (item);

  return sand_is_kind (item, KIND_ITEM) && holder != officer
         && (holder != NULL ? sand_is_masked (item, KEY_AT)
                            : sand_is_masked (item, KEY_STATUS) && !delhi_is_in_play (item));
}

gboolean
delhi_reach_for (SandResolution *r, SandPiece *officer, SandPiece *piece)
{
  SandPiece *holder = sand_piece_get_carrier (piece);

  if (has_been_taken (officer, piece))
    {
      sand_keep_deed_secret (r, NULL);
      delhi_spend (r, officer, 1);
      sand_let_show (r, piece, KEY_AT);
      sand_let_show (r, piece, KEY_STATUS);
      sand_set_boolean (r, piece, KEY_MISSING, TRUE);
      sand_headline (r, N_ ("{piece} looks in vain for {item}. Somebody has been here first"), officer,
                     piece);
      return FALSE;
    }

  delhi_require_present (r, piece);
  sand_require (r, sand_may_touch (officer, piece), "D4 R", N_ ("{piece} is not next to {target}."), officer,
                piece);
  if (holder != NULL && holder != officer)
    sand_require (r, FALSE, "D4 R", N_ ("{holder} has {piece} with him."), holder, piece);
  if (!sand_deed_is_secret (r))
    sand_let_all_show (r, piece);
  return TRUE;
}

void
delhi_take_along (SandResolution *r, SandPiece *officer, SandPiece *piece)
{
  sand_set_reference (r, piece, KEY_WITH, officer);
  sand_set (r, piece, KEY_AT, NULL);
  sand_set (r, piece, KEY_HIDDEN_FROM, NULL);
}

void
delhi_put_down (SandResolution *r, SandPiece *officer, SandPiece *piece)
{
  sand_set (r, piece, KEY_WITH, NULL);
  sand_set (r, piece, KEY_AT, sand_dup (officer, KEY_AT));
  if (sand_is_kind (piece, KIND_ITEM))
    sand_set (r, piece, KEY_MISSING, NULL);
}

static void
pick_up (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE), *item = sand_argument_piece (r, ARG_ITEM);

  if (!delhi_reach_for (r, officer, item))
    return;

  sand_require (r, delhi_is_portable (item), "D2 S", N_ ("Nobody could carry {item}."), item);
  sand_require (r, sand_piece_get_carrier (item) != officer, "D4 R", N_ ("{holder} has {piece} with him."),
                officer, item);
  delhi_spend (r, officer, 1);
  delhi_take_along (r, officer, item);
  sand_headline (r, N_ ("{piece} picks up {item}"), officer, item);
}

/* The others of the same family who are near, and follow nobody. */
static GPtrArray *
dup_kin (SandPiece *person)
{
  const char *family = sand_get_text (person, KEY_FAMILY);
  GPtrArray *kin = family != NULL ? delhi_dup_in_play (person, KIND_TOWNSPERSON) : g_ptr_array_new ();

  for (guint i = kin->len; i-- > 0;)
    {
      SandPiece *other = kin->pdata[i];
      int squares = sand_count_cells (person, other);

      if (other == person || g_strcmp0 (sand_get_text (other, KEY_FAMILY), family) != 0
          || sand_has (other, KEY_WITH) || sand_get_audience (other) != sand_get_audience (person)
          || (squares != SAND_NO_ROUTE && squares > EARSHOT))
        g_ptr_array_remove_index (kin, i);
    }

  return kin;
}

/* D2: there is no keeping this quiet. */
static void
turn_on (SandResolution *r, SandPiece *person, SandPiece *officer)
{
  SandPiece *mob;

  sand_keep_deed_secret (r, NULL);
  sand_set_choice (r, person, KEY_STATUS, DELHI_STATUS_OUT);
  mob = delhi_add_mob (r, person);
  sand_set_text (r, mob, KEY_NAME, sand_get_name (person));
  sand_set_int (r, mob, KEY_FIGURES, 1);
  sand_set_boolean (r, mob, KEY_MUTINEERS, sand_get_choice (person, KEY_ARMS) == DELHI_ARMS_MUSKET);
  sand_set_boolean (r, mob, KEY_REVEALED, TRUE);
  sand_headline (r, N_ ("{target} turns on {piece}"), mob, officer);
}

/* D11 */
static void
recruit (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE), *person = sand_argument_piece (r, ARG_TARGET);
  g_autoptr (GPtrArray) kin =
    sand_argument_boolean (r, ARG_WITH_FAMILY) ? dup_kin (person) : g_ptr_array_new ();

  delhi_reach_for (r, officer, person);
  delhi_spend (r, officer, 1);
  if (sand_get_choice (person, KEY_LOYALTY) == DELHI_DISLOYAL)
    {
      turn_on (r, person, officer);
      return;
    }

  delhi_take_along (r, officer, person);
  sand_headline (r,
                 kin->len > 0 ? N_ ("{target} and family follow {piece}") : N_ ("{target} follows {piece}"),
                 person, officer);
  for (guint i = 0; i < kin->len; i++)
    if (sand_get_choice (kin->pdata[i], KEY_LOYALTY) != DELHI_DISLOYAL)
      {
        delhi_take_along (r, officer, kin->pdata[i]);
        sand_announce (r, "D11 S", N_ ("{piece} comes too"), SAND_PIECE (kin->pdata[i]));
      }
}

static void
require_in_party (SandResolution *r, SandPiece *officer, SandPiece *piece)
{
  sand_require (r, sand_piece_get_carrier (piece) == officer && delhi_is_in_play (piece), "D11 S",
                N_ ("{piece} does not have {item} with him."), officer, piece);
  if (!sand_deed_is_secret (r))
    sand_let_all_show (r, piece);
}

/* D11 */
static void
give (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE), *piece = sand_argument_piece (r, ARG_ITEM);
  SandPiece *other = sand_argument_piece (r, ARG_TARGET);

  if (other == officer)
    {
      sand_refuse (r, N_ ("Choose another officer."));
      return;
    }

  require_in_party (r, officer, piece);
  delhi_require_present (r, other);
  sand_require (r, sand_may_touch (officer, other), "D4 R", N_ ("{piece} is not next to {target}."), officer,
                other);
  delhi_spend (r, officer, 1);
  delhi_take_along (r, other, piece);
  sand_headline (r,
                 sand_is_kind (piece, KIND_ITEM) ? N_ ("{piece} gives {item} to {target}")
                                                 : N_ ("{piece} puts {item} in the care of {target}"),
                 officer, piece, other);
}

/* D11 */
static void
drop (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE), *piece = sand_argument_piece (r, ARG_ITEM);

  require_in_party (r, officer, piece);
  delhi_spend (r, officer, 1);
  if (delhi_is_woman_or_child (piece) && !delhi_test_cad (r, officer))
    {
      sand_headline (r, N_ ("{piece} cannot bring himself to abandon {target}"), officer, piece);
      return;
    }

  delhi_put_down (r, officer, piece);
  sand_headline (
    r, sand_is_kind (piece, KIND_ITEM) ? N_ ("{piece} drops {item}") : N_ ("{piece} leaves {item} behind"),
    officer, piece);
}

static gboolean
suits_portable (SandRequest *request, SandPiece *item)
{
  return delhi_is_portable (item) && delhi_suits_at_hand (request, item);
}

static gboolean
suits_party (SandRequest *request, SandPiece *piece)
{
  return delhi_is_in_play (piece) && sand_has (piece, KEY_WITH)
         && sand_piece_get_carrier (piece) == sand_request_get_piece (request, ARG_PIECE);
}

static gboolean
suits_neighbour (SandRequest *request, SandPiece *other)
{
  SandPiece *officer = sand_request_get_piece (request, ARG_PIECE);

  return other != officer && delhi_is_in_play (other) && sand_may_touch (officer, other);
}

static gboolean
matters_with_kin (SandRequest *request)
{
  SandPiece *person = sand_request_get_piece (request, ARG_TARGET);
  g_autoptr (GPtrArray) kin = person != NULL ? dup_kin (person) : NULL;

  return kin != NULL && kin->len > 0;
}

#define FROM_PARTY                                                                                           \
  {                                                                                                          \
    { "item", N_ ("Item or Follower"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,                     \
      .kinds = SAND_KINDS (KIND_ITEM, KIND_TOWNSPERSON) },                                                   \
      .suits = suits_party                                                                                   \
  }

static const SandArgument pick_up_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  { { "item", N_ ("Item"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_ITEM) },
    .suits = suits_portable },
  SAND_SECRET_ARGUMENT,
  {},
};

static const SandArgument recruit_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  { { "target", N_ ("Townsperson"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_TOWNSPERSON) },
    .suits = delhi_suits_at_hand },
  { { "with-family", N_ ("The Whole Family"), N_ ("They all come, for the one point."), SAND_VALUE_BOOLEAN,
      .initial = "true" },
    .matters = matters_with_kin },
  SAND_SECRET_ARGUMENT,
  {},
};

static const SandArgument give_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  FROM_PARTY,
  { { "target", N_ ("To"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_OFFICER) },
    .suits = suits_neighbour },
  SAND_SECRET_ARGUMENT,
  {},
};

static const SandArgument drop_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  FROM_PARTY,
  SAND_SECRET_ARGUMENT,
  {},
};

static const SandAction actions[] = {
  { "pick-up", N_ ("Pick Up"), N_ ("Take an item that is within reach, for a point."), 'p',
    .arguments = pick_up_arguments, .check = delhi_check_point, .run = pick_up },
  { "recruit", N_ ("Rescue"), N_ ("Persuade a townsperson, or a whole family, to follow him, for a point."),
    'c', .arguments = recruit_arguments, .check = delhi_check_point, .run = recruit },
  { "give", N_ ("Give"), N_ ("Hand an item or a follower to an officer next to him, for a point."), 'g',
    .arguments = give_arguments, .check = delhi_check_point, .run = give },
  { "drop", N_ ("Drop"),
    N_ ("Leave an item or a follower here, for a point. Leaving a woman or a child takes a Cad test."), 'd',
    .arguments = drop_arguments, .check = delhi_check_point, .run = drop },
};

void
delhi_add_party (SandRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}

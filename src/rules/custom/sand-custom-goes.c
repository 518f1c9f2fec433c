/* A piece's goes: its own, which need its side's turn, card or chit, and those that it has been granted.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-play.h"

static const SandProperty acting_properties[] = {
  { "acted", N_ ("Has Had Its Go"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_MINOR,
    .initial = "false" },
  {},
};

static gboolean
goes_by_cards (SandPiece *actor)
{
  return custom_get_phase (sand_get_game (actor))->by == CUSTOM_BY_CARDS;
}

static gboolean
counts_goes (SandPiece *actor)
{
  return custom_get_play (actor)->counts_goes && sand_find_property (actor, KEY_GOES_USED) != NULL;
}

/* 0 again once it has used them all. */
static int
count_used (SandPiece *actor)
{
  return counts_goes (actor) ? sand_get_int (actor, KEY_GOES_USED) : 0;
}

static SandValue *
get_granted (SandPiece *actor)
{
  return counts_goes (actor) ? sand_get (actor, KEY_GOES_GRANTED) : NULL;
}

static gboolean
is_spent (SandPiece *actor)
{
  return goes_by_cards (actor) ? count_used (actor) == 0 && sand_must_wait (actor)
                               : sand_is_set (actor, KEY_ACTED);
}

static int
count_own (SandPiece *actor)
{
  const SandFormula *goes = custom_get_phase (sand_get_game (actor))->goes;
  CustomUse use = custom_use_for (sand_get_game (actor), NULL, actor, NULL);

  if (is_spent (actor))
    return 0;

  return MAX (0, (goes != NULL ? sand_formula_get_whole (goes, &use.context) : 1) - count_used (actor));
}

int
custom_count_goes_in_hand (SandPiece *actor)
{
  return count_used (actor) > 0 ? count_own (actor) : 0;
}

int
custom_count_granted (SandPiece *actor, int deed)
{
  SandValue *granted = get_granted (actor);
  int count = 0;

  for (guint i = 0; i < sand_value_get_length (granted); i++)
    count += sand_value_get_choice (sand_value_get_item (granted, i)) == deed;

  return count;
}

gboolean
custom_has_grant (SandPiece *piece)
{
  return sand_value_get_length (get_granted (piece)) > 0 && sand_is_in_play (piece);
}

gboolean
custom_has_acted (SandPiece *piece)
{
  SandPiece *actor = sand_get_activated (piece);

  return is_spent (actor) && sand_value_get_length (get_granted (actor)) == 0;
}

static void
require_chit (SandResolution *r, SandGame *game, SandPiece *actor)
{
  if (sand_require (r, sand_has (game, KEY_ACTIVE_SIDE) && custom_count_chit_activations (game) != 0, NULL,
                    N_ ("Draw a chit first."))
      && custom_get_chit (game) != NULL
      && sand_piece_get_side (actor) == sand_get_side (game, KEY_ACTIVE_SIDE))
    custom_require_chosen (r, &custom_get_chit (game)->choice, actor, sand_get_term (game, KEY_CHIT));
}

static void
require_own (SandResolution *r, SandPiece *actor, int goes)
{
  int left = count_own (actor);

  if (left >= goes)
    return;

  if (is_spent (actor))
    sand_require (r, FALSE, NULL, N_ ("{piece} already had a go."), actor);
  else if (left == 0)
    sand_require (r, FALSE, NULL, N_ ("{piece} has not been given a go for that."), actor);
  else
    sand_require (r, FALSE, NULL,
                  NP_ ("That takes {goes} goes, and {piece} has {n}.",
                       "That takes {goes} goes, and {piece} has only {n}."),
                  goes, actor, left);
}

void
custom_require_goes (SandResolution *r, SandPiece *actor, int deed, int goes)
{
  SandGame *game = sand_get_game (actor);
  CustomSequence by = custom_get_phase (game)->by;
  SandSide *side = sand_get_side (game, KEY_ACTIVE_SIDE);
  int own = goes - custom_count_granted (actor, deed) - custom_count_granted (actor, CUSTOM_DEED_ANY);
  gboolean is_new = goes > 0 && count_used (actor) == 0;

  if (goes > 0 && own <= 0)
    return;

  if (by == CUSTOM_BY_CARDS && is_new)
    {
      sand_check_activation (r, actor);
      if (!is_spent (actor))
        require_own (r, actor, own);
      return;
    }
  if (by == CUSTOM_BY_CHITS && is_new)
    require_chit (r, game, actor);
  if (!sand_require (r, side == NULL || sand_piece_get_side (actor) == side, NULL,
                     N_ ("It is the turn of {side}."), side))
    return;

  if (by == CUSTOM_BY_HAND && is_new && !is_spent (actor))
    custom_require_card (r, actor);
  require_own (r, actor, own);
}

/* Gives how many of @goes it lacked. */
static int
use_granted (SandResolution *r, SandPiece *actor, int deed, int goes)
{
  SandValue *granted = get_granted (actor), *kept[CUSTOM_MOST_GOES];
  guint n_kept = 0;

  if (goes == 0 || custom_count_granted (actor, deed) == 0)
    return goes;

  for (guint i = 0; i < sand_value_get_length (granted); i++)
    if (goes > 0 && sand_value_get_choice (sand_value_get_item (granted, i)) == deed)
      goes--;
    else if (n_kept < CUSTOM_MOST_GOES)
      kept[n_kept++] = sand_value_ref (sand_value_get_item (granted, i));
  sand_set (r, actor, KEY_GOES_GRANTED, n_kept > 0 ? sand_value_new_list (kept, n_kept) : NULL);

  return goes;
}

static void
activate (SandResolution *r, SandPiece *actor)
{
  SandGame *game = sand_get_game (actor);
  CustomSequence by = custom_get_phase (game)->by;

  if (by == CUSTOM_BY_CARDS)
    sand_activate (r, actor);
  else if (by == CUSTOM_BY_HAND)
    custom_activate_by_card (r, actor);
  else if (by == CUSTOM_BY_CHITS && custom_count_chit_activations (game) > 0
           && sand_piece_get_side (actor) == sand_get_side (game, KEY_ACTIVE_SIDE))
    sand_add_int (r, game, KEY_ACTIVATIONS_LEFT, -1);
}

static void
finish (SandResolution *r, SandPiece *actor)
{
  if (counts_goes (actor))
    sand_unset (r, actor, KEY_GOES_USED);
  if (!goes_by_cards (actor) && sand_find_property (actor, KEY_ACTED) != NULL)
    sand_set_boolean (r, actor, KEY_ACTED, TRUE);
}

void
custom_use_goes (SandResolution *r, SandPiece *actor, int deed, int goes)
{
  int own = use_granted (r, actor, CUSTOM_DEED_ANY, use_granted (r, actor, deed, goes)),
      left = count_own (actor);

  if (own > 0 && count_used (actor) == 0)
    activate (r, actor);
  if (goes > 0 && own >= left)
    finish (r, actor);
  else if (own > 0)
    sand_add_int (r, actor, KEY_GOES_USED, own);
}

void
custom_grant_goes (SandResolution *r, SandPiece *actor, int deed, int goes)
{
  const SandChoice *deeds = custom_get_play (actor)->deeds;

  if (!counts_goes (actor) || !sand_is_in_play (actor))
    return;

  goes = MIN (goes, CUSTOM_MOST_GOES - (int) sand_value_get_length (get_granted (actor)));
  for (int i = 0; i < goes; i++)
    sand_append (r, actor, KEY_GOES_GRANTED, sand_value_new_choice (deeds, deed));

  if (goes > 0 && deed == CUSTOM_DEED_ANY)
    sand_announce (r, NULL, NP_ ("{piece} is given {n} go", "{piece} is given {n} goes"), actor, goes);
  else if (goes > 0)
    sand_announce (r, NULL, NP_ ("{piece} is given {n} go: {action}", "{piece} is given {n} goes: {action}"),
                   actor, goes, &deeds[deed]);
}

void
custom_end_goes (SandResolution *r, SandPiece *actor)
{
  if (custom_has_acted (actor))
    return;

  sand_unset (r, actor, KEY_GOES_GRANTED);
  if (goes_by_cards (actor) && sand_find_property (actor, KEY_ACTIVATED) != NULL)
    sand_mark_activated (r, actor);
  finish (r, actor);
  sand_announce (r, NULL, N_ ("{piece} can do no more"), actor);
}

void
custom_lapse_goes (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  const CustomPlay *play = custom_get_play (game);

  if (play->has_limits && custom_get_phase (game)->by == CUSTOM_BY_CARDS)
    sand_pieces_forget (r, SAND_MARKS (KEY_ACTIONS_TAKEN));
  for (guint i = 0; play->counts_goes && i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (count_used (piece) > 0)
        finish (r, piece);
      sand_unset (r, piece, KEY_GOES_GRANTED);
    }
}

void
custom_renew_goes (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  const CustomPlay *play = custom_get_play (game);

  sand_pieces_forget (r, SAND_MARKS (KEY_ACTED));
  if (play->counts_goes)
    sand_pieces_forget (r, SAND_MARKS (KEY_GOES_USED, KEY_GOES_GRANTED));
  if (play->has_limits)
    sand_pieces_forget (r, SAND_MARKS (KEY_ACTIONS_TAKEN));
  for (guint i = 0; play->has_limits && i < sand_game_get_n_sides (game); i++)
    sand_unset (r, sand_game_get_side (game, i), KEY_ACTIONS_TAKEN);
}

static void
extend_actors (CustomRules *rules, const SandProperty *table)
{
  sand_extend_kinds (rules->rules, rules->troops.kinds, table);
  sand_extend_kinds (rules->rules, SAND_KINDS (KIND_TRAIN, KIND_WAGON, KIND_BOAT), table);
}

void
custom_define_goes (CustomRules *rules)
{
  const CustomPlay *play = rules->play;
  SandProperty *deed = custom_keep (rules, g_new0 (SandProperty, 1));
  const SandProperty counting_properties[] = {
    SAND_COUNT ("goes-used", N_ ("Goes Used"), NULL, SAND_MINOR),
    { "goes-granted", N_ ("Goes Granted"), .type = SAND_VALUE_LIST, .flags = SAND_PUBLIC | SAND_MINOR,
      .item = deed },
    {},
  };
  const SandProperty limit_properties[] = {
    { "actions-taken", N_ ("Actions Taken"), .type = SAND_VALUE_LIST,
      .flags = SAND_OWNER_SEES | SAND_INTERNAL, .item = deed },
    {},
  };
  static const SandProperty hand_properties[] = {
    SAND_SWITCH ("card-activated", N_ ("Activated by the Card"), NULL, SAND_MINOR),
    {},
  };

  *deed = (SandProperty){ .type = SAND_VALUE_CHOICE, .choices = play->deeds };
  if (play->ways != 1u << CUSTOM_BY_CARDS)
    extend_actors (rules, acting_properties);
  if (play->ways & 1u << CUSTOM_BY_HAND)
    extend_actors (rules, hand_properties);
  if (play->counts_goes)
    extend_actors (rules, custom_keep (rules, g_memdup2 (counting_properties, sizeof counting_properties)));
  if (play->has_limits)
    {
      extend_actors (rules, custom_keep (rules, g_memdup2 (limit_properties, sizeof limit_properties)));
      custom_add_made_properties (rules, SAND_SCOPE_SIDE, limit_properties);
    }
}

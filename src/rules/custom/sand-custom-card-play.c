/* Playing a card from a hand, the pieces that it activates, and a hand as its owner is shown it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-play.h"

const CustomCard *
custom_get_card (SandSide *side)
{
  return side != NULL && sand_has (side, KEY_CARD_PLAYED) ? &g_array_index (
           custom_get_play (side)->cards, CustomCard, sand_get_choice (side, KEY_CARD_PLAYED))
                                                          : NULL;
}

void
custom_require_card (SandResolution *r, SandPiece *actor)
{
  SandSide *side = sand_piece_get_side (actor);
  const CustomCard *card = custom_get_card (side);

  if (sand_is_set (actor, KEY_CARD_ACTIVATED)
      || !sand_require (r, card != NULL, NULL, N_ ("Play a card first.")))
    return;

  if (sand_require (r,
                    !sand_has (side, KEY_ACTIVATIONS_LEFT) || sand_get_int (side, KEY_ACTIVATIONS_LEFT) > 0,
                    NULL, N_ ("{card} activates no more pieces."), sand_get_term (side, KEY_CARD_PLAYED)))
    custom_require_chosen (r, &card->choice, actor, sand_get_term (side, KEY_CARD_PLAYED));
}

void
custom_activate_by_card (SandResolution *r, SandPiece *actor)
{
  SandSide *side = sand_piece_get_side (actor);

  if (custom_get_card (side) == NULL || sand_find_property (actor, KEY_CARD_ACTIVATED) == NULL
      || sand_is_set (actor, KEY_CARD_ACTIVATED))
    return;

  sand_set_boolean (r, actor, KEY_CARD_ACTIVATED, TRUE);
  if (sand_has (side, KEY_ACTIVATIONS_LEFT))
    sand_add_int (r, side, KEY_ACTIVATIONS_LEFT, -1);
}

void
custom_end_card (SandResolution *r, SandSide *side)
{
  SandGame *game = sand_get_game (side);

  sand_forget (r, side, SAND_MARKS (KEY_CARD_PLAYED, KEY_ACTIVATIONS_LEFT));
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (sand_piece_get_side (sand_game_get_piece (game, i)) == side)
      sand_unset (r, sand_game_get_piece (game, i), KEY_CARD_ACTIVATED);
}

static SandSide *
get_player (SandRequest *request)
{
  return sand_game_lookup_side (sand_request_get_game (request),
                                sand_value_get_text (sand_request_get (request, ARG_SIDE)));
}

static gboolean
has_had_its_card (SandSide *side)
{
  CustomUse use = custom_use_for (sand_get_game (side), NULL, NULL, NULL);

  use.side = side;
  return custom_get_card (side) != NULL
         && custom_find_cost (&use, custom_find_deed (use.context.game, "play")) == NULL;
}

static void
check_play (SandResolution *r, SandPiece *piece)
{
  SandSide *side = get_player (sand_resolution_get_request (r));
  SandSide *active = sand_get_side (sand_resolution_get_game (r), KEY_ACTIVE_SIDE);

  custom_check_moment (r, NULL, "play", TRUE);
  if (side != NULL
      && sand_require (r, active == NULL || active == side, NULL, N_ ("It is the turn of {side}."), active))
    sand_require (r, !has_had_its_card (side), NULL, N_ ("{side} has played a card in this turn already."),
                  side);
}

gboolean
custom_may_play (SandSide *side)
{
  SandGame *game = sand_get_game (side);

  return custom_get_play (side)->hands->len > 0 && sand_get_int (side, KEY_CARDS_HELD) > 0
         && !has_had_its_card (side)
         && (!sand_has (game, KEY_ACTIVE_SIDE) || sand_get_side (game, KEY_ACTIVE_SIDE) == side)
         && sand_game_offers (game, sand_rules_get_action (sand_game_get_rules (game), ACTION_PLAY), NULL);
}

static void
put_in_force (SandResolution *r, SandSide *side, int index)
{
  const CustomCard *card = &g_array_index (custom_get_play (side)->cards, CustomCard, index);
  CustomUse use = custom_use_for (sand_get_game (side), r, NULL, NULL);

  /* A card that activates nobody leaves an earlier one in force. */
  if (!card->activates && custom_get_card (side) != NULL)
    return;

  use.side = side;
  custom_end_card (r, side);
  sand_set_choice (r, side, KEY_CARD_PLAYED, index);
  if (card->pieces != NULL || !card->activates)
    sand_set_int (r, side, KEY_ACTIVATIONS_LEFT, custom_work_out_whole (&use, card->pieces, N_ ("Pieces")));
  custom_refuse_fault (&use);
  sand_confide (r, SAND_EVERYONE);
}

static void
play (SandResolution *r)
{
  const CustomPlay *rules = custom_get_play (sand_resolution_get_game (r));
  SandSide *side = sand_argument_side (r, ARG_SIDE);
  int index = sand_argument_choice (r, ARG_CARD);
  const CustomCard *card = &g_array_index (rules->cards, CustomCard, index);

  sand_confide (r, sand_side_get_audience (side));
  sand_require (r, custom_count_held (side, index) > 0, NULL, N_ ("{side} does not hold {card}."), side,
                &rules->card_choices[index]);
  sand_confide (r, SAND_EVERYONE);

  custom_spend (r, NULL, "play", TRUE);
  custom_discard (r, side, index);
  if (custom_text (card->declared, FIELD_TEXT) != NULL)
    sand_announce (r, NULL, "{text}", custom_text (card->declared, FIELD_TEXT));
  put_in_force (r, side, index);
  custom_perform (r, card->procedure, NULL, NULL, side);

  sand_confide (r, SAND_EVERYONE);
  sand_headline (r, N_ ("{side} plays {card}"), side, &rules->card_choices[index]);
}

/* Where all sides play at once, the first that has yet to. */
static SandValue *
supply_side (SandRequest *request)
{
  SandGame *game = sand_request_get_game (request);

  for (guint i = 0; !sand_has (game, KEY_ACTIVE_SIDE) && i < sand_game_get_n_sides (game); i++)
    if (!has_had_its_card (sand_game_get_side (game, i)))
      return sand_value_new_text (sand_get_id (sand_game_get_side (game, i)));

  return sand_dup (game, KEY_ACTIVE_SIDE);
}

static gboolean
is_held (SandRequest *request, int card)
{
  return get_player (request) != NULL && custom_count_held (get_player (request), card) > 0;
}

/* Its own text, or else the rule that it declares. */
static char *
describe_card (const CustomPlay *rules, guint index)
{
  const CustomCard *card = &g_array_index (rules->cards, CustomCard, index);
  g_autofree char *which = custom_describe_choice (&card->choice, &rules->card_choices[index]);
  g_autofree char *number =
    card->pieces != NULL ? sand_format (N_ ("Pieces: {number}."), card->pieces->text) : NULL;
  const char *text = custom_text (card->declared, FIELD_TEXT);

  return text != NULL ? g_strdup (text)
                      : g_strstrip (g_strjoin (" ", number != NULL ? number : "", which, NULL));
}

static char *
describe_held (SandRequest *request, int card)
{
  g_autofree char *text = describe_card (custom_get_play (sand_request_get_game (request)), card);

  return *text != '\0' ? g_steal_pointer (&text) : NULL;
}

void
custom_add_play (CustomRules *rules)
{
  const SandArgument arguments[] = {
    { { "side", N_ ("Side"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED }, .supply = supply_side },
    { { "card", N_ ("Card"), .type = SAND_VALUE_CHOICE, .flags = SAND_REQUIRED,
        .choices = rules->play->card_choices },
      .offers_choice = is_held,
      .describe_choice = describe_held },
    {},
  };
  const SandAction action = { "play",
                              N_ ("Play a Card"),
                              N_ ("Play one of the cards or dice in a side’s hand."),
                              .arguments = custom_keep (rules, g_memdup2 (arguments, sizeof arguments)),
                              .check = check_play,
                              .run = play };

  sand_rules_add_action (rules->rules, custom_keep (rules, g_memdup2 (&action, sizeof action)));
}

void
custom_list_hand (SandView *view, SandSide *side, GPtrArray *facts)
{
  const CustomPlay *rules = custom_get_play (side);

  if (!sand_view_reveals (view, side, KEY_HAND) || sand_get_int (side, KEY_CARDS_HELD) == 0)
    {
      g_ptr_array_add (facts, sand_format (NP_ ("{n} card in hand", "{n} cards in hand"),
                                           sand_get_int (side, KEY_CARDS_HELD)));
      return;
    }

  for (guint card = 0; card < rules->cards->len; card++)
    if (custom_count_held (side, card) > 0)
      g_ptr_array_add (facts, custom_count_held (side, card) > 1
                                ? sand_format (N_ ("{card} ×{count}"), &rules->card_choices[card],
                                               custom_count_held (side, card))
                                : g_strdup (rules->card_choices[card].label));
}

static void
add_card (SandReport *table, const CustomPlay *rules, guint index, int copies)
{
  g_autofree char *text = describe_card (rules, index);

  while (copies-- > 0)
    sand_report_add_row (table, rules->card_choices[index].label, text, NULL);
}

void
custom_report_hands (SandView *view, GPtrArray *reports)
{
  SandGame *game = sand_view_get_game (view);
  const CustomPlay *rules = custom_get_play (game);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);
      g_autofree char *title = sand_format (N_ ("The Hand of {side}"), side);
      SandReport *table = sand_view_reveals (view, side, KEY_HAND)
                            ? sand_reports_add (reports, title, _ ("Name"), _ ("Text"), NULL)
                            : NULL;

      for (guint card = 0; table != NULL && card < rules->cards->len; card++)
        add_card (table, rules, card, custom_count_held (side, card));
    }
}

void
custom_hand_out_cards (SandView *view, GPtrArray *handouts)
{
  SandGame *game = sand_view_get_game (view);
  const CustomPlay *rules = custom_get_play (game);

  for (guint i = 0; i < rules->hands->len; i++)
    {
      const CustomHand *hand = &g_array_index (rules->hands, CustomHand, i);
      gboolean to_cut_out = sand_view_is_umpire (view) && !hand->is_dice;
      int n_decks = hand->own_deck ? (int) sand_game_get_n_sides (game) : 1;
      SandReport *table = sand_reports_add (handouts, hand->label, _ ("Name"), _ ("Text"), NULL);

      table->use = to_cut_out ? SAND_USE_CARDS : SAND_USE_REFERENCE;
      for (guint card = hand->first; card < hand->first + hand->length; card++)
        add_card (table, rules, card,
                  to_cut_out
                    ? n_decks
                        * custom_int (g_array_index (rules->cards, CustomCard, card).declared, FIELD_COPIES)
                    : 1);
    }
}

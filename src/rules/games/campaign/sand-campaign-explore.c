/* Exploring a parish, and meeting its militia (C5, C6).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

/* In the order of SandSuit. */
const SandChoice campaign_motives[] = {
  { "violence", N_ ("Violence") },
  { "wealth", N_ ("Wealth") },
  { "fellowship", N_ ("Fellowship") },
  { "power", N_ ("Power") },
  {},
};

/* For each suit: the ace, king, queen and jack. */
const SandChoice campaign_traits[] = {
  { "war-leader", N_ ("A war leader") },
  { "brutal", N_ ("Brutal") },
  { "stubborn", N_ ("Stubborn") },
  { "murderer", N_ ("A murderer") },
  { "generous", N_ ("Generous") },
  { "selfish", N_ ("Selfish") },
  { "lustful", N_ ("Lustful") },
  { "coward", N_ ("A coward") },
  { "just", N_ ("Just") },
  { "honourable", N_ ("Honourable") },
  { "loving", N_ ("Loving") },
  { "wise", N_ ("Wise") },
  { "charismatic", N_ ("Charismatic") },
  { "deceitful", N_ ("Deceitful") },
  { "ruthless", N_ ("Ruthless") },
  { "pompous", N_ ("Pompous") },
  {},
};

static const SandChoice faces[] = {
  { "1", "1" }, { "2", "2" }, { "3", "3" }, { "4", "4" },   { "5", "5" }, { "6", "6" },
  { "7", "7" }, { "8", "8" }, { "9", "9" }, { "10", "10" }, {},
};
static const SandProperty parish_columns[] = {
  { "population", N_ ("People"), .type = SAND_VALUE_INTEGER },
  { "fit", N_ ("Fit Men"), .type = SAND_VALUE_INTEGER },
  {},
};
static const SandTable parish_table = { "parishes", N_ ("Exploring"), "C5 T", faces, parish_columns };

/* Something for the umpire to act from, for each motive and each trait. */
static const char *const motive_manners[] = {
  N_ ("They settle an argument with their fists, and respect a stranger who stands his ground."),
  N_ ("Everything here has a price, the road included, and they will haggle over every penny."),
  N_ ("They look after their own, and will follow only somebody who has done as much for them."),
  N_ ("They mean to run this end of town, and any favour from them comes with a string on it."),
};
static const char *const trait_manners[] = {
  N_ ("Their leader has already guessed your plan, and posted men to meet it."),
  N_ ("Their leader likes to be feared, so do not leave a prisoner with him."),
  N_ ("Their leader gives his answer once, and no argument will get you another."),
  N_ ("Their leader wants somebody dead, and wonders whether you might take the blame."),
  N_ ("Their leader would hand a hard-luck story his last loaf."),
  N_ ("Their leader asks what is in it for him, and wants it in advance."),
  N_ ("Their leader is besotted with somebody, and neglects all else for the chase."),
  N_ ("Their leader talks boldly, with a car waiting at the back door."),
  N_ ("Their leader hears both sides, and then backs whoever has been wronged."),
  N_ ("Their leader keeps a promise whatever it costs, and expects the same of you."),
  N_ ("Their leader has one person whom he would give up everything to keep safe."),
  N_ ("Their leader has seen all this before, and his advice is worth taking."),
  N_ ("Their leader can fill a street with a speech, and your own men may stop to listen."),
  N_ ("Their leader agrees warmly to everything, and sells it to your rival by nightfall."),
  N_ ("Their leader will spend anybody, friend or not, to get what he is after."),
  N_ ("Their leader must be addressed by his full title, and deals with no underling."),
};

SandValue *
campaign_derive_manner (SandEntity *parish)
{
  g_autofree char *text = NULL;

  if (!sand_has (parish, KEY_MOTIVE))
    return NULL;

  text = g_strjoin (" ", _ (motive_manners[sand_get_choice (parish, KEY_MOTIVE)]),
                    sand_has (parish, KEY_LEADER_TRAIT)
                      ? _ (trait_manners[sand_get_choice (parish, KEY_LEADER_TRAIT)])
                      : NULL,
                    NULL);
  return sand_value_new_text (text);
}

/* C6 */
static void
draw_cards (SandResolution *r, SandPiece *parish)
{
  int pack[SAND_N_CARDS], rank;
  SandCard card;

  for (int i = 0; i < SAND_N_CARDS; i++)
    pack[i] = 1;

  card = sand_draw_card (r, parish, "C6 T", N_ ("Motive"), pack);
  pack[card] = 0;
  sand_set_text (r, parish, KEY_MOTIVE_CARD, sand_card_get_code (card));
  sand_set_choice (r, parish, KEY_MOTIVE, sand_card_get_suit (card));

  card = sand_draw_card (r, parish, "C6 T", N_ ("Leader"), pack);
  rank = sand_card_get_rank (card);
  sand_set_text (r, parish, KEY_LEADER_CARD, sand_card_get_code (card));
  if (rank == SAND_RANK_ACE || sand_card_is_court (card))
    sand_set_choice (r, parish, KEY_LEADER_TRAIT,
                     4 * (int) sand_card_get_suit (card)
                       + (rank == SAND_RANK_ACE ? 0 : SAND_RANK_KING + 1 - rank));
  else
    {
      sand_set (r, parish, KEY_LEADER_TRAIT, NULL);
      sand_explain (r, "C6 R", N_ ("A number card gives its leader no trait"));
    }
}

void
campaign_meet_militia (SandResolution *r, SandPiece *parish)
{
  SandAudience earlier = sand_confide (r, SAND_UMPIRE_ONLY);

  if (!sand_has (parish, KEY_MOTIVE))
    draw_cards (r, parish);

  sand_announce (r, "C6 S", N_ ("{trait}. {manner}"), sand_get_term (parish, KEY_MOTIVE),
                 sand_term (motive_manners[sand_get_choice (parish, KEY_MOTIVE)]));
  if (sand_has (parish, KEY_LEADER_TRAIT))
    sand_announce (r, "C6 S", N_ ("{trait}. {manner}"), sand_get_term (parish, KEY_LEADER_TRAIT),
                   sand_term (trait_manners[sand_get_choice (parish, KEY_LEADER_TRAIT)]));
  sand_confide (r, earlier);
}

/* C5. To see the roll would tell a faction that no rival had been here before it. */
static void
count_people (SandResolution *r, SandPiece *parish)
{
  SandAudience earlier = sand_confide (r, SAND_UMPIRE_ONLY);
  SandSide *holder = sand_piece_get_side (parish);
  int row = sand_roll_sum (r, parish, "C5 T", N_ ("People"), 1, 10) - 1;
  int fit = sand_figure_int (sand_get_game (parish), &parish_table, row, COLUMN_FIT);

  if (holder != NULL)
    sand_add_int (r, holder, KEY_CAPTURES, fit - sand_get_int (parish, KEY_FIT));
  sand_set_int (r, parish, KEY_POPULATION,
                sand_figure_int (sand_get_game (parish), &parish_table, row, COLUMN_POPULATION));
  sand_set_int (r, parish, KEY_FIT, fit);
  sand_confide (r, earlier);
}

void
campaign_enter_parish (SandResolution *r, SandPiece *parish, SandSide *side)
{
  campaign_make_known (r, parish, campaign_get_alliance (side));
  if (!campaign_is_explored (parish))
    count_people (r, parish);
}

static void
explore (SandResolution *r)
{
  SandPiece *parish = sand_argument_piece (r, ARG_PIECE);
  SandSide *side = sand_has_argument (r, ARG_SIDE) ? sand_argument_side (r, ARG_SIDE) : NULL;

  sand_confide (r, campaign_get_alliance (side));
  if (!sand_require (r, side != NULL ? !campaign_knows (side, parish) : !campaign_is_explored (parish),
                     "C5 T", N_ ("{parish} has been explored already."), parish))
    count_people (r, parish);
  campaign_enter_parish (r, parish, side);
  if (side != NULL)
    sand_announce (r, "C13 R", N_ ("The scouts report to {side}"), side);

  if (sand_has (parish, KEY_SIDE))
    {
      sand_headline (r, N_ ("Scouts enter {parish}, and find {people} people"), parish,
                     sand_get_int (parish, KEY_POPULATION));
      return;
    }

  campaign_meet_militia (r, parish);
  campaign_bring_up_effects (r, side, CAMPAIGN_AT_MEETING);
  sand_headline (r, N_ ("Scouts enter {parish}, and find {people} people, {fit} of them armed"), parish,
                 sand_get_int (parish, KEY_POPULATION), sand_get_int (parish, KEY_FIT));
}

static void
check_explore (SandResolution *r, SandPiece *parish)
{
  sand_require (r, !campaign_is_explored (parish) || sand_has (parish, KEY_UNKNOWN_TO), "C5 T",
                N_ ("{parish} has been explored already."), parish);
}

/* The first faction whose orders send it to the parish, and that has yet to learn of it; or NULL. */
static SandSide *
find_bound_for (SandPiece *parish)
{
  SandGame *game = sand_get_game (parish);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);

      if (campaign_get_parish (sand_get_piece (side, KEY_OBJECTIVE)) == parish
          && !campaign_knows (side, parish))
        return side;
    }

  return NULL;
}

static SandValue *
supply_scouts (SandRequest *request)
{
  SandGame *game = sand_request_get_game (request);
  SandPiece *parish = sand_request_get_piece (request, ARG_PIECE);
  SandSide *attacker = campaign_get_attacker (game), *scouts;

  if (parish == NULL)
    return campaign_supply_attacker (request);
  if (sand_has (parish, KEY_SIDE) && !campaign_is_explored (parish))
    return sand_dup (parish, KEY_SIDE);
  if (attacker != NULL && parish == campaign_get_parish (sand_get_piece (game, KEY_TARGET))
      && !campaign_knows (attacker, parish))
    return campaign_supply_attacker (request);

  scouts = find_bound_for (parish);
  return scouts != NULL ? sand_value_new_text (sand_get_id (scouts)) : campaign_supply_attacker (request);
}

static const SandArgument explore_arguments[] = {
  { .property = { "piece", N_ ("Parish"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
                  .kinds = SAND_KINDS (KIND_PARISH) } },
  { { "side", N_ ("Whose Scouts"), N_ ("Only this faction and its allies learn what is found."),
      .type = SAND_VALUE_SIDE },
    .supply = supply_scouts },
  {},
};

static const SandAction actions[] = {
  { "explore", N_ ("Explore"), N_ ("Find out who lives in the parish, and what its militia wants."), 'e',
    SAND_ACTION_INSTANT, explore_arguments, .check = check_explore, .run = explore,
    .taker = SAND_TAKER_UMPIRE },
  { "explore-by-hand", N_ ("Explore With Real Dice"), N_ ("Explore, typing the die and the two cards."),
    .flags = SAND_ACTION_OCCASIONAL, explore_arguments, .check = check_explore, .run = explore,
    .taker = SAND_TAKER_UMPIRE },
};

void
campaign_add_exploring (SandRules *rules)
{
  sand_rules_add_table (rules, &parish_table);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}

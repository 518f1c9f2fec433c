/* Parishes, strategic points and equipment, and exploring (C4 to C6).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

#define PEOPLE_PER_FIT_MAN 10

const SandChoice campaign_facilities[] = {
  { "waterworks", N_ ("Waterworks") },
  { "gas-works", N_ ("Gas works") },
  { "sewage-works", N_ ("Sewage works") },
  { "infirmary", N_ ("Infirmary") },
  {},
};
const SandChoice campaign_classes[] = {
  { "common", N_ ("Common") },
  { "scarce", N_ ("Scarce") },
  { "rare", N_ ("Rare") },
  {},
};

/* In the order of SandSuit. */
static const SandChoice motives[] = {
  { "violence", N_ ("Violence") },
  { "wealth", N_ ("Wealth") },
  { "fellowship", N_ ("Fellowship") },
  { "power", N_ ("Power") },
  {},
};

/* For each suit: the ace, king, queen and jack. */
static const SandChoice traits[] = {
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

gboolean
campaign_is_explored (SandPiece *parish)
{
  return sand_has (parish, KEY_POPULATION);
}

static SandValue *
derive_explored (SandEntity *parish)
{
  return sand_value_new_boolean (campaign_is_explored (SAND_PIECE (parish)));
}

static const SandProperty parish_properties[] = {
  { "population", N_ ("People"), N_ ("Left out, the parish is unexplored."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC },
  { "fit", N_ ("Fit Men"), N_ ("Those who can fight; a tenth of the people if left out."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC },
  { "motive", N_ ("Motive"), N_ ("What moves its militia."), SAND_VALUE_CHOICE, .choices = motives },
  { "leader-trait", N_ ("Leader’s Trait"), .type = SAND_VALUE_CHOICE, .choices = traits },
  { "motive-card", N_ ("Militia’s Card"), .type = SAND_VALUE_CARD, .flags = SAND_MINOR },
  { "leader-card", N_ ("Leader’s Card"), .type = SAND_VALUE_CARD, .flags = SAND_MINOR },
  { "explored", N_ ("Explored"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_MINOR,
    .derive = derive_explored },
  { "area", N_ ("Outline"), N_ ("The corners of its boundary on the map."), SAND_VALUE_LIST,
    .flags = SAND_PUBLIC | SAND_MINOR, .item = &sand_point_item, .role = SAND_ROLE_OUTLINE },
  {},
};

static const SandProperty point_properties[] = {
  { "facility", N_ ("Health Works"), N_ ("Lowers its holder’s roll for disease."), SAND_VALUE_CHOICE,
    .flags = SAND_PUBLIC, .choices = campaign_facilities },
  { "effect", N_ ("Effect"), N_ ("What holding it does, for the umpire to apply."), SAND_VALUE_TEXT,
    .flags = SAND_PUBLIC | SAND_PROSE },
  { "parish", N_ ("Parish"), N_ ("It changes hands with this parish."), SAND_VALUE_PIECE,
    .flags = SAND_PUBLIC | SAND_MINOR, .kinds = SAND_KINDS (KIND_PARISH) },
  {},
};

static const SandProperty equipment_properties[] = {
  { "class", N_ ("Class"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "common",
    .choices = campaign_classes },
  { "lost", N_ ("Lost"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  {},
};

GPtrArray *
campaign_dup_holdings (SandAnyEntity party, const SandKindKey *kind)
{
  GPtrArray *all = sand_game_get_pieces_of_kind (sand_get_game (party), kind);
  GPtrArray *held = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    if ((all->pdata[i] == party.base || sand_piece_get_side (all->pdata[i]) == party.side)
        && !(sand_has (all->pdata[i], KEY_LOST) && sand_get_boolean (all->pdata[i], KEY_LOST)))
      g_ptr_array_add (held, all->pdata[i]);

  return held;
}

int
campaign_count_holdings (SandAnyEntity party, const SandKindKey *kind)
{
  g_autoptr (GPtrArray) held = campaign_dup_holdings (party, kind);

  return (int) held->len;
}

SandEntity *
campaign_get_defender (SandPiece *place)
{
  if (sand_piece_get_side (place) != NULL)
    return SAND_ENTITY (sand_piece_get_side (place));
  if (sand_is_kind (place, KIND_PARISH))
    return SAND_ENTITY (place);

  return sand_has (place, KEY_PARISH) ? campaign_get_defender (sand_get_piece (place, KEY_PARISH)) : NULL;
}

SandEntity *
campaign_lookup_party (SandGame *game, const char *id)
{
  SandPiece *parish = sand_game_lookup_piece (game, id);

  if (sand_game_lookup_side (game, id) != NULL)
    return SAND_ENTITY (sand_game_lookup_side (game, id));

  return parish != NULL && sand_is_kind (parish, KIND_PARISH) ? campaign_get_defender (parish) : NULL;
}

void
campaign_hand_over (SandResolution *r, SandPiece *piece, SandSide *side)
{
  g_autoptr (GPtrArray) points = sand_piece_dup_referrers (piece, KEY_PARISH);
  SandSide *holder = sand_piece_get_side (piece);
  int men = sand_is_kind (piece, KIND_PARISH) ? sand_get_int (piece, KEY_FIT) : 0;

  if (holder == side)
    return;

  sand_set_reference (r, piece, KEY_SIDE, side);
  if (holder != NULL)
    sand_add_int (r, holder, KEY_CAPTURES, -men);
  if (side != NULL)
    sand_add_int (r, side, KEY_CAPTURES, men);

  if (side == NULL)
    sand_announce (r, "C3 R", N_ ("{piece} is left to the militia"), piece);
  else if (men > 0)
    sand_announce (
      r, "C3 R",
      NP_ ("{piece} passes to {side}, with {n} fit man", "{piece} passes to {side}, with {n} fit men"), piece,
      side, men);
  else
    sand_announce (r, "C3 R", N_ ("{piece} passes to {side}"), piece, side);

  for (guint i = 0; i < points->len; i++)
    if (sand_piece_get_side (points->pdata[i]) == holder)
      campaign_hand_over (r, points->pdata[i], side);
}

/* C6 */
static void
meet_militia (SandResolution *r, SandPiece *parish)
{
  SandAudience audience = sand_confide (r, SAND_UMPIRE_ONLY);
  int pack[SAND_N_CARDS], rank;
  SandCard card;

  for (int i = 0; i < SAND_N_CARDS; i++)
    pack[i] = 1;

  card = sand_draw_card (r, parish, "C6 T", N_ ("Motive"), pack);
  pack[card] = 0;
  sand_set_text (r, parish, KEY_MOTIVE_CARD, sand_card_get_code (card));
  sand_set_choice (r, parish, KEY_MOTIVE, sand_card_get_suit (card));
  sand_announce (r, "C6 T", N_ ("The militia’s motive: {motive}"), sand_get_term (parish, KEY_MOTIVE));

  card = sand_draw_card (r, parish, "C6 T", N_ ("Leader"), pack);
  rank = sand_card_get_rank (card);
  sand_set_text (r, parish, KEY_LEADER_CARD, sand_card_get_code (card));
  if (rank == SAND_RANK_ACE || sand_card_is_court (card))
    {
      sand_set_choice (r, parish, KEY_LEADER_TRAIT,
                       4 * (int) sand_card_get_suit (card)
                         + (rank == SAND_RANK_ACE ? 0 : SAND_RANK_KING + 1 - rank));
      sand_announce (r, card == sand_card_new (SAND_SUIT_HEARTS, SAND_RANK_JACK) ? "C6 S" : "C6 T",
                     N_ ("Its leader: {trait}"), sand_get_term (parish, KEY_LEADER_TRAIT));
    }
  else
    {
      sand_set (r, parish, KEY_LEADER_TRAIT, NULL);
      sand_explain (r, "C6 R", N_ ("A number card gives its leader no trait"));
    }
  sand_confide (r, audience);
}

/* C5 */
static void
explore (SandResolution *r)
{
  SandPiece *parish = sand_argument_piece (r, ARG_PIECE);
  SandSide *holder = sand_piece_get_side (parish);
  int row = sand_roll_sum (r, parish, "C5 T", N_ ("People"), 1, 10) - 1;
  int people = sand_figure_int (sand_get_game (parish), &parish_table, row, COLUMN_POPULATION);
  int fit = sand_figure_int (sand_get_game (parish), &parish_table, row, COLUMN_FIT);

  if (holder != NULL)
    sand_add_int (r, holder, KEY_CAPTURES, fit - sand_get_int (parish, KEY_FIT));
  sand_set_int (r, parish, KEY_POPULATION, people);
  sand_set_int (r, parish, KEY_FIT, fit);
  if (holder == NULL)
    meet_militia (r, parish);

  sand_headline (r, N_ ("Scouts enter {parish}, and find {people} people, {fit} of them armed"), parish,
                 people, fit);
}

static void
check_explore (SandResolution *r, SandPiece *parish)
{
  sand_require (r, !campaign_is_explored (parish), "C5 T", N_ ("{parish} has been explored already."),
                parish);
}

static void
check_annex (SandResolution *r, SandPiece *piece)
{
  sand_require (r, !sand_is_kind (piece, KIND_PARISH) || campaign_is_explored (piece), "C5 T",
                N_ ("{parish} must be explored first."), piece);
}

static void
annex (SandResolution *r)
{
  SandPiece *piece = sand_argument_piece (r, ARG_PIECE);
  SandSide *side = sand_argument_side (r, ARG_SIDE);

  if (sand_piece_get_side (piece) == side)
    sand_refuse (r, N_ ("{side} holds {piece} already."), side, piece);

  campaign_hand_over (r, piece, side);
  sand_headline (r, N_ ("{piece} goes over to {side} without a fight"), piece, side);
}

static const SandArgument explore_arguments[] = {
  { .property = { "piece", N_ ("Parish"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
                  .kinds = SAND_KINDS (KIND_PARISH) } },
  {},
};
static const SandArgument annex_arguments[] = {
  { .property = { "piece", N_ ("Piece"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
                  .kinds = SAND_KINDS (CAMPAIGN_HOLDINGS) } },
  { .property = { "side", N_ ("To"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED } },
  {},
};

static const SandAction actions[] = {
  { "explore", N_ ("Explore"), N_ ("Find out who lives in the parish, and what its militia wants."), 'e',
    SAND_ACTION_INSTANT, explore_arguments, .check = check_explore, .run = explore,
    .taker = SAND_TAKER_UMPIRE },
  { "explore-by-hand", N_ ("Explore With Real Dice"), N_ ("Explore, typing the die and the two cards."),
    .flags = SAND_ACTION_OCCASIONAL, explore_arguments, .check = check_explore, .run = explore,
    .taker = SAND_TAKER_UMPIRE },
  { "hand-over", N_ ("Hand Over"), N_ ("Give it to a faction without a battle."), 'h',
    .arguments = annex_arguments, .check = check_annex, .run = annex },
};

static void
look_at_parish (SandView *view, SandPiece *parish, SandLook *look)
{
  look->veiled = !campaign_is_explored (parish);
  look->state = look->veiled ? N_ ("Unexplored") : NULL;
  look->strength = sand_get_int (parish, KEY_FIT);
  look->full_strength = MAX (look->strength, sand_get_int (parish, KEY_POPULATION) / PEOPLE_PER_FIT_MAN);
}

static void
look_at_equipment (SandView *view, SandPiece *piece, SandLook *look)
{
  if (!sand_get_boolean (piece, KEY_LOST))
    return;

  look->condition = SAND_CONDITION_GONE;
  look->state = N_ ("Lost");
}

static char *
describe_parish (SandView *view, SandPiece *parish)
{
  if (!campaign_is_explored (parish))
    return g_strdup (_ ("Nobody knows who holds these streets"));

  return sand_format (sand_has (parish, KEY_SIDE) ? N_ ("A parish of {people} people")
                                                  : N_ ("A parish of {people} people, under its own militia"),
                      sand_get_int (parish, KEY_POPULATION));
}

static char *
describe_equipment (SandView *view, SandPiece *piece)
{
  return sand_format (N_ ("Equipment · {class}"), sand_get_term (piece, KEY_CLASS));
}

/* Either figure is enough to make a parish explored. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  if (!SAND_IS_PIECE (entity) || !sand_is_kind (entity, KIND_PARISH))
    return;

  if (sand_has (entity, KEY_POPULATION) && !sand_has (entity, KEY_FIT))
    sand_set_int (r, entity, KEY_FIT, sand_get_int (entity, KEY_POPULATION) / PEOPLE_PER_FIT_MAN);
  else if (sand_has (entity, KEY_FIT) && !sand_has (entity, KEY_POPULATION))
    sand_set_int (r, entity, KEY_POPULATION, sand_get_int (entity, KEY_FIT) * PEOPLE_PER_FIT_MAN);
}

static void
audit (SandAudit *audit, SandGame *game)
{
  GPtrArray *parishes = sand_game_get_pieces_of_kind (game, KIND_PARISH);

  for (guint i = 0; i < parishes->len; i++)
    {
      SandPiece *parish = parishes->pdata[i];

      if (sand_get_int (parish, KEY_FIT) > sand_get_int (parish, KEY_POPULATION))
        sand_warn (audit, parish, KEY_FIT, "C9 R", N_ ("{parish} has more fit men than people."), parish);
      if (sand_game_lookup_side (game, sand_get_id (parish)) != NULL)
        sand_warn (audit, parish, sand_key_named ("id"), NULL,
                   N_ ("{parish} shares its id with a faction, so its militia cannot be named in a battle."),
                   parish);
    }
}

void
campaign_add_city (SandRules *rules)
{
  static const SandKindInfo parish = { "parish", N_ ("Parish"), SAND_SYMBOL_REGION, .look = look_at_parish,
                                       .describe = describe_parish };
  static const SandKindInfo point = { "point", N_ ("Strategic Point"), .symbol = SAND_SYMBOL_WORKS };
  static const SandKindInfo equipment = { "equipment", N_ ("Equipment"), SAND_SYMBOL_ARTILLERY,
                                          .look = look_at_equipment, .describe = describe_equipment };
  static const SandChapter chapter = { .prepare = settle, .settle = settle, .audit = audit };

  sand_rules_add_kind (rules, &parish, parish_properties);
  sand_rules_add_kind (rules, &point, point_properties);
  sand_rules_add_kind (rules, &equipment, equipment_properties);
  sand_rules_add_table (rules, &parish_table);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_chapter (rules, &chapter);
}

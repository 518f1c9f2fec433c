/* Activation by playing cards (B1 to B3).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-card-activation.h"

#include "sand-task.h"

#define N_SUITS 4
/* Ten number cards, and three court cards that count twice. */
#define ACTIVATIONS_PER_SUIT 16

enum
{
  HOLDING_RED = N_SUITS,
  HOLDING_BLACK,
};

/* The first four are in the order of SandSuit. */
static const SandChoice holdings[] = {
  { "clubs", N_ ("Clubs") },
  { "diamonds", N_ ("Diamonds") },
  { "hearts", N_ ("Hearts") },
  { "spades", N_ ("Spades") },
  { "red", N_ ("Red") },
  { "black", N_ ("Black") },
  {},
};

static const SandProperty holding_item = { .type = SAND_VALUE_CHOICE, .choices = holdings };

static const SandProperty game_properties[] = {
  { "card", N_ ("Card"), N_ ("The card now showing."), SAND_VALUE_CARD, .flags = SAND_PUBLIC | SAND_MINOR },
  { "active-side", N_ ("Active Side"), .type = SAND_VALUE_SIDE, .flags = SAND_PUBLIC | SAND_MINOR },
  { "activations-left", N_ ("Activations Left"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR, .initial = "0" },
  { "cards-left", N_ ("Cards Left"), N_ ("The game ends when none is left to turn."),
    .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_MINOR },
  { "packs", N_ ("Packs to Play Through"),
    N_ ("How many packs of 52 are shuffled together. The game ends when they run out."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR, .initial = "1", .min = 1, .max = 20 },
  { "active-group", N_ ("Active Formation"), .type = SAND_VALUE_TEXT, .flags = SAND_PUBLIC | SAND_INTERNAL },
  { "discards", N_ ("Discards"), .type = SAND_VALUE_LIST, .flags = SAND_PUBLIC | SAND_INTERNAL,
    .item = &sand_card_item },
  { "activated-pieces", N_ ("Activated by This Card"), .type = SAND_VALUE_LIST, .flags = SAND_INTERNAL,
    .item = &sand_piece_item },
  {},
};

static const SandProperty side_properties[] = {
  { "cards", N_ ("Cards"), N_ ("The colours or suits that activate its pieces."), SAND_VALUE_LIST,
    .flags = SAND_PUBLIC, .item = &holding_item },
  { "first-waiting", N_ ("First Piece Waiting"), .type = SAND_VALUE_INTEGER, .flags = SAND_INTERNAL },
  {},
};

static const SandProperty piece_properties[] = {
  { "activated", N_ ("Activated by This Card"), .type = SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  { "acted-this-round", N_ ("Acted This Round"), .type = SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  {},
};

static const SandProperty house_rules[] = {
  { "all-act-first", N_ ("All Act First"), N_ ("No piece acts again until all of its side have acted (B2)."),
    SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  { "activate-formations", N_ ("Activate Formations"),
    N_ ("One activation covers every piece of a group (B3)."), SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC,
    .initial = "false" },
  {},
};

static gboolean
owns_suit (SandSide *side, SandSuit suit)
{
  SandValue *cards = sand_get (side, KEY_CARDS);
  int colour = sand_card_is_red (sand_card_new (suit, SAND_RANK_ACE)) ? HOLDING_RED : HOLDING_BLACK;

  return sand_value_find_text (cards, holdings[suit].name) >= 0
         || sand_value_find_text (cards, holdings[colour].name) >= 0;
}

static SandSide *
find_owner (SandGame *game, SandSuit suit)
{
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (owns_suit (sand_game_get_side (game, i), suit))
      return sand_game_get_side (game, i);

  return NULL;
}

/* B12: a gun that is part of a vehicle's armament has no activation of its own. */
SandPiece *
sand_get_activated (SandPiece *piece)
{
  SandPiece *actor = sand_get_actor (piece), *mount = sand_get_mount (actor);

  return mount != NULL ? sand_get_actor (mount) : actor;
}

static gboolean
needs_activating (SandPiece *piece, SandSide *side)
{
  return sand_piece_get_side (piece) == side && !sand_is_kind (piece, KIND_WAGON)
         && sand_find_property (piece, KEY_ACTIVATED) != NULL && sand_get_activated (piece) == piece
         && sand_is_in_play (piece);
}

static gboolean
has_acted_this_round (SandPiece *piece)
{
  return sand_is_set (piece, KEY_ACTED_THIS_ROUND)
         && sand_house_rule (sand_get_game (piece), HOUSE_RULE_ALL_ACT_FIRST);
}

/* B2, all-act-first: starts a side's next round once nobody is waiting. The search goes on from where it last
 * stopped, so that a whole round looks at each piece only twice. */
static void
renew_round (SandResolution *r, SandSide *side)
{
  SandGame *game = sand_get_game (side);

  if (!sand_house_rule (game, HOUSE_RULE_ALL_ACT_FIRST))
    return;

  for (guint i = sand_get_int (side, KEY_FIRST_WAITING); i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (needs_activating (piece, side) && !has_acted_this_round (piece))
        {
          sand_set_int (r, side, KEY_FIRST_WAITING, (int) i);
          return;
        }
    }

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (sand_piece_get_side (sand_game_get_piece (game, i)) == side)
      sand_unset (r, sand_game_get_piece (game, i), KEY_ACTED_THIS_ROUND);
  sand_set (r, side, KEY_FIRST_WAITING, NULL);
}

gboolean
sand_card_is_live (SandGame *game)
{
  return sand_get_int (game, KEY_ACTIVATIONS_LEFT) > 0 || sand_has (game, KEY_ACTIVE_GROUP);
}

gboolean
sand_pack_is_spent (SandGame *game)
{
  return sand_get_int (game, KEY_CARDS_LEFT) == 0 && !sand_card_is_live (game);
}

void
sand_check_draw (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);
  int left = sand_get_int (game, KEY_ACTIVATIONS_LEFT);

  sand_require (r, left == 0, "B1 R",
                NP_ ("The card showing has {n} activation left; use it or pass.",
                     "The card showing has {n} activations left; use them or pass."),
                left);
  sand_require (r, sand_get_int (game, KEY_CARDS_LEFT) > 0, "B3 T", N_ ("The pack is used up."));
}

/* Counts the copies of each card that are left. If the umpire plays on past the last, the discards come back.
 */
static void
count_pack (SandResolution *r, SandGame *game, int left[SAND_N_CARDS])
{
  int packs = sand_get_int (game, KEY_PACKS);
  SandValue *discards;

  if ((int) sand_value_get_length (sand_get (game, KEY_DISCARDS)) >= packs * SAND_N_CARDS)
    sand_set (r, game, KEY_DISCARDS, NULL);

  discards = sand_get (game, KEY_DISCARDS);
  for (int card = 0; card < SAND_N_CARDS; card++)
    left[card] = packs;
  for (guint i = 0; i < sand_value_get_length (discards); i++)
    {
      SandCard card = sand_card_parse (sand_value_get_text (sand_value_get_item (discards, i)));

      if (card != SAND_NO_CARD && left[card] > 0)
        left[card]--;
    }
}

static void
release_pieces (SandResolution *r, SandGame *game)
{
  SandValue *activated = sand_get (game, KEY_ACTIVATED_PIECES);

  for (guint i = 0; i < sand_value_get_length (activated); i++)
    {
      SandPiece *piece =
        sand_game_lookup_piece (game, sand_value_get_text (sand_value_get_item (activated, i)));

      if (piece != NULL)
        sand_unset (r, piece, KEY_ACTIVATED);
    }

  sand_set (r, game, KEY_ACTIVATED_PIECES, NULL);
}

/* B1, B2 */
void
sand_draw (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  int left[SAND_N_CARDS];
  SandSide *owner;
  SandCard card;
  int activations;

  count_pack (r, game, left);
  card = sand_draw_card (r, NULL, "B1 R", N_ ("Turn a card"), left);
  owner = find_owner (game, sand_card_get_suit (card));
  activations = owner != NULL ? 1 + sand_card_is_court (card) : 0;

  sand_set_text (r, game, KEY_CARD, sand_card_get_code (card));
  sand_set (
    r, game, KEY_DISCARDS,
    sand_value_append (sand_get (game, KEY_DISCARDS), sand_value_new_text (sand_card_get_code (card))));
  sand_add_int (r, game, KEY_CARDS_LEFT, -1);
  release_pieces (r, game);
  sand_set_reference (r, game, KEY_ACTIVE_SIDE, owner);
  sand_set_int (r, game, KEY_ACTIVATIONS_LEFT, activations);
  sand_set (r, game, KEY_ACTIVE_GROUP, NULL);
  if (owner == NULL)
    {
      sand_headline (r, N_ ("{card}: nobody's card"), sand_card_term (card));
      return;
    }

  renew_round (r, owner);
  if (activations > 1)
    sand_explain (r, "B2 T", N_ ("A court card activates two pieces"));
  sand_headline (r, NP_ ("{card}: {side} may activate {n} piece", "{card}: {side} may activate {n} pieces"),
                 sand_card_term (card), owner, activations);
}

void
sand_check_pass (SandResolution *r, SandPiece *piece)
{
  sand_require (r, sand_card_is_live (sand_resolution_get_game (r)), "B1 R",
                N_ ("There is no activation to give up; turn a card."));
}

void
sand_pass (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  sand_set_int (r, game, KEY_ACTIVATIONS_LEFT, 0);
  sand_set (r, game, KEY_ACTIVE_GROUP, NULL);
  if (sand_has (game, KEY_ACTIVE_SIDE))
    sand_headline (r, N_ ("{side} passed"), sand_get_side (game, KEY_ACTIVE_SIDE));
}

void
sand_pass_or_draw (SandResolution *r)
{
  if (sand_card_is_live (sand_resolution_get_game (r)))
    sand_pass (r);
  else
    sand_draw (r);
}

void
sand_gather_pack (SandResolution *r)
{
  static const gconstpointer names[] = { KEY_CARD, KEY_ACTIVE_SIDE, KEY_ACTIVATIONS_LEFT, KEY_ACTIVE_GROUP,
                                         KEY_DISCARDS };
  SandGame *game = sand_resolution_get_game (r);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    sand_set (r, game, names[i], NULL);
  release_pieces (r, game);
  sand_set_int (r, game, KEY_CARDS_LEFT, sand_get_int (game, KEY_PACKS) * SAND_N_CARDS);
}

gboolean
sand_was_activated (SandPiece *piece)
{
  return sand_is_set (sand_get_activated (piece), KEY_ACTIVATED);
}

gboolean
sand_must_wait (SandPiece *piece)
{
  return sand_was_activated (piece) || has_acted_this_round (sand_get_activated (piece));
}

/* B3, activate-formations */
static gboolean
is_in_active_formation (SandPiece *actor)
{
  SandGame *game = sand_get_game (actor);

  return sand_has (game, KEY_ACTIVE_GROUP)
         && sand_piece_get_side (actor) == sand_get_side (game, KEY_ACTIVE_SIDE)
         && g_strcmp0 (sand_get_text (actor, KEY_GROUP), sand_get_text (game, KEY_ACTIVE_GROUP)) == 0;
}

void
sand_check_activation (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_get_game (piece);
  SandSide *side = sand_get_side (game, KEY_ACTIVE_SIDE);
  SandPiece *actor = sand_get_activated (piece);

  if (!sand_require (
        r, side != NULL && (sand_get_int (game, KEY_ACTIVATIONS_LEFT) > 0 || is_in_active_formation (actor)),
        "B1 R", N_ ("Turn a card first.")))
    return;

  if (sand_require (r, sand_piece_get_side (actor) == side, "B1 R", N_ ("This card belongs to {side}."), side)
      && sand_require (r, !sand_was_activated (actor), "B2 R", N_ ("{piece} already acted on this card."),
                       actor))
    sand_require (r, !has_acted_this_round (actor), "B2 R",
                  N_ ("{piece} must wait until the rest of that side has acted."), actor);
}

void
sand_mark_activated (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_get_game (piece);

  if (sand_is_set (piece, KEY_ACTIVATED))
    return;

  sand_set_boolean (r, piece, KEY_ACTIVATED, TRUE);
  sand_append (r, game, KEY_ACTIVATED_PIECES, sand_value_new_text (sand_get_id (piece)));
}

/* A piece that the umpire lets act out of turn does not spend the other side's card. */
void
sand_activate (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_get_game (piece);
  SandPiece *actor = sand_get_activated (piece);
  SandSide *side = sand_piece_get_side (actor);

  sand_mark_activated (r, actor);
  sand_set_task (r, actor, SAND_TASK_NONE);
  if (side == NULL)
    return;

  if (sand_house_rule (game, HOUSE_RULE_ALL_ACT_FIRST))
    sand_set_boolean (r, actor, KEY_ACTED_THIS_ROUND, TRUE);
  renew_round (r, side);

  if (side != sand_get_side (game, KEY_ACTIVE_SIDE) || is_in_active_formation (actor)
      || sand_get_int (game, KEY_ACTIVATIONS_LEFT) == 0)
    return;

  sand_add_int (r, game, KEY_ACTIVATIONS_LEFT, -1);
  if (sand_house_rule (game, HOUSE_RULE_ACTIVATE_FORMATIONS))
    sand_set_text (r, game, KEY_ACTIVE_GROUP, sand_get_text (actor, KEY_GROUP));
}

void
sand_prompt_for_cards (SandGame *game, SandPrompt *prompt)
{
  SandSide *side = sand_get_side (game, KEY_ACTIVE_SIDE);
  int left = sand_get_int (game, KEY_ACTIVATIONS_LEFT);

  prompt->has_pack = TRUE;
  prompt->card = sand_card_parse (sand_get_text (game, KEY_CARD));
  if (side == NULL || !sand_card_is_live (game))
    {
      prompt->headline =
        g_strdup (sand_has (game, KEY_CARD) ? _ ("Turn the next card") : _ ("Turn the first card"));
      sand_prompt_add_button (prompt, game, ACTION_DRAW, NULL);
      return;
    }

  prompt->side = side;
  if (left == 0)
    prompt->headline =
      sand_format (N_ ("{side}: the rest of {group} may act"), side, sand_get_text (game, KEY_ACTIVE_GROUP));
  else if (left == 1 && prompt->card != SAND_NO_CARD && sand_card_is_court (prompt->card))
    prompt->headline = sand_format (N_ ("{side}: activate one more piece"), side);
  else
    prompt->headline =
      sand_format (NP_ ("{side}: activate {n} piece", "{side}: activate {n} pieces"), side, left);

  sand_prompt_add_button (
    prompt, game, left == 0 && sand_get_int (game, KEY_CARDS_LEFT) > 0 ? ACTION_DRAW : ACTION_PASS, NULL);
}

static int
count_to_activate (SandGame *game, SandSide *side)
{
  g_autoptr (GHashTable) groups = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean by_formation = sand_house_rule (game, HOUSE_RULE_ACTIVATE_FORMATIONS);
  int count = 0;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (needs_activating (piece, side))
        count += !by_formation || !sand_has (piece, KEY_GROUP)
                 || g_hash_table_add (groups, (gpointer) sand_get_text (piece, KEY_GROUP));
    }

  return count;
}

void
sand_audit_cards (SandAudit *audit, SandGame *game)
{
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);
      int pieces = count_to_activate (game, side);
      int activations = 0;

      for (SandSuit suit = 0; suit < N_SUITS; suit++)
        if (find_owner (game, suit) == side)
          activations += ACTIVATIONS_PER_SUIT * sand_get_int (game, KEY_PACKS);
        else if (owns_suit (side, suit))
          sand_warn (audit, side, KEY_CARDS, "B1 R", N_ ("{suit} already belong to {side}."), &holdings[suit],
                     find_owner (game, suit));

      if (pieces > activations)
        sand_warn (
          audit, side, NULL, "B3 S",
          N_ ("{side} has more pieces ({pieces}) than activations ({activations}); give it more cards, raise "
              "“packs”, or use the house rule “activate-formations”."),
          side, pieces, activations);
    }
}

/* A side that names no cards takes a free colour if there are two sides, and otherwise a free suit. */
static void
deal_holding (SandResolution *r, SandSide *side)
{
  static const SandSuit order[] = { SAND_SUIT_HEARTS, SAND_SUIT_SPADES, SAND_SUIT_DIAMONDS, SAND_SUIT_CLUBS };
  SandGame *game = sand_get_game (side);

  for (guint i = 0; i < N_SUITS; i++)
    {
      gboolean whole_colour =
        i < 2 && sand_game_get_n_sides (game) <= 2 && find_owner (game, order[i + 2]) == NULL;
      int holding = whole_colour ? HOLDING_RED + (int) i : (int) order[i];

      if (find_owner (game, order[i]) == NULL)
        {
          sand_set (r, side, KEY_CARDS, sand_value_append (NULL, sand_value_new_choice (holdings, holding)));
          return;
        }
    }
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  if (SAND_IS_SIDE (entity) && !sand_has (entity, KEY_CARDS))
    deal_holding (r, SAND_SIDE (entity));
  else if (SAND_IS_GAME (entity) && !sand_has (entity, KEY_CARDS_LEFT))
    sand_set_int (r, entity, KEY_CARDS_LEFT, sand_get_int (entity, KEY_PACKS) * SAND_N_CARDS);
}

static void
settle (SandResolution *r, SandEntity *entity)
{
  if (SAND_IS_GAME (entity) && sand_has_changed (r, entity, KEY_PACKS)
      && !sand_has_changed (r, entity, KEY_CARDS_LEFT))
    sand_add_int (
      r, entity, KEY_CARDS_LEFT,
      SAND_N_CARDS
        * (sand_get_int (entity, KEY_PACKS) - sand_value_get_int (sand_get_earlier (r, entity, KEY_PACKS))));
}

void
sand_add_activation (SandRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare, .settle = settle };

  sand_extend_kinds (rules, sand_rules_get_troops (rules)->kinds, piece_properties);
  sand_extend_kinds (rules, SAND_KINDS (KIND_TRAIN, KIND_WAGON, KIND_BOAT), piece_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_SIDE, side_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_HOUSE_RULES, house_rules);
  sand_rules_add_chapter (rules, &chapter);
}

static const SandAction actions[] = {
  { "draw", N_ ("Turn Card"), N_ ("Turn the next card, to see who acts."), 'd', .check = sand_check_draw,
    .run = sand_draw },
  { "pass", N_ ("Pass"), N_ ("Give up what is left of this card."), 'p', .check = sand_check_pass,
    .run = sand_pass },
};

void
sand_add_card_actions (SandRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}

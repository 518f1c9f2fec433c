/* The cards or dice that each side holds in secret: reading them, dealing them and showing them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-play.h"

static const CustomCard *
get_nth_card (SandAnyEntity entity, guint index)
{
  return &g_array_index (custom_get_play (entity)->cards, CustomCard, index);
}

static int
count_in (const SandValue *list, guint first, guint length)
{
  int count = 0;

  for (guint i = 0; i < sand_value_get_length (list); i++)
    count += (guint) sand_value_get_choice (sand_value_get_item (list, i)) - first < length;

  return count;
}

int
custom_count_held (SandSide *side, guint card)
{
  return count_in (sand_get (side, KEY_HAND), card, 1);
}

/* Takes up to @most of some cards out of a side's list. */
static void
take_out (SandResolution *r, SandSide *side, const SandCompoundKey *key, guint first, guint length, int most)
{
  SandValue *list = sand_get (side, key);
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  for (guint i = 0; i < sand_value_get_length (list); i++)
    if ((guint) sand_value_get_choice (sand_value_get_item (list, i)) - first >= length || most-- <= 0)
      g_ptr_array_add (kept, sand_value_ref (sand_value_get_item (list, i)));
  sand_set (r, side, key, sand_value_new_list ((SandValue **) kept->pdata, kept->len));
}

void
custom_count_hand (SandResolution *r, SandSide *side)
{
  sand_set_int (r, side, KEY_CARDS_HELD, (int) sand_value_get_length (sand_get (side, KEY_HAND)));
}

void
custom_discard (SandResolution *r, SandSide *side, guint card)
{
  if (custom_count_held (side, card) == 0)
    return;

  take_out (r, side, KEY_HAND, card, 1, 1);
  custom_count_hand (r, side);
  if (!get_nth_card (side, card)->hand->is_dice)
    sand_append (r, side, KEY_CARDS_DISCARDED,
                 sand_value_new_choice (custom_get_play (side)->card_choices, (int) card));
}

static gboolean
shares_deck (const CustomHand *hand, SandSide *side, SandSide *other)
{
  return !hand->is_dice && (other == side || !hand->own_deck);
}

/* Fills in @left from 1, and gives the total. */
static int
count_deck (SandSide *side, const CustomHand *hand, int *left)
{
  SandGame *game = sand_get_game (side);
  int total = 0;

  for (guint card = hand->first; card < hand->first + hand->length; card++)
    {
      int copies = custom_int (get_nth_card (side, card)->declared, FIELD_COPIES);

      for (guint i = 0; i < sand_game_get_n_sides (game); i++)
        if (shares_deck (hand, side, sand_game_get_side (game, i)))
          copies -= custom_count_held (sand_game_get_side (game, i), card)
                    + count_in (sand_get (sand_game_get_side (game, i), KEY_CARDS_DISCARDED), card, 1);
      total += left[card - hand->first + 1] = MAX (0, copies);
    }

  return total;
}

static void
shuffle (SandResolution *r, SandSide *side, const CustomHand *hand)
{
  SandGame *game = sand_get_game (side);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (shares_deck (hand, side, sand_game_get_side (game, i)))
      take_out (r, sand_game_get_side (game, i), KEY_CARDS_DISCARDED, hand->first, hand->length, G_MAXINT);
}

/* FALSE if every card is in somebody's hand. */
static gboolean
deal_one (SandResolution *r, SandSide *side, const CustomHand *hand)
{
  const SandChoice *cards = custom_get_play (side)->card_choices;
  SandValue *list = sand_value_get_field (hand->declared, hand->is_dice ? FIELD_FACES : FIELD_CARDS);
  int left[CUSTOM_MOST_ITEMS + 1] = {}, card;
  SandAudience audience;

  if (count_deck (side, hand, left) == 0)
    {
      shuffle (r, side, hand);
      if (count_deck (side, hand, left) == 0)
        return FALSE;
      sand_announce (r, NULL, N_ ("{deck}: the discards are shuffled"), hand->label);
    }

  audience = sand_confide (r, sand_side_get_audience (side));
  card = (int) (hand->first + custom_draw_from (r, side, list, left, hand->label));
  sand_append (r, side, KEY_HAND, sand_value_new_choice (cards, card));
  sand_announce (r, NULL, N_ ("{side} takes {card}"), side, &cards[card]);
  sand_confide (r, audience);
  return TRUE;
}

void
custom_deal (SandResolution *r, SandSide *side, const CustomHand *hand, int count)
{
  count = MIN (count, CUSTOM_MOST_IN_HAND - count_in (sand_get (side, KEY_HAND), hand->first, hand->length));
  for (int i = 0; i < count; i++)
    if (!deal_one (r, side, hand))
      break;
  custom_count_hand (r, side);
}

static void
make_up (SandResolution *r, SandSide *side, const CustomHand *hand)
{
  CustomUse use = custom_use_for (sand_get_game (side), r, NULL, NULL);

  use.side = side;
  custom_deal (r, side, hand,
               sand_formula_get_whole (hand->holds, &use.context)
                 - count_in (sand_get (side, KEY_HAND), hand->first, hand->length));
}

void
custom_make_up_hands (SandResolution *r, SandSide *side)
{
  GArray *hands = custom_get_play (side)->hands;

  if (hands->len > 0)
    custom_end_card (r, side);
  for (guint i = 0; i < hands->len; i++)
    {
      const CustomHand *hand = &g_array_index (hands, CustomHand, i);

      for (guint card = hand->first; !hand->keeps && card < hand->first + hand->length; card++)
        for (int held = custom_count_held (side, card); held > 0; held--)
          custom_discard (r, side, card);
      if (hand->refills)
        make_up (r, side, hand);
    }
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  GArray *hands = custom_get_play (entity)->hands;

  for (guint i = 0; SAND_IS_GAME (entity) && i < sand_game_get_n_sides (SAND_GAME (entity)); i++)
    for (guint j = 0; j < hands->len; j++)
      make_up (r, sand_game_get_side (SAND_GAME (entity), i), &g_array_index (hands, CustomHand, j));
}

/* The umpire may have changed a hand himself. */
static void
conclude (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  for (guint i = 0; i < sand_game_get_n_sides (game) && !sand_game_is_redacted (game); i++)
    custom_count_hand (r, sand_game_get_side (game, i));
}

static void
declare (CustomReader *reader, CustomPart rule_set)
{
  CustomPlay *play = reader->rules->play;
  guint n_cards = 0;

  for (guint i = 0; i < custom_count (rule_set.value, FIELD_HANDS); i++)
    {
      CustomPart part = custom_get_part (rule_set, FIELD_HANDS, i);
      gboolean is_dice = custom_has (part, FIELD_FACES);
      CustomHand hand = { part.value,
                          custom_label (reader->rules, part.value),
                          .first = n_cards,
                          .length = custom_count (part.value, is_dice ? FIELD_FACES : FIELD_CARDS),
                          .is_dice = is_dice,
                          .own_deck = custom_flag (part.value, FIELD_OWN_DECK),
                          .refills = custom_flag (part.value, FIELD_REFILLS),
                          .keeps = custom_flag (part.value, FIELD_KEEPS) };

      n_cards += hand.length;
      g_array_append_val (play->hands, hand);
    }
  play->card_choices = custom_keep (reader->rules, g_new0 (SandChoice, n_cards + 1));
}

static void
read_card (CustomReader *reader, CustomPart part, const CustomHand *hand)
{
  CustomPlay *play = reader->rules->play;
  SandChoice term = { custom_id (reader->rules, part.value), custom_label (reader->rules, part.value) };
  CustomCard card = { part.value, hand, .choice = custom_read_choice_of_pieces (reader, part) };

  if (*term.name != '\0' && sand_choices_find (play->card_choices, term.name) >= 0)
    custom_report (reader, part, FIELD_ID, _ ("Something else in “%s” already has the id “%s”."), "hands",
                   term.name);

  card.procedure = custom_begin_procedure (reader, FALSE, FALSE);
  card.procedure->action.label = term.label;
  card.pieces = custom_read_formula (reader, part, FIELD_PIECES, SAND_FORMULA_NUMBER);
  card.activates = card.pieces != NULL || card.choice.which != NULL || card.choice.sections != 0
                   || card.choice.group != NULL;
  custom_read_steps (reader, part);
  g_array_append_vals (play->unasked, &(CustomUnasked){ card.procedure, custom_locate (part, FIELD_STEPS) },
                       1);
  if (card.activates && !(play->ways & 1u << CUSTOM_BY_HAND))
    custom_report (reader, part, FIELD_ID,
                   _ ("This card activates pieces, so the sequence or a phase needs “by: hand”."));

  ((SandChoice *) play->card_choices)[play->cards->len] = term;
  g_array_append_val (play->cards, card);
}

static void
read_hands (CustomReader *reader, CustomPart rule_set)
{
  GArray *hands = reader->rules->play->hands;

  custom_check_ids (reader, rule_set, FIELD_HANDS, "");
  for (guint i = 0; i < hands->len; i++)
    {
      CustomPart part = custom_get_part (rule_set, FIELD_HANDS, i);
      CustomHand *hand = &g_array_index (hands, CustomHand, i);

      if (hand->length == 0 || (hand->is_dice && custom_has (part, FIELD_CARDS)))
        custom_report (reader, part, FIELD_CARDS, _ ("A hand needs either “cards” or “faces”."));
      custom_begin_procedure (reader, FALSE, FALSE);
      hand->holds = custom_read_formula (reader, part, FIELD_HOLDS, SAND_FORMULA_NUMBER);
      for (guint j = 0; j < hand->length; j++)
        read_card (reader, custom_get_part (part, hand->is_dice ? FIELD_FACES : FIELD_CARDS, j), hand);
    }
  if (hands->len == 0)
    return;

  custom_reserve_values (reader, "hand cards-held cards-discarded card-played card-activated");
  for (guint i = 0; i < reader->rules->actions->len; i++)
    {
      const CustomProcedure *procedure = reader->rules->actions->pdata[i];

      if (g_str_equal (procedure->action.name, "play"))
        custom_report (reader, procedure->part, FIELD_ID,
                       _ ("Sandtable uses the word “%s” itself. Choose another id."), "play");
    }
}

static void
define (CustomRules *rules)
{
  static const SandChapter chapter = {
    .prepare = prepare, .conclude = conclude, .report = custom_report_hands, .handout = custom_hand_out_cards
  };
  SandProperty *card = custom_keep (rules, g_new0 (SandProperty, 1));
  const SandProperty properties[] = {
    { "hand", N_ ("Hand"), N_ ("The cards or dice that it holds."), SAND_VALUE_LIST, .flags = SAND_OWNER_SEES,
      .item = card },
    { "card-played", N_ ("Card Played"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC,
      .choices = rules->play->card_choices },
    { "activations-left", N_ ("Activations Left"), .type = SAND_VALUE_INTEGER,
      .flags = SAND_PUBLIC | SAND_MINOR },
    { "cards-discarded", N_ ("Discards"), .type = SAND_VALUE_LIST, .flags = SAND_PUBLIC | SAND_MINOR,
      .item = card },
    SAND_COUNT ("cards-held", N_ ("Cards Held"), NULL, SAND_INTERNAL),
    {},
  };

  if (rules->play->hands->len == 0)
    return;

  *card = (SandProperty){ .type = SAND_VALUE_CHOICE, .choices = rules->play->card_choices };
  custom_add_made_properties (rules, SAND_SCOPE_SIDE, properties);
  custom_add_play (rules);
  sand_rules_add_chapter (rules->rules, &chapter);
}

const CustomSection custom_hands_section = { declare, read_hands, define };

static void
read_deal (CustomReader *reader, CustomPart part, CustomEffect *effect)
{
  SandValue *declared = reader->rules->declared;
  const char *id = custom_text (part.value, FIELD_DEAL);
  GArray *hands = reader->rules->play->hands;

  effect->by = custom_read_formula (reader, part, FIELD_CARDS, SAND_FORMULA_NUMBER);
  for (guint i = 0; id != NULL && i < hands->len; i++)
    if (g_array_index (hands, CustomHand, i).declared == custom_find (declared, FIELD_HANDS, id))
      effect->data = &g_array_index (hands, CustomHand, i);
  if (id != NULL && effect->data == NULL)
    custom_report_unknown (reader, custom_locate (part, FIELD_DEAL), id,
                           sand_value_get_field (declared, FIELD_HANDS), "",
                           g_strdup_printf (_ ("The rule set has no hand “%s”."), id));
}

static void
deal (CustomUse *use, const CustomEffect *effect, int times)
{
  int count = effect->by != NULL ? custom_work_out_whole (use, effect->by, N_ ("Cards")) : 1;
  SandSide *side = SAND_SIDE (custom_get_owner (use, CUSTOM_OF_SIDE));

  sand_confide (use->r, use->witnesses);
  if (side != NULL)
    custom_deal (use->r, side, effect->data, CLAMP (count, 0, CUSTOM_MOST_IN_HAND) * times);
}

const CustomEffectType custom_hand_effects[] = { { "deal", "cards", read_deal, deal }, {} };

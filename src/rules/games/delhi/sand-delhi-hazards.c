/* What ends each turn: a card from the scenario's street events, and the fuse of any powder store (D2).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

#define MOST_CARDS 1000

typedef enum
{
  EFFECT_NONE,
  EFFECT_BULLETS,
  EFFECT_DRESSING,
  EFFECT_HIT,
  EFFECT_DELAY,
  EFFECT_NOISE,
  EFFECT_MOB,
  EFFECT_RUMOUR,
} Effect;

static const SandChoice effects[] = {
  { "none", N_ ("For the umpire to judge") },
  { "bullets", N_ ("He finds bullets") },
  { "dressing", N_ ("He has a wound dressed") },
  { "hit", N_ ("He is hit, and may be wounded") },
  { "delay", N_ ("He loses an action point") },
  { "noise", N_ ("The mobs hear him") },
  { "mob", N_ ("A mob appears beside him") },
  { "rumour", N_ ("The nearest counter is turned face up") },
  {},
};

static const SandProperty card_fields[] = {
  { "name", N_ ("Name"), N_ ("The title of the card."), .type = SAND_VALUE_TEXT, .flags = SAND_REQUIRED },
  { "text", N_ ("Text"), N_ ("Words to read out."), .type = SAND_VALUE_TEXT, .flags = SAND_PROSE },
  { "effect", N_ ("Effect"), N_ ("What the program does to the officer that it befalls."),
    .type = SAND_VALUE_CHOICE, .choices = effects },
  {},
};
static const SandProperty card_item = { .type = SAND_VALUE_RECORD, .fields = card_fields };

static const SandProperty scenario_properties[] = {
  { "street-events", N_ ("Street Events"),
    N_ ("A deck of cards. After each mob phase, one befalls an officer."), SAND_VALUE_LIST,
    .item = &card_item },
  {},
};

static const SandProperty game_properties[] = {
  { "street-events-drawn", N_ ("Street Events Drawn"), .type = SAND_VALUE_LIST, .flags = SAND_INTERNAL,
    .item = &sand_integer_item },
  {},
};

/* Cards are numbered from 1, and a deck that has run out is shuffled again. */
static SandValue *
draw_card (SandResolution *r, SandGame *game, SandValue *deck)
{
  int n_cards = (int) MIN (sand_value_get_length (deck), MOST_CARDS);
  g_autofree int *left = g_new0 (int, n_cards + 1);
  SandValue *drawn;
  int number;

  if ((int) sand_value_get_length (sand_get (game, KEY_STREET_EVENTS_DRAWN)) >= n_cards)
    sand_set (r, game, KEY_STREET_EVENTS_DRAWN, NULL);

  drawn = sand_get (game, KEY_STREET_EVENTS_DRAWN);
  for (int i = 1; i <= n_cards; i++)
    left[i] = 1;
  for (guint i = 0; i < sand_value_get_length (drawn); i++)
    left[CLAMP (sand_value_get_int (sand_value_get_item (drawn, i)), 0, n_cards)] = 0;

  number = sand_draw_counter (r, NULL, "D2 S", N_ ("Street event"), left, n_cards + 1);
  sand_set (r, game, KEY_STREET_EVENTS_DRAWN, sand_value_append (drawn, sand_value_new_int (number)));
  return sand_value_get_item (deck, MAX (number, 1) - 1);
}

/* Nothing in the street finds a man indoors, and nobody is given what he has no use for. */
static gboolean
could_befall (SandPiece *officer, Effect effect)
{
  if (effect == EFFECT_BULLETS)
    return sand_get_choice (officer, KEY_FIREARM) != DELHI_FIREARM_NONE;
  if (effect == EFFECT_DRESSING)
    return delhi_count_wounds (officer) > 0;

  return effect == EFFECT_NONE || effect == EFFECT_RUMOUR || delhi_find_building (officer) == NULL;
}

static void
reveal_nearest (SandResolution *r, SandPiece *officer)
{
  g_autoptr (GPtrArray) mobs = delhi_dup_in_play (officer, KIND_MOB);
  SandPiece *nearest = NULL;

  sand_sort_by_cell (mobs);
  for (guint i = 0; i < mobs->len; i++)
    if (delhi_is_blind (mobs->pdata[i]) && sand_is_known_to_all (mobs->pdata[i])
        && (nearest == NULL
            || sand_count_cells (officer, mobs->pdata[i]) < sand_count_cells (officer, nearest)))
      nearest = mobs->pdata[i];

  if (nearest != NULL)
    delhi_reveal (r, nearest);
}

static void
befall (SandResolution *r, SandPiece *officer, Effect effect)
{
  switch (effect)
    {
    case EFFECT_BULLETS:
      delhi_find_bullets (r, officer);
      break;
    case EFFECT_DRESSING:
      delhi_dress_wound (r, officer);
      break;
    case EFFECT_HIT:
      if (delhi_roll_to_wound (r, officer, officer))
        delhi_wound (r, officer);
      else
        sand_announce_as (r, SAND_WEIGHT_EVENT, "D8 T", N_ ("{piece} is not wounded"), officer);
      break;
    case EFFECT_DELAY:
      sand_add_int (r, officer, KEY_ACTION_POINTS, -1);
      break;
    case EFFECT_NOISE:
      delhi_make_noise (r, officer, DELHI_FIREARM_MUSKET);
      break;
    case EFFECT_MOB:
      delhi_place_counter (r, officer);
      break;
    case EFFECT_RUMOUR:
      reveal_nearest (r, officer);
      break;
    default:
      break;
    }
}

static void
read_out (SandResolution *r, const SandValue *card, SandPiece *officer, Effect effect)
{
  const char *name = sand_value_get_text (sand_value_get_field (card, FIELD_NAME));
  g_autofree char *text = sand_value_to_text (sand_value_get_field (card, FIELD_TEXT));

  if (effect == EFFECT_NONE)
    sand_announce_as (r, SAND_WEIGHT_EVENT, "D2 S", N_ ("{card}, for {piece}. {text}"), name, officer, text);
  else
    sand_announce_as (r, SAND_WEIGHT_EVENT, "D2 S", N_ ("{card}, for {piece}. {text} {effect}."), name,
                      officer, text, &effects[effect]);
}

static void
play_street_event (SandResolution *r, SandGame *game)
{
  SandValue *deck = sand_get (sand_game_get_entity (game, SAND_SCOPE_SCENARIO), KEY_STREET_EVENTS), *card;
  g_autoptr (GPtrArray) officers = delhi_dup_in_play (game, KIND_OFFICER);
  Effect effect;
  int face = 1;

  if (sand_value_get_length (deck) == 0 || officers->len == 0)
    return;

  card = draw_card (r, game, deck);
  effect = MAX (0, sand_value_get_choice (sand_value_get_field (card, FIELD_EFFECT)));
  for (guint i = officers->len; i-- > 0;)
    if (!could_befall (officers->pdata[i], effect))
      g_ptr_array_remove_index (officers, i);
  if (officers->len == 0)
    {
      sand_explain (r, "D2 S", N_ ("The card “{card}” could befall nobody"),
                    sand_value_get_text (sand_value_get_field (card, FIELD_NAME)));
      return;
    }

  if (officers->len > 1)
    face = sand_roll_sum (r, NULL, "D2 S", N_ ("Whom it befalls"), 1,
                          (int) MIN (officers->len, SAND_MAX_SIDES_OF_DIE));
  read_out (r, card, officers->pdata[face - 1], effect);
  befall (r, officers->pdata[face - 1], effect);
}

/* Nothing that lay in the building outlasts it. */
static void
gut (SandResolution *r, const SandTerrain *building)
{
  g_autoptr (GPtrArray) items = delhi_dup_in_play (sand_resolution_get_game (r), KIND_ITEM);

  for (guint i = 0; building != NULL && i < items->len; i++)
    if (!sand_has (items->pdata[i], KEY_WITH)
        && sand_get_choice (items->pdata[i], KEY_USE) != DELHI_USE_POWDER
        && delhi_find_building (items->pdata[i]) == building)
      sand_set_choice (r, items->pdata[i], KEY_STATUS, DELHI_STATUS_OUT);
  delhi_lay_open (r, building, FALSE);
}

static void
explode (SandResolution *r, SandPiece *powder)
{
  SandGame *game = sand_get_game (powder);
  g_autoptr (GPtrArray) caught = g_ptr_array_new ();
  int blast = sand_get_int (powder, KEY_BLAST);

  sand_set_choice (r, powder, KEY_STATUS, DELHI_STATUS_OUT);
  sand_set (r, powder, KEY_HIDDEN_FROM, NULL);
  gut (r, delhi_find_building (powder));
  delhi_make_noise (r, powder, DELHI_FIREARM_CANNON);
  sand_announce_as (r, SAND_WEIGHT_EVENT, "D2 S",
                    NP_ ("{piece} blows up. Everyone within {n} square is hit",
                         "{piece} blows up. Everyone within {n} squares is hit"),
                    powder, blast);
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (sand_is_kind (piece, DELHI_FIGURES) && delhi_is_in_play (piece)
          && sand_count_cells (powder, piece) <= blast)
        g_ptr_array_add (caught, piece);
    }
  for (guint i = 0; i < caught->len; i++)
    delhi_hit_every_figure (r, caught->pdata[i], caught->pdata[i]);
}

void
delhi_play_hazards (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) items = delhi_dup_in_play (game, KIND_ITEM);

  for (guint i = 0; i < items->len; i++)
    if (sand_has (items->pdata[i], KEY_FUSE))
      {
        sand_add_int (r, items->pdata[i], KEY_FUSE, -1);
        if (sand_get_int (items->pdata[i], KEY_FUSE) == 0)
          explode (r, items->pdata[i]);
      }

  play_street_event (r, game);
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  SandAudience audience;

  if (!sand_has (entity, KEY_FUSE_DICE))
    return;

  audience = sand_confide (r, SAND_UMPIRE_ONLY);
  sand_add_int (r, entity, KEY_FUSE,
                sand_roll_sum (r, entity, "D2 S", N_ ("Fuse"), sand_get_int (entity, KEY_FUSE_DICE), 6));
  sand_set (r, entity, KEY_FUSE_DICE, NULL);
  sand_confide (r, audience);
}

static void
prompt (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  g_autoptr (GPtrArray) items = delhi_dup_in_play (game, KIND_ITEM);

  for (guint i = 0; i < items->len && !sand_get_boolean (game, KEY_OVER); i++)
    {
      int fuse = sand_view_get_int (view, items->pdata[i], KEY_FUSE);

      if (fuse > 0)
        sand_prompt_add_gauge (prompt,
                               sand_format (NP_ ("{piece}: fuse {n} turn", "{piece}: fuse {n} turns"),
                                            SAND_PIECE (items->pdata[i]), fuse),
                               -1, fuse == 1);
    }
}

static void
handout (SandView *view, GPtrArray *handouts)
{
  g_autoptr (SandValue) deck = sand_view_dup (
    view, sand_game_get_entity (sand_view_get_game (view), SAND_SCOPE_SCENARIO), KEY_STREET_EVENTS);
  SandReport *cards =
    sand_reports_add (handouts, _ ("Street Event"), _ ("Name"), _ ("Text"), _ ("Effect"), NULL);

  cards->use = SAND_USE_CARDS;
  for (guint i = 0; i < sand_value_get_length (deck); i++)
    {
      SandValue *card = sand_value_get_item (deck, i);
      g_autofree char *text = sand_value_to_text (sand_value_get_field (card, FIELD_TEXT));
      int effect = sand_value_get_choice (sand_value_get_field (card, FIELD_EFFECT));

      sand_report_add_row (cards, sand_value_get_text (sand_value_get_field (card, FIELD_NAME)), text,
                           _ (effects[MAX (effect, 0)].label), NULL);
    }
}

void
delhi_add_hazards (SandRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare, .prompt = prompt, .handout = handout };

  sand_rules_add_properties (rules, SAND_SCOPE_SCENARIO, scenario_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_chapter (rules, &chapter);
}

/* Bundok and Bayonet's sequence of play: turn a card, activate, and stop at nightfall (B1 to B4).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-bundok.h"

#include "sand-bundok-private.h"

/* So few cards that the table should be told. */
#define DUSK 6

static SandValue *
count_cards_turned (SandEntity *game)
{
  return sand_value_new_int ((int) sand_value_get_length (sand_get (game, KEY_DISCARDS)));
}

static const SandProperty game_properties[] = {
  { "turn", N_ ("Cards Turned"), N_ ("A scenario's events count these as turns."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR, .derive = count_cards_turned },
  {},
};

static void
check_next (SandResolution *r, SandPiece *piece)
{
  if (!sand_card_is_live (sand_resolution_get_game (r)))
    sand_check_draw (r, piece);
}

static const SandAction next_action = {
  "next",
  N_ ("Next"),
  N_ ("Pass if the card has an activation left, and otherwise turn another."),
  .flags = SAND_ACTION_OCCASIONAL,
  .check = check_next,
  .run = sand_pass_or_draw
};

/* B3. The umpire may take the end back, and play on. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  SandGame *game = sand_get_game (entity);

  if (!SAND_IS_GAME (entity) || !sand_pack_is_spent (game) || sand_get_boolean (game, KEY_OVER)
      || sand_has_changed (r, game, KEY_OVER))
    return;

  sand_set_boolean (r, game, KEY_OVER, TRUE);
  sand_announce_as (r, SAND_WEIGHT_EVENT, "B3 T", N_ ("The pack is used up, and night falls"));
}

/* B3, B12: night falls as the last activation is spent, but the move that spent it is still made. */
static gboolean
completes_last_step (SandResolution *r)
{
  SandRequest *request = sand_resolution_get_request (r);
  SandRules *rules = sand_game_get_rules (sand_resolution_get_game (r));
  const SandAction *action = sand_request_get_action (request);
  SandPiece *piece = sand_action_takes_piece (action) ? sand_request_get_piece (request, ARG_PIECE) : NULL;
  SandTask task = piece != NULL ? sand_get_task (sand_get_actor (piece)) : SAND_TASK_NONE;

  if (!sand_pack_is_spent (sand_resolution_get_game (r)))
    return FALSE;
  if (action == sand_rules_get_action (rules, ACTION_MOVE))
    return sand_is_finishing_move (r, piece);

  return (task == SAND_TASK_LOAD && action == sand_rules_get_action (rules, ACTION_LOAD))
         || (task == SAND_TASK_UNLOAD && action == sand_rules_get_action (rules, ACTION_UNLOAD));
}

static void
prompt (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  int left = sand_get_int (game, KEY_CARDS_LEFT);

  if (sand_get_boolean (game, KEY_OVER))
    {
      sand_prompt_for_result (view, prompt);
      return;
    }

  sand_prompt_for_cards (game, prompt);
  if (sand_card_is_live (game))
    prompt->detail = g_strdup (_ ("Select a piece, then move, fire, charge, load or unload."));
  else if (!sand_has (game, KEY_CARD))
    prompt->detail = g_strdup (_ ("Each card lets its owner activate one piece, and a court card two."));

  sand_prompt_add_gauge (prompt,
                         left > 0
                           ? sand_format (NP_ ("{n} card to nightfall", "{n} cards to nightfall"), left)
                           : g_strdup (_ ("The last card")),
                         (double) left / MAX (1, left + sand_get_int (game, KEY_TURN)), left <= DUSK);
}

static void
define (SandRules *rules)
{
  static const SandChapter chapter = {
    .settle = settle, .completes_last_step = completes_last_step, .audit = sand_audit_cards, .prompt = prompt
  };

  sand_add_card_actions (rules);
  sand_rules_add_action (rules, &next_action);

  bundok_add_movement (rules);
  bundok_add_fire (rules);
  bundok_add_charge (rules);
  bundok_add_troops (rules);
  bundok_add_characters (rules);
  sand_add_activation (rules);
  sand_rules_set_strategy (rules, &bundok_strategy);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_chapter (rules, &chapter);
}

const SandRulebook sand_bundok_book = {
  .name = "bundok",
  .title = N_ ("Bundok and Bayonet"),
  .credit = N_ ("Additional and Optional Rules by Robert George Cordery, 2005"),
  .define = define,
};

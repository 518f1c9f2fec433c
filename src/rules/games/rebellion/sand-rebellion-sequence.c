/* The phases of a turn (R3).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

const SandChoice rebellion_phases[] = {
  { "honour", N_ ("Honour") },
  { "rally", N_ ("Rally") },
  { "control", N_ ("Control") },
  { "declare", N_ ("Charges") },
  { "move", N_ ("Move") },
  { "stationary-fire", N_ ("Standing Fire") },
  { "moving-fire", N_ ("Moving Fire") },
  { "melee", N_ ("Melee") },
  {},
};

const SandTurn rebellion_turn = { .count = KEY_TURN, .last = KEY_LAST_TURN };

static const SandProperty game_properties[] = {
  SAND_TURN_PROPERTY,
  SAND_PHASE_PROPERTY (rebellion_phases, "honour", 0),
  { "last-turn", N_ ("Last Turn"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC, .initial = "20",
    .min = 1 },
  { "midday", N_ ("Mid-day Heat"), N_ ("European troops suffer in charges and melees."), SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC, .initial = "false" },
  { "sheet-done", N_ ("Armies Have Rolled"), .type = SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  {},
};

static const SandProperty house_rules[] = {
  { "card-activation", N_ ("Card Activation"), N_ ("Playing cards decide who moves and fires next (B1, B2)."),
    SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  { "charge-minimum-total", N_ ("Charge Minimum on the Total"),
    N_ ("A rebel or irregular charge goes at least CE in all, not CE for each die (R9)."), SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC, .initial = "false" },
  { "six-always-hits", N_ ("A Six Always Hits"), N_ ("Fire that needs 7 or more still hits on a 6 (R14)."),
    SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  { "charges-never-falter", N_ ("Charges Never Falter"),
    N_ ("Chargers go in however many Ds they have (R16)."), SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC,
    .initial = "false" },
  { "heir-rolls", N_ ("Heirs Roll Their Rating"), N_ ("An heir's LDR is rolled afresh (R24)."),
    SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  {},
};

/* What a piece forgets when a turn ends, and what it keeps until control has been checked in the next. */
static const gconstpointer turn_marks[] = {
  KEY_ALLOWANCE,   KEY_MOVED_FROM,
  KEY_FACED,       KEY_PACE,
  KEY_HALF_SPEED,  KEY_MOVED,
  KEY_REFORMED,    KEY_FIRED,
  KEY_CHARGING,    KEY_LAUNCHED,
  KEY_CHARGED,     KEY_MELEE_HITS,
  KEY_IMPACT,      KEY_FIRED_AT_CHARGERS,
  KEY_FOUGHT,      KEY_PRESSED,
  KEY_CHARGE_HITS, NULL,
};
static const gconstpointer lasting_marks[] = { KEY_ADVANCING, KEY_LAST_MELEE, NULL };
static const gconstpointer phase_marks[] = { KEY_ACTED, KEY_WAS_IN_MELEE, NULL };

RebellionPhase
rebellion_get_phase (SandGame *game)
{
  return sand_get_choice (game, KEY_PHASE);
}

gboolean
rebellion_require_phase (SandResolution *r, RebellionPhase first, RebellionPhase last)
{
  RebellionPhase phase = rebellion_get_phase (sand_resolution_get_game (r));

  return sand_require (r, phase >= first && phase <= last, "R3 R", N_ ("That belongs in the {phase} phase."),
                       &rebellion_phases[phase < first ? first : last]);
}

gboolean
rebellion_is_left_for_sheet (SandPiece *piece)
{
  return rebellion_is_unit (piece) && sand_is_in_play (piece) && !sand_is_set (piece, KEY_ACTED);
}

void
rebellion_check_sheet (SandResolution *r, SandPiece *unit, RebellionPhase phase)
{
  if (!rebellion_require_phase (r, phase, phase)
      || !sand_require (r, !sand_is_set (sand_resolution_get_game (r), KEY_SHEET_DONE), "R3 R",
                        N_ ("The armies have already rolled.")))
    return;

  if (unit != NULL && sand_require_in_play (r, unit))
    sand_require (r, !sand_is_set (unit, KEY_ACTED), "R3 R", N_ ("{piece} already rolled."), unit);
}

gboolean
rebellion_uses_cards (SandGame *game)
{
  return sand_house_rule (game, HOUSE_RULE_CARD_ACTIVATION)
         && rebellion_get_phase (game) >= REBELLION_PHASE_MOVE
         && rebellion_get_phase (game) <= REBELLION_PHASE_MOVING_FIRE;
}

void
rebellion_act (SandResolution *r, SandPiece *piece)
{
  sand_set_boolean (r, sand_get_actor (piece), KEY_ACTED, TRUE);
  if (rebellion_uses_cards (sand_get_game (piece)))
    sand_activate (r, piece);
}

static void
finish_phase (SandResolution *r, SandGame *game)
{
  RebellionPhase phase = rebellion_get_phase (game);

  if (phase == REBELLION_PHASE_HONOUR)
    rebellion_honour_position (r);
  else if (phase == REBELLION_PHASE_CONTROL)
    sand_pieces_forget (r, lasting_marks);
  else if (phase == REBELLION_PHASE_MOVE)
    rebellion_report_laggards (r);
  else if (phase == REBELLION_PHASE_MELEE)
    sand_pieces_forget (r, turn_marks);

  rebellion_land_hits (r);
  sand_pieces_forget (r, phase_marks);
  sand_gather_pack (r);
  sand_unset (r, game, KEY_SHEET_DONE);
}

/* R3 */
static void
next (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  rebellion_review_phase (r);
  finish_phase (r, game);
  if (sand_next_phase (r, &rebellion_turn))
    sand_headline (r, N_ ("Turn {turn}: {phase}"), sand_get_int (game, KEY_TURN),
                   sand_term (rebellion_get_phase_title (rebellion_get_phase (game))));
}

static gboolean
require_cards (SandResolution *r)
{
  return sand_require (
    r, rebellion_uses_cards (sand_resolution_get_game (r)), "R3 R",
    N_ ("Cards are turned only for movement and fire, under the house rule “Card Activation”."));
}

static void
check_draw (SandResolution *r, SandPiece *piece)
{
  if (require_cards (r))
    sand_check_draw (r, piece);
}

static void
check_pass (SandResolution *r, SandPiece *piece)
{
  if (require_cards (r))
    sand_check_pass (r, piece);
}

/* With no default, so that the window asks; a script that does not answer leaves them standing. */
static const SandArgument next_arguments[] = {
  { { "moved", N_ ("Did the Units Under Orders to Move Do So?"),
      N_ ("Their moves were not rolled here. Those that stood are easier to hit."),
      .type = SAND_VALUE_BOOLEAN },
    .matters = rebellion_movers_are_in_doubt },
  {},
};

static const SandAction actions[] = {
  { "next", N_ ("Next Phase"), N_ ("Finish this phase, and go on to the next."), 'n',
    .arguments = next_arguments, .run = next },
  { "draw", N_ ("Turn Card"), N_ ("Turn the next card, to see who acts."), .flags = SAND_ACTION_OCCASIONAL,
    .check = check_draw, .run = sand_draw },
  { "pass", N_ ("Pass"), N_ ("Give up what is left of this card."), .flags = SAND_ACTION_OCCASIONAL,
    .check = check_pass, .run = sand_pass },
};

static void
audit (SandAudit *audit, SandGame *game)
{
  if (sand_house_rule (game, HOUSE_RULE_CARD_ACTIVATION))
    sand_audit_cards (audit, game);
}

void
rebellion_add_sequence (SandRules *rules)
{
  static const SandUnmarkedRoll control = { "R5 T", "Control", SAND_FAVOURS_NOBODY };
  static const SandChapter chapter = { .audit = audit, .unmarked_roll = &control };

  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_HOUSE_RULES, house_rules);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_add_activation (rules);
  sand_rules_add_chapter (rules, &chapter);
  rebellion_add_fights (rules);
  rebellion_add_prompt (rules);
}

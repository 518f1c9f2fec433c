/* The phases of a turn, and what the table is told in each (R3).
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

static const struct
{
  const char *headline, *detail;
  const char *sheet, *sheet_label;
} guides[] = {
  { N_ ("Honour for position"), .detail = N_ ("Leaders gain honour for their place in the line.") },
  { N_ ("Rally"), N_ ("Units with Ds roll to shed them. At CE 6 no die can fail, so none is rolled."),
    "rally", N_ ("Rally the Armies") },
  { N_ ("Command and control"), N_ ("Units with more Ds than CE may get out of hand."), "control",
    N_ ("Check Control") },
  { N_ ("Declare charges"),
    .detail = N_ ("Select each unit that will charge, and give orders to any that will stand.") },
  { N_ ("Movement"), N_ ("Everyone moves at once, at least half of the allowance."), "move",
    N_ ("Roll All Moves") },
  { N_ ("Fire by units that stood"), .detail = N_ ("Hits land together when this phase ends.") },
  { N_ ("Fire by units that moved"), .detail = N_ ("Hits land together when this phase ends.") },
  { N_ ("Close quarters"), .detail = N_ ("No charge or melee is waiting.") },
};

static const SandProperty game_properties[] = {
  { "turn", N_ ("Turn"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC, .initial = "1", .min = 1 },
  { "phase", N_ ("Phase"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "honour",
    .choices = rebellion_phases },
  { "last-turn", N_ ("Last Turn"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC, .initial = "20",
    .min = 1 },
  { "midday", N_ ("Mid-day Heat"), N_ ("European troops suffer in charges and melees."), SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC, .initial = "false" },
  { "sheet-done", N_ ("Armies Have Rolled"), .type = SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  { "unsettled", N_ ("Unsettled Fights"), .type = SAND_VALUE_LIST, .flags = SAND_INTERNAL,
    .item = &sand_piece_item },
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
static const char *const turn_marks[] = {
  "allowance", "moved-from", "faced",    "pace",    "half-speed", "moved",  "reformed",
  "fired",     "charging",   "launched", "charged", "melee-hits", "impact", "fired-at-chargers",
  "fought",    "pressed",    NULL,
};
static const char *const lasting_marks[] = { "advancing", "last-melee", NULL };
static const char *const phase_marks[] = { "acted", NULL };

RebellionPhase
rebellion_get_phase (SandGame *game)
{
  return sand_get_choice (game, "phase");
}

gboolean
rebellion_require_phase (SandResolution *r, RebellionPhase first, RebellionPhase last)
{
  RebellionPhase phase = rebellion_get_phase (sand_resolution_get_game (r));

  return sand_require (r, phase >= first && phase <= last, "R3 R", N_ ("That belongs in the {phase} phase."),
                       &rebellion_phases[phase < first ? first : last]);
}

gboolean
rebellion_uses_cards (SandGame *game)
{
  return sand_house_rule (game, "card-activation") && rebellion_get_phase (game) >= REBELLION_PHASE_MOVE
         && rebellion_get_phase (game) <= REBELLION_PHASE_MOVING_FIRE;
}

void
rebellion_act (SandResolution *r, SandPiece *piece)
{
  sand_set_boolean (r, sand_get_actor (piece), "acted", TRUE);
  if (rebellion_uses_cards (sand_get_game (piece)))
    sand_activate (r, piece);
}

static void
forget (SandResolution *r, SandGame *game, const char *const *marks)
{
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    for (guint j = 0; marks[j] != NULL; j++)
      sand_unset (r, sand_game_get_piece (game, i), marks[j]);
}

static void
finish_phase (SandResolution *r, SandGame *game)
{
  RebellionPhase phase = rebellion_get_phase (game);

  if (phase == REBELLION_PHASE_HONOUR)
    rebellion_honour_position (r);
  else if (phase == REBELLION_PHASE_CONTROL)
    forget (r, game, lasting_marks);
  else if (phase == REBELLION_PHASE_MOVE)
    rebellion_report_laggards (r);
  else if (phase == REBELLION_PHASE_MELEE)
    forget (r, game, turn_marks);

  rebellion_land_hits (r);
  forget (r, game, phase_marks);
  sand_gather_pack (r);
  sand_unset (r, game, "sheet-done");
}

/* R3 */
static void
next (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  gboolean turn_ends = rebellion_get_phase (game) == REBELLION_PHASE_MELEE;

  finish_phase (r, game);
  if (turn_ends && sand_get_int (game, "turn") >= sand_get_int (game, "last-turn"))
    {
      sand_set_boolean (r, game, "over", TRUE);
      sand_headline (r, N_ ("The last turn ends"));
      return;
    }

  sand_add_int (r, game, "turn", turn_ends);
  sand_set_choice (r, game, "phase", turn_ends ? REBELLION_PHASE_HONOUR : rebellion_get_phase (game) + 1);
  sand_headline (r, N_ ("Turn {turn}: {phase}"), sand_get_int (game, "turn"),
                 sand_term (guides[rebellion_get_phase (game)].headline));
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

static const SandAction actions[] = {
  { "next", N_ ("Next Phase"), N_ ("Finish this phase, and go on to the next."), 'n', .run = next },
  { "draw", N_ ("Turn Card"), N_ ("Turn the next card, to see who acts."), .flags = SAND_ACTION_OCCASIONAL,
    .check = check_draw, .run = sand_draw },
  { "pass", N_ ("Pass"), N_ ("Give up what is left of this card."), .flags = SAND_ACTION_OCCASIONAL,
    .check = check_pass, .run = sand_pass },
};

static gboolean
has_charge_to_settle (SandPiece *unit)
{
  return sand_has (unit, "charging") && !sand_is_set (unit, "charged");
}

static gboolean
is_unsettled (SandPiece *piece)
{
  return has_charge_to_settle (piece) || (sand_has (piece, "fighting") && !sand_is_set (piece, "fought"));
}

/* In the melee phase the game lists the units with a charge or a melee to come, so that the prompt need not
 * look for them. */
static void
list_if_unsettled (SandResolution *r, SandPiece *unit)
{
  SandGame *game = sand_get_game (unit);
  SandValue *unsettled = sand_get (game, "unsettled");
  gboolean waiting = is_unsettled (unit);
  int index = sand_value_find_text (unsettled, sand_get_id (unit));

  if (waiting && index < 0)
    sand_set (r, game, "unsettled", sand_value_append (unsettled, sand_value_new_text (sand_get_id (unit))));
  else if (!waiting && index >= 0)
    sand_set (r, game, "unsettled", sand_value_remove (unsettled, index));
}

static gboolean
is_in_melee_phase (gpointer entity)
{
  return rebellion_get_phase (sand_get_game (entity)) == REBELLION_PHASE_MELEE;
}

static void
list_all_unsettled (SandResolution *r, SandGame *game)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  for (guint i = 0; is_in_melee_phase (game) && i < sand_game_get_n_pieces (game); i++)
    if (is_unsettled (sand_game_get_piece (game, i)))
      g_ptr_array_add (ids, sand_value_new_text (sand_get_id (sand_game_get_piece (game, i))));

  sand_set (r, game, "unsettled",
            ids->len > 0 ? sand_value_new_list ((SandValue *const *) ids->pdata, ids->len) : NULL);
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  if (SAND_IS_GAME (entity))
    list_all_unsettled (r, SAND_GAME (entity));
}

static void
settle (SandResolution *r, SandEntity *entity)
{
  SandGame *game = sand_get_game (entity);

  if (!sand_has_changed (r, game, "phase"))
    {
      if (SAND_IS_PIECE (entity) && is_in_melee_phase (game) && !sand_get_boolean (game, "over"))
        list_if_unsettled (r, SAND_PIECE (entity));
    }
  else if (SAND_IS_GAME (entity))
    list_all_unsettled (r, game);
}

static gboolean
has_charged_home (SandPiece *unit)
{
  return sand_is_set (unit, "charged")
         && sand_get_piece (unit, "charging") == sand_get_piece (unit, "fighting");
}

/* Every charge comes before any melee, so that all who are going in are there for it. */
static SandPiece *
find_unsettled (SandView *view)
{
  SandValue *unsettled = sand_get (sand_view_peek_game (view), "unsettled");
  SandPiece *melee = NULL;

  for (guint i = 0; i < sand_value_get_length (unsettled); i++)
    {
      SandPiece *unit =
        sand_view_lookup_piece (view, sand_value_get_text (sand_value_get_item (unsettled, i)));

      if (unit != NULL && has_charge_to_settle (unit)
          && sand_view_shows (view, sand_get_piece (unit, "charging")))
        return unit;
      if (unit != NULL && sand_has (unit, "fighting")
          && sand_view_shows (view, sand_get_piece (unit, "fighting"))
          && (melee == NULL || (has_charged_home (unit) && !has_charged_home (melee))))
        melee = unit;
    }

  return melee;
}

static void
prompt_for_fight (SandView *view, SandPrompt *prompt, SandPiece *unit)
{
  gboolean charge = has_charge_to_settle (unit);
  SandPiece *target = sand_get_piece (unit, charge ? "charging" : "fighting");
  SandRequest *request =
    sand_prompt_add_button (prompt, sand_view_peek_game (view), charge ? "charge" : "melee",
                            charge ? N_ ("Settle Charge") : N_ ("Fight Melee"));

  sand_request_set_piece (request, "piece", unit);
  sand_request_set_piece (request, "target", target);
  prompt->piece = unit;
  prompt->detail = sand_format (charge ? N_ ("The next charge is by {piece}, at {target}.")
                                       : N_ ("The next melee is between {piece} and {target}."),
                                unit, target);
}

/* A rally or a check of control that nobody needs is not worth a key. */
static gboolean
has_anyone_to_roll (SandView *view, RebellionPhase phase)
{
  SandGame *game = sand_view_peek_game (view);

  for (guint i = 0; i < sand_game_get_n_pieces (game) && phase != REBELLION_PHASE_MOVE; i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);

      if (!rebellion_is_unit (unit) || !sand_is_in_play (unit) || !sand_view_shows (view, unit))
        continue;
      if (phase == REBELLION_PHASE_RALLY ? sand_get_int (unit, "disorder") > 0
                                         : sand_get_int (unit, "disorder") > sand_get_int (unit, "ce")
                                             || !rebellion_is (unit, REBELLION_OK))
        return TRUE;
    }

  return phase == REBELLION_PHASE_MOVE;
}

static SandPiece *
find_piece (SandView *view, gboolean (*wanted) (SandPiece *piece))
{
  SandGame *game = sand_view_peek_game (view);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (sand_view_shows (view, sand_game_get_piece (game, i)) && wanted (sand_game_get_piece (game, i)))
      return sand_game_get_piece (game, i);

  return NULL;
}

static gboolean
competes (SandPiece *piece)
{
  return sand_is_kind (piece, "leader") && rebellion_collects_honour (piece);
}

static gboolean
leaves_player_idle (SandPiece *piece)
{
  return competes (piece) && rebellion_awaits_heir (piece);
}

static gboolean
may_have_to_charge (SandPiece *piece)
{
  return rebellion_is (piece, REBELLION_EXCITED) && sand_is_in_play (piece)
         && !sand_is_kind (piece, "artillery") && !sand_has (piece, "charging")
         && !sand_has (piece, "fighting") && !sand_has (piece, "in");
}

/* What the phase needs of the umpire, above all where the map would have seen to it. */
static char *
dup_advice (SandView *view, RebellionPhase phase)
{
  SandGame *game = sand_view_peek_game (view);
  gboolean on_map = sand_game_follows_map (game);
  SandPiece *excited =
    phase == REBELLION_PHASE_DECLARE && !on_map ? find_piece (view, may_have_to_charge) : NULL;

  if (sand_is_set (game, "sheet-done"))
    return g_strdup (
      phase == REBELLION_PHASE_MOVE && on_map
        ? _ ("Drag each unit or formation, by at least half of its move. One left in place has stood.")
        : _ ("Read out what changed, then go on."));
  if (excited != NULL)
    return sand_format (N_ ("Being excited, {piece} must charge the closest enemy within reach."), excited);
  if (phase == REBELLION_PHASE_HONOUR && !on_map && find_piece (view, competes) != NULL)
    return g_strdup (_ ("Select each leader who collects honour, and count the units to his left or rear."));

  return g_strdup (_ (guides[phase].detail));
}

/* R24 */
static void
offer_heir (SandView *view, SandPrompt *prompt)
{
  SandPiece *leader = find_piece (view, leaves_player_idle);

  if (leader == NULL)
    return;

  sand_request_set_piece (sand_prompt_add_button (prompt, sand_view_peek_game (view), "heir", NULL), "piece",
                          leader);
  g_free (prompt->detail);
  prompt->detail = sand_format (N_ ("{leader} is dead, and his player may bring on an heir."), leader);
}

static void
prompt_for_phase (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_peek_game (view);
  RebellionPhase phase = rebellion_get_phase (game);
  SandPiece *unsettled = phase == REBELLION_PHASE_MELEE ? find_unsettled (view) : NULL;

  if (rebellion_uses_cards (game) && !sand_pack_is_spent (game))
    sand_prompt_for_cards (game, prompt);
  else if (unsettled != NULL)
    prompt_for_fight (view, prompt, unsettled);
  else if (guides[phase].sheet != NULL && !sand_is_set (game, "sheet-done") && !rebellion_uses_cards (game))
    {
      if (has_anyone_to_roll (view, phase))
        sand_prompt_add_button (prompt, game, guides[phase].sheet, guides[phase].sheet_label);
      else
        prompt->detail = g_strdup (_ ("No unit needs to roll."));
    }

  if (prompt->headline == NULL)
    prompt->headline = g_strdup (_ (guides[phase].headline));
  if (prompt->detail == NULL)
    prompt->detail = dup_advice (view, phase);

  sand_prompt_add_button (prompt, game, "next", phase == REBELLION_PHASE_MELEE ? N_ ("End Turn") : NULL);
  if (phase == REBELLION_PHASE_HONOUR)
    offer_heir (view, prompt);
}

static void
prompt (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_peek_game (view);
  int turn = sand_get_int (game, "turn");
  int last = sand_get_int (game, "last-turn");

  if (sand_get_boolean (game, "over"))
    {
      sand_prompt_for_result (view, prompt);
      return;
    }

  prompt->phases = rebellion_phases;
  prompt->phase = rebellion_get_phase (game);
  prompt_for_phase (view, prompt);
  sand_prompt_add_gauge (prompt, sand_format (N_ ("Turn {turn} of {last}"), turn, last),
                         MIN (1, (double) turn / last), turn >= last);
  if (sand_get_boolean (game, "midday"))
    sand_prompt_add_gauge (prompt, g_strdup (_ ("Mid-day heat")), -1, TRUE);
}

static void
audit (SandAudit *audit, SandGame *game)
{
  if (sand_house_rule (game, "card-activation"))
    sand_audit_cards (audit, game);
}

void
rebellion_add_sequence (SandRules *rules)
{
  static const SandChapter chapter = {
    .prepare = prepare, .settle = settle, .audit = audit, .prompt = prompt
  };

  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_HOUSE_RULES, house_rules);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_add_activation (rules);
  sand_rules_add_chapter (rules, &chapter);
}

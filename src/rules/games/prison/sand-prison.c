/* Prison Break's sequence of play: the cult and then the prison move, shoot, fight and recover.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison.h"

#include "sand-prison-private.h"
#include "sand-turn.h"

static const SandChoice camps[] = {
  { "cult", N_ ("The cult") },
  { "prison", N_ ("The prison") },
  {},
};
static const SandChoice phases[] = {
  { "move", N_ ("Move") },
  { "shoot", N_ ("Shoot") },
  { "fight", N_ ("Fight") },
  { "recover", N_ ("Recover") },
  {},
};

static const SandProperty game_properties[] = {
  SAND_TURN_PROPERTY,
  { "acting", N_ ("Whose Turn"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR,
    .initial = "cult", .choices = camps },
  SAND_PHASE_PROPERTY (phases, "move", SAND_MINOR),
  {},
};

gboolean
prison_is_phase (SandAnyEntity entity, PrisonCamp camp, PrisonPhase phase)
{
  SandGame *game = sand_get_game (entity);

  return sand_get_choice (game, KEY_ACTING) == (int) camp && sand_get_choice (game, KEY_PHASE) == (int) phase;
}

gboolean
prison_require_phase (SandResolution *r, PrisonCamp camp, PrisonPhase phase)
{
  return sand_require (r, prison_is_phase (sand_resolution_get_game (r), camp, phase), "P5 T",
                       N_ ("That must wait for another phase ({side}: {phase})."), &camps[camp],
                       &phases[phase]);
}

gboolean
prison_require_turn (SandResolution *r, SandPiece *fighter, PrisonPhase phase, PrisonStatus worst)
{
  PrisonCamp camp = prison_get_camp (fighter);

  return sand_require (r, prison_get_status (fighter) <= worst, "P16 S",
                       N_ ("{piece} cannot do that: {status}."), fighter, sand_get_term (fighter, KEY_STATUS))
         && prison_require_phase (r, camp, phase)
         && (camp == PRISON_CULT
             || (sand_require (r, prison_has_alarm (fighter), "P6 T",
                               N_ ("The staff suspect nothing until the alarm."))
                 && sand_require (r, !prison_is_at_his_post (fighter), "P10 T",
                                  N_ ("{piece} does nothing until his door opens."), fighter)));
}

/* Whether a phase has anything in it. Off the map there is no telling who is in contact. */
static gboolean
is_worth_playing (SandGame *game, int phase)
{
  PrisonCamp camp = sand_get_choice (game, KEY_ACTING);
  g_autoptr (GPtrArray) fighters = prison_dup_on_board (game, camp);
  SandCell square;

  if (phase == PRISON_PHASE_RECOVER)
    return prison_needs_recovery (game, camp);
  if (camp == PRISON_STAFF && !prison_has_alarm (game))
    return FALSE;

  for (guint i = 0; i < fighters->len; i++)
    {
      SandPiece *fighter = fighters->pdata[i];

      if (phase == PRISON_PHASE_SHOOT
            ? prison_get_status (fighter) == PRISON_OK && prison_get_range (fighter) > 0
                && sand_get_choice (fighter, KEY_PACE) <= PRISON_PACE_WALK
            : prison_get_status (fighter) <= PRISON_PINNED
                && (!sand_get_cell (fighter, &square) || prison_find_enemy_next_to (fighter) != NULL))
        return TRUE;
    }

  return FALSE;
}

/* P5: the cult goes through the phases, and then the prison. */
static gboolean
hand_over (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  PrisonCamp camp = sand_get_choice (game, KEY_ACTING);
  GPtrArray *fighters = prison_get_fighters (game);

  prison_keep_watch (r, TRUE);
  sand_settle (r);
  for (guint i = 0; i < fighters->len; i++)
    if (prison_get_camp (fighters->pdata[i]) == camp)
      sand_forget (
        r, fighters->pdata[i],
        SAND_MARKS (KEY_PACE, KEY_SQUARES_MOVED, KEY_TRIED_DOOR, KEY_TRIED_TO_RISE, KEY_FIRED, KEY_FOUGHT));

  sand_set_choice (r, game, KEY_ACTING, !camp);
  return camp == PRISON_CULT;
}

static void
begin_turn (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  GPtrArray *doors = sand_game_get_pieces_of_kind (game, KIND_DOOR);

  sand_explain (r, NULL, N_ ("Turn {turn} begins"), sand_get_int (game, KEY_TURN));
  sand_set (r, game, KEY_SENTRIES_MOVED, NULL);
  for (guint i = 0; i < doors->len; i++)
    {
      gboolean sealed = sand_get_boolean (doors->pdata[i], KEY_LOCKED_OUT);

      sand_set_boolean (r, doors->pdata[i], KEY_WAS_LOCKED_OUT, sealed);
      sand_set (r, doors->pdata[i], KEY_LOCKED_OUT, NULL);
      if (sealed)
        sand_announce (r, "P11 T", N_ ("{door} is no longer sealed"), SAND_PIECE (doors->pdata[i]));
    }
}

static const SandTurn turn = {
  .count = KEY_TURN,
  .is_worth_playing = is_worth_playing,
  .hand_over = hand_over,
  .begin = begin_turn,
};

/* What must happen in a phase does not lapse in silence. */
static void
check_next (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);
  SandPiece *charger = prison_find_charger (game);

  if (prison_is_phase (game, PRISON_STAFF, PRISON_PHASE_MOVE))
    {
      sand_require (r, !prison_sentries_are_due (game), "P6 T", N_ ("The sentries have yet to move."));
      sand_require (r, !prison_reinforcements_are_due (game), "P12 T",
                    N_ ("This turn’s reinforcements have yet to arrive."));
    }
  if (charger != NULL)
    sand_require (r, FALSE, "P17 S", N_ ("{piece} has charged, and has yet to fight."), charger);
}

static gboolean
has_unused_shot (SandPiece *fighter)
{
  return sand_could_still_attack (
    fighter, sand_rules_get_action (sand_game_get_rules (sand_get_game (fighter)), ACTION_SHOOT));
}

/* One who is at grips with an enemy has other things to do. */
static gboolean
held_his_fire (SandPiece *fighter)
{
  return has_unused_shot (fighter) && !prison_is_engaged (fighter);
}

static const SandLapse unused_shot = { held_his_fire, NULL, N_ ("{piece} did not fire"),
                                       NP_ ("{n} fighter did not fire", "{n} fighters did not fire") };

static gboolean
has_anyone_a_shot (SandGame *game)
{
  g_autoptr (GPtrArray) fighters = prison_dup_on_board (game, sand_get_choice (game, KEY_ACTING));

  for (guint i = 0; i < fighters->len; i++)
    if (has_unused_shot (fighters->pdata[i]))
      return TRUE;

  return FALSE;
}

static void
next (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  if (sand_get_choice (game, KEY_PHASE) == PRISON_PHASE_SHOOT)
    sand_remind_of (r, &unused_shot);
  prison_judge_attacks (r);
  if (sand_get_choice (game, KEY_PHASE) == PRISON_PHASE_RECOVER)
    prison_recover (r, sand_get_choice (game, KEY_ACTING));
  sand_settle (r);

  sand_next_phase (r, &turn);
  if (sand_argument_boolean (r, ARG_BRISK) && sand_get_choice (game, KEY_PHASE) == PRISON_PHASE_SHOOT
      && !has_anyone_a_shot (game))
    sand_next_phase (r, &turn);
  sand_headline (r, N_ ("Turn {turn}. {side}: {phase}"), sand_get_int (game, KEY_TURN),
                 prison_get_side (game, sand_get_choice (game, KEY_ACTING)), sand_get_term (game, KEY_PHASE));
}

static void
add_station_gauge (SandView *view,
                   SandPrompt *prompt,
                   PrisonRoom purpose,
                   const char *live,
                   const char *fallen)
{
  SandPiece *room = prison_find_room (sand_view_get_game (view), purpose);
  gboolean neutralised =
    room != NULL && sand_view_shows (view, room) && sand_get_boolean (room, KEY_NEUTRALISED);

  sand_prompt_add_gauge (prompt, g_strdup (neutralised ? fallen : live), -1, neutralised);
}

static const char *
advise (SandGame *game, PrisonCamp camp, PrisonPhase phase)
{
  if (phase == PRISON_PHASE_MOVE)
    return camp == PRISON_CULT                    ? _ ("Move each fighter, and try doors.")
           : !prison_has_alarm (game)             ? _ ("Only the sentries move until the alarm.")
           : prison_reinforcements_are_due (game) ? _ ("Bring on reinforcements, and move the staff.")
                                                  : _ ("Move the staff. Several can Head For one place.");

  return phase == PRISON_PHASE_SHOOT   ? _ ("Those who did not run may shoot.")
         : phase == PRISON_PHASE_FIGHT ? _ ("Those next to an enemy fight.")
                                       : _ ("The pinned get up, and those who are down roll again.");
}

static void
offer_fight (SandView *view, SandPrompt *prompt, SandPiece *fighter)
{
  SandRequest *request = sand_prompt_add_button (prompt, sand_get_game (fighter), ACTION_FIGHT, NULL);
  SandPiece *target = prison_find_enemy_next_to (fighter);

  sand_request_set_piece (request, ARG_PIECE, fighter);
  if (target != NULL && sand_view_shows (view, target))
    sand_request_set_piece (request, ARG_TARGET, target);
  g_free (prompt->detail);
  prompt->detail = sand_format (sand_get_choice (fighter, KEY_PACE) == PRISON_PACE_CHARGE
                                  ? N_ ("{piece} has charged, and has yet to fight.")
                                  : N_ ("{piece} is next to an enemy, and has yet to fight."),
                                fighter);
}

static void
offer_next (SandGame *game, SandPrompt *prompt, PrisonPhase phase)
{
  SandRequest *request = sand_prompt_add_button (
    prompt, game, ACTION_NEXT, phase == PRISON_PHASE_RECOVER ? N_ ("Recover") : N_ ("Next Phase"));

  if (phase == PRISON_PHASE_MOVE)
    sand_request_set (request, ARG_BRISK, sand_value_new_boolean (TRUE));
}

static void
prompt (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  PrisonCamp camp = sand_get_choice (game, KEY_ACTING);
  PrisonPhase phase = sand_get_choice (game, KEY_PHASE);
  gboolean staff_move = prison_is_phase (game, PRISON_STAFF, PRISON_PHASE_MOVE);
  gboolean cult_moves = prison_is_phase (game, PRISON_CULT, PRISON_PHASE_MOVE), running;
  SandPiece *attacker = prison_find_next_attacker (view);

  sand_prompt_add_gauge (prompt, g_strdup (prison_has_alarm (game) ? _ ("Alarm!") : _ ("No alarm")), -1,
                         prison_has_alarm (game));
  add_station_gauge (view, prompt, PRISON_ROOM_SECURITY, _ ("Security live"), _ ("Security down"));
  add_station_gauge (view, prompt, PRISON_ROOM_CONTROL, _ ("Control live"), _ ("Control taken"));
  if (sand_get_boolean (game, KEY_OVER))
    return;

  prompt->side = prison_get_side (game, camp);
  prompt->headline = sand_format (N_ ("Turn {turn}. {side}: {phase}"), sand_get_int (game, KEY_TURN),
                                  prompt->side, &phases[phase]);
  prompt->detail = g_strdup (advise (game, camp, phase));
  if (attacker != NULL)
    offer_fight (view, prompt, attacker);
  running = cult_moves && prison_offer_run (game, prompt, TRUE);
  if (staff_move && prison_sentries_are_due (game))
    sand_prompt_add_button (prompt, game, ACTION_SENTRIES, NULL);
  else if (staff_move && prison_reinforcements_are_due (game))
    sand_prompt_add_button (prompt, game, ACTION_REINFORCE, NULL);
  else
    offer_next (game, prompt, phase);
  if (cult_moves && !running)
    prison_offer_run (game, prompt, FALSE);
  if (cult_moves)
    prison_offer_seals (game, prompt);
}

static const SandArgument next_arguments[] = {
  { { "brisk", N_ ("Skip Shooting With No Target"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_INTERNAL,
      .initial = "false" },
    .aside = TRUE },
  {},
};

static void
define (SandRules *rules)
{
  static const SandUnmarkedRoll way_in = { "P13 T", "By a side corridor", SAND_FAVOURS_NOBODY };
  static const SandChapter chapter = { .prompt = prompt, .unmarked_roll = &way_in };
  static const SandAction next_action = { "next",
                                          N_ ("Next Phase"),
                                          N_ ("End this phase, and skip any with nothing in it."),
                                          .flags = SAND_ACTION_OCCASIONAL,
                                          .arguments = next_arguments,
                                          .check = check_next,
                                          .run = next };

  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_action (rules, &next_action);
  sand_rules_add_chapter (rules, &chapter);
  sand_add_grid (rules);
  prison_add_fighters (rules);
  prison_add_wing (rules);
  prison_add_moves (rules);
  prison_add_run (rules);
  prison_add_muster (rules);
  prison_add_shooting (rules);
  prison_add_melee (rules);
  prison_add_doors (rules);
  prison_add_wounds (rules);
  prison_add_stealth (rules);
  prison_add_sentries (rules);
  prison_add_reserve (rules);
  prison_add_result (rules);
  prison_add_aftermath (rules);
  prison_add_audit (rules);
  sand_rules_set_strategy (rules, &prison_strategy);
}

const SandRulebook sand_prison_book = {
  .name = "prison",
  .title = N_ ("Prison Break"),
  .credit = N_ ("A fan scenario for Necromunda on Space Hulk tiles; its author is not named"),
  .define = define,
};

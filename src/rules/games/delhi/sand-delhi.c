/* Escape from Old Delhi's sequence of play: each officer in turn, then the mobs (D4).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi.h"

#include "sand-delhi-private.h"
#include "sand-turn.h"

static const SandChoice phases[] = {
  { "officers", N_ ("Officers") },
  { "mobs", N_ ("Mobs") },
  { "checklist", N_ ("Mobs, on the table") },
  {},
};

static const SandProperty game_properties[] = {
  SAND_TURN_PROPERTY,
  SAND_PHASE_PROPERTY (phases, "officers", SAND_MINOR),
  { "last-turn", N_ ("Last Turn"), N_ ("The gate is shut after it. The author sets no limit."),
    SAND_VALUE_INTEGER, .flags = SAND_PUBLIC, .min = 1 },
  { "active-piece", N_ ("Officer Who Is Up"), .type = SAND_VALUE_PIECE, .flags = SAND_PUBLIC,
    .kinds = SAND_KINDS (KIND_OFFICER) },
  {},
};

static const SandProperty house_rules[] = {
  { "free-disengage", N_ ("Free Disengagement"), N_ ("Leaving contact gives the mob no free attack (D11)."),
    SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  {},
};

SandPiece *
delhi_find_next_officer (SandGame *game, SandPiece *officer)
{
  GPtrArray *officers = sand_game_get_pieces_of_kind (game, KIND_OFFICER);

  for (guint i = 0; i < officers->len; i++)
    if (delhi_is_in_play (officers->pdata[i])
        && (officer == NULL || sand_piece_get_index (officers->pdata[i]) > sand_piece_get_index (officer)))
      return officers->pdata[i];

  return NULL;
}

/* D4 */
void
delhi_check_point (SandResolution *r, SandPiece *officer)
{
  if (delhi_require_present (r, officer)
      && sand_require (r, sand_get_piece (sand_get_game (officer), KEY_ACTIVE_PIECE) == officer, "D4 T",
                       N_ ("{piece} must wait for his turn."), officer))
    sand_require (r, sand_get_int (officer, KEY_ACTION_POINTS) > 0, "D4 T",
                  N_ ("{piece} has no action points left."), officer);
}

void
delhi_spend (SandResolution *r, SandPiece *officer, int points)
{
  sand_add_int (r, officer, KEY_ACTION_POINTS, -points);
}

static void
hand_to (SandResolution *r, SandPiece *officer)
{
  SandGame *game = sand_resolution_get_game (r);

  sand_set_reference (r, game, KEY_ACTIVE_PIECE, officer);
  sand_set_choice (r, game, KEY_PHASE, officer != NULL ? DELHI_PHASE_OFFICERS : DELHI_PHASE_MOBS);
}

void
delhi_pass_on (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  SandPiece *active = sand_get_piece (game, KEY_ACTIVE_PIECE);

  if (active != NULL)
    sand_set_int (r, active, KEY_ACTION_POINTS, 0);
  hand_to (r, delhi_find_next_officer (game, active));
}

static void
begin_turn (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  sand_explain (r, NULL, N_ ("Turn {turn} begins"), sand_get_int (game, KEY_TURN));
  sand_settle (r);
  delhi_play_hazards (r);
  sand_settle (r);
  hand_to (r, delhi_find_next_officer (game, NULL));
}

static void
say_over (SandResolution *r)
{
  sand_announce_as (r, SAND_WEIGHT_EVENT, "D14 S", N_ ("Night falls, and the gate is shut"));
}

static const SandTurn turn = { .count = KEY_TURN,
                               .last = KEY_LAST_TURN,
                               .begin = begin_turn,
                               .say_over = say_over };

/* What he did with his feet in secret is over with the turn. */
static void
refresh (SandResolution *r, SandPiece *officer)
{
  SandMarks marks = SAND_MARKS (KEY_MOVED, KEY_STOOD, KEY_SECRETLY_STOOD, KEY_CHARGING, KEY_CHARGED_AT);

  sand_set_int (r, officer, KEY_ACTION_POINTS, delhi_officer_figure (officer, COLUMN_ACTION_POINTS));
  sand_forget (r, officer, marks);
  sand_let_show (r, officer, KEY_STOOD);
  sand_let_show (r, officer, KEY_CHARGING);
  sand_let_show (r, officer, KEY_CHARGED_AT);
}

void
delhi_end_turn (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) officers = delhi_dup_in_play (game, KIND_OFFICER);
  g_autoptr (GPtrArray) mobs = delhi_dup_in_play (game, KIND_MOB);

  /* Off the map nothing says when mutineers load, so muskets that were silent for a turn are ready again. */
  for (guint i = 0; i < mobs->len && !sand_follows_grid (game); i++)
    sand_set_boolean (r, mobs->pdata[i], KEY_LOADED, !sand_get_boolean (mobs->pdata[i], KEY_FIRED));
  for (guint i = 0; i < mobs->len; i++)
    sand_forget (r, mobs->pdata[i], SAND_MARKS (KEY_FIRED, KEY_ATTACKS_MADE));

  for (guint i = 0; i < officers->len; i++)
    refresh (r, officers->pdata[i]);

  sand_set (r, game, KEY_NOISES, NULL);
  sand_next_turn (r, &turn);
}

static void
next (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  switch (sand_get_choice (game, KEY_PHASE))
    {
    case DELHI_PHASE_OFFICERS:
      delhi_pass_on (r);
      if (sand_has (game, KEY_ACTIVE_PIECE))
        sand_headline (r, N_ ("{piece} is up"), sand_get_piece (game, KEY_ACTIVE_PIECE));
      else
        sand_headline (r, N_ ("The officers have all gone"));
      break;
    case DELHI_PHASE_MOBS:
      delhi_play_mobs (r);
      break;
    default:
      delhi_require_attacks_made (r);
      delhi_end_turn (r);
      sand_headline (
        r, sand_get_boolean (game, KEY_OVER) ? N_ ("The last turn ends") : N_ ("Turn {turn} begins"),
        sand_get_int (game, KEY_TURN));
    }
}

/* At the start, or when the officer who was up has been removed, the first who has yet to finish goes. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  SandGame *game = sand_get_game (entity);
  SandPiece *officer;

  if (!SAND_IS_GAME (entity) || sand_has (game, KEY_ACTIVE_PIECE)
      || sand_get_choice (game, KEY_PHASE) != DELHI_PHASE_OFFICERS)
    return;

  officer = delhi_find_next_officer (game, NULL);
  while (officer != NULL && sand_get_int (officer, KEY_ACTION_POINTS) == 0)
    officer = delhi_find_next_officer (game, officer);

  hand_to (r, officer);
}

static void
prompt_for_officer (SandPrompt *prompt, SandPiece *officer)
{
  SandGame *game = sand_get_game (officer);
  SandPiece *waiting = delhi_find_next_officer (game, officer);
  int points = delhi_is_in_play (officer) ? sand_get_int (officer, KEY_ACTION_POINTS) : 0;

  prompt->side = sand_piece_get_side (officer);
  prompt->piece = officer;
  if (points > 0)
    prompt->headline =
      sand_format (NP_ ("{piece}: {n} action point", "{piece}: {n} action points"), officer, points);
  else if (sand_get_choice (officer, KEY_STATUS) == DELHI_STATUS_ESCAPED)
    prompt->headline = sand_format (N_ ("{piece} has escaped"), officer);
  else
    prompt->headline = sand_format (N_ ("{piece} has finished"), officer);

  prompt->detail =
    waiting != NULL ? sand_format (N_ ("Then {piece}."), waiting) : g_strdup (_ ("Then the mobs."));
  sand_prompt_add_button (prompt, game, waiting != NULL ? ACTION_NEXT : ACTION_MOBS,
                          waiting != NULL ? N_ ("Next Officer") : NULL);
}

/* D14 */
static void
add_turn_gauge (SandPrompt *prompt, SandGame *game)
{
  SandGauge *gauge;

  sand_prompt_add_turn (prompt, game, &turn);
  if (!sand_has (game, KEY_LAST_TURN))
    return;

  gauge = &g_array_index (prompt->gauges, SandGauge, prompt->gauges->len - 1);
  g_free (gauge->text);
  gauge->text = sand_format (N_ ("Turn {turn} of {last} (Sandtable’s house rule)"),
                             sand_get_int (game, KEY_TURN), sand_get_int (game, KEY_LAST_TURN));
}

static void
prompt (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);

  if (sand_get_boolean (game, KEY_OVER))
    return;

  add_turn_gauge (prompt, game);
  if (sand_get_choice (game, KEY_PHASE) == DELHI_PHASE_CHECKLIST)
    {
      prompt->headline = g_strdup (_ ("Move the mobs on the table"));
      prompt->detail =
        g_strdup (_ ("Reveal the counters that are seen, and roll an attack for each square in contact."));
      sand_prompt_add_button (prompt, game, ACTION_NEXT, N_ ("Next Turn"));
    }
  else if (sand_has (game, KEY_ACTIVE_PIECE))
    prompt_for_officer (prompt, sand_get_piece (game, KEY_ACTIVE_PIECE));
  else if (!sand_view_is_umpire (view) && sand_get_choice (game, KEY_PHASE) == DELHI_PHASE_OFFICERS)
    prompt->headline = g_strdup (_ ("An officer is up"));
  else
    {
      prompt->headline = g_strdup (_ ("The mobs are up"));
      sand_prompt_add_button (prompt, game, ACTION_MOBS, NULL);
    }
}

static void
define (SandRules *rules)
{
  static const SandUnmarkedRoll loyalty = { "D2 S", "Loyalty", SAND_FAVOURS_NOBODY };
  static const SandChapter chapter = { .settle = settle, .prompt = prompt, .unmarked_roll = &loyalty };
  static const SandAction next_action = { "next", N_ ("Next"),
                                          N_ ("Go on to the next officer, or to the mobs."),
                                          .flags = SAND_ACTION_OCCASIONAL, .run = next };

  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_HOUSE_RULES, house_rules);
  sand_rules_add_action (rules, &next_action);
  sand_rules_add_chapter (rules, &chapter);
  sand_add_grid (rules);
  delhi_add_cast (rules);
  delhi_add_bag (rules);
  delhi_add_moves (rules);
  delhi_add_streets (rules);
  delhi_add_buildings (rules);
  delhi_add_combat (rules);
  delhi_add_deeds (rules);
  delhi_add_mobs (rules);
  delhi_add_hazards (rules);
  delhi_add_seats (rules);
  sand_add_secret_deeds (rules, SAND_KINDS (DELHI_FIGURES, KIND_ITEM));
  sand_rules_set_strategy (rules, &delhi_strategy);
}

const SandRulebook sand_delhi_book = {
  .name = "delhi",
  .title = N_ ("Escape from Old Delhi"),
  .credit = N_ ("By Warren Gleeson"),
  .define = define,
};

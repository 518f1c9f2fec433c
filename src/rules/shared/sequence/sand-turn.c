/* The turn.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-turn.h"

#include "sand-troops.h"

/* 0 if the game has no set length. */
static int
get_last (SandGame *game, const SandTurn *turn)
{
  return turn->last != NULL ? sand_get_int (game, turn->last) : 0;
}

gboolean
sand_is_last_turn (SandGame *game, const SandTurn *turn)
{
  return get_last (game, turn) > 0 && sand_get_int (game, turn->count) >= get_last (game, turn);
}

gboolean
sand_next_turn (SandResolution *r, const SandTurn *turn)
{
  SandGame *game = sand_resolution_get_game (r);

  if (sand_is_last_turn (game, turn))
    {
      sand_set_boolean (r, game, KEY_OVER, TRUE);
      if (turn->say_over != NULL)
        turn->say_over (r);
      else
        sand_headline (r, N_ ("The last turn ends"));
      return FALSE;
    }

  sand_add_int (r, game, turn->count, 1);
  if (turn->begin != NULL)
    turn->begin (r);
  return TRUE;
}

/* The next that is worth playing before the phases start again, or 0 if there is none. */
static int
find_later_phase (SandGame *game, const SandTurn *turn)
{
  const SandChoice *phases = sand_find_property (game, KEY_PHASE)->choices;

  for (int phase = sand_get_choice (game, KEY_PHASE) + 1; phases[phase].name != NULL; phase++)
    if (turn->is_worth_playing == NULL || turn->is_worth_playing (game, phase))
      return phase;

  return 0;
}

gboolean
sand_next_phase (SandResolution *r, const SandTurn *turn)
{
  SandGame *game = sand_resolution_get_game (r);
  gboolean has_phases = sand_has (game, KEY_PHASE);
  int phase = has_phases ? find_later_phase (game, turn) : 0;
  gboolean same_turn = phase > 0 || (turn->hand_over != NULL && turn->hand_over (r));

  if (!same_turn && !sand_next_turn (r, turn))
    return FALSE;

  if (has_phases)
    sand_set_choice (r, game, KEY_PHASE, phase);
  return TRUE;
}

void
sand_forget (SandResolution *r, SandAnyEntity entity, SandMarks marks)
{
  for (guint i = 0; marks[i] != NULL; i++)
    sand_unset (r, entity, marks[i]);
}

void
sand_pieces_forget (SandResolution *r, SandMarks marks)
{
  SandGame *game = sand_resolution_get_game (r);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    sand_forget (r, sand_game_get_piece (game, i), marks);
}

void
sand_prompt_add_turn (SandPrompt *prompt, SandGame *game, const SandTurn *turn)
{
  int count = sand_get_int (game, turn->count), last = get_last (game, turn);

  if (last > 0)
    sand_prompt_add_gauge (prompt, sand_format (N_ ("Turn {turn} of {last}"), count, last),
                           MIN (1, (double) count / last), count >= last);
  else
    sand_prompt_add_gauge (prompt, sand_format (N_ ("Turn {turn}"), count), -1, FALSE);
}

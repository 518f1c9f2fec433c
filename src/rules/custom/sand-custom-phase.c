/* What a phase expects of the pieces, and what they have left undone when it ends.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

/* The action at @index among those that the phase allows, if pieces take it. */
static const SandAction *
get_allowed (SandGame *game, guint index)
{
  SandValue *name = custom_item (custom_get_phase (game), FIELD_ALLOWS, index);
  const SandAction *action =
    sand_rules_lookup_action (sand_game_get_rules (game), sand_value_get_text (name));

  return action != NULL && sand_action_takes_piece (action) ? action : NULL;
}

static guint
count_allowed (SandGame *game)
{
  return custom_count (custom_get_phase (game), FIELD_ALLOWS);
}

static gboolean
has_unused_shot (SandPiece *piece)
{
  SandGame *game = sand_get_game (piece);

  for (guint i = 0; i < count_allowed (game) && !custom_has_acted (piece); i++)
    {
      const SandAction *action = get_allowed (game, i);

      if (action != NULL && sand_action_find_argument (action, ARG_RANGE) >= 0
          && sand_could_still_attack (piece, action))
        return TRUE;
    }
  return FALSE;
}

static const SandLapse unused_shot = { has_unused_shot, NULL, N_ ("{piece} did not fire"),
                                       NP_ ("{n} unit did not fire", "{n} units did not fire") };

void
custom_review_phase (SandResolution *r)
{
  sand_remind_of (r, &unused_shot);
}

void
custom_expect (SandGame *game, SandPrompt *prompt)
{
  for (guint i = 0; i < count_allowed (game); i++)
    if (get_allowed (game, i) != NULL)
      sand_prompt_expect (prompt, game, sand_key_named (get_allowed (game, i)->name), NULL);
}

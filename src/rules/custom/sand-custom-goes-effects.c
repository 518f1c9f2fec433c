/* The effects that grant goes, and that cut short a piece's goes, a phase or a turn.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-play.h"

static void
read_grant (CustomReader *reader, CustomPart part, CustomEffect *effect)
{
  GArray *deeds = custom_read_deeds (reader, part, FIELD_FOR);

  if (deeds->len == 0)
    g_array_append_vals (deeds, &(int){ CUSTOM_DEED_ANY }, 1);
  effect->place.owner = custom_read_who (reader, part, FIELD_GRANT, CUSTOM_OF_PIECE);
  effect->by = custom_read_formula (reader, part, FIELD_GOES, SAND_FORMULA_NUMBER);
  effect->data = deeds;
  effect->writes = 0;
  reader->rules->play->counts_goes = TRUE;
}

static void
grant (CustomUse *use, const CustomEffect *effect, int times)
{
  int each = effect->by != NULL ? custom_work_out_whole (use, effect->by, N_ ("Goes")) : 1;
  GArray *deeds = effect->data;
  SandEntity *owner;

  sand_confide (use->r, use->witnesses);
  for (guint i = 0; (owner = custom_get_nth_owner (use, effect->place.owner, i)) != NULL; i++)
    {
      SandPiece *actor = sand_get_activated (SAND_PIECE (owner));

      for (guint j = 0; j < deeds->len; j++)
        custom_grant_goes (use->r, actor, g_array_index (deeds, int, j),
                           MIN (each, CUSTOM_MOST_GOES) * times);
    }
}

static void
read_end (CustomReader *reader, CustomPart part, CustomEffect *effect)
{
  CustomEnding ending = custom_choice (part.value, FIELD_END);

  effect->data = GINT_TO_POINTER (ending);
  effect->writes = 0;
  if (ending == CUSTOM_END_GOES)
    custom_check_owner (reader, CUSTOM_OF_PIECE, custom_locate (part, FIELD_END));
  else if (ending != CUSTOM_END_GAME)
    reader->rules->play->has_endings = TRUE;
}

/* The game is then scored, as after its last turn. */
static void
end_game (SandResolution *r, SandGame *game)
{
  if (sand_get_boolean (game, KEY_OVER))
    return;

  sand_confide (r, SAND_EVERYONE);
  sand_announce (r, NULL, N_ ("The game is over."));
  sand_set_boolean (r, game, KEY_OVER, TRUE);
}

static void
end (CustomUse *use, const CustomEffect *effect, int times)
{
  SandGame *game = use->context.game;
  CustomEnding ending = GPOINTER_TO_INT (effect->data);
  SandSide *side = custom_get_phase (game)->alternates ? sand_get_side (game, KEY_ACTIVE_SIDE) : NULL;
  SandEntity *owner;

  sand_confide (use->r, use->witnesses);
  for (guint i = 0; ending == CUSTOM_END_GOES && (owner = custom_get_nth_owner (use, CUSTOM_OF_PIECES, i));
       i++)
    custom_end_goes (use->r, sand_get_activated (SAND_PIECE (owner)));
  if (ending == CUSTOM_END_GAME)
    end_game (use->r, game);
  if (ending == CUSTOM_END_GOES || ending == CUSTOM_END_GAME)
    return;

  custom_lapse_goes (use->r);
  sand_set_boolean (use->r, game, KEY_PHASE_ENDED, TRUE);
  if (ending == CUSTOM_END_TURN)
    sand_set_boolean (use->r, side != NULL ? SAND_ENTITY (side) : SAND_ENTITY (game), KEY_TURN_ENDED, TRUE);

  if (ending == CUSTOM_END_TURN && side != NULL)
    sand_announce (use->r, NULL, N_ ("The turn of {side} is over"), side);
  else
    sand_announce (use->r, NULL,
                   ending == CUSTOM_END_TURN ? N_ ("The turn is over") : N_ ("The phase is over"));
}

const CustomEffectType custom_goes_effects[] = {
  { "grant", "goes for", read_grant, grant },
  { "end", "", read_end, end },
  {},
};

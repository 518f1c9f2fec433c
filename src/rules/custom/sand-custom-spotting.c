/* Hidden pieces that come into sight, and go out of it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-play.h"

static SandValue *
get_spotting (SandAnyEntity entity)
{
  return sand_value_get_field (custom_get (entity)->declared, FIELD_SPOTTING);
}

static gboolean
is_on_map (SandPiece *piece)
{
  SandBox box;

  return sand_is_unit (piece) && sand_piece_get_side (piece) != NULL && sand_is_in_play (piece)
         && sand_locate (piece, &box);
}

static gboolean
is_hidden_from (SandPiece *piece, SandSide *side)
{
  return sand_value_find_text (sand_get (piece, KEY_HIDDEN_FROM), sand_get_id (side)) >= 0;
}

static gboolean
can_spot (SandPiece *spotter, SandPiece *piece)
{
  const CustomPlay *play = custom_get_play (piece);
  CustomUse use = custom_use_for (sand_get_game (piece), NULL, spotter, piece);

  return (play->spotting_range == NULL
          || custom_may_be_within (spotter, piece,
                                   sand_formula_get_number (play->spotting_range, &use.context)))
         && (play->spotting_when == NULL || sand_formula_holds (play->spotting_when, &use.context))
         && custom_can_see (spotter, piece);
}

/* Only the spotter's side is told, since the other may not know that it has been seen. */
static void
show_to (SandResolution *r, SandPiece *piece, SandSide *side)
{
  SandValue *sides = sand_get (piece, KEY_HIDDEN_FROM), *kept = NULL;
  SandAudience audience;

  for (guint i = 0; i < sand_value_get_length (sides); i++)
    if (!g_str_equal (sand_value_get_text (sand_value_get_item (sides, i)), sand_get_id (side)))
      {
        g_autoptr (SandValue) before = kept;

        kept = sand_value_append (before, sand_value_ref (sand_value_get_item (sides, i)));
      }
  sand_set (r, piece, KEY_HIDDEN_FROM, kept);

  audience = sand_confide (r, sand_side_get_audience (side));
  sand_announce_as (r, SAND_WEIGHT_ARRIVAL, NULL, N_ ("{piece} is spotted by {side}"), piece, side);
  sand_confide (r, audience);
}

static void
look (SandResolution *r, SandPiece *spotter, SandPiece *piece)
{
  if (is_hidden_from (piece, sand_piece_get_side (spotter)) && can_spot (spotter, piece))
    show_to (r, piece, sand_piece_get_side (spotter));
}

static GPtrArray *
dup_on_map (SandGame *game)
{
  GPtrArray *pieces = g_ptr_array_new ();

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (is_on_map (sand_game_get_piece (game, i)))
      g_ptr_array_add (pieces, sand_game_get_piece (game, i));

  return pieces;
}

static void
look_everywhere (SandResolution *r)
{
  g_autoptr (GPtrArray) pieces = dup_on_map (sand_resolution_get_game (r));

  for (guint i = 0; i < pieces->len; i++)
    for (guint j = 0; j < pieces->len && !sand_is_known_to_all (pieces->pdata[i]); j++)
      look (r, pieces->pdata[j], pieces->pdata[i]);
}

/* Next looks at every pair, since the weather or the like may have changed; any other step only at the pieces
 * that it changed. A piece that it hid stays so. */
static void
conclude (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) changed = NULL, all = NULL;

  if (sand_game_is_redacted (game))
    return;
  if (sand_key_has_name (&ACTION_NEXT->base, sand_request_get_action (sand_resolution_get_request (r))->name))
    {
      look_everywhere (r);
      return;
    }

  changed = sand_dup_changed_pieces (r);
  for (guint i = 0; i < changed->len; i++)
    {
      SandPiece *piece = changed->pdata[i];
      gboolean was_hidden = sand_value_get_length (sand_get (piece, KEY_HIDDEN_FROM))
                            > sand_value_get_length (sand_get_earlier (r, piece, KEY_HIDDEN_FROM));

      if (!is_on_map (piece))
        continue;

      all = all != NULL ? all : dup_on_map (game);
      for (guint j = 0; j < all->len; j++)
        {
          look (r, piece, all->pdata[j]);
          if (!was_hidden)
            look (r, all->pdata[j], piece);
        }
    }
  sand_settle (r);
}

static gboolean
is_seen_by (SandPiece *piece, SandSide *side, GPtrArray *spotters)
{
  for (guint i = 0; i < spotters->len; i++)
    if (sand_piece_get_side (spotters->pdata[i]) == side && can_spot (spotters->pdata[i], piece))
      return TRUE;

  return FALSE;
}

/* From every other side that has none of @spotters in sight of it. */
static void
hide (SandResolution *r, SandPiece *piece, GPtrArray *spotters)
{
  SandGame *game = sand_get_game (piece);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);

      if (side != sand_piece_get_side (piece) && !is_hidden_from (piece, side)
          && (spotters == NULL || !is_seen_by (piece, side, spotters)))
        sand_append (r, piece, KEY_HIDDEN_FROM, sand_value_new_text (sand_get_id (side)));
    }
}

static void
hide_all_unseen (SandResolution *r)
{
  g_autoptr (GPtrArray) pieces = dup_on_map (sand_resolution_get_game (r));

  for (guint i = 0; i < pieces->len; i++)
    hide (r, pieces->pdata[i], pieces);
}

void
custom_hide_unseen (SandResolution *r)
{
  if (custom_flag (get_spotting (sand_resolution_get_game (r)), FIELD_HIDE_AGAIN))
    hide_all_unseen (r);
}

/* The game is prepared after all the pieces that it starts with; one that comes later is seen as the step
 * ends. */
static void
prepare (SandResolution *r, SandEntity *entity)
{
  gboolean hides = custom_flag (get_spotting (entity), FIELD_START_HIDDEN);

  if (SAND_IS_PIECE (entity) && hides && is_on_map (SAND_PIECE (entity)))
    hide (r, SAND_PIECE (entity), NULL);
  else if (SAND_IS_GAME (entity))
    look_everywhere (r);
}

static void
read_spotting (CustomReader *reader, CustomPart rule_set)
{
  CustomPart part = custom_get_field (rule_set, FIELD_SPOTTING);

  custom_begin_procedure (reader, TRUE, TRUE);
  reader->rules->play->spotting_range = custom_read_formula (reader, part, FIELD_RANGE, SAND_FORMULA_NUMBER);
  reader->rules->play->spotting_when = custom_read_formula (reader, part, FIELD_WHEN, SAND_FORMULA_TRUTH);
}

static void
define (CustomRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare, .conclude = conclude };

  if (sand_value_get_field (rules->declared, FIELD_SPOTTING) != NULL)
    sand_rules_add_chapter (rules->rules, &chapter);
}

const CustomSection custom_spotting_section = { .read = read_spotting, .define = define };

static void
read_subject (CustomReader *reader, CustomPart part, CustomEffect *effect)
{
  effect->place.owner = custom_read_who (reader, part, sand_key_named (effect->type->verb), CUSTOM_OF_PIECE);
}

static void
apply_reveal (CustomUse *use, const CustomEffect *effect, int times)
{
  SandEntity *owner;

  sand_confide (use->r, use->witnesses);
  for (guint i = 0; (owner = custom_get_nth_owner (use, effect->place.owner, i)) != NULL; i++)
    sand_reveal (use->r, SAND_PIECE (owner));
}

static void
apply_hide (CustomUse *use, const CustomEffect *effect, int times)
{
  SandEntity *owner;

  sand_confide (use->r, use->witnesses);
  for (guint i = 0; !sand_game_is_redacted (use->context.game)
                    && (owner = custom_get_nth_owner (use, effect->place.owner, i));
       i++)
    {
      hide (use->r, SAND_PIECE (owner), NULL);
      sand_announce (use->r, NULL, N_ ("{piece} goes into hiding"), owner);
    }
}

const CustomEffectType custom_spotting_effects[] = {
  { "reveal", "", read_subject, apply_reveal },
  { "hide", "", read_subject, apply_hide },
  {},
};

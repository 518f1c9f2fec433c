/* The link between the shared rules and a game's own troops.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-troops.h"

static GQuark troops_quark (void);
G_DEFINE_QUARK (SandTroops, troops)

void
sand_set_troops (SandRules *rules, const SandTroops *troops)
{
  g_object_set_qdata (G_OBJECT (rules), troops_quark (), (gpointer) troops);
}

const SandTroops *
sand_rules_get_troops (SandRules *rules)
{
  return g_object_get_qdata (G_OBJECT (rules), troops_quark ());
}

const SandTroops *
sand_get_troops (SandAnyEntity entity)
{
  return sand_rules_get_troops (sand_game_get_rules (sand_get_game (entity)));
}

void
sand_extend_kinds (SandRules *rules, SandKinds kinds, const SandProperty *table)
{
  for (guint i = 0; kinds[i] != NULL; i++)
    sand_kind_add_properties (sand_schema_get_kind (SAND_SCHEMA (rules), kinds[i]), table);
}

gboolean
sand_is_set (SandAnyEntity entity, const SandBooleanKey *key)
{
  return sand_has (entity, key) && sand_get_boolean (entity, key);
}

void
sand_unset (SandResolution *r, SandAnyEntity entity, SandAnyKey key)
{
  if (sand_has (entity, key))
    sand_set (r, entity, key, NULL);
}

gboolean
sand_is_unit (SandAnyEntity entity)
{
  return sand_get_scope (entity) == SAND_SCOPE_PIECE && sand_find_property (entity, KEY_IN) != NULL;
}

gboolean
sand_is_structure (SandAnyEntity entity)
{
  return sand_get_scope (entity) == SAND_SCOPE_PIECE
         && sand_is_kind (entity, KIND_BUILDING, KIND_BOAT, KIND_TRAIN, KIND_WAGON);
}

gboolean
sand_is_vehicle (SandAnyEntity entity)
{
  return sand_get_scope (entity) == SAND_SCOPE_PIECE
         && sand_is_kind (entity, KIND_BOAT, KIND_TRAIN, KIND_WAGON);
}

int
sand_count_figures (SandPiece *unit)
{
  return sand_get_troops (unit)->count_figures (unit);
}

gboolean
sand_is_lost (SandPiece *piece)
{
  if (sand_is_unit (piece))
    return sand_get_troops (piece)->is_lost (piece);

  return sand_is_structure (piece) && sand_get_choice (piece, KEY_STATUS) > 0;
}

gboolean
sand_has_left_table (SandPiece *piece)
{
  while (piece != NULL)
    {
      if (sand_is_set (piece, KEY_LEFT_TABLE))
        return TRUE;

      piece =
        sand_is_kind (piece, KIND_WAGON) ? sand_get_piece (piece, KEY_TRAIN) : sand_piece_get_carrier (piece);
    }

  return FALSE;
}

gboolean
sand_is_in_play (SandPiece *piece)
{
  return !sand_is_lost (piece) && !sand_has_left_table (piece);
}

gboolean
sand_are_enemies (SandPiece *a, SandPiece *b)
{
  SandSide *ours = sand_piece_get_side (a);
  SandSide *theirs = sand_piece_get_side (b);

  return ours != NULL && theirs != NULL && ours != theirs;
}

SandPiece *
sand_get_shelter (SandPiece *piece)
{
  SandPiece *carrier = sand_piece_get_carrier (piece);

  while (carrier != NULL && !sand_is_structure (carrier))
    carrier = sand_piece_get_carrier (carrier);

  return carrier;
}

SandPiece *
sand_get_actor (SandPiece *piece)
{
  const SandPieceKey *link = sand_is_kind (piece, KIND_WAGON) ? KEY_TRAIN : KEY_WITH;

  return sand_has (piece, link) ? sand_get_piece (piece, link) : piece;
}

SandPiece *
sand_get_mount (SandPiece *piece)
{
  SandPiece *berth = sand_has (piece, KEY_IN) ? sand_get_piece (piece, KEY_IN) : NULL;

  if (berth == NULL || sand_get_troops (piece)->get_bulk (piece) != SAND_BULK_GUN
      || sand_piece_get_side (berth) != sand_piece_get_side (piece))
    return NULL;
  if (sand_is_kind (berth, KIND_BOAT))
    return sand_get_choice (berth, KEY_PURPOSE) == SAND_BOAT_WARSHIP ? berth : NULL;

  return sand_is_kind (berth, KIND_WAGON) && sand_get_choice (berth, KEY_TYPE) == SAND_WAGON_GUN ? berth
                                                                                                 : NULL;
}

gboolean
sand_require_in_play (SandResolution *r, SandPiece *piece)
{
  return sand_require (r, !sand_is_lost (piece), NULL, N_ ("{piece} can take no more part in the fight."),
                       piece)
         && sand_require (r, !sand_has_left_table (piece), NULL, N_ ("{piece} already left the table."),
                          piece);
}

gboolean
sand_suits_in_play (SandRequest *request, SandPiece *candidate)
{
  return sand_is_in_play (candidate);
}

gboolean
sand_suits_unit (SandRequest *request, SandPiece *candidate)
{
  return sand_is_unit (candidate) && sand_is_in_play (candidate);
}

void
sand_check_turn (SandResolution *r, SandPiece *piece)
{
  sand_get_troops (piece)->check_turn (r, piece);
}

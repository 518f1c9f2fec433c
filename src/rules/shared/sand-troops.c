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
sand_get_troops (gpointer entity)
{
  return sand_rules_get_troops (sand_game_get_rules (sand_get_game (entity)));
}

void
sand_extend_kinds (SandRules *rules, const char *kinds, const SandProperty *table)
{
  g_auto (GStrv) names = g_strsplit (kinds, " ", -1);

  for (guint i = 0; names[i] != NULL; i++)
    sand_kind_add_properties (sand_schema_lookup_kind (SAND_SCHEMA (rules), names[i]), table);
}

gboolean
sand_is_set (gpointer entity, const char *name)
{
  return sand_has (entity, name) && sand_get_boolean (entity, name);
}

void
sand_unset (SandResolution *r, gpointer entity, const char *name)
{
  if (sand_has (entity, name))
    sand_set (r, entity, name, NULL);
}

gboolean
sand_is_unit (gpointer entity)
{
  return sand_get_scope (entity) == SAND_SCOPE_PIECE && sand_find_property (entity, "in") != NULL;
}

gboolean
sand_is_structure (gpointer entity)
{
  return sand_get_scope (entity) == SAND_SCOPE_PIECE && sand_is_kind (entity, "building boat train wagon");
}

gboolean
sand_is_vehicle (gpointer entity)
{
  return sand_get_scope (entity) == SAND_SCOPE_PIECE && sand_is_kind (entity, "boat train wagon");
}

gboolean
sand_is_lost (SandPiece *piece)
{
  if (sand_is_unit (piece))
    return sand_get_troops (piece)->is_lost (piece);

  return sand_is_structure (piece) && sand_get_choice (piece, "status") > 0;
}

gboolean
sand_has_left_table (SandPiece *piece)
{
  while (piece != NULL)
    {
      if (sand_is_set (piece, "left-table"))
        return TRUE;

      piece =
        sand_is_kind (piece, "wagon") ? sand_get_piece (piece, "train") : sand_piece_get_carrier (piece);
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
  const char *link = sand_is_kind (piece, "wagon") ? "train" : "with";

  return sand_has (piece, link) ? sand_get_piece (piece, link) : piece;
}

SandPiece *
sand_get_mount (SandPiece *piece)
{
  SandPiece *berth = sand_has (piece, "in") ? sand_get_piece (piece, "in") : NULL;

  if (berth == NULL || sand_get_troops (piece)->get_bulk (piece) != SAND_BULK_GUN
      || sand_piece_get_side (berth) != sand_piece_get_side (piece))
    return NULL;
  if (sand_is_kind (berth, "boat"))
    return g_str_equal (sand_get_text (berth, "purpose"), "warship") ? berth : NULL;

  return sand_is_kind (berth, "wagon") && g_str_equal (sand_get_text (berth, "type"), "gun-wagon") ? berth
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

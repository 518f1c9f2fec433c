/* Revising a scenario: its values, sides and map.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-revision-private.h"

SandRevision *
sand_revision_new (SandProof *proof)
{
  SandRevision *self = g_new0 (SandRevision, 1);

  self->proof = sand_proof_ref (proof);
  self->game = sand_proof_get_game (proof);
  self->typescript = sand_typescript_new (sand_proof_get_text (proof));
  self->ids = sand_game_dup_ids (self->game);
  self->added = g_ptr_array_new ();
  return self;
}

void
sand_revision_free (SandRevision *self)
{
  g_ptr_array_unref (self->added);
  g_hash_table_unref (self->ids);
  sand_typescript_free (self->typescript);
  sand_proof_unref (self->proof);
  g_free (self);
}

SandProof *
sand_revision_get_proof (SandRevision *self)
{
  return self->proof;
}

SandTypescript *
sand_revision_get_typescript (SandRevision *self)
{
  return self->typescript;
}

GPtrArray *
sand_revision_get_added (SandRevision *self)
{
  return self->added;
}

SandProof *
sand_revision_finish (SandRevision *self, GError **error)
{
  const char *text = sand_typescript_get_text (self->typescript, error);
  g_autoptr (SandProof) proof = text != NULL ? sand_proof_new (sand_proof_get_file (self->proof), text,
                                                               sand_proof_get_encoding (self->proof))
                                             : NULL;

  for (guint i = 0; proof != NULL && sand_proof_get_game (proof) == NULL; i++)
    {
      const SandProblem *problem = sand_problems_get (sand_proof_get_problems (proof), i);

      if (problem->severity == SAND_SEVERITY_ERROR)
        {
          g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, problem->message);
          return NULL;
        }
    }
  return g_steal_pointer (&proof);
}

void
sand_revision_set (SandRevision *self, const char *path, SandValue *value)
{
  /* A figure that is left out would take its usual value. */
  if (value != NULL || g_str_has_prefix (path, "tables/"))
    sand_typescript_set (self->typescript, path, sand_value_to_node (value));
  else
    sand_typescript_remove (self->typescript, path);
}

void
sand_revision_append (SandRevision *self, const char *path, SandNode *item)
{
  SandNode *items = sand_node_new_sequence ();

  sand_node_append (items, item);
  sand_typescript_insert (self->typescript, path, G_MAXUINT, items);
}

static SandNode *
new_point (SandPoint point, double steps)
{
  g_autoptr (SandValue) value =
    sand_value_new_point ((SandPoint){ round (point.x * steps) / steps, round (point.y * steps) / steps });

  return sand_value_to_node (value);
}

SandNode *
sand_revision_new_point (SandRevision *self, SandPoint point)
{
  const SandBoard *board = sand_game_get_board (self->game);

  return new_point (point, board != NULL && sand_board_is_grid (board) ? 1 : 100);
}

SandNode *
sand_revision_new_points (SandRevision *self, const SandPoint *points, guint n_points)
{
  SandNode *list = sand_node_new_sequence ();

  for (guint i = 0; i < n_points; i++)
    sand_node_append (list, new_point (points[i], 100));
  return list;
}

void
sand_revision_set_points (SandRevision *self, const char *path, const SandPoint *points, guint n_points)
{
  sand_typescript_set (self->typescript, path, sand_revision_new_points (self, points, n_points));
}

void
sand_revision_add_side (SandRevision *self)
{
  SandNode *side = sand_node_new_mapping ();

  sand_node_insert (side, "id", sand_node_new_text (sand_id_claim (self->ids, "side")));
  sand_node_insert (side, "name", sand_node_new_text (_ ("New Side")));
  sand_revision_append (self, "sides", side);
}

void
sand_revision_add_terrain (SandRevision *self, SandTerrainKind kind, const SandPoint *points, guint n_points)
{
  SandNode *terrain = sand_node_new_mapping ();

  sand_node_insert (terrain, "kind", sand_node_new_text (sand_terrain_kinds[kind].name));
  sand_node_insert (terrain, "id",
                    sand_node_new_text (sand_id_claim (self->ids, sand_terrain_kinds[kind].name)));
  sand_node_insert (terrain, sand_terrain_kind_is_line (kind) ? "path" : "area",
                    sand_revision_new_points (self, points, n_points));
  sand_revision_append (self, "map/terrain", terrain);
}

static void
free_row (gpointer row)
{
  g_string_free (row, TRUE);
}

void
sand_revision_paint (SandRevision *self, const SandPoint *squares, guint n_squares, SandSquareType type)
{
  const char *old = sand_get_text (sand_game_get_entity (self->game, SAND_SCOPE_MAP), "squares");
  g_auto (GStrv) lines = g_strsplit (old != NULL ? old : "", "\n", -1);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (free_row);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint y = 0; lines[y] != NULL; y++)
    g_ptr_array_add (rows, g_string_new (lines[y]));
  for (guint i = 0; i < n_squares; i++)
    {
      long x = lround (squares[i].x), y = lround (squares[i].y);
      GString *row;

      if (MIN (x, y) < 0 || MAX (x, y) >= SAND_MAX_GRID)
        continue;
      while (rows->len <= y)
        g_ptr_array_add (rows, g_string_new (NULL));
      for (row = rows->pdata[y]; row->len <= (gsize) x;)
        g_string_append_c (row, ' ');
      row->str[x] = SAND_SQUARE_LEGEND[type];
    }
  for (guint y = 0; y < rows->len; y++)
    g_string_append_printf (text, "%s\n", g_strchomp (((GString *) rows->pdata[y])->str));
  g_string_truncate (text, strlen (g_strchomp (text->str)));
  sand_typescript_set (self->typescript, "map/squares",
                       sand_node_new_text (g_string_append_c (text, '\n')->str));
}

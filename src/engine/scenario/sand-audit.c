/* Starting a game, and looking it over.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-audit.h"

#include "sand-engine-private.h"

struct _SandAudit
{
  GHashTable *places;
  SandProblems *problems;
};

SandProblems *
sand_audit_get_problems (SandAudit *self)
{
  return self->problems;
}

SandNode *
sand_audit_get_place (SandAudit *self, SandAnyEntity entity)
{
  return self->places != NULL ? g_hash_table_lookup (self->places, entity.base) : NULL;
}

void
sand_audit_report (SandAudit *self,
                   SandSeverity severity,
                   SandAnyEntity entity,
                   SandAnyKey property,
                   const char *citation,
                   const char *msgid,
                   const SandArg *args)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (SAND_IS_ENTITY (entity.base));

  SandNode *place = sand_audit_get_place (self, entity);
  g_autofree char *text = sand_format_phrase (msgid, args);
  g_autofree char *rule = sand_citation_dup_rule (citation);

  if (property.base != NULL && sand_node_lookup (place, sand_key_get_name (property)) != NULL)
    place = sand_node_lookup (place, sand_key_get_name (property));

  sand_problems_add (self->problems, severity, place != NULL ? place->line : 0,
                     place != NULL ? place->column : 0,
                     rule != NULL ? g_strdup_printf ("%s (%s)", text, rule) : g_steal_pointer (&text));
}

static gboolean
fits_table (SandPiece *piece, const SandBoard *board)
{
  double width = sand_board_get_width (board), depth = sand_board_get_height (board);
  SandBox box;

  sand_piece_get_box (piece, &box);
  return sand_kind_find_role (sand_get_kind (piece), SAND_ROLE_FIGURES) == NULL
         || (MAX (box.width, box.depth) <= MAX (width, depth)
             && MIN (box.width, box.depth) <= MIN (width, depth));
}

static void
audit_positions (SandAudit *audit, SandGame *game)
{
  const SandBoard *board = sand_game_get_board (game);

  for (guint i = 0; board != NULL && i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (sand_node_lookup (sand_audit_get_place (audit, piece), "at") != NULL
          && !sand_board_contains (board, sand_get_point (piece, KEY_AT)))
        sand_warn (audit, piece, KEY_AT, NULL, N_ ("{piece} is off the edge of the map."), piece);
      if (!sand_board_is_grid (board) && !fits_table (piece, board))
        sand_warn (audit, piece, KEY_AT, NULL,
                   N_ ("{piece} is too large to fit on the table. Were its men counted as figures?"), piece);
    }
}

void
sand_game_start (SandGame *game, GHashTable *places, SandProblems *problems)
{
  g_return_if_fail (SAND_IS_GAME (game));

  GPtrArray *chapters = sand_rules_get_chapters (sand_game_get_rules (game));
  g_autoptr (SandStep) step = sand_step_new (NULL);
  SandAudit audit = { places, problems };
  SandResolution r;

  sand_resolution_init (&r, game, NULL, step, SAND_RUN_PLAY, FALSE);
  sand_resolution_prepare_all (&r);
  sand_count_rolls (&r);
  if (r.error != NULL)
    sand_problems_error (problems, NULL, "%s", r.error);
  sand_resolution_clear (&r);

  audit_positions (&audit, game);
  for (guint i = 0; i < chapters->len; i++)
    {
      const SandChapter *chapter = chapters->pdata[i];

      if (chapter->audit != NULL)
        chapter->audit (&audit, game);
    }
}

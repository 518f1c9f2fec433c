/* Starting a game with the survivors of another.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-carry-over.h"

#include "sand-engine-private.h"

/* Who comes from the earlier game, and whose place they take in the new one. */
typedef struct
{
  SandPiece *veteran;
  SandPiece *piece;
} Posting;

static gboolean
carries_anything (SandAnyEntity entity)
{
  const SandKind *kind = sand_get_kind (entity);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    if (sand_kind_get_property (kind, slot)->flags & SAND_CARRIES_OVER)
      return TRUE;

  return FALSE;
}

static SandFate
find_fate (SandPiece *veteran, SandPiece **heir)
{
  GPtrArray *chapters = sand_rules_get_chapters (sand_game_get_rules (sand_get_game (veteran)));
  SandFate fate = carries_anything (veteran) ? SAND_FATE_SURVIVES : SAND_FATE_UNCONCERNED;

  *heir = veteran;
  for (guint i = 0; i < chapters->len && fate == SAND_FATE_SURVIVES; i++)
    {
      const SandChapter *chapter = chapters->pdata[i];

      if (chapter->fate != NULL)
        fate = chapter->fate (veteran, heir);
    }

  return fate;
}

gboolean
sand_game_has_veterans (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), FALSE);

  SandPiece *heir;

  for (guint i = 0; sand_get_boolean (game, KEY_OVER) && i < sand_game_get_n_pieces (game); i++)
    if (find_fate (sand_game_get_piece (game, i), &heir) != SAND_FATE_UNCONCERNED)
      return TRUE;

  return FALSE;
}

/* By way of a node, because two rule sets may each describe a value in their own way. */
static void
copy_values (SandResolution *r, SandAnyEntity entity, SandAnyEntity veteran)
{
  const SandKind *kind = sand_get_kind (entity);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);
      g_autoptr (SandProblems) problems = NULL;
      g_autoptr (SandNode) node = NULL;
      g_autoptr (SandValue) value = NULL;

      if (!(property->flags & SAND_CARRIES_OVER)
          || sand_find_property (veteran, sand_key_named (property->name)) == NULL)
        continue;

      problems = sand_problems_new (NULL);
      node = sand_value_to_node (sand_get (veteran, sand_key_named (property->name)));
      value = sand_property_read (property, node, r->game, problems);
      if (sand_problems_count_errors (problems) == 0)
        sand_set (r, entity, sand_key_named (property->name), g_steal_pointer (&value));
    }
}

static SandPiece *
find_counterpart (SandGame *game, SandPiece *veteran)
{
  SandPiece *piece = sand_game_lookup_piece (game, sand_get_id (veteran));

  return piece != NULL && sand_is_kind (piece, sand_kind_get_key (sand_get_kind (veteran))) ? piece : NULL;
}

/* The sides of @game that did not know of @veteran. A side that is new knows only of those that all did. */
static SandValue *
list_unaware_sides (SandGame *game, SandPiece *veteran)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      const char *id = sand_get_id (sand_game_get_side (game, i));
      SandSide *then = sand_game_lookup_side (sand_get_game (veteran), id);

      if (then != NULL ? !(sand_get_audience (veteran) & sand_side_get_audience (then))
                       : !sand_is_known_to_all (veteran))
        g_ptr_array_add (ids, sand_value_new_text (id));
    }

  return ids->len > 0 ? sand_value_new_list ((SandValue **) ids->pdata, ids->len) : NULL;
}

static SandPiece *
enlist (SandResolution *r, SandPiece *veteran)
{
  SandSide *side = sand_game_lookup_side (r->game, sand_get_reference_id (veteran, KEY_SIDE));
  const char *kind = sand_kind_get_name (sand_get_kind (veteran));
  g_autoptr (SandValue) unaware = list_unaware_sides (r->game, veteran);
  SandPiece *piece;

  if (side == NULL || sand_schema_lookup_kind (sand_game_get_schema (r->game), kind) == NULL)
    {
      SandAudience audience = sand_confide (r, ~sand_sides_get_audience (r->game, unaware));

      sand_explain (r, NULL, N_ ("{name} has no place in this scenario"), sand_get_name (veteran));
      sand_confide (r, audience);
      return NULL;
    }

  piece = sand_add_piece (r, sand_key_named (kind), sand_get_id (veteran));
  sand_set_reference (r, piece, KEY_SIDE, side);
  sand_set (r, piece, KEY_GROUP, sand_dup (veteran, KEY_GROUP));
  sand_set (r, piece, KEY_HIDDEN_FROM, g_steal_pointer (&unaware));

  return piece;
}

/* An heir comes after whoever it succeeds, and is met there first. */
static GArray *
post_veterans (SandResolution *r, SandGame *earlier, int *n_lost)
{
  GArray *postings = g_array_new (FALSE, FALSE, sizeof (Posting));
  g_autoptr (GHashTable) posted = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < sand_game_get_n_pieces (earlier); i++)
    {
      SandPiece *veteran = sand_game_get_piece (earlier, i);
      Posting posting = { NULL, find_counterpart (r->game, veteran) };
      SandFate fate = find_fate (veteran, &posting.veteran);

      if (fate == SAND_FATE_LOST && posting.piece != NULL)
        {
          sand_announce (r, NULL, N_ ("{piece} does not return"), posting.piece);
          sand_remove_piece (r, posting.piece);
          ++*n_lost;
        }
      if (fate != SAND_FATE_SURVIVES || !g_hash_table_add (posted, posting.veteran))
        continue;

      if (posting.piece == NULL)
        posting.piece = find_counterpart (r->game, posting.veteran);
      if (posting.piece == NULL)
        posting.piece = enlist (r, posting.veteran);
      if (posting.piece != NULL)
        g_array_append_val (postings, posting);
    }

  return postings;
}

static void
carry (SandResolution *r, SandGame *earlier, GArray *postings)
{
  GPtrArray *chapters = sand_rules_get_chapters (sand_game_get_rules (r->game));

  for (guint i = 0; i < postings->len; i++)
    {
      const Posting *posting = &g_array_index (postings, Posting, i);

      if (sand_has (posting->veteran, KEY_NAME))
        sand_set (r, posting->piece, KEY_NAME, sand_dup (posting->veteran, KEY_NAME));
      copy_values (r, posting->piece, posting->veteran);
    }
  for (guint i = 0; i < sand_game_get_n_sides (earlier); i++)
    {
      SandSide *side = sand_game_lookup_side (r->game, sand_get_id (sand_game_get_side (earlier, i)));

      if (side != NULL)
        copy_values (r, side, sand_game_get_side (earlier, i));
    }
  copy_values (r, r->game, earlier);

  for (guint c = 0; c < chapters->len; c++)
    for (guint i = 0; i < postings->len; i++)
      {
        const SandChapter *chapter = chapters->pdata[c];
        const Posting *posting = &g_array_index (postings, Posting, i);

        if (chapter->carry_over != NULL && sand_piece_is_in_game (posting->piece))
          chapter->carry_over (r, posting->piece, posting->veteran);
      }
}

/* Gives how many there are, and counts those that everyone knows of. */
static int
call_roll (SandResolution *r, GArray *postings, int *n_known)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (r->game);
  int present = 0;

  for (guint i = 0; i < postings->len; i++)
    {
      SandPiece *piece = g_array_index (postings, Posting, i).piece;
      SandBox box;

      if (!sand_piece_is_in_game (piece))
        continue;
      present++;
      *n_known += sand_is_known_to_all (piece);
      if (sand_game_get_board (r->game) != NULL && !sand_piece_get_box (piece, &box)
          && sand_view_get_look (view, piece).condition < SAND_CONDITION_WRECKED)
        sand_announce (r, NULL, N_ ("{piece} returns, and needs a place on the map"), piece);
      else
        sand_explain (r, NULL, N_ ("{piece} returns"), piece);
    }

  return present;
}

static const char *
find_obstacle (SandGame *game, SandGame *earlier)
{
  if (sand_rules_get_book (sand_game_get_rules (game)) != sand_rules_get_book (sand_game_get_rules (earlier)))
    return _ ("The two games are under different rules.");
  if (!sand_get_boolean (earlier, KEY_OVER))
    return _ ("The earlier game is not over. Play it out, or end it, first.");

  return sand_game_has_veterans (earlier) ? NULL : _ ("Nothing carries over from a game under these rules.");
}

gboolean
sand_game_carry_over (SandGame *game, SandGame *earlier, GError **error)
{
  g_return_val_if_fail (SAND_IS_GAME (game), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autoptr (SandStep) step = sand_step_new ("carry-over");
  g_autoptr (GArray) postings = NULL;
  g_autofree char *failure = g_strdup (find_obstacle (game, earlier));
  SandResolution r;
  int n_lost = 0, n_known = 0, present;

  sand_resolution_init (&r, game, NULL, step, SAND_RUN_PLAY, TRUE);
  if (failure == NULL)
    {
      postings = post_veterans (&r, earlier, &n_lost);
      carry (&r, earlier, postings);
      sand_settle (&r);
      sand_resolution_number (&r, 0, FALSE);
      sand_count_rolls (&r);
      present = call_roll (&r, postings, &n_known);
      sand_headline (&r, NP_ ("{n} survivor of {title} returns", "{n} survivors of {title} return"), n_known,
                     sand_game_get_title (earlier));
      failure = g_strdup (
        present + n_lost > 0
          ? r.error
          : _ (
            "No survivor has a place in this scenario. It needs a piece or a side with the same id as before."));
    }
  sand_resolution_clear (&r);

  if (failure != NULL)
    {
      sand_step_roll_back (step, 0);
      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, failure);
      return FALSE;
    }
  sand_history_push (sand_game_get_history (game), step);

  return TRUE;
}

/* Reading one step of a saved game. The file is not trusted: every change is checked as an edit would be.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-journal.h"
#include "sand-piece-reader.h"

#define GREATEST_FIGURE 2000000

typedef struct
{
  SandGame *game;
  SandStep *step;
  SandProblems *problems;
} Reader;

static gboolean
reject (Reader *reader, SandNode *where)
{
  sand_problems_error (reader->problems, where, _ ("This part of the step does not fit the game."));
  return FALSE;
}

static const char *
get_item_text (SandNode *sequence, guint index)
{
  SandNode *item = sand_node_get_item (sequence, index);

  return item != NULL ? item->text : NULL;
}

static gint64
read_whole (Reader *reader, SandNode *node, gint64 least, gint64 greatest, gint64 otherwise)
{
  gint64 number = otherwise;

  if (node != NULL
      && (node->text == NULL || !g_ascii_string_to_signed (node->text, 10, least, greatest, &number, NULL)))
    reject (reader, node);

  return number;
}

static SandAudience
read_audience (Reader *reader, SandNode *node)
{
  return read_whole (reader, sand_node_lookup (node, "audience"), 0, SAND_EVERYONE, SAND_EVERYONE);
}

static GStrv
read_seats (Reader *reader, SandNode *node)
{
  g_autoptr (GStrvBuilder) seats = node != NULL ? g_strv_builder_new () : NULL;

  for (guint i = 0; i < sand_node_get_length (node); i++)
    if (get_item_text (node, i) != NULL)
      g_strv_builder_add (seats, get_item_text (node, i));
    else
      reject (reader, node);

  return seats != NULL ? g_strv_builder_end (seats) : NULL;
}

static void
read_dice (Reader *reader, SandNode *node, SandDice *dice)
{
  int type = sand_choices_find (sand_journal_dice_types, get_item_text (node, 0));

  if (type < 0)
    reject (reader, node);

  dice->type = MAX (type, 0);
  dice->count = (int) read_whole (reader, sand_node_get_item (node, 1), 1, SAND_MAX_DICE, 1);
  dice->sides = (int) read_whole (reader, sand_node_get_item (node, 2), SAND_D666, SAND_MAX_SIDES_OF_DIE, 6);
  if (dice->sides < 0 && sand_dice_count_digits (dice) == 1)
    {
      reject (reader, node);
      dice->sides = 6;
    }
  dice->need = (int) read_whole (reader, sand_node_get_item (node, 3), -GREATEST_FIGURE, GREATEST_FIGURE, 0);
  dice->bonus = (int) read_whole (reader, sand_node_get_item (node, 4), -GREATEST_FIGURE, GREATEST_FIGURE, 0);
}

/* The rolls of format 1 do not say whom they favour, so the few that were not the roller's are named here. */
static SandFavour
read_favour (Reader *reader, SandNode *node)
{
  GPtrArray *chapters = sand_rules_get_chapters (sand_game_get_rules (reader->game));
  const char *favours = sand_node_lookup_text (node, "favours");

  if (favours != NULL)
    return g_str_equal (favours, "enemy") ? SAND_FAVOURS_ENEMY : SAND_FAVOURS_NOBODY;

  for (guint i = 0; i < chapters->len; i++)
    {
      const SandUnmarkedRoll *roll = ((const SandChapter *) chapters->pdata[i])->unmarked_roll;

      if (roll != NULL && g_strcmp0 (sand_node_lookup_text (node, "rule"), roll->citation) == 0
          && g_strcmp0 (sand_node_lookup_text (node, "purpose"), roll->purpose) == 0)
        return roll->favours;
    }

  return SAND_FAVOURS_ROLLER;
}

/* NULL if they are too many or too few. */
static guint16 *
read_faces (Reader *reader, SandNode *node, const SandDice *dice)
{
  int n_faces = (int) MIN (sand_node_get_length (node), SAND_MAX_DICE + 1), wrong;
  g_autofree guint16 *faces = g_new (guint16, n_faces);
  SandDice die;

  for (int i = 0; i < n_faces; i++)
    faces[i] = read_whole (reader, sand_node_get_item (node, i), 1, SAND_MAX_SIDES_OF_DIE, 1);
  if (sand_dice_check_faces (dice, faces, n_faces, &wrong, &die) != n_faces)
    return NULL;
  if (wrong >= 0)
    reject (reader, sand_node_get_item (node, wrong));

  return g_steal_pointer (&faces);
}

static SandRoll *
read_roll (Reader *reader, SandNode *node)
{
  SandRoll *roll = g_new0 (SandRoll, 1);
  SandNode *faces = sand_node_lookup (node, "faces");
  const char *unusual = sand_node_lookup_text (node, "dice");
  int least, greatest;

  read_dice (reader, sand_node_lookup (node, "roll"), &roll->dice);
  if (unusual != NULL && !sand_dice_parse (unusual, &roll->dice, NULL))
    reject (reader, node);
  roll->dice.names = g_intern_string (sand_node_lookup_text (node, "names"));
  roll->dice.not_hits = sand_node_lookup (node, "successes") != NULL;
  sand_dice_get_limits (&roll->dice, &least, &greatest);

  roll->purpose = g_strdup (sand_node_lookup_text (node, "purpose"));
  roll->key = g_strdup ("");
  roll->piece = g_strdup (sand_node_lookup_text (node, "piece"));
  roll->piece_name = g_strdup (sand_node_lookup_text (node, "name"));
  roll->result = (int) read_whole (reader, sand_node_lookup (node, "result"), least, greatest, least);
  roll->typed = sand_node_lookup (node, "typed") != NULL;
  roll->favours = read_favour (reader, node);

  if (faces != NULL)
    roll->faces = read_faces (reader, faces, &roll->dice);
  if (roll->purpose == NULL || (faces != NULL && roll->faces == NULL))
    reject (reader, node);

  return roll;
}

static void
read_line (Reader *reader, SandNode *node)
{
  int type = node->type == SAND_NODE_MAPPING && node->children->len > 0
               ? sand_choices_find (sand_journal_line_types, sand_node_get_key (node, 0)->text)
               : -1;
  int weight = sand_choices_find (sand_weights, sand_node_lookup_text (node, "weight"));
  SandLine line = { MAX (type, 0), read_audience (reader, node),
                    g_strdup (sand_node_lookup_text (node, "rule")),
                    .weight = type == SAND_LINE_NEWS ? MAX (weight, 0) : 0 };

  if (type == SAND_LINE_ROLL)
    line.roll = read_roll (reader, node);
  else if (type < 0 || (line.message = sand_message_new_from_node (sand_node_get_item (node, 0))) == NULL)
    reject (reader, node);

  g_array_append_val (reader->step->lines, line);
}

static gboolean
read_arrival (Reader *reader, SandNode *node)
{
  const char *id = get_item_text (node, 1);
  const SandKind *kind =
    sand_schema_lookup_kind (sand_game_get_schema (reader->game), get_item_text (node, 2));

  if (kind == NULL || !sand_id_is_valid (id) || sand_game_lookup_piece (reader->game, id) != NULL
      || sand_game_get_n_pieces (reader->game) >= SAND_MAX_PIECES)
    return reject (reader, node);

  sand_step_add_piece (reader->step, reader->game, kind, id);
  return TRUE;
}

static gboolean
read_removal (Reader *reader, SandNode *node)
{
  SandPiece *piece = sand_game_lookup_piece (reader->game, get_item_text (node, 1));
  g_autoptr (GPtrArray) referrers = piece != NULL ? sand_piece_dup_referrers (piece, NULL) : NULL;

  if (piece == NULL || referrers->len > 0)
    return reject (reader, node);

  sand_step_remove_piece (reader->step, piece);
  return TRUE;
}

/* The map and the scenario are fixed once play starts, so no change can name them. */
static gpointer
find_entity (SandGame *game, SandNode *node)
{
  const char *what = get_item_text (node, 0);
  guint length = sand_node_get_length (node);

  if (length == 5 && g_strcmp0 (what, "piece") == 0)
    return sand_game_lookup_piece (game, get_item_text (node, 1));
  if (length == 5 && g_strcmp0 (what, "side") == 0)
    return sand_game_lookup_side (game, get_item_text (node, 1));

  for (int scope = SAND_SCOPE_GAME; length == 4 && scope <= SAND_SCOPE_FIGURES; scope++)
    if (g_strcmp0 (what, sand_get_id (sand_game_get_entity (game, scope))) == 0)
      return sand_game_get_entity (game, scope);

  return NULL;
}

/* What a value was before is in the file for people to read; undo uses what it really was. */
static gboolean
read_value (Reader *reader, SandNode *node)
{
  SandEntity *entity = find_entity (reader->game, node);
  guint length = sand_node_get_length (node);
  const char *name = entity != NULL ? get_item_text (node, length - 3) : NULL;
  int slot = name != NULL ? sand_kind_find (sand_get_kind (entity), name) : -1;
  SandNode *after = sand_node_get_item (node, length - 1);

  if (name == NULL)
    return reject (reader, node);

  /* A required value may be unset on the way to removing its piece, so those are checked after the last
   * change. */
  if (slot >= 0 && sand_node_is_null (after))
    {
      sand_step_store (reader->step, entity, slot, NULL);
      return TRUE;
    }

  return sand_piece_reader_read_value (reader->step, entity, sand_node_get_item (node, length - 3), after,
                                       reader->problems)
         != NULL;
}

static gboolean
read_change (Reader *reader, SandNode *node)
{
  if (node->type != SAND_NODE_SEQUENCE)
    return reject (reader, node);
  if (g_strcmp0 (get_item_text (node, 0), "add") == 0)
    return read_arrival (reader, node);
  if (g_strcmp0 (get_item_text (node, 0), "remove") == 0)
    return read_removal (reader, node);

  return read_value (reader, node);
}

static void
read_changes (Reader *reader, SandNode *changes)
{
  if (changes == NULL)
    reject (reader, NULL);

  for (guint i = 0; i < sand_node_get_length (changes); i++)
    if (!read_change (reader, sand_node_get_item (changes, i)))
      return;

  for (guint i = 0; i < reader->step->changes->len; i++)
    {
      const SandChange *change = &g_array_index (reader->step->changes, SandChange, i);

      if (change->after == NULL
          && (!SAND_IS_PIECE (change->entity) || sand_piece_is_in_game (SAND_PIECE (change->entity))))
        sand_piece_reader_check (change->entity, NULL, reader->problems);
    }
}

SandStep *
sand_journal_read_step (SandGame *game, SandNode *record, SandProblems *problems)
{
  g_autoptr (SandStep) step = sand_step_new (sand_node_lookup_text (record, "do"));
  Reader reader = { game, step, problems };
  SandNode *arguments = sand_node_lookup (record, "arguments"), *lines = sand_node_lookup (record, "lines");

  if (step->action == NULL || arguments == NULL || arguments->type != SAND_NODE_MAPPING)
    {
      reject (&reader, record);
      return NULL;
    }

  sand_step_take_arguments (step, sand_node_ref (arguments));
  step->outcome = g_strdup (sand_node_lookup_text (record, "outcome"));
  step->headline = sand_message_new_from_node (sand_node_lookup (record, "headline"));
  step->audience = read_audience (&reader, record);
  step->seats = read_seats (&reader, sand_node_lookup (record, "seats"));
  step->giver = g_strdup (sand_node_lookup_text (record, "giver"));
  step->key = g_strdup (sand_node_lookup_text (record, "key"));
  step->n_secret_lines =
    (guint) read_whole (&reader, sand_node_lookup (record, "secret-lines"), 0, GREATEST_FIGURE, 0);
  step->ruling = sand_node_lookup (record, "ruling") != NULL;
  step->throws = (int) read_whole (&reader, sand_node_lookup (record, "throws"), 0, GREATEST_FIGURE, 0);

  for (guint i = 0; i < sand_node_get_length (lines); i++)
    read_line (&reader, sand_node_get_item (lines, i));
  read_changes (&reader, sand_node_lookup (record, "changes"));

  if (sand_problems_count_errors (problems) > 0)
    {
      sand_step_revert (step);
      return NULL;
    }

  sand_step_number_changed (step, game, 0); /* for a game that was saved without numbers */
  return g_steal_pointer (&step);
}

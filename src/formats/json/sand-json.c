/* The JSON that the command line prints.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-json.h"

static SandNode *
from_entity (SandView *view, SandAnyEntity entity)
{
  const SandKind *kind = sand_get_kind (entity);
  SandScope scope = sand_get_scope (entity);
  SandNode *node = sand_node_new_mapping ();

  if (scope == SAND_SCOPE_PIECE)
    sand_node_insert (node, "kind", sand_node_new_text (sand_kind_get_name (kind)));

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const char *name = sand_kind_get_property (kind, slot)->name;
      g_autoptr (SandValue) value = sand_view_dup (view, entity, sand_key_named (name));

      if (scope <= SAND_SCOPE_SIDE && g_str_equal (name, "name"))
        sand_node_insert (node, name, sand_node_new_text (sand_get_name (entity)));
      else if (sand_view_reveals (view, entity, sand_key_named (name)))
        sand_node_insert (node, name, sand_value_to_node (value));
    }

  return node;
}

static SandNode *
from_seats (SandView *view, GPtrArray *pieces)
{
  g_autoptr (GPtrArray) seats = sand_view_dup_seats (view);
  g_autoptr (GHashTable) commands = g_hash_table_new (NULL, NULL);
  SandNode *node = sand_node_new_mapping ();

  for (guint i = 0; i < seats->len; i++)
    {
      const SandSeat *seat = seats->pdata[i];
      SandNode *fields = sand_node_insert (node, seat->id, sand_node_new_mapping ());

      sand_node_insert (fields, "name", sand_node_new_text (seat->name));
      sand_node_insert (fields, "side", sand_node_new_text (sand_get_id (seat->side)));
      g_hash_table_insert (commands, (gpointer) seat,
                           sand_node_insert (fields, "pieces", sand_node_new_sequence ()));
    }

  for (guint i = 0; i < pieces->len; i++)
    {
      SandNode *command = g_hash_table_lookup (commands, sand_piece_get_seat (pieces->pdata[i]));

      if (command != NULL)
        sand_node_append (command, sand_node_new_text (sand_get_id (pieces->pdata[i])));
    }

  return node;
}

SandNode *
sand_json_from_state (SandView *view)
{
  SandGame *game = sand_view_get_game (view);
  g_autoptr (GPtrArray) steps = sand_view_dup_steps (view);
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (view);
  SandNode *state = sand_node_new_mapping ();
  SandNode *group;

  sand_node_insert (state, "title", sand_node_new_text (sand_game_get_title (game)));
  sand_node_insert (state, "rules",
                    sand_node_new_text (sand_rules_get_book (sand_game_get_rules (game))->name));
  sand_node_insert (state, "steps", sand_node_new_number (steps->len));
  sand_node_insert (state, "game", from_entity (view, game));

  group = sand_node_insert (state, "sides", sand_node_new_mapping ());
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    sand_node_insert (group, sand_get_id (sand_game_get_side (game, i)),
                      from_entity (view, sand_game_get_side (game, i)));

  sand_node_insert (state, "seats", from_seats (view, pieces));

  group = sand_node_insert (state, "pieces", sand_node_new_mapping ());
  for (guint i = 0; i < pieces->len; i++)
    sand_node_insert (group, sand_get_id (pieces->pdata[i]), from_entity (view, pieces->pdata[i]));

  sand_node_insert (state, "house-rules",
                    from_entity (view, sand_game_get_entity (game, SAND_SCOPE_HOUSE_RULES)));
  sand_node_insert (state, "tables", from_entity (view, sand_game_get_entity (game, SAND_SCOPE_FIGURES)));
  return state;
}

static void
insert_citation (SandNode *node, const char *citation)
{
  const SandChoice *mark = sand_mark_get_term (sand_citation_get_mark (citation));
  g_autofree char *rule = sand_citation_dup_rule (citation);

  sand_node_insert (node, "rule", sand_node_new_text (rule));
  sand_node_insert (node, "mark", sand_node_new_text (mark != NULL ? mark->name : NULL));
}

static SandNode *
from_roll (const SandLine *line)
{
  const SandRoll *roll = line->roll;
  const SandDice *dice = &roll->dice;
  g_autoptr (GArray) real = roll->faces != NULL ? sand_dice_list_real (dice, roll->faces) : NULL;
  int n_real = real != NULL ? (int) real->len : dice->count * sand_dice_count_digits (dice);
  gboolean has_need = dice->type != SAND_DICE_SUM && !sand_dice_is_draw (dice);
  g_autofree char *description = sand_dice_describe (dice);
  SandNode *node = sand_node_new_mapping ();
  SandNode *faces;

  sand_node_insert (node, "purpose", sand_node_new_text (roll->purpose));
  sand_node_insert (node, "piece", sand_node_new_text (roll->piece));
  sand_node_insert (node, "dice", sand_node_new_number (n_real));
  sand_node_insert (node, "need", has_need ? sand_node_new_number (dice->need) : sand_node_new_null ());
  if (dice->type == SAND_DICE_TEST_UNDER || dice->type == SAND_DICE_POOL_UNDER)
    sand_node_insert (node, "under", sand_node_new_boolean (TRUE));
  sand_node_insert (node, "result",
                    dice->type == SAND_DICE_CARD ? sand_node_new_text (sand_card_get_code (roll->result))
                                                 : sand_node_new_number (roll->result));
  sand_node_insert (node, "description", sand_node_new_text (description));

  faces =
    sand_node_insert (node, "faces", roll->faces != NULL ? sand_node_new_sequence () : sand_node_new_null ());
  for (int i = 0; real != NULL && i < n_real; i++)
    {
      guint16 face = g_array_index (real, SandRealDie, i).face;
      g_autofree char *name = dice->names != NULL ? sand_dice_dup_names (dice, &face, 1) : NULL;

      sand_node_append (faces, name != NULL ? sand_node_new_text (name) : sand_node_new_number (face));
    }

  sand_node_insert (node, "typed", sand_node_new_boolean (roll->typed));
  insert_citation (node, line->citation);
  return node;
}

static SandNode *
from_line (const SandLine *line)
{
  static const char *const types[] = { [SAND_LINE_WORKING] = "working",
                                       [SAND_LINE_ROLL] = "roll",
                                       [SAND_LINE_NEWS] = "news",
                                       [SAND_LINE_OBJECTION] = "overruled" };
  g_autofree char *text = sand_line_translate (line);
  SandNode *node = sand_node_new_mapping ();

  sand_node_insert (node, "type", sand_node_new_text (types[line->type]));
  sand_node_insert (node, "text", sand_node_new_text (text));
  if (line->weight != SAND_WEIGHT_ROUTINE)
    sand_node_insert (node, "weight", sand_node_new_text (sand_weights[line->weight].name));
  insert_citation (node, line->citation);
  return node;
}

static SandNode *
from_change (const SandChange *change)
{
  const SandKind *kind = sand_get_kind (change->entity);
  SandNode *node = sand_node_new_mapping ();

  if (change->type != SAND_CHANGE_VALUE)
    {
      sand_node_insert (node, change->type == SAND_CHANGE_ADD ? "added" : "removed",
                        sand_node_new_text (sand_get_id (change->entity)));
      return node;
    }

  if (sand_get_scope (change->entity) <= SAND_SCOPE_SIDE)
    sand_node_insert (node, SAND_IS_PIECE (change->entity) ? "piece" : "side",
                      sand_node_new_text (sand_get_id (change->entity)));
  sand_node_insert (node, "property", sand_node_new_text (sand_kind_get_property (kind, change->slot)->name));
  sand_node_insert (node, "before",
                    sand_value_to_node (change->before != NULL ? change->before
                                                               : sand_kind_get_initial (kind, change->slot)));
  sand_node_insert (
    node, "after",
    sand_value_to_node (change->after != NULL ? change->after : sand_kind_get_initial (kind, change->slot)));
  return node;
}

SandNode *
sand_json_from_step (SandView *view, SandStep *step)
{
  g_autofree char *headline = sand_step_dup_headline (step);
  gboolean umpire = sand_view_is_umpire (view);
  SandNode *node = sand_node_new_mapping ();
  SandNode *rolls, *working, *changes;

  if (umpire)
    {
      sand_node_insert (node, "action", sand_node_new_text (step->action));
      sand_node_insert (node, "arguments", sand_node_ref (step->arguments));
      sand_node_insert (node, "outcome", sand_node_new_text (step->outcome));
      sand_node_insert (node, "ruling", sand_node_new_boolean (step->ruling));
      if (step->giver != NULL)
        sand_node_insert (node, "seat", sand_node_new_text (step->giver));
    }
  if (sand_step_is_referral (step))
    sand_node_insert (node, "referred", sand_node_new_boolean (TRUE));
  sand_node_insert (node, "headline", sand_node_new_text (headline));
  sand_node_insert (node, "corrected", sand_node_new_boolean (sand_view_sees_correction (view, step)));

  rolls = sand_node_insert (node, "rolls", sand_node_new_sequence ());
  working = sand_node_insert (node, "working", sand_node_new_sequence ());
  for (guint i = 0; i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);

      if (!sand_view_is_among (view, line->audience))
        continue;

      if (line->roll != NULL)
        sand_node_append (rolls, from_roll (line));
      sand_node_append (working, from_line (line));
    }

  changes = umpire ? sand_node_insert (node, "changes", sand_node_new_sequence ()) : NULL;
  for (guint i = 0; umpire && i < step->changes->len; i++)
    sand_node_append (changes, from_change (&g_array_index (step->changes, SandChange, i)));

  return node;
}

SandNode *
sand_json_from_log (SandView *view)
{
  g_autoptr (GPtrArray) steps = sand_view_dup_steps (view);
  SandNode *log = sand_node_new_sequence ();

  for (guint i = 0; i < steps->len; i++)
    sand_node_insert (sand_node_append (log, sand_json_from_step (view, steps->pdata[i])), "step",
                      sand_node_new_number (i + 1));

  return log;
}

SandNode *
sand_json_from_correction (SandView *view, SandCorrection *correction)
{
  const SandCorrectionPreview *preview = sand_correction_preview (correction);
  SandNode *node = sand_node_new_mapping ();
  SandNode *differences, *remarks;

  sand_node_insert (node, "step", sand_node_new_number (sand_correction_get_index (correction) + 1));
  sand_node_insert (node, "amended",
                    preview->amended != NULL ? sand_json_from_step (view, preview->amended)
                                             : sand_node_new_null ());
  sand_node_insert (node, "later", sand_node_new_number (preview->n_later));

  differences = sand_node_insert (node, "differences", sand_node_new_sequence ());
  remarks = sand_node_insert (node, "remarks", sand_node_new_sequence ());
  for (guint i = 0; i < preview->notice->lines->len; i++)
    {
      const SandLine *line = &g_array_index (preview->notice->lines, SandLine, i);
      g_autofree char *text = sand_line_translate (line);

      sand_node_append (line->type == SAND_LINE_NEWS ? differences : remarks, sand_node_new_text (text));
    }

  return node;
}

SandNode *
sand_json_from_branches (GArray *branches)
{
  SandNode *list = sand_node_new_sequence ();

  for (guint i = 0; i < branches->len; i++)
    {
      const SandBranch *branch = &g_array_index (branches, SandBranch, i);
      SandNode *node = sand_node_append (list, sand_node_new_mapping ());

      sand_node_insert (node, "id", sand_node_new_number (branch->id));
      sand_node_insert (node, "from", sand_node_new_number (branch->from));
      sand_node_insert (node, "steps", sand_node_new_number (branch->n_steps));
    }

  return list;
}

SandNode *
sand_json_from_odds (const SandOdds *odds)
{
  SandNode *node = sand_node_new_mapping ();
  SandNode *outcomes;

  sand_node_insert (node, "exact", sand_node_new_boolean (odds->exact));
  if (!odds->exact)
    sand_node_insert (node, "margin", sand_node_new_number (odds->margin));
  if (odds->note != NULL)
    sand_node_insert (node, "note", sand_node_new_text (odds->note));

  outcomes = sand_node_insert (node, "outcomes", sand_node_new_mapping ());
  for (guint i = 0; i < odds->chances->len; i++)
    {
      const SandChance *chance = &g_array_index (odds->chances, SandChance, i);

      sand_node_insert (outcomes, chance->outcome, sand_node_new_number (chance->probability));
    }

  return node;
}

char *
sand_json_print (SandNode *node)
{
  GString *text = g_string_new (NULL);

  sand_node_write_json (node, TRUE, text);
  sand_node_unref (node);
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

/* Writing the lines of a saved game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-journal.h"
#include "sand-save.h"

const SandChoice sand_journal_line_types[] = {
  [SAND_LINE_WORKING] = { "working", NULL },
  [SAND_LINE_ROLL] = { "roll", NULL },
  [SAND_LINE_NEWS] = { "news", NULL },
  [SAND_LINE_OBJECTION] = { "overruled", NULL },
  { 0 },
};

const SandChoice sand_journal_dice_types[] = {
  [SAND_DICE_SUM] = { "sum", NULL },
  [SAND_DICE_POOL] = { "pool", NULL },
  [SAND_DICE_POOL_UNDER] = { "pool-under", NULL },
  [SAND_DICE_TEST] = { "test", NULL },
  [SAND_DICE_TEST_UNDER] = { "test-under", NULL },
  [SAND_DICE_CARD] = { "card", NULL },
  [SAND_DICE_COUNTER] = { "counter", NULL },
  { 0 },
};

void
sand_journal_clear (SandJournal *self)
{
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
  g_free (self->scenario);
  *self = (SandJournal){ 0 };
}

/* 32-bit FNV-1a. It guards against accidents; a reader still checks every value. */
void
sand_journal_sum (const char *line, gsize length, guint number, char digits[9])
{
  guint32 sum = 0x811c9dc5 ^ number;

  for (gsize i = 0; i < length; i++)
    sum = (sum ^ (guchar) line[i]) * 0x01000193;

  g_snprintf (digits, 9, "%08x", sum);
}

static void
write_record (SandJournal *self, SandNode *record)
{
  gsize start = self->text->len;
  char digits[9];

  sand_node_write_json (record, FALSE, self->text);
  sand_node_unref (record);

  g_string_truncate (self->text, self->text->len - 1);
  sand_journal_sum (self->text->str + start, self->text->len - start, self->n_records++, digits);
  g_string_append_printf (self->text, SAND_JOURNAL_SEAL "%s\"}\n", digits);
}

static SandNode *
from_values (SandAnyEntity entity)
{
  const SandKind *kind = sand_get_kind (entity);
  SandNode *values = sand_node_new_mapping ();

  /* An empty figure is written too, or it would be read as one that this file is too old to have. */
  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    if (sand_entity_get_slot (entity.base, slot) != NULL || sand_get_scope (entity) == SAND_SCOPE_FIGURES)
      sand_node_insert (values, sand_kind_get_property (kind, slot)->name,
                        sand_value_to_node (sand_entity_get_slot (entity.base, slot)));

  return values;
}

static SandNode *
from_entity (SandAnyEntity entity)
{
  SandNode *node = sand_node_new_mapping ();

  sand_node_insert (node, "id", sand_node_new_text (sand_get_id (entity)));
  if (SAND_IS_PIECE (entity.base))
    sand_node_insert (node, "kind", sand_node_new_text (sand_kind_get_name (sand_get_kind (entity))));
  sand_node_insert (node, "values", from_values (entity));
  return node;
}

void
sand_journal_begin (SandJournal *self, SandGame *game, const char *scenario)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, sand_game_get_seed (game));
  SandNode *header = sand_node_new_mapping ();
  SandNode *sides;

  *self = (SandJournal){ g_string_new (NULL), 0, g_strdup (scenario) };

  sand_node_insert (header, "sandtable", sand_node_new_number (SAND_SAVE_FORMAT));
  sand_node_insert (header, "rules",
                    sand_node_new_text (sand_rules_get_book (sand_game_get_rules (game))->name));
  sand_node_insert (header, "seed", sand_node_new_text (seed));
  sand_node_insert (header, "pieces", sand_node_new_number (sand_game_get_n_pieces (game)));

  sides = sand_node_insert (header, "sides", sand_node_new_sequence ());
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    sand_node_append (sides, from_entity (sand_game_get_side (game, i)));
  for (int scope = SAND_SCOPE_GAME; scope < SAND_N_SCOPES; scope++)
    sand_node_insert (header, sand_get_id (sand_game_get_entity (game, scope)),
                      from_values (sand_game_get_entity (game, scope)));

  sand_node_insert (header, "source", sand_node_new_text (self->scenario));
  write_record (self, header);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    write_record (self, from_entity (sand_game_get_piece (game, i)));

  /* Every step rests on these lines, so there is a second copy of them. */
  g_string_append_len (self->text, self->text->str, (gssize) self->text->len);
}

static void
insert_text (SandNode *node, const char *key, const char *text)
{
  if (text != NULL)
    sand_node_insert (node, key, sand_node_new_text (text));
}

static void
insert_audience (SandNode *node, SandAudience audience)
{
  if (audience != SAND_EVERYONE)
    sand_node_insert (node, "audience", sand_node_new_number (audience));
}

static void
insert_roll (SandNode *node, const SandRoll *roll)
{
  const int figures[] = { roll->dice.count, roll->dice.sides, roll->dice.need, roll->dice.bonus };
  SandNode *list = sand_node_insert (node, "roll", sand_node_new_sequence ());

  sand_node_append (list, sand_node_new_text (sand_journal_dice_types[roll->dice.type].name));
  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    sand_node_append (list, sand_node_new_number (figures[i]));

  if (!sand_dice_is_plain (&roll->dice))
    {
      g_autofree char *text = sand_dice_to_text (&roll->dice);

      insert_text (node, "dice", text);
    }
  insert_text (node, "names", roll->dice.names);
  insert_text (node, "purpose", roll->purpose);
  insert_text (node, "piece", roll->piece);
  insert_text (node, "name", roll->piece_name);
  sand_node_insert (node, "result", sand_node_new_number (roll->result));
  if (roll->dice.not_hits)
    sand_node_insert (node, "successes", sand_node_new_boolean (TRUE));
  if (roll->typed)
    sand_node_insert (node, "typed", sand_node_new_boolean (TRUE));
  if (roll->favours != SAND_FAVOURS_ROLLER)
    insert_text (node, "favours", roll->favours == SAND_FAVOURS_ENEMY ? "enemy" : "nobody");

  if (roll->faces != NULL)
    {
      list = sand_node_insert (node, "faces", sand_node_new_sequence ());
      for (int i = 0, n = sand_dice_count_thrown (&roll->dice, roll->faces); i < n; i++)
        sand_node_append (list, sand_node_new_number (roll->faces[i]));
    }
}

static SandNode *
from_line (const SandLine *line)
{
  SandNode *node = sand_node_new_mapping ();

  if (line->roll != NULL)
    insert_roll (node, line->roll);
  else
    sand_node_insert (node, sand_journal_line_types[line->type].name, sand_message_to_node (line->message));

  if (line->weight != SAND_WEIGHT_ROUTINE)
    insert_text (node, "weight", sand_weights[line->weight].name);
  insert_text (node, "rule", line->citation);
  insert_audience (node, line->audience);
  return node;
}

static SandNode *
from_change (const SandChange *change)
{
  const SandKind *kind = sand_get_kind (change->entity);
  SandScope scope = sand_get_scope (change->entity);
  const char *what = scope == SAND_SCOPE_PIECE ? "piece" : sand_kind_get_name (kind);
  SandNode *node = sand_node_new_sequence ();

  sand_node_append (node, sand_node_new_text (change->type == SAND_CHANGE_VALUE ? what
                                              : change->type == SAND_CHANGE_ADD ? "add"
                                                                                : "remove"));
  if (scope <= SAND_SCOPE_SIDE)
    sand_node_append (node, sand_node_new_text (sand_get_id (change->entity)));

  if (change->type == SAND_CHANGE_ADD)
    sand_node_append (node, sand_node_new_text (sand_kind_get_name (kind)));
  else if (change->type == SAND_CHANGE_VALUE)
    {
      sand_node_append (node, sand_node_new_text (sand_kind_get_property (kind, change->slot)->name));
      sand_node_append (node, sand_value_to_node (change->before));
      sand_node_append (node, sand_value_to_node (change->after));
    }

  return node;
}

static void
insert_step (SandNode *record, SandStep *step)
{
  SandNode *list;

  insert_text (record, "do", step->action);
  sand_node_insert (record, "arguments", sand_node_ref (step->arguments));
  insert_text (record, "outcome", step->outcome);
  if (step->headline != NULL)
    sand_node_insert (record, "headline", sand_message_to_node (step->headline));
  insert_audience (record, step->audience);
  list = step->seats != NULL ? sand_node_insert (record, "seats", sand_node_new_sequence ()) : NULL;
  for (guint i = 0; list != NULL && step->seats[i] != NULL; i++)
    sand_node_append (list, sand_node_new_text (step->seats[i]));
  insert_text (record, "giver", step->giver);
  insert_text (record, "key", step->key);
  if (step->n_secret_lines > 0)
    sand_node_insert (record, "secret-lines", sand_node_new_number (step->n_secret_lines));
  if (step->ruling)
    sand_node_insert (record, "ruling", sand_node_new_boolean (TRUE));
  if (step->throws > 0)
    sand_node_insert (record, "throws", sand_node_new_number (step->throws));

  list = sand_node_insert (record, "lines", sand_node_new_sequence ());
  for (guint i = 0; i < step->lines->len; i++)
    sand_node_append (list, from_line (&g_array_index (step->lines, SandLine, i)));

  list = sand_node_insert (record, "changes", sand_node_new_sequence ());
  for (guint i = 0; i < step->changes->len; i++)
    sand_node_append (list, from_change (&g_array_index (step->changes, SandChange, i)));
}

/* Each step says which one it replaces by that one's number. They are in order, with the dropped left out. */
static void
insert_correction (SandNode *record, const SandHistoryMove *move)
{
  SandNode *list;
  guint place = 0;

  sand_node_insert (record, "amend", sand_node_new_number (move->number + 1));
  insert_step (sand_node_insert (record, "notice", sand_node_new_mapping ()), move->step);

  list = sand_node_insert (record, "steps", sand_node_new_sequence ());
  for (guint i = 0; i < move->steps->len; i++)
    {
      SandStep *step = move->steps->pdata[i];
      SandNode *node = sand_node_append (list, sand_node_new_mapping ());

      while (move->replaced->pdata[place] != step->earlier)
        place++;
      sand_node_insert (node, "replaces", sand_node_new_number (move->number + 1 + place));
      if (step->amended)
        sand_node_insert (node, "amended", sand_node_new_boolean (TRUE));
      insert_step (node, step);
    }
}

void
sand_journal_append (SandJournal *self, const SandHistoryMove *move)
{
  SandNode *record = sand_node_new_mapping ();

  switch (move->motion)
    {
    case SAND_MOTION_DO:
      insert_step (record, move->step);
      break;
    case SAND_MOTION_UNDO:
      sand_node_insert (record, "undo", sand_node_new_boolean (TRUE));
      break;
    case SAND_MOTION_REDO:
      sand_node_insert (record, "redo", sand_node_new_boolean (TRUE));
      break;
    case SAND_MOTION_CORRECT:
      insert_correction (record, move);
      break;
    case SAND_MOTION_GO_TO:
      sand_node_insert (record, "go-to", sand_node_new_number (move->number));
      break;
    case SAND_MOTION_RESTORE:
      sand_node_insert (record, "restore", sand_node_new_number (move->number));
      break;
    default:
      g_assert_not_reached ();
    }

  write_record (self, record);
}

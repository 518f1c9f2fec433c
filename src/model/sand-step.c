/* One thing that happened, and its changes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"

G_DEFINE_FINAL_TYPE (SandStep, sand_step, G_TYPE_OBJECT)

const SandChoice sand_weights[] = {
  [SAND_WEIGHT_ROUTINE] = { "routine", N_ ("Routine") },
  [SAND_WEIGHT_SETBACK] = { "setback", N_ ("Setback") },
  [SAND_WEIGHT_ARRIVAL] = { "arrival", N_ ("Arrival") },
  [SAND_WEIGHT_ROUT] = { "rout", N_ ("Rout") },
  [SAND_WEIGHT_LOSS] = { "loss", N_ ("Loss") },
  [SAND_WEIGHT_EVENT] = { "event", N_ ("Event") },
  { 0 },
};

SandMark
sand_citation_get_mark (const char *citation)
{
  const char *mark = citation != NULL ? strrchr (citation, ' ') : NULL;

  if (g_strcmp0 (mark, " T") == 0)
    return SAND_MARK_TEXT;
  if (g_strcmp0 (mark, " R") == 0)
    return SAND_MARK_RULING;

  return g_strcmp0 (mark, " S") == 0 ? SAND_MARK_STAND_IN : SAND_MARK_NONE;
}

char *
sand_citation_dup_rule (const char *citation)
{
  return sand_citation_get_mark (citation) != SAND_MARK_NONE ? g_strndup (citation, strlen (citation) - 2)
                                                             : g_strdup (citation);
}

const SandChoice *
sand_mark_get_term (SandMark mark)
{
  static const SandChoice terms[] = {
    [SAND_MARK_TEXT] = { "text", N_ ("Author’s text") },
    [SAND_MARK_RULING] = { "ruling", N_ ("Ruling") },
    [SAND_MARK_STAND_IN] = { "stand-in", N_ ("Stand-in") },
  };

  return mark != SAND_MARK_NONE ? &terms[mark] : NULL;
}

char *
sand_roll_describe (const SandRoll *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autofree char *dice = sand_dice_describe (&self->dice);
  g_autofree char *result = self->dice.names != NULL && self->faces != NULL
                              ? sand_dice_dup_names (&self->dice, self->faces, self->dice.count)
                              : sand_dice_describe_result (&self->dice, self->result);

  return sand_dice_is_draw (&self->dice) ? g_steal_pointer (&result)
                                         : sand_format (N_ ("{dice}: {result}"), dice, result);
}

char *
sand_roll_dup_name (const SandRoll *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->piece_name != NULL
           ? sand_format (N_ ("{piece} · {purpose}"), self->piece_name, sand_term (self->purpose))
           : g_strdup (_ (self->purpose));
}

char *
sand_line_translate (const SandLine *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autofree char *roll = NULL;

  if (self->roll == NULL)
    return sand_message_translate (self->message);

  roll = sand_roll_describe (self->roll);
  if (self->roll->piece_name == NULL)
    return sand_format (N_ ("{purpose} · {roll}"), sand_term (self->roll->purpose), roll);

  return sand_format (N_ ("{piece} · {purpose} · {roll}"), self->roll->piece_name,
                      sand_term (self->roll->purpose), roll);
}

static void
free_roll (SandRoll *roll)
{
  g_free (roll->key);
  g_free (roll->purpose);
  g_free (roll->piece);
  g_free (roll->piece_name);
  g_free (roll->faces);
  g_free (roll);
}

static void
clear_line (gpointer data)
{
  SandLine *line = data;

  g_free (line->citation);
  g_clear_pointer (&line->message, sand_message_unref);
  g_clear_pointer (&line->roll, free_roll);
}

/* A piece that is out of the game is kept alive by the change that added or removed it. No other change holds
 * a reference, since the game owns its steps. */
static void
clear_change (gpointer data)
{
  SandChange *change = data;

  if (change->type != SAND_CHANGE_VALUE)
    g_object_unref (change->entity);
  sand_value_unref (change->before);
  sand_value_unref (change->after);
}

static void
sand_step_finalize (GObject *object)
{
  SandStep *self = SAND_STEP (object);

  g_free (self->action);
  g_free (self->outcome);
  g_strfreev (self->seats);
  g_free (self->giver);
  g_free (self->key);
  g_clear_pointer (&self->arguments, sand_node_unref);
  g_clear_pointer (&self->headline, sand_message_unref);
  g_array_unref (self->lines);
  g_array_unref (self->changes);
  g_clear_object (&self->earlier);
  g_clear_pointer (&self->dropped, g_ptr_array_unref);

  G_OBJECT_CLASS (sand_step_parent_class)->finalize (object);
}

static void
sand_step_class_init (SandStepClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_step_finalize;
}

static void
sand_step_init (SandStep *self)
{
  self->audience = SAND_EVERYONE;
  self->arguments = sand_node_new_mapping ();
  self->lines = g_array_new (FALSE, FALSE, sizeof (SandLine));
  g_array_set_clear_func (self->lines, clear_line);
  self->changes = g_array_new (FALSE, FALSE, sizeof (SandChange));
  g_array_set_clear_func (self->changes, clear_change);
}

SandStep *
sand_step_new (const char *action)
{
  SandStep *self = g_object_new (SAND_TYPE_STEP, NULL);

  self->action = g_strdup (action);
  return self;
}

SandStep *
sand_step_copy_working (SandStep *self)
{
  g_return_val_if_fail (SAND_IS_STEP (self), NULL);

  SandStep *copy = sand_step_new (self->action);

  sand_step_take_arguments (copy, sand_node_ref (self->arguments));
  copy->outcome = g_strdup (self->outcome);
  copy->headline = self->headline != NULL ? sand_message_ref (self->headline) : NULL;
  copy->audience = self->audience;
  copy->seats = g_strdupv (self->seats);
  copy->giver = g_strdup (self->giver);
  copy->key = g_strdup (self->key);
  copy->n_secret_lines = self->n_secret_lines;
  copy->ruling = self->ruling;
  copy->throws = self->throws;
  g_array_unref (copy->lines);
  copy->lines = g_array_ref (self->lines);
  return copy;
}

void
sand_step_take_arguments (SandStep *self, SandNode *arguments)
{
  g_return_if_fail (SAND_IS_STEP (self));

  sand_node_unref (self->arguments);
  self->arguments = arguments;
}

char *
sand_step_dup_headline (SandStep *self)
{
  g_return_val_if_fail (SAND_IS_STEP (self), NULL);

  return self->headline != NULL ? sand_message_translate (self->headline) : g_strdup (self->action);
}

gboolean
sand_step_has_rolls (SandStep *self)
{
  g_return_val_if_fail (SAND_IS_STEP (self), FALSE);

  for (guint i = 0; i < self->lines->len; i++)
    if (g_array_index (self->lines, SandLine, i).roll != NULL)
      return TRUE;

  return FALSE;
}

gboolean
sand_step_has_news (SandStep *self)
{
  g_return_val_if_fail (SAND_IS_STEP (self), FALSE);

  for (guint i = 0; i < self->lines->len; i++)
    if (g_array_index (self->lines, SandLine, i).type == SAND_LINE_NEWS)
      return TRUE;

  return FALSE;
}

void
sand_change_make (const SandChange *change, gboolean forwards)
{
  SandGame *game = sand_get_game (change->entity);

  if (change->type == SAND_CHANGE_VALUE)
    sand_entity_store (change->entity, change->slot,
                       sand_value_ref (forwards ? change->after : change->before));
  else if ((change->type == SAND_CHANGE_ADD) == forwards)
    sand_game_insert_piece (game, SAND_PIECE (change->entity), change->slot);
  else
    sand_game_extract_piece (game, SAND_PIECE (change->entity));
}

void
sand_step_copy_changes (SandStep *self, SandStep *other, gboolean forwards)
{
  for (guint i = 0; i < other->changes->len; i++)
    {
      SandChange change =
        g_array_index (other->changes, SandChange, forwards ? i : other->changes->len - 1 - i);
      SandValue *before = sand_value_ref (change.before), *after = sand_value_ref (change.after);

      change.before = forwards ? before : after;
      change.after = forwards ? after : before;
      if (change.type != SAND_CHANGE_VALUE)
        {
          change.type = (change.type == SAND_CHANGE_ADD) == forwards ? SAND_CHANGE_ADD : SAND_CHANGE_REMOVE;
          g_object_ref (change.entity);
        }
      g_array_append_val (self->changes, change);
    }
}

static void
record (SandStep *self, SandChange change)
{
  g_array_append_val (self->changes, change);
  sand_change_make (&change, TRUE);
}

void
sand_step_store (SandStep *self, SandEntity *entity, guint slot, SandValue *value)
{
  g_return_if_fail (SAND_IS_STEP (self));

  SandValue *before = sand_entity_get_slots (entity)[slot];

  if (sand_value_equal (before, value))
    sand_value_unref (value);
  else
    record (self, (SandChange){ SAND_CHANGE_VALUE, entity, slot, sand_value_ref (before), value });
}

SandPiece *
sand_step_add_piece (SandStep *self, SandGame *game, const SandKind *kind, const char *id)
{
  g_return_val_if_fail (SAND_IS_STEP (self), NULL);

  SandPiece *piece = sand_game_add_piece (game, kind, id);
  SandChange change = { .type = SAND_CHANGE_ADD,
                        .entity = SAND_ENTITY (g_object_ref (piece)),
                        .slot = sand_piece_get_index (piece) };

  g_array_append_val (self->changes, change);
  return piece;
}

void
sand_step_insert_piece (SandStep *self, SandPiece *piece, guint index)
{
  record (self, (SandChange){
                  .type = SAND_CHANGE_ADD, .entity = SAND_ENTITY (g_object_ref (piece)), .slot = index });
}

void
sand_step_remove_piece (SandStep *self, SandPiece *piece)
{
  g_return_if_fail (SAND_IS_STEP (self));
  g_return_if_fail (SAND_IS_PIECE (piece));

  for (guint slot = 0; slot < sand_kind_get_n_properties (sand_get_kind (piece)); slot++)
    sand_step_store (self, SAND_ENTITY (piece), slot, NULL);

  record (self, (SandChange){ .type = SAND_CHANGE_REMOVE,
                              .entity = SAND_ENTITY (g_object_ref (piece)),
                              .slot = sand_piece_get_index (piece) });
}

static void
revert_to (SandStep *self, guint n_changes)
{
  for (guint i = self->changes->len; i-- > n_changes;)
    sand_change_make (&g_array_index (self->changes, SandChange, i), FALSE);
}

void
sand_step_revert (SandStep *self)
{
  g_return_if_fail (SAND_IS_STEP (self));

  revert_to (self, 0);
}

void
sand_step_apply (SandStep *self)
{
  g_return_if_fail (SAND_IS_STEP (self));

  for (guint i = 0; i < self->changes->len; i++)
    sand_change_make (&g_array_index (self->changes, SandChange, i), TRUE);
}

void
sand_step_roll_back (SandStep *self, guint n_changes)
{
  g_return_if_fail (SAND_IS_STEP (self));

  revert_to (self, n_changes);
  g_array_set_size (self->changes, n_changes);
}

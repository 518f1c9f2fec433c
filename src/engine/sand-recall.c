/* What was said last time.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-recall.h"

#include "sand-engine-private.h"
#include "sand-view-source.h"

#define INDEX "sand-recall-index"

/* Where in a history things were last said. Each table gives the number of a step, from 1. */
typedef struct
{
  guint n_steps;         /* that have been read */
  SandStep *last;        /* of them */
  GHashTable *by_piece;  /* "ACTION PIECE" → the last time that the piece did that to a target */
  GHashTable *of_target; /* "ARGUMENT TARGET" → the last time that was given for the target */
  GHashTable *displaced; /* a piece's id → when it was last moved on the map, or put in or out of something */
} Index;

static void
index_free (gpointer data)
{
  Index *self = data;

  g_clear_object (&self->last);
  g_hash_table_unref (self->by_piece);
  g_hash_table_unref (self->of_target);
  g_hash_table_unref (self->displaced);
  g_free (self);
}

static Index *
index_new (void)
{
  Index *self = g_new0 (Index, 1);

  self->by_piece = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->of_target = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->displaced = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

static char *
join (const char *name, const char *id)
{
  return g_strconcat (name, " ", id, NULL);
}

static guint
look_up (GHashTable *table, const char *name, const char *id)
{
  g_autofree char *key = join (name, id);

  return GPOINTER_TO_UINT (g_hash_table_lookup (table, key));
}

static gboolean
displaces (const SandChange *change)
{
  const SandProperty *property;

  if (change->type != SAND_CHANGE_VALUE)
    return TRUE;

  property = sand_kind_get_property (sand_get_kind (change->entity), change->slot);
  return (property->flags & SAND_CARRIER) || sand_key_has_name (KEY_AT, property->name);
}

static void
read_step (Index *self, SandGame *game, SandStep *step)
{
  const SandAction *action = sand_rules_lookup_action (sand_game_get_rules (game), step->action);
  const char *piece = sand_node_lookup_text (step->arguments, "piece");
  const char *target = sand_node_lookup_text (step->arguments, "target");
  gpointer number = GUINT_TO_POINTER (self->n_steps);

  for (guint i = 0; i < step->changes->len; i++)
    if (displaces (&g_array_index (step->changes, SandChange, i)))
      g_hash_table_insert (self->displaced,
                           g_strdup (sand_get_id (g_array_index (step->changes, SandChange, i).entity)),
                           number);
  if (action == NULL || target == NULL)
    return;

  if (piece != NULL)
    g_hash_table_insert (self->by_piece, join (action->name, piece), number);
  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    if (action->arguments[i].recall == SAND_RECALL_OF_TARGET
        && sand_node_lookup (step->arguments, action->arguments[i].property.name) != NULL)
      g_hash_table_insert (self->of_target, join (action->arguments[i].property.name, target), number);
}

/* A player's copy of the history has no arguments, so they are read from the game itself. */
static SandHistory *
get_history (SandRequest *request)
{
  return sand_game_get_history (request->asker != NULL ? sand_view_get_source (request->asker)
                                                       : request->game);
}

/* It reads only the new steps, unless those that it has read are no longer in force. A player's reads only
 * those that he sees. */
static Index *
get_index (SandRequest *request)
{
  SandGame *game = request->game;
  SandHistory *history = get_history (request);
  Index *self = g_object_get_data (G_OBJECT (sand_game_get_history (game)), INDEX);

  if (self == NULL || (self->n_steps > 0 && sand_history_get_step (history, self->n_steps - 1) != self->last))
    {
      self = index_new ();
      g_object_set_data_full (G_OBJECT (sand_game_get_history (game)), INDEX, self, index_free);
    }

  while (self->n_steps < sand_history_get_length (history))
    {
      g_set_object (&self->last, sand_history_get_step (history, self->n_steps++));
      if (request->asker == NULL
          || (sand_view_is_among (request->asker, self->last->audience) && self->last->n_secret_lines == 0))
        read_step (self, game, self->last);
    }

  return self;
}

static SandNode *
get_arguments (SandRequest *self, guint number)
{
  return number > 0 ? sand_history_get_step (get_history (self), number - 1)->arguments : NULL;
}

/* The arguments of the step that last gave @argument, or NULL. */
static SandNode *
find_last_time (SandRequest *self, const SandArgument *argument)
{
  SandPiece *piece = sand_action_takes_piece (self->action) ? sand_request_get_piece (self, ARG_PIECE) : NULL;
  SandPiece *target = sand_request_get_piece (self, ARG_TARGET);
  Index *index = get_index (self);
  SandNode *arguments;
  guint number;

  if (argument->recall == SAND_RECALL_OF_TARGET)
    {
      if (target == NULL)
        return NULL;

      number = look_up (index->of_target, argument->property.name, sand_get_id (target));
      return number >= GPOINTER_TO_UINT (g_hash_table_lookup (index->displaced, sand_get_id (target)))
               ? get_arguments (self, number)
               : NULL;
    }
  if (piece == NULL || (target == NULL && !sand_key_has_name (ARG_TARGET, argument->property.name)))
    return NULL;

  arguments = get_arguments (self, look_up (index->by_piece, self->action->name, sand_get_id (piece)));
  return target == NULL || g_strcmp0 (sand_node_lookup_text (arguments, "target"), sand_get_id (target)) == 0
           ? arguments
           : NULL;
}

/* Whether the map or the game's state gives it a value of its own. */
static gboolean
is_known (SandRequest *self, const SandProperty *property)
{
  g_autoptr (SandValue) initial = sand_property_dup_initial (property);

  return !sand_value_equal (sand_request_get (self, sand_key_named (property->name)), initial);
}

static SandValue *
dup_remembered (SandRequest *self, const SandArgument *argument)
{
  const SandProperty *property = &argument->property;
  SandNode *node = sand_node_lookup (find_last_time (self, argument), property->name);
  g_autoptr (SandProblems) problems = NULL;
  g_autoptr (SandValue) value = NULL;

  if (node == NULL || (argument->matters != NULL && !argument->matters (self)) || is_known (self, property))
    return NULL;

  problems = sand_problems_new (NULL);
  value = sand_property_read (property, node, self->game, problems);
  if (value != NULL && property->type == SAND_VALUE_PIECE
      && !sand_request_suits (self, sand_key_named (property->name),
                              sand_game_lookup_piece (self->game, sand_value_get_text (value))))
    return NULL;

  return g_steal_pointer (&value);
}

static gboolean
is_hindered (SandRequest *self)
{
  g_autoptr (SandVerdict) verdict = sand_request_preview (self);

  return verdict->type == SAND_VERDICT_OBJECTION || verdict->type == SAND_VERDICT_ERROR;
}

static void
give (SandRequest *self, guint index, SandValue *value)
{
  sand_request_set (self, sand_key_named (self->action->arguments[index].property.name), value);
  self->answers[index].recalled = value != NULL;
}

/* What another piece did to the target may be beyond this one, as a building's walls are beyond muskets. */
static void
withdraw_if_hindering (SandRequest *self, guint index)
{
  g_autoptr (SandValue) value = sand_value_ref (self->answers[index].given);

  if (!is_known (self, &self->action->arguments[index].property) || !is_hindered (self))
    return;

  give (self, index, NULL);
  if (is_hindered (self))
    give (self, index, g_steal_pointer (&value));
}

void
sand_request_recall_of_target (SandRequest *self)
{
  g_return_if_fail (self != NULL);

  const SandArgument *arguments = self->action->arguments;
  guint n_arguments = sand_action_count_arguments (self->action);

  for (guint i = 0; i < n_arguments; i++)
    if (self->answers[i].recalled)
      give (self, i, NULL);

  for (guint i = 0; i < n_arguments; i++)
    if (self->answers[i].given == NULL && self->answers[i].band == SAND_BAND_NONE
        && (arguments[i].recall == SAND_RECALL_OF_TARGET
            || (arguments[i].recall == SAND_RECALL_OF_PIECE && self->recalls_all)))
      give (self, i, dup_remembered (self, &arguments[i]));

  for (guint i = 0; i < n_arguments; i++)
    if (self->answers[i].recalled && arguments[i].recall == SAND_RECALL_OF_TARGET)
      withdraw_if_hindering (self, i);
}

void
sand_request_recall (SandRequest *self)
{
  g_return_if_fail (self != NULL);

  self->recalls_all = TRUE;
  sand_request_recall_of_target (self);
}

gboolean
sand_request_was_recalled (SandRequest *self, SandAnyKey key)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return sand_request_was_given (self, key)
         && self->answers[sand_action_find_argument (self->action, key)].recalled;
}

SandPiece *
sand_request_recall_target (SandRequest *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  int index = sand_action_find_argument (self->action, ARG_TARGET);
  g_autoptr (SandValue) id = index >= 0 && self->action->arguments[index].recall == SAND_RECALL_OF_PIECE
                               ? dup_remembered (self, &self->action->arguments[index])
                               : NULL;

  return sand_game_lookup_piece (self->game, sand_value_get_text (id));
}

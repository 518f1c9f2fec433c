/* Filling in a request.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

SandRequest *
sand_request_new (SandGame *game, const SandAction *action)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  SandRequest *self = g_rc_box_new0 (SandRequest);

  self->game = g_object_ref (game);
  self->action = action;
  self->answers = g_new0 (SandAnswer, sand_action_count_arguments (action));
  return self;
}

static void
report_unknown (GError **error, char *cause, const char *typed, GPtrArray *words)
{
  g_autofree char *suggestion = sand_word_suggest (typed, words);

  g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, "%s%s%s", cause, *suggestion != '\0' ? " " : "",
               suggestion);
  g_free (cause);
}

SandRequest *
sand_request_new_by_name (SandGame *game, const char *action, GError **error)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  GPtrArray *actions = sand_rules_get_actions (sand_game_get_rules (game));
  const SandAction *found = sand_rules_lookup_action (sand_game_get_rules (game), action);
  g_autoptr (GPtrArray) names = NULL;

  if (found != NULL)
    return sand_request_new (game, found);

  names = g_ptr_array_new ();
  for (guint i = 0; i < actions->len; i++)
    g_ptr_array_add (names, (gpointer) ((const SandAction *) actions->pdata[i])->name);
  report_unknown (error, g_strdup_printf (_ ("This game has no action “%s”."), action), action, names);
  return NULL;
}

SandRequest *
sand_request_new_from_words (SandGame *game, const char *const *words, GError **error)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (SandRequest) self = sand_request_new_by_name (game, words[0], error);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 1; self != NULL && words[i] != NULL; i++)
    {
      g_auto (GStrv) pair = sand_word_split_assignment (words[i], seen, error);

      if (pair == NULL || !sand_request_parse (self, pair[0], pair[1], error))
        return NULL;
    }

  return g_steal_pointer (&self);
}

SandRequest *
sand_request_ref (SandRequest *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_rc_box_acquire (self);
}

static void
forget_found (SandRequest *self)
{
  for (guint i = sand_action_count_arguments (self->action); i-- > 0;)
    {
      g_clear_pointer (&self->answers[i].found, sand_value_unref);
      if (self->answers[i].band != SAND_BAND_NONE)
        g_clear_pointer (&self->answers[i].given, sand_value_unref);
      self->answers[i].sought = FALSE;
    }
}

static void
clear (gpointer data)
{
  SandRequest *self = data;

  forget_found (self);
  for (guint i = sand_action_count_arguments (self->action); i-- > 0;)
    sand_value_unref (self->answers[i].given);
  g_free (self->answers);
  g_clear_pointer (&self->assignments, g_array_unref);
  g_strfreev (self->dice);
  g_clear_pointer (&self->typed, g_hash_table_unref);
  g_clear_pointer (&self->thrown, g_hash_table_unref);
  g_clear_pointer (&self->kept, sand_kept_dice_free);
  g_object_unref (self->game);
  g_clear_object (&self->asker);
  g_free (self->giver);
  g_free (self->key);
  g_clear_pointer (&self->fallen, g_hash_table_unref);
}

void
sand_request_unref (SandRequest *self)
{
  g_return_if_fail (self != NULL);

  g_rc_box_release_full (self, clear);
}

SandGame *
sand_request_get_game (SandRequest *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->game;
}

const SandAction *
sand_request_get_action (SandRequest *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->action;
}

static void
clear_assignment (gpointer data)
{
  SandAssignment *assignment = data;

  g_free (assignment->name);
  sand_node_unref (assignment->value);
}

void
sand_request_assign (SandRequest *self, const char *name, SandNode *value)
{
  SandAssignment assignment = { g_strdup (name), value };

  if (self->assignments == NULL)
    {
      self->assignments = g_array_new (FALSE, FALSE, sizeof (SandAssignment));
      g_array_set_clear_func (self->assignments, clear_assignment);
    }

  for (guint i = self->assignments->len; i-- > 0;)
    if (g_str_equal (g_array_index (self->assignments, SandAssignment, i).name, name))
      g_array_remove_index (self->assignments, i);

  g_array_append_val (self->assignments, assignment);
}

static guint
find_argument (SandRequest *self, SandAnyKey key)
{
  int index = sand_action_find_argument (self->action, key);

  if (index < 0)
    g_error ("The action “%s” has no argument “%s”", self->action->name, sand_key_get_name (key));

  return index;
}

void
sand_request_set (SandRequest *self, SandAnyKey key, SandValue *value)
{
  g_return_if_fail (self != NULL);

  g_autoptr (SandValue) taken = value;

  if (self->action->flags & SAND_ACTION_ASSIGNS && sand_action_find_argument (self->action, key) < 0)
    sand_request_assign (self, sand_key_get_name (key), sand_value_to_node (taken));
  else
    {
      guint index = find_argument (self, key);

      sand_value_unref (self->answers[index].given);
      self->answers[index].recalled = self->answers[index].by_owner = FALSE;
      self->answers[index].band = SAND_BAND_NONE;
      self->answers[index].given =
        sand_property_fit (&self->action->arguments[index].property, g_steal_pointer (&taken));
    }

  forget_found (self);
}

void
sand_request_set_piece (SandRequest *self, const SandPieceKey *key, SandPiece *piece)
{
  g_return_if_fail (self != NULL);

  sand_request_set (self, key, piece != NULL ? sand_value_new_text (sand_get_id (piece)) : NULL);
}

gboolean
sand_request_read (SandRequest *self, const char *name, SandNode *node, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < sand_action_count_arguments (self->action); i++)
    {
      const SandProperty *property = &self->action->arguments[i].property;

      if (sand_word_matches (name, property->name) && self->action->arguments[i].reach != NULL
          && node->text != NULL && sand_range_band_find (node->text) != SAND_BAND_NONE)
        {
          sand_request_set (self, sand_key_named (property->name), NULL);
          self->answers[i].band = sand_range_band_find (node->text);
          return TRUE;
        }
      if (sand_word_matches (name, property->name))
        {
          g_autoptr (SandProblems) problems = sand_problems_new (NULL);
          SandValue *value = sand_property_read (property, node, self->game, problems);

          if (!sand_problems_propagate (problems, error))
            return FALSE;

          sand_request_set (self, sand_key_named (property->name), value);
          return TRUE;
        }
      g_ptr_array_add (names, (gpointer) property->name);
    }

  if (self->action->flags & SAND_ACTION_ASSIGNS)
    {
      sand_request_assign (self, name, sand_node_ref (node));
      return TRUE;
    }

  report_unknown (error, g_strdup_printf (_ ("“%s” takes no argument “%s”."), self->action->name, name), name,
                  names);
  return FALSE;
}

gboolean
sand_request_parse (SandRequest *self, const char *name, const char *text, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *valid_name = g_utf8_make_valid (name, -1);
  g_autofree char *typed = g_strstrip (g_utf8_make_valid (text, -1));
  g_autoptr (SandNode) node = sand_node_new_text (*typed != '\0' ? typed : NULL);

  return sand_request_read (self, valid_name, node, error);
}

static SandValue *
get_answer (SandRequest *self, guint index)
{
  const SandArgument *argument = &self->action->arguments[index];
  SandAnswer *answer = &self->answers[index];

  if (answer->given == NULL && answer->band != SAND_BAND_NONE)
    answer->given = sand_request_dup_band (self, argument, answer->band);
  if (answer->given != NULL || answer->band != SAND_BAND_NONE)
    return answer->given;

  if (!answer->sought)
    {
      answer->sought = TRUE;
      self->sought = argument;
      if (argument->supply != NULL)
        answer->found = sand_property_fit (&argument->property, argument->supply (self));
      if (answer->found == NULL)
        answer->found = sand_property_dup_initial (&argument->property);
    }

  return answer->found;
}

const SandArgument *
sand_request_get_sought (SandRequest *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->sought;
}

SandValue *
sand_request_get (SandRequest *self, SandAnyKey key)
{
  g_return_val_if_fail (self != NULL, NULL);

  return get_answer (self, find_argument (self, key));
}

SandPiece *
sand_request_get_piece (SandRequest *self, const SandPieceKey *key)
{
  g_return_val_if_fail (self != NULL, NULL);

  return sand_game_lookup_piece (self->game, sand_value_get_text (sand_request_get (self, key)));
}

gboolean
sand_request_was_given (SandRequest *self, SandAnyKey key)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const SandAnswer *answer = &self->answers[find_argument (self, key)];

  return answer->given != NULL || answer->band != SAND_BAND_NONE;
}

/* A form can stay open while a piece that it names is removed, or is undone and another kind takes its id. */
static gboolean
is_stale (SandRequest *self, const SandProperty *property, const SandValue *value)
{
  SandPiece *piece;

  for (guint i = 0; i < sand_value_get_length (value); i++)
    if (is_stale (self, property->item, sand_value_get_item (value, i)))
      return TRUE;

  if (value == NULL || property->type != SAND_VALUE_PIECE)
    return FALSE;

  piece = sand_game_lookup_piece (self->game, sand_value_get_text (value));
  return piece == NULL || (property->kinds != NULL && !sand_is_one_of (piece, property->kinds));
}

static gboolean
is_needed (SandRequest *self, const SandArgument *argument)
{
  return (argument->property.flags & SAND_REQUIRED)
         && (argument->matters == NULL || argument->matters (self));
}

const SandArgument *
sand_request_settle (SandRequest *self)
{
  guint n_arguments = sand_action_count_arguments (self->action);

  forget_found (self);
  for (guint i = 0; i < n_arguments; i++)
    if (is_stale (self, &self->action->arguments[i].property, self->answers[i].given))
      return &self->action->arguments[i];

  for (guint i = 0; i < n_arguments; i++)
    if (get_answer (self, i) == NULL && is_needed (self, &self->action->arguments[i]))
      return &self->action->arguments[i];

  return NULL;
}

gboolean
sand_request_suits (SandRequest *self, SandAnyKey key, SandPiece *candidate)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const SandArgument *argument = &self->action->arguments[find_argument (self, key)];
  const SandProperty *property =
    argument->property.type == SAND_VALUE_LIST ? argument->property.item : &argument->property;

  if (property->kinds != NULL && !sand_is_one_of (candidate, property->kinds))
    return FALSE;

  return argument->suits == NULL || argument->suits (self, candidate);
}

gboolean
sand_request_offers_choice (SandRequest *self, SandAnyKey key, int choice)
{
  g_return_val_if_fail (self != NULL, FALSE);

  int index = sand_action_find_argument (self->action, key);

  return index < 0 || self->action->arguments[index].offers_choice == NULL
         || self->action->arguments[index].offers_choice (self, choice);
}

GPtrArray *
sand_request_dup_candidates (SandRequest *self, SandAnyKey key)
{
  g_return_val_if_fail (self != NULL, NULL);

  GPtrArray *candidates = g_ptr_array_new ();

  for (guint i = 0; i < sand_game_get_n_pieces (self->game); i++)
    if (sand_request_suits (self, key, sand_game_get_piece (self->game, i)))
      g_ptr_array_add (candidates, sand_game_get_piece (self->game, i));

  return candidates;
}

void
sand_request_set_dice (SandRequest *self, const char *results)
{
  g_return_if_fail (self != NULL);

  g_autofree char *typed = g_strstrip (g_utf8_make_valid (results != NULL ? results : "", -1));

  g_strfreev (self->dice);
  self->dice = *typed != '\0' ? g_strsplit (typed, ",", -1) : NULL;
}

void
sand_request_type_roll (SandRequest *self, const char *key, const char *result)
{
  g_return_if_fail (self != NULL);

  if (self->typed == NULL)
    self->typed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  if (result == NULL || result[strspn (result, " ")] == '\0')
    g_hash_table_remove (self->typed, key);
  else
    g_hash_table_insert (self->typed, g_strdup (key), g_strdup (result));
}

const char *
sand_request_get_typed_roll (SandRequest *self, const char *key)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->typed != NULL ? g_hash_table_lookup (self->typed, key) : NULL;
}

void
sand_request_read_single_dice_as_faces (SandRequest *self)
{
  g_return_if_fail (self != NULL);

  self->reads_faces = TRUE;
}

void
sand_request_throw_roll (SandRequest *self, const char *key)
{
  g_return_if_fail (self != NULL && self->asker == NULL);

  if (self->thrown == NULL)
    self->thrown = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_hash_table_add (self->thrown, g_strdup (key));
}

void
sand_request_set_forced (SandRequest *self, gboolean forced)
{
  g_return_if_fail (self != NULL);

  self->forced = forced;
}

SandNode *
sand_request_dup_arguments (SandRequest *self)
{
  SandNode *arguments = sand_node_new_mapping ();

  for (guint i = 0; i < sand_action_count_arguments (self->action); i++)
    if (self->answers[i].given != NULL
        || (self->answers[i].band != SAND_BAND_NONE && get_answer (self, i) != NULL))
      sand_node_insert (arguments, self->action->arguments[i].property.name,
                        sand_value_to_node (self->answers[i].given));

  for (guint i = 0; self->assignments != NULL && i < self->assignments->len; i++)
    {
      const SandAssignment *assignment = &g_array_index (self->assignments, SandAssignment, i);

      sand_node_insert (arguments, assignment->name, sand_node_ref (assignment->value));
    }

  return arguments;
}

SandRequest *
sand_request_new_from_step (SandGame *game, SandStep *step, GError **error)
{
  g_autoptr (SandRequest) self = sand_request_new_by_name (game, step->action, error);

  for (guint i = 0; self != NULL && i < sand_node_get_length (step->arguments); i++)
    if (!sand_request_read (self, sand_node_get_key (step->arguments, i)->text,
                            sand_node_get_item (step->arguments, i), error))
      return NULL;

  if (self != NULL)
    sand_request_sign (self, step->giver, step->key);
  for (guint i = 0; self != NULL && i < step->lines->len; i++)
    self->forced |= g_array_index (step->lines, SandLine, i).type == SAND_LINE_OBJECTION;

  return g_steal_pointer (&self);
}

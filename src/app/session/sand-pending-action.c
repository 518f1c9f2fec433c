/* An action that has been begun.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-pending-action.h"

#include "sand-recall.h"

struct _SandPendingAction
{
  GObject parent_instance;

  SandRequest *request;
  SandVerdict *verdict;
  GHashTable *typed;       /* a roll's key → its result */
  GPtrArray *keys;         /* of those, in the order typed */
  const char *typing;      /* the argument whose field is being typed in… */
  SandValue *typing_value; /* …and what that holds so far */
  gboolean being_taken;
};

G_DEFINE_FINAL_TYPE (SandPendingAction, sand_pending_action, G_TYPE_OBJECT)

enum
{
  CHANGED,
  TYPED,
  TAKEN_BACK,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
set_verdict (SandPendingAction *self, SandVerdict *verdict)
{
  g_autoptr (SandVerdict) old = self->verdict;

  self->verdict = verdict;
  g_signal_emit (self, signals[CHANGED], 0);
}

/* A script may leave out a yes or no that matters, but the umpire is asked for it. */
static SandVerdict *
preview (SandPendingAction *self)
{
  const SandAction *action = sand_request_get_action (self->request);
  SandVerdict *verdict = sand_request_preview (self->request);

  for (guint i = 0; i < sand_action_count_arguments (action) && sand_verdict_propagate (verdict, NULL); i++)
    {
      const SandArgument *argument = &action->arguments[i];

      if (argument->property.type == SAND_VALUE_BOOLEAN && !argument->asked && argument->matters != NULL
          && sand_request_get (self->request, sand_key_named (argument->property.name)) == NULL
          && argument->matters (self->request))
        {
          verdict->type = SAND_VERDICT_QUESTION;
          verdict->question = argument;
          verdict->n_settled = 0;
        }
    }
  return verdict;
}

static void
sand_pending_action_finalize (GObject *object)
{
  SandPendingAction *self = SAND_PENDING_ACTION (object);

  g_clear_pointer (&self->verdict, sand_verdict_free);
  sand_request_unref (self->request);
  g_hash_table_unref (self->typed);
  g_ptr_array_unref (self->keys);
  g_clear_pointer (&self->typing_value, sand_value_unref);

  G_OBJECT_CLASS (sand_pending_action_parent_class)->finalize (object);
}

static void
sand_pending_action_class_init (SandPendingActionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_pending_action_finalize;

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[TAKEN_BACK] = g_signal_new ("taken-back", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[TYPED] =
    g_signal_new ("typed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sand_pending_action_init (SandPendingAction *self)
{
  self->typed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->keys = g_ptr_array_new_with_free_func (g_free);
}

/* A typed line hands over the dice that it has been given. */
static void
adopt_typed_rolls (SandPendingAction *self)
{
  for (guint i = 0; i < self->verdict->n_settled; i++)
    {
      const SandRoll *roll = g_array_index (self->verdict->step->lines, SandLine, i).roll;
      const char *result = roll != NULL ? sand_request_get_typed_roll (self->request, roll->key) : NULL;

      if (result != NULL)
        {
          g_hash_table_insert (self->typed, g_strdup (roll->key), g_strdup (result));
          g_ptr_array_add (self->keys, g_strdup (roll->key));
        }
    }
}

SandPendingAction *
sand_pending_action_new (SandRequest *request)
{
  SandPendingAction *self = g_object_new (SAND_TYPE_PENDING_ACTION, NULL);

  self->request = sand_request_ref (request);
  sand_request_read_single_dice_as_faces (request);
  sand_request_recall_of_target (request);
  self->verdict = preview (self);
  adopt_typed_rolls (self);
  return self;
}

SandRequest *
sand_pending_action_get_request (SandPendingAction *self)
{
  return self->request;
}

const SandAction *
sand_pending_action_get_action (SandPendingAction *self)
{
  return sand_request_get_action (self->request);
}

const SandVerdict *
sand_pending_action_get_verdict (SandPendingAction *self)
{
  return self->verdict;
}

SandPiece *
sand_pending_action_get_actor (SandPendingAction *self)
{
  if (!sand_action_takes_piece (sand_pending_action_get_action (self)))
    return NULL;
  return sand_request_get_piece (self->request, ARG_PIECE);
}

gboolean
sand_pending_action_is_sheet (SandPendingAction *self)
{
  return (sand_pending_action_get_action (self)->flags & SAND_ACTION_SHEET)
         && sand_pending_action_get_actor (self) == NULL;
}

gboolean
sand_pending_action_is_being_taken (SandPendingAction *self)
{
  return self->being_taken;
}

static gboolean
is_selection (const SandArgument *argument)
{
  return g_str_equal (argument->property.name, "piece") || g_str_equal (argument->property.name, "pieces");
}

gboolean
sand_pending_action_shows (SandPendingAction *self, const SandArgument *argument)
{
  if (argument == self->verdict->question)
    return TRUE;
  /* Only the first of several attackers stays selected, so the form lists them all. */
  if (sand_key_has_name (ARG_PIECES, argument->property.name)
      && sand_action_can_be_together (sand_pending_action_get_action (self)))
    return TRUE;
  if (is_selection (argument) || (argument->property.flags & SAND_INTERNAL))
    return FALSE;
  if (argument->asked)
    return sand_request_was_given (self->request, sand_key_named (argument->property.name));
  return argument->matters == NULL || argument->matters (self->request);
}

/* An offset is a point too, but no place on the map. */
static gboolean
can_be_picked (const SandArgument *argument)
{
  return argument->property.type == SAND_VALUE_PIECE
         || (argument->property.type == SAND_VALUE_POINT && !g_str_equal (argument->property.name, "by"));
}

const SandArgument *
sand_pending_action_get_wanted (SandPendingAction *self)
{
  const SandAction *action = sand_pending_action_get_action (self);

  if (self->verdict->question != NULL && can_be_picked (self->verdict->question))
    return self->verdict->question;
  if (sand_pending_action_is_sheet (self))
    return NULL;

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    if (can_be_picked (&action->arguments[i]) && sand_pending_action_shows (self, &action->arguments[i]))
      return &action->arguments[i];
  return NULL;
}

/* A piece that does not suit is taken, for the rule to object to, if it answers a question or is an enemy. */
static gboolean
could_be_allowed (SandPendingAction *self, const SandArgument *wanted, SandPiece *piece)
{
  SandKinds kinds = wanted->property.kinds;
  SandPiece *actor = sand_pending_action_get_actor (self);
  gboolean enemy = actor != NULL && sand_piece_get_side (piece) != sand_piece_get_side (actor);

  return (wanted == self->verdict->question || enemy) && piece != actor
         && (kinds == NULL || sand_is_one_of (piece, kinds));
}

gboolean
sand_pending_action_pick (SandPendingAction *self, SandPiece *piece)
{
  const SandArgument *wanted = sand_pending_action_get_wanted (self);

  if (wanted == NULL || wanted->property.type != SAND_VALUE_PIECE)
    return FALSE;
  if (!sand_request_suits (self->request, sand_key_named (wanted->property.name), piece)
      && !could_be_allowed (self, wanted, piece))
    return FALSE;

  sand_pending_action_set (self, wanted->property.name, sand_value_new_text (sand_get_id (piece)));
  sand_pending_action_fill_in (self);
  return TRUE;
}

void
sand_pending_action_fill_in (SandPendingAction *self)
{
  const SandArgument *asked = self->verdict->question;
  g_autoptr (GPtrArray) candidates = NULL;

  if (self->verdict->type != SAND_VERDICT_QUESTION || asked->property.type != SAND_VALUE_PIECE || asked->asked
      || is_selection (asked)
      || sand_request_was_given (self->request, sand_key_named (asked->property.name)))
    return;

  candidates = sand_request_dup_candidates (self->request, sand_key_named (asked->property.name));
  if (candidates->len != 1 || !sand_pending_action_pick (self, candidates->pdata[0]))
    return;

  /* The umpire types a unit's number without looking, and it must not land in a range or a roll. */
  if (self->verdict->type != SAND_VERDICT_READY)
    sand_pending_action_set (self, asked->property.name, NULL);
}

void
sand_pending_action_refresh (SandPendingAction *self)
{
  set_verdict (self, preview (self));
}

static void
forget_roll (SandPendingAction *self, const char *key)
{
  guint index;

  sand_request_type_roll (self->request, key, NULL);
  g_hash_table_remove (self->typed, key);
  if (g_ptr_array_find_with_equal_func (self->keys, key, g_str_equal, &index))
    g_ptr_array_remove_index (self->keys, index);
}

static gboolean
is_nonsense (SandPendingAction *self)
{
  g_autoptr (SandVerdict) verdict = sand_request_preview (self->request);

  return verdict->type == SAND_VERDICT_ERROR;
}

/* Forgets just those results that new facts have made impossible. */
static void
forget_impossible_rolls (SandPendingAction *self)
{
  gboolean facts_at_fault;

  for (guint i = 0; i < self->keys->len; i++)
    sand_request_type_roll (self->request, self->keys->pdata[i], NULL);
  facts_at_fault = is_nonsense (self);

  for (guint i = 0; i < self->keys->len;)
    {
      const char *key = self->keys->pdata[i];

      sand_request_type_roll (self->request, key, sand_pending_action_get_typed (self, key));
      if (!facts_at_fault && is_nonsense (self))
        forget_roll (self, key);
      else
        i++;
    }
}

void
sand_pending_action_catch_up (SandPendingAction *self)
{
  if (self->keys->len > 0 && is_nonsense (self))
    forget_impossible_rolls (self);
  sand_pending_action_refresh (self);
}

void
sand_pending_action_set (SandPendingAction *self, const char *name, SandValue *value)
{
  self->typing = NULL;
  sand_request_set (self->request, sand_key_named (name), value);
  sand_request_recall_of_target (self->request);
  sand_pending_action_catch_up (self);
  g_signal_emit (self, signals[TYPED], 0);
}

void
sand_pending_action_set_typing (SandPendingAction *self, const SandArgument *argument, SandValue *value)
{
  g_clear_pointer (&self->typing_value, sand_value_unref);
  self->typing = argument->property.name;
  self->typing_value = value != NULL ? sand_value_ref (value) : NULL;
  g_signal_emit (self, signals[TYPED], 0);
}

SandValue *
sand_pending_action_get_given (SandPendingAction *self, const char *name)
{
  if (g_strcmp0 (name, self->typing) == 0)
    return self->typing_value;
  return sand_request_was_given (self->request, sand_key_named (name))
           ? sand_request_get (self->request, sand_key_named (name))
           : NULL;
}

gboolean
sand_pending_action_holds_typing (SandPendingAction *self)
{
  const SandAction *action = sand_pending_action_get_action (self);

  /* A new piece's values are no arguments, so its form could not show them again. */
  if (action->flags & SAND_ACTION_ASSIGNS)
    return FALSE;

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    if ((action->arguments[i].property.type == SAND_VALUE_TEXT || sand_pending_action_is_sheet (self))
        && sand_pending_action_get_given (self, action->arguments[i].property.name) != NULL)
      return TRUE;
  return self->keys->len > 0;
}

gboolean
sand_pending_action_has_dice_down (SandPendingAction *self)
{
  for (guint i = 0; i < self->verdict->n_settled; i++)
    if (g_array_index (self->verdict->step->lines, SandLine, i).roll != NULL)
      return TRUE;
  return FALSE;
}

gboolean
sand_pending_action_continues (SandPendingAction *self, SandRequest *request)
{
  const SandAction *action = sand_request_get_action (request);

  if (action != sand_pending_action_get_action (self))
    return FALSE;

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    {
      const char *name = action->arguments[i].property.name;

      if ((sand_request_was_given (request, sand_key_named (name)) || is_selection (&action->arguments[i]))
          && !sand_value_equal (sand_request_get (request, sand_key_named (name)),
                                sand_request_get (self->request, sand_key_named (name))))
        return FALSE;
    }
  return TRUE;
}

gboolean
sand_pending_action_type_roll (SandPendingAction *self, const char *key, const char *result, GError **error)
{
  g_autoptr (SandVerdict) verdict = NULL;

  sand_request_type_roll (self->request, key, result);
  verdict = preview (self);
  if (verdict->type == SAND_VERDICT_ERROR)
    {
      sand_request_type_roll (self->request, key, sand_pending_action_get_typed (self, key));
      return sand_verdict_propagate (verdict, error);
    }

  forget_roll (self, key);
  if (*result != '\0')
    {
      sand_request_type_roll (self->request, key, result);
      g_hash_table_insert (self->typed, g_strdup (key), g_strdup (result));
      g_ptr_array_add (self->keys, g_strdup (key));
    }
  set_verdict (self, g_steal_pointer (&verdict));
  g_signal_emit (self, signals[TYPED], 0);
  return TRUE;
}

GPtrArray *
sand_pending_action_get_typed_keys (SandPendingAction *self)
{
  return self->keys;
}

/* The facts that a sheet's rows have been given, the latest last, or NULL. */
static SandValue *
get_rows (SandPendingAction *self)
{
  return sand_action_find_argument (sand_pending_action_get_action (self), ARG_ROWS) >= 0
           ? sand_pending_action_get_given (self, sand_key_get_name (ARG_ROWS))
           : NULL;
}

gboolean
sand_pending_action_can_undo (SandPendingAction *self)
{
  return self->keys->len > 0 || sand_value_get_length (get_rows (self)) > 0;
}

void
sand_pending_action_undo (SandPendingAction *self)
{
  g_autofree char *key = self->keys->len > 0 ? g_strdup (self->keys->pdata[self->keys->len - 1]) : NULL;

  g_return_if_fail (sand_pending_action_can_undo (self));

  if (key == NULL)
    {
      sand_pending_action_set (
        self, sand_key_get_name (ARG_ROWS),
        sand_value_remove (get_rows (self), sand_value_get_length (get_rows (self)) - 1));
      return;
    }

  forget_roll (self, key);
  sand_pending_action_refresh (self);
  g_signal_emit (self, signals[TAKEN_BACK], 0, key);
  g_signal_emit (self, signals[TYPED], 0);
}

const char *
sand_pending_action_get_typed (SandPendingAction *self, const char *key)
{
  return g_hash_table_lookup (self->typed, key);
}

void
sand_pending_action_throw_next_roll (SandPendingAction *self)
{
  g_return_if_fail (self->verdict->next_roll != NULL);

  sand_request_throw_roll (self->request, self->verdict->next_roll->key);
  sand_pending_action_refresh (self);
  if (self->verdict->type == SAND_VERDICT_READY)
    sand_pending_action_take (self);
}

void
sand_pending_action_allow (SandPendingAction *self)
{
  sand_request_set_forced (self->request, TRUE);
  sand_pending_action_refresh (self);
  if (self->verdict->type == SAND_VERDICT_READY)
    sand_pending_action_take (self);
}

/* Dice that led to a question or an objection have been seen, so later previews must show them too. */
static void
keep_thrown_dice (SandPendingAction *self, const SandVerdict *verdict)
{
  for (guint i = 0; verdict->step != NULL && i < verdict->n_settled; i++)
    {
      const SandRoll *roll = g_array_index (verdict->step->lines, SandLine, i).roll;

      if (roll != NULL && !roll->typed)
        sand_request_throw_roll (self->request, roll->key);
    }
}

gboolean
sand_pending_action_take (SandPendingAction *self)
{
  g_autoptr (SandPendingAction) held = g_object_ref (self);
  g_autoptr (SandVerdict) verdict = NULL;

  if (held->verdict->type == SAND_VERDICT_QUESTION)
    return FALSE;

  held->being_taken = TRUE;
  verdict = sand_request_perform (self->request);
  held->being_taken = FALSE;
  if (verdict->type == SAND_VERDICT_READY)
    return TRUE;

  keep_thrown_dice (self, verdict);
  set_verdict (self, g_steal_pointer (&verdict));
  return FALSE;
}

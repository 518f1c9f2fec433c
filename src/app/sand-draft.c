/* An action that has been begun.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-draft.h"

struct _SandDraft
{
  GObject parent_instance;

  SandRequest *request;
  SandVerdict *verdict;
  GHashTable *typed; /* a roll's key → its result */
  gboolean being_taken;
};

G_DEFINE_FINAL_TYPE (SandDraft, sand_draft, G_TYPE_OBJECT)

enum
{
  CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
set_verdict (SandDraft *self, SandVerdict *verdict)
{
  g_autoptr (SandVerdict) old = self->verdict;

  self->verdict = verdict;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
sand_draft_finalize (GObject *object)
{
  SandDraft *self = SAND_DRAFT (object);

  g_clear_pointer (&self->verdict, sand_verdict_free);
  sand_request_unref (self->request);
  g_hash_table_unref (self->typed);

  G_OBJECT_CLASS (sand_draft_parent_class)->finalize (object);
}

static void
sand_draft_class_init (SandDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_draft_finalize;

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
sand_draft_init (SandDraft *self)
{
  self->typed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

SandDraft *
sand_draft_new (SandRequest *request)
{
  SandDraft *self = g_object_new (SAND_TYPE_DRAFT, NULL);

  self->request = sand_request_ref (request);
  sand_request_read_single_dice_as_faces (request);
  self->verdict = sand_request_preview (request);
  return self;
}

SandRequest *
sand_draft_get_request (SandDraft *self)
{
  return self->request;
}

const SandAction *
sand_draft_get_action (SandDraft *self)
{
  return sand_request_get_action (self->request);
}

const SandVerdict *
sand_draft_get_verdict (SandDraft *self)
{
  return self->verdict;
}

SandPiece *
sand_draft_get_actor (SandDraft *self)
{
  if (!sand_action_takes_piece (sand_draft_get_action (self)))
    return NULL;
  return sand_request_get_piece (self->request, "piece");
}

gboolean
sand_draft_is_sheet (SandDraft *self)
{
  return (sand_draft_get_action (self)->flags & SAND_ACTION_SHEET) && sand_draft_get_actor (self) == NULL;
}

gboolean
sand_draft_is_being_taken (SandDraft *self)
{
  return self->being_taken;
}

static gboolean
is_selection (const SandArgument *argument)
{
  return g_str_equal (argument->property.name, "piece") || g_str_equal (argument->property.name, "pieces");
}

gboolean
sand_draft_shows (SandDraft *self, const SandArgument *argument)
{
  if (argument == self->verdict->question)
    return TRUE;
  if (is_selection (argument) || (argument->property.flags & SAND_INTERNAL))
    return FALSE;
  if (argument->asked)
    return sand_request_was_given (self->request, argument->property.name);
  return argument->matters == NULL || argument->matters (self->request);
}

static gboolean
can_be_picked (const SandArgument *argument)
{
  return argument->property.type == SAND_VALUE_PIECE || argument->property.type == SAND_VALUE_POINT;
}

const SandArgument *
sand_draft_get_wanted (SandDraft *self)
{
  const SandAction *action = sand_draft_get_action (self);

  if (self->verdict->question != NULL && can_be_picked (self->verdict->question))
    return self->verdict->question;
  if (sand_draft_is_sheet (self))
    return NULL;

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    if (can_be_picked (&action->arguments[i]) && sand_draft_shows (self, &action->arguments[i]))
      return &action->arguments[i];
  return NULL;
}

/* A piece that does not suit is taken, for the rule to object to, if it answers a question or is an enemy. */
static gboolean
could_be_allowed (SandDraft *self, const SandArgument *wanted, SandPiece *piece)
{
  const char *kinds = wanted->property.kinds;
  SandPiece *actor = sand_draft_get_actor (self);
  gboolean enemy = actor != NULL && sand_piece_get_side (piece) != sand_piece_get_side (actor);

  return (wanted == self->verdict->question || enemy) && piece != actor
         && (kinds == NULL || sand_is_kind (piece, kinds));
}

gboolean
sand_draft_pick (SandDraft *self, SandPiece *piece)
{
  const SandArgument *wanted = sand_draft_get_wanted (self);

  if (wanted == NULL || wanted->property.type != SAND_VALUE_PIECE)
    return FALSE;
  if (!sand_request_suits (self->request, wanted->property.name, piece)
      && !could_be_allowed (self, wanted, piece))
    return FALSE;

  sand_draft_set (self, wanted->property.name, sand_value_new_text (sand_get_id (piece)));
  return TRUE;
}

void
sand_draft_refresh (SandDraft *self)
{
  set_verdict (self, sand_request_preview (self->request));
}

void
sand_draft_set (SandDraft *self, const char *name, SandValue *value)
{
  GHashTableIter iter;
  gpointer key;

  sand_request_set (self->request, name, value);
  sand_draft_refresh (self);
  if (self->verdict->type != SAND_VERDICT_ERROR || g_hash_table_size (self->typed) == 0)
    return;

  /* What was typed may be impossible with the new facts. */
  g_hash_table_iter_init (&iter, self->typed);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    sand_request_type_roll (self->request, key, NULL);
  g_hash_table_remove_all (self->typed);
  sand_draft_refresh (self);
}

gboolean
sand_draft_type_roll (SandDraft *self, const char *key, const char *result, GError **error)
{
  g_autoptr (SandVerdict) verdict = NULL;

  sand_request_type_roll (self->request, key, result);
  verdict = sand_request_preview (self->request);
  if (verdict->type == SAND_VERDICT_ERROR)
    {
      sand_request_type_roll (self->request, key, sand_draft_get_typed (self, key));
      return sand_verdict_propagate (verdict, error);
    }

  if (*result == '\0')
    g_hash_table_remove (self->typed, key);
  else
    g_hash_table_insert (self->typed, g_strdup (key), g_strdup (result));
  set_verdict (self, g_steal_pointer (&verdict));
  return TRUE;
}

const char *
sand_draft_get_typed (SandDraft *self, const char *key)
{
  return g_hash_table_lookup (self->typed, key);
}

void
sand_draft_throw_next_roll (SandDraft *self)
{
  g_return_if_fail (self->verdict->next_roll != NULL);

  sand_request_throw_roll (self->request, self->verdict->next_roll->key);
  sand_draft_refresh (self);
  if (self->verdict->type == SAND_VERDICT_READY)
    sand_draft_take (self);
}

void
sand_draft_allow (SandDraft *self)
{
  sand_request_set_forced (self->request, TRUE);
  sand_draft_refresh (self);
  if (self->verdict->type == SAND_VERDICT_READY)
    sand_draft_take (self);
}

/* Dice that led to a question or an objection have been seen, so later previews must show them too. */
static void
keep_thrown_dice (SandDraft *self, const SandVerdict *verdict)
{
  for (guint i = 0; verdict->step != NULL && i < verdict->n_settled; i++)
    {
      const SandRoll *roll = g_array_index (verdict->step->lines, SandLine, i).roll;

      if (roll != NULL && !roll->typed)
        sand_request_throw_roll (self->request, roll->key);
    }
}

gboolean
sand_draft_take (SandDraft *self)
{
  g_autoptr (SandDraft) held = g_object_ref (self);
  g_autoptr (SandVerdict) verdict = NULL;

  held->being_taken = TRUE;
  verdict = sand_request_perform (self->request);
  held->being_taken = FALSE;
  if (verdict->type == SAND_VERDICT_READY)
    return TRUE;

  keep_thrown_dice (self, verdict);
  set_verdict (self, g_steal_pointer (&verdict));
  return FALSE;
}

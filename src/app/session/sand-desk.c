/* What the umpire has in hand.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-desk.h"

#include "sand-settings.h"

struct _SandDesk
{
  GObject parent_instance;

  SandGame *game;
  SandView *view;
  GPtrArray *selection;
  GHashTable *selected; /* the same pieces, as a set */
  SandSide *side;       /* selected in place of any piece */
  SandDraft *draft;
  SandPiece *up;       /* that the prompt last named */
  GPtrArray *put_away; /* drafts that were closed with typing in them */
  SandTypedEdit edit;
  gboolean stepping;
};

G_DEFINE_FINAL_TYPE (SandDesk, sand_desk, G_TYPE_OBJECT)

enum
{
  SELECTION_CHANGED,
  DRAFT_CHANGED,
  STEPPED,
  NOTICE,
  FLUSH,
  TYPED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

void
sand_desk_flush (SandDesk *self)
{
  /* No step can be taken while another is being announced. */
  if (!self->stepping)
    g_signal_emit (self, signals[FLUSH], 0);
}

static void
on_typed (SandDesk *self)
{
  g_signal_emit (self, signals[TYPED], 0);
}

static void
set_draft (SandDesk *self, SandDraft *draft)
{
  if (draft == self->draft)
    return;

  sand_desk_flush (self);
  if (self->draft != NULL)
    {
      g_signal_handlers_disconnect_by_func (self->draft, on_typed, self);
      if (!sand_draft_is_being_taken (self->draft) && sand_draft_holds_typing (self->draft))
        g_ptr_array_add (self->put_away, g_object_ref (self->draft));
    }

  g_set_object (&self->draft, draft);
  if (draft != NULL)
    {
      g_ptr_array_remove (self->put_away, draft);
      g_signal_connect_object (draft, "typed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
    }
  g_signal_emit (self, signals[DRAFT_CHANGED], 0);
}

/* The draft of @request that has been typed in, if there is one, and otherwise a new one. */
static SandDraft *
dup_draft (SandDesk *self, SandRequest *request)
{
  sand_desk_flush (self);
  if (self->draft != NULL && sand_draft_holds_typing (self->draft)
      && sand_draft_continues (self->draft, request))
    return g_object_ref (self->draft);

  for (guint i = self->put_away->len; i-- > 0;)
    if (sand_draft_continues (self->put_away->pdata[i], request))
      {
        SandDraft *draft = g_ptr_array_steal_index (self->put_away, i);

        sand_request_set_forced (sand_draft_get_request (draft), FALSE);
        sand_draft_refresh (draft);
        return draft;
      }
  return sand_draft_new (request);
}

/* Dice are typed for one moment of play. A note's words keep, and a sheet waits while single pieces act. */
static gboolean
outlasts (SandDraft *draft, SandStep *step, const SandAction *action)
{
  if ((sand_draft_get_action (draft)->flags & SAND_ACTION_UMPIRE)
      && sand_draft_get_typed_keys (draft)->len == 0)
    return TRUE;
  return action != NULL
         && ((action->flags & SAND_ACTION_UMPIRE && !g_str_equal (action->name, "autoplay"))
             || (sand_draft_is_sheet (draft) && sand_node_lookup (step->arguments, "piece") != NULL));
}

static void
forget_typed_edit (SandDesk *self)
{
  g_clear_object (&self->edit.entity);
  g_clear_pointer (&self->edit.value, sand_value_unref);
}

static void
set_selection (SandDesk *self, GPtrArray *pieces, SandSide *side)
{
  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();

  /* An edit that is flushed may change the selection, of which @pieces may be the array. */
  if (pieces != NULL)
    g_ptr_array_extend (wanted, pieces, NULL, NULL);
  sand_desk_flush (self);
  forget_typed_edit (self);

  g_autoptr (GPtrArray) old = self->selection;

  self->selection = g_ptr_array_new_with_free_func (g_object_unref);
  self->side = side;
  g_hash_table_remove_all (self->selected);
  for (guint i = 0; i < wanted->len; i++)
    if (sand_piece_is_in_game (wanted->pdata[i]) && g_hash_table_add (self->selected, wanted->pdata[i]))
      g_ptr_array_add (self->selection, g_object_ref (wanted->pdata[i]));

  if (self->draft != NULL && !sand_draft_is_sheet (self->draft))
    sand_desk_cancel (self);
  g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}

static gboolean
adds_or_removes (SandStep *step)
{
  for (guint i = 0; i < step->changes->len; i++)
    if (g_array_index (step->changes, SandChange, i).type != SAND_CHANGE_VALUE)
      return TRUE;
  return FALSE;
}

static SandEntity *
find_added (SandStep *step)
{
  for (guint i = 0; i < step->changes->len; i++)
    if (g_array_index (step->changes, SandChange, i).type == SAND_CHANGE_ADD)
      return g_array_index (step->changes, SandChange, i).entity;
  return NULL;
}

/* Selects a piece as its turn comes, and then leaves the selection to the umpire. */
static void
follow_prompt (SandDesk *self)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (self->view);

  if (g_set_object (&self->up, prompt->piece) && self->up != NULL)
    sand_desk_select (self, self->up);
}

static void
on_stepped (SandDesk *self, SandStep *step, SandMotion motion)
{
  gboolean reshaped = adds_or_removes (step);
  const SandAction *action = sand_rules_lookup_action (sand_game_get_rules (self->game), step->action);

  self->stepping = TRUE;
  forget_typed_edit (self);

  /* A draft outlives an edit or a placing, which is how the umpire corrects its facts, but no other step. */
  if (self->draft != NULL)
    {
      if (motion != SAND_MOTION_DO || reshaped || sand_draft_is_being_taken (self->draft) || action == NULL
          || !(action->flags & SAND_ACTION_UMPIRE))
        sand_desk_cancel (self);
      else
        sand_draft_refresh (self->draft);
    }

  for (guint i = self->put_away->len; i-- > 0;)
    if (!outlasts (self->put_away->pdata[i], step, action))
      g_ptr_array_remove_index (self->put_away, i);

  if (motion == SAND_MOTION_DO && g_str_equal (step->action, "add"))
    sand_desk_select (self, find_added (step));
  else if (reshaped)
    set_selection (self, self->selection, self->side);
  follow_prompt (self);
  g_signal_emit (self, signals[STEPPED], 0, step, motion);
  self->stepping = FALSE;
}

static void
on_set_aside (SandDesk *self, guint id)
{
  SandHistory *history = sand_game_get_history (self->game);
  g_autofree char *sentence = NULL;
  SandBranch branch;

  if (!sand_history_find_branch (history, id, &branch))
    return;

  sentence = sand_format (NP_ ("{n} step has been set aside. The history can restore it.",
                               "{n} steps have been set aside. The history can restore them."),
                          MAX (branch.n_steps, 1));
  sand_desk_notify (self, sentence);
}

static void
sand_desk_finalize (GObject *object)
{
  SandDesk *self = SAND_DESK (object);

  g_clear_object (&self->draft);
  g_clear_object (&self->up);
  g_ptr_array_unref (self->put_away);
  forget_typed_edit (self);
  g_ptr_array_unref (self->selection);
  g_hash_table_unref (self->selected);
  g_object_unref (self->view);
  g_object_unref (self->game);

  G_OBJECT_CLASS (sand_desk_parent_class)->finalize (object);
}

static void
sand_desk_class_init (SandDeskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_desk_finalize;

  signals[SELECTION_CHANGED] = g_signal_new ("selection-changed", G_TYPE_FROM_CLASS (klass),
                                             G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[DRAFT_CHANGED] = g_signal_new ("draft-changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[STEPPED] = g_signal_new ("stepped", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, SAND_TYPE_STEP, G_TYPE_INT);
  signals[NOTICE] = g_signal_new ("notice", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[FLUSH] =
    g_signal_new ("flush", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[TYPED] =
    g_signal_new ("typed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sand_desk_init (SandDesk *self)
{
  self->selection = g_ptr_array_new ();
  self->selected = g_hash_table_new (NULL, NULL);
  self->put_away = g_ptr_array_new_with_free_func (g_object_unref);
}

SandDesk *
sand_desk_new (SandGame *game)
{
  SandDesk *self = g_object_new (SAND_TYPE_DESK, NULL);

  self->game = g_object_ref (game);
  self->view = sand_view_new_for_umpire (game);
  g_signal_connect_object (game, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sand_game_get_history (game), "set-aside", G_CALLBACK (on_set_aside), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
sand_desk_begin (SandDesk *self)
{
  follow_prompt (self);
}

SandGame *
sand_desk_get_game (SandDesk *self)
{
  return self->game;
}

SandView *
sand_desk_get_view (SandDesk *self)
{
  return self->view;
}

GPtrArray *
sand_desk_get_selection (SandDesk *self)
{
  return self->selection;
}

gboolean
sand_desk_is_selected (SandDesk *self, gpointer entity)
{
  return entity == self->side || g_hash_table_contains (self->selected, entity);
}

SandPiece *
sand_desk_get_piece (SandDesk *self)
{
  return self->selection->len == 1 ? self->selection->pdata[0] : NULL;
}

SandEntity *
sand_desk_get_subject (SandDesk *self)
{
  if (self->selection->len > 0)
    return SAND_ENTITY (sand_desk_get_piece (self));
  return self->side != NULL ? SAND_ENTITY (self->side) : SAND_ENTITY (self->game);
}

void
sand_desk_select (SandDesk *self, gpointer entity)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  if (SAND_IS_PIECE (entity))
    g_ptr_array_add (pieces, entity);
  set_selection (self, pieces, SAND_IS_SIDE (entity) ? entity : NULL);
}

void
sand_desk_select_pieces (SandDesk *self, GPtrArray *pieces)
{
  set_selection (self, pieces, NULL);
}

void
sand_desk_choose (SandDesk *self, SandPiece *piece)
{
  if (self->draft == NULL || !sand_draft_pick (self->draft, piece))
    sand_desk_select (self, piece);
}

SandDraft *
sand_desk_get_draft (SandDesk *self)
{
  return self->draft;
}

void
sand_desk_cancel (SandDesk *self)
{
  set_draft (self, NULL);
}

static void
open_draft (SandDesk *self, SandDraft *draft)
{
  SandPiece *actor = sand_draft_get_actor (draft);

  if (actor != NULL && actor != sand_desk_get_piece (self))
    sand_desk_select (self, actor);
  set_draft (self, draft);
}

/* Whether it can be taken with no word from the umpire. A real card is typed in the sequencer instead. */
static gboolean
is_plain (SandDraft *draft)
{
  const SandVerdict *verdict = sand_draft_get_verdict (draft);

  return verdict->type == SAND_VERDICT_READY
         || (verdict->type == SAND_VERDICT_ROLL
             && (verdict->next_roll->dice.type == SAND_DICE_CARD
                 || sand_draft_get_action (draft)->flags & SAND_ACTION_INSTANT
                 || !sand_settings_ask_for_dice ()));
}

static gboolean
has_facts (SandDraft *draft)
{
  const SandAction *action = sand_draft_get_action (draft);

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    if (sand_draft_shows (draft, &action->arguments[i]))
      return TRUE;
  return FALSE;
}

/* No button or key takes it unseen if its defaults would stand for a decision, or if it has been typed in. */
static gboolean
needs_form (SandDraft *draft)
{
  return (sand_draft_get_action (draft)->flags & SAND_ACTION_DECIDES) || sand_draft_holds_typing (draft);
}

static void
take (SandDesk *self, SandDraft *draft)
{
  const SandVerdict *verdict;

  if (sand_draft_take (draft))
    return;

  verdict = sand_draft_get_verdict (draft);
  if (verdict->type == SAND_VERDICT_ERROR)
    sand_desk_notify (self, verdict->message);
  else
    open_draft (self, draft);
}

void
sand_desk_start (SandDesk *self, const SandAction *action, gboolean for_selection)
{
  g_autoptr (SandRequest) request = NULL;
  g_autoptr (SandDraft) draft = NULL;

  if (for_selection && sand_action_takes_pieces (action))
    request = sand_request_new_for_pieces (self->game, action, self->selection);
  else
    request = sand_request_new (self->game, action);
  if (for_selection && sand_action_takes_piece (action) && sand_desk_get_piece (self) != NULL)
    sand_request_set_piece (request, "piece", sand_desk_get_piece (self));

  draft = dup_draft (self, request);
  if (is_plain (draft) && !has_facts (draft) && !needs_form (draft))
    take (self, draft);
  else
    open_draft (self, draft);
}

void
sand_desk_unfold (SandDesk *self, SandRequest *request)
{
  g_autoptr (SandDraft) draft = sand_draft_new (request);

  open_draft (self, draft);
}

void
sand_desk_propose (SandDesk *self, SandRequest *request)
{
  g_autoptr (SandDraft) draft = dup_draft (self, request);

  /* The result of an instant action shows in its piece's inspector. */
  if (sand_request_get_action (request)->flags & SAND_ACTION_INSTANT)
    sand_desk_select (self, sand_draft_get_actor (draft));
  if (!needs_form (draft)
      && (is_plain (draft) || (sand_request_get_action (request)->flags & SAND_ACTION_BRISK)))
    take (self, draft);
  else
    open_draft (self, draft);
}

void
sand_desk_perform (SandDesk *self, SandRequest *request)
{
  g_autoptr (SandDraft) draft = NULL;

  sand_desk_flush (self);
  draft = sand_draft_new (request);

  take (self, draft);
}

void
sand_desk_drag (SandDesk *self, GPtrArray *pieces, SandPoint by)
{
  g_autoptr (SandRequest) request = sand_request_new_drag (pieces, by);
  g_autoptr (SandDraft) draft = sand_draft_new (request);

  /* The facts that its open form has been given still hold. */
  if (self->draft != NULL && sand_draft_get_action (self->draft) == sand_draft_get_action (draft)
      && sand_draft_get_actor (self->draft) == pieces->pdata[0])
    {
      g_set_object (&draft, self->draft);
      sand_request_set_forced (sand_draft_get_request (draft), FALSE);
      sand_draft_set (draft, "to", sand_value_ref (sand_request_get (request, "to")));
    }

  if (is_plain (draft))
    take (self, draft);
  else
    open_draft (self, draft);
}

void
sand_desk_edit (SandDesk *self, gpointer entity, const char *name, SandValue *value)
{
  g_autoptr (SandRequest) request = sand_request_new_edit (entity, name, value);

  sand_desk_perform (self, request);
}

void
sand_desk_set_typed_edit (SandDesk *self, SandEntity *entity, const char *name, SandValue *value)
{
  g_autoptr (SandValue) present = sand_dup (entity, name);

  forget_typed_edit (self);
  if (!sand_value_equal (value, present))
    self->edit = (SandTypedEdit){ g_object_ref (entity), g_intern_string (name),
                                  value != NULL ? sand_value_ref (value) : NULL };
  on_typed (self);
}

const SandTypedEdit *
sand_desk_get_typed_edit (SandDesk *self)
{
  return self->edit.entity != NULL ? &self->edit : NULL;
}

GPtrArray *
sand_desk_get_put_away (SandDesk *self)
{
  return self->put_away;
}

void
sand_desk_restore (SandDesk *self, SandDraft *draft, gboolean open)
{
  if (open)
    open_draft (self, draft);
  else
    g_ptr_array_add (self->put_away, g_object_ref (draft));
}

void
sand_desk_notify (SandDesk *self, const char *sentence)
{
  g_signal_emit (self, signals[NOTICE], 0, sentence);
}

gboolean
sand_action_takes_pieces (const SandAction *action)
{
  return sand_action_find_argument (action, "pieces") == 0;
}

gboolean
sand_step_is_sheet (SandStep *step, SandGame *game)
{
  const SandAction *action = sand_rules_lookup_action (sand_game_get_rules (game), step->action);

  return action != NULL && (action->flags & SAND_ACTION_SHEET)
         && sand_node_lookup (step->arguments, "piece") == NULL;
}

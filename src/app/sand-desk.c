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
  SandPiece *up; /* that the prompt last named */
};

G_DEFINE_FINAL_TYPE (SandDesk, sand_desk, G_TYPE_OBJECT)

enum
{
  SELECTION_CHANGED,
  DRAFT_CHANGED,
  STEPPED,
  NOTICE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
set_draft (SandDesk *self, SandDraft *draft)
{
  if (g_set_object (&self->draft, draft))
    g_signal_emit (self, signals[DRAFT_CHANGED], 0);
}

static void
set_selection (SandDesk *self, GPtrArray *pieces, SandSide *side)
{
  g_autoptr (GPtrArray) old = self->selection;

  self->selection = g_ptr_array_new_with_free_func (g_object_unref);
  self->side = side;
  g_hash_table_remove_all (self->selected);
  for (guint i = 0; pieces != NULL && i < pieces->len; i++)
    if (sand_piece_is_in_game (pieces->pdata[i]) && g_hash_table_add (self->selected, pieces->pdata[i]))
      g_ptr_array_add (self->selection, g_object_ref (pieces->pdata[i]));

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

  /* A draft outlives an edit or a drag, which is how the umpire corrects its facts, but no other step. */
  if (self->draft != NULL)
    {
      const SandAction *action = sand_rules_lookup_action (sand_game_get_rules (self->game), step->action);

      if (motion != SAND_MOTION_DO || reshaped || sand_draft_is_being_taken (self->draft) || action == NULL
          || !(action->flags & SAND_ACTION_UMPIRE))
        sand_desk_cancel (self);
      else
        sand_draft_refresh (self->draft);
    }

  if (motion == SAND_MOTION_DO && g_str_equal (step->action, "add"))
    sand_desk_select (self, find_added (step));
  else if (reshaped)
    set_selection (self, self->selection, self->side);
  follow_prompt (self);
  g_signal_emit (self, signals[STEPPED], 0, step, motion);
}

/* Rolling again sets the first throw aside, which is no news. */
static void
on_set_aside (SandDesk *self, guint id)
{
  SandHistory *history = sand_game_get_history (self->game);
  g_autofree char *sentence = NULL;
  SandBranch branch;

  if (sand_history_peek_undo (history)->throws > 0 || !sand_history_find_branch (history, id, &branch))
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
}

static void
sand_desk_init (SandDesk *self)
{
  self->selection = g_ptr_array_new ();
  self->selected = g_hash_table_new (NULL, NULL);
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

  draft = sand_draft_new (request);
  if (is_plain (draft) && !has_facts (draft))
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
  g_autoptr (SandDraft) draft = sand_draft_new (request);

  /* The result of an instant action shows in its piece's inspector. */
  if (sand_request_get_action (request)->flags & SAND_ACTION_INSTANT)
    sand_desk_select (self, sand_draft_get_actor (draft));
  if (is_plain (draft) || (sand_request_get_action (request)->flags & SAND_ACTION_BRISK))
    take (self, draft);
  else
    open_draft (self, draft);
}

void
sand_desk_perform (SandDesk *self, SandRequest *request)
{
  g_autoptr (SandDraft) draft = sand_draft_new (request);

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

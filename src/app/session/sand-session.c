/* What the umpire has in hand.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-session.h"

#include "sand-drag.h"
#include "sand-settings.h"
#include "sand-umpire.h"

struct _SandSession
{
  GObject parent_instance;

  SandGame *game;
  SandView *view;
  GPtrArray *selection;
  GHashTable *selected; /* the same pieces, as a set */
  SandSide *side;       /* selected in place of any piece */
  SandPendingAction *pending;
  SandPiece *up; /* that the prompt last named */
  gboolean follows_prompt;
  SandSheetTexts *sheet_texts;
  GPtrArray *put_away; /* pending actions that were closed with typing in them */
  SandTypedEdit edit;
  SandServer *server;
  gboolean stepping;
  gboolean players_step;
};

G_DEFINE_FINAL_TYPE (SandSession, sand_session, G_TYPE_OBJECT)

enum
{
  SELECTION_CHANGED,
  PENDING_CHANGED,
  STEPPED,
  NOTICE,
  FLUSH,
  TYPED,
  N_SIGNALS,
};

enum
{
  PROP_SUBJECT = 1,
  N_PROPERTIES,
};

static guint signals[N_SIGNALS];
static GParamSpec *properties[N_PROPERTIES];

void
sand_session_flush (SandSession *self)
{
  /* No step can be taken while another is being announced. */
  if (!self->stepping)
    g_signal_emit (self, signals[FLUSH], 0);
}

static void
on_typed (SandSession *self)
{
  g_signal_emit (self, signals[TYPED], 0);
}

static void
set_pending (SandSession *self, SandPendingAction *pending)
{
  if (pending == self->pending)
    return;

  sand_session_flush (self);
  if (self->pending != NULL)
    {
      g_signal_handlers_disconnect_by_func (self->pending, on_typed, self);
      if (!sand_pending_action_is_being_taken (self->pending)
          && sand_pending_action_holds_typing (self->pending))
        g_ptr_array_add (self->put_away, g_object_ref (self->pending));
    }

  g_set_object (&self->pending, pending);
  if (pending != NULL)
    {
      g_ptr_array_remove (self->put_away, pending);
      g_signal_connect_object (pending, "typed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
    }
  g_signal_emit (self, signals[PENDING_CHANGED], 0);
}

/* The pending action of @request that has been typed in, if there is one, and otherwise a new one. */
static SandPendingAction *
dup_pending (SandSession *self, SandRequest *request)
{
  sand_session_flush (self);
  if (self->pending != NULL && sand_pending_action_holds_typing (self->pending)
      && sand_pending_action_continues (self->pending, request))
    return g_object_ref (self->pending);

  for (guint i = self->put_away->len; i-- > 0;)
    if (sand_pending_action_continues (self->put_away->pdata[i], request))
      {
        SandPendingAction *pending = g_ptr_array_steal_index (self->put_away, i);

        sand_request_set_forced (sand_pending_action_get_request (pending), FALSE);
        sand_pending_action_refresh (pending);
        return pending;
      }
  return sand_pending_action_new (request);
}

/* Dice are typed for one moment of play. A note's words keep, and a sheet waits while single pieces act. */
static gboolean
outlasts (SandPendingAction *pending, SandStep *step, const SandAction *action)
{
  if ((sand_pending_action_get_action (pending)->flags & SAND_ACTION_UMPIRE)
      && sand_pending_action_get_typed_keys (pending)->len == 0)
    return TRUE;
  return action != NULL
         && ((action->flags & SAND_ACTION_UMPIRE && !g_str_equal (action->name, "autoplay"))
             || (sand_pending_action_is_sheet (pending)
                 && sand_node_lookup (step->arguments, "piece") != NULL));
}

static void
forget_typed_edit (SandSession *self)
{
  g_clear_object (&self->edit.entity);
  g_clear_pointer (&self->edit.value, sand_value_unref);
}

static void
set_selection (SandSession *self, GPtrArray *pieces, SandSide *side)
{
  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();

  /* An edit that is flushed may change the selection, of which @pieces may be the array. */
  if (pieces != NULL)
    g_ptr_array_extend (wanted, pieces, NULL, NULL);
  sand_session_flush (self);
  forget_typed_edit (self);

  g_autoptr (GPtrArray) old = self->selection;

  self->selection = g_ptr_array_new_with_free_func (g_object_unref);
  self->side = side;
  g_hash_table_remove_all (self->selected);
  for (guint i = 0; i < wanted->len; i++)
    if (sand_piece_is_in_game (wanted->pdata[i]) && g_hash_table_add (self->selected, wanted->pdata[i]))
      g_ptr_array_add (self->selection, g_object_ref (wanted->pdata[i]));

  if (self->pending != NULL && !sand_pending_action_is_sheet (self->pending))
    sand_session_cancel (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUBJECT]);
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
follow_prompt (SandSession *self)
{
  g_autoptr (SandPrompt) prompt = self->follows_prompt ? sand_prompt_new (self->view) : NULL;

  if (prompt != NULL && g_set_object (&self->up, prompt->piece) && self->up != NULL)
    sand_session_select (self, self->up);
}

static void
follow_umpires_step (SandSession *self, SandStep *step, SandMotion motion)
{
  gboolean reshaped = adds_or_removes (step);
  const SandAction *action = sand_rules_lookup_action (sand_game_get_rules (self->game), step->action);

  forget_typed_edit (self);

  /* A pending action outlives an edit or a placing, which is how the umpire corrects its facts, but no other
   * step. */
  if (self->pending != NULL)
    {
      if (motion != SAND_MOTION_DO || reshaped || sand_pending_action_is_being_taken (self->pending)
          || action == NULL || !(action->flags & SAND_ACTION_UMPIRE))
        sand_session_cancel (self);
      else
        sand_pending_action_refresh (self->pending);
    }

  for (guint i = self->put_away->len; i-- > 0;)
    if (!outlasts (self->put_away->pdata[i], step, action))
      g_ptr_array_remove_index (self->put_away, i);

  if (motion == SAND_MOTION_DO && g_str_equal (step->action, "add"))
    sand_session_select (self, find_added (step));
  else if (reshaped)
    set_selection (self, self->selection, self->side);
  follow_prompt (self);
}

/* All stays in hand, unless a selected piece has left the game. */
static void
follow_players_step (SandSession *self)
{
  for (guint i = 0; i < self->selection->len; i++)
    if (!sand_piece_is_in_game (self->selection->pdata[i]))
      {
        set_selection (self, self->selection, self->side);
        break;
      }

  if (self->pending != NULL)
    sand_pending_action_catch_up (self->pending);
}

static void
on_stepped (SandSession *self, SandStep *step, SandMotion motion)
{
  self->stepping = TRUE;
  self->players_step = motion == SAND_MOTION_DO && step->giver != NULL
                       && !(self->pending != NULL && sand_pending_action_is_being_taken (self->pending));
  if (self->players_step)
    follow_players_step (self);
  else
    follow_umpires_step (self, step, motion);

  g_signal_emit (self, signals[STEPPED], 0, step, motion);
  self->stepping = self->players_step = FALSE;
}

static void
on_set_aside (SandSession *self, guint id)
{
  SandHistory *history = sand_game_get_history (self->game);
  g_autofree char *sentence = NULL;
  SandBranch branch;

  if (!sand_history_find_branch (history, id, &branch))
    return;

  sentence = sand_format (NP_ ("{n} step has been set aside. The history can restore it.",
                               "{n} steps have been set aside. The history can restore them."),
                          MAX (branch.n_steps, 1));
  sand_session_notify (self, sentence);
}

static void
sand_session_finalize (GObject *object)
{
  SandSession *self = SAND_SESSION (object);

  g_clear_object (&self->pending);
  g_clear_object (&self->up);
  g_ptr_array_unref (self->put_away);
  g_object_unref (self->sheet_texts);
  forget_typed_edit (self);
  g_ptr_array_unref (self->selection);
  g_hash_table_unref (self->selected);
  g_object_unref (self->view);
  g_object_unref (self->game);

  G_OBJECT_CLASS (sand_session_parent_class)->finalize (object);
}

static void
sand_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SUBJECT)
    g_value_set_object (value, sand_session_get_subject (SAND_SESSION (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_session_class_init (SandSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_session_finalize;
  G_OBJECT_CLASS (klass)->get_property = sand_session_get_property;

  properties[PROP_SUBJECT] =
    g_param_spec_object ("subject", NULL, NULL, SAND_TYPE_ENTITY, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPERTIES, properties);

  signals[SELECTION_CHANGED] = g_signal_new ("selection-changed", G_TYPE_FROM_CLASS (klass),
                                             G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[PENDING_CHANGED] = g_signal_new ("pending-changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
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
sand_session_init (SandSession *self)
{
  self->selection = g_ptr_array_new ();
  self->selected = g_hash_table_new (NULL, NULL);
  self->sheet_texts = sand_sheet_texts_new ();
  self->put_away = g_ptr_array_new_with_free_func (g_object_unref);
}

SandSession *
sand_session_new (SandGame *game)
{
  SandSession *self = g_object_new (SAND_TYPE_SESSION, NULL);

  self->game = g_object_ref (game);
  self->view = sand_view_new_for_umpire (game);
  g_signal_connect_object (game, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sand_game_get_history (game), "set-aside", G_CALLBACK (on_set_aside), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
sand_session_follow_prompt (SandSession *self, gboolean follow)
{
  self->follows_prompt = follow;
  if (self->pending != NULL)
    return;

  if (!follow && self->up != NULL && self->up == sand_session_get_piece (self))
    sand_session_select (self, NULL);
  if (!follow)
    g_clear_object (&self->up);
  follow_prompt (self);
}

SandGame *
sand_session_get_game (SandSession *self)
{
  return self->game;
}

SandView *
sand_session_get_view (SandSession *self)
{
  return self->view;
}

void
sand_session_set_server (SandSession *self, SandServer *server)
{
  self->server = server;
}

SandLink *
sand_session_find_answerer (SandSession *self)
{
  return self->server != NULL && self->pending != NULL
           ? sand_server_find_answerer (self->server, sand_pending_action_get_verdict (self->pending))
           : NULL;
}

void
sand_session_hand_over (SandSession *self)
{
  g_autoptr (SandPendingAction) pending = NULL;
  SandLink *answerer;

  sand_session_flush (self);
  answerer = sand_session_find_answerer (self);
  if (answerer == NULL)
    return;

  pending = g_object_ref (self->pending);
  sand_session_discard (self, pending);
  sand_server_hand_over (self->server, sand_pending_action_get_request (pending), answerer);
}

gboolean
sand_session_is_players_step (SandSession *self)
{
  return self->players_step;
}

GPtrArray *
sand_session_get_selection (SandSession *self)
{
  return self->selection;
}

gboolean
sand_session_is_selected (SandSession *self, SandAnyEntity entity)
{
  return entity.side == self->side || g_hash_table_contains (self->selected, entity.base);
}

SandPiece *
sand_session_get_piece (SandSession *self)
{
  return self->selection->len == 1 ? self->selection->pdata[0] : NULL;
}

SandEntity *
sand_session_get_subject (SandSession *self)
{
  if (self->selection->len > 0)
    return SAND_ENTITY (sand_session_get_piece (self));
  return self->side != NULL ? SAND_ENTITY (self->side) : SAND_ENTITY (self->game);
}

void
sand_session_select (SandSession *self, SandAnyEntity entity)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  if (SAND_IS_PIECE (entity.base))
    g_ptr_array_add (pieces, entity.base);
  set_selection (self, pieces, SAND_IS_SIDE (entity.base) ? entity.side : NULL);
}

void
sand_session_select_pieces (SandSession *self, GPtrArray *pieces)
{
  set_selection (self, pieces, NULL);
}

void
sand_session_choose (SandSession *self, SandPiece *piece)
{
  if (self->pending == NULL || !sand_pending_action_pick (self->pending, piece))
    sand_session_select (self, piece);
}

SandPendingAction *
sand_session_get_pending (SandSession *self)
{
  return self->pending;
}

void
sand_session_cancel (SandSession *self)
{
  set_pending (self, NULL);
}

void
sand_session_discard (SandSession *self, SandPendingAction *pending)
{
  if (pending == self->pending)
    sand_session_cancel (self);
  g_ptr_array_remove (self->put_away, pending);
}

static void
open_pending (SandSession *self, SandPendingAction *pending)
{
  SandPiece *actor = sand_pending_action_get_actor (pending);

  if (actor != NULL && actor != sand_session_get_piece (self)
      && !(sand_request_is_together (sand_pending_action_get_request (pending))
           && sand_session_is_selected (self, actor)))
    sand_session_select (self, actor);
  sand_pending_action_fill_in (pending);
  set_pending (self, pending);
}

/* Whether it can be taken with no word from the umpire. A real card is typed in the sequencer instead. */
static gboolean
is_plain (SandPendingAction *pending)
{
  const SandVerdict *verdict = sand_pending_action_get_verdict (pending);

  return verdict->type == SAND_VERDICT_READY
         || (verdict->type == SAND_VERDICT_ROLL
             && (verdict->next_roll->dice.type == SAND_DICE_CARD
                 || sand_pending_action_get_action (pending)->flags & SAND_ACTION_INSTANT
                 || !sand_settings_ask_for_dice ()));
}

static gboolean
has_facts (SandPendingAction *pending)
{
  const SandAction *action = sand_pending_action_get_action (pending);

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    if (!action->arguments[i].aside && sand_pending_action_shows (pending, &action->arguments[i]))
      return TRUE;
  return FALSE;
}

/* No button or key takes it unseen if its defaults would stand for a decision, if it would leave something
 * undone, or if it has been typed in. */
static gboolean
needs_form (SandPendingAction *pending)
{
  return (sand_pending_action_get_action (pending)->flags & SAND_ACTION_DECIDES)
         || sand_pending_action_get_verdict (pending)->leftovers != NULL
         || sand_pending_action_holds_typing (pending);
}

static void
take (SandSession *self, SandPendingAction *pending)
{
  const SandVerdict *verdict;

  if (sand_pending_action_take (pending))
    return;

  verdict = sand_pending_action_get_verdict (pending);
  if (verdict->type == SAND_VERDICT_ERROR)
    sand_session_notify (self, verdict->message);
  else
    open_pending (self, pending);
}

static void
give_selection (SandSession *self, SandRequest *request)
{
  g_autoptr (GPtrArray) left_out = g_ptr_array_new ();
  g_autoptr (GPtrArray) able =
    sand_action_dup_able (sand_request_get_action (request), self->selection, left_out);
  g_autofree char *sentence = sand_describe_left_out (left_out);

  if (able->len > 0)
    sand_request_set_actors (request, able);
  if (sentence != NULL)
    sand_session_notify (self, sentence);
}

void
sand_session_start (SandSession *self, const SandAction *action, gboolean for_selection)
{
  g_autoptr (SandRequest) request = NULL;
  g_autoptr (SandPendingAction) pending = NULL;

  if (for_selection && sand_action_takes_pieces (action))
    request = sand_request_new_for_pieces (self->game, action, self->selection);
  else
    request = sand_request_new (self->game, action);
  if (for_selection && sand_action_takes_piece (action) && sand_session_get_piece (self) != NULL)
    sand_request_set_piece (request, ARG_PIECE, sand_session_get_piece (self));
  else if (for_selection && sand_action_can_be_together (action))
    give_selection (self, request);

  pending = dup_pending (self, request);
  if (is_plain (pending) && !has_facts (pending) && !needs_form (pending))
    take (self, pending);
  else
    open_pending (self, pending);
}

void
sand_session_unfold (SandSession *self, SandRequest *request)
{
  g_autoptr (SandPendingAction) pending = sand_pending_action_new (request);

  open_pending (self, pending);
}

void
sand_session_propose (SandSession *self, SandRequest *request)
{
  g_autoptr (SandPendingAction) pending = dup_pending (self, request);

  /* The result of an instant action shows in its piece's inspector. */
  if (sand_request_get_action (request)->flags & SAND_ACTION_INSTANT)
    sand_session_select (self, sand_pending_action_get_actor (pending));
  if (!needs_form (pending)
      && (is_plain (pending) || (sand_request_get_action (request)->flags & SAND_ACTION_BRISK)))
    take (self, pending);
  else
    open_pending (self, pending);
}

void
sand_session_perform (SandSession *self, SandRequest *request)
{
  g_autoptr (SandPendingAction) pending = NULL;

  sand_session_flush (self);
  pending = sand_pending_action_new (request);

  take (self, pending);
}

void
sand_session_drag (SandSession *self, GPtrArray *pieces, SandPoint by)
{
  g_autoptr (SandRequest) request = sand_request_new_drag (pieces, by);
  g_autoptr (SandPendingAction) pending = sand_pending_action_new (request);
  g_autoptr (SandRequest) attack = sand_pending_action_get_verdict (pending)->type == SAND_VERDICT_OBJECTION
                                     ? sand_request_new_attack_by_drag (pieces, by)
                                     : NULL;

  if (attack != NULL)
    {
      sand_session_unfold (self, attack);
      return;
    }

  /* The facts that its open form has been given still hold. */
  if (self->pending != NULL
      && sand_pending_action_get_action (self->pending) == sand_pending_action_get_action (pending)
      && sand_pending_action_get_actor (self->pending) == pieces->pdata[0])
    {
      g_set_object (&pending, self->pending);
      sand_request_set_forced (sand_pending_action_get_request (pending), FALSE);
      sand_pending_action_set (pending, "to", sand_value_ref (sand_request_get (request, ARG_TO)));
    }

  if (is_plain (pending))
    take (self, pending);
  else
    open_pending (self, pending);
}

void
sand_session_edit (SandSession *self, SandAnyEntity entity, const char *name, SandValue *value)
{
  g_autoptr (SandRequest) request = sand_request_new_edit (entity, name, value);

  sand_session_perform (self, request);
}

void
sand_session_set_typed_edit (SandSession *self, SandEntity *entity, const char *name, SandValue *value)
{
  g_autoptr (SandValue) present = sand_dup (entity, sand_key_named (name));

  forget_typed_edit (self);
  if (!sand_value_equal (value, present))
    self->edit = (SandTypedEdit){ g_object_ref (entity), g_intern_string (name),
                                  value != NULL ? sand_value_ref (value) : NULL };
  on_typed (self);
}

const SandTypedEdit *
sand_session_get_typed_edit (SandSession *self)
{
  return self->edit.entity != NULL ? &self->edit : NULL;
}

SandSheetTexts *
sand_session_get_sheet_texts (SandSession *self)
{
  return self->sheet_texts;
}

GPtrArray *
sand_session_get_put_away (SandSession *self)
{
  return self->put_away;
}

void
sand_session_restore (SandSession *self, SandPendingAction *pending, gboolean open)
{
  if (open)
    open_pending (self, pending);
  else
    g_ptr_array_add (self->put_away, g_object_ref (pending));
}

void
sand_session_notify (SandSession *self, const char *sentence)
{
  g_signal_emit (self, signals[NOTICE], 0, sentence);
}

gboolean
sand_action_takes_pieces (const SandAction *action)
{
  return sand_action_find_argument (action, ARG_PIECES) == 0;
}

gboolean
sand_step_is_sheet (SandStep *step, SandGame *game)
{
  const SandAction *action = sand_rules_lookup_action (sand_game_get_rules (game), step->action);

  return action != NULL && (action->flags & SAND_ACTION_SHEET)
         && sand_node_lookup (step->arguments, "piece") == NULL;
}

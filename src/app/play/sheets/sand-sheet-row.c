/* One unit's row on an action's sheet.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-sheet-row.h"

#include "sand-call.h"

#define DIGITS "0123456789"
/* No result of dice that is called out has so many. */
#define DIGITS_OF_NO_ROLL 3

struct _SandSheetRow
{
  GObject parent_instance;

  SandSession *session;
  const SandAction *action;
  SandPiece *piece;
  SandStep *taken;
  gboolean calls_hits;
  char *allowed;     /* the objections that have been overruled */
  GPtrArray *thrown; /* the keys of rolls that led to a question, and so have been seen */

  /* Worked out when they are first wanted. */
  SandRequest *request;
  SandVerdict *verdict;
  GError *error;
};

G_DEFINE_FINAL_TYPE (SandSheetRow, sand_sheet_row, G_TYPE_OBJECT)

void
sand_sheet_row_forget_reading (SandSheetRow *self)
{
  g_clear_pointer (&self->request, sand_request_unref);
  g_clear_pointer (&self->verdict, sand_verdict_free);
  g_clear_error (&self->error);
}

static void
sand_sheet_row_finalize (GObject *object)
{
  SandSheetRow *self = SAND_SHEET_ROW (object);

  sand_sheet_row_forget_reading (self);
  g_object_unref (self->piece);
  g_clear_object (&self->taken);
  g_free (self->allowed);
  g_ptr_array_unref (self->thrown);

  G_OBJECT_CLASS (sand_sheet_row_parent_class)->finalize (object);
}

static void
sand_sheet_row_class_init (SandSheetRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_sheet_row_finalize;
}

static void
sand_sheet_row_init (SandSheetRow *self)
{
  self->thrown = g_ptr_array_new_with_free_func (g_free);
}

SandSheetRow *
sand_sheet_row_new (SandSession *session, const SandAction *action, SandPiece *piece)
{
  SandSheetRow *self = g_object_new (SAND_TYPE_SHEET_ROW, NULL);

  self->session = session;
  self->action = action;
  self->piece = g_object_ref (piece);
  return self;
}

const SandAction *
sand_sheet_row_get_action (SandSheetRow *self)
{
  return self->action;
}

SandPiece *
sand_sheet_row_get_piece (SandSheetRow *self)
{
  return self->piece;
}

const char *
sand_sheet_row_get_text (SandSheetRow *self)
{
  return sand_sheet_texts_get (sand_session_get_sheet_texts (self->session), self->action, self->piece);
}

void
sand_sheet_row_set_text (SandSheetRow *self, const char *text)
{
  if (g_str_equal (text, sand_sheet_row_get_text (self)))
    return;

  sand_sheet_texts_set (sand_session_get_sheet_texts (self->session), self->action, self->piece, text);
  sand_sheet_row_forget_reading (self);
}

SandPiece *
sand_sheet_find_numbered (SandGame *game, const char *text)
{
  gsize length = strspn (text, DIGITS);

  if (length == 0
      || (text[length] != ' ' && text[length] != ',' && (text[length] != '\0' || length < DIGITS_OF_NO_ROLL)))
    return NULL;

  return sand_game_lookup_number (game, (int) MIN (g_ascii_strtoull (text, NULL, 10), G_MAXINT));
}

const char *
sand_sheet_row_get_words (SandSheetRow *self)
{
  const char *text = sand_sheet_row_get_text (self);

  if (sand_sheet_find_numbered (sand_get_game (self->piece), text) == self->piece)
    text += strcspn (text, " ");
  return text + strspn (text, " ");
}

void
sand_sheet_row_update (SandSheetRow *self, SandStep *taken, gboolean calls_hits)
{
  g_set_object (&self->taken, taken);
  self->calls_hits = calls_hits;
  sand_sheet_row_forget_reading (self);
}

SandStep *
sand_sheet_row_get_taken (SandSheetRow *self)
{
  return *sand_sheet_row_get_words (self) == '\0' ? self->taken : NULL;
}

static char *
dup_call (SandSheetRow *self)
{
  g_autofree char *words = g_strchomp (g_strdup (sand_sheet_row_get_words (self)));
  const char *space = strrchr (words, ' '), *last = space != NULL ? space + 1 : words;
  gboolean is_hits = self->calls_hits && *last != '\0' && last[strspn (last, DIGITS)] == '\0'
                     && strlen (last) < DIGITS_OF_NO_ROLL;

  return is_hits ? g_strdup_printf ("%.*shits=%s", (int) (last - words), words, last)
                 : g_steal_pointer (&words);
}

/* In "112,114 504 8", the row is 112's and 114 acts with it. */
static void
read_actors (SandSheetRow *self)
{
  const char *text = sand_sheet_row_get_text (self);
  g_autofree char *numbers = g_strndup (text, sand_sheet_row_get_words (self) - text);
  g_autoptr (SandCall) call =
    strchr (numbers, ',') != NULL
      ? sand_call_new (sand_session_get_view (self->session), g_strchomp (numbers), FALSE)
      : NULL;

  sand_request_set_piece (self->request, ARG_PIECE, self->piece);
  if (call == NULL)
    return;

  if (call->error != NULL)
    self->error = g_steal_pointer (&call->error);
  else if (sand_action_can_be_together (self->action))
    sand_request_set_actors (self->request, call->pieces);
  else if (call->pieces->len > 1)
    g_set_error_literal (&self->error, SAND_ERROR, SAND_ERROR_INVALID,
                         _ ("Type one unit at a time for this."));
}

static void
read_text (SandSheetRow *self, gboolean forced)
{
  g_autofree char *call = dup_call (self);

  sand_sheet_row_forget_reading (self);
  self->request = sand_request_new (sand_get_game (self->piece), self->action);
  read_actors (self);
  sand_request_read_single_dice_as_faces (self->request);
  sand_request_set_forced (self->request, forced);
  for (guint i = 0; i < self->thrown->len; i++)
    sand_request_throw_roll (self->request, self->thrown->pdata[i]);

  if (self->error == NULL)
    sand_request_read_call (self->request, call, &self->error);
  self->verdict = sand_request_preview (self->request);
}

const SandVerdict *
sand_sheet_row_get_verdict (SandSheetRow *self)
{
  if (self->verdict != NULL)
    return self->verdict;

  read_text (self, FALSE);
  if (self->verdict->type == SAND_VERDICT_OBJECTION && g_strcmp0 (self->verdict->message, self->allowed) == 0)
    read_text (self, TRUE);
  return self->verdict;
}

SandRequest *
sand_sheet_row_get_request (SandSheetRow *self)
{
  sand_sheet_row_get_verdict (self);
  return self->request;
}

const char *
sand_sheet_row_get_fault (SandSheetRow *self)
{
  const SandVerdict *verdict = sand_sheet_row_get_verdict (self);

  if (self->error != NULL)
    return self->error->message;
  return verdict->type == SAND_VERDICT_ERROR ? verdict->message : NULL;
}

const SandArgument *
sand_sheet_row_get_question (SandSheetRow *self)
{
  const SandVerdict *verdict = sand_sheet_row_get_verdict (self);

  return verdict->type == SAND_VERDICT_QUESTION ? verdict->question : NULL;
}

const SandProperty *
sand_sheet_row_get_optional_distance (SandSheetRow *self)
{
  for (guint i = 0; i < sand_action_count_arguments (self->action); i++)
    {
      const SandArgument *argument = &self->action->arguments[i];

      if (argument->called && argument->property.type == SAND_VALUE_DISTANCE
          && !(argument->property.flags & SAND_REQUIRED))
        return &argument->property;
    }
  return NULL;
}

const SandRoll *
sand_sheet_row_get_typed_roll (SandSheetRow *self)
{
  const SandVerdict *verdict = sand_sheet_row_get_verdict (self);

  for (guint i = verdict->n_settled; i-- > 0;)
    {
      const SandRoll *roll = g_array_index (verdict->step->lines, SandLine, i).roll;

      if (roll != NULL && roll->typed)
        return roll;
    }
  return NULL;
}

void
sand_sheet_row_allow (SandSheetRow *self)
{
  const SandVerdict *verdict = sand_sheet_row_get_verdict (self);

  if (verdict->type != SAND_VERDICT_OBJECTION)
    return;

  g_free (self->allowed);
  self->allowed = g_strdup (verdict->message);
  sand_sheet_row_forget_reading (self);
}

void
sand_sheet_row_forget_refused_repeat (SandSheetRow *self)
{
  if (self->taken != NULL && *sand_sheet_row_get_text (self) != '\0'
      && sand_sheet_row_get_verdict (self)->type == SAND_VERDICT_OBJECTION)
    sand_sheet_row_set_text (self, "");
}

static void
keep_thrown_dice (SandSheetRow *self, const SandVerdict *verdict)
{
  for (guint i = 0; i < verdict->n_settled; i++)
    {
      const SandRoll *roll = g_array_index (verdict->step->lines, SandLine, i).roll;

      if (roll != NULL && !roll->typed)
        g_ptr_array_add (self->thrown, g_strdup (roll->key));
    }
  sand_sheet_row_forget_reading (self);
}

static gboolean
perform (SandSheetRow *self, gboolean in_sight)
{
  g_autoptr (SandSheetRow) held = g_object_ref (self);
  g_autofree char *text = g_strdup (sand_sheet_row_get_text (held));
  g_autoptr (SandRequest) request = NULL;
  g_autoptr (SandVerdict) verdict = NULL;

  if (sand_sheet_row_get_fault (self) != NULL || self->verdict->type == SAND_VERDICT_OBJECTION)
    return FALSE;

  /* Whoever hears of the step must find nothing typed. */
  request = sand_request_ref (self->request);
  sand_sheet_row_set_text (self, "");
  verdict = sand_request_perform (request);
  if (verdict->type == SAND_VERDICT_READY)
    {
      g_clear_pointer (&self->allowed, g_free);
      g_ptr_array_set_size (self->thrown, 0);
      sand_sheet_row_forget_reading (self);
      return TRUE;
    }

  sand_sheet_row_set_text (self, text);
  if (in_sight)
    keep_thrown_dice (self, verdict);
  return FALSE;
}

gboolean
sand_sheet_row_take (SandSheetRow *self)
{
  return perform (self, TRUE);
}

gboolean
sand_sheet_row_try (SandSheetRow *self)
{
  return perform (self, FALSE);
}

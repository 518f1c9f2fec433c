/* A correction: what the umpire has said about each step, and the line of play that follows from it.
 *
 * It winds the game itself back and forward, silently, as a preview does, so its cost follows the steps after
 * the one corrected and nothing else.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-correction.h"

#include "sand-differences.h"
#include "sand-engine-private.h"
#include "sand-rerun.h"

#define NOTICE_ACTION "amend"

/* What can become of a later step, that the umpire should be told. */
enum
{
  RETHROWN,
  KEPT_AS_RECORDED,
  DROPPED,
  N_REMARKS,
};

static const char *const remarks[N_REMARKS] = {
  [RETHROWN] = N_ ("Steps that needed other dice, which the program has thrown: {numbers}"),
  [KEPT_AS_RECORDED] =
    N_ ("Steps that keep their recorded changes, since the rules would not give them again: {numbers}"),
  [DROPPED] = N_ ("Steps that are dropped too: {numbers}"),
};

struct _SandCorrection
{
  GObject parent_instance;

  SandGame *game;
  guint index;
  gboolean stale; /* the game has moved */
  gboolean allows_all;
  gboolean reads_faces;
  gboolean throws_own_dice;

  /* These three have an item for the corrected step and each later one. */
  GPtrArray *recorded;
  SandAmendment *amendments;
  gboolean *repeatable; /* whether the rules still give what was recorded; NULL until the first preview */

  GHashTable *reserved_ids; /* of the pieces that those steps added */

  GString *remarked[N_REMARKS]; /* the numbers of steps */
  GPtrArray *steps;             /* the line that the preview describes; NULL when there is none */
  SandCorrectionPreview preview;
};

G_DEFINE_FINAL_TYPE (SandCorrection, sand_correction, G_TYPE_OBJECT)

static void
forget_preview (SandCorrection *self)
{
  g_clear_pointer (&self->preview.facts, g_array_unref);
  g_clear_pointer (&self->preview.doubts, g_array_unref);
  g_clear_object (&self->preview.notice);
  g_clear_pointer (&self->steps, g_ptr_array_unref);
  self->preview = (SandCorrectionPreview){ 0 };
  for (int i = 0; i < N_REMARKS; i++)
    g_string_truncate (self->remarked[i], 0);
}

static void
forget_amendments (SandCorrection *self, guint first)
{
  for (guint i = first; i < self->recorded->len; i++)
    {
      g_clear_pointer (&self->amendments[i].facts, sand_node_unref);
      g_clear_pointer (&self->amendments[i].typed, g_hash_table_unref);
      g_clear_pointer (&self->amendments[i].thrown, g_hash_table_unref);
      g_free (self->amendments[i].dice);
      self->amendments[i] = (SandAmendment){ 0 };
    }
}

static void
sand_correction_finalize (GObject *object)
{
  SandCorrection *self = SAND_CORRECTION (object);

  forget_preview (self);
  forget_amendments (self, 0);
  g_free (self->amendments);
  g_free (self->repeatable);
  for (int i = 0; i < N_REMARKS; i++)
    g_string_free (self->remarked[i], TRUE);
  g_hash_table_unref (self->reserved_ids);
  g_ptr_array_unref (self->recorded);
  g_object_unref (self->game);

  G_OBJECT_CLASS (sand_correction_parent_class)->finalize (object);
}

static void
sand_correction_class_init (SandCorrectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_correction_finalize;
}

static void
sand_correction_init (SandCorrection *self)
{
  self->recorded = g_ptr_array_new ();
  self->reserved_ids = g_hash_table_new (g_str_hash, g_str_equal);
  for (int i = 0; i < N_REMARKS; i++)
    self->remarked[i] = g_string_new (NULL);
}

static void
on_moved (SandCorrection *self)
{
  self->stale = TRUE;
}

SandCorrection *
sand_correction_new (SandGame *game, guint index)
{
  SandCorrection *self;
  SandHistory *history;

  g_return_val_if_fail (SAND_IS_GAME (game), NULL);
  history = sand_game_get_history (game);
  g_return_val_if_fail (index < sand_history_get_length (history), NULL);

  self = g_object_new (SAND_TYPE_CORRECTION, NULL);
  self->game = g_object_ref (game);
  self->index = index;
  for (guint i = index; i < sand_history_get_length (history); i++)
    {
      g_ptr_array_add (self->recorded, sand_history_get_step (history, i));
      sand_step_collect_new_ids (sand_history_get_step (history, i), self->reserved_ids);
    }
  self->amendments = g_new0 (SandAmendment, self->recorded->len);
  g_signal_connect_object (history, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  return self;
}

SandGame *
sand_correction_get_game (SandCorrection *self)
{
  g_return_val_if_fail (SAND_IS_CORRECTION (self), NULL);

  return self->game;
}

guint
sand_correction_get_index (SandCorrection *self)
{
  g_return_val_if_fail (SAND_IS_CORRECTION (self), 0);

  return self->index;
}

static gboolean
covers (SandCorrection *self, guint index)
{
  return SAND_IS_CORRECTION (self) && index >= self->index && index - self->index < self->recorded->len;
}

/* What the caller passed may belong to the preview, so this comes last. */
static void
note_amendment (SandCorrection *self, guint index)
{
  if (index == self->index)
    forget_amendments (self, 1);
  forget_preview (self);
}

void
sand_correction_set_fact (SandCorrection *self, guint index, const char *name, SandNode *value)
{
  SandAmendment *amendment;

  g_return_if_fail (covers (self, index));

  amendment = &self->amendments[index - self->index];
  if (amendment->facts == NULL)
    amendment->facts = sand_node_new_mapping ();
  sand_node_insert (amendment->facts, name, value);
  note_amendment (self, index);
}

void
sand_correction_set_dice (SandCorrection *self, guint index, const char *results)
{
  g_return_if_fail (covers (self, index));

  g_free (self->amendments[index - self->index].dice);
  self->amendments[index - self->index].dice = g_strdup (results);
  note_amendment (self, index);
}

void
sand_correction_type_roll (SandCorrection *self, guint index, const char *key, const char *result)
{
  SandAmendment *amendment;

  g_return_if_fail (covers (self, index));

  amendment = &self->amendments[index - self->index];
  if (amendment->typed == NULL)
    amendment->typed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  if (result == NULL || *result == '\0')
    g_hash_table_remove (amendment->typed, key);
  else
    g_hash_table_insert (amendment->typed, g_strdup (key), g_strdup (result));
  note_amendment (self, index);
}

void
sand_correction_throw_roll (SandCorrection *self, guint index, const char *key)
{
  SandAmendment *amendment;

  g_return_if_fail (covers (self, index));

  amendment = &self->amendments[index - self->index];
  if (amendment->thrown == NULL)
    amendment->thrown = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_add (amendment->thrown, g_strdup (key));
  note_amendment (self, index);
}

void
sand_correction_allow (SandCorrection *self, guint index)
{
  g_return_if_fail (covers (self, index));

  self->amendments[index - self->index].allowed = TRUE;
  note_amendment (self, index);
}

void
sand_correction_set_dropped (SandCorrection *self, guint index, gboolean dropped)
{
  g_return_if_fail (covers (self, index));

  self->amendments[index - self->index].dropped = dropped;
  note_amendment (self, index);
}

void
sand_correction_read_single_dice_as_faces (SandCorrection *self)
{
  g_return_if_fail (SAND_IS_CORRECTION (self));

  self->reads_faces = TRUE;
  forget_preview (self);
}

void
sand_correction_allow_all (SandCorrection *self)
{
  g_return_if_fail (SAND_IS_CORRECTION (self));

  self->allows_all = TRUE;
  forget_preview (self);
}

void
sand_correction_throw_own_rolls (SandCorrection *self)
{
  g_return_if_fail (SAND_IS_CORRECTION (self));

  self->throws_own_dice = TRUE;
  forget_preview (self);
}

static void
remark (SandCorrection *self, int what, guint index)
{
  g_string_append_printf (self->remarked[what], "%s%u", self->remarked[what]->len > 0 ? ", " : "", index + 1);
}

static gboolean
says (SandStep *step, const SandMessage *message)
{
  for (guint i = 0; i < step->lines->len; i++)
    if (sand_message_equal (g_array_index (step->lines, SandLine, i).message, message))
      return TRUE;

  return FALSE;
}

/* Some results, such as how far a unit may move, are acted on at the table and leave no lasting value. */
static void
tell_new_news (SandStep *amended, SandStep *notice)
{
  for (guint i = 0; i < amended->lines->len; i++)
    {
      const SandLine *line = &g_array_index (amended->lines, SandLine, i);
      SandLine copy = { .type = SAND_LINE_NEWS, .audience = line->audience & amended->audience };

      if (line->type != SAND_LINE_NEWS || says (amended->earlier, line->message))
        continue;

      copy.message = sand_message_ref (line->message);
      g_array_append_val (notice->lines, copy);
      notice->audience |= copy.audience;
    }
}

static void
tell_remarks (SandCorrection *self)
{
  for (int i = 0; i < N_REMARKS; i++)
    if (self->remarked[i]->len > 0)
      {
        SandLine line = { .type = SAND_LINE_WORKING,
                          .audience = SAND_UMPIRE_ONLY,
                          .message = sand_message_new (SAND_PHRASE (remarks[i], self->remarked[i]->str)) };

        g_array_append_val (self->preview.notice->lines, line);
      }
}

/* The first time, each later step is tried on the way, since a correction must change only what follows from
 * it, and not what a mended rule would now do differently. */
static void
rewind_game (SandCorrection *self)
{
  gboolean untried = self->repeatable == NULL;

  if (untried)
    self->repeatable = g_new0 (gboolean, self->recorded->len);

  for (guint i = self->recorded->len; i-- > 0;)
    {
      sand_step_revert (self->recorded->pdata[i]);
      if (untried)
        self->repeatable[i] =
          i == 0 || sand_step_comes_out_as_recorded (self->recorded->pdata[i], self->game);
    }
}

static SandStep *
keep_as_recorded (SandCorrection *self, const SandRerun *rerun)
{
  SandStep *step = sand_step_repeat_changes (rerun->recorded, rerun->game);

  if (step != NULL)
    remark (self, KEPT_AS_RECORDED, rerun->index);
  else
    sand_rerun_add_doubt (rerun, (SandDoubt){ .type = SAND_DOUBT_NONSENSE },
                          g_strdup (_ ("What it changed no longer fits the game.")));
  return step;
}

static void
take_again (SandCorrection *self, guint place)
{
  gboolean rethrown = FALSE;
  SandRerun rerun = { .game = self->game,
                      .recorded = self->recorded->pdata[place],
                      .index = self->index + place,
                      .amendment = &self->amendments[place],
                      .is_later = place > 0,
                      .throws_own_dice = self->throws_own_dice,
                      .reads_faces = self->reads_faces,
                      .allows_all = self->allows_all,
                      .reserved_ids = self->reserved_ids,
                      .doubts = self->preview.doubts,
                      .facts = place == 0 ? self->preview.facts : NULL,
                      .rethrown = &rethrown };
  SandStep *step;

  if (rerun.amendment->dropped)
    {
      if (rerun.is_later)
        remark (self, DROPPED, rerun.index);
      return;
    }

  step = self->repeatable[place] ? sand_rerun_step (&rerun) : keep_as_recorded (self, &rerun);
  if (rethrown)
    remark (self, RETHROWN, rerun.index);
  if (step == NULL)
    return;

  step->earlier = g_object_ref (rerun.recorded);
  step->amended = !rerun.is_later || rerun.amendment->facts != NULL || rerun.amendment->typed != NULL;
  g_ptr_array_add (self->steps, step);
  if (rerun.is_later)
    self->preview.n_later++;
  else
    self->preview.amended = step;
}

static void
clear_fact (gpointer data)
{
  sand_value_unref (((SandFact *) data)->value);
}

static void
clear_doubt (gpointer data)
{
  g_free (((SandDoubt *) data)->message);
}

/* The headline gives no number and names no step, since either could betray a secret one. */
static void
begin_preview (SandCorrection *self)
{
  SandStep *notice = sand_step_new (NOTICE_ACTION);

  sand_node_insert (notice->arguments, "step", sand_node_new_number (self->index + 1));
  notice->headline = sand_message_new (N_ ("A correction"), NULL);
  notice->audience = SAND_UMPIRE_ONLY;

  self->steps = g_ptr_array_new_with_free_func (g_object_unref);
  self->preview.notice = notice;
  self->preview.facts = g_array_new (FALSE, FALSE, sizeof (SandFact));
  g_array_set_clear_func (self->preview.facts, clear_fact);
  self->preview.doubts = g_array_new (FALSE, FALSE, sizeof (SandDoubt));
  g_array_set_clear_func (self->preview.doubts, clear_doubt);
}

const SandCorrectionPreview *
sand_correction_preview (SandCorrection *self)
{
  g_autoptr (SandDifferences) differences = NULL;

  g_return_val_if_fail (SAND_IS_CORRECTION (self), NULL);
  g_return_val_if_fail (self->steps != NULL || !self->stale, NULL);

  if (self->steps != NULL)
    return &self->preview;

  begin_preview (self);
  rewind_game (self);
  for (guint i = 0; i < self->recorded->len; i++)
    take_again (self, i);

  differences = sand_differences_new ((SandStep **) self->recorded->pdata, self->recorded->len,
                                      (SandStep **) self->steps->pdata, self->steps->len);
  sand_differences_limit_audience (differences, self->game);

  for (guint i = self->steps->len; i-- > 0;)
    sand_step_revert (self->steps->pdata[i]);
  sand_history_wind_forward (sand_game_get_history (self->game), self->index);

  sand_differences_limit_audience (differences, self->game);
  sand_differences_tell (differences, self->game, self->preview.notice);
  if (self->preview.amended != NULL)
    tell_new_news (self->preview.amended, self->preview.notice);
  tell_remarks (self);
  return &self->preview;
}

gboolean
sand_correction_check (SandCorrection *self, GError **error)
{
  g_autoptr (GString) all = g_string_new (NULL);
  GArray *doubts;

  g_return_val_if_fail (SAND_IS_CORRECTION (self), FALSE);
  g_return_val_if_fail (!self->stale, FALSE);

  doubts = sand_correction_preview (self)->doubts;
  if (doubts->len == 0)
    return TRUE;

  for (guint i = 0; i < doubts->len; i++)
    g_string_append_printf (all, "%s%s", i > 0 ? "\n" : "", g_array_index (doubts, SandDoubt, i).message);
  g_set_error_literal (error, SAND_ERROR,
                       g_array_index (doubts, SandDoubt, 0).type == SAND_DOUBT_OBJECTION
                         ? SAND_ERROR_OBJECTION
                         : SAND_ERROR_INVALID,
                       all->str);
  return FALSE;
}

gboolean
sand_correction_keep (SandCorrection *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autoptr (SandCorrection) held = NULL;

  if (!sand_correction_check (self, error))
    return FALSE;

  /* A handler of the game's signals may well drop the dialog that owns the correction. */
  held = g_object_ref (self);
  sand_history_correct (sand_game_get_history (held->game), held->index, held->steps, held->preview.notice);
  return TRUE;
}

gboolean
sand_step_is_correction (SandStep *step)
{
  g_return_val_if_fail (SAND_IS_STEP (step), FALSE);

  return g_strcmp0 (step->action, NOTICE_ACTION) == 0;
}

SandStep *
sand_step_tell_changes (SandStep *step, SandGame *game)
{
  g_autoptr (SandDifferences) differences = NULL;
  SandStep *notice;

  g_return_val_if_fail (SAND_IS_STEP (step), NULL);
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  notice = sand_step_new (step->action);
  notice->headline = sand_message_new (N_ ("Change on the Table"), NULL);
  differences = sand_differences_new (NULL, 0, &step, 1);
  sand_differences_limit_audience (differences, game);
  sand_differences_tell (differences, game, notice);
  return notice;
}

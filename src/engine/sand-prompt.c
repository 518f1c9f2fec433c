/* Gathering the prompt and the reports from a game's chapters.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

static void
clear_gauge (gpointer gauge)
{
  g_free (((SandGauge *) gauge)->text);
}

static void
clear_strip (gpointer strip)
{
  g_ptr_array_unref (((SandStrip *) strip)->facts);
}

static void
clear_button (gpointer data)
{
  SandButton *button = data;

  g_free (button->label);
  sand_request_unref (button->request);
}

static GPtrArray *
get_chapters (SandView *view)
{
  return sand_rules_get_chapters (sand_game_get_rules (sand_view_get_game (view)));
}

static void
keep_umpires_buttons (SandPrompt *self)
{
  for (guint i = self->buttons->len; i-- > 0;)
    if (!(sand_request_get_action (g_array_index (self->buttons, SandButton, i).request)->flags
          & SAND_ACTION_UMPIRE))
      g_array_remove_index (self->buttons, i);
}

static void
finish (SandPrompt *self, SandGame *game)
{
  GPtrArray *chapters = sand_rules_get_chapters (sand_game_get_rules (game));

  for (guint i = 0; i < chapters->len; i++)
    {
      const SandChapter *chapter = chapters->pdata[i];

      if (chapter->finish_prompt != NULL)
        chapter->finish_prompt (game, self);
    }
}

SandPrompt *
sand_prompt_new (SandView *view)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);

  GPtrArray *chapters = get_chapters (view);
  SandPrompt *self = g_new0 (SandPrompt, 1);
  gboolean over = sand_get_boolean (sand_view_get_game (view), KEY_OVER);

  self->card = SAND_NO_CARD;
  self->expected = g_array_new (FALSE, FALSE, sizeof (SandExpected));
  self->strips = g_array_new (FALSE, FALSE, sizeof (SandStrip));
  g_array_set_clear_func (self->strips, clear_strip);
  self->gauges = g_array_new (FALSE, FALSE, sizeof (SandGauge));
  g_array_set_clear_func (self->gauges, clear_gauge);
  self->buttons = g_array_new (FALSE, FALSE, sizeof (SandButton));
  g_array_set_clear_func (self->buttons, clear_button);

  for (guint i = 0; i < chapters->len; i++)
    {
      const SandChapter *chapter = chapters->pdata[i];

      if (chapter->prompt != NULL)
        chapter->prompt (view, self);
    }

  if (self->headline == NULL)
    self->headline =
      g_strdup (over ? _ ("The game is over") : sand_game_get_title (sand_view_get_game (view)));
  if (!sand_view_is_umpire (view))
    g_array_set_size (self->buttons, 0);
  else if (over)
    keep_umpires_buttons (self);
  else
    finish (self, sand_view_get_game (view));

  return self;
}

void
sand_prompt_free (SandPrompt *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->headline);
  g_free (self->detail);
  g_array_unref (self->expected);
  g_array_unref (self->strips);
  g_array_unref (self->gauges);
  g_array_unref (self->buttons);
  g_free (self);
}

void
sand_prompt_add_gauge (SandPrompt *self, char *text, double fraction, gboolean urgent)
{
  g_return_if_fail (self != NULL);

  SandGauge gauge = { text, MIN (fraction, 1), urgent };

  g_array_append_val (self->gauges, gauge);
}

GPtrArray *
sand_prompt_add_strip (SandPrompt *self, SandAnyEntity entity, gboolean up, gboolean done)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (SAND_IS_ENTITY (entity.base), NULL);

  SandStrip strip = { entity.base, g_ptr_array_new_with_free_func (g_free), up, done };

  g_array_append_val (self->strips, strip);
  return strip.facts;
}

SandRequest *
sand_prompt_add_button (SandPrompt *self, SandGame *game, const SandActionKey *action, const char *label)
{
  g_return_val_if_fail (self != NULL, NULL);

  const SandAction *found = sand_rules_get_action (sand_game_get_rules (game), action);
  SandButton button;

  g_assert (found != NULL);

  button =
    (SandButton){ g_strdup (_ (label != NULL ? label : found->label)), sand_request_new (game, found) };
  g_array_append_val (self->buttons, button);
  return button.request;
}

void
sand_prompt_expect (SandPrompt *self,
                    SandGame *game,
                    const SandActionKey *action,
                    gboolean (*is_due) (SandPiece *piece))
{
  g_return_if_fail (self != NULL);

  SandExpected expected = { sand_rules_get_action (sand_game_get_rules (game), action), is_due };

  g_assert (expected.action != NULL);
  g_array_append_val (self->expected, expected);
}

const SandAction *
sand_prompt_get_expected (const SandPrompt *self, SandPiece *piece)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (SAND_IS_PIECE (piece), NULL);

  for (guint i = 0; i < self->expected->len; i++)
    {
      const SandExpected *expected = &g_array_index (self->expected, SandExpected, i);

      if (sand_game_offers (sand_get_game (piece), expected->action, piece)
          && (expected->is_due == NULL || expected->is_due (piece)))
        return expected->action;
    }
  return NULL;
}

gboolean
sand_prompt_is_empty (const SandPrompt *self, SandView *view)
{
  g_return_val_if_fail (self != NULL, FALSE);

  SandGame *game = sand_view_get_game (view);

  if (self->phases == NULL || self->buttons->len != 1
      || !sand_key_has_name (&ACTION_NEXT->base,
                             g_array_index (self->buttons, SandButton, 0).request->action->name))
    return FALSE;
  if (self->expected->len == 0)
    return self->empty;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (sand_prompt_get_expected (self, sand_game_get_piece (game, i)) != NULL)
      return FALSE;
  return TRUE;
}

static void
free_report (gpointer data)
{
  SandReport *report = data;

  g_free (report->title);
  g_strfreev (report->columns);
  g_ptr_array_unref (report->rows);
  g_free (report);
}

GPtrArray *
sand_reports_new_empty (void)
{
  return g_ptr_array_new_with_free_func (free_report);
}

GPtrArray *
sand_handouts_new (SandView *view)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);

  GPtrArray *chapters = get_chapters (view), *handouts = sand_reports_new_empty ();

  for (guint i = 0; i < chapters->len; i++)
    {
      const SandChapter *chapter = chapters->pdata[i];

      if (chapter->handout != NULL)
        chapter->handout (view, handouts);
    }
  return handouts;
}

GPtrArray *
sand_reports_new (SandView *view)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);

  GPtrArray *chapters = get_chapters (view);
  GPtrArray *reports = sand_reports_new_empty ();

  for (guint i = 0; i < chapters->len; i++)
    {
      const SandChapter *chapter = chapters->pdata[i];

      if (chapter->report != NULL)
        chapter->report (view, reports);
    }

  return reports;
}

static GStrv
collect (va_list *cells)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (const char *cell; (cell = va_arg (*cells, const char *)) != NULL;)
    g_strv_builder_add (builder, cell);

  return g_strv_builder_end (builder);
}

SandReport *
sand_reports_add (GPtrArray *reports, const char *title, ...)
{
  SandReport *report = g_new0 (SandReport, 1);
  va_list headings;

  va_start (headings, title);
  report->title = g_strdup (title);
  report->columns = collect (&headings);
  report->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  va_end (headings);

  g_ptr_array_add (reports, report);
  return report;
}

void
sand_report_add_row (SandReport *self, ...)
{
  g_return_if_fail (self != NULL);

  va_list cells;

  va_start (cells, self);
  g_ptr_array_add (self->rows, collect (&cells));
  va_end (cells);

  g_assert (g_strv_length (self->rows->pdata[self->rows->len - 1]) == g_strv_length (self->columns));
}

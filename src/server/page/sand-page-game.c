/* What a page says of the game as a whole: its sides, briefing, prompt and reports.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-page-private.h"

#include "sand-page-form.h"
#include "sand-seats.h"
#include "sand-units.h"

static SandNode *
describe_game (SandView *view)
{
  SandGame *game = sand_view_get_game (view);
  g_autoptr (GPtrArray) seats = sand_view_dup_seats (view);
  SandNode *node = sand_node_new_mapping (), *group;

  sand_put_text (node, "title", sand_game_get_title (game));
  sand_put_text (node, "unit",
                 sand_units_are_squares (game) ? "squares"
                 : sand_units_are_metric ()    ? "cm"
                                               : "in");

  group = sand_put_mapping (node, "sides");
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);
      SandNode *entry = sand_put_mapping (group, sand_get_id (side));

      sand_put_text (entry, "name", sand_get_name (side));
      sand_put_text (entry, "colour", sand_side_get_colour (side));
    }

  group = sand_put_mapping (node, "seats");
  for (guint i = 0; i < seats->len; i++)
    {
      const SandSeat *seat = seats->pdata[i];
      SandNode *entry = sand_put_mapping (group, seat->id);

      sand_put_text (entry, "name", seat->name);
      sand_put_text (entry, "side", sand_get_id (seat->side));
      sand_put_text (entry, "colour", sand_view_get_seat_colour (view, seat));
    }

  return node;
}

static void
append_briefing (SandNode *list, SandView *view, const char *title, SandAnyEntity entity, SandAnyKey key)
{
  g_autoptr (SandValue) text = sand_view_dup (view, entity, key);
  SandNode *node = text != NULL ? sand_append_mapping (list) : NULL;

  if (node == NULL)
    return;

  sand_put_text (node, "title", title);
  sand_put_new_text (node, "text", sand_prose_reflow (sand_value_get_text (text)));
}

static SandNode *
describe_briefing (SandView *view)
{
  SandGame *game = sand_view_get_game (view);
  SandEntity *scenario = sand_game_get_entity (game, SAND_SCOPE_SCENARIO);
  SandNode *list = sand_node_new_sequence ();

  append_briefing (list, view, _ ("The Story"), scenario, KEY_BRIEFING);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      g_autofree char *title = sand_format (N_ ("Orders for {side}"), sand_game_get_side (game, i));

      append_briefing (list, view, title, sand_game_get_side (game, i), KEY_BRIEFING);
    }
  append_briefing (list, view, _ ("For the Umpire"), scenario, KEY_UMPIRE_BRIEFING);
  return list;
}

static SandNode *
describe_actions (GPtrArray *actions)
{
  SandNode *node = sand_node_new_mapping ();

  for (guint i = 0; i < actions->len; i++)
    {
      const SandAction *action = actions->pdata[i];
      SandNode *entry = sand_put_mapping (node, action->name);

      sand_put_text (entry, "label", _ (action->label));
      sand_put_text (entry, "blurb", action->blurb != NULL ? _ (action->blurb) : NULL);
      sand_put_flag (entry, "sheet", action->flags & SAND_ACTION_SHEET);
      sand_put_flag (entry, "occasional", action->flags & SAND_ACTION_OCCASIONAL);
    }

  return node;
}

static GPtrArray *
get_actions (SandView *view)
{
  return sand_rules_get_actions (sand_game_get_rules (sand_view_get_game (view)));
}

void
sand_page_update_setting (SandPage *self)
{
  sand_page_parts_set (self->parts, "game", describe_game (self->view));
  sand_page_parts_set (self->parts, "briefing", describe_briefing (self->view));
  if (self->upheaval)
    sand_page_parts_set (self->parts, "actions", describe_actions (get_actions (self->view)));
}

static void
put_texts (SandNode *list, gpointer texts, guint n_texts)
{
  for (guint i = 0; i < n_texts; i++)
    sand_node_append (list, sand_node_new_text (((char **) texts)[i]));
}

static void
put_gauges_and_strips (SandNode *node, const SandPrompt *prompt)
{
  SandNode *gauges = sand_put_list (node, "gauges"), *strips = sand_put_list (node, "strips");

  for (guint i = 0; i < prompt->gauges->len; i++)
    {
      const SandGauge *gauge = &g_array_index (prompt->gauges, SandGauge, i);
      SandNode *item = sand_append_mapping (gauges);

      sand_put_text (item, "text", gauge->text);
      if (gauge->fraction >= 0)
        sand_put_number (item, "fraction", gauge->fraction);
      sand_put_flag (item, "urgent", gauge->urgent);
    }

  for (guint i = 0; i < prompt->strips->len; i++)
    {
      const SandStrip *strip = &g_array_index (prompt->strips, SandStrip, i);
      SandNode *item = sand_append_mapping (strips);

      sand_put_text (item, "name", sand_get_name (strip->entity));
      put_texts (sand_put_list (item, "facts"), strip->facts->pdata, strip->facts->len);
      sand_put_flag (item, "up", strip->up);
      sand_put_flag (item, "done", strip->done);
    }
}

static void
put_buttons (SandNode *node, SandView *view, const SandPrompt *prompt)
{
  SandNode *buttons = sand_put_list (node, "buttons");

  for (guint i = 0; i < prompt->buttons->len; i++)
    {
      const SandButton *button = &g_array_index (prompt->buttons, SandButton, i);
      const SandAction *action = sand_request_get_action (button->request);
      SandPiece *piece =
        sand_action_takes_piece (action) ? sand_request_get_piece (button->request, ARG_PIECE) : NULL;
      SandNode *item;

      if (action->take_steps != NULL || !sand_view_may_take (view, action, piece))
        continue;

      item = sand_append_mapping (buttons);
      sand_put_text (item, "label", button->label);
      sand_put_text (item, "action", action->name);
      sand_node_insert (item, "arguments", sand_page_describe_arguments (button->request));
    }
}

static gboolean
is_readers_go (SandView *view, const SandPrompt *prompt)
{
  if (sand_view_get_own_side (view) == NULL)
    return FALSE;

  return prompt->piece != NULL ? sand_view_commands (view, prompt->piece)
                               : prompt->side == sand_view_get_own_side (view);
}

static SandNode *
describe_prompt (SandView *view, const SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  SandNode *node = sand_node_new_mapping ();

  sand_put_text (node, "headline", prompt->headline);
  sand_put_text (node, "detail", prompt->detail);
  if (sand_view_reveals (view, game, KEY_TURN))
    sand_put_number (node, "turn", sand_view_get_int (view, game, KEY_TURN));
  if (prompt->phases != NULL && prompt->phase >= 0
      && (guint) prompt->phase < sand_choices_count (prompt->phases))
    sand_put_text (node, "phase", _ (prompt->phases[prompt->phase].label));
  sand_put_text (node, "side", prompt->side != NULL ? sand_get_id (prompt->side) : NULL);
  sand_put_text (node, "piece", prompt->piece != NULL ? sand_get_id (prompt->piece) : NULL);
  sand_put_flag (node, "yours", is_readers_go (view, prompt));
  sand_put_flag (node, "over", sand_get_boolean (game, KEY_OVER));
  if (prompt->has_pack && prompt->card != SAND_NO_CARD)
    sand_node_insert (node, "card", sand_page_describe_card (NULL, prompt->card));

  put_gauges_and_strips (node, prompt);
  put_buttons (node, view, prompt);
  return node;
}

void
sand_page_update_prompt (SandPage *self)
{
  GPtrArray *actions = get_actions (self->view);
  SandNode *offers = sand_node_new_sequence ();

  g_clear_pointer (&self->prompt, sand_prompt_free);
  self->prompt = sand_prompt_new (self->view);
  sand_page_parts_set (self->parts, "prompt", describe_prompt (self->view, self->prompt));

  for (guint i = 0; i < actions->len; i++)
    {
      const SandAction *action = actions->pdata[i];

      if (action->take_steps == NULL && !(action->flags & SAND_ACTION_ASSIGNS)
          && sand_view_offers (self->view, action, NULL))
        sand_node_append (offers, sand_node_new_text (action->name));
    }
  sand_page_parts_set (self->parts, "offers", offers);
  sand_page_parts_set (self->parts, "side", sand_page_describe_side (self->view));
}

static void
append_reports (SandNode *list, GPtrArray *reports)
{
  for (guint i = 0; i < reports->len; i++)
    {
      const SandReport *report = reports->pdata[i];
      SandNode *node = report->use != SAND_USE_COUNTERS ? sand_append_mapping (list) : NULL, *rows;

      if (node == NULL)
        continue;

      sand_put_text (node, "title", report->title);
      sand_put_flag (node, "cards", report->use == SAND_USE_CARDS);
      put_texts (sand_put_list (node, "columns"), report->columns, g_strv_length (report->columns));
      rows = sand_put_list (node, "rows");
      for (guint j = 0; j < report->rows->len; j++)
        put_texts (sand_node_append (rows, sand_node_new_sequence ()), report->rows->pdata[j],
                   g_strv_length (report->rows->pdata[j]));
    }
}

SandNode *
sand_page_describe_reports (SandView *view)
{
  g_autoptr (GPtrArray) reports = sand_reports_new (view);
  g_autoptr (GPtrArray) handouts = sand_handouts_new (view);
  SandNode *node = sand_node_new_mapping (), *list = sand_put_list (node, "reports");

  append_reports (list, reports);
  append_reports (list, handouts);
  return node;
}

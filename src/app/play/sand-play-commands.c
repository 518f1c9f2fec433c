/* The play page's commands, and the single keys that start them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <math.h>

#include "sand-play-page-private.h"

#include "sand-branches-dialog.h"
#include "sand-correction-dialog.h"
#include "sand-dice-entry.h"
#include "sand-invite-dialog.h"
#include "sand-latin-key.h"
#include "sand-offer-bar.h"
#include "sand-paper-dialog.h"
#include "sand-players-monitor.h"
#include "sand-players-undo.h"
#include "sand-players-window.h"
#include "sand-printing.h"
#include "sand-reports-dialog.h"
#include "sand-rules-dialog.h"
#include "sand-seats-dialog.h"

static SandGame *
get_game (SandPlayPage *self)
{
  return sand_session_get_game (self->session);
}

static SandHistory *
get_history (SandPlayPage *self)
{
  return sand_game_get_history (get_game (self));
}

static const SandAction *
find_action (SandPlayPage *self, const char *name)
{
  return sand_rules_lookup_action (sand_game_get_rules (get_game (self)), name);
}

static void
start (SandPlayPage *self, const char *name, gboolean for_selection)
{
  const SandAction *action = find_action (self, name);

  if (action != NULL)
    sand_session_start (self->session, action, for_selection);
}

static void
present (SandPlayPage *self, GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  gtk_window_present (dialog);
}

/* An open form's typed rolls are taken back first, the latest first. */
static void
undo (SandPlayPage *self, GVariant *parameter)
{
  SandPendingAction *pending = sand_session_get_pending (self->session);

  if (pending != NULL && sand_pending_action_can_undo (pending))
    sand_pending_action_undo (pending);
  else
    sand_undo_among_players (GTK_WIDGET (self), self->session, self->phones);
}

static void
redo (SandPlayPage *self, GVariant *parameter)
{
  sand_history_redo (get_history (self));
}

static void
go_to (SandPlayPage *self, GVariant *length)
{
  sand_history_go_to (get_history (self), g_variant_get_uint32 (length));
  sand_phones_follow_history (self->phones);
  sand_play_page_rest (self);
}

/* The row that had the focus may not outlast the dialog. */
static void
present_over_history (SandPlayPage *self, GtkWindow *dialog)
{
  sand_play_page_rest (self);
  sand_phones_hold_for (self->phones, dialog);
  present (self, dialog);
}

static void
open_correction (SandPlayPage *self, guint number, gboolean dropping)
{
  if (number == 0 || number > sand_history_get_length (get_history (self)))
    return;

  sand_session_cancel (self->session);
  present_over_history (self, sand_correction_dialog_new (get_game (self), number - 1, dropping));
}

static void
correct (SandPlayPage *self, GVariant *number)
{
  open_correction (self, g_variant_get_uint32 (number), FALSE);
}

static void
drop (SandPlayPage *self, GVariant *number)
{
  open_correction (self, g_variant_get_uint32 (number), TRUE);
}

static void
branches (SandPlayPage *self, GVariant *parameter)
{
  present_over_history (self, sand_branches_dialog_new (get_history (self)));
}

static void
press (SandPlayPage *self, GVariant *index)
{
  sand_sequencer_press (self->sequencer, g_variant_get_uint32 (index));
}

static void
act (SandPlayPage *self, GVariant *name)
{
  start (self, g_variant_get_string (name, NULL), TRUE);
}

static void
act_for_game (SandPlayPage *self, GVariant *name)
{
  start (self, g_variant_get_string (name, NULL), FALSE);
}

static void
note (SandPlayPage *self, GVariant *parameter)
{
  start (self, "note", FALSE);
}

static void
roll (SandPlayPage *self, GVariant *parameter)
{
  start (self, "roll", FALSE);
}

static void
roll_again (SandPlayPage *self, GVariant *parameter)
{
  g_autoptr (SandRequest) request = sand_request_new (get_game (self), find_action (self, "roll-again"));

  sand_session_perform (self->session, request);
}

/* The new piece starts in the middle of the map, or of the table if that is out of sight, ready to be
 * dragged. */
static SandValue *
find_middle (SandPlayPage *self, const SandBoard *board)
{
  GtkWidget *map = GTK_WIDGET (sand_play_page_get_map (self));
  SandPoint point =
    sand_map_to_table (SAND_MAP (map), gtk_widget_get_width (map) / 2.0, gtk_widget_get_height (map) / 2.0);

  if (!self->show_map || !sand_board_contains (board, point))
    point = (SandPoint){ sand_board_get_width (board) / 2, sand_board_get_height (board) / 2 };
  return sand_value_new_position (sand_session_get_game (self->session), sand_board_snap (board, point));
}

static void
add (SandPlayPage *self, GVariant *kind)
{
  g_autoptr (SandRequest) request = sand_request_new (get_game (self), find_action (self, "add"));

  sand_request_set (request, ARG_KIND, sand_value_new_text (g_variant_get_string (kind, NULL)));
  if (sand_game_follows_map (get_game (self)))
    sand_request_set (request, ARG_AT, find_middle (self, sand_game_get_board (get_game (self))));
  sand_session_unfold (self->session, request);
}

static void
choose (SandPlayPage *self, GVariant *id)
{
  SandPiece *piece = sand_game_lookup_piece (get_game (self), g_variant_get_string (id, NULL));

  if (piece != NULL)
    sand_session_choose (self->session, piece);
}

/* Each press puts away one thing: the line, the pending action, a sheet or its results, the map's tools, and
 * the selection.
 */
static void
escape (SandPlayPage *self, GVariant *parameter)
{
  SandMap *map = sand_play_page_get_map (self);

  if (sand_call_line_dismiss (self->line))
    return;

  if (sand_session_get_pending (self->session) != NULL)
    sand_session_cancel (self->session);
  else if (gtk_widget_get_visible (GTK_WIDGET (self->unit_sheet)))
    sand_unit_sheet_close (self->unit_sheet);
  else if (gtk_widget_get_visible (GTK_WIDGET (self->sheet)))
    sand_army_sheet_dismiss (self->sheet);
  else if (sand_map_get_measuring (map))
    sand_map_set_measuring (map, FALSE);
  else if (sand_map_pane_get_placing (self->map_pane))
    sand_map_pane_set_placing (self->map_pane, FALSE);
  else if (!GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)))))
    sand_session_select (self->session, NULL);
  sand_play_page_rest (self);
}

static void
rest (SandPlayPage *self, GVariant *parameter)
{
  sand_play_page_rest (self);
}

static void
find (SandPlayPage *self, GVariant *parameter)
{
  if (!sand_unit_sheet_start_search (self->unit_sheet) && !sand_army_sheet_start_search (self->sheet))
    sand_roster_start_search (self->roster);
}

static void
line (SandPlayPage *self, GVariant *parameter)
{
  sand_call_line_begin (self->line, "");
}

static void
sheet (SandPlayPage *self, GVariant *parameter)
{
  sand_army_sheet_dismiss (self->sheet);
  sand_unit_sheet_open (self->unit_sheet);
}

static void
palette (SandPlayPage *self, GVariant *parameter)
{
  /* It has nowhere to open while another screen hides the game. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self->palette_button)))
    gtk_menu_button_popup (self->palette_button);
}

static void
real_card (SandPlayPage *self, GVariant *parameter)
{
  sand_sequencer_ask_for_card (self->sequencer);
}

static void
ruler (SandPlayPage *self, GVariant *parameter)
{
  SandMap *map = sand_play_page_get_map (self);

  sand_map_set_measuring (map, !sand_map_get_measuring (map));
}

static void
inspect (SandPlayPage *self, GVariant *parameter)
{
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_widget_child_focus (GTK_WIDGET (self->inspector), GTK_DIR_TAB_FORWARD);
}

static void
briefings (SandPlayPage *self, GVariant *parameter)
{
  sand_inspector_show_briefings (self->inspector);
}

static void
reports (SandPlayPage *self, GVariant *parameter)
{
  present (self, sand_reports_dialog_new (sand_session_get_view (self->session)));
}

static void
rules (SandPlayPage *self, GVariant *parameter)
{
  present (self, sand_rules_dialog_new (self->session));
}

static void
seats (SandPlayPage *self, GVariant *parameter)
{
  present (self, sand_seats_dialog_new (self->session));
}

static void
invite (SandPlayPage *self, GVariant *parameter)
{
  present (self, sand_invite_dialog_new (sand_phones_get_server (self->phones),
                                         sand_session_get_view (self->session)));
}

static void
answer_phone (SandPlayPage *self, GVariant *verb)
{
  sand_phone_bar_answer (self->phone_bar, g_variant_get_string (verb, NULL));
}

static void
paper (SandPlayPage *self, GVariant *parameter)
{
  present (self, sand_paper_dialog_new (self->save));
}

static void
slips (SandPlayPage *self, GVariant *ask)
{
  sand_print_slips (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->session, self->save,
                    g_variant_get_boolean (ask));
}

static void
show_players (SandPlayPage *self, gboolean sending)
{
  GtkWindow *umpire = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  if (self->players == NULL)
    {
      g_set_weak_pointer (&self->players,
                          sand_players_window_new (sand_game_dup_players_views (get_game (self))));
      sand_players_monitor_follow (self->players, umpire);
    }
  sand_clock_set_for_window (self->clock, self->players);
  if (sending && !sand_players_monitor_send (self->players, umpire))
    sand_session_notify (self->session, _ ("There is only one monitor. Plug in the other, and set the "
                                           "desktop to extend to it, not to mirror."));
  sand_players_monitor_present (self->players, umpire);
}

static void
players (SandPlayPage *self, GVariant *parameter)
{
  show_players (self, FALSE);
}

static void
send_players (SandPlayPage *self, GVariant *parameter)
{
  show_players (self, TRUE);
}

static const struct
{
  const char *name;
  const char *parameter_type;
  void (*run) (SandPlayPage *self, GVariant *parameter);
} commands[] = {
  { "play.act", "s", act },
  { "play.act-for-game", "s", act_for_game },
  { "play.add", "s", add },
  { "play.answer-phone", "s", answer_phone },
  { "play.branches", NULL, branches },
  { "play.briefings", NULL, briefings },
  { "play.choose", "s", choose },
  { "play.correct", "u", correct },
  { "play.drop", "u", drop },
  { "play.escape", NULL, escape },
  { "play.find", NULL, find },
  { "play.go-to", "u", go_to },
  { "play.inspect", NULL, inspect },
  { "play.invite", NULL, invite },
  { "play.line", NULL, line },
  { "play.note", NULL, note },
  { "play.palette", NULL, palette },
  { "play.paper", NULL, paper },
  { "play.players", NULL, players },
  { "play.press", "u", press },
  { "play.real-card", NULL, real_card },
  { "play.redo", NULL, redo },
  { "play.reports", NULL, reports },
  { "play.rest", NULL, rest },
  { "play.roll", NULL, roll },
  { "play.roll-again", NULL, roll_again },
  { "play.ruler", NULL, ruler },
  { "play.rules", NULL, rules },
  { "play.seats", NULL, seats },
  { "play.send-players", NULL, send_players },
  { "play.sheet", NULL, sheet },
  { "play.slips", "b", slips },
  { "play.undo", NULL, undo },
};

/* While the screen is covered or shows a replay, whoever is at the keyboard can neither change the game nor
 * open a dialog. */
static void
run_command (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SandPlayPage *self = SAND_PLAY_PAGE (widget);

  if (self->replaying && g_str_equal (name, "play.escape"))
    g_object_set (self, "replaying", FALSE, NULL);
  else if (!self->covered && !self->replaying)
    for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
      if (g_str_equal (commands[i].name, name))
        {
          /* A form gives this one to itself, in the midst of showing a fact. */
          if (commands[i].run != rest)
            sand_session_flush (self->session);
          commands[i].run (self, parameter);
        }
}

void
sand_play_page_install_commands (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].name, commands[i].parameter_type, run_command);

  gtk_widget_class_install_property_action (widget_class, "play.cover", "covered");
  gtk_widget_class_install_property_action (widget_class, "play.follow-map", "follow-map");
  gtk_widget_class_install_property_action (widget_class, "play.replay", "replaying");
  gtk_widget_class_install_property_action (widget_class, "play.show-map", "show-map");
}

void
sand_play_page_update_commands (SandPlayPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  SandStep *last = sand_history_get_last (get_history (self));
  SandPendingAction *pending = sand_session_get_pending (self->session);
  gboolean has_board = sand_game_get_board (get_game (self)) != NULL;

  gtk_widget_action_set_enabled (widget, "play.undo",
                                 sand_history_peek_undo (get_history (self)) != NULL
                                   || (pending != NULL && sand_pending_action_can_undo (pending)));
  gtk_widget_action_set_enabled (widget, "play.redo", sand_history_peek_redo (get_history (self)) != NULL);
  gtk_widget_action_set_enabled (widget, "play.roll-again", last != NULL && sand_step_has_rolls (last));
  gtk_widget_action_set_enabled (widget, "play.follow-map", has_board);
  gtk_widget_action_set_enabled (widget, "play.show-map", has_board);
}

/* The selection's action for a letter, or else the game's. */
static gboolean
start_by_key (SandPlayPage *self, gunichar letter)
{
  for (int for_selection = 1; for_selection >= 0; for_selection--)
    {
      g_autoptr (GArray) offers = sand_session_dup_offers (self->session, for_selection);

      for (guint i = 0; i < offers->len; i++)
        {
          const SandAction *action = g_array_index (offers, SandOffer, i).action;

          if (action->key != 0 && (gunichar) g_ascii_tolower (action->key) == letter)
            {
              sand_session_start (self->session, action, for_selection);
              return GDK_EVENT_STOP;
            }
        }
    }
  return GDK_EVENT_PROPAGATE;
}

static void
confirm (SandPlayPage *self)
{
  if (sand_pending_action_is_sheet (sand_session_get_pending (self->session)))
    sand_army_sheet_confirm (self->sheet);
  else
    sand_inspector_confirm (self->inspector);
}

static gboolean
is_pressed_by_keys (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget)
         || GTK_IS_EXPANDER (widget);
}

/* Nothing that is typed for dice begins with a space, so there Space can go on meaning "get on with it". */
static gboolean
awaits_dice (GtkWidget *focus)
{
  return GTK_IS_EDITABLE (focus) && gtk_widget_get_ancestor (focus, SAND_TYPE_DICE_ENTRY) != NULL
         && *gtk_editable_get_text (GTK_EDITABLE (focus)) == '\0';
}

/* No unit's number begins with a nought, which fits the map. An open form or sheet keeps its digits, unless
 * it lists the units that are left. */
static gboolean
begin_line (SandPlayPage *self, guint key, GtkWidget *focus)
{
  SandPendingAction *pending = sand_session_get_pending (self->session);
  gunichar digit = gdk_keyval_to_unicode (key);

  if (digit < '1' || digit > '9'
      || (pending != NULL && sand_pending_action_get_verdict (pending)->leftovers == NULL && focus != NULL
          && (gtk_widget_is_ancestor (focus, GTK_WIDGET (self->inspector))
              || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->sheet)))))
    return FALSE;

  if (pending != NULL && !sand_pending_action_is_sheet (pending)
      && sand_pending_action_get_verdict (pending)->type == SAND_VERDICT_OBJECTION
      && sand_pending_action_get_verdict (pending)->leftovers == NULL)
    sand_session_notify (self->session,
                         _ ("The rules object. Allow it anyway with Alt+A, or cancel it with Escape."));
  else
    sand_call_line_begin (self->line, (char[]){ (char) digit, '\0' });
  return TRUE;
}

gboolean
sand_play_page_handle_key (SandPlayPage *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = gtk_root_get_focus (root);
  gboolean drafting = sand_session_get_pending (self->session) != NULL;
  gboolean enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (focus != NULL && !gtk_widget_get_mapped (focus))
    focus = NULL;
  if (self->covered || self->replaying || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
      || (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (root)))
    return GDK_EVENT_PROPAGATE;
  if ((GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus)) && !(key == GDK_KEY_space && awaits_dice (focus)))
    return GDK_EVENT_PROPAGATE;
  if (sand_call_line_resume (self->line, key) || begin_line (self, key, focus))
    return GDK_EVENT_STOP;

  key = sand_key_to_latin (key, code);
  if (key == GDK_KEY_period || key == GDK_KEY_comma)
    return sand_move_stepper_go (sand_map_pane_get_stepper (self->map_pane), key == GDK_KEY_period ? 1 : -1);
  if (key != GDK_KEY_space && !enter)
    return !drafting && start_by_key (self, gdk_keyval_to_unicode (gdk_keyval_to_lower (key)));
  if (is_pressed_by_keys (focus)
      || (enter
          && (!drafting
              || gtk_widget_is_ancestor (focus != NULL ? focus : GTK_WIDGET (self),
                                         GTK_WIDGET (self->inspector)))))
    return GDK_EVENT_PROPAGATE;

  if (drafting)
    confirm (self);
  else if (!sand_sequencer_has_primary (self->sequencer))
    reports (self, NULL);
  else
    sand_sequencer_press (self->sequencer, 0);
  return GDK_EVENT_STOP;
}

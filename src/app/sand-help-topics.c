/* Choosing a page of the manual.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-help-topics.h"

#include "sand-army-sheet.h"
#include "sand-branches-dialog.h"
#include "sand-call-line.h"
#include "sand-correction-dialog.h"
#include "sand-help-window.h"
#include "sand-history-panel.h"
#include "sand-import-dialog.h"
#include "sand-invite-dialog.h"
#include "sand-manual.h"
#include "sand-map-editor.h"
#include "sand-paper-dialog.h"
#include "sand-phone-bar.h"
#include "sand-players-screen.h"
#include "sand-playtest-page.h"
#include "sand-preferences.h"
#include "sand-replay-screen.h"
#include "sand-rule-bench.h"
#include "sand-rules-page.h"
#include "sand-rules-title.h"
#include "sand-seats-dialog.h"
#include "sand-shipped-rule-sets.h"
#include "sand-source-pane.h"
#include "sand-start-page.h"
#include "sand-unit-sheet.h"
#include "sand-window.h"

/* The first that is in sight gives the topic. Some are nearly always there, and count only with the focus. */
static const struct
{
  GType (*get_type) (void);
  const char *link;
  gboolean needs_focus;
} topics[] = {
  { sand_start_page_get_type, .link = "umpiring#the-shelf" },
  { sand_preferences_get_type, .link = "accessibility#preferences" },
  { sand_invite_dialog_get_type, .link = "phones" },
  { sand_paper_dialog_get_type, .link = "paper" },
  { sand_seats_dialog_get_type, .link = "large-battle#seats-and-numbers" },
  { sand_correction_dialog_get_type, .link = "umpiring#correcting-a-mistake" },
  { sand_branches_dialog_get_type, .link = "umpiring#correcting-a-mistake" },
  { sand_import_dialog_get_type, .link = "importing" },

  { sand_replay_screen_get_type, .link = "paper#replay" },
  { sand_players_screen_get_type, .link = "umpiring#secrets-and-the-players-window" },
  { sand_call_line_get_type, .link = "large-battle#type-it-as-it-is-called-out", .needs_focus = TRUE },
  { sand_phone_bar_get_type, .link = "phones#in-the-window", .needs_focus = TRUE },
  { sand_history_panel_get_type, .link = "umpiring#correcting-a-mistake", .needs_focus = TRUE },
  { sand_army_sheet_get_type, .link = "large-battle#sheets" },
  { sand_unit_sheet_get_type, .link = "large-battle#sheets-for-fire-declarations-and-charges" },

  { sand_playtest_page_get_type, .link = "playtest" },
  { sand_rule_bench_get_type, .link = "custom-rules#5-trying-it", .needs_focus = TRUE },
  { sand_rules_page_get_type, .link = "custom-rules" },
  { sand_source_pane_get_type, .link = "scenarios#the-text", .needs_focus = TRUE },
  { sand_map_editor_get_type, .link = "scenarios#the-map" },
  { sand_editor_page_get_type, .link = "scenarios" },
};

static gboolean
shows (GtkWidget *widget, GType type)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (shows (child, type))
      return TRUE;
  return FALSE;
}

/* A club's own rules have no page, so theirs is the one on umpiring. */
static char *
dup_rules_topic (SandGame *game)
{
  g_autofree char *own = g_strconcat ("games/", sand_rules_get_book (sand_game_get_rules (game))->name, NULL);
  g_auto (GStrv) shipped = sand_list_shipped_rule_sets ();

  if (sand_manual_find_page (own) != NULL)
    return g_steal_pointer (&own);

  for (guint i = 0; shipped[i] != NULL; i++)
    {
      g_autofree char *title = sand_shipped_rule_set_dup_title (shipped[i]);
      g_autofree char *page = g_strconcat ("games/", shipped[i], NULL);

      if (g_strcmp0 (title, sand_game_get_rules_title (game)) == 0 && sand_manual_find_page (page) != NULL)
        return g_steal_pointer (&page);
    }
  return g_strdup ("umpiring");
}

char *
sand_help_dup_topic (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  SandPlayPage *page = SAND_IS_WINDOW (window) ? sand_window_get_play_page (SAND_WINDOW (window)) : NULL;

  for (guint i = 0; i < G_N_ELEMENTS (topics); i++)
    if (topics[i].needs_focus
          ? focus != NULL && gtk_widget_get_ancestor (focus, topics[i].get_type ()) != NULL
          : shows (GTK_WIDGET (window), topics[i].get_type ()))
      return g_strdup (topics[i].link);

  if (page != NULL)
    return dup_rules_topic (sand_session_get_game (sand_play_page_get_session (page)));
  return gtk_window_get_transient_for (window) != NULL
           ? sand_help_dup_topic (gtk_window_get_transient_for (window))
           : g_strdup ("umpiring");
}

void
sand_help_show_topic (GtkWindow *window)
{
  g_autofree char *link = sand_help_dup_topic (window);

  sand_help_window_present (window, link);
}

static gboolean
on_key (GtkWidget *window, GVariant *arguments, gpointer data)
{
  sand_help_show_topic (GTK_WINDOW (window));
  return GDK_EVENT_STOP;
}

/* An accelerator of the application's would miss the dialogs. */
static void
on_windows_changed (GListModel *windows, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
      GtkEventController *keys = gtk_shortcut_controller_new ();

      gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys),
                                            gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F1, 0),
                                                              gtk_callback_action_new (on_key, NULL, NULL)));
      gtk_widget_add_controller (window, keys);
    }
}

void
sand_help_bind_key (void)
{
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed), NULL);
}

const char *
sand_help_get_topic (guint index)
{
  return index < G_N_ELEMENTS (topics) ? topics[index].link : NULL;
}

/* The play page's layout, and what it says about the game's file.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-play-page-private.h"

#include "sand-empty-phases.h"
#include "sand-field.h"
#include "sand-next-game.h"
#include "sand-panel-sizes.h"
#include "sand-players-screen.h"
#include "sand-players-undo.h"
#include "sand-players-window.h"
#include "sand-replay-screen.h"
#include "sand-settings.h"
#include "sand-shelf.h"
#include "sand-widgets.h"

G_DEFINE_FINAL_TYPE (SandPlayPage, sand_play_page, GTK_TYPE_BOX)

enum
{
  PROP_SHOW_MAP = 1,
  PROP_COVERED,
  PROP_REPLAYING,
  PROP_FOLLOW_MAP,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];

enum
{
  NOTICE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static gboolean
has_board (SandPlayPage *self)
{
  return sand_game_get_board (sand_session_get_game (self->session)) != NULL;
}

void
sand_play_page_rest (SandPlayPage *self)
{
  if (self->replaying)
    gtk_widget_grab_focus (adw_bin_get_child (self->replay_screen));
  if (self->covered || self->replaying)
    return;
  if (gtk_widget_get_visible (GTK_WIDGET (self->unit_sheet)))
    gtk_widget_grab_focus (GTK_WIDGET (self->unit_sheet));
  else if (!gtk_widget_grab_focus (self->show_map ? GTK_WIDGET (sand_play_page_get_map (self))
                                                  : GTK_WIDGET (self->roster))
           && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
}

static void
move_roster (SandPlayPage *self)
{
  g_autoptr (GtkWidget) roster = g_object_ref (GTK_WIDGET (self->roster));

  if (self->show_map)
    {
      gtk_box_remove (self->middle, roster);
      adw_bin_set_child (self->side, roster);
    }
  else
    {
      adw_bin_set_child (self->side, NULL);
      gtk_box_append (self->middle, roster);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->side), self->show_map);
}

static void
set_show_map (SandPlayPage *self, gboolean show_map)
{
  self->show_map = show_map && has_board (self);
  gtk_widget_set_visible (GTK_WIDGET (self->map_pane), self->show_map);
  sand_roster_set_wide (self->roster, !self->show_map);
  if (self->show_map != gtk_widget_get_visible (GTK_WIDGET (self->side)))
    move_roster (self);
  sand_play_page_rest (self);
}

/* The umpire's replay has every secret in it, so the cover ends it, and it cannot begin under the cover. */
static void
set_replaying (SandPlayPage *self, gboolean replaying)
{
  sand_session_flush (self->session);
  self->replaying = replaying && !self->covered;
  adw_bin_set_child (self->replay_screen,
                     self->replaying ? sand_replay_screen_new (sand_session_get_view (self->session)) : NULL);
  gtk_widget_set_visible (self->replay, self->replaying);
  gtk_widget_set_visible (self->session_side, !self->replaying && !self->covered);
  sand_play_page_rest (self);
}

/* The cover shows what the players' window does, or else what the whole table may see. */
static void
set_covered (SandPlayPage *self, gboolean covered)
{
  g_autoptr (SandView) view = NULL;

  if (covered)
    view = self->players != NULL
             ? g_object_ref (sand_players_window_get_view (SAND_PLAYERS_WINDOW (self->players)))
             : sand_view_new_for_table (sand_session_get_game (self->session));

  self->covered = covered;
  adw_bin_set_child (self->cover_screen, covered ? sand_players_screen_new (view) : NULL);
  gtk_widget_set_visible (self->cover, covered);
  g_object_set (self, "replaying", FALSE, NULL);
  sand_play_page_update_commands (self);
  sand_play_page_rest (self);
}

static void
on_notice (SandPlayPage *self, const char *sentence)
{
  g_signal_emit (self, signals[NOTICE], 0, sentence);
}

/* A sheet has its own order of units. */
static void
on_sheet_toggled (SandPlayPage *self)
{
  gboolean open = gtk_widget_get_visible (GTK_WIDGET (self->unit_sheet));

  sand_inspector_set_brief (self->inspector, open);
  if (self->save != NULL)
    sand_session_follow_prompt (self->session, !open);
}

static void
show_save (SandPlayPage *self)
{
  const char *path = sand_save_get_path (self->save);
  const char *failure = sand_save_get_failure (self->save);
  g_autofree char *folder = sand_save_dup_games_folder ();
  g_autofree char *name =
    path != NULL && !g_str_has_prefix (path, folder) ? g_filename_display_basename (path) : NULL;
  g_autofree char *text =
    failure != NULL ? sand_format (N_ ("This game is not being saved. {reason}"), failure) : NULL;
  g_autofree char *title = sand_shelf_dup_title (self->save);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, name);
  sand_label_show (self->failure_text, text);
  gtk_widget_set_visible (self->failure, failure != NULL);
}

static void
on_stepped (SandPlayPage *self)
{
  g_autofree char *undo = sand_describe_undo (sand_session_get_game (self->session));

  if (g_strcmp0 (undo, gtk_widget_get_tooltip_text (self->undo)) != 0)
    gtk_widget_set_tooltip_text (self->undo, undo);
  sand_play_page_update_commands (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FOLLOW_MAP]);
}

static void
on_pending_changed (SandPlayPage *self)
{
  sand_play_page_update_commands (self);
  if (sand_session_get_pending (self->session) == NULL)
    sand_play_page_rest (self);
}

static void
sand_play_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SandPlayPage *self = SAND_PLAY_PAGE (object);

  if (id == PROP_SHOW_MAP)
    g_value_set_boolean (value, self->show_map);
  else if (id == PROP_COVERED)
    g_value_set_boolean (value, self->covered);
  else if (id == PROP_REPLAYING)
    g_value_set_boolean (value, self->replaying);
  else if (id == PROP_FOLLOW_MAP)
    g_value_set_boolean (value, self->session != NULL
                                  && sand_game_follows_map (sand_session_get_game (self->session)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_play_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SandPlayPage *self = SAND_PLAY_PAGE (object);

  if (id == PROP_SHOW_MAP)
    set_show_map (self, g_value_get_boolean (value));
  else if (id == PROP_COVERED)
    set_covered (self, g_value_get_boolean (value));
  else if (id == PROP_REPLAYING)
    set_replaying (self, g_value_get_boolean (value));
  else if (id == PROP_FOLLOW_MAP)
    sand_session_edit (self->session, sand_session_get_game (self->session), "follow-map",
                       sand_value_new_boolean (g_value_get_boolean (value)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_play_page_map (GtkWidget *widget)
{
  SandPlayPage *self = SAND_PLAY_PAGE (widget);

  sand_clock_set_for_window (SAND_PLAY_PAGE (widget)->clock, GTK_WINDOW (gtk_widget_get_root (widget)));
  GTK_WIDGET_CLASS (sand_play_page_parent_class)->map (widget);
  sand_play_page_rest (self);
  /* A form that was open when the game was last left takes the focus again. */
  if (self->session != NULL && sand_session_get_pending (self->session) != NULL)
    g_signal_emit_by_name (self->session, "pending-changed");
}

static void
sand_play_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sand_play_page_parent_class)->unmap (widget);
  sand_clock_set_for_window (NULL, GTK_WINDOW (gtk_widget_get_root (widget)));
}

static void
sand_play_page_dispose (GObject *object)
{
  SandPlayPage *self = SAND_PLAY_PAGE (object);

  sand_play_page_close (self);

  G_OBJECT_CLASS (sand_play_page_parent_class)->dispose (object);
}

/* The panels borrow the session, so it goes after them. */
static void
sand_play_page_finalize (GObject *object)
{
  SandPlayPage *self = SAND_PLAY_PAGE (object);

  g_clear_object (&self->clock);
  g_clear_object (&self->phones);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sand_play_page_parent_class)->finalize (object);
}

static void
sand_play_page_class_init (SandPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = sand_play_page_get_property;
  G_OBJECT_CLASS (klass)->set_property = sand_play_page_set_property;
  G_OBJECT_CLASS (klass)->dispose = sand_play_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = sand_play_page_finalize;

  widget_class->map = sand_play_page_map;
  widget_class->unmap = sand_play_page_unmap;

  properties[PROP_SHOW_MAP] =
    g_param_spec_boolean ("show-map", NULL, NULL, TRUE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_COVERED] =
    g_param_spec_boolean ("covered", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_REPLAYING] =
    g_param_spec_boolean ("replaying", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_FOLLOW_MAP] =
    g_param_spec_boolean ("follow-map", NULL, NULL, TRUE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPERTIES, properties);

  signals[NOTICE] = g_signal_new ("notice", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);

  sand_play_page_install_commands (widget_class);

  g_type_ensure (SAND_TYPE_UNIT_SHEET);
  g_type_ensure (SAND_TYPE_HISTORY_PANEL);
  g_type_ensure (SAND_TYPE_INSPECTOR);
  g_type_ensure (SAND_TYPE_MAP_PANE);
  g_type_ensure (SAND_TYPE_NEWS_BANNER);
  g_type_ensure (SAND_TYPE_COMMAND_PALETTE);
  g_type_ensure (SAND_TYPE_ROSTER);
  g_type_ensure (SAND_TYPE_NEXT_GAME_BAR);
  g_type_ensure (SAND_TYPE_PHONE_BAR);
  g_type_ensure (SAND_TYPE_SEQUENCER);
  g_type_ensure (SAND_TYPE_ARMY_SHEET);
  g_type_ensure (SAND_TYPE_CALL_LINE);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, session_side);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, title);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, palette_button);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, palette);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, commands);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, main_menu);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, failure);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, failure_text);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, sequencer);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, next_game);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, phone_bar);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, undo);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, back);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, roster_paned);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, history_paned);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, inspector_paned);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, side);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, middle);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, roster);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, unit_sheet);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, map_pane);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, sheet);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, line);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, banner);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, history);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, inspector);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, cover);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, cover_screen);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, replay);
  gtk_widget_class_bind_template_child (widget_class, SandPlayPage, replay_screen);
}

/* It has a hundred widgets, which a game need not wait for. */
static void
make_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, model);
}

static void
sand_play_page_init (SandPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, make_menu, self->main_menu, NULL);
  g_signal_connect_object (self->unit_sheet, "notify::visible", G_CALLBACK (on_sheet_toggled), self,
                           G_CONNECT_SWAPPED);
  sand_keep_panel_size (self->roster_paned, "roster");
  sand_keep_panel_size (self->history_paned, "history");
  sand_keep_panel_size (self->inspector_paned, "inspector");
}

void
sand_play_page_attach (SandPlayPage *self, SandSave *save)
{
  SandSession *session = sand_session_new (sand_save_get_game (save));

  self->save = g_object_ref (save);
  self->session = session;
  self->phones = sand_phones_new (save);
  sand_session_set_server (session, sand_phones_get_server (self->phones));
  self->clock = sand_clock_new (sand_session_get_view (session), sand_settings_get ());
  g_signal_connect_object (save, "notify::path", G_CALLBACK (show_save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (save, "notify::failure", G_CALLBACK (show_save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notice", G_CALLBACK (on_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "pending-changed", G_CALLBACK (on_pending_changed), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (session, "typed", G_CALLBACK (sand_play_page_update_commands), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "flush", G_CALLBACK (sand_fields_flush), self, G_CONNECT_SWAPPED);

  sand_sequencer_attach (self->sequencer, session);
  sand_next_game_bar_attach (self->next_game, session);
  sand_phone_bar_attach (self->phone_bar, session, self->phones);
  sand_roster_attach (self->roster, session);
  sand_unit_sheet_attach (self->unit_sheet, session);
  sand_map_pane_attach (self->map_pane, session);
  sand_army_sheet_attach (self->sheet, session);
  sand_call_line_attach (self->line, session);
  sand_news_banner_watch (self->banner, sand_session_get_view (session));
  sand_history_panel_attach (self->history, session);
  sand_inspector_attach (self->inspector, session);
  sand_command_palette_attach (self->palette, session, self->commands);

  if (sand_is_staged_battle (sand_session_get_game (session)))
    {
      gtk_widget_set_tooltip_text (self->back, _ ("Back to the Campaign"));
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->back), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      _ ("Back to the Campaign"), -1);
    }
  g_object_set (self, "show-map", g_settings_get_boolean (sand_settings_get (), "show-map"), NULL);
  if (has_board (self))
    g_settings_bind (sand_settings_get (), "show-map", self, "show-map", G_SETTINGS_BIND_SET);
  show_save (self);
  on_stepped (self);
  sand_session_pass_empty_phases (session);
  sand_session_follow_prompt (session, TRUE);
  self->typing = sand_typing_file_new (save, session);
}

SandSave *
sand_play_page_get_save (SandPlayPage *self)
{
  return self->save;
}

SandSession *
sand_play_page_get_session (SandPlayPage *self)
{
  return self->session;
}

SandMap *
sand_play_page_get_map (SandPlayPage *self)
{
  return sand_map_pane_get_map (self->map_pane);
}

gboolean
sand_play_page_is_serving (SandPlayPage *self)
{
  return self->phones != NULL && sand_server_is_running (sand_phones_get_server (self->phones));
}

void
sand_play_page_take_players (SandPlayPage *self, SandPlayPage *former, gboolean is_sequel)
{
  SandGame *game = sand_session_get_game (self->session);
  SandSide *side;

  if (former->players == NULL)
    return;

  side = sand_view_get_own_side (sand_players_window_get_view (SAND_PLAYERS_WINDOW (former->players)));
  /* The view's is a copy, from which a battle's origin is withheld. */
  if (side != NULL)
    side = sand_game_lookup_side (sand_session_get_game (former->session), sand_get_id (side));

  g_set_weak_pointer (&self->players, former->players);
  g_clear_weak_pointer (&former->players);
  sand_clock_set_for_window (self->clock, self->players);
  sand_players_window_set_views (SAND_PLAYERS_WINDOW (self->players), sand_game_dup_players_views (game),
                                 is_sequel && side != NULL ? sand_find_side_in_sequel (side, game) : NULL);
}

gboolean
sand_play_page_take_phones (SandPlayPage *self, SandPlayPage *former, gboolean same_players)
{
  return sand_server_take_over (sand_phones_get_server (self->phones),
                                sand_phones_get_server (former->phones), same_players, NULL);
}

void
sand_play_page_close (SandPlayPage *self)
{
  if (self->players != NULL)
    gtk_window_destroy (self->players);
  g_clear_weak_pointer (&self->players);
  g_clear_object (&self->typing);
  if (self->phones != NULL)
    sand_server_stop (sand_phones_get_server (self->phones));

  if (self->save != NULL)
    g_signal_handlers_disconnect_by_data (self->save, self);
  g_clear_object (&self->save);
}

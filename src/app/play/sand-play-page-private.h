/* What the play page's layout and its commands share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-army-sheet.h"
#include "sand-call-line.h"
#include "sand-clock.h"
#include "sand-command-palette.h"
#include "sand-history-panel.h"
#include "sand-inspector.h"
#include "sand-map-pane.h"
#include "sand-news-banner.h"
#include "sand-next-game-bar.h"
#include "sand-phone-bar.h"
#include "sand-play-page.h"
#include "sand-roster.h"
#include "sand-sequencer.h"
#include "sand-typing-file.h"
#include "sand-unit-sheet.h"

struct _SandPlayPage
{
  GtkBox parent_instance;

  GtkWidget *session_side; /* everything that the cover hides */
  AdwWindowTitle *title;
  GtkWidget *back;
  GtkWidget *undo;
  GtkMenuButton *menu_button, *palette_button;
  SandCommandPalette *palette;
  GMenuModel *commands, *main_menu;
  GtkWidget *failure;
  GtkLabel *failure_text;
  SandSequencer *sequencer;
  SandNextGameBar *next_game;
  SandPhoneBar *phone_bar;
  GtkPaned *roster_paned, *history_paned, *inspector_paned;
  AdwBin *side;   /* holds the roster while the map is shown… */
  GtkBox *middle; /* …and this, while it is not */
  SandRoster *roster;
  SandUnitSheet *unit_sheet;
  SandMapPane *map_pane;
  SandArmySheet *sheet;
  SandCallLine *line;
  SandNewsBanner *banner;
  SandHistoryPanel *history;
  SandInspector *inspector;
  GtkWidget *cover;
  AdwBin *cover_screen;
  GtkWidget *replay;
  AdwBin *replay_screen;

  SandSave *save;
  SandSession *session;
  SandPhones *phones;
  SandClock *clock;
  SandTypingFile *typing;
  GtkWindow *players; /* weak */
  gboolean show_map;
  gboolean covered;
  gboolean replaying;
};

void sand_play_page_install_commands (GtkWidgetClass *widget_class);
void sand_play_page_update_commands (SandPlayPage *self);
/* Puts the focus where single keys work: on an open sheet, the map, or else the roster. */
void sand_play_page_rest (SandPlayPage *self);

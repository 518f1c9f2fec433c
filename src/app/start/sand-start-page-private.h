/* What the start page shares with its commands.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-shelf-section.h"
#include "sand-start-page.h"

enum
{
  SAND_N_TABS = 5
};

struct _SandStartPage
{
  GtkBox parent_instance;

  GtkMenuButton *new_scenario;
  GtkEditable *search;
  AdwToastOverlay *toasts;
  GtkBox *tabs;
  GtkScrolledWindow *scroller;
  GtkBox *shelves;
  GtkWidget *nothing;

  GListStore *items;
  GCancellable *reading;
  SandShelfSection *sections[SAND_N_GROUPS];
  GtkToggleButton *tab_buttons[SAND_N_TABS];
  GtkLabel *tab_counts[SAND_N_TABS];
  guint tab;

  GPtrArray *binned; /* the items that Undo can put back, latest last */
  AdwToast *toast;   /* weak */
};

/* To be called when an item has changed its group or its name. */
void sand_start_page_update (SandStartPage *self);
/* Gives the focus to the card at @position in @group, or to the nearest thing that there is. */
void sand_start_page_focus (SandStartPage *self, SandGroup group, guint position);

void sand_start_page_install_commands (GtkWidgetClass *widget_class);

/* What an action's sheet and its commands share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-sheet-list.h"
#include "sand-unit-sheet.h"

struct _SandUnitSheet
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkMenuButton *others;
  GtkInscription *summary;
  GtkCheckButton *calls_hits;
  GtkEditable *search;
  SandSheetList *list;
  GtkInscription *news;
  GtkInscription *working;
  GtkInscription *hint;
  GtkEditable *entry;
  GtkWidget *yes_to_all;
  GtkWidget *together;

  SandSession *session;
  SandSheetModel *model;        /* NULL while it is closed */
  const SandAction *called_for; /* by the phase, when last looked at */
  int last_target;              /* the number of the last that was typed, or 0 */
  gboolean following;           /* the box or the selection is being made to agree with the other */
  gboolean busy;                /* taking several rows */
};

void sand_unit_sheet_install_commands (GtkWidgetClass *widget_class);
gboolean sand_unit_sheet_handle_key (SandUnitSheet *self, guint key, guint code, GdkModifierType modifiers);

/* Shows the game as it now stands, or only the selected row. With @insist, it says what is wrong with a word
 * that may be unfinished. */
void sand_unit_sheet_update (SandUnitSheet *self);
void sand_unit_sheet_show_row (SandUnitSheet *self, gboolean insist);
/* Adds a word, and a space, to what is being typed. */
void sand_unit_sheet_type (SandUnitSheet *self, const char *word);
